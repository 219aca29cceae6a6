chapter:
  name: Turns
  text: >
    In your turn you take one action, and may also Advance or Retreat once. Reactions take no action
    unless they say so.
  describes: [resources.action, resources.movement, maneuvers.advance.cost, maneuvers.retreat.cost]

choices:
  maneuver_type:
    name: maneuver types
    members: [attack, defense, movement, recovery, handling, magic]

options:
  free_stance_change: {name: free change of stance, default: true}

stats:
  initiative: {min: 0}
  tie_rank: {name: lot, min: 0, quiet: true, hidden: true}
  has_begun: {name: under way, default: false, reset: start of turn, quiet: true, hidden: true}

resources:
  action: {start: 1, reset: start of turn, quiet: true}
  movement: {start: 1, reset: start of turn, quiet: true}

values:
  turn_order: {decides: order, formula: [initiative, tie_rank]}
  yet_to_act:
    hidden: true
    phrase: you have done nothing else this turn
    formula: not has_begun

passives:
  action_economy:
    name: One Action a Turn
    text: You have one action and one movement in each turn. Some maneuvers must come first in it.
    describes: [resources.action, resources.movement]
    triggers:
      - when: before maneuver
        steps: [{set: bearer.has_begun, to: true}]
        wording: Your turn is under way once you take any maneuver in it.

  opening:
    name: Rolling Initiative
    triggers:
      - when: start of fight
        steps:
          - {roll: die, dice: 1, sides: options.die_sides}
          - {set: bearer.initiative, to: die.total + bearer.agility}
    rulings:
      order: The source gives no order of turns, so initiative is this pack's own.

  break_tie:
    name: Breaking a Tie
    triggers:
      - {when: start of fight, after: opening, steps: [{rank: tie_rank, by: [lots]}]}

maneuvers:
  change_stance:
    name: Change Stance or Tactic
    cost: {action: 0 if options.free_stance_change else 1}
    inputs:
      stance: {type: stances, name: new stance, default: actor.stance}
      tactic: {type: tactic_dice, name: new tactic, default: actor.tactic}
    requires:
      - {that: actor.yet_to_act, else: your turn is already under way}
      - {that: stance != actor.stance or tactic != actor.tactic, else: that would change nothing}
    stat_line:
      cost: free; without the option “{options.free_stance_change}”, your action
      inputs: a new stance, a new tactic or both
      requires: you have done nothing else this turn
    steps:
      - {set: actor.stance, to: stance}
      - {set: actor.tactic, to: tactic}
    rulings:
      free:
        text: The source gives this no price. It is free, at the start of a turn.
        describes: [maneuvers.change_stance.cost, maneuvers.change_stance.requires]
        option: free_stance_change
