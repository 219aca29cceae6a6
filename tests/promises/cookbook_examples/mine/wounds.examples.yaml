combatants: {ana: {}}
examples:
  - name: A 10 with +2 kills
    steps: [{do: maim, by: ana, dice: [[6, 4]], expect: {ana.is_out: true}}]
