combatants:
  ana:      # combat defense 10, health 12, attacks with 4D+2B, weapon damage 4, bonus damage 4
    side: red
    at: [0, 0]
    intention: kill
    initiative: 10
    fighting: 4
    long_blades: 2
    marksmanship: 3
    athletics: 4
    strength: 2
    agility: 3
    awareness: 3
    endurance: 4
    items:
      sword: {hands: 1, specialty: long_blades, damage: 4, harm: cut}
      dagger: {specialty: short_blades, damage: 2, harm: pierce}
      sling: {ability: marksmanship, damage: 5, bonus_from: agility, qualities: {short_range: true}}
  bruno:    # combat defense 9, health 21, armor 6, attacks with 3D+1B, weapon damage 3, bonus damage 3
    side: blue
    at: [1, 0]
    intention: defend
    initiative: 12
    fighting: 3
    axes: 1
    agility: 3
    athletics: 3
    awareness: 3
    endurance: 7
    items:
      axe: {hands: 1, specialty: axes, damage: 3, harm: cut}
      mail: {worn: true, armor: 6}
      shield: {specialty: shields, damage: 1, qualities: {defensive: 2}}
  carla:    # combat defense 6, health 21, no armor
    side: blue
    at: [20, 20]
    fighting: 3
    endurance: 7
    items:
      club: {hands: 1, damage: 3}

