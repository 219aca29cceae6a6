combatants: {ana: {from: hero}, bruno: {endurance: 7}}
examples:
  - name: A Pommel Strike leaves its target groggy through its own turn
    steps:
      - turn: ana
      - {do: pommel_strike, dice: [[2, 2, 2]], expect: {bruno.health: 17}}
      - {turn: bruno, expect: {bruno.combat_defense: 4}}
      - {turn: ana, expect: {bruno.combat_defense: 6}}
