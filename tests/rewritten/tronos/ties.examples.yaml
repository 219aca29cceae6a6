combatants:
  ana: {side: red}
  bruno: {side: blue, at: [1, 0]}
examples:
  - name: A repeated test leaves the initiative as it was
    given: {ana.agility: 3}
    steps:
      - open: start of fight
        dice: [[3, 2, 2], [4, 3], [1, 1, 1], [2, 2]]    # 7 each; then 3 against 4
      - turn: bruno
        expect: {fight.order: [bruno, ana], ana.initiative: 7, bruno.initiative: 7}
