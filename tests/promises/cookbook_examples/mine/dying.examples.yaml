combatants: {ana: {health: 0}}
examples:
  - name: Someone who is down still rolls
    steps: [{turn: ana, dice: [[4]], expect: {ana.failed_saves: 1}}]
