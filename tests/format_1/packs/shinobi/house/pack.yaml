format: 1
id: house
version: 1.0.0
extends: {shinobi: "1"}
changes:
  - {change: procedures.attack.steps.3.be, to: base_difficulty + 2}
  - change: procedures.attack.steps
    after: hits
    add: [{change: actor.vitality, by: -1, if: not hits}]
