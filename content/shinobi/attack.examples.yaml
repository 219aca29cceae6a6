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
  - name: Vitality grows with Vigor and campaign level
    given: {bruno.vigor: 3}
    steps:
      - expect: {bruno.vitality: 39, bruno.out_of_the_fight: false}   # 10 + 9 + 20

  - name: With no defense the difficulty is 9
    given: {ana.strength: 1}
    steps:
      - turn: ana
      - {do: melee_attack, dice: [[2, 2]], expect: {bruno.vitality: 30}}   # 4 + 4
      - turn: ana
      - {do: melee_attack, dice: [[2, 3]], expect: {bruno.vitality: 28}}   # (1 + 1) x 1

  - name: Each grade multiplies the base damage
    print: true
    text: >
      Ana has Close Combat 6, Strength 3 and a kunai of damage 1, so her base damage is 3. Bruno has
      60 vitality, and does not defend against her four attacks.
    given: {bruno.campaign_level: 10}   # vitality 60; base damage 2 + 1
    steps:
      - turn: ana
      - {do: melee_attack, dice: [[4, 4]], expect: {bruno.vitality: 57}}
      - turn: ana
      - {do: melee_attack, dice: [[4, 5]], expect: {bruno.vitality: 51}}
      - turn: ana
      - {do: melee_attack, dice: [[7, 7]], expect: {bruno.vitality: 42}}
      - turn: ana
      - {do: melee_attack, dice: [[8, 7]], expect: {bruno.vitality: 30}}

  - name: At no vitality you are out
    given: {bruno.vitality: 3}
    steps:
      - turn: ana
      - {do: melee_attack, dice: [[4, 4]], expect: {bruno.out_of_the_fight: true}}

  - name: Bare hands add nothing, but always do something
    steps:
      - turn: bruno
      - {do: melee_attack, dice: [[5, 5]], expect: {ana.vitality: 13}}   # 15 - 1 x 2
      - {turn: bruno, set: {bruno.strength: 0}}
      - {do: melee_attack, dice: [[5, 5]], expect: {ana.vitality: 11}}

  - name: A harmless weapon in a weak hand does nothing
    given: {ana.strength: 0, ana.kunai.damage: 0}
    steps:
      - turn: ana
      - {do: melee_attack, dice: [[5, 5]], expect: {bruno.vitality: 30}}

  - name: Melee needs reach, and takes the heaviest weapon that has it
    given: {bruno.at: [2, 0], ana.items.staff: {hands: 1, damage: 2, reach: 2}}
    steps:
      - turn: bruno
      - {do: melee_attack, refused: out of reach}
      - {do: touch, refused: out of reach}
      - do: move
        with: {to: [1, 0]}
      - turn: ana
      - {do: melee_attack, dice: [[4, 4]], expect: {bruno.vitality: 26}}   # 2 + 2

  - name: A missile uses Dexterity, out to its reach
    given: {bruno.at: [9, 0], ana.items.darts: {hands: 1, damage: 2, reach: 8, qualities: {missile: true}}}
    steps:
      - turn: ana
      - {do: ranged_attack, with: {weapon: darts}, refused: out of range}
      - do: move
        with: {to: [1, 0]}
      - do: ranged_attack
        with: {weapon: darts}
        dice: [[5, 5]]                  # (3 + 2) x 2
        expect: {bruno.vitality: 20, ana.darts.hands: 1}

  - name: A kunai is thrown up to 10 m, and stays there
    given: {bruno.at: [11, 0]}
    steps:
      - turn: ana
      - {do: ranged_attack, refused: out of range}
      - set: {bruno.at: [10, 0]}
      - {do: ranged_attack, dice: [[1, 1]], expect: {bruno.vitality: 30, ground.kunai.at: [10, 0]}}

  - name: A touch does only what the narrator says
    steps:
      - turn: ana
      - {do: touch, dice: [[8, 8]], expect: {bruno.vitality: 30}}
      - turn: ana
      - {do: touch, dice: [[4, 4]], answers: {touch_damage: 5}, expect: {bruno.vitality: 25}}
      - turn: ana
      - {do: touch, dice: [[4, 4]], answers: {touch_damage: 0}, expect: {bruno.vitality: 25}}
      - turn: ana
      - {do: touch, dice: [[1, 1]], expect: {result.lunge.hits: false}}

  - name: A weapon that cannot reach is passed over
    given: {bruno.at: [2, 0], ana.kunai.damage: 5, ana.items.staff: {hands: 1, damage: 2, reach: 2}}
    steps:
      - turn: ana
      - {do: melee_attack, dice: [[4, 4]], expect: {bruno.vitality: 26, ana.fighting_distance: 2}}   # 2 + 2

  - name: A missile weapon is passed over in melee
    given:
      ana.items.bow: {hands: 1, damage: 9, qualities: {missile: true}}
      ana.items.staff: {hands: 1, damage: 2}
    steps:
      - turn: ana
      - {do: melee_attack, dice: [[4, 4]], expect: {bruno.vitality: 26}}   # 2 + 2
