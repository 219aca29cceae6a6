combatants: {ana: {armor: {head: 3}}}
examples:
  - name: A helmet helps
    steps: [{do: wound, by: ana, dice: [[6]], expect: {ana.vigor.head: 4}}]
