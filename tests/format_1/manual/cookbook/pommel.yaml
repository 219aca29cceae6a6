# cookbook/pommel.yaml
maneuvers:
  pommel_strike:
    type: attack
    cost: primary
    params: {damage_penalty: 2}
    inputs: {target: enemy, weapon: held item}
    steps:
      - {do: attack, modify: {weapon_damage: -damage_penalty}, as: blow}
      - {give: groggy, to: target, if: blow.degrees > 0, until: end of next turn}

conditions:
  groggy:
    params: {penalty: 2}
    modify: {combat_defense: -penalty}

combatants: {ana: {from: hero}, bruno: {from: dummy}}
examples:
  - name: A Pommel Strike leaves its target groggy through its own turn
    steps:
      - turn: ana
      - {do: pommel_strike, dice: [[2, 2, 2]], expect: {bruno.health: 17}}
      - {turn: bruno, expect: {bruno.combat_defense: 4}}
      - {turn: ana, expect: {bruno.combat_defense: 6}}
