# cookbook/regenerating.yaml
conditions:
  regenerating:
    level: X
    situation: true
    triggers:
      - when: start of turn
        before: [falling]
        steps:
          - {change: bearer.health, by: X}

combatants: {troll: {from: dummy, health: 10, regenerating: 3}}
examples:
  - name: A troll heals as its turn starts
    steps:
      - {turn: troll, expect: {troll.health: 13}}
