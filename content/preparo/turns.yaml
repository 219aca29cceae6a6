chapter:
  name: Turns and actions
  text: In your turn you have a simple action and a move action.
  describes: [resources.simple_action, resources.move_action]

stats:
  reflexes: {name: Reflexes, text: How quick you are.}
  lot: {name: lot, hidden: true, quiet: true}

resources:
  simple_action: {start: 1, reset: start of turn, quiet: true}
  move_action: {start: 1, reset: start of turn, quiet: true}

values:
  turn_order:
    decides: order
    formula: [reflexes, lot]
    rulings:
      order: The rules give no initiative, so the turn order is this pack's own.

passives:
  starting_the_fight:
    name: Drawing Lots
    triggers: [{when: start of fight, steps: [{rank: lot, by: [lots]}]}]

  action_economy:
    name: Either Action
    triggers:
      - when: before maneuver
        if: maneuver in [prepare, swap_item]
        steps: [{give: undecided, until: end of this turn}]
      - when: after reload_or_conjure
        if: weapon.reload == either_action
        steps: [{give: undecided, until: end of this turn}]
    wording: >
      When you {prepare}, {swap_item}, or reload a weapon that takes either action, you need not say
      which action you spend. The one that is left serves as a simple action or as a move action.
    rulings:
      either_action:
        text: Where the rules ask for one action of no named kind, either will do. Two means both.
        describes: [maneuvers.prepare.cost, maneuvers.swap_item.cost, maneuvers.run.cost]

conditions:
  undecided:
    phrase: "{bearer:possessive} first action could have been either"
    hidden: true
    quiet: true
