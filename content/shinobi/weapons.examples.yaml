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
  - name: Stowing one weapon frees the hands for another
    given: {ana.items.bow: {from: longbow}}
    steps:
      - {turn: ana, expect: {ana.bow.grip: 2, ana.kunai.grip: 1}}
      - {do: draw, with: {weapon: bow}, refused: no hand free}
      - {do: draw, with: {weapon: kunai}, expect: {ana.kunai.hands: 0, ana.partial_action: 0}}
      - {do: draw, with: {weapon: bow}, expect: {ana.bow.hands: 2, ana.move_action: 0}}
      - {do: melee_attack, with: {weapon: bow}, refused: no use in melee}
      - {do: melee_attack, dice: [[4, 4]], expect: {bruno.vitality: 28}}   # bare hands: 2 x 1

  - name: A katana is picked up and drawn, and cannot be thrown
    ground: {katana: {from: katana, at: [2, 0]}}
    steps:
      - turn: ana
      - {do: pick_up, refused: true}    # 2 m away
      - turn: bruno
      - {do: pick_up, expect: {bruno.move_action: 0}}
      - {do: draw, expect: {bruno.katana.hands: 1}}
      - {do: ranged_attack, refused: cannot be thrown}
