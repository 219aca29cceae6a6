# cookbook/jab.yaml
maneuvers:
  jab:
    from: light_attack
    text: Barely a touch.
    params: {damage_penalty: 3}

combatants: {ana: {from: hero}, bruno: {from: dummy}}
examples:
  - name: A Jab is lighter still
    steps:
      - turn: ana
      - {do: jab, dice: [[2, 2, 2]], expect: {bruno.health: 18}}            # 4 - 3 + 2
