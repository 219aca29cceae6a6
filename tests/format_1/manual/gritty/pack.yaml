# gritty/pack.yaml
id: gritty
extends: {tronos: "1"}
changes:
  - {change: maneuvers.counter_attack.params.penalty_dice, to: 3}
