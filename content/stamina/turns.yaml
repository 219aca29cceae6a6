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
  free_stance_change:
    name: Free change of stance
    text: When this is off, changing stance or tactic takes your action.
    describes: maneuvers.change_stance.cost
    default: true

stats:
  initiative: {min: 0, text: Your place in the order of turns., describes: values.turn_order}
  tie_rank: {name: rank among the tied, min: 0, quiet: true, hidden: true}
  has_begun:
    name: under way this turn
    hidden: true
    default: false
    reset: start of turn
    quiet: true

resources:
  action:
    text: The one thing that you do in a turn.
    describes: resources.action.start
    start: 1
    reset: start of turn
    quiet: true
  movement:
    text: One Advance or one Retreat. It does not use up your action.
    describes: [maneuvers.advance.cost, maneuvers.retreat.cost]
    start: 1
    reset: start of turn
    quiet: true

values:
  turn_order:
    decides: order
    formula: [initiative, tie_rank]
    wording: >
      Turns go from the highest initiative to the lowest. Among the tied, the higher rank goes first.

passives:
  action_economy:
    name: One Action a Turn
    text: >
      You have one action and one movement in each turn. Some things can be done only before
      anything else in it.
    describes: [resources.action, resources.movement]
    triggers:
      - when: before maneuver
        wording: Your turn is under way once you take any maneuver in it.
        steps:
          - {set: bearer.has_begun, to: true}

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
    text: The highest goes first, in every round of the fight.
    describes: values.turn_order
    steps:
      - {roll: die, dice: 1, sides: options.die_sides, wording: "When the fight starts, roll one die."}
      - set: actor.initiative
        to: die.total + actor.agility
        wording: Add your Agility. The total is your initiative.
      - do: break_tie
        wording: If others have the same total, see Breaking a Tie.
    rulings:
      order:
        text: The source gives no turn order. Everyone rolls one die and adds Agility, once.
        describes: [procedures.initiative.steps, passives.opening]

  break_tie:
    name: Breaking a Tie
    text: Roll for your place among those who already have your initiative. Higher is earlier.
    describes: [procedures.break_tie.steps, values.turn_order]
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
  change_stance:
    name: Change Stance or Tactic
    cost: {action: 0 if options.free_stance_change else 1}
    inputs:
      stance: {type: stances, default: actor.stance}
      tactic: {type: tactic_dice, default: actor.tactic}
    requires:
      - that: not actor.has_begun
        else: your turn is already under way
      - that: stance != actor.stance or tactic != actor.tactic
        else: that would change nothing
    stat_line:
      cost: free, or your action without the option “Free change of stance”
      inputs: ""
      requires: you have done nothing else this turn
    steps:
      - {set: actor.stance, to: stance, wording: "Take a new stance, a new tactic or both."}
      - {set: actor.tactic, to: tactic, wording: ""}
    rulings:
      free:
        text: You may change stance, tactic or both for free, once, before anything else in your turn.
        describes: [maneuvers.change_stance.cost, maneuvers.change_stance.requires]
        option: free_stance_change
