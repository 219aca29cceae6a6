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
  - name: An attack from start to finish
    print: true
    text: >
      Ana has Fighting 4 and Long Blades 2, so she rolls six dice and keeps four. Her sword's damage is
      5, less 1 for a Light Attack, and her Athletics gives 3 bonus damage. Bruno has Agility, Athletics
      and Awareness 3, for a defense of 9, and wears armor 6. He takes the damage on his 12 health.
    combatants:
      Ana:
        side: red
        fighting: 4
        athletics: 3
        long_blades: 2
        items: {arming_sword: {from: arming_sword, hands: 1}}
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
      - do: light_attack
        with: {target: Bruno, weapon: arming_sword}
        dice: [[6, 5, 4, 4, 2, 1]]
        expect: {Bruno.health: 3}

  - name: Against a shield, and hurt
    print: true
    edition: narrator
    text: >
      Ana has Fighting 4 and Long Blades 2, but her wound costs her a kept die, and her injury 1 from
      the result. Bruno's combat defense is 8: 9 from his abilities, less 1 for his 2 bulk. His shield's
      Defensive adds 3. Her Light Attack has weapon damage 4 and bonus damage 3, against armor 6.
    combatants:
      Ana:
        side: red
        fighting: 4
        athletics: 3
        long_blades: 2
        endurance: 3
        wounds: 1
        injuries: 1
        items: {arming_sword: {from: arming_sword, hands: 1}}
      Bruno:
        side: blue
        at: [1, 0]
        agility: 3
        athletics: 3
        awareness: 3
        endurance: 4
        items:
          boiled_leather: {from: boiled_leather}
          round_shield: {from: round_shield, hands: 1}
    steps:
      - turn: Ana
      - do: light_attack
        with: {target: Bruno, weapon: arming_sword}
        dice: [[6, 6, 5, 3, 2, 2]]
        expect: {Bruno.combat_defense: 8, Bruno.health: 7}

  - name: A hit deals weapon damage for each degree, plus bonus damage, less armor
    steps:
      - do: attack
        by: ana
        with: {target: bruno, weapon: sword}
        dice: [[6, 5, 4, 4, 1, 1]]      # 19 against 9: 3 degrees; 4 x 3 + 4 - 6
        expect: {result.defense: 9, result.degrees: 3, bruno.health: 11, ana.sword.has_attacked: true}

  - name: A miss by four does nothing
    steps:
      - do: attack
        by: ana
        with: {target: bruno, weapon: sword}
        dice: [[2, 1, 1, 1, 1, 1]]      # 5 against 9
        expect: {result.critical_failure: false, result.weapon_damage: 0, bruno.health: 21, bruno.seeing_an_opening: false}

  - name: A grade adds to the roll and to the weapon damage
    given: {ana.sword.grade: superior}
    steps:
      - do: attack
        by: ana
        with: {target: bruno, weapon: sword}
        dice: [[4, 3, 3, 3, 1, 1]]      # 13 + 1: 2 degrees; 5 x 2 + 4 - 6
        expect: {bruno.health: 13}

  - name: Weapon damage is at least 1
    given: {ana.sword.damage: 1, bruno.mail.armor: 0}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 5, 4, 4, 1, 1]]      # 1 x 3 + 4
        expect: {bruno.health: 14}

  - name: A defense is held at 0 only at the end
    given: {bruno.wounds: 4, bruno.cover: medium}
    steps:
      - do: attack
        by: ana
        with: {target: bruno, weapon: sword}
        dice: [[1, 1, 1, 1, 1, 1]]
        expect: {bruno.combat_defense: 0, result.defense: 1}     # 9 - 12 + 4
      - set: {bruno.cover: open}
      - do: attack
        by: ana
        with: {target: bruno, weapon: sword}
        dice: [[1, 1, 1, 1, 1, 1]]
        expect: {result.defense: 0}

  - name: An unnoticed attacker leaves Awareness out of the defense
    given: {ana.intention: surprise, ana.initiative: 20}
    steps:
      - do: attack
        by: ana
        with: {target: bruno, weapon: sword}
        dice: [[2, 1, 1, 1, 1, 1, 1]]   # 5D+2B
        expect: {result.defense: 6}

  - name: A weapon must be held, whole, free and in reach
    given: {bruno.at: [1, 1]}           # 1.4 m is 1 m
    steps:
      - turn: ana
      - {do: attack, with: {target: bruno, weapon: dagger}, refused: not holding}
      - {do: attack, with: {target: carla, weapon: sword}, refused: out of reach}
      - set: {ana.sword.stuck: true}
      - {do: attack, with: {target: bruno, weapon: sword}, refused: stuck}
      - set: {ana.sword.stuck: false, ana.sword.durability: 0}
      - {do: attack, with: {target: bruno, weapon: sword}, refused: broken}
      - set: {ana.sword.durability: 1}
      - do: attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 2, 2, 2, 1, 1]]
        expect: {result.degrees: 1}

  - name: Reach 0 needs the target touching you, or in a grapple with you
    given: {ana.sword.reach: 0}
    steps:
      - turn: ana
      - {do: light_attack, with: {target: bruno, weapon: sword}, refused: out of reach}
      - {do: set_hold, with: {target: bruno, level: 1}}
      - {do: light_attack, with: {target: carla, weapon: sword}, refused: out of reach}
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 2, 2, 2, 1, 1]]      # 3 + 4 - 6
        expect: {bruno.health: 20}

  - name: A larger attacker hits less often, and harder
    given: {bruno.mail.armor: 12}
    steps:
      - set: {ana.size: 1}
      - do: attack
        by: ana
        with: {target: bruno, weapon: sword}
        dice: [[4, 4, 1, 1, 1, 1]]
        expect: {result.defense: 10, result.weapon_damage: 5, result.bonus_damage: 6, result.armor: 12}
      - set: {ana.size: 2}
      - do: attack
        by: ana
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 3, 3, 1, 1]]
        expect: {result.defense: 12, result.weapon_damage: 6, result.bonus_damage: 8}
      - set: {ana.size: 5}              # three levels at most
      - do: attack
        by: ana
        with: {target: bruno, weapon: sword}
        dice: [[4, 4, 4, 3, 1, 1]]
        expect: {result.defense: 15, result.weapon_damage: 8, result.bonus_damage: 12}

  - name: A larger target is easier to hit, and harder to hurt
    given: {ana.size: 1}
    steps:
      - set: {bruno.size: 2}
      - do: attack
        by: ana
        with: {target: bruno, weapon: sword}
        dice: [[3, 2, 2, 2, 1, 1]]
        expect: {result.defense: 8, result.armor: 12, result.weapon_damage: 4, result.bonus_damage: 4}
      - set: {bruno.size: 3}
      - do: attack
        by: ana
        with: {target: bruno, weapon: sword}
        dice: [[3, 2, 2, 2, 1, 1]]
        expect: {result.defense: 6, result.armor: 18}
      - set: {bruno.size: 4}
      - do: attack
        by: ana
        with: {target: bruno, weapon: sword}
        dice: [[3, 2, 2, 2, 1, 1]]
        expect: {result.defense: 3, result.armor: 27}

  - name: Between equals in size nothing changes
    given: {ana.size: 2, bruno.size: 2}
    steps:
      - do: attack
        by: ana
        with: {target: bruno, weapon: sword}
        dice: [[3, 2, 2, 2, 1, 1]]
        expect: {result.defense: 9, result.armor: 6, result.weapon_damage: 4, result.bonus_damage: 4}

  - name: Being small is no help against a shot, and being large still hinders
    given: {ana.sling.hands: 1, bruno.size: -2}
    steps:
      - do: attack
        by: ana
        with: {target: bruno, weapon: sling}
        dice: [[4, 4, 2]]
        expect: {result.defense: 11}    # 9 + 2 for range
      - set: {bruno.size: 2}
      - do: attack
        by: ana
        with: {target: bruno, weapon: sling}
        dice: [[2, 2, 2]]
        expect: {result.defense: 8}     # 9 + 2 - 3

  - name: A carried body weighs by the difference in size
    given: {ana.burden: bruno}          # Athletics 3 + Endurance 7
    steps:
      - expect: {ana.carried_bulk: 10}
      - {set: {bruno.size: -1}, expect: {ana.carried_bulk: 5}}
      - {set: {bruno.size: -2}, expect: {ana.carried_bulk: 3}}
      - {set: {bruno.size: 2}, expect: {ana.carried_bulk: 30}}
      - {set: {bruno.size: 3}, expect: {ana.carried_bulk: 40}}

  - name: Each degree given up takes a rounded quarter of the bonus damage
    given: {ana.athletics: 7}
    steps:
      - turn: ana
      - do: precise_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 6, 1, 1]]      # 4 degrees; 4 x 2 + (7 - 2 x 1) - 6
        answers: {give_up_degrees: 2}
        expect: {result.blow.dealt.amount: 7}

  - name: The quarters can be rounded once instead
    options: {round_sacrifice_once: true}
    given: {ana.athletics: 7}
    steps:
      - turn: ana
      - do: precise_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 6, 1, 1]]      # 4 x 2 + (7 - 14/4) - 6
        answers: {give_up_degrees: 2}
        expect: {result.blow.dealt.amount: 6}

  - name: Bonus damage is never given up below 0, and Cruel stays whole
    given: {ana.fighting: 6, ana.sword.qualities: {cruel: 5}}
    steps:
      - turn: ana
      - do: precise_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 6, 6, 6, 1, 1]]    # 36: 6 degrees; 4 x 1 + 0 + 5 - 6
        answers: {give_up_degrees: 5}
        expect: {result.blow.dealt.amount: 3}

  - name: With no degree left there is no damage
    given: {bruno.mail.armor: 0}
    steps:
      - turn: ana
      - do: precise_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 2, 2, 2, 1, 1]]
        answers: {give_up_degrees: 1}
        expect: {bruno.health: 21}

  - name: A critical failure gives the target a die against that foe, in its next turn only
    given: {carla.side: red, carla.at: [1, 1]}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[1, 1, 1, 1, 1, 1]]      # 4 against 9
      - do: attack                      # a second fumble adds nothing
        with: {target: bruno, weapon: sword}
        dice: [[1, 1, 1, 1, 1, 1]]
      - {do: attack, by: bruno, with: {target: ana, weapon: axe}, dice: [[3, 3, 3, 1]]}
      - turn: bruno
      - {do: attack, with: {target: carla, weapon: axe}, dice: [[2, 1, 1, 1]]}
      - do: attack
        with: {target: ana, weapon: axe}
        dice: [[3, 2, 2, 2, 1]]
        expect: {result.extra_dice: 1}
      - turn: ana
      - {do: attack, by: bruno, with: {target: ana, weapon: axe}, dice: [[3, 3, 3, 1]]}
      - turn: bruno
      - do: attack
        with: {target: ana, weapon: axe}
        dice: [[3, 3, 3, 1]]
        expect: {result.extra_dice: 0}

  - name: Two foes who fumble each leave an opening
    given: {carla.side: red, carla.at: [1, 1]}
    steps:
      - {do: attack, by: ana, with: {target: bruno, weapon: sword}, dice: [[1, 1, 1, 1, 1, 1]]}
      - {do: attack, by: carla, with: {target: bruno, weapon: club}, dice: [[1, 1, 1]]}
      - turn: bruno
      - {do: attack, with: {target: ana, weapon: axe}, dice: [[3, 2, 2, 2, 1]], expect: {result.extra_dice: 1}}
      - {do: attack, with: {target: carla, weapon: axe}, dice: [[1, 1, 1, 1, 1]], expect: {result.extra_dice: 1}}

  - name: A wild shot leaves no opening, and usually hits nobody
    given: {ana.sling.hands: 1}
    steps:
      - do: attack
        by: ana
        with: {target: bruno, weapon: sling}
        dice: [[2, 2, 2]]               # 6 against 11
        expect: {result.critical_failure: true, bruno.seeing_an_opening: false, carla.health: 21}

  - name: The narrator can send a wild shot into someone else
    given: {ana.sling.hands: 1, ana.sling.grade: superior, ana.size: 2, carla.size: 1}
    steps:
      - do: attack
        by: ana
        with: {target: bruno, weapon: sling}
        dice: [[1, 1, 1]]
        answers: {stray_target: carla}  # (5 + 1 grade + 1 size) x 1 + (3 + 2 size)
        expect: {carla.health: 9, bruno.health: 21}

  - name: An arrow brings its own damage, Cruel and kind of harm, on target or astray
    given:
      carla.size: 1
      ana.items:
        bow: {hands: 2, ability: marksmanship, damage: 3, bonus_from: agility, fires: arrow}
        arrows: {ammunition_kind: arrow, quantity: 5, damage: 2, harm: pierce, qualities: {cruel: 4}}
    steps:
      - {do: load, by: ana, with: {weapon: bow, missile: arrows}}
      - do: attack
        by: ana
        with: {target: bruno, weapon: bow}
        dice: [[4, 4, 4]]               # (3 + 2) x 1 + 3 + 4 - 6
        expect: {result.harm: pierce, result.dealt.weapon: ana.arrows, bruno.health: 15}
      - {do: load, by: ana, with: {weapon: bow, missile: arrows}}
      - do: plain_hit
        by: ana
        with: {victim: carla, weapon: bow, degrees: 1}
        expect: {carla.health: 15}      # 5 + 3 + 4 - 6 for size

  - name: A stray shot has at least 1 weapon damage
    given: {ana.sling.damage: 0}
    steps:
      - do: plain_hit
        by: ana
        with: {victim: carla, weapon: sling, degrees: 1}
        expect: {carla.health: 17}      # 1 + 3

  - name: Trampling adds 4, 8 or 16 by the difference in size
    given: {bruno.mail.armor: 0, ana.animal_handling: 3, carla.side: red, carla.endurance: 2, carla.war_trained: true}
    steps:
      - set: {carla.size: 0, bruno.health: 21, bruno.prone: false}
      - do: trample
        by: ana
        with: {target: bruno, steed: carla}
        dice: [[4, 3, 3]]               # 1 + 0 + Athletics 2 + Endurance 2
        expect: {bruno.health: 16}
      - set: {carla.size: 1, bruno.health: 21, bruno.prone: false}
      - do: trample
        by: ana
        with: {target: bruno, steed: carla}
        dice: [[4, 3, 3]]               # 1 + 4 + Athletics 2 + Endurance 2
        expect: {bruno.health: 12}
      - set: {carla.size: 2, bruno.health: 21, bruno.prone: false}
      - do: trample
        by: ana
        with: {target: bruno, steed: carla}
        dice: [[4, 4, 4]]               # 2 + 8 + Athletics 2 + Endurance 2
        expect: {bruno.health: 7}
      - set: {carla.size: 3, bruno.health: 21, bruno.prone: false}
      - do: trample
        by: ana
        with: {target: bruno, steed: carla}
        dice: [[5, 5, 5]]               # 4 + 16 + 2 + 2, less two injuries
        answers: {take_injuries: 2}
        expect: {bruno.health: 3}

  - name: A plain hit with a point can lodge
    given: {ana.sword.harm: pierce}
    steps:
      - do: plain_hit
        by: ana
        with: {victim: bruno, weapon: sword, degrees: 2}
        answers: {take_wounds: 1}
        expect: {ana.sword.stuck: true}
