# ambush.yaml
pack: tronos                  # an id, a path from this file, or a list of them
combatants:
  ana:
    side: red
    at: [0, 0]
    intention: kill
    fighting: 4
    athletics: 3
    items:
      sword: {hands: 1, specialty: long_blades, damage: 4, harm: cut}
  bruno: {side: blue, at: [1, 0], endurance: 5}

examples:
  - name: Light Attack takes 1 off the weapon's damage
    given: {bruno.agility: 4}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[5, 4, 3, 1]]            # 13 against 8: 2 degrees; 3 x 2 + 3
        expect: {bruno.health: 6}
      - do: quick_attack
        with: {target: bruno, weapon: sword}
        refused: already used an attack maneuver
