# Each example gives the dice, and says what must come of them. When you change a number in the
# rules, the examples that depend on it fail: work out the new result, and write it here.
combatants:
  ana: {from: bandit, side: red, at: [0, 0]}
  bruno: {from: guard, side: blue, at: [1, 0]}

examples:
  - name: Of two successes, the higher roll wins
    steps:
      - turn: ana
      - {do: strike, dice: [[25], [20], [10], [4]], expect: {bruno.hit_points.body: 5}}
      - turn: ana
      - {do: strike, dice: [[20], [25]], expect: {bruno.hit_points.body: 5}}
      - turn: ana
      - {do: strike, dice: [[56]], expect: {bruno.hit_points.body: 5}}

  - name: A critical against a failure earns two special effects
    steps:
      - turn: ana
      - do: strike
        dice: [[5], [90], [20], [1]]
        answers: {special_effects: [stagger, press_on]}
      - {do: strike, dice: [[50], [11], [20], [1]], answers: {special_effects: bleed}}
      - {turn: bruno, expect: {bruno.hit_points: {legs: 5, body: 7, arms: 4, head: 4}}}
      - {turn: bruno, dice: [[31]], expect: {bruno.bleeding: true}}
      - {turn: ana, dice: [[30]], expect: {bruno.bleeding: false}}

  - name: Harm beyond the hit points makes a critical wound worse
    given: {bruno.at: [7, 0]}
    steps:
      - turn: ana
      - {auto: ana, dice: [[25], [20], [1], [5], [3]], expect: {bruno.dazed: true}}
      - turn: ana
      - {do: strike, dice: [[25], [9], [1], [1], [3]], expect: {bruno.bleeding: true}}
      - turn: ana
      - {do: strike, dice: [[25], [9], [1], [8], [1]], expect: {bruno.is_out: true}}
