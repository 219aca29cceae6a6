combatants: {ana: {from: hero}, bruno: {endurance: 7, health: 20}}
examples:
  - name: Merciless adds its level against someone who is hurt
    given: {ana.sabre.merciless: 3}
    steps:
      - turn: ana
      - {do: precise_attack, dice: [[2, 2, 2]], expect: {bruno.health: 11}} # 4 + 2 + 3
