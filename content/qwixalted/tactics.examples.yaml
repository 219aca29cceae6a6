combatants:
  ana:
    side: red
    at: [0, 0]
    melee: 3
    items:
      club: {hands: 1, damage: 1}
  bruno: {side: blue, at: [2, 0], dodge: 2, resistance: 2}

examples:
  - name: A fighter steps in and uses the better weapon
    steps:
      - turn: ana
      - auto: ana
        dice: [[4, 1]]                  # 3 + 1 - 1 - 1
        expect: {ana.at: [1, 0], bruno.wounds: 1}

  - name: A fighter who is still too far sprints
    given: {bruno.at: [4, 0]}
    steps:
      - turn: ana
      - {auto: ana, dice: [[6, 6]], expect: {ana.at: [3, 0], ana.movement: 0}}

  - name: A rider closes only to the weapon's reach
    given: {ana.mounted: true, ana.club.reach: 3, bruno.at: [5, 0]}
    steps:
      - turn: ana
      - {auto: ana, dice: [[6, 6], [4, 4]], expect: {ana.at: [2, 0], bruno.wounds: 2}}

  - name: A fighter with no dice tries a stunt
    given: {ana.wounds: 6}
    steps:
      - turn: ana
      - {auto: ana, dice: [[5]], expect: {bruno.wounds: 1}}     # 3 + 1 - 3 - 2 + 2

  - name: Surprise and a piercing weapon make a stunt needless, until the pool is empty
    given: {ana.wounds: 6, ana.club.qualities: {piercing: true}, bruno.surprised: true}
    steps:
      - turn: ana
      - {auto: ana, dice: [[5]], expect: {bruno.wounds: 1}}     # 3 + 1 - 3
      - {turn: ana, set: {ana.melee: 2}}
      - {auto: ana, dice: [[5, 1]], expect: {bruno.wounds: 2}}  # 2 + 1 - 3 + 2

  - name: A bare-handed fighter looks to the nearest enemy
    combatants:
      ana: {side: red, at: [0, 0], wounds: 4}
      bruno: {side: blue, at: [1, 0]}
      caio: {side: blue, at: [9, 0]}
    steps:
      - turn: ana
      - {auto: ana, dice: [[5, 1]], expect: {bruno.wounds: 1, ana.gap: 0}}  # 2 - 2 + 2

  - name: A fighter who cannot wound grabs instead
    given: {bruno.resistance: 10}
    steps:
      - turn: ana
      - {auto: ana, dice: [[4, 1, 1, 1]], expect: {bruno.grabbed: true}}    # 3 + 2 - 1
      - turn: ana
      - {auto: ana, dice: [[4]], expect: {bruno.wounds: 1}}                 # 3 + 1 - 5 + 2

  - name: A fighter with a style defends with a stunt
    given: {bruno.at: [1, 0], bruno.fighting_style: {level: 2, ability: dodge}}
    steps:
      - turn: ana
      - {do: attack, reactions: tactics, dice: [[1]], expect: {bruno.wounds: 0}}    # 3 + 1 - 2 - 1
