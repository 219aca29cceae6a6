chapter:
  name: Turns and actions
  text: In your turn you have a simple action and a move action. In other turns you can only react.
  describes: [resources.simple_action, resources.move_action]

stats:
  reflexes:
    name: Reflexes
    text: Added to your reaction tests. It also sets your place in the turn order.
    describes: [procedures.reaction_test.steps.total, values.turn_order]
  lot:
    name: place by lot
    text: Your place among those whose Reflexes equal yours, drawn as the fight starts.
    hidden: true
    min: 0
    quiet: true

resources:
  simple_action:
    text: It pays for a Strike or a shot.
    describes: [maneuvers.strike.cost, maneuvers.shoot.cost]
    start: 1
    reset: start of turn
    quiet: true
    stat_line: {start: "", reset: at the start of your turn}
  move_action:
    text: It pays for a Move.
    describes: maneuvers.move.cost
    start: 1
    reset: start of turn
    quiet: true
    stat_line: {start: "", reset: at the start of your turn}

passives:
  action_economy:
    name: Either Action
    text: Some maneuvers take either of your actions.
    triggers:
      - when: before maneuver
        if: maneuver in [prepare, swap_item]
        steps:
          - {give: undecided, until: end of this turn}
      - when: after reload_or_conjure
        if: weapon.reload == either_action
        steps:
          - {give: undecided, until: end of this turn}
    wording: >
      When you {prepare}, {swap_item}, or reload a weapon that takes either action, you need not say
      which action you spend. The one that is left serves as a simple action or as a move action.
    rulings:
      either_action:
        text: >
          Where the rules ask for one action and name no kind, the simple action and the move action
          will both do. Where they ask for two, both are spent.
        describes: [maneuvers.prepare.cost, maneuvers.swap_item.cost, maneuvers.reload_or_conjure.cost]

  starting_the_fight:
    name: Starting the Fight
    hidden: true
    triggers:
      - when: start of fight
        steps: [{do: draw_lots}]

conditions:
  undecided:
    text: You have spent one action this turn, and it could have been either.
    hidden: true
    quiet: true

values:
  turn_order:
    decides: order
    formula: [reflexes, lot]
    wording: The highest Reflexes go first. Ties are settled by lot as the fight starts.
    rulings:
      order:
        text: >
          The rules give no initiative. Turns go by Reflexes, and ties are settled by lot once, as the
          fight starts.
        describes: [values.turn_order, passives.starting_the_fight]

procedures:
  draw_lots:
    name: Drawing Lots
    text: Those who are tied take their places one at a time, so that every order is equally likely.
    describes: procedures.draw_lots.steps
    hidden: true
    steps:
      - let: rivals
        name: tied rivals who have a place
        be: "[one for one in actor.others if one.reflexes == actor.reflexes and one.lot > 0]"
        wording: Find those who have your Reflexes and have already taken a place.
      - roll: draw
        if: count(rivals) > 0
        dice: 1
        sides: count(rivals) + 1
        wording: If there are any, roll a die with one side for each of them and one for you.
      - set: actor.lot
        to: max(draw.total, 1)
        wording: The roll is your place. If you did not roll, your place is 1.
      - for_each: rival
        in: rivals
        wording: Each of them whose place is as high as yours, or higher, moves up by one.
        steps:
          - {change: rival.lot, by: +1, if: rival.lot >= actor.lot}
