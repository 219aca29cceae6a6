combatants: {ana: {from: hero}, bruno: {endurance: 7}}
examples:
  - name: Rolling with a blow softens it
    steps:
      - turn: ana
      - do: precise_attack
        reactions: [{by: bruno, do: roll_with_it}]
        dice: [[2, 2, 2]]
        expect: {bruno.health: 18}                                          # 4 + 2 - 3
