chapter:
  name: Initiative and turns
  text: In your turn you have one action and one movement, in either order.
  describes: [resources.action, resources.movement]

stats:
  initiative: {min: 0}
  group:
    name: initiative group
    text: A number that the narrator gives to characters who are alike, or 0.
    min: 0
  lot: {hidden: true, quiet: true}

resources:
  action: {start: 1, reset: start of turn, quiet: true}
  movement: {start: 1, reset: start of turn, quiet: true}

values:
  leader:
    type: combatant
    formula: first(one for one in combatants if one.group == group)
  follows:
    name: follower
    phrase: "{self} {self:you=follow|follows} a leader"
    denial: "{self} {self:you=follow|follows} no leader"
    formula: group > 0 and leader != self
    rulings:
      groups:
        text: A group's first member rolls for it, and its members then act one after another.
        describes: [values.leader, passives.starting_the_fight]
  turn_order:
    decides: order
    formula: [initiative, lot]
    rulings:
      ties:
        text: Ties are settled by lot, once, and the order holds for the whole fight.
        describes: [values.turn_order, passives.starting_the_fight]

procedures:
  initiative:
    name: Rolling Initiative
    phrase: roll initiative
    steps:
      - {test: perception, as: roll}
      - {set: actor.initiative, to: roll.successes}

passives:
  starting_the_fight:
    name: Settling the Order
    triggers:
      - {when: start of fight, if: not bearer.follows, steps: [do: initiative]}
      - {when: start of fight, if: not bearer.follows, steps: [{rank: lot, by: [lots]}]}
      - when: start of fight
        if: bearer.follows
        steps:
          - {set: bearer.initiative, to: bearer.leader.initiative}
          - {set: bearer.lot, to: bearer.leader.lot}
