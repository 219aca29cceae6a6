format: 1
id: house
version: 1.0.0
extends: {qwixalted: "1"}
changes:
  - {change: maneuvers.attack.steps.2.with.successes, to: blow.successes + 1}
  - change: maneuvers.attack.steps
    after: blow
    add: [{say: "{actor} presses on."}]
