combatants: {ana: {}}
examples:
  - name: Ones and sixes stay, and a base one hurts
    steps:
      - {do: push, by: ana, dice: [[6, 1, 3], [1, 6], [6]], expect: {result.successes: 3, ana.health: 29}}
