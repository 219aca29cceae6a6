combatants:
  ana:      # MOV 5, combat defense 10, health 12; her Light Attack is 4D, 3 a degree + 4
    side: red
    at: [0, 0]
    intention: kill
    fighting: 4
    athletics: 4
    agility: 3
    awareness: 3
    endurance: 4
    items:
      sword: {hands: 1, damage: 4, harm: cut}
  bruno:    # MOV 4, combat defense 9, health 21; his Light Attack is 3D, 2 a degree + 3
    side: blue
    at: [1, 0]
    fighting: 3
    agility: 3
    athletics: 3
    awareness: 3
    endurance: 7
    items:
      axe: {hands: 1, damage: 3, harm: cut}
  carla:    # MOV 4, combat defense 6, health 21
    side: blue
    at: [4, 0]
    endurance: 7
    items:
      board: {hands: 1}

examples:
  # MOV

  - name: MOV adds half of Athletics and Run, rounded down
    given: {ana.running: 3}
    steps:
      - expect: {ana.movement_rate: 6, bruno.movement_rate: 4}      # 3 + 7/2; 3 + 3/2

  - name: Every four FFF and every wound cost a metre
    given: {ana.injuries: 3, ana.fatigue: 1, ana.wounds: 2, bruno.injuries: 3}
    steps:
      - expect: {ana.movement_rate: 2, bruno.movement_rate: 4}      # 5 - 4/4 - 2; 4 - 3/4

  - name: A biped loses a metre for two bulk, and a quadruped for four
    given: {ana.sword.bulk: 5, bruno.axe.bulk: 9, bruno.quadruped: true}
    steps:
      - expect: {ana.movement_rate: 3, bruno.movement_rate: 2}      # 5 - 5/2; 4 - 9/4

  - name: Rough terrain halves what the load has left
    scene: {rough_terrain: true}
    given: {bruno.axe.bulk: 4}
    steps:
      - expect: {ana.movement_rate: 2, bruno.movement_rate: 1}      # 5/2; (4 - 2)/2

  - name: A load is too much only when it takes MOV below 0
    given: {ana.sword.bulk: 10, bruno.axe.bulk: 10, carla.wounds: 5, carla.board.bulk: 2}
    steps:
      - expect: {ana.movement_rate: 0, ana.overloaded: false}       # 5 - 5
      - expect: {bruno.movement_rate: 0, bruno.overloaded: true}    # 4 - 5
      - expect: {carla.overloaded: true}                            # 4 - 5 wounds - 1
      - set: {carla.board.bulk: 0}
      - expect: {carla.overloaded: false}                           # nothing to drop

  - name: With a MOV of 0 there is no Move and no Run
    given: {ana.sword.bulk: 10}
    steps:
      - turn: ana
      - {do: move, refused: your MOV is 0}
      - {do: run, refused: your MOV is 0}
      - {do: run, with: {to: [0, 1]}, refused: true}

  - name: With a MOV of 1 there are both
    given: {ana.sword.bulk: 8}
    steps:
      - turn: ana
      - {do: move, with: {to: [0, 1]}}
      - turn: ana
      - {do: run, with: {to: [0, 12]}, expect: {ana.at: [0, 12]}}   # 3 x 5 - 4

  # Move

  - name: A Move goes as far as MOV, once in a turn
    steps:
      - turn: ana
      - {do: move, with: {to: [0, 6]}, refused: true}
      - {do: move, with: {to: [0, 0]}, refused: already there}
      - {do: move, with: {to: [0, 0, -1]}, refused: no ground}
      - {do: move, with: {to: [3, 4]}, expect: {ana.at: [3, 4], ana.secondary: 0, ana.on_the_move.start: [0, 0]}}
      - {do: move, with: {to: [3, 5]}, refused: already used a movement maneuver}

  - name: The prone must stand before they go anywhere
    given: {ana.prone: true}
    steps:
      - turn: ana
      - {do: move, with: {to: [0, 1]}, refused: you are on the ground}
      - {do: run, with: {to: [0, 1]}, refused: you are on the ground}

  - name: Nobody walks in the air or in deep water
    given: {ana.at: [0, 0, 5], ana.flying: 1, bruno.submerged: true}
    steps:
      - turn: bruno
      - {do: move, with: {to: [2, 0]}, refused: no ground}
      - turn: ana
      - {do: move, with: {to: [0, 1, 5]}, refused: no ground}

  - name: A Move or Run that a hold forbids is refused before it is paid for
    given: {ana.grappled: {level: 1, partner: bruno, holding: false}}
    steps:
      - turn: ana
      - {do: move, with: {to: [-3, 0]}, refused: cannot move away}
      - {do: run, with: {to: [-3, 0]}, refused: cannot move away}
      - expect: {ana.primary: 1, ana.secondary: 1}
      - {do: move, with: {to: [1, 1]}, expect: {ana.at: [1, 1]}}

  - name: A forbidden Move is refused on hard going too, with no test
    scene: {going: routine}
    given: {ana.grappled: {level: 1, partner: bruno, holding: false}}
    steps:
      - turn: ana
      - {do: move, with: {to: [-3, 0]}, refused: cannot move away}

  - name: On hard going a Move covers a metre for each degree, and is not simple
    scene: {going: routine}
    given: {ana.balance: 1}
    steps:
      - turn: ana
      - {do: run, with: {to: [0, 5]}, refused: too hard for running}
      - do: move
        with: {to: [0, 5]}
        dice: [[5, 4, 3, 1]]            # Agility 3D+1B: 12 against 6: 2 degrees
        expect: {ana.at: [0, 2], ana.light_footed: false}

  - name: A failed climb gets nowhere
    scene: {going: challenging}
    steps:
      - turn: ana
      - do: move
        with: {to: [0, 5]}
        answers: {way: climbing}
        dice: [[2, 2, 2, 2]]            # Athletics 4D: 8 against 9
        expect: {ana.at: [0, 0], ana.secondary: 0, ana.on_the_move: false}

  - name: A stuck weapon is left behind once you go past its reach
    given: {ana.sword.stuck: true, bruno.axe.stuck: true, carla.board.stuck: true, carla.board.natural: true}
    steps:
      - turn: bruno
      - {do: move, with: {to: [1, 1]}, expect: {bruno.held: [axe]}}
      - turn: carla
      - {do: move, with: {to: [4, 3]}, expect: {carla.held: [board]}}
      - turn: ana
      - {do: move, with: {to: [0, 2]}, expect: {ana.held: [], ground.sword.at: [0, 0]}}

  - name: Two journeys in one turn count from where the first began
    steps:
      - turn: ana
      - {do: travel, with: {to: [0, 2]}}
      - {do: travel, with: {to: [0, 4]}, expect: {ana.on_the_move.start: [0, 0]}}

  # Run

  - name: A Run is three times MOV, and bulk comes off once
    given: {ana.sword.bulk: 4}
    steps:
      - turn: ana
      - {do: run, with: {to: [0, 0]}, refused: already there}
      - {do: run, with: {to: [-14, 0]}, refused: you can run only 13 m}     # 3 x 5 - 2
      - {do: run, with: {to: [-13, 0]}, expect: {ana.at: [-13, 0], ana.at_speed: 13, ana.primary: 0}}

  - name: Rough terrain halves a Run after it is multiplied
    scene: {rough_terrain: true}
    steps:
      - turn: ana
      - {do: run, with: {to: [-8, 0]}, refused: only 7 m}           # 15/2

  - name: Running to kill is four times MOV, toward any one enemy
    given: {bruno.at: [30, 0]}
    steps:
      - turn: ana
      - {do: run, with: {to: [21, 0]}, refused: true}
      - {do: run, with: {to: [20, 0]}, expect: {ana.at: [20, 0]}}

  - name: Running to flee is four times MOV, away from every enemy
    given: {ana.intention: flee, bruno.at: [30, 0]}
    steps:
      - turn: ana
      - {do: run, with: {to: [20, 0]}, refused: only 15 m}
      - {do: run, with: {to: [-20, 0]}, expect: {ana.at: [-20, 0]}}

  - name: Running to guard is four times MOV, toward the ward
    given: {bruno.intention: guard, carla.at: [30, 0]}
    steps:
      - turn: bruno
      - {do: run, with: {to: [17, 0]}, refused: only 12 m}
      - set: {bruno.ward: carla}
      - {do: run, with: {to: [-15, 0]}, refused: only 12 m}
      - {do: run, with: {to: [17, 0]}, expect: {bruno.at: [17, 0]}}

  - name: After running a whole MOV, attacks by and against the runner lose a die
    given: {ana.at: [-5, 0]}
    steps:
      - turn: ana
      - {do: run, with: {to: [0, 0]}}
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[4, 4, 3, 3]]            # keeps three: 11 against 9; 3 + 4 + 2 for the charge
        expect: {bruno.health: 12}
      - turn: bruno
      - do: light_attack
        with: {target: ana, weapon: axe}
        dice: [[5, 4, 4]]               # keeps two: 9 against 10
        expect: {ana.health: 12}
      - turn: ana
      - expect: {ana.running_hard: false, ana.at_speed: 0}

  - name: A Run shorter than MOV costs no die
    steps:
      - turn: ana
      - {do: run, with: {to: [0, 4]}, expect: {ana.running_hard: false}}

  - name: A runner who is netted while setting off has not run
    given: {bruno.fighting: 4, bruno.axe.qualities: {entangling: true}}
    steps:
      - turn: ana
      - do: run
        with: {to: [-10, 0]}
        reactions: [{by: bruno, do: counter_attack, with: {weapon: axe}}]
        dice: [[5, 5, 1, 1]]            # keeps two: 10 against 10
        expect: {ana.at: [0, 0], ana.at_speed: 0}

  # Dodge

  - name: A narrow Dodge takes its step afterwards, and costs a fatigue
    given: {bruno.quickness: 1, bruno.running: 1}       # MOV 5, so a step of 2
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions:
          - {by: bruno, do: dodge, with: {to: [4, 0]}, refused: true}
          - {by: bruno, do: dodge, with: {to: [3, 0], dive: true}, refused: true}
          - {by: bruno, do: dodge, with: {to: [3, 0]}}
        dice: [[6, 5, 4, 1], [4, 4, 3, 3]]              # 14 against 15
        expect: {bruno.health: 21, bruno.at: [3, 0], bruno.fatigue: 1, bruno.prone: false}

  - name: Left to itself, a dodger stays on its feet where it is
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: dodge}]
        dice: [[6, 5, 4], [4, 4, 3, 3]]
        expect: {bruno.at: [1, 0], bruno.prone: false}

  - name: A Dodge that makes the attack a critical failure is free
    print: true
    edition: narrator
    text: >
      Ana (Fighting 4) swings at Bruno. Rather than trust his combat defense of 9, he dodges with
      Agility 3 and throws himself down. If she misses his result by 5 or more, he takes no fatigue.
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: dodge, with: {dive: true}}]
        dice: [[6, 5, 4], [3, 3, 2, 2]]                 # 10 against 15
        expect: {bruno.fatigue: 0, bruno.injuries: 0, bruno.prone: true}

  - name: A bad Dodge is worse than standing still, and is still paid for
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: dodge}]
        dice: [[1, 1, 1], [2, 2, 2, 2]]                 # 8 against 3: 2 degrees; 3 x 2 + 4
        answers: {take_fatigue: false}
        expect: {bruno.health: 11, bruno.fatigue: 0, bruno.injuries: 1, bruno.prone: true}

  - name: A dodger who can take no fatigue falls and is hurt
    given: {bruno.fatigue: 7}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: dodge}]
        dice: [[6, 6, 6], [3, 3, 2, 2]]                 # 10 against 18 - 7
        expect: {bruno.health: 21, bruno.injuries: 1, bruno.prone: true}

  - name: An obstacle adds to a Dodge, and the prone can dodge where they lie
    given: {bruno.cover: minor, bruno.prone: true}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions:
          - {by: bruno, do: dodge, with: {to: [2, 0]}, refused: true}
          - {by: bruno, do: dodge}
        dice: [[4, 4, 4], [4, 3, 3, 3]]                 # 13 against 12 + 2
        expect: {bruno.health: 21}

  - name: A dodger who is struck down takes no step and pays nothing
    given: {bruno.endurance: 1}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: dodge, with: {to: [2, 0]}}]
        dice: [[1, 1, 1], [6, 6, 6, 6]]                 # 5 degrees: 19 against a life bar of 6
        expect: {bruno.dead: true, bruno.at: [1, 0], bruno.fatigue: 0}

  - name: A Dodge cannot step out of a hold
    given: {bruno.grappled: {level: 1, partner: ana, holding: false}}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: dodge, with: {to: [3, 0]}, refused: true}]
        dice: [[2, 2, 2, 2]]

  - name: There is no Dodge after a Move
    steps:
      - turn: bruno
      - {do: move, with: {to: [0, 1]}}
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: dodge, refused: true}]
        dice: [[2, 2, 2, 2]]

  - name: A table may allow Dodge after a Move
    options: {dodge_after_move: true}
    steps:
      - turn: bruno
      - {do: move, with: {to: [0, 1]}}
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: dodge}]
        dice: [[6, 5, 4], [4, 4, 3, 3]]                 # 14 against 15
        expect: {bruno.health: 21}

  - name: A Move leaves one more movement maneuver, and no more of any other type
    given: {carla.at: [3, 0]}
    steps:
      - turn: carla
      - {do: move, with: {to: [2, 0]}}
      - do: deflect
      - set: {carla.reaction: 3}
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions:
          - {by: carla, do: protect}
        dice: [[1, 1, 1, 1]]
      - do: attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect, refused: true}]
        dice: [[2, 2, 2, 2]]
      - do: attack
        with: {target: carla, weapon: sword, reach: 2}
        reactions: [{by: carla, do: block, refused: true}]
        dice: [[1, 1, 1, 1]]

  # Protect

  - name: A protector in the way takes the blow, without Agility
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect}]           # 2 m, which is half of her MOV
        dice: [[3, 2, 2, 2]]                            # 9 against 6 - 2: 2 degrees; 3 x 2 + 4
        expect: {carla.at: [2, 0], carla.health: 11, bruno.health: 21}
      - turn: carla
      - expect: {carla.combat_defense: 6}

  - name: Protect goes half of MOV, or all of it for a guard
    given: {carla.at: [5, 0], carla.running: 2}         # MOV 5, and 3 m to go
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect, refused: true}]
        dice: [[2, 2, 2, 2]]
      - set: {carla.intention: guard, carla.at: [7, 0]}
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect}]
        dice: [[1, 1, 1, 1]]
        expect: {carla.at: [2, 0]}

  - name: The attacker may spend a reaction to hold the blow
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect}]
        answers: {hold_blow: true}
        expect: {ana.reaction: 0, carla.health: 21, bruno.health: 21}

  - name: An attacker with no reaction cannot hold the blow, and holding costs only one
    steps:
      - turn: ana
      - set: {ana.reaction: 2}
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect}]
        answers: {hold_blow: true}
        expect: {ana.reaction: 1}
      - turn: carla
      - turn: ana
      - set: {ana.reaction: 0}
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect}]
        dice: [[1, 1, 1, 1]]                            # 4 against 4; 3 + 4
        expect: {carla.health: 14}

  - name: Against a weapon with reach to spare, a protector is an obstacle
    given: {ana.sword.reach: 2}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect}]
        dice: [[5, 4, 4, 4]]                            # 17 against 9 + 4: 1 degree; 3 + 4
        expect: {bruno.health: 14, carla.health: 21, carla.shielding: false}

  - name: A blow that misses the protected may hit the protector
    given: {ana.sword.reach: 2, carla.board.qualities: {defensive: 2}}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect}]
        dice: [[3, 3, 2, 2]]                            # 10 misses 13, and beats 4 + 2 by one degree
        expect: {bruno.health: 21, carla.health: 14}

  - name: A protector is no obstacle for anyone else
    given: {carla.shielding: {protected: bruno}}
    steps:
      - turn: bruno
      - do: light_attack
        with: {target: ana, weapon: axe}
        dice: [[4, 3, 3]]                               # 10 against 10; 2 + 3
        expect: {ana.health: 7}

  - name: A blow may miss them both
    given: {ana.sword.reach: 2, carla.awareness: 5}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect}]
        dice: [[2, 2, 1, 1]]                            # 6 against 13, and against 7
        expect: {bruno.health: 21, carla.health: 21}

  - name: A Defensive item that has attacked does not help a protector
    given: {ana.sword.reach: 2, ana.size: -1, carla.board.qualities: {defensive: 2}, carla.board.has_attacked: true, ana.sword.damage: 9}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect}]
        dice: [[2, 2, 2, 2]]                            # 8 against 4 - 1: 2 degrees; 8 x 2 + 4 - 6
        expect: {carla.health: 7}

  - name: A protector's own defense is never below 0
    given: {ana.sword.reach: 2, carla.wounds: 2, carla.at: [2, 0]}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect}]
        dice: [[2, 1, 1, 1]]                            # 5 against 0, not 4 - 6: 2 degrees; 3 x 2 + 4
        expect: {carla.health: 11}

  - name: A protector hit by a giant's blow has its bonus for being smaller
    given: {ana.sword.reach: 2, ana.size: 1, carla.size: -1}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect}]
        dice: [[2, 2, 1, 1]]                            # 6 misses 4 + 3
        expect: {carla.health: 21}

  - name: A smaller protector is a minor obstacle, and harder to hit
    given: {ana.sword.reach: 2, carla.size: -1}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect}]
        dice: [[3, 3, 3, 2]]                            # 11 against 9 + 2; 3 + 4
        expect: {bruno.health: 14}
      - turn: carla
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect}]
        dice: [[3, 2, 2, 2]]                            # 9 against 4 + 1: 1 degree; (3 + 1) + (4 + 2)
        expect: {carla.health: 11}

  - name: A larger protector is a major obstacle to a missile, and easier to hit
    given:
      ana.at: [-4, 0]
      ana.marksmanship: 4
      ana.sword.ability: marksmanship
      ana.sword.qualities: {short_range: true}
      carla.size: 1
      carla.board.qualities: {defensive: 2}             # no use against a missile
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect}]
        dice: [[4, 4, 4, 3]]    # 15 misses 9 + 2 + 8; against 4 + 2 - 1 it is 3 degrees; 3 x 3 + 4 - 6
        expect: {bruno.health: 21, carla.health: 14}

  - name: A missile with no range band meets the protector's bare defense
    given: {ana.marksmanship: 4, ana.sword.ability: marksmanship, carla.size: -1, carla.board.qualities: {defensive: 2}}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect}]
        dice: [[3, 2, 2, 2]]                            # 9 misses 9 + 2; against 4 it is 2 degrees; 4 x 2 + 6
        expect: {carla.health: 7}

  - name: The protector of someone who has dodged is only an obstacle
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: dodge}, {by: carla, do: protect}]
        dice: [[2, 2, 2], [4, 4, 3, 3]]                 # 14 against 6 + 4; 3 + 4
        expect: {bruno.health: 14, carla.health: 21}

  - name: There is nothing to dodge once a protector has taken the blow
    given: {carla.initiative: 20}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect}, {by: bruno, do: dodge, refused: true}]
        dice: [[1, 1, 1, 1]]

  - name: Nobody protects against their own attack, or from the ground
    given: {carla.at: [2, 0]}
    steps:
      - turn: carla
      - do: light_attack
        with: {target: bruno, weapon: board}
        reactions: [{by: carla, do: protect, refused: true}]
        dice: [[3, 3]]
      - set: {carla.prone: true}
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect, refused: true}]
        dice: [[2, 2, 2, 2]]

  # Standing up

  - name: Standing takes a secondary action, and is the round's movement
    given: {bruno.prone: true}
    steps:
      - turn: bruno
      - {do: scramble_up, refused: need no test}
      - {do: stand_or_mount, expect: {bruno.prone: false, bruno.at: [1, 0], bruno.secondary: 0, bruno.reaction: 1}}
      - {do: move, with: {to: [2, 0]}, refused: already used a movement maneuver}
      - turn: bruno
      - {do: stand_or_mount, refused: already on your feet}
      - set: {bruno.prone: true, bruno.primary: 0, bruno.secondary: 0}
      - {do: stand_or_mount, refused: secondary action}

  - name: With a MOV of 3 it takes the reaction too
    given: {bruno.prone: true, bruno.athletics: 1}
    steps:
      - turn: bruno
      - set: {bruno.reaction: 0}
      - {do: stand_or_mount, refused: true}
      - set: {bruno.reaction: 1}
      - {do: stand_or_mount, expect: {bruno.prone: false, bruno.primary: 1, bruno.secondary: 0, bruno.reaction: 0}}

  - name: The slow can keep their reaction with a Hard test
    given: {bruno.prone: true, bruno.athletics: 1, bruno.acrobatics: 1}
    steps:
      - turn: bruno
      - do: scramble_up
        dice: [[5, 5, 4, 1]]            # 14 against 15
        expect: {bruno.prone: true, bruno.injuries: 0, bruno.primary: 1}
      - turn: bruno
      - do: scramble_up
        dice: [[5, 5, 5, 1]]
        expect: {bruno.prone: false, bruno.reaction: 1}
      - turn: bruno
      - {do: scramble_up, refused: already on your feet}

  - name: A Challenging test makes standing a reaction, and a critical failure hurts
    given: {bruno.prone: true, carla.prone: true, carla.athletics: 1}
    steps:
      - turn: ana
      - do: deflect
        reactions: [{by: bruno, do: spring_up}, {by: carla, do: spring_up, refused: true}]
        dice: [[2, 1, 1]]               # 4 against 9
        expect: {bruno.prone: true, bruno.injuries: 1}
      - turn: bruno
      - turn: ana
      - do: deflect
        reactions: [{by: bruno, do: spring_up}]
        dice: [[4, 3, 3]]               # 10 - 1 against 9
        expect: {bruno.prone: false, bruno.reaction: 0}

  # Bodies

  - name: A body weighs its Athletics, Endurance and items, and goes where its carrier does
    given: {ana.running: 4, bruno.helpless: true, bruno.endurance: 2, bruno.axe.bulk: 1}
    steps:
      - turn: ana
      - do: carry_body
        with: {body: bruno}
        expect: {ana.carried_bulk: 6, ana.movement_rate: 4, bruno.at: [0, 0]}      # 3 + 2 + 1; 7 - 3
      - {do: move, with: {to: [0, 4]}, expect: {bruno.at: [0, 4]}}
      - turn: ana
      - {do: carry_body, with: {body: none}, expect: {ana.carried_bulk: 0, bruno.at: [0, 4]}}
      - turn: ana
      - {do: carry_body, with: {body: none}, refused: no body}

  - name: Size multiplies or divides what a body weighs
    given: {ana.burden: bruno, bruno.size: -2}
    steps:
      - expect: {ana.carried_bulk: 3}       # (3 + 7)/3
      - set: {bruno.size: 1}
      - expect: {ana.carried_bulk: 20}

  - name: Only the helpless can be lifted, from close by, and by one carrier
    given: {carla.helpless: true, carla.at: [2, 0]}
    steps:
      - turn: ana
      - {do: carry_body, with: {body: bruno}, refused: only someone helpless}
      - {do: carry_body, with: {body: carla}, refused: out of reach}
      - set: {carla.at: [1, 0], bruno.burden: carla}
      - {do: carry_body, with: {body: carla}, refused: being carried}
      - set: {bruno.burden: none, ana.helpless: true}
      - {do: carry_body, with: {body: carla}, refused: not while you are}

  - name: A carrier who is brought down or defeated drops the body
    given: {ana.burden: carla}
    steps:
      - {do: go_down, by: ana, expect: {ana.burden: none, ana.prone: true}}
      - set: {ana.burden: carla, ana.health: 0}
      - {do: collapse, by: ana, expect: {ana.burden: none}}

  - name: A body that walks off is no longer carried
    given: {ana.burden: carla, carla.at: [0, 0]}
    steps:
      - turn: carla
      - {do: move, with: {to: [0, 2]}, expect: {ana.burden: none}}

  - name: Only someone on guard crosses their whole MOV to protect, and no farther
    given: {carla.intention: guard, carla.at: [7, 0]}
    steps:
      - turn: ana
      - {do: light_attack, with: {target: bruno}, dice: [[1, 1, 1, 1]], reactions: [{by: carla, do: protect, refused: true}]}

  - name: A protector who only shields is hit by what reaches its own defense
    given: {carla.at: [2, 0]}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno}
        reactions: [{by: carla, do: protect}]
        answers: {blocks_the_way: false}
        dice: [[2, 2, 1, 1]]                # 6 misses Bruno, and just reaches Carla
        expect: {carla.health: 14, bruno.health: 21}

  - name: A guard runs farther toward a post, as toward a ward
    given: {ana.intention: guard, ana.post: [-30, 0]}
    steps:
      - turn: ana
      - {do: run, with: {to: [0, 16]}, refused: only 15 m}
      - {do: run, with: {to: [-20, 0]}, expect: {ana.at: [-20, 0]}}
