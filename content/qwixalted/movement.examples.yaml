combatants:
  ana:
    side: red
    at: [0, 0]
    athletics: 3
    riding: 2
    items:
      bow: {hands: 2, ability: archery}
  bruno: {side: blue, at: [4, 0]}
  caio: {side: blue, at: [0, 9]}

examples:
  - name: A Move is one step
    steps:
      - turn: ana
      - {do: move, with: {to: [2, 0]}, refused: true}
      - {do: move, with: {to: [1, 0]}, expect: {ana.at: [1, 0]}}

  - name: One step from an enemy's own position reaches Medium range
    given: {ana.at: [4, 0]}
    steps:
      - turn: ana
      - {do: sprint, with: {to: [0, 0]}, dice: [[1, 2, 3]], expect: {ana.at: [4, 0]}}
      - {do: move, with: {to: [1, 0]}, refused: true}
      - {do: move, with: {to: [2, 0]}, expect: {ana.at: [2, 0]}}

  - name: A Sprint takes the action and gives a step for each success
    steps:
      - turn: ana
      - {do: sprint, with: {to: [10, 0]}, dice: [[6, 4, 1]], expect: {ana.at: [3, 0]}}
      - {do: attack, refused: action}
      - {do: move, with: {to: [4, 0]}, expect: {ana.at: [4, 0]}}

  - name: A Sprint goes as far as its successes
    given: {ana.athletics: 6}
    steps:
      - turn: ana
      - {do: sprint, with: {to: [-20, 0]}, dice: [[6, 6, 6, 6, 6, 6]], expect: {ana.at: [-12, 0]}}

  - name: A Sprint stops at its destination
    steps:
      - turn: ana
      - {do: sprint, with: {to: [2, 0]}, dice: [[6, 6, 6]], expect: {ana.at: [2, 0]}}

  - name: A rider rolls to move, and still acts
    given: {ana.mounted: true}
    steps:
      - turn: ana
      - {do: move, refused: Riding roll}
      - {do: sprint, refused: Riding roll}
      - {do: ride, with: {to: [4, 0]}, dice: [[6, 5]], expect: {ana.at: [3, 0]}}
      - {do: ride, refused: movement}
      - {do: attack, with: {target: bruno}, dice: [[4, 1]], expect: {bruno.wounds: 1}}

  - name: Riding needs a mount
    steps:
      - turn: ana
      - {do: ride, refused: not mounted}

  - name: Each band needs one more reach, and Sight has no far edge
    given: {bruno.at: [2, 0]}
    steps:
      - turn: ana
      - {do: attack, with: {target: bruno, weapon: bow}, refused: out of reach}
      - set: {ana.bow.reach: 2}
      - {do: attack, with: {target: bruno, weapon: bow}, dice: [[1, 1]]}
      - {turn: ana, set: {bruno.at: [3, 0]}}
      - {do: attack, with: {target: bruno, weapon: bow}, refused: out of reach}
      - set: {ana.bow.reach: 3}
      - {do: attack, with: {target: bruno, weapon: bow}, dice: [[1, 1]]}
      - {turn: ana, set: {bruno.at: [4, 0]}}
      - {do: attack, with: {target: bruno, weapon: bow}, refused: out of reach}
      - set: {ana.bow.reach: 4}
      - {do: attack, with: {target: bruno, weapon: bow}, dice: [[1, 1]]}
      - turn: ana
      - {do: attack, with: {target: caio, weapon: bow}, refused: out of reach}
      - set: {ana.bow.reach: 5}
      - {do: attack, with: {target: caio, weapon: bow}, dice: [[1, 1]]}
