# cookbook/berserk.yaml
intentions:
  berserk:
    allows: [attack, movement]
    params: {fury: 2}
    modify: {attack.bonus_damage: +fury}
    forbid:
      - {what: maneuver, if: type == defense, because: you are berserk}

combatants: {ana: {from: hero, intention: berserk}, bruno: {from: dummy}}
examples:
  - name: A berserker hits harder, and never defends
    steps:
      - turn: ana
      - {do: precise_attack, dice: [[2, 2, 2]], expect: {bruno.health: 13}} # 4 + 2 + 2
      - {do: deflect, refused: you are berserk}
