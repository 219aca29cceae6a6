# cookbook/taunt.yaml
maneuvers:
  taunt:
    cost: secondary
    text: Mock an enemy, who must face you or lose face.

combatants: {ana: {from: hero}}
examples:
  - name: A Taunt takes an action
    steps:
      - turn: ana
      - {do: taunt, expect: {ana.secondary: 0}}
