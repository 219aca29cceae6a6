chapter:
  name: Movement

stats:
  speed:
    name: Speed
    text: How fast you are on your feet.
    default: 6
    min: 0
    notation: "{n} m"
    rulings:
      distances: The rules give no distances. Speed, and every figure in metres, are this pack's own.

values:
  can_go_to:
    name: open place
    inputs: {place: position}
    phrase: "{place} is open to {self}"
    formula: place != at and not any(enemy.at == place for enemy in enemies)
    rulings:
      places:
        text: You can squeeze in with an ally, but cannot stop where an enemy stands.
        describes: values.can_go_to

procedures:
  change_place:
    phrase: "go to {to}"
    hidden: true
    inputs: {to: position}
    requires: [{that: actor.can_go_to(to), else: "you need a new place, with no enemy in it"}]
    steps: [{move: actor, to: to}]

maneuvers:
  move:
    cost: [move_action, {simple_action: 1, if: actor.undecided}]
    inputs: {to: {type: position, within: actor.speed}}
    steps: [{change_place: to}]

  run:
    text: Put your head down and cover ground.
    cost: simple_action + move_action
    params: {moves: 2}
    inputs: {to: {type: position, within: moves * actor.speed}}
    steps: [{change_place: to}]
    rulings:
      distance: {text: "A Run covers {moves} times your Speed.", describes: maneuvers.run.inputs.to}
