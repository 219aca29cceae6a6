combatants: {bruno: {endurance: 7}}
examples:
  - name: Mud makes everyone easier to hit
    scene: {muddy: true}
    steps:
      - expect: {bruno.combat_defense: 5}
