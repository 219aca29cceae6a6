chapter:
  name: Rounds and actions
  text: Each round gives you a standard action, a move action and a partial action.
  describes: [resources.standard_action, resources.move_action, resources.partial_action]

choices:
  maneuver_type: {name: maneuver types, hidden: true, members: [attack, defense, movement, handling]}

stats:
  readiness: {name: Readiness, min: 0, text: Never being caught napping.}
  initiative: {min: 0}
  tie_rank: {name: lot, min: 0, quiet: true, hidden: true}

resources:
  standard_action:
    start: 1
    reset: start of round
    quiet: true
    rulings:
      renewal:
        text: >
          All three actions are renewed as the round starts. One that you spend before your turn is
          missing from it, and one that you leave unspent can still pay for a defense.
        describes: [resources.standard_action, resources.move_action, resources.partial_action, maneuvers.foresee.cost]
  move_action: {start: 1, reset: start of round, quiet: true}
  partial_action: {start: 1, reset: start of round, quiet: true}

values:
  turn_order: {decides: order, formula: [initiative, tie_rank]}

passives:
  opening:
    name: Rolling Initiative
    triggers: [{when: start of fight, steps: [initiative: ]}]
  break_tie:
    name: Breaking a Tie
    triggers: [{when: start of fight, after: opening, steps: [{rank: tie_rank, by: [lots]}]}]

procedures:
  initiative:
    name: Initiative
    phrase: roll Initiative
    params: {sides: 8}
    steps:
      - {roll: die, dice: 1, sides: sides}
      - {set: actor.initiative, to: die.total + actor.agility + actor.readiness}
    rulings:
      order:
        text: Initiative is one die plus Agility and Readiness, rolled once. Ties are settled by lot.
        describes: [procedures.initiative.steps, passives.opening, passives.break_tie]

maneuvers:
  move:
    text: Close in, or get away.
    type: movement
    cost: move_action or standard_action
    params: {metres: 10}
    inputs: {to: {type: position, within: metres}}
    steps: [{move: actor, to: to}]
    rulings:
      speed:
        text: The source page gives no speed, so everyone has the same.
        describes: maneuvers.move.inputs.to
