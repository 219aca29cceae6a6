# cookbook/numbers.yaml
changes:
  - {change: maneuvers.light_attack.params.damage_penalty, was: 1, to: 2}
  - remove: maneuvers.exclaim

combatants: {ana: {from: hero}, bruno: {from: dummy}}
examples:
  - name: A Light Attack is lighter
    steps:
      - turn: ana
      - {do: light_attack, dice: [[2, 2, 2]], expect: {bruno.health: 17}}   # 4 - 2 + 2
