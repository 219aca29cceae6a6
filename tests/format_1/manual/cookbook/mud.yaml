# cookbook/mud.yaml
stats:
  muddy: {of: scene, default: false}

passives:
  bad_footing:
    params: {penalty: 1}
    modify:
      combat_defense: {add: -penalty, if: muddy}

combatants: {bruno: {from: dummy}}
examples:
  - name: Mud makes everyone easier to hit
    scene: {muddy: true}
    steps:
      - expect: {bruno.combat_defense: 5}
