combatants:
  ana:
    side: red
    at: [0, 0]
    items:
      bow: {hands: 2, reach: 20, loaded: false}
      knife: {}
  bruno: {side: blue, at: [1, 0]}
  caio: {side: blue, at: [5, 5], reflexes: 3}

examples:
  - name: A turn has one simple action and one move action, and the next has them again
    steps:
      - turn: bruno
      - {do: strike, with: {target: ana}, dice: [[2]]}
      - {do: strike, with: {target: ana}, refused: simple action}
      - {do: move, with: {to: [0, 1]}}
      - {do: prepare, refused: true}
      - turn: bruno
      - expect: {bruno.simple_action: 1, bruno.move_action: 1}

  - name: Prepare can be followed by a Strike
    steps:
      - turn: bruno
      - {do: prepare, dice: [[5]]}
      - {do: strike, with: {target: ana}, dice: [[2]], expect: {ana.hit_points: 28}}
      - {do: move, refused: true}

  - name: Prepare can be followed by a Move
    steps:
      - turn: bruno
      - {do: prepare, dice: [[5]]}
      - {do: move, with: {to: [0, 1]}, expect: {bruno.at: [0, 1]}}
      - {do: strike, with: {target: ana}, refused: true}

  - name: Taking an item can be followed by a Move, in that turn only
    steps:
      - turn: ana
      - {do: swap_item, with: {item: knife}}
      - {do: move, with: {to: [0, 1]}}
      - turn: ana
      - {do: move, with: {to: [0, 2]}}
      - {do: move, with: {to: [0, 3]}, refused: move action}

  - name: A reload that takes either action can be followed by a Move
    steps:
      - turn: ana
      - do: reload_or_conjure
      - {do: move, with: {to: [0, 1]}, expect: {ana.at: [0, 1]}}

  - name: A reload that takes the move action cannot
    given: {ana.bow.reload: move_only}
    steps:
      - turn: ana
      - do: reload_or_conjure
      - {do: move, refused: move action}

  - name: Higher Reflexes go first, and a high lot wins a tie
    steps:
      - {open: start of fight, dice: [[2]]}       # only bruno meets a tie: a d2
      - turn: caio
      - expect: {fight.order: [caio, bruno, ana]}

  - name: A low lot loses the tie
    steps:
      - {open: start of fight, dice: [[1]]}
      - turn: caio
      - expect: {fight.order: [caio, ana, bruno]}

  - name: The third in a tie can land between the other two
    given: {caio.reflexes: 0}
    steps:
      - {open: start of fight, dice: [[2], [2]]}  # bruno above ana; caio takes place 2 of 3
      - turn: bruno
      - expect: {fight.order: [bruno, caio, ana]}
