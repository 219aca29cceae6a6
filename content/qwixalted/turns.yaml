chapter:
  name: Initiative and turns
  text: Everyone rolls Perception as the fight starts, and the most successes act first.
  describes: [procedures.initiative.steps, values.turn_order, passives.starting_the_fight]

stats:
  initiative:
    text: The successes of your Perception roll.
    describes: procedures.initiative.steps
    min: 0
  group:
    name: initiative group
    text: Characters to whom the narrator gives the same number share one roll. 0 is no group.
    describes: values.leader
    min: 0
  lot:
    name: place by lot
    text: Your place among those whose initiative equals yours.
    hidden: true
    min: 0
    quiet: true

resources:
  action:
    text: It pays for an attack or a Sprint.
    describes: [maneuvers.attack.cost, maneuvers.sprint.cost]
    start: 1
    reset: start of turn
    quiet: true
    stat_line: {start: "", reset: at the start of your turn}
  movement:
    text: It pays for a Move or a Ride, before or after your action.
    describes: [maneuvers.move.cost, maneuvers.ride.cost]
    start: 1
    reset: start of turn
    quiet: true
    stat_line: {start: "", reset: at the start of your turn}

values:
  leader:
    name: group leader
    formula: first(one for one in combatants if one.group == group) if group > 0 else self
    type: combatant
    wording: >
      The first member of an initiative group rolls for all of it. Anyone who is in no group rolls
      alone.
    rulings:
      groups:
        text: A group's first member rolls for it, and its members then act one after another.
        describes: [values.leader, values.turn_order]

  turn_order:
    decides: order
    formula: [leader.initiative, leader.lot]
    wording: >
      The highest initiative goes first, and a group acts on its leader's. Ties are settled by lot.
    rulings:
      ties:
        text: Ties are settled by lot, once, and the order holds for the whole fight.
        describes: [values.turn_order, passives.starting_the_fight]

procedures:
  initiative:
    name: Rolling Initiative
    steps:
      - {do: test, with: {ability: perception}, as: roll}
      - {set: actor.initiative, to: roll.successes}
    wording: As the fight starts, roll Perception. Your successes are your initiative.

  draw_lots:
    name: Drawing Lots
    text: Those who are tied take their places one at a time, so that every order is equally likely.
    describes: procedures.draw_lots.steps
    hidden: true
    steps:
      - let: rivals
        be: "[one for one in actor.others if one.initiative == actor.initiative and one.lot > 0]"
        wording: Find those who have your initiative and have already taken a place.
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

passives:
  starting_the_fight:
    name: Settling the Order
    hidden: true
    if: bearer.leader == bearer
    triggers:
      - when: start of fight
        steps: [{do: initiative}]
      - when: start of fight
        steps: [{do: draw_lots}]
