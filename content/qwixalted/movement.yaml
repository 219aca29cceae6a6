chapter:
  name: Range and movement
  text: One step of movement takes you one band nearer or farther.
  describes: tables.range_bands.rows

stats:
  mounted: {default: false}

tables:
  range_bands:
    key: distance
    columns:
      reach: {name: reach needed}
    rows:
      up to 1: {name: Close, reach: 1}
      2: {name: Medium, reach: 2}
      3: {name: Long, reach: 3}
      4: {name: Extreme, reach: 4}
      5+: {name: Sight, reach: 5}
    rulings:
      positions:
        text: >
          The bands are laid on a map, whose positions are a step apart. Sight has no far edge there, so
          it may take several steps to cross.
        describes: tables.range_bands.rows
        departs: true

values:
  stride:
    name: breaking away
    inputs: {steps: number}
    phrase: "{steps} {steps:step|steps}"
    formula: steps + 1 if steps > 0 and any(enemy.at == at for enemy in enemies) else steps
    wording: >
      If you start in an enemy's very position, your first step counts double, so that it takes you
      out of Close range.

procedures:
  travel:
    name: Rolling to Move
    phrase: "roll {ability} to move a step per success toward {to}"
    inputs: {ability: ability, to: position}
    steps:
      - {test: ability, as: roll}
      - move: actor
        to: toward(actor, to, actor.stride(roll.successes))
        wording: Go one step toward the destination for each success, and stop if you arrive.

maneuvers:
  move:
    text: Close in or draw off.
    cost: movement
    params: {steps: 1}
    inputs: {to: {type: position, within: actor.stride(steps)}}
    requires: [&on_foot {that: not actor.mounted, else: a rider moves by a Riding roll}]
    steps: [{move: actor, to: to}]

  sprint:
    text: Put everything into covering ground.
    cost: action
    inputs: {to: position}
    requires: [*on_foot]
    steps: [travel: athletics]
    rulings:
      free_step:
        text: A Sprint takes only your action, so you still have your Move.
        describes: [maneuvers.sprint.cost, maneuvers.move.cost]

  ride:
    text: Let your mount cover the ground.
    cost: movement
    inputs: {to: position}
    requires: [that: actor.mounted]
    steps: [travel: riding]
    rulings:
      riders:
        text: The Riding roll is a rider's only way to move. With no success the mount stays put.
        describes: [procedures.travel, maneuvers.move.requires, maneuvers.sprint.requires]
