combatants:
  ana:      # combat defense 6, MOV 4. Her likely roll is 10, or 14 with luck; a hit deals 4 a degree + 2
    side: red
    at: [0, 0]
    intention: kill
    initiative: 10
    fighting: 3
    items:
      sword: {hands: 1, specialty: long_blades, damage: 4, harm: cut}
      knife: {damage: 2, reach: 0}
      coat: {worn: true}
  bruno:    # combat defense 6, MOV 4, health 21. His likely roll is 7; a hit deals 3 a degree + 2
    side: blue
    at: [1, 0]
    initiative: 12
    endurance: 7
    items:
      club: {hands: 1, damage: 3}
      coat: {worn: true}

examples:
  # Attacking

  - name: A fighter makes a Quick Attack on an enemy in reach
    steps:
      - turn: ana
      - expect: {ana.quarry: bruno, ana.in_position: true, ana.goal: [0, 0], ana.has_struck: false}
      - auto: ana
        dice: [[4, 4, 3]]                   # 11: 2 degrees; 4 x 2 + 2
        expect: {bruno.health: 11, ana.done: [quick_attack], ana.has_struck: true}

  - name: A fighter deflects with a Defensive weapon that has attacked
    given: {ana.sword.qualities.defensive: 1}
    steps:
      - turn: ana
      - {auto: ana, dice: [[2, 2, 1]], expect: {ana.done: [quick_attack, deflect]}}

  - name: A Powerful weapon keeps its bonus dice, which do more than its force would
    given: {ana.sword.hands: 2, ana.sword.qualities.powerful: 2, ana.long_blades: 2, ana.strength: 3}
    steps:
      - turn: ana
      - auto: ana
        reactions: tactics
        dice: [[3, 2, 2, 1, 1]]             # 7: 1 degree; 4 + 2
        expect: {bruno.health: 15, ana.done: [quick_attack]}

  - name: A Shattering weapon batters armor, when the enemy has the better initiative
    given: {ana.sword.qualities.shattering: 2, bruno.coat.armor: 3}
    steps:
      - turn: ana
      - auto: ana
        reactions: tactics
        dice: [[3, 2, 2]]                   # 7: 1 degree; 4 + 2 - 3
        expect: {bruno.health: 18, ana.done: [power_attack]}

  - name: A Piercing weapon makes a Precise Attack on armor, and gives up one degree
    given: {ana.sword.qualities.piercing: 6, ana.fighting: 4, bruno.coat.armor: 8}
    steps:
      - turn: ana
      - auto: ana
        reactions: tactics
        dice: [[4, 4, 4, 4]]                # 16: 3 degrees; 4 x 2 + 2 - (8 - 6)
        expect: {bruno.health: 13, ana.done: [precise_attack]}

  - name: A polearm that is too close makes a Short Attack
    given: {ana.sword.reach: 2, ana.sword.qualities.polearm: true}
    steps:
      - turn: ana
      - {auto: ana, dice: [[3, 2, 2]], expect: {bruno.health: 15, ana.done: [short_attack]}}    # 4 + 2

  - name: Two Fast weapons make a Double Attack on an easy target
    given: {ana.fighting: 4, ana.sword.qualities.fast: 1, ana.knife: {hands: 1, damage: 2, qualities: {fast: 1}}}
    steps:
      - turn: ana
      - auto: ana
        dice: [[4, 3, 1], [4, 3, 1]]        # 7 twice: (3 + 2) + (1 + 2)
        expect: {bruno.health: 13, ana.done: [double_attack]}

  - name: A leader makes a Light Attack and gives orders
    combatants:
      ana: {side: red, intention: lead, items: {sword: {hands: 1, damage: 4}}}
      caio: {side: red, at: [0, 5]}
      bruno: {side: blue, at: [1, 0], items: {club: {hands: 1, damage: 3}}}
    steps:
      - turn: ana
      - {auto: ana, dice: [[2, 2]], expect: {ana.done: [light_attack, short_speech], ana.fitting_intention: lead}}
      - {set: {caio.health: 0}, expect: {ana.fitting_intention: defend}}

  # Closing in

  - name: A fighter moves into reach and attacks
    given: {bruno.at: [3, 0]}
    steps:
      - turn: ana
      - expect: {ana.in_position: false, ana.goal: [2, 0]}
      - {auto: ana, dice: [[2, 2, 1]], expect: {ana.at: [2, 0], ana.done: [move, quick_attack]}}

  - name: A fighter runs at an enemy who is farther than a Move
    given: {bruno.at: [30, 0]}
    steps:
      - turn: ana
      - {auto: ana, expect: {ana.at: [16, 0], ana.done: [run]}}     # 4 x MOV

  - name: A defender turns to Kill when its goal is more than two Moves away
    given: {bruno.at: [9, 0]}
    steps:
      - expect: {bruno.fitting_intention: defend}
      - {set: {bruno.at: [10, 0]}, expect: {bruno.fitting_intention: kill}}
      - turn: bruno
      - {turn: ana, reactions: tactics, dice: [[3, 3]], expect: {bruno.intention: kill}}

  - name: An Intention is kept while it has a part to play
    steps:
      - expect: {ana.fitting_intention: kill}
      - {set: {ana.intention: restrain, bruno.at: [30, 0]}, expect: {ana.fitting_intention: restrain}}
      - {set: {ana.intention: flee}, expect: {ana.fitting_intention: flee}}
      - {set: {ana.intention: unaware, bruno.at: [1, 0]}, expect: {ana.fitting_intention: defend}}
      - {set: {ana.intention: surprise}, expect: {ana.fitting_intention: surprise}}

  - name: Someone unnoticed is no quarry, and whoever lies in wait for nobody comes out
    given: {ana.intention: surprise, bruno.intention: surprise}
    steps:
      - expect: {ana.quarry: none, ana.in_position: false, ana.goal: [0, 0], ana.fitting_intention: kill}     # passive Notice 8

  - name: A guard stays beside its ward, and steps in front of it
    combatants:
      ana: {side: red, intention: guard, ward: caio, items: {sword: {hands: 1, damage: 4}}}
      caio: {side: red, at: [4, 0]}
      bruno: {side: blue, at: [5, 0], intention: kill, items: {club: {hands: 1, damage: 3}}}
    steps:
      - expect: {ana.goal: [3, 0], ana.fitting_intention: guard}
      - turn: bruno
      - do: light_attack
        with: {target: caio, weapon: club}
        reactions: tactics
        dice: [[2, 1]]
        expect: {ana.done: [protect]}
      - {set: {ana.intention: defend}, expect: {ana.is_guarding: false}}
      - {set: {ana.intention: guard, caio.health: 0}, expect: {ana.is_guarding: false, ana.fitting_intention: defend}}

  - name: A rider rides into reach, and is attacked before its mount
    combatants:
      horse: {side: red, size: 1, running: 6, war_trained: true, tactics: skittish}     # MOV 7, less 1 for ana
      ana: {side: red, intention: kill, mount: horse, items: {sword: {hands: 1, damage: 4}}}
      bruno: {side: blue, at: [40, 0], items: {club: {hands: 1, damage: 3}}}
    steps:
      - expect: {bruno.quarry: ana, ana.top_speed: 6, horse.fitting_intention: defend}
      - turn: ana
      - {auto: ana, reactions: tactics, expect: {ana.at: [27, 0], horse.intention: defend}}      # 4 x 7 - 1

  - name: A flier dives at its quarry, and cannot be got at on foot
    given: {ana.flying: 1, ana.at: [0, 0, 30], bruno.at: [0, 0]}      # flight 12, and 10 more downward
    steps:
      - expect: {ana.top_speed: 12, ana.goal: [0, 0, 1], bruno.quarry: none}
      - {set: {bruno.flying: 1}, expect: {bruno.quarry: ana}}
      - turn: ana
      - {auto: ana, expect: {ana.at: [0, 0, 1], ana.done: [fly, fly]}}

  - name: A fighter who can get at nobody raises its guard, and rests once the enemy leaves
    given: {ana.flying: 1, ana.at: [0, 0, 30]}
    steps:
      - turn: bruno
      - {auto: bruno, expect: {bruno.done: [raise_guard]}}
      - {set: {bruno.health: 10, ana.intention: flee}}
      - turn: bruno
      - {auto: bruno, dice: [[1, 1, 1, 1, 1, 1, 1]], expect: {bruno.health: 16}}      # 7: 2 degrees

  - name: A fighter stands up before it attacks
    given: {ana.prone: true}
    steps:
      - turn: ana
      - {auto: ana, dice: [[2, 2, 1]], expect: {ana.prone: false, ana.done: [stand_or_mount, quick_attack]}}

  # Weapons

  - name: A fighter draws its best weapon, in both hands if it is Adaptable
    given: {ana.sword.hands: 0, ana.sword.qualities.adaptable: true}
    steps:
      - expect: {ana.best_weapon: sword, ana.is_armed: false, ana.best_grip: 2}
      - {set: {ana.knife.hands: 1, ana.knife.specialty: shields}, expect: {ana.best_grip: 1}}
      - {set: {ana.knife.hands: 0}}
      - turn: ana
      - {auto: ana, dice: [[2, 2, 1]], expect: {ana.sword.hands: 2, ana.is_armed: true}}

  - name: A weapon in hand is kept unless another is far better
    steps:
      - {set: {ana.knife.damage: 11}, expect: {ana.best_weapon: sword, ana.best_grip: 1}}    # 4 + 8
      - {set: {ana.knife.damage: 13}, expect: {ana.best_weapon: knife}}
      - {set: {ana.knife.damage: 5, ana.sword.natural: true}, expect: {ana.best_weapon: knife}}

  - name: Of two weapons that are worth the same, the first on the sheet is best
    combatants:
      ana: {side: red, items: {maul: {damage: 12}, sword: {hands: 1, damage: 4}}}
      bruno: {side: blue}
    steps:
      - expect: {ana.best_weapon: maul}

  - name: A Mounted weapon is worth less on foot
    given: {ana.sword.qualities.mounted: true, ana.knife.damage: 1}
    steps:
      - expect: {ana.best_weapon: sword}                                    # 4 - 3 ties with 1
      - {set: {ana.knife.damage: 2}, expect: {ana.best_weapon: knife}}

  - name: What is broken, packed, too bulky or harmless is no weapon
    given: {ana.sword.hands: 0, ana.sword.damage: 1, ana.knife.damage: 0}
    steps:
      - expect: {ana.best_weapon: sword}
      - {set: {ana.sword.packed: true}, expect: {ana.best_weapon: none}}
      - {set: {ana.sword.packed: false, ana.sword.bulk: 3}, expect: {ana.best_weapon: none}}
      - {set: {ana.sword.bulk: 0, ana.sword.durability: 1}, expect: {ana.best_weapon: sword}}
      - {set: {ana.sword.durability: 0}, expect: {ana.best_weapon: none, ana.best_grip: 0, ana.is_armed: false}}
      - expect: {ana.in_position: false}
      - {set: {ana.knife.hands: 1}, expect: {ana.best_weapon: knife}}

  - name: A stuck weapon is pulled free if a lucky roll would do it
    given: {ana.sword.stuck: true, ana.sword.damage: 6, ana.sword.hands: 2}
    steps:
      - expect: {ana.best_weapon: knife}                                    # 7 + 4 against 12
      - {set: {ana.strength: 1}, expect: {ana.best_weapon: sword, ana.best_grip: 2, ana.is_armed: false}}
      - turn: ana
      - {auto: ana, dice: [[6, 6, 1], [2, 2, 1]], expect: {ana.sword.stuck: false, ana.done: [draw, quick_attack]}}

  - name: A guess at a roll is never more than the dice can show, and takes the penalties of a test
    given: {ana.sword.stuck: true, ana.sword.damage: 6, ana.strength: 5, ana.endurance: 3}
    steps:
      - expect: {ana.best_weapon: sword}                                    # 12 at most, against 12
      - {set: {ana.injuries: 1}, expect: {ana.best_weapon: knife}}
      - {set: {ana.injuries: 0, ana.coat.bulk: 1}, expect: {ana.best_weapon: knife}}
      - {set: {ana.coat.bulk: 0, ana.wounds: 1}, expect: {ana.best_weapon: knife}}

  - name: A stuck weapon that will not come free is let go for another
    given: {ana.sword.stuck: true, ana.sword.hands: 2}
    steps:
      - turn: ana
      - {auto: ana, expect: {ana.sword.owner: none}}

  - name: A stuck weapon is drawn in the hands that hold it, or in its usual grip
    given: {ana.sword.stuck: true, ana.sword.damage: 6, ana.strength: 1, ana.sword.qualities.two_handed: true}
    steps:
      - expect: {ana.best_grip: 1}
      - {set: {ana.sword.hands: 0}, expect: {ana.best_grip: 2}}

  - name: An unarmed fighter goes for the nearest weapon that it can see
    combatants:
      ana: {side: red}
      bruno: {side: blue, at: [9, 0], items: {club: {hands: 1, damage: 3}}}
    ground:
      spear: {at: [0, 9], damage: 5}
      axe: {at: [0, 3], damage: 4}
      knife: {at: [0, 2], damage: 2, out_of_sight: true}
    steps:
      - expect: {ana.goal: [0, 3], ana.fitting_intention: defend}
      - turn: ana
      - {auto: ana, expect: {ana.at: [0, 3], ana.held: [axe]}}

  # Shooting

  - name: An archer nocks and shoots, and draws a blade when the arrows are gone
    combatants: &archery
      ana:      # her likely roll is 10, or 14 with luck; a hit deals 5 a degree + 2
        side: red
        initiative: 10
        marksmanship: 3
        items:
          bow: {hands: 2, ability: marksmanship, damage: 3, fires: arrow, qualities: {short_range: true}}
          arrows: {ammunition_kind: arrow, damage: 2}
          blunts: {ammunition_kind: arrow, damage: 1, quantity: 0}
          bolts: {ammunition_kind: bolt, damage: 7}
          sword: {damage: 4}
      bruno: {side: blue, at: [10, 0], initiative: 12, endurance: 7, items: {coat: {worn: true}}}
    steps:
      - expect: {ana.bow.punch: 5, ana.sword.punch: 4}
      - turn: ana
      - {auto: ana, dice: [[3, 3, 2]], expect: {bruno.health: 14, ana.best_weapon: sword}}    # 8 against 8
      - turn: ana
      - {auto: ana, expect: {ana.held: [sword], ana.done: [double_draw, move]}}

  - name: An archer aims with a bow that is already loaded
    combatants: *archery
    given: {ana.bow.loaded: true, ana.arrows.quantity: 0}
    steps:
      - turn: ana
      - {auto: ana, dice: [[2, 2, 1, 1]], expect: {ana.done: [aim, quick_attack]}}

  - name: An archer closes in only when the shot has no hope
    combatants: *archery
    given: {bruno.at: [25, 0]}
    steps:
      - expect: {ana.goal: [0, 0]}                                          # 14 against 6 + 8
      - {set: {bruno.at: [26, 0]}, expect: {ana.goal: [21, 0]}}             # against 6 + 10

  - name: A crossbow is reloaded and shot
    combatants: *archery
    given: {ana.bow.fires: bolt, ana.bow.qualities.reloading: true, ana.bow.grade: superior}
    steps:
      - expect: {ana.bow.punch: 11}                                         # 3 + 1 + 7
      - turn: ana
      - {auto: ana, dice: [[2, 2, 1]], expect: {ana.done: [reload, quick_attack]}}

  - name: A marksman shoots, then backs away from an enemy that is close
    combatants: *archery
    given: {ana.tactics: marksman, ana.bow.loaded: true, bruno.at: [2, 0], ana.bow.fires: none}
    steps:
      - turn: ana
      - {auto: ana, dice: [[2, 2, 1]], expect: {ana.at: [-4, 0], ana.done: [quick_attack, move]}}

  # Reacting

  - name: A fighter counter-attacks when it would keep two dice
    given: {bruno.fighting: 4}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: tactics
        dice: [[4, 3, 1, 1], [1, 1, 1]]     # 7: 3 + 2
        expect: {ana.health: 1, bruno.done: [counter_attack]}

  - name: A wound leaves too few dice to counter-attack
    given: {bruno.fighting: 4, bruno.wounds: 1}
    steps:
      - turn: ana
      - {do: light_attack, with: {target: bruno, weapon: sword}, reactions: tactics, dice: [[1, 1, 1]]}
      - expect: {bruno.done: []}

  - name: A runner is counter-attacked only with a die to spare
    given: {bruno.fighting: 4, bruno.at: [9, 0]}
    steps:
      - turn: ana
      - {do: run, with: {to: [8, 0]}, reactions: tactics, expect: {bruno.done: []}}
      - {set: {ana.at: [0, 0], bruno.fighting: 5}}
      - turn: ana
      - {do: run, with: {to: [8, 0]}, reactions: tactics, dice: [[1, 1, 1, 1, 1]]}
      - expect: {bruno.done: [counter_attack]}

  - name: A fighter who cannot reach the enemy prepares a Counter-Attack
    given: {bruno.fighting: 4, bruno.at: [9, 0]}
    steps:
      - turn: bruno
      - {auto: bruno, expect: {bruno.at: [5, 0], bruno.done: [move, prepare]}}

  - name: A nimble fighter dodges
    given: {bruno.agility: 4}               # a likely 14, against defense 8
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: tactics
        dice: [[4, 4, 4, 4], [5, 4, 4]]
        expect: {bruno.done: [dodge], bruno.health: 21}

  - name: A fighter blocks with a Defensive weapon that has attacked
    given: {bruno.club.qualities.defensive: 2, bruno.club.has_attacked: true}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: tactics
        dice: [[3, 2, 2]]                   # 7 against 8
        expect: {bruno.done: [block], bruno.health: 21}

  # Giving up

  - name: An unarmed fighter flees from the nearest enemy, unless the enemy is already leaving
    given: {bruno.club.durability: 0}
    steps:
      - expect: {bruno.fitting_intention: flee, bruno.goal: [1, 0]}
      - {set: {ana.intention: flee}, expect: {bruno.fitting_intention: defend}}
      - {set: {bruno.intention: flee}, expect: {bruno.holds_the_field: false, bruno.goal: [61, 0]}}
      - turn: bruno
      - {auto: bruno, expect: {bruno.at: [17, 0]}}

  - name: A fighter flees when neither side can get past the other's armor
    given: {ana.coat.armor: 5, bruno.coat.armor: 10}                      # 3 + 2, and 4 x 2 + 2
    steps:
      - expect: {ana.fitting_intention: flee}
      - {set: {bruno.coat.armor: 9}, expect: {ana.fitting_intention: kill}}
      - {set: {bruno.coat.armor: 10, ana.coat.armor: 4}, expect: {ana.is_deadlocked: false}}
      - {set: {ana.agility: 4}, expect: {ana.is_deadlocked: true}}        # 7 misses 8
      - {set: {bruno.at: [2, 0]}, expect: {ana.is_deadlocked: false}}

  - name: One enemy is enough to keep a fight going
    combatants:
      ana: {side: red, items: {sword: {hands: 1, damage: 4}}}       # with luck, 4 x 2 + 2
      bruno: {side: blue, at: [1, 0], items: {plate: {worn: true, armor: 20}}}
      caio: {side: blue, at: [5, 0], intention: flee}
    steps:
      - expect: {ana.is_deadlocked: false, ana.holds_the_field: false}
      - {set: {caio.health: 0}, expect: {ana.is_deadlocked: true}}

  - name: A guess at an attack counts specialty, wounds, Training and Defensive
    given:
      ana.coat.armor: 5
      ana.sword.qualities.training: 1
      ana.endurance: 3
      bruno.coat.armor: 9                   # it takes 2 degrees, and so a roll of 12
      bruno.club.qualities.defensive: 1
    steps:
      - expect: {ana.is_deadlocked: false}                                # 14 - 2
      - {set: {bruno.agility: 3}, expect: {ana.is_deadlocked: true}}      # it takes 13
      - {set: {ana.long_blades: 1}, expect: {ana.is_deadlocked: false}}
      - {set: {ana.fighting: 4, ana.wounds: 1, ana.long_blades: 0}, expect: {ana.is_deadlocked: true}}

  - name: Someone who flees is chased only if slower and easy to hurt
    given: {bruno.intention: flee, bruno.at: [9, 0], ana.fighting: 4, ana.running: 2, bruno.agility: 3}
    steps:
      - expect: {ana.quarry: bruno}                                       # MOV 5; 14 - 7 against 7
      - {set: {bruno.agility: 4}, expect: {ana.quarry: none}}
      - {set: {bruno.agility: 3, ana.running: 0}, expect: {ana.quarry: none}}
      - turn: ana
      - {auto: ana, expect: {ana.done: [short_speech]}}
      - {set: {bruno.at: [1, 0]}, expect: {ana.quarry: bruno}}

  - name: Someone who cannot move is not leaving
    given: {bruno.intention: flee, bruno.wounds: 3}
    steps:
      - expect: {bruno.is_leaving: true}                                  # MOV 1
      - {set: {bruno.wounds: 4}, expect: {bruno.is_leaving: false}}

  # Other tactics

  - name: The cautious would rather be knocked out than wounded
    given: {bruno.tactics: cautious, bruno.health: 10, bruno.injuries: 7}
    steps:
      - turn: ana
      - do: quick_attack
        with: {target: bruno, weapon: sword}
        reactions: tactics
        dice: [[3, 3, 2]]                   # 8 against 6 - 3: 2 degrees; 4 x 2 + 2
        expect: {bruno.wounds: 0, bruno.defeated: true}

  - name: The cautious flee once they are wounded
    given: {bruno.tactics: cautious, bruno.wounds: 1}
    steps:
      - turn: bruno
      - {turn: ana, reactions: tactics, dice: [[3, 3]], expect: {bruno.intention: flee}}

  - name: A beast pulls its prey down
    given: {ana.tactics: beast, ana.sword.qualities.grabbing: true}
    steps:
      - turn: ana
      - auto: ana
        dice: [[4, 4, 3]]                   # 11 beats passive Balance 8
        expect: {bruno.prone: true, ana.done: [knock_down, quick_attack]}

  - name: A flying beast strikes, then climbs away
    given: {ana.tactics: beast, ana.flying: 2}
    steps:
      - turn: ana
      - {auto: ana, dice: [[2, 2, 1]], expect: {ana.at: [0, 0, 8]}}

  - name: A skittish beast bolts when nobody rides it
    given: {bruno.tactics: skittish}
    steps:
      - turn: ana
      - {do: deflect, reactions: tactics, dice: [[3, 3]], expect: {bruno.intention: flee}}

  - name: A fighter who focuses steps aside and searches for a hidden enemy
    given: {ana.intention: focus, bruno.concealed: true, bruno.at: [5, 0]}
    steps:
      - turn: ana
      - auto: ana
        dice: [[4, 4]]                  # 8 against a passive Sneak of 8
        expect: {ana.at: [0, 1], ana.spotted: [bruno], ana.fitting_intention: defend}

  - name: A search that fails goes on from the other side
    given: {ana.intention: focus, bruno.concealed: true, bruno.at: [5, 0]}
    steps:
      - turn: ana
      - {auto: ana, dice: [[4, 3]]}
      - turn: ana
      - auto: ana
        dice: [[4, 3]]
        expect: {ana.at: [0, 0], ana.spotted: []}

  - name: With every enemy hidden, the best Intention is Focus
    given: {bruno.concealed: true}
    steps:
      - expect: {ana.fitting_intention: focus}

  - name: A fighter keeps its dagger for close combat
    combatants:
      ana: {side: red, athletics: 1, items: {dagger: {from: dagger, hands: 1}}}
      bruno: {side: blue, at: [9, 0]}
    steps: [turn: ana, {auto: ana, expect: {ana.dagger.hands: 1, ana.at: [3, 0]}}]

  - name: A fighter with only fists goes for a weapon on the ground
    ground: {sword: {from: arming_sword, at: [0, 2]}}
    combatants:
      ana: {side: red, items: {fists: {from: fists}}}
      bruno: {side: blue, at: [9, 0]}
    steps: [turn: ana, {auto: ana, expect: {ana.sword.hands: 1}}]

  - name: Whoever flees gets away at a safe distance
    combatants:
      ana: {side: red, intention: flee, at: [59, 0]}
      bruno: {side: blue}
    steps:
      - turn: ana
      - {turn: bruno, reactions: tactics, expect: {ana.gone: false}}
      - {turn: ana, set: {ana.at: [60, 0]}}
      - {turn: bruno, reactions: tactics, expect: {ana.gone: true}}
