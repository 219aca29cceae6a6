# cookbook/roll_with_it.yaml
maneuvers:
  roll_with_it:
    type: defense
    cost: reaction
    params: {armor_gained: 3}
    when: attack.declared
    by: target
    steps:
      - {adjust: trigger, modify: {armor: +armor_gained}}

combatants: {ana: {from: hero}, bruno: {from: dummy}}
examples:
  - name: Rolling with a blow softens it
    steps:
      - turn: ana
      - do: precise_attack
        reactions: [{by: bruno, do: roll_with_it}]
        dice: [[2, 2, 2]]
        expect: {bruno.health: 18}                                          # 4 + 2 - 3
