combatants: {bruno: {endurance: 7, health: 10}}
examples:
  - name: Luck helps once
    steps:
      - turn: bruno
      - {do: trust_to_luck, dice: [[3]], expect: {bruno.health: 13}}
      - {do: trust_to_luck, refused: luck}
