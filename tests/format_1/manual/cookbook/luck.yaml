# cookbook/luck.yaml
resources:
  luck: {max: 1}

tables:
  fortunes:
    key: roll
    columns: {health: number}
    rows:
      1-3: {health: 1}
      4-5: {health: 3}
      6: {health: 6}

maneuvers:
  trust_to_luck:
    cost: luck
    steps:
      - {roll: die, dice: 1, sides: 6}
      - change: actor.health
        by: fortunes[die.total].health

combatants: {bruno: {from: dummy, health: 10}}
examples:
  - name: Luck helps once
    steps:
      - turn: bruno
      - {do: trust_to_luck, dice: [[5]], expect: {bruno.health: 13}}
      - {do: trust_to_luck, refused: luck}
