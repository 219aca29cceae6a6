# cookbook/bully.yaml
tactics:
  bully:
    habits:
      - {do: pommel_strike, if: not target.groggy}
      - follow: fighter

combatants: {ana: {from: hero, tactics: bully}, bruno: {from: dummy, at: [1, 0]}}
examples:
  - name: A bully opens with the pommel
    steps:
      - turn: ana
      - {auto: ana, dice: [[2, 2, 2]], expect: {bruno.groggy: true}}
