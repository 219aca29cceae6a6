format: 1
id: house
version: 1.0.0
extends: {stamina: "1"}
changes:
  - {change: procedures.strike.steps.2.be, to: braced or target.stamina > 6}
  - change: procedures.strike.steps
    after: blow
    add: [{change: actor.stamina, by: -1, if: defended}]
