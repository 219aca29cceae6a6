combatants:
  ana:
    side: red
    at: [0, 0]
    melee: 5
    thrown: 4
    presence: 5
    items:
      maul: {hands: 2, damage: 2}
      darts: {ability: thrown, damage: 1, reach: 2}
      relic: {qualities: {piercing: true}}
  bruno:                                # Physical Defense 2, Damage Reduction 1, Mental Defense 4
    side: blue
    at: [1, 0]
    melee: 3
    dodge: 4
    resistance: 2
    integrity: 8

examples:
  - name: An attack counts every part of the pool, and each success is a wound
    print: true
    text: >
      Ana has Melee 5 and a maul of damage 2. The narrator awards 3 bonus dice and names 2
      complications. Bruno has Physical Defense 2 and Damage Reduction 1, which leaves her 5 dice.
    steps:
      - turn: ana
      - do: attack
        with: {target: bruno, weapon: maul, bonus_dice: 3, complications: 2}
        dice: [[6, 5, 4, 3, 1]]         # 5 + 2 + 3 - 2 - 2 - 1
        expect: {bruno.wounds: 4}

  - name: Other penalties come off too, and have no limit
    steps:
      - turn: ana
      - do: attack
        with: {target: bruno, weapon: maul, bonus_dice: 8, complications: 5, penalties: 6}
        dice: [[6]]                     # 5 + 2 + 8 - 5 - 6 - 2 - 1
        expect: {bruno.wounds: 2}

  - name: Bare hands use Melee, add nothing and reach only Close
    steps:
      - turn: ana
      - do: attack
        with: {target: bruno, weapon: none}
        dice: [[4, 2]]                  # 5 - 2 - 1
        expect: {bruno.wounds: 1}
      - {turn: ana, set: {bruno.at: [2, 0]}}
      - {do: attack, with: {target: bruno, weapon: none}, refused: out of reach}
      - {do: grab, with: {target: bruno}, refused: out of reach}

  - name: A weapon names its ability, and is drawn as it is used
    steps:
      - turn: ana
      - do: attack
        with: {target: bruno, weapon: darts}
        dice: [[6, 6]]                  # 4 + 1 - 2 - 1
        expect: {bruno.wounds: 4}

  - name: Bonus dice and complications cannot be negative
    steps:
      - turn: ana
      - {do: attack, with: {target: bruno, bonus_dice: -1}, refused: true}
      - {do: attack, with: {target: bruno, complications: -1}, refused: true}

  - name: A piercing attack ignores Damage Reduction
    steps:
      - turn: ana
      - do: attack
        with: {target: bruno, weapon: relic}
        dice: [[4, 4, 4]]               # 5 - 2
        expect: {bruno.wounds: 3}

  - name: A grab ignores Damage Reduction, and holds through the grabber's next turn
    steps:
      - turn: ana
      - do: grab
        dice: [[4, 1, 1]]               # 5 - 2
        expect: {bruno.grabbed: true, bruno.wounds: 0}
      - turn: bruno
      - {do: move, refused: holding you}
      - {do: sprint, refused: holding you}
      - {do: attack, dice: [[1, 1, 1]]}
      - turn: ana
      - do: attack
        with: {target: bruno, weapon: none}
        dice: [[1, 1, 1, 1]]            # 5 - 1
      - turn: bruno
      - expect: {bruno.grabbed: false}

  - name: A grab with no success holds nobody
    steps:
      - turn: ana
      - {do: grab, dice: [[3, 2, 1]], expect: {bruno.grabbed: false}}

  - name: A grabber who has left holds nobody
    steps:
      - turn: ana
      - {do: grab, dice: [[4, 1, 1]]}
      - {do: move, with: {to: [-1, 0]}}
      - turn: bruno
      - {do: move, with: {to: [1, 1]}, expect: {bruno.at: [1, 1]}}
      - turn: ana
      - do: attack
        with: {target: bruno, weapon: darts}
        dice: [[1, 1]]                  # 4 + 1 - 2 - 1

  - name: A trip hinders the target through its next turn
    steps:
      - turn: ana
      - {do: trip, dice: [[6, 1, 1]], expect: {bruno.hindered: 2, bruno.wounds: 0}}
      - turn: bruno
      - {do: attack, dice: [[1]]}       # 3 - 2
      - turn: ana
      - expect: {bruno.hindered: 0}

  - name: A training blow does no harm
    steps:
      - turn: ana
      - {do: spar, dice: [[6, 6, 6]], expect: {bruno.wounds: 0, result.touch.attempt.successes: 6}}
      - turn: ana
      - {do: spar, dice: [[1, 1, 1]], expect: {result.touch.attempt.successes: 0}}

  - name: A training blow can use a weapon, and be aimed at a friend
    given: {bruno.side: red, bruno.at: [2, 0]}
    steps:
      - turn: ana
      - do: spar
        with: {target: bruno, weapon: darts}
        dice: [[6, 4, 1]]               # 4 + 1 - 2
        expect: {bruno.wounds: 0, result.touch.attempt.successes: 3}

  - name: Surprise takes nothing off Mental Defense
    given: {bruno.surprised: true}
    steps:
      - turn: ana
      - {do: unnerve, dice: [[6]], expect: {bruno.hindered: 2}}

  - name: Unnerve meets only Mental Defense
    given: {bruno.at: [7, 0]}
    steps:
      - turn: ana
      - do: unnerve
        dice: [[5]]                     # 5 - 4
        expect: {bruno.hindered: 1, bruno.wounds: 0}
