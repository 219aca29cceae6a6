format: 1
id: house
version: 1.0.0
extends: {tronos: "1"}
changes:
  - {change: maneuvers.counter_attack.steps.2.modify.penalty_dice, to: "+1"}
  - change: maneuvers.counter_attack.steps
    after: blow
    add: [{change: actor.health, by: -1}]
  - {change: maneuvers.dodge.steps.1.with.ability, to: will}
