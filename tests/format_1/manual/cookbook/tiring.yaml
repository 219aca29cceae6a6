# cookbook/tiring.yaml
changes:
  - change: maneuvers.quick_attack.steps
    add:
      - {change: actor.fatigue, by: +1}

combatants: {ana: {from: hero, initiative: 5}, bruno: {from: dummy, initiative: 9}}
examples:
  - name: A Quick Attack is tiring
    steps:
      - turn: ana
      - {do: quick_attack, dice: [[1, 1, 1]], expect: {ana.fatigue: 1}}
