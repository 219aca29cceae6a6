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
  - name: Each skill is 3 plus its attribute
    steps:
      - expect: {ana.close_combat: 6, ana.ranged_combat: 8, bruno.evasion: 7, bruno.read_movement: 4}

  - name: Two points can go to one skill
    given: {bruno.base_evasion: 5, bruno.base_read_movement: 1}
    steps:
      - expect: {bruno.evasion: 9, bruno.read_movement: 2}

  - name: Two points can go to two skills
    given: {ana.base_close_combat: 4, ana.base_ranged_combat: 4, ana.base_evasion: 2, ana.base_read_movement: 2}
    steps:
      - expect: {ana.close_combat: 7, ana.ranged_combat: 9, ana.evasion: 2, ana.read_movement: 2}

  - name: The narrator can allow any base values
    given: {bruno.base_evasion: 7, bruno.gm_exception: true}
    steps:
      - expect: {bruno.evasion: 11}

  - name: Base values stay as they are unless the narrator agrees
    steps:
      - do: retrain
        by: ana
        with: {lower: base_evasion, higher: base_close_combat}
        expect: {ana.base_evasion: 3, ana.gm_exception: false}
      - do: retrain
        by: ana
        with: {lower: base_evasion, higher: base_close_combat}
        answers: {allowed: true}
        expect: {ana.bases: [4, 3, 2, 3], ana.gm_exception: true}

  - name: A base value cannot go below 0
    given: {ana.base_ranged_combat: 1, ana.base_evasion: 5}
    steps:
      - do: retrain
        by: ana
        with: {lower: base_ranged_combat, higher: base_read_movement}
        answers: {allowed: true}
        expect: {ana.bases: [3, 0, 5, 4]}
      - {do: retrain, by: ana, with: {lower: base_ranged_combat, higher: base_evasion}, refused: no point}

  - name: Base values that add up to 13 are refused
    given: {ana.base_evasion: 4}
    refused: must add up to 12

  - name: Moving three points is refused
    given: {ana.base_close_combat: 5, ana.base_ranged_combat: 4, ana.base_evasion: 1, ana.base_read_movement: 2}
    refused: more than 2 points
