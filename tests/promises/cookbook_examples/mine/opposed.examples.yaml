combatants: {ana: {}, bruno: {}}
examples:
  - name: A critical is two grades above a failure
    steps: [{do: contest, by: ana, with: {rival: bruno}, dice: [[3], [80]], expect: {result.margin: 2}}]
