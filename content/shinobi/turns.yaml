chapter:
  name: Rounds and actions
  text: Each round gives you a standard action, a move action and a partial action.
  describes: [resources.standard_action, resources.move_action, resources.partial_action]

choices:
  maneuver_type:
    name: maneuver types
    hidden: true
    members: [attack, defense, movement, handling]

stats:
  readiness:
    name: Readiness
    text: It adds to initiative.
    describes: procedures.initiative.steps.actor.initiative
    min: 0
  initiative:
    min: 0
    text: "Your place in the turn order, rolled as the fight starts."
    describes: [values.turn_order, passives.opening]
  tie_rank: {name: rank among the tied, min: 0, quiet: true, hidden: true}

resources:
  standard_action:
    text: Enough for an attack.
    describes: [maneuvers.melee_attack.cost, maneuvers.ranged_attack.cost]
    start: 1
    reset: start of round
    quiet: true
    stat_line: {start: ""}
    rulings:
      renewal:
        text: >
          All three actions are renewed as the round starts. One that you spend before your turn is
          missing from it, and one that you leave unspent in your turn can still pay for a defense.
        describes:
          - resources.standard_action.reset
          - resources.move_action.reset
          - resources.partial_action.reset
          - maneuvers.foresee.cost
  move_action:
    text: "Enough to move, or to pick something up."
    describes: [maneuvers.move.cost, maneuvers.pick_up.cost]
    start: 1
    reset: start of round
    quiet: true
    stat_line: {start: ""}
  partial_action:
    text: Enough to draw a weapon.
    describes: maneuvers.draw.cost
    start: 1
    reset: start of round
    quiet: true
    stat_line: {start: ""}

values:
  turn_order:
    decides: order
    formula: [initiative, tie_rank]
    wording: The highest initiative goes first, in every round of the fight.

passives:
  opening:
    name: Rolling Initiative
    hidden: true
    triggers:
      - when: start of fight
        steps:
          - do: initiative

procedures:
  initiative:
    name: Initiative
    params: {sides: 8}
    steps:
      - {roll: die, dice: 1, sides: sides}
      - {set: actor.initiative, to: die.total + actor.agility + actor.readiness}
      - do: break_tie
    wording: >
      As the fight starts, roll 1d{sides} and add your Agility and your Readiness. Settle ties by lot.
    rulings:
      order:
        text: Initiative is one die plus Agility and Readiness, rolled once. Ties are settled by lot.
        describes: [procedures.initiative.steps, passives.opening]

  break_tie:
    name: Breaking a Tie
    text: Roll for your place among those who already have your initiative. Higher is earlier.
    describes: [procedures.break_tie.steps, values.turn_order]
    hidden: true
    steps:
      - let: rivals
        be: "[one for one in actor.others if one.tie_rank > 0 and one.initiative == actor.initiative]"
        wording: Your rivals are those who have already rolled the same initiative.
      - roll: lot
        if: count(rivals) > 0
        dice: 1
        sides: count(rivals) + 1
        wording: If there are any, roll a die with one side for each of you (the lot).
      - set: actor.tie_rank
        to: max(lot.total, 1)
        wording: The lot is your rank among the tied. With no rivals, you hold the only one.
      - for_each: rival
        in: rivals
        wording: Each rival of that rank or higher moves up by one.
        steps:
          - {change: rival.tie_rank, by: +1, if: rival.tie_rank >= actor.tie_rank}

maneuvers:
  move:
    name: Move
    text: Close in, or get away.
    type: movement
    cost: move_action or standard_action
    params: {metres: 10}
    inputs:
      to: {type: position, name: destination, within: metres}
    steps:
      - {move: actor, to: to}
    stat_line: {inputs: ""}
    wording: Go up to {metres} m.
    rulings:
      speed:
        text: >
          The source page gives no speed. A Move covers up to {metres} m, and a standard action can buy
          a second.
        describes: [maneuvers.move.cost, maneuvers.move.inputs.to]
