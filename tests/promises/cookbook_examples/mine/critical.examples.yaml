combatants: {ana: {}, bruno: {}}
examples:
  - name: A 20 rolls 2d8+2
    steps:
      - {do: strike, by: ana, with: {target: bruno}, dice: [[20], [8, 5]], expect: {bruno.health: 15}}
