combatants:
  ana:      # MOV 5, a run of 15 or 20; combat defense 9; attacks with 4D
    side: red
    at: [0, 0]
    intention: kill
    fighting: 4
    athletics: 4
    agility: 3
    endurance: 4
    items:
      sword: {hands: 1, damage: 4, harm: cut}
  bruno:    # counters with 5D less 2, and 1 more against a runner
    side: blue
    at: [7, 1]
    fighting: 5
    marksmanship: 5
    endurance: 7
    items:
      axe: {hands: 1, damage: 3, harm: burn}
      bow: {ability: marksmanship, damage: 3}

examples:
  - name: Someone who runs past is struck in passing, and runs on
    steps:
      - turn: ana
      - do: run
        with: {to: [15, 0]}
        reactions: [{by: bruno, do: counter_attack}]
        dice: [[6, 6, 1, 1, 1]]             # 12 against 9: 3 + 2 + 4 for the 6 m closed
        expect: {ana.health: 3, ana.at: [15, 0], ana.at_speed: 15, ana.midway: 0}

  - name: A wound stops a runner where the blow lands
    steps:
      - turn: ana
      - do: run
        with: {to: [15, 0]}
        reactions: [{by: bruno, do: counter_attack}]
        dice: [[6, 6, 1, 1, 1]]
        answers: {take_wounds: 1}
        expect: {ana.at: [6, 0], ana.at_speed: 6}

  - name: Whoever is felled on the way goes no farther
    given: {ana.health: 1, ana.injuries: 4, ana.wounds: 3}
    steps:
      - turn: ana
      - set: {ana.running: 7, ana.athletics: 7}
      - do: move
        with: {to: [6, 0]}
        reactions: [{by: bruno, do: counter_attack, refused: true, with: {weapon: bow}}]
      - {turn: ana, set: {ana.at: [3, 0]}}
      - do: move
        with: {to: [8, 0]}
        reactions: [{by: bruno, do: counter_attack}]
        dice: [[6, 6, 6, 1, 1]]
        answers: {stop_action: false}
        expect: {ana.dead: true, ana.at: [6, 0]}

  - name: A path that stays out of reach cannot be answered with an axe
    given: {bruno.at: [7, 2]}
    steps:
      - turn: ana
      - {do: run, with: {to: [15, 0]}, reactions: [{by: bruno, do: counter_attack, refused: true}]}

  - name: A longer weapon strikes sooner
    given: {bruno.at: [7, 0], bruno.axe.reach: 3}
    steps:
      - turn: ana
      - do: move
        with: {to: [5, 0]}
        reactions: [{by: bruno, do: counter_attack}]
        dice: [[4, 4, 4, 1, 1]]
        answers: {take_injuries: 1}
        expect: {ana.at: [4, 0]}

  - name: One step into reach is the first chance, and the last step but one is the last
    given: {bruno.at: [2, 0]}
    steps:
      - turn: ana
      - do: move
        with: {to: [2, 0]}
        reactions: [{by: bruno, do: counter_attack}]
        dice: [[4, 4, 4, 1, 1]]
        answers: {take_injuries: 1}
        expect: {ana.at: [1, 0]}

  - name: Someone in reach from the start is answered as it sets off, and not again on the way
    given: {bruno.at: [1, 0]}
    steps:
      - turn: ana
      - {do: move, with: {to: [4, 0]}, reactions: [{by: bruno, do: counter_attack, chance: 2, refused: true}]}

  - name: An archer can shoot halfway, where a runner can evade
    given: {bruno.at: [30, 0], bruno.axe.hands: 0, bruno.bow.hands: 2}
    steps:
      - turn: ana
      - do: run
        with: {to: [6, 0]}
        reactions: [{by: bruno, do: counter_attack, chance: 2}, {by: ana, do: evasive_maneuvers}]
        dice: [[1, 1, 1], [1, 1, 1, 1, 1]]  # a critical failure to evade, so she falls there
        expect: {ana.prone: true, ana.at: [3, 0]}

  - name: There is no evading in the first or the last 2 m of a run
    given: {bruno.at: [3, 1]}
    steps:
      - turn: ana
      - do: run
        with: {to: [15, 0]}
        reactions: [{by: bruno, do: counter_attack}, {by: ana, do: evasive_maneuvers, refused: true}]
        dice: [[3, 3, 1, 1, 1]]
      - {turn: bruno, set: {ana.at: [0, 0], bruno.at: [14, 1]}}
      - turn: ana
      - do: run
        with: {to: [15, 0]}
        reactions: [{by: bruno, do: counter_attack}, {by: ana, do: evasive_maneuvers, refused: true}]
        dice: [[3, 3, 1, 1, 1]]

  - name: A run that has begun is past a Feint, and a net ends it
    given: {bruno.axe.qualities: {entangling: true}}
    steps:
      - turn: ana
      - do: run
        with: {to: [15, 0]}
        reactions: [{by: bruno, do: counter_attack}, {by: ana, do: feint, refused: true}]
        dice: [[6, 6, 1, 1, 1]]
        expect: {ana.entangled: true, ana.at: [6, 0]}

  - name: A climb gains height, and gives the high ground until you are brought down
    given: {bruno.at: [0, 0]}
    steps:
      - turn: ana
      - do: move
        with: {to: [0, 0, 3]}
        dice: [[3, 2, 2, 2]]                # Athletics (Climb) 9 against Challenging: 1 m
        expect: {ana.at: [0, 0, 1], ana.clinging: true, ana.airborne: false, ana.light_footed: false}
      - {do: light_attack, with: {target: bruno}, dice: [[1, 1, 1, 1, 1]], expect: {ana.secondary: 0}}
      - turn: bruno
      - {do: attack, with: {target: ana, weapon: axe}, dice: [[1, 1, 1, 1, 1]], expect: {result.bonus_dice: -1}}
      - {do: go_down, by: ana, expect: {ana.clinging: false, ana.falling: true}}

  - name: A climber comes down again, or falls when defeated
    given: {ana.at: [0, 0, 1], ana.clinging: true, bruno.at: [7, 1, 2], bruno.clinging: true}
    steps:
      - turn: ana
      - {do: move, with: {to: [0, 0, 0]}, answers: {climb: easy}, dice: [[1, 1, 1, 1]], expect: {ana.clinging: false}}
      - set: {bruno.health: 0}
      - {do: collapse, by: bruno, expect: {bruno.at: [7, 1, 0]}}

  - name: A climber who takes wing lets go
    given: {ana.at: [0, 0, 1], ana.clinging: true, ana.flying: 1}
    steps: [turn: ana, {do: fly, with: {to: [3, 0, 1]}, expect: {ana.clinging: false, ana.in_flight: true}}]

  - name: Whoever is helpless goes nowhere, on foot or in the saddle
    combatants:
      ana: {side: red, helpless: true, intention: kill, mount: horse}
      horse: {side: red, size: 1}
      bruno: {side: blue, at: [1, 0], helpless: true, at_speed: 9, items: {club: {hands: 1}}}
      carla: {side: red, at: [1, 1], items: {club: {hands: 1}}}
    steps:
      - turn: ana
      - {do: ride, with: {to: [0, 2]}, refused: helpless}
      - {do: stand_or_mount, refused: helpless}
      - turn: carla
      - do: light_attack
        with: {target: bruno}
        reactions: [{by: bruno, do: dodge, refused: true}, {by: bruno, do: evasive_maneuvers, refused: true}]
        dice: [[1, 1, 1]]

  - name: Nobody drags while helpless, prone, or away from a captor's net
    given: {bruno.at: [1, 0], bruno.axe.qualities: {entangling: true}}
    steps:
      - turn: ana
      - {do: set_hold, with: {target: bruno, level: 3}}
      - {do: drag, with: {target: bruno, to: [-1, 0]}, refused: helpless}
      - {do: set_hold, with: {target: bruno, level: 2}}
      - set: {ana.prone: true}
      - {do: drag, with: {target: bruno, to: [-1, 0]}, refused: on foot}
      - set: {ana.prone: false}
      - {do: attack, by: bruno, with: {target: ana, weapon: axe}, dice: [[2, 2, 2, 2, 1]]}
      - {do: drag, with: {target: bruno, to: [-1, 0]}, refused: entangled}

  - name: A Ride bars a Dodge, and lets the rider evade at a gallop
    combatants:
      ana: {side: red, mount: horse}
      horse: {from: warhorse, side: red}
      bruno: {side: blue, at: [21, 0], items: {club: {hands: 1}}}
    steps:
      - turn: ana
      - {do: ride, with: {to: [20, 0]}, expect: {ana.at_speed: 20, ana.on_the_move: true}}
      - turn: bruno
      - do: light_attack
        with: {target: ana}
        reactions: [{by: ana, do: dodge, refused: true}, {by: ana, do: evasive_maneuvers}]
        dice: [[6, 6], [1, 1]]

  - name: A flying mount is ridden through the air, and does not sink or fly again in that round
    combatants:
      ana: {side: red, at: [0, 0, 20], mount: dragon}
      dragon: {side: red, at: [0, 0, 20], size: 3, flying: 4, athletics: 6, war_trained: true}
      bruno: {side: blue, at: [90, 0]}
    steps:
      - turn: ana
      - {do: ride, with: {to: [41, 0, 20]}, refused: only 40 m}
      - {do: ride, with: {to: [48, 0, 10]}, expect: {ana.at: [48, 0, 10], ana.running_hard: false}}
      - turn: dragon
      - {do: fly, with: {to: [49, 0, 10]}, refused: where your rider tells you}
      - {turn: bruno, expect: {dragon.at: [48, 0, 10]}}

  - name: A mount takes off at its rider's word
    combatants:
      ana: {side: red, mount: dragon}
      dragon: {side: red, size: 3, flying: 4, war_trained: true}
    steps: [turn: ana, {do: ride, with: {to: [0, 0, 1]}, expect: {dragon.in_flight: true}}]

  - name: A willing ally can be carried, and a body dropped in the air falls
    combatants:
      ana: {side: red, athletics: 7, flying: 4}
      child: {side: red, size: -1, endurance: 7}
      bruno: {side: blue, at: [20, 0]}
    steps:
      - turn: ana
      - {do: carry_body, with: {body: child}}
      - {do: fly, with: {to: [0, 0, 2]}, expect: {child.at: [0, 0, 2]}}
      - turn: ana
      - {do: carry_body, with: {body: none}, expect: {child.falling: true, ana.burden: none}}
      - {turn: ana, expect: {child.at: [0, 0, 2]}}
      - set: {child.defeated: true}
      - {turn: ana, expect: {child.at: [0, 0, 0]}}

  - name: Each of two enemies along the way has its own chance
    combatants:
      ana: {side: red, intention: kill, athletics: 4, endurance: 7}
      bruno: {side: blue, at: [3, 1], items: {club: {hands: 1}}}
      carla: {side: blue, at: [9, 1], fighting: 5, items: {club: {hands: 1}}}
    steps:
      - turn: ana
      - do: run
        with: {to: [15, 0]}
        reactions: [{by: carla, do: counter_attack}]
        dice: [[6, 6, 1, 1, 1]]
        answers: {take_wounds: 1}
        expect: {ana.at: [8, 0]}
