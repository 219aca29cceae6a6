# cookbook/merciless.yaml
qualities:
  merciless:
    level: X
    modify:
      attack.bonus_damage: {add: X, if: target.health < target.health.max}

combatants: {ana: {from: hero}, bruno: {from: dummy, health: 20}}
examples:
  - name: Merciless adds its level against someone who is hurt
    given: {ana.sabre.merciless: 3}
    steps:
      - turn: ana
      - {do: precise_attack, dice: [[2, 2, 2]], expect: {bruno.health: 11}} # 4 + 2 + 3
