combatants: {ana: {from: hero, intention: berserk}, bruno: {endurance: 7}}
examples:
  - name: A berserker hits harder, and never defends
    steps:
      - turn: ana
      - {do: precise_attack, dice: [[2, 2, 2]], expect: {bruno.health: 13}} # 4 + 2 + 2
      - {do: deflect, refused: you are berserk}
