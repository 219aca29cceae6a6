format: 1
id: house
version: 1.0.0
extends: {preparo: "1"}
changes:
  - change: maneuvers.dodge.steps
    after: test
    add: [{change: actor.hit_points, by: -1}]
  - {change: maneuvers.dodge.steps.2.if, to: test.succeeds and actor.hit_points > 3}
