combatants: {ana: {}, bruno: {}}
examples:
  - name: Two picks
    steps: [turn: ana, {do: flourish, answers: {stunts: [twist, twist]}, expect: {bruno.health: 26}}]
