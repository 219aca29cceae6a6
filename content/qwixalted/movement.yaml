chapter:
  name: Range and movement
  text: One step of movement takes you one band nearer or farther.
  describes: tables.range_bands.rows

stats:
  mounted:
    default: false
    text: "A rider moves by a Riding roll, and cannot Move or Sprint."
    describes: [maneuvers.move.requires, maneuvers.sprint.requires, maneuvers.ride.steps]

tables:
  range_bands:
    name: Range Bands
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
          Positions are a step apart. The same position and the next are both Close, and each step
          beyond is the next band. Sight has no far edge, so it may take several steps to cross.
        describes: tables.range_bands.rows

values:
  stride:
    name: breaking away
    inputs: {steps: number}
    formula: steps + 1 if steps > 0 and any(enemy.at == at for enemy in enemies) else steps
    stat_line: {given: ""}
    wording: >
      If you start in an enemy's very position, your first step counts double, so that it takes you
      out of Close range.
    rulings:
      breaking_away:
        text: >
          From the very position of an enemy, the first step carries you one farther, so that it still
          takes you out of Close range.
        describes: values.stride

procedures:
  travel:
    name: Rolling to Move
    params: {farthest: 10}
    inputs:
      ability: ability
      to: {type: position, name: destination}
    steps:
      - {do: test, as: roll}
      - move: actor
        to: toward(actor, to, actor.stride(roll.successes))
    stat_line: {inputs: ""}
    wording: >
      Name a destination up to {farthest} steps away, and roll. Go one step toward it for each
      success, and stop if you arrive.

maneuvers:
  move:
    name: Move
    text: Close in or draw off, before or after your action.
    describes: maneuvers.move.cost
    cost: movement
    params: {steps: 1}
    inputs:
      to: {type: position, name: destination, within: actor.stride(steps)}
    requires:
      - &on_foot
        that: not actor.mounted
        else: a rider moves by a Riding roll
    steps:
      - {move: actor, to: to}
    stat_line: {inputs: ""}
    wording: Go up to {steps} step, with no roll.

  sprint:
    name: Sprint
    text: Give up your action to cover ground.
    describes: maneuvers.sprint.cost
    cost: action
    inputs:
      to: &heading {type: position, name: destination, within: procedures.travel.farthest}
    requires: [*on_foot]
    steps:
      - {do: travel, with: {ability: athletics}}
    stat_line: {inputs: "a destination up to {procedures.travel.farthest} steps away"}
    wording: Roll Athletics, and go one step for each success.
    rulings:
      free_step:
        text: A Sprint takes only your action, so you still have your Move.
        describes: [maneuvers.sprint.cost, maneuvers.move.cost]

  ride:
    name: Ride
    text: Let your mount cover the ground, and keep your action.
    describes: maneuvers.ride.cost
    cost: movement
    inputs:
      to: *heading
    requires:
      - that: actor.mounted
        else: you are not mounted
    steps:
      - {do: travel, with: {ability: riding}}
    stat_line: {inputs: "a destination up to {procedures.travel.farthest} steps away"}
    wording: Roll Riding, and go one step for each success.
    rulings:
      riders:
        text: >
          The Riding roll gives a step for each success, as a Sprint does. It is a rider's only way to
          move, and with no success the mount stays put.
        describes:
          - maneuvers.ride.steps
          - procedures.travel.steps
          - maneuvers.move.requires
          - maneuvers.sprint.requires
