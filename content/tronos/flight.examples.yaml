combatants:
  hawk:     # flight 8 x 3 + 2 x 2 = 28; combat defense 6, and 4 to the ground; health 21
    side: red
    at: [0, 0, 20]
    flying: 3
    endurance: 7
    items:
      talons: {hands: 1, damage: 2}
  bruno:    # combat defense 9, and 6 to the ground; health 21; swims 1 m
    side: blue
    at: [1, 0]
    fighting: 3
    marksmanship: 3
    agility: 3
    athletics: 3
    awareness: 3
    endurance: 7
    items:
      axe: {hands: 1, damage: 3}
      sling: {hands: 1, ability: marksmanship, damage: 3}
      mail: {worn: true, armor: 6}

examples:
  # Flying

  - name: Flight loses four metres for each bulk or wound, and one for each FFF
    given: {hawk.talons.bulk: 2, hawk.wounds: 1, hawk.injuries: 2, hawk.fatigue: 1}
    steps:
      - expect: {hawk.flight_rate: 13}      # 28 - 8 - 4 - 3
      - set: {hawk.talons.bulk: 5}
      - expect: {hawk.flight_rate: 1, hawk.can_fly: true}
      - set: {hawk.wounds: 2}
      - expect: {hawk.flight_rate: 0, hawk.can_fly: false}

  - name: Only those with ranks in Fly can fly
    steps:
      - turn: bruno
      - {do: fly, with: {to: [2, 0]}, refused: you cannot fly}
      - set: {bruno.flying: 1}
      - {do: fly, with: {to: [1, 0, 1]}, expect: {bruno.airborne: true}}

  - name: Fly goes its rate on the level, ten metres less up, and ten more down
    steps:
      - turn: hawk
      - {do: fly, with: {to: [29, 0, 20]}, refused: farther than you can fly}
      - {do: fly, with: {to: [0, 0, 39]}, refused: farther than you can fly}
      - {do: fly, with: {to: [0, 0, 20]}, refused: cannot fly there}
      - {do: fly, with: {to: [0, 0, -1]}, refused: cannot fly there}
      - {do: fly, with: {to: [28, 0, 20]}}
      - {do: fly, with: {to: [28, 0, 38]}, expect: {hawk.at_speed: 46}}
      - turn: hawk
      - {do: fly, with: {to: [28, 0, 0]}, expect: {hawk.at: [28, 0, 0], hawk.health: 21}}

  - name: There are two Flies in a turn at most, and a Glide may follow
    steps:
      - turn: hawk
      - set: {hawk.secondary: 3}
      - {do: fly, with: {to: [5, 0, 20]}}
      - {do: move, with: {to: [6, 0, 20]}, refused: already used a movement maneuver}
      - {do: fly, with: {to: [10, 0, 20]}}
      - {do: fly, with: {to: [15, 0, 20]}, refused: already used a movement maneuver}
      - set: {hawk.fatigue: 1}              # flight 27, so a Glide of 13
      - turn: bruno
      - do: deflect
        reactions:
          - {by: hawk, do: glide, with: {to: [24, 0, 20]}, refused: true}
          - {by: hawk, do: glide, with: {to: [23, 0, 20]}}
        expect: {hawk.at: [23, 0, 20], hawk.reaction: 0}

  - name: Standing up leaves no Fly, and the prone cannot take off
    given: {hawk.at: [0, 0], hawk.prone: true}
    steps:
      - turn: hawk
      - {do: fly, with: {to: [5, 0]}, refused: cannot take off}
      - do: stand_or_mount
      - {do: fly, with: {to: [5, 0]}, refused: already used a movement maneuver}

  - name: A flier on the ground cannot Glide until it has flown, however low
    given: {hawk.at: [0, 0]}
    steps:
      - turn: bruno
      - {do: deflect, reactions: [{by: hawk, do: glide, refused: true}]}
      - turn: hawk
      - {do: fly, with: {to: [5, 0]}, expect: {hawk.in_flight: true}}
      - turn: bruno
      - {do: deflect, reactions: [{by: hawk, do: glide, with: {to: [9, 0]}}]}
      - {do: go_down, by: hawk, expect: {hawk.at: [9, 0], hawk.in_flight: false, hawk.falling: false}}

  - name: A flier that is held cannot fly off
    given: {hawk.at: [0, 0], hawk.grappled: {level: 1, partner: bruno, holding: false}}
    steps:
      - turn: hawk
      - {do: fly, with: {to: [0, 0, 5]}, refused: cannot move away}

  - name: Attacks on someone in flight lose a die
    steps:
      - turn: bruno
      - do: light_attack
        with: {target: hawk, weapon: sling}
        dice: [[5, 4, 4]]                   # keeps two: 9 against 6; 2 + 3
        expect: {hawk.health: 16}
      - set: {hawk.at: [0, 0]}
      - turn: bruno
      - do: light_attack
        with: {target: hawk, weapon: sling}
        dice: [[5, 4, 4]]                   # 13: 2 degrees; 2 x 2 + 3
        expect: {hawk.health: 9}

  - name: A flier that does not Fly sinks ten metres, and lands unhurt
    given: {hawk.at: [0, 0, 15]}
    steps:
      - turn: hawk
      - {turn: hawk, expect: {hawk.at: [0, 0, 5]}}
      - {turn: hawk, expect: {hawk.at: [0, 0], hawk.health: 21, hawk.prone: false, hawk.submerged: false}}

  - name: A flier that settles on water can take off from the surface only
    scene: {ground: water}
    steps:
      - turn: hawk
      - {turn: hawk, expect: {hawk.submerged: false}}
      - {turn: hawk, expect: {hawk.at: [0, 0], hawk.submerged: true}}
      - set: {hawk.at: [0, 0, -1]}
      - {do: fly, with: {to: [0, 0, 5]}, refused: cannot take off}
      - set: {hawk.at: [0, 0]}
      - {do: fly, with: {to: [0, 0, 5]}, expect: {hawk.submerged: false}}

  # Free fall

  - name: A flier that is brought down needs Formidable courage to fly again
    given: {hawk.flying: 1}
    steps:
      - {do: go_down, by: hawk, expect: {hawk.falling.height: 20, hawk.in_flight: false}}
      - turn: hawk
        dice: [[6, 6]]                      # 12 against 12
      - do: test
        with: {ability: agility}
        dice: [[5, 4]]                      # still at -1D
        expect: {result.total: 5}
      - {do: fly, with: {to: [5, 0, 20]}, expect: {hawk.falling: false, hawk.prone: false}}

  - name: A falling flier can catch itself with a Glide
    steps:
      - {do: go_down, by: hawk}
      - turn: bruno
      - do: deflect
        reactions: [{by: hawk, do: glide, with: {to: [5, 0, 15]}}]
        expect: {hawk.falling: false}

  - name: Free fall is forty metres a turn, and hurts by its whole height
    given: {bruno.at: [1, 0, 80], bruno.will: 3, bruno.agility: 7, bruno.athletics: 7, bruno.tough: true}
    steps:
      - turn: bruno
      - {turn: hawk, expect: {bruno.at: [1, 0, 40], bruno.falling.height: 80}}
      - {do: go_down, by: bruno, expect: {bruno.falling.height: 80}}
      - turn: bruno
        dice: [[6, 6, 5]]                   # 17 against 18, for one who cannot fly
        expect: {bruno.primary: 0, bruno.secondary: 0, bruno.reaction: 0}
      - turn: hawk
        answers: {take_wounds: [0, 0, 0, 0], take_injuries: [0, 0, 1, 4]}
        dice:                               # 7D+5B + 80/5: 23 against 14 is 2 degrees, or 12
          - &ones [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
          - *ones
          - *ones
          - *ones
        expect: {bruno.at: [1, 0], bruno.falling: false, bruno.health: 2}       # 35 - 48 + 5 x 3

  - name: One metre more than forty takes a second turn
    given: {bruno.at: [1, 0, 41]}
    steps:
      - turn: bruno
      - {turn: hawk, expect: {bruno.at: [1, 0, 1]}}

  - name: A fall is over once something bears you
    given: {hawk.size: 1, hawk.flying: 7, hawk.running: 2, bruno.at: [0, 0, 20]}
    steps:
      - turn: bruno
      - {do: go_down, expect: {bruno.falling: true}}
      - set: {hawk.burden: bruno}
      - {turn: hawk, expect: {bruno.falling: false, bruno.at: [0, 0, 20]}}

  - name: A defeated flier crashes at once
    given: {hawk.at: [0, 0, 3], hawk.health: 0, hawk.athletics: 4}
    steps:
      - do: collapse
        by: hawk
        dice: [[3, 1]]                      # 1D+1B: 3 against 4, without Agility or Awareness
        expect: {hawk.at: [0, 0], hawk.airborne: false}

  - name: A mount that can no longer fly loses its rider, and drops
    given: {hawk.at: [0, 0, 50], hawk.size: 1, hawk.wounds: 3, bruno.at: [0, 0, 50], bruno.mount: hawk}
    steps:
      - turn: hawk                          # flight 28 - 12 - 4 x 5
      - {turn: bruno, dice: [[6, 6]], expect: {hawk.at: [0, 0, 10], bruno.at: [0, 0, 50], bruno.mount: none}}

  - name: A body in a flier's grip goes down with it, and does not fall
    given: {hawk.flying: 7, hawk.running: 2, hawk.burden: bruno, bruno.at: [0, 0, 20]}
    # He weighs 10: flight 60 - 40, and MOV 5 - 5.
    steps:
      - turn: hawk
      - {turn: bruno, expect: {bruno.at: [0, 0, 10], bruno.airborne: false}}

  # Falls

  - name: A fall of two metres does nothing, and one of three is an attack
    steps:
      - {do: fall, by: bruno, with: {height: 2}, expect: {bruno.health: 21, bruno.prone: false}}
      - do: fall
        by: bruno
        with: {height: 3}
        dice: [[6, 1]]                      # 1D+1B: 6 against 6; armor is no help
        expect: {bruno.health: 15, bruno.prone: true}

  - name: Rocks deal ten a degree
    print: true
    edition: narrator
    text: >
      Bruno falls 11 m on to rocks, which is one attack of 3D+3B. Without his Awareness of 3, his combat
      defense is 6. His mail is no help.
    scene: {ground: rocks}
    steps:
      - do: fall
        by: bruno
        with: {height: 11}
        dice: [[5, 5, 5, 1, 1, 1]]          # 3D+3B: 15 against 6: 2 degrees
        expect: {bruno.health: 1}

  - name: Twelve metres is still one attack
    steps:
      - do: fall
        by: bruno
        with: {height: 12}
        dice: [[1, 1, 1, 1, 1, 1, 1, 1]]    # 4D+4B: 4 against 6
        expect: {bruno.health: 21, bruno.prone: true}

  - name: To 21 metres there are two attacks of 5D, and a bonus die for every seven metres
    steps:
      - do: fall
        by: bruno
        with: {height: 13}
        dice: [[1, 1, 1, 1, 1, 1], [2, 2, 2, 2, 2, 1]]              # 5 misses; 10 is 1 degree
        expect: {bruno.health: 15}
      - do: fall
        by: bruno
        with: {height: 21}
        dice: [[1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1]]

  - name: To 40 metres there are three attacks of 6D, and a bonus die for every eight metres
    given: {bruno.agility: 4}               # 7 to the ground
    steps:
      - do: fall
        by: bruno
        with: {height: 22}
        dice: [&eight [1, 1, 1, 1, 1, 1, 1, 1], *eight, [2, 2, 2, 2, 2, 1, 1, 1]]       # 6, 6, and 11
        expect: {bruno.health: 15}
      - do: fall
        by: bruno
        with: {height: 40}
        dice: [&eleven [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], *eleven, *eleven]

  - name: To 80 metres there are four attacks of 7D+5B, with one more for every five metres
    given: {bruno.agility: 7, bruno.athletics: 7, bruno.tough: true}        # 14 to the ground; health 35
    steps:
      - do: fall
        by: bruno
        with: {height: 41}
        dice:
          - *ones                                       # 7 + 8: 1 degree
          - *ones
          - [4, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]        # 10 + 8: 1 degree
          - [5, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]        # 11 + 8: 2 degrees
        expect: {bruno.health: 5}

  - name: Above that there are five attacks of 7D+7B, with two more for every five metres
    given: {bruno.agility: 7, bruno.athletics: 7}
    steps:
      - do: fall
        by: bruno
        with: {height: 81}
        dice: [&fourteen [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], *fourteen, *fourteen, *fourteen, *fourteen]
        expect:                             # 7 + 32, against a defense that is gone by the last
          bruno.dead: true
          result.impact.total: 7
          result.degrees: 8

  - name: Water takes two dice from the first attack only
    steps:
      - do: fall
        by: bruno
        with: {height: 14, ground: water}
        dice:
          - [2, 2, 2, 2, 2, 1, 1]           # keeps three: 6, 1 degree
          - [3, 2, 2, 2, 2, 1, 1]           # keeps five: 11, 2 degrees
        expect: {bruno.health: 3, bruno.prone: false}
      - do: fall
        by: hawk
        with: {height: 9, ground: water}
        dice: [[6, 6, 1, 1, 1, 1]]          # 3D+3B keeps one: 6 against 4, 1 degree
        expect: {hawk.health: 15}

  - name: A short fall into water leaves no die to roll
    scene: {ground: water}
    given: {bruno.at: [1, 0, 8]}
    steps:
      - turn: bruno
      - {turn: hawk, expect: {bruno.at: [1, 0], bruno.health: 21, bruno.submerged: true}}       # 2D - 2D

  - name: A fall from a vehicle is a metre for every three that it moves
    steps:
      - {do: fall_from_vehicle, by: bruno, with: {speed: 8}, expect: {bruno.prone: false}}      # 2 m
      - do: fall_from_vehicle
        by: bruno
        with: {speed: 27}
        dice: [[2, 2, 2, 1, 1, 1]]          # 9 m, 3D+3B: 6 against 6
        expect: {bruno.health: 15}

  # Swimming

  - name: A swimmer covers half of Athletics and twice Swim, whatever the load
    given: {bruno.submerged: true, bruno.swimming: 3, bruno.mail.bulk: 2}
    scene: {water_depth: 4}
    steps:
      - turn: bruno
      - {do: swim, with: {to: [9, 0]}, refused: true}           # 3/2 + 2 x 3
      - {do: swim, with: {to: [1, 0, 1]}, refused: no water there}
      - {do: swim, with: {to: [1, 0, -5]}, refused: no water there}
      - {do: swim, with: {to: [8, 0]}, expect: {bruno.at: [8, 0], bruno.submerged: true, bruno.primary: 1}}
      - {turn: bruno, expect: {bruno.at: [8, 0, -3]}}           # 1 + 2 for bulk
      - {turn: bruno, expect: {bruno.at: [8, 0, -4]}}           # the bottom

  - name: Climbing out needs the surface and a shore
    given: {bruno.submerged: true, bruno.swimming: 2, bruno.at: [1, 0, -3]}
    steps:
      - turn: bruno
      - {do: swim, with: {to: [1, 0, -1], ashore: true}, expect: {bruno.submerged: true}}
      - turn: bruno
      - {do: swim, with: {to: [1, 0], ashore: true}, answers: {reaches_shore: false}, expect: {bruno.submerged: true}}
      - turn: bruno
      - {do: swim, with: {to: [1, 0], ashore: true}, expect: {bruno.submerged: false}}
      - turn: bruno
      - {do: swim, with: {to: [2, 0]}, refused: not in the water}

  - name: A swimmer who is held cannot swim off
    given: {hawk.at: [0, 0], bruno.submerged: true, bruno.grappled: {level: 1, partner: hawk, holding: false}}
    steps:
      - turn: bruno
      - {do: swim, with: {to: [2, 0]}, refused: cannot move away}

  - name: In water Fighting loses two dice, Marksmanship one, and nothing can be thrown
    given: {hawk.at: [0, 0], bruno.submerged: true}
    steps:
      - do: attack
        by: bruno
        with: {target: hawk, weapon: axe}
        dice: [[6, 5, 5]]                   # keeps one: 6 against 6; 3 + 3
        expect: {hawk.health: 15}
      - do: attack
        by: bruno
        with: {target: hawk, weapon: sling}
        dice: [[6, 5, 5]]                   # keeps two: 11, 2 degrees; 3 x 2 + 3
        expect: {hawk.health: 6}
      - set: {bruno.sling.specialty: thrown}
      - {do: attack, by: bruno, with: {target: hawk, weapon: sling}, refused: nothing can be thrown}

  - name: Nobody flies out of a hold
    given: {hawk.at: [0, 0], hawk.grappled: {level: 1, partner: bruno, holding: false}}
    steps: [turn: hawk, {do: fly, with: {to: [0, 0, 9]}, refused: cannot move away}]
