combatants: {imp: {resistances: [fire]}}
examples:
  - name: Only the fire is halved
    steps: [{do: burn, by: imp, dice: [[3, 4], [5]], expect: {imp.health: 15}}]
