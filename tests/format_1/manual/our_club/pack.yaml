# our_club/pack.yaml
id: our_club
extends: {gritty: "*", friday_table: "1"}
changes:
  - {change: maneuvers.counter_attack.params.penalty_dice, prefer: gritty}
