combatants:
  ana:
    side: red
    at: [0, 0]
    items:
      bow: {hands: 1, reach: 4, damage: 2, loaded: false}
      knife: {}
      pike: {grip: 2, reach: 3, damage: 4}
  bruno: {side: blue, at: [3, 0]}
ground:
  club: {at: [1, 0]}
  rock: {at: [2, 0]}

examples:
  - name: An item goes into a free hand
    steps:
      - turn: ana
      - {do: swap_item, with: {item: knife}, expect: {ana.knife.hands: 1, ana.bow.hands: 1}}
      - {do: reload_or_conjure, with: {weapon: knife}, refused: not a ranged weapon}

  - name: Swapping stows what is in the way, and leaves an action to strike with
    steps:
      - turn: ana
      - {do: swap_item, with: {item: pike, stow: false}, refused: no hand free}
      - {do: swap_item, with: {item: pike}, expect: {ana.pike.hands: 2, ana.bow.hands: 0}}
      - do: strike
        with: {target: bruno, weapon: pike}
        dice: [[5]]                     # 30 - (5 + 4)
        expect: {bruno.hit_points: 21}

  - name: Only what lies within a metre can be picked up
    steps:
      - turn: ana
      - {do: swap_item, with: {item: rock}, refused: true}
      - {do: swap_item, with: {item: club}, expect: {ana.club.hands: 1}}

  - name: A bow is reloaded and shot in one turn
    steps:
      - turn: ana
      - {do: reload_or_conjure, expect: {ana.bow.loaded: true}}
      - {do: shoot, dice: [[5]], expect: {bruno.hit_points: 23}}    # 30 - (5 + 2)

  - name: A bow can be reloaded with the simple action, after a Move
    steps:
      - turn: ana
      - {do: move, with: {to: [0, 1]}}
      - {do: reload_or_conjure, expect: {ana.bow.loaded: true, ana.simple_action: 0}}

  - name: A slow weapon takes both actions
    given: {ana.bow.reload: both_actions}
    steps:
      - turn: ana
      - {do: reload_or_conjure, expect: {ana.simple_action: 0, ana.move_action: 0}}

  - name: A weapon may ask for the simple action
    given: {ana.bow.reload: simple_only}
    steps:
      - turn: ana
      - {do: reload_or_conjure, expect: {ana.simple_action: 0, ana.move_action: 1}}

  - name: A weapon that asks for the move action can follow Prepare, and not a Move
    given: {ana.bow.reload: move_only}
    steps:
      - turn: ana
      - {do: move, with: {to: [0, 1]}}
      - {do: reload_or_conjure, refused: true}
      - turn: ana
      - {do: prepare, dice: [[5]]}
      - {do: reload_or_conjure, expect: {ana.bow.loaded: true}}

  - name: A long weapon strikes if its sheet calls it melee
    given: {ana.bow.kind: melee}
    steps:
      - turn: ana
      - {do: strike, with: {weapon: bow}, dice: [[5]], expect: {bruno.hit_points: 23}}

  - name: A short weapon shoots, and stays in hand, if its sheet calls it ranged
    given: {ana.bow.kind: ranged, ana.bow.reach: 3}
    steps:
      - turn: ana
      - do: reload_or_conjure
      - {do: shoot, dice: [[5]], expect: {ana.bow.hands: 1, ana.bow.loaded: false}}

  - name: A slight spell needs no conjuring
    given: {ana.bow.reload: no_action}
    steps:
      - turn: ana
      - {do: shoot, dice: [[5]], expect: {bruno.hit_points: 23}}
