combatants: {ana: {}}
examples:
  - name: The higher die counts
    steps:
      - {do: d20_test, by: ana, with: {advantage: true}, dice: [[4, 17]], expect: {result.total: 22}}
