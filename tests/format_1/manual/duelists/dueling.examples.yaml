combatants:
  ana: {from: fencing_master, side: red}        # combat defense 10; 4D+1B; weapon damage 3, bonus 4
  bruno:                                        # combat defense 6, health 21
    side: blue
    at: [1, 0]
    endurance: 7
    items:
      club: {from: club, hands: 1}
  carla: {side: blue, at: [20, 0]}

examples:
  - name: Against one enemy, a duelist has a bonus die
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 2, 2, 1, 1]]              # 4D+2B: 10 against 6, one degree; 2 + 4
        expect: {bruno.health: 15, ana.combat_defense: 10}

  - name: Against two, a duelist loses the die and some defense
    given: {carla.at: [3, 0]}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 2, 2, 1]]
        expect: {bruno.health: 15, ana.combat_defense: 8}
      - {set: {carla.at: [4, 0]}, expect: {ana.combat_defense: 10}}

  - name: A Lunge reaches farther, and gives up Agility until your next turn
    given: {bruno.at: [2, 0]}
    steps:
      - turn: ana
      - {do: light_attack, with: {target: bruno, weapon: sword}, refused: out of reach}
      - do: lunge
        with: {target: bruno, weapon: sword}
        dice: [[4, 3, 2, 2, 1, 1]]              # 11 against 6, two degrees; 3 x 2 + 4
        expect: {bruno.health: 11, ana.combat_defense: 6}
      - {turn: ana, expect: {ana.combat_defense: 10}}

  - name: A Lunge needs a point, and has its limit
    given: {bruno.at: [3, 0]}
    steps:
      - turn: ana
      - {do: lunge, with: {target: bruno, weapon: sword}, refused: out of reach}
      - set: {bruno.at: [1, 0]}
      - turn: bruno
      - {do: lunge, with: {target: ana, weapon: club}, refused: not a thrusting weapon}

  - name: Keen punishes a target who is off balance
    given: {bruno.off_balance: true}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 1, 1]]              # 8 against 4, one degree; 2 + 4 + 3
        expect: {bruno.health: 12}

  - name: A fencer lunges when it must
    given: {bruno.at: [2, 0]}
    steps:
      - turn: ana
      - auto: ana
        dice: [[2, 2, 2, 2, 1, 1]]              # 8 against 6, one degree; 3 + 4
        expect: {bruno.health: 14, ana.off_balance: true}