examples:
  - name: A Power Attack with an axe
    print: true
    edition: narrator
    text: >
      Ana holds a battle axe in both hands: damage 7, Powerful 2, Shattering 2. She gives up both bonus
      dice of her 4D+2B. Each adds her Strength of 2 to the 3 bonus damage from her Athletics. Bruno has
      defense 9, armor 6 and 12 health.
    combatants:
      Ana:
        side: red
        fighting: 4
        athletics: 3
        axes: 2
        strength: 2
        items: {battle_axe: {from: battle_axe, hands: 2}}
      Bruno:
        side: blue
        at: [1, 0]
        agility: 3
        athletics: 3
        awareness: 3
        endurance: 4
        items:
          boiled_leather: {from: boiled_leather}
    steps:
      - turn: Ana
      - do: power_attack
        with: {target: Bruno, weapon: battle_axe}
        dice: [[5, 4, 3, 2]]
        answers: {give_up_dice: 2}
        expect: {result.blow.dealt.amount: 15, Bruno.injuries: 2, Bruno.health: 3, Bruno.armor_value: 4}

  - name: A Precise Attack finds a gap
    print: true
    edition: narrator
    text: >
      Ana attacks with 4D+2B and a spear in both hands: damage 6, Piercing 4, and 4 bonus damage from
      her Athletics. Bruno's defense is 7 and his armor 9. She gives up one degree, which takes the
      Piercing off his armor and costs her a quarter of her bonus damage.
    combatants:
      Ana:
        side: red
        fighting: 4
        athletics: 4
        spears: 2
        items: {spear: {from: spear, hands: 2}}
      Bruno:
        side: blue
        at: [2, 0]
        agility: 3
        athletics: 3
        awareness: 3
        endurance: 4
        items:
          mail: {from: mail}
    steps:
      - turn: Ana
      - do: precise_attack
        with: {target: Bruno, weapon: spear}
        dice: [[6, 5, 4, 3, 3, 1]]
        answers: {give_up_degrees: 1}
        expect: {result.blow.defense: 7, result.blow.dealt.amount: 10, Bruno.health: 2}

  - name: A Counter-Attack stops a blow
    print: true
    edition: narrator
    text: >
      Ana begins a Light Attack, and Bruno strikes first. He has Fighting 4, so at −2D he keeps two
      dice. Her defense is 7, and 1 more for her sword's Defensive. His sword's damage is 5 and his
      Athletics 3, and she has no armor. Her 6 health cannot take it all, and an injury is enough to
      stop a secondary action.
    combatants:
      Ana:
        side: red
        fighting: 4
        athletics: 3
        items: {arming_sword: {from: arming_sword, hands: 1}}
      Bruno:
        side: blue
        at: [1, 0]
        agility: 3
        athletics: 3
        awareness: 3
        endurance: 4
        fighting: 4
        items:
          arming_sword: {from: arming_sword, hands: 1}
    steps:
      - turn: Ana
      - do: light_attack
        with: {target: Bruno, weapon: arming_sword}
        reactions: [{by: Bruno, do: counter_attack}]
        dice: [[5, 4, 2, 1]]
        expect: {Ana.injuries: 1, Ana.health: 1, Bruno.health: 12, Bruno.combat_defense: 6}

  - name: Light Attack takes 1 off the weapon damage
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 5, 4, 4, 1, 1]]      # 19: 3 degrees; 3 x 3 + 4 - 6
        expect: {bruno.health: 14}

  - name: Clumsy Attack loses a bonus die without Training
    steps:
      - turn: ana
      - do: clumsy_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 5, 4, 4, 1]]         # 4D+1B; 4 x 3 + 4 - 6
        expect: {bruno.health: 11, ana.primary: 1}

  - name: Clumsy Attack doubles Training instead
    given: {ana.sword.qualities: {training: 1}}
    steps:
      - turn: ana
      - do: clumsy_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 5, 4, 4]]            # 4D+0B
        expect: {bruno.health: 11}

  - name: A polearm used as a staff has no Training to double
    given: {ana.sword.reach: 2, ana.sword.qualities: {polearm: true, training: 2}}
    steps:
      - turn: ana
      - do: clumsy_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 5, 4, 4, 1]]         # 4D+1B; 2 x 3 + 4 - 6
        expect: {bruno.health: 17}

  - name: Short Attack takes a metre off the reach
    given: {ana.sword.reach: 2, bruno.at: [2, 0]}
    steps:
      - turn: ana
      - {do: short_attack, with: {target: bruno, weapon: sword}, refused: out of reach}
      - set: {bruno.at: [1, 0]}
      - do: short_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 5, 4, 4, 1, 1]]      # 4 x 3 + 4 - 6
        expect: {bruno.health: 11, ana.primary: 1}

  - name: Short Attack leaves reach 0 at 0
    given: {ana.sword.reach: 0}
    steps:
      - turn: ana
      - {do: short_attack, with: {target: bruno, weapon: sword}, refused: out of reach}
      - set: {bruno.at: [0, 0]}
      - do: short_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 5, 4, 4, 1, 1]]
        expect: {bruno.health: 11}

  - name: Short Attack turns medium range into short
    given: {ana.sling.hands: 1, ana.sling.qualities: {medium_range: true}, bruno.at: [16, 0]}
    steps:
      - turn: ana
      - do: short_attack
        with: {target: bruno, weapon: sling}
        dice: [[6, 6, 6]]               # 18 against 9 + 6: 1 degree; 5 + 3 - 6
        expect: {bruno.health: 19}

  - name: Short Attack at short range loses a bonus die
    given: {ana.sling.hands: 1}
    steps:
      - turn: ana
      - do: short_attack
        with: {target: bruno, weapon: sling}
        dice: [[6, 6, 6]]               # with no bonus die to lose it keeps two: 12 against 11
        expect: {bruno.health: 19}

  - name: Quick Attack has a bonus die for each degree of initiative
    given: {ana.initiative: 17}
    steps:
      - turn: ana
      - do: quick_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 5, 4, 4, 1, 1, 1, 1]]    # 17 against 12 is 2 degrees: 4D+4B
        expect: {bruno.health: 11}

  - name: Quick Attack gives the slower fighter nothing
    steps:
      - turn: ana
      - do: quick_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 5, 4, 4, 1, 1]]
        expect: {bruno.health: 11}

  - name: Power Attack in two hands adds Strength for each die, and shatters after the damage
    given: {ana.strength: 3, ana.sword.hands: 2, ana.sword.qualities: {powerful: 2, shattering: 2}}
    steps:
      - turn: ana
      - do: power_attack
        with: {target: bruno, weapon: sword}
        answers: {give_up_dice: 2}
        dice: [[3, 2, 2, 2]]            # 4 x 1 + (4 + 2 x 3) - 6
        expect: {bruno.health: 13, bruno.armor_value: 4}

  - name: Power Attack in one hand adds Strength for every two dice
    given: {ana.long_blades: 4, ana.sword.qualities: {powerful: 3}}
    steps:
      - turn: ana
      - {do: power_attack, with: {target: bruno}, answers: {give_up_dice: 3}, dice: [[1, 1, 1, 1, 1]], expect: {result.blow.force: 2}}
      - turn: ana
      - {do: power_attack, with: {target: bruno}, answers: {give_up_dice: 2}, dice: [[1, 1, 1, 1, 1, 1]], expect: {result.blow.force: 2}}
      - turn: ana
      - {do: power_attack, with: {target: bruno}, dice: [[1, 1, 1, 1, 1, 1, 1, 1]], expect: {result.blow.force: 0}}

  - name: Power Attack can give up a die that Aim has added
    given: {ana.sword.hands: 2, ana.sword.qualities: {powerful: 4}}
    steps:
      - turn: ana
      - do: aim
      - do: power_attack
        with: {target: bruno, weapon: sword}
        answers: {give_up_dice: 3}
        dice: [[3, 2, 2, 2]]            # 4 + (4 + 3 x 2) - 6
        expect: {bruno.health: 13}

  - name: A Power Attack that misses falls on a Defensive weapon
    given: {bruno.axe.qualities: {defensive: 1}, bruno.cover: medium, ana.sword.qualities: {shattering: 6}}
    steps:
      - turn: ana
      - do: power_attack
        with: {target: bruno, weapon: sword}
        dice: [[4, 3, 3, 3, 1, 1]]      # 13 misses 14, and reaches durability 12; 4 + 4 + 6 - 12
        expect: {bruno.axe.durability: 10, bruno.health: 21, bruno.armor_value: 6}

  - name: A Power Attack that misses spares other weapons
    given: {bruno.cover: major, ana.sword.qualities: {shattering: 6}}
    steps:
      - turn: ana
      - do: power_attack
        with: {target: bruno, weapon: sword}
        dice: [[4, 3, 3, 3, 1, 1]]
        expect: {bruno.axe.durability: 12, result.blow.object: none}

  - name: A Power Attack that is held back strikes nothing
    given: {bruno.axe.qualities: {defensive: 1}, carla.at: [1, 1]}
    steps:
      - turn: ana
      - do: power_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: carla, do: protect}]
        answers: {blocks_the_way: true, hold_blow: true}
        expect: {result.blow.object: none}

  - name: Precise Attack usually gives up nothing, and then Piercing does not count
    given: {ana.sword.qualities: {piercing: 4}}
    steps:
      - turn: ana
      - do: precise_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 5, 4, 4, 1, 1]]
        expect: {bruno.health: 11}

  - name: Precise Attack, one degree, pierces armor down to none
    given: {ana.sword.qualities: {piercing: 9}}
    steps:
      - turn: ana
      - do: precise_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 5, 4, 4, 1, 1]]      # 4 x 2 + 3 - 0
        answers: {give_up_degrees: 1}
        expect: {bruno.health: 10}

  - name: Precise Attack, two degrees, also rules out health
    given: {ana.sword.qualities: {piercing: 4}}
    steps:
      - turn: ana
      - do: precise_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 6, 1, 1]]      # 4 x 2 + 2 - 2 = 8: three injuries
        answers: {give_up_degrees: 2}
        expect: {bruno.health: 21, bruno.injuries: 3, bruno.wounds: 0}

  - name: Precise Attack, three degrees, leaves only wounds
    given: {ana.sword.qualities: {piercing: 4}}
    steps:
      - turn: ana
      - do: precise_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 6, 1, 1]]      # 4 + 1 - 2 = 3: one wound
        answers: {give_up_degrees: 3}
        expect: {bruno.health: 21, bruno.injuries: 0, bruno.wounds: 1}

  - name: A sweep ends with the first hit
    given: {carla.at: [0, 1]}
    steps:
      - turn: ana
      - do: sweeping_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 2, 2, 2, 1]]         # 9 against 9; 4 + 4 - 6
        expect: {bruno.health: 19, carla.health: 21}

  - name: A sweep that misses carries on, to the side with more enemies
    given: {carla.at: [0, -1]}
    steps:
      - turn: ana
      - do: sweeping_attack
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 1]]         # 8 misses 9 and hits 6; 4 + 4
        expect: {result.way: rightward, bruno.health: 21, carla.health: 13}

  - name: A sweep passes over those behind it, out of reach or out of the fight
    given: {carla.at: [0, -1]}
    steps:
      - turn: ana
      - {do: sweeping_attack, with: {target: bruno, weapon: sword, way: leftward}, dice: [[2, 2, 2, 2, 1]]}
      - set: {carla.at: [0, 2]}
      - turn: ana
      - {do: sweeping_attack, with: {target: bruno, weapon: sword, way: leftward}, dice: [[2, 2, 2, 2, 1]]}
      - set: {carla.at: [0, 1], carla.defeated: true}
      - turn: ana
      - {do: sweeping_attack, with: {target: bruno, weapon: sword, way: leftward}, dice: [[2, 2, 2, 2, 1]]}
      - expect: {carla.health: 21}

  - name: A sweep takes friend and foe in the order that it comes to them
    combatants:                         # all but the first have defense 6 and health 12
      ana: {side: red, at: [10, 20], fighting: 4, items: {maul: {hands: 2, damage: 4, reach: 5}}}
      bruno: {side: blue, at: [12, 21], agility: 5}
      behind: {side: blue, at: [8, 19], endurance: 4}       # 180 degrees round to the left
      wide: {side: blue, at: [9, 22], endurance: 4}         # 90
      slant: {side: blue, at: [11, 24], endurance: 4}       # 49
      friend: {side: red, at: [11, 21], endurance: 4}       # 18
      right: {side: blue, at: [13, 21], endurance: 4}       # 8 to the right
    steps:
      - turn: ana
      - do: sweeping_attack
        with: {target: bruno, weapon: maul}
        dice: [[3, 3, 2, 1]]            # keeps three: 8; 4 + 2
        expect: {friend.health: 6, slant.health: 12, wide.health: 12, behind.health: 12, right.health: 12}
      - set: {friend.cover: medium}
      - turn: ana
      - {do: sweeping_attack, with: {target: bruno, weapon: maul}, dice: [[3, 3, 2, 1]]}
      - expect: {friend.health: 6, slant.health: 6, wide.health: 12}
      - set: {slant.cover: medium}
      - turn: ana
      - {do: sweeping_attack, with: {target: bruno, weapon: maul}, dice: [[3, 3, 2, 1]]}
      - expect: {wide.health: 6, behind.health: 12}
      - set: {wide.cover: medium}
      - turn: ana
      - {do: sweeping_attack, with: {target: bruno, weapon: maul}, dice: [[3, 3, 2, 1]]}
      - expect: {behind.health: 6, right.health: 12}
      - turn: ana
      - {do: sweeping_attack, with: {target: bruno, weapon: maul, way: rightward}, dice: [[3, 3, 2, 1]]}
      - expect: {behind.health: 6, right.health: 6}

  - name: A downward sweep finds the highest of those under the target
    combatants:
      ana: {side: red, at: [5, 7], fighting: 4, items: {maul: {hands: 2, damage: 4, reach: 4}}}
      bruno: {side: blue, at: [6, 8, 2], agility: 5}
      above: {side: blue, at: [6, 8, 3], endurance: 4}
      aside: {side: blue, at: [5, 8, 2], endurance: 4}
      behind: {side: blue, at: [4, 6, 2], endurance: 4}
      lowest: {side: blue, at: [5, 7, 0], endurance: 4}
      lower: {side: blue, at: [6, 8, 1], endurance: 4}
    steps:
      - turn: ana
      - do: sweeping_attack
        with: {target: bruno, weapon: maul, way: downward}
        dice: [[3, 3, 2, 1]]
        expect: {lower.health: 6, lowest.health: 12, above.health: 12, aside.health: 12, behind.health: 12}
      - set: {lower.cover: medium}
      - turn: ana
      - {do: sweeping_attack, with: {target: bruno, weapon: maul, way: downward}, dice: [[3, 3, 2, 1]]}
      - expect: {lowest.health: 6}

  - name: A sweep comes first to whoever is at the smaller angle, near or far
    combatants:
      ana: {side: red, at: [-30, -20], fighting: 4, items: {maul: {hands: 2, damage: 4, reach: 4}}}
      bruno: {side: blue, at: [-29, -21], agility: 5}
      late: {side: blue, at: [-27, -20], endurance: 4}      # 45 degrees round to the left
      early: {side: blue, at: [-28, -21], endurance: 4}     # 18
      last: {side: blue, at: [-30, -19], endurance: 4}      # 135
    steps:
      - turn: ana
      - do: sweeping_attack
        with: {target: bruno, weapon: maul}
        dice: [[3, 3, 2, 1]]
        expect: {early.health: 6, late.health: 12, last.health: 12}
      - set: {early.cover: medium}
      - turn: ana
      - do: sweeping_attack
        with: {target: bruno, weapon: maul}
        dice: [[3, 3, 2, 1]]
        expect: {late.health: 6, last.health: 12}

  - name: A sweep to the right starts with anyone in line with the target
    given: {ana.sword.reach: 2, carla.at: [2, 0]}
    steps:
      - turn: ana
      - do: sweeping_attack
        with: {target: bruno, weapon: sword, way: rightward}
        dice: [[2, 2, 2, 2, 1]]
        expect: {carla.health: 13}
      - set: {carla.at: [0, 1]}         # on the left
      - turn: ana
      - do: sweeping_attack
        with: {target: bruno, weapon: sword, way: rightward}
        dice: [[2, 2, 2, 2, 1]]
        expect: {carla.health: 13}

  - name: A sweep needs an edge or a weight, in close combat
    given: {ana.sword.harm: pierce, ana.sling.hands: 1}
    steps:
      - turn: ana
      - {do: sweeping_attack, with: {target: bruno, weapon: sword}, refused: not a cutting or impact weapon}
      - {do: sweeping_attack, with: {target: bruno, weapon: sling}, refused: not a cutting or impact weapon}

  - name: A weapon that can only attack clumsily can sweep all the way
    given: {carla.at: [0, 1], ana.sword.qualities: {mounted: true}}
    steps:
      - turn: ana
      - do: sweeping_attack
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 1]]         # 4 + half of Athletics 4
        expect: {carla.health: 15}

  - name: Double Attack shares the test dice and the lower specialty
    given: {ana.dagger.hands: 1, ana.short_blades: 4, bruno.mail.armor: 0}
    steps:
      - turn: ana
      - do: double_attack
        with: {target: bruno, weapon: sword}
        dice: [[5, 4, 1], [6, 3, 2]]    # 2D+1B each; (3 + 4) + (1 + 4)
        expect: {bruno.health: 9}

  - name: The odd dice usually go to the first attack, and odd FFF to the second
    given: {ana.dagger.hands: 1, ana.fighting: 5, ana.short_blades: 1, ana.injuries: 3, bruno.mail.armor: 0}
    steps:
      - turn: ana
      - do: double_attack
        with: {target: bruno, weapon: sword}
        dice: [[4, 3, 3, 1], [5, 5]]    # 3D+1B: 10 - 1 hits for 3 + 4; 2D: 10 - 2 misses
        expect: {bruno.health: 14}

  - name: The odd shares can go the other way, and each half has its own maneuver and target
    given: {ana.dagger.hands: 1, ana.fighting: 5, ana.long_blades: 3, ana.short_blades: 3, ana.injuries: 3, carla.at: [0, 1]}
    steps:
      - turn: ana
      - do: double_attack
        with:
          target: bruno
          weapon: sword
          second_target: carla
          second_maneuver: clumsy_attack
          save_test_die: true
          save_bonus_die: true
          early_strain: true
        dice: [[5, 5, 1], [3, 2, 2, 1]] # 2D+1B: 10 - 2 misses; 3D+2B-1B: 7 - 1 hits for 2 + 4
        expect: {bruno.health: 21, carla.health: 15}

  - name: Fast passes the cap in a Double Attack, and does nothing outside one
    given: {ana.dagger.hands: 1, ana.dagger.qualities: {fast: 3}, bruno.mail.armor: 0}
    steps:
      - turn: ana
      - do: double_attack
        with: {target: bruno, weapon: sword}
        dice: [[4, 4], [6, 3, 1, 1, 1]] # 2D misses; 2D+3B hits for 1 + 4
        expect: {bruno.health: 16}
      - turn: ana
      - {do: light_attack, with: {target: bruno, weapon: dagger}, dice: [[2, 2, 2, 2]]}

  - name: With two abilities the lower is shared, and a half with no die to keep is lost
    given: {ana.sling.hands: 1, ana.wounds: 1}
    steps:
      - turn: ana
      - do: double_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 1]]                  # Marksmanship 3 gives 2D and 1D; the wound takes one from each
        expect: {ana.sword.has_attacked: true, ana.sling.has_attacked: false}

  - name: A Counter-Attack that fells its target stops both halves
    given: {ana.dagger.hands: 1, ana.endurance: 1, ana.injuries: 1, ana.health: 1, bruno.fighting: 4}
    steps:
      - turn: ana
      - do: double_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: counter_attack}]
        dice: [[5, 5, 1, 1, 1]]
        expect: {ana.defeated: true, ana.dagger.has_attacked: false}

  - name: A lone attack with no die to keep is still made
    given: {ana.fighting: 1, ana.wounds: 1}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        expect: {bruno.seeing_an_opening: true}

  - name: Double Attack needs two weapons, a first attack that is possible, and secondary maneuvers
    steps:
      - turn: ana
      - {do: double_attack, with: {target: bruno, weapon: sword}, refused: true}
      - set: {ana.dagger.hands: 1}
      - {do: double_attack, with: {target: carla, weapon: sword}, refused: out of reach}
      - {do: double_attack, with: {target: bruno, weapon: sword, first_maneuver: power_attack}, refused: true}
      - {do: double_attack, with: {target: bruno, weapon: sword, second_maneuver: deflect}, refused: true}
      - {do: double_attack, with: {target: bruno, weapon: sword, second_maneuver: assist}, refused: true}

  - name: A Counter-Attack that only costs health stops nothing, and leaves its maker open
    given: {bruno.fighting: 4}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: counter_attack, with: {weapon: axe}}]
        dice:
          - [5, 5, 5, 1, 1]             # keeps two: 10 against 10; 3 + 3
          - [3, 3, 3, 2, 1, 1]          # 11 against 9 - 3: 2 degrees; 3 x 2 + 4 - 6
        expect: {ana.health: 6, bruno.health: 17, bruno.combat_defense: 6}
      - turn: bruno
      - expect: {bruno.combat_defense: 9}

  - name: An injury from a Counter-Attack stops a secondary action, which is still spent
    given: {bruno.fighting: 4}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: counter_attack}]
        dice: [[5, 5, 1, 1, 1]]
        answers: {take_injuries: 1}
        expect: {bruno.health: 21, ana.secondary: 0}

  - name: An injury does not stop a primary action
    given: {bruno.fighting: 4}
    steps:
      - turn: ana
      - do: quick_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: counter_attack}]
        dice: [[5, 5, 1, 1, 1], [2, 2, 2, 1, 1, 1]]     # 7 - 1 against 6; 4 + 4 - 6
        answers: {take_injuries: 1}
        expect: {bruno.health: 19}

  - name: A wound stops even a primary action
    given: {bruno.fighting: 4}
    steps:
      - turn: ana
      - do: quick_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: counter_attack}]
        dice: [[5, 5, 1, 1, 1]]
        answers: {take_wounds: 1}
        expect: {bruno.health: 21, ana.wounds: 1}

  - name: The counter-attacker may let the action go on
    given: {bruno.fighting: 4}
    steps:
      - turn: ana
      - do: deflect
        reactions: [{by: bruno, do: counter_attack}]
        dice: [[5, 5, 1, 1, 1]]
        answers: {take_wounds: 1, stop_action: false}
        expect: {ana.deflecting: true}

  - name: Whoever falls to a Counter-Attack does not strike, even without a wound
    given: {bruno.fighting: 4, ana.health: 6, ana.injuries: 4, ana.wounds: 3}
    steps:
      - turn: ana
      - do: quick_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: counter_attack}]
        dice: [[2, 2, 1, 1, 1]]         # 4 against 0; 3 + 3
        expect: {ana.defeated: true, ana.wounds: 3, ana.sword.has_attacked: false}

  - name: An enemy who arrives at speed runs onto the blow
    given: {bruno.fighting: 4, ana.at: [-4, 0]}
    steps:
      - turn: ana
      - do: move
        with: {to: [0, 0]}
        reactions: [{by: bruno, do: counter_attack}]
        dice: [[5, 5, 1, 1, 1]]         # 4 m of charge; 3 + (3 + 2), less one injury
        answers: {take_injuries: 1}
        expect: {ana.health: 7, ana.at: [0, 0], result.cancelled: false}

  - name: There is no Counter-Attack against what takes no action, or from out of reach
    steps:
      - turn: ana
      - do: exert
        with: {relief: armor}
        reactions: [{by: bruno, do: counter_attack, refused: true}]
      - do: deflect
        reactions: [{by: carla, do: counter_attack, refused: true}]
        expect: {ana.health: 12}

  - name: An action can be countered once it is over, whoever took it
    given: {carla.at: [0, 1], carla.side: red}
    steps:
      - turn: ana
      - do: short_speech
        reactions: [{by: carla, do: counter_attack, chance: 2}]
        dice: [[6, 1, 1]]
        expect: {carla.reaction: 0, carla.off_balance: true}

  - name: A sweep takes those in its half circle in the order of their bearings
    combatants:
      ana: {side: red, at: [5, 5], intention: kill, fighting: 3, items: {scythe: {hands: 1, reach: 4, harm: cut}}}
      bruno: {side: blue, at: [7, 7], agility: 7, athletics: 7}
      far: {side: blue, at: [2, 6]}
      near: {side: blue, at: [4, 8]}
    steps:
      - turn: ana
      - do: sweeping_attack
        with: {target: bruno, way: leftward}
        dice: [[4, 4, 4]]
        expect: {near.health: 3, far.health: 6}

  - name: A Power Attack that fumbles leaves an opening, though it lands on the guard
    given: {bruno.shield.hands: 1}
    steps:
      - turn: ana
      - do: power_attack
        with: {target: bruno}
        dice: [[1, 1, 1, 1, 1, 1]]
        answers: {struck_guard: shield}
        expect: {bruno.seeing_an_opening: true}
