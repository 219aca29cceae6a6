combatants:
  ana: {side: red, perception: 3}
  bruno: {side: blue, perception: 1}
  caio: {side: blue, perception: 1}

examples:
  - name: The most successes go first
    steps:
      - {open: start of fight, dice: [[4, 1, 1], [6], [2]]}
      - turn: bruno
      - expect: {fight.order: [bruno, ana, caio], bruno.initiative: 2}

  - name: Charms, complications and wounds count in initiative
    given: {ana.boosted: {level: 2, ability: perception}, ana.complications: 1, ana.wounds: 4}
    steps:
      - do: initiative
        by: ana
        dice: [[6, 5]]                  # 3 + 2 - 1 - 2
        expect: {ana.initiative: 3}

  - name: Ties go by lot
    steps:
      - open: start of fight            # bruno takes place 2 of 2, then caio place 2 of 3
        dice: [[4, 1, 1], [5], [4], [2], [2]]
      - turn: bruno
      - expect: {fight.order: [bruno, caio, ana]}

  - name: A group rolls once and stays together
    given: {bruno.group: 1, caio.group: 1}
    steps:
      - {open: start of fight, dice: [[4, 1, 1], [5], [2]]}
      - turn: bruno
      - expect: {fight.order: [bruno, caio, ana]}

  - name: A turn has one action and one move, in either order
    steps:
      - turn: ana
      - {do: attack, dice: [[1, 1]]}
      - {do: attack, refused: action}
      - {do: move, with: {to: [1, 0]}}
      - {do: move, with: {to: [0, 0]}, refused: movement}
      - turn: ana
      - {do: move, with: {to: [0, 0]}}
      - {do: attack, dice: [[4, 1]], expect: {bruno.wounds: 1}}
