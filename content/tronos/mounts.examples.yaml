combatants:
  ana:      # MOV 4; rides with 3D+2B; to the horse she weighs (2 + 2)/2
    side: red
    at: [0, 0]
    intention: kill
    mount: horse
    animal_handling: 3
    riding: 2
    fighting: 3
    items:
      lance: {hands: 1, damage: 4, qualities: {traction: 2}}
  horse:    # MOV 6, and a run of 18 or 24; it tramples for 1 a degree + 4 + 4 + 3 + the charge
    side: red
    at: [0, 0]
    size: 1
    quadruped: true
    war_trained: true
    athletics: 4
    endurance: 3
    running: 2
    strength: 3
    items:
      saddlebags: {}
  bruno:    # combat defense 6, and 7 against a horse; health 21
    side: blue
    at: [6, 0]
    endurance: 7
    items:
      club: {hands: 1, damage: 2}
  carla:    # the same
    side: blue
    at: [30, 0]
    endurance: 7

examples:
  # Mounting

  - name: Mounting and dismounting each take a secondary action
    given: {ana.mount: none, ana.at: [0, 1]}
    steps:
      - turn: ana
      - {do: ride, refused: not mounted}
      - {do: stand_or_mount, with: {steed: horse}, expect: {ana.mount: horse, horse.rider: ana, ana.at: [0, 0]}}
      - turn: ana
      - {do: stand_or_mount, with: {steed: horse}, refused: must be on your feet}
      - {do: stand_or_mount, expect: {ana.mount: none, ana.prone: false}}

  - name: A mount must be near, larger, standing and free
    given: {ana.mount: none, ana.at: [0, 2]}
    steps:
      - turn: ana
      - {do: stand_or_mount, with: {steed: horse}, refused: cannot mount}
      - set: {ana.at: [0, 1], horse.size: 0}
      - {do: stand_or_mount, with: {steed: horse}, refused: cannot mount}
      - set: {horse.size: 1, horse.prone: true}
      - {do: stand_or_mount, with: {steed: horse}, refused: cannot mount}
      - set: {horse.prone: false, carla.mount: horse}
      - {do: stand_or_mount, with: {steed: horse}, refused: cannot mount}
      - set: {carla.mount: none, ana.prone: true}
      - {do: stand_or_mount, with: {steed: horse}, refused: must be on your feet}

  - name: Nobody mounts out of a hold
    given: {ana.mount: none, ana.at: [1, 0], bruno.at: [2, 0], ana.grappled: {level: 1, partner: bruno, holding: false}}
    steps:
      - turn: ana
      - {do: stand_or_mount, with: {steed: horse}, refused: cannot move away}

  - name: A rider can vault into the saddle as a reaction
    given: {ana.mount: none}
    steps:
      - turn: bruno
      - do: deflect
        reactions: [{by: ana, do: spring_up, with: {steed: horse}}]
        dice: [[5, 4]]
        expect: {ana.mount: horse}

  - name: A rider is a load to the mount
    given: {horse.saddlebags.bulk: 2}
    steps:
      - expect: {horse.carried_bulk: 4, horse.movement_rate: 5}     # 2 + 4/2; 6 - 4/4

  - name: Neither of the pair moves of its own accord
    steps:
      - turn: ana
      - {do: move, with: {to: [0, 1]}, refused: in the saddle}
      - turn: horse
      - {do: move, with: {to: [0, 1]}, refused: where your rider tells you}
      - {do: run, with: {to: [0, 1]}, refused: true}
      - do: deflect

  # Ride

  - name: A war horse obeys without a test, and within its MOV nobody is running
    steps:
      - turn: ana
      - {do: ride, with: {to: [0, 0]}, refused: already there}
      - do: ride
        with: {to: [6, 0]}
        expect: {ana.at: [6, 0], horse.at: [6, 0], ana.running_hard: false, horse.at_speed: 0, bruno.health: 21}

  - name: A gallop is a run for both, until the rider's next turn
    steps:
      - turn: ana
      - {do: ride, with: {to: [-19, 0]}, refused: only 18 m}
      - {do: ride, with: {to: [24, 0]}, expect: {ana.at: [24, 0]}}      # toward an enemy, to kill
      - turn: horse
      - expect: {ana.running_hard: true, horse.running_hard: true, horse.at_speed: 24}
      - turn: ana
      - expect: {ana.running_hard: false, horse.running_hard: false, horse.at_speed: 0}

  - name: There is no gallop on hard going
    scene: {going: routine}
    steps:
      - turn: ana
      - {do: ride, with: {to: [7, 0]}, refused: only 6 m}

  - name: Riding needs a free hand
    given: {ana.lance.hands: 2}
    steps:
      - turn: ana
      - {do: ride, with: {to: [3, 0]}, refused: no hand free}

  - name: A hold on the rider or on the mount stops a Ride before it is paid for
    given: {bruno.at: [1, 0], ana.grappled: {level: 1, partner: bruno, holding: false}}
    steps:
      - turn: ana
      - {do: ride, with: {to: [-5, 0]}, refused: cannot move away}
      - set: {ana.grappled: false, horse.grappled: {level: 1, partner: bruno, holding: false}}
      - {do: ride, with: {to: [-5, 0]}, refused: cannot move away}

  - name: An untrained mount needs a test, and balks at a failure
    given: {horse.war_trained: false}
    steps:
      - turn: ana
      - do: ride
        with: {to: [3, 0], hold_back: 1}
        dice: [[2, 2, 1, 1, 1]]         # 5 against 6
        expect: {ana.at: [0, 0], ana.secondary: 0}
      - turn: ana
      - do: ride
        with: {to: [3, 0]}
        dice: [[2, 2, 2, 1, 1]]
        expect: {ana.at: [3, 0]}

  - name: The narrator may set a test even for a war horse
    steps:
      - turn: ana
      - do: ride
        with: {to: [3, 0]}
        answers: {command_difficulty: formidable}
        dice: [[4, 4, 3, 1, 1]]         # 11 against 12
        expect: {ana.at: [0, 0]}

  - name: A rider who dives from the saddle while giving the command goes nowhere
    given: {bruno.at: [1, 0], bruno.fighting: 3}
    options: {dodge_after_move: true}
    steps:
      - turn: ana
      - do: ride
        with: {to: [-3, 0]}
        reactions:
          - {by: bruno, do: counter_attack, with: {weapon: club}}
          - {by: ana, do: dodge, with: {dive: true}}
        dice: [[6, 6], [1, 1, 1]]
        expect: {ana.mount: none, horse.at: [0, 0]}

  # The mounted charge

  - name: A mounted charge adds Traction for each rank of the mount's Strength
    steps:
      - turn: ana
      - {do: ride, with: {to: [5, 0]}}
      - do: light_attack
        with: {target: bruno, weapon: lance}
        dice: [[2, 2, 2]]               # 1 degree; 3 + 2 + 2 for the charge + 2 x 3
        expect: {bruno.health: 8}

  - name: Without a charge the mount's Strength adds nothing
    steps:
      - turn: ana
      - set: {bruno.at: [1, 0]}
      - do: light_attack
        with: {target: bruno, weapon: lance}
        dice: [[2, 2, 2]]               # 3 + 2
        expect: {bruno.health: 16}

  - name: On foot a charge has no mount's Strength in it
    given: {ana.mount: none, bruno.at: [5, 0]}
    steps:
      - turn: ana
      - {do: move, with: {to: [4, 0]}}
      - do: light_attack
        with: {target: bruno, weapon: lance}
        dice: [[2, 2, 2]]               # 3 + 2 + 2 for the charge
        expect: {bruno.health: 14}

  - name: A rider can rein in some of the mount's Strength
    steps:
      - turn: ana
      - {do: ride, with: {to: [5, 0], hold_back: 4}, refused: true}
      - do: ride
        with: {to: [5, 0], hold_back: 1}
        dice: [[1, 1, 1, 1, 1]]         # 3 against 3
      - do: light_attack
        with: {target: bruno, weapon: lance}
        dice: [[2, 2, 2]]               # 3 + 2 + 2 + 2 x (3 - 1)
        expect: {bruno.health: 10}

  - name: A war horse that is not reined in goes at full Strength
    steps:
      - turn: ana
      - do: ride
        with: {to: [5, 0], hold_back: 1}
        answers: {command_difficulty: routine}
        dice: [[1, 1, 1, 1, 1]]
        expect: {ana.at: [5, 0], ana.held_back: 0}

  # Trampling

  - name: Trampling adds size, the charge, and the mount's Athletics and Endurance
    print: true
    edition: narrator
    text: >
      Ana (Animal Handling 3, Ride 2) sends her warhorse over Bruno, who stands 6 m away with no armor.
      His defense is 6, and 1 more for being the smaller. The horse has Athletics 4 and Endurance 3, and
      gains 4 for its size and 4 for the charge. It has gone its MOV at a run, which costs Ana a die.
    steps:
      - turn: ana
      - do: ride
        with: {to: [10, 0], trampling: true}
        dice: [[6, 6, 4, 1, 1]]         # 12 against 7: 2 degrees; 1 x 2 + 4 + 4 + 7
        expect: {bruno.health: 4, carla.health: 21, ana.at: [10, 0]}

  - name: Each one trampled costs two metres, and a die against the next
    given: {bruno.at: [2, 0], carla.at: [5, 0], ana.intention: defend}
    steps:
      - turn: ana
      - do: ride
        with: {to: [18, 0], trampling: true}
        dice:
          - [3, 3, 3, 1, 1]             # 9 against 7; 1 + 4 + 7
          - [4, 4, 4, 1, 1]             # keeps two: 8 against 7; 1 + 4 + 2 + 7
        expect: {bruno.health: 9, carla.health: 7, ana.at: [14, 0], horse.at_speed: 14}

  - name: A miss costs nothing, and whoever is off the line is safe
    given: {carla.at: [4, 2], ana.intention: defend, bruno.cover: minor}
    steps:
      - turn: ana
      - do: ride
        with: {to: [18, 0], trampling: true}
        dice: [[3, 3, 2, 1, 1]]         # 8 against 7 + 2
        expect: {bruno.health: 21, ana.at: [18, 0]}

  - name: A mount that has been slowed does not reach the farthest
    given: {carla.at: [17, 0], ana.intention: defend}
    steps:
      - turn: ana
      - do: ride
        with: {to: [18, 0], trampling: true}
        dice: [[5, 4, 3, 1, 1]]
        expect: {carla.health: 21, ana.at: [16, 0]}

  - name: At a gallop trampling loses a die, and a mount never backs off its last victim
    given: {bruno.at: [18, 0], ana.intention: defend, bruno.tough: true}
    steps:
      - turn: ana
      - do: ride
        with: {to: [18, 0], trampling: true}
        dice: [[4, 4, 4, 1, 1]]         # keeps two: 8 against 7; 1 + 4 + 12 + 7, from a health of 35
        expect: {bruno.health: 11, ana.at: [18, 0]}

  - name: An untrained mount tramples with two bonus dice fewer, and a great one hits harder
    given: {horse.war_trained: false, horse.size: 2}
    steps:
      - do: trample
        by: ana
        with: {target: bruno, steed: horse}
        dice: [[5, 5, 4]]               # 14 against 6 + 3: 2 degrees; 2 x 2 + 8 + 7
        expect: {bruno.health: 2}

  - name: Trampling someone of the mount's own size still deals a point a degree
    given: {bruno.size: 1, bruno.helpless: true, bruno.running_hard: true}
    steps:
      - do: trample
        by: ana
        with: {target: bruno, steed: horse}
        dice: [[3, 3, 3, 3, 1, 1]]      # +1D and -1D: 9 against 4: 2 degrees; 1 x 2 + 7
        expect: {bruno.health: 12}

  - name: Trampling can be dodged, at the usual price
    steps:
      - turn: ana
      - do: ride
        with: {to: [10, 0], trampling: true}
        reactions: [{by: bruno, do: dodge}]
        dice: [[6, 6], [6, 6, 4, 1, 1]]     # 12 against 12 + 1
        expect: {bruno.health: 21, bruno.fatigue: 1, bruno.prone: false}

  - name: A prepared Dodge has its bonus die against trampling
    steps:
      - turn: bruno
      - {do: prepare, with: {response: dodge}}
      - turn: ana
      - do: ride
        with: {to: [10, 0], trampling: true}
        reactions: [{by: bruno, do: dodge}]
        dice: [[6, 6, 1], [4, 4, 4, 1, 1]]  # 12 against 12 + 1
        expect: {bruno.health: 21}

  - name: Whoever is killed under the hooves pays nothing for the dodge
    given: {bruno.endurance: 1}
    steps:
      - turn: ana
      - do: ride
        with: {to: [10, 0], trampling: true}
        reactions: [{by: bruno, do: dodge}]
        dice: [[3, 3], [4, 4, 4, 1, 1]]     # 12 against 6 + 1: 17 against a life bar of 6
        expect: {bruno.dead: true, bruno.fatigue: 0}

  - name: Trampling cannot be dodged after a Move
    steps:
      - turn: bruno
      - {do: move, with: {to: [5, 0]}}
      - turn: ana
      - do: ride
        with: {to: [10, 0], trampling: true}
        reactions: [{by: bruno, do: dodge, refused: true}]
        dice: [[2, 2, 2, 1, 1]]

  - name: Trampling can be dodged after a Move where the table allows it
    options: {dodge_after_move: true}
    steps:
      - turn: bruno
      - {do: move, with: {to: [5, 0]}}
      - turn: ana
      - do: ride
        with: {to: [10, 0], trampling: true}
        reactions: [{by: bruno, do: dodge}]
        dice: [[6, 6], [2, 2, 2, 1, 1]]     # 6 against 13: a critical failure
        expect: {bruno.fatigue: 0}

  # Falling off

  - name: A rider who is brought down from a standing mount is only prone
    steps:
      - {do: go_down, by: ana, expect: {ana.mount: none, ana.prone: true, ana.health: 6, horse.prone: false}}

  - name: A mount that falls at a gallop throws its rider as from a vehicle
    given: {ana.endurance: 3}
    steps:
      - turn: ana
      - {do: ride, with: {to: [0, 18]}}
      - do: go_down
        by: horse
        dice: [[3, 2, 1, 1]]            # 18 m is a fall of 6 m, 2D+2B: 5 against 4; 6
        expect: {ana.mount: none, ana.prone: true, ana.health: 3}

  - name: A defeated mount bears nobody
    given: {horse.health: 0}
    steps:
      - {do: collapse, by: horse, expect: {ana.mount: none, ana.prone: true}}

  - name: A mount that dodges takes its rider along
    given: {bruno.at: [1, 0]}
    steps:
      - turn: bruno
      - do: light_attack
        with: {target: horse, weapon: club}
        reactions: [{by: horse, do: dodge, with: {to: [-2, 0]}}]
        dice: [[6, 6], [1, 1]]
        expect: {ana.at: [-2, 0], ana.mount: horse}

  - name: A flying mount carries its rider up and down, and drops her if it is brought down
    given: {horse.flying: 4}            # flight 32 + 8 - 8
    steps:
      - turn: horse
      - {do: fly, with: {to: [0, 0, 22]}, expect: {ana.at: [0, 0, 22], ana.airborne: false}}
      - turn: horse
      - turn: bruno
      - expect: {ana.at: [0, 0, 12]}
      - {do: go_down, by: horse, expect: {ana.mount: none, ana.falling.height: 12, horse.falling: true}}

  - name: A swimming mount bears its rider, who need not swim
    given: {horse.submerged: true, ana.submerged: true, horse.swimming: 1}
    steps:
      - turn: ana
      - {do: swim, with: {to: [0, 1]}, refused: in the saddle}
      - turn: horse
      - expect: {ana.at: [0, 0]}
      - {do: swim, with: {to: [0, 4], ashore: true}, expect: {ana.at: [0, 4], ana.submerged: false}}

  - name: A trampling is an attack, which a bodyguard can take and Aim can steady
    combatants:
      ana: {from: knight, side: red, mount: horse}
      horse: {from: warhorse, side: red}
      king: {side: blue, at: [6, 0]}
      bruno: {from: soldier, side: blue, at: [6, 1], intention: guard}
    steps:
      - turn: ana
      - do: aim
      - do: ride
        with: {to: [7, 0], trampling: true}
        reactions: [{by: bruno, do: protect}]
        dice: [[6, 6, 1, 1, 1, 1]]          # 13 against 10: 1 + 4 + 2 of the charge + 7 - 6
        expect: {king.health: 6, bruno.health: 1, ana.concentrating: false}

  - name: A rider who is stopped on the way tramples nobody
    combatants:
      ana: {side: red, mount: horse, endurance: 7}
      horse: {from: warhorse, side: red}
      bruno: {from: spearman, side: blue, at: [6, 0]}
    steps:
      - turn: ana
      - do: ride
        with: {to: [7, 0], trampling: true}
        reactions: [{by: bruno, do: counter_attack}]
        dice: [[4, 4, 1, 1, 1, 1]]
        answers: {take_injuries: 1}
        expect: {horse.at: [4, 0], ana.at: [4, 0], bruno.health: 9}

  - name: A ridden mount does not run by itself, even when it means to flee
    given: {horse.intention: flee}
    steps: [turn: horse, {do: run, with: {to: [0, 9]}, refused: where your rider tells you}]

  - name: A mount that cannot fly is not ridden into the air, and one that can still walks
    steps:
      - turn: ana
      - {do: ride, with: {to: [0, 0, 1]}, refused: no ground to walk on}
      - set: {horse.flying: 1}
      - {do: ride, with: {to: [0, 2]}, expect: {horse.in_flight: false}}

  - name: A flying mount is not ridden under the ground
    given: {horse.flying: 3, horse.at: [0, 0, 1], ana.at: [0, 0, 1]}
    steps: [turn: ana, {do: ride, with: {to: [0, 0, -1]}, refused: cannot fly there}]

  - name: Traction adds nothing on foot, or from a mount that stands still
    given: {bruno.at: [1, 0]}
    steps:
      - turn: ana
      - {do: light_attack, with: {target: bruno}, dice: [[2, 2, 2]], expect: {bruno.health: 16}}     # 3 + 2
      - expect: {horse.mount_strength: 0, horse.longest_ride: 0}

  - name: A rider who is unseated on the way tramples nobody
    given: {bruno.club.reach: 3, bruno.club.damage: 20, bruno.fighting: 5}
    steps:
      - turn: ana
      - do: ride
        with: {to: [12, 0], trampling: true}
        reactions: [{by: bruno, do: counter_attack}]
        dice: [[6, 6, 6, 1, 1]]
        answers: {stop_action: false}
        expect: {ana.mount: none, bruno.health: 21}
