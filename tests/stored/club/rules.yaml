maneuvers:
  gloat:
    cost: activation
    params: {heals: 2}
    steps: [{change: actor.hit_points, by: heals, wording: "Feel {heals} better."}]
tactics:
  stubborn: {habits: [follow: fighter], never: [evade]}
changes:
  - {change: maneuvers.strike.steps, after: 1, add: [say: Take that!]}
