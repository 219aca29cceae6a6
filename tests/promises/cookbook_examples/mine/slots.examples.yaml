combatants: {ana: {}, bruno: {}}
examples:
  - name: The second circle rolls 4d6
    steps:
      - turn: ana
      - {do: scorch, with: {circle: second}, dice: [[1, 2, 3, 4]], expect: {bruno.health: 20, ana.slots.second: 1}}
