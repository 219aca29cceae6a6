combatants: {troll: {endurance: 7, health: 10, regenerating: 3}}
examples:
  - name: A troll heals as its turn starts
    steps:
      - {turn: troll, expect: {troll.health: 13}}
