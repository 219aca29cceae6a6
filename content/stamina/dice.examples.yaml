combatants:
  ana:
    side: red
    at: [0, 0]
    items:
      sword: {hands: 1, damage: 3}
  bruno: {side: blue, at: [1, 0]}

examples:
  - name: Fives and sixes are successes
    steps:
      - {do: test, by: ana, with: {size: 4}, dice: [[6, 5, 4, 1]], expect: {result.successes: 2}}

  - name: A table can use other dice
    options: {die_sides: 10, success_from: 8}
    steps:
      - {do: test, by: ana, with: {size: 3}, dice: [[10, 8, 7]], expect: {result.successes: 2}}

  - name: Even one opposing die is rolled
    steps:
      - do: contest
        by: ana
        with: {target: bruno, own_dice: 2, their_dice: 1}
        dice: [[1, 1], [6]]
        expect: {result.margin: -1, result.shortfall: 1}

  - name: The stance names the characteristic
    given: {ana.strength: 1, ana.agility: 3, ana.wits: 5, ana.fitness: 2}
    steps:
      - expect: {ana.defense_dice: 3}   # 1 + 2
      - {set: {ana.stance: nimble}, expect: {ana.defense_dice: 5}}
      - {set: {ana.stance: cunning}, expect: {ana.defense_dice: 7}}

  - name: Pressing moves a die from defense to attack
    given: {ana.tactic: pressing}
    steps:
      - turn: ana
      - do: attack
        dice: [[1, 1, 1, 1]]            # 2 + 1 + 1
        expect: {ana.defense_dice: 2}

  - name: Being guarded moves a die from attack to defense
    given: {ana.tactic: guarded}
    steps:
      - turn: ana
      - do: attack
        dice: [[1, 1]]                  # 2 + 1 - 1
        expect: {ana.defense_dice: 4}

  - name: Each weapon has its skill
    given: {ana.hafted: 3, ana.sword.skill: hafted}
    steps:
      - turn: ana
      - {do: attack, dice: [[1, 1, 1, 1, 1]], expect: {bruno.stamina: 7}}
