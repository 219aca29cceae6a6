combatants: {ana: {}}
examples:
  - name: The wild die explodes to 9
    steps: [{do: trait_test, by: ana, dice: [[7], [6], [3]], expect: {result.raises: 1}}]
