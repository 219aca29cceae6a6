chapter:
  name: Movement
  text: Move and still act, or spend both actions and Run.
  describes: [maneuvers.move.cost, maneuvers.run.cost]

stats:
  speed:
    name: Speed
    text: The metres that one Move covers.
    describes: maneuvers.move.inputs.to
    default: 6
    min: 0
    rulings:
      distances:
        text: The rules give no distances, so each sheet has a Speed.
        describes: maneuvers.move.inputs.to

values:
  can_go_to:
    name: room to move
    inputs: {place: position}
    formula: place != at and all(enemy.at != place for enemy in enemies)
    stat_line: {given: ""}
    wording: Whenever you move, you must end in a new place, and no enemy may be standing in it.
    rulings:
      places:
        text: You can squeeze in with an ally, but cannot stop where an enemy stands.
        describes: [values.can_go_to, procedures.change_place]

procedures:
  change_place:
    name: Changing Place
    hidden: true
    inputs: {to: {type: position, name: destination}}
    requires:
      - that: actor.can_go_to(to)
        else: you need a new place, with no enemy in it
    steps:
      - {move: actor, to: to}

maneuvers:
  move:
    name: Move
    cost:
      - move_action
      - {simple_action: 1, if: actor.undecided}
    inputs:
      to: {type: position, name: destination, within: actor.speed}
    steps: [{do: change_place}]
    stat_line: {cost: move action, inputs: "", requires: ""}
    wording: Go up to your Speed, to a place where no enemy stands.
    rulings:
      once:
        text: The simple action does not buy a second Move. To go farther, Run.
        describes: maneuvers.move.cost

  run:
    name: Run
    text: Give your whole turn to covering ground.
    describes: maneuvers.run.cost
    cost: simple_action + move_action
    params: {moves: 2}
    inputs:
      to: {type: position, name: destination, within: moves * actor.speed}
    steps: [{do: change_place}]
    stat_line: {inputs: "", requires: ""}
    wording: Go up to {moves} times your Speed, to a place where no enemy stands.
    rulings:
      distance:
        text: A Run covers {moves} times your Speed.
        describes: maneuvers.run.inputs.to
