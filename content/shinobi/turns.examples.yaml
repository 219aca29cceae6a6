combatants:
  ana:
    side: red
    at: [0, 0]
    strength: 3                         # Close Combat 6
    dexterity: 5                        # Ranged Combat 8
    items:
      kunai: {hands: 1, damage: 1}
  bruno:
    side: blue
    at: [1, 0]
    strength: 2                         # Close Combat 5
    agility: 4                          # Evasion 7
    perception: 1                       # Read Movement 4
    campaign_level: 4                   # vitality 30

examples:
  - name: Initiative is a d8 plus Agility and Readiness
    given: {ana.readiness: 2, ana.agility: 1}
    steps:
      - {open: start of fight, dice: [[8], [8]], expect: {ana.initiative: 11, bruno.initiative: 12}}
      - {turn: bruno, expect: {fight.order: [bruno, ana]}}

  - name: Three who tie roll for their places
    combatants:
      ana: {side: red}
      bruno: {side: blue}
      carla: {side: blue}
    steps:
      # After initiative, Bruno draws the lower of two places, then Carla the middle one of three.
      - {open: start of fight, dice: [[3], [3], [3], [1], [2]]}
      - {turn: ana, expect: {fight.order: [ana, carla, bruno]}}

  - name: The later sheet can win a tie
    combatants:
      ana: {side: red}
      bruno: {side: blue}
    steps:
      - {open: start of fight, dice: [[3], [3], [2]]}
      - {turn: bruno, expect: {fight.order: [bruno, ana]}}

  - name: A Move covers 10 m, and a second takes the standard action
    steps:
      - turn: ana
      - {do: move, with: {to: [0, 11]}, refused: true}
      - {do: move, with: {to: [0, 10]}, expect: {ana.at: [0, 10], ana.move_action: 0, ana.standard_action: 1}}
      - {do: move, with: {to: [0, 0]}, expect: {ana.standard_action: 0, ana.partial_action: 1}}
      - {do: melee_attack, refused: standard action}
      - {turn: ana, expect: {ana.standard_action: 1, ana.move_action: 1}}
