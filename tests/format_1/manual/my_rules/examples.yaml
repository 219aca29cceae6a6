# my_rules/examples.yaml
combatants:
  ana:
    side: red
    fighting: 3
    items:
      sword: {hands: 1, damage: 4}
  bruno:
    side: blue
    endurance: 5

examples:
  - name: A Wild Swing hits hard, and lowers your defense
    steps:
      - turn: ana
      - do: wild_swing
        with: {target: bruno, weapon: sword}
        dice: [[4, 3, 1]]
        expect:
          bruno.health: 6
          ana.combat_defense: 4
