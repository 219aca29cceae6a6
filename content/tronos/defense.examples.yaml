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
  - name: Combat defense is three abilities, less what weighs on them
    given: {bruno.agility: 7, bruno.athletics: 5, bruno.awareness: 4}
    steps:
      - expect: {bruno.combat_defense: 16}
      - {set: {bruno.injuries: 3, bruno.fatigue: 1, bruno.frustration: 1}, expect: {bruno.combat_defense: 14}}
      - {set: {bruno.wounds: 2}, expect: {bruno.combat_defense: 8}}
      - {set: {bruno.mail.bulk: 5}, expect: {bruno.combat_defense: 6}}
      - {set: {bruno.mail.armor_penalty: 2}, expect: {bruno.combat_defense: 4}}
      - {set: {bruno.blinkered: true}, expect: {bruno.combat_defense: 0}}
      - {set: {bruno.off_balance: true}, expect: {bruno.combat_defense: 0}}

  - name: Armor value adds up what is worn and whole, less what is shattered
    given: {bruno.shield.armor: 3}
    steps:
      - expect: {bruno.armor_value: 6}
      - {set: {bruno.shield.worn: true}, expect: {bruno.armor_value: 9}}
      - {set: {bruno.shield.durability: 1}, expect: {bruno.armor_value: 9}}
      - {set: {bruno.shield.durability: 0}, expect: {bruno.armor_value: 6}}
      - {set: {bruno.shattered: 8}, expect: {bruno.armor_value: 0}}

  - name: Obstacles add 2, 4 or 8
    steps:
      - set: {bruno.cover: minor}
      - {do: attack, by: ana, with: {target: bruno, weapon: sword}, dice: [[3, 3, 2, 2, 1, 1]], expect: {result.defense: 11}}
      - set: {bruno.cover: medium}
      - {do: attack, by: ana, with: {target: bruno, weapon: sword}, dice: [[3, 3, 2, 2, 1, 1]], expect: {result.defense: 13}}
      - set: {bruno.cover: major}
      - {do: attack, by: ana, with: {target: bruno, weapon: sword}, dice: [[4, 4, 4, 4, 1, 1]], expect: {result.defense: 17}}

  - name: The larger obstacles help you to hide
    given: {bruno.stealth: 3}
    steps:
      - {do: test, by: bruno, with: {ability: stealth, specialty: sneak}, dice: [[1, 2, 3]]}
      - set: {bruno.cover: minor}
      - {do: test, by: bruno, with: {ability: stealth, specialty: sneak}, dice: [[1, 2, 3]]}
      - set: {bruno.cover: medium}
      - {do: test, by: bruno, with: {ability: stealth, specialty: sneak}, dice: [[1, 2, 3, 4]]}
      - set: {bruno.cover: major}
      - {do: test, by: bruno, with: {ability: stealth, specialty: sneak}, dice: [[1, 2, 3, 4, 5]], expect: {result.total: 12}}

  - name: Raise Guard deflects, and trades Agility for armor until your next turn
    steps:
      - turn: bruno
      - do: raise_guard
        with: {weapon: axe}             # 9 - 3; 6 + 3 + 1
        expect: {bruno.combat_defense: 6, bruno.armor_value: 10, bruno.deflecting: true}
      - turn: ana
      - expect: {bruno.armor_value: 10}
      - turn: bruno
      - expect: {bruno.combat_defense: 9, bruno.armor_value: 6, bruno.deflecting: false}

  - name: The guard goes with the weapon
    steps:
      - turn: bruno
      - {do: raise_guard, with: {weapon: axe}}
      - {set: {bruno.axe.hands: 0}, expect: {bruno.combat_defense: 6, bruno.armor_value: 6}}

  - name: Deflect brings back the Defensive of a weapon that has attacked
    given: {bruno.axe.qualities: {defensive: 3}}
    steps:
      - turn: bruno
      - {do: light_attack, with: {target: ana, weapon: axe}, dice: [[3, 3, 3, 1]]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sword}, dice: [[2, 2, 2, 2, 1, 1]], expect: {result.defense: 9}}
      - do: deflect
      - {do: attack, by: ana, with: {target: bruno, weapon: sword}, dice: [[2, 2, 2, 2, 1, 1]], expect: {result.defense: 12}}

  - name: Deflect makes a shield an obstacle against shots only
    given: {ana.sling.hands: 1, bruno.shield.hands: 1}
    steps:
      - turn: bruno
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[4, 4, 2]], expect: {result.defense: 11}}
      - do: deflect                     # 9 + 2 for range + 2
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[4, 4, 2]], expect: {result.defense: 13}}
      - {do: attack, by: ana, with: {target: bruno, weapon: sword}, dice: [[2, 2, 2, 2, 1, 1]], expect: {result.defense: 11}}

  - name: A large shield is a medium obstacle, unless it is held fast
    given: {ana.sling.hands: 1, bruno.shield.hands: 1, bruno.shield.qualities: {defensive: 4}, carla.at: [1, 1]}
    steps:
      - turn: bruno
      - do: deflect
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[4, 4, 4]], expect: {result.defense: 15}}
      - {do: set_hold, by: carla, with: {target: bruno, level: 2}}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[4, 4, 2]], expect: {result.defense: 11}}

  - name: Block deflects in time for the attack, at the price of a fatigue
    given: {bruno.axe.qualities: {defensive: 3}}
    steps:
      - turn: bruno
      - {do: light_attack, with: {target: ana, weapon: axe}, dice: [[3, 3, 3, 1]]}
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: block}]
        dice: [[3, 3, 3, 2, 1, 1]]      # 11 against 9 + 3
        expect: {bruno.health: 21, bruno.fatigue: 1, bruno.injuries: 0}

  - name: Block costs an injury when you can take no fatigue
    given: {bruno.fatigue: 7}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: block}]
        dice: [[1, 1, 1, 1, 1, 1]]
        expect: {bruno.fatigue: 7, bruno.injuries: 1}

  - name: Evasive Maneuvers replace the guard for the rest of the run, and a near thing costs a fatigue
    given: {ana.sling.hands: 1, bruno.intention: flee, bruno.running: 1, bruno.cover: minor}
    steps:
      - turn: bruno
      - {do: run, with: {to: [6, 0]}}
      - turn: ana
      - do: attack
        with: {target: bruno, weapon: sling}
        reactions: [{by: bruno, do: evasive_maneuvers}]
        dice: [[4, 4, 4, 1], [6, 5, 1]] # 12 + 2; the shot keeps two dice against a runner
        expect: {result.defense: 14, bruno.fatigue: 1, bruno.prone: false}
      - {do: attack, with: {target: bruno, weapon: sling}, dice: [[6, 5, 1]], expect: {result.defense: 14}}
      - turn: bruno
      - expect: {bruno.evading: false}

  - name: Evasive Maneuvers cost nothing when the attack fails critically
    given: {ana.sling.hands: 1, bruno.intention: flee}
    steps:
      - turn: bruno
      - {do: run, with: {to: [6, 0]}}
      - turn: ana
      - do: attack
        with: {target: bruno, weapon: sling}
        reactions: [{by: bruno, do: evasive_maneuvers}]
        dice: [[3, 3, 2], [2, 1, 1]]    # 3 against 8
        expect: {result.defense: 8, bruno.fatigue: 0, bruno.prone: false}

  - name: A critical failure at Evasive Maneuvers is a fall, and ends the zigzag
    given: {ana.sling.hands: 1, bruno.intention: flee}
    steps:
      - turn: bruno
      - {do: run, with: {to: [6, 0]}}
      - turn: ana
      - do: attack
        with: {target: bruno, weapon: sling}
        reactions: [{by: bruno, do: evasive_maneuvers}]
        dice: [[3, 2, 2], [2, 2, 1]]    # 7 against 12
        expect: {result.defense: 7, bruno.prone: true}
      - {do: attack, with: {target: bruno, weapon: sling}, dice: [[5, 5, 1]], expect: {result.defense: 11}}

  - name: With no fatigue left, a narrow escape is a fall and an injury
    given: {ana.sling.hands: 1, bruno.intention: flee, bruno.endurance: 2, bruno.fatigue: 2}
    steps:
      - turn: bruno
      - {do: run, with: {to: [6, 0]}}
      - turn: ana
      - do: attack
        with: {target: bruno, weapon: sling}
        reactions: [{by: bruno, do: evasive_maneuvers}]
        dice: [[5, 5, 4], [6, 5, 1]]    # 11 against 14 - 2
        expect: {bruno.prone: true, bruno.injuries: 1}

  - name: A flier zigzags with Fly
    given: {ana.sling.hands: 1, bruno.flying: 2, bruno.at: [1, 0, 20]}
    steps:
      - turn: bruno
      - {do: fly, with: {to: [9, 0, 20]}}
      - turn: ana
      - do: attack
        with: {target: bruno, weapon: sling}
        reactions: [{by: bruno, do: evasive_maneuvers}]
        dice: [[6, 6, 6, 1, 1], [6, 5, 1]]
        expect: {result.defense: 18}

  - name: There is no zigzag in the first or last 2 m
    given: {ana.sling.hands: 1, bruno.intention: flee}
    steps:
      - turn: bruno
      - {do: run, with: {to: [5, 0]}}   # 4 m have no middle
      - turn: ana
      - do: attack
        with: {target: bruno, weapon: sling}
        reactions: [{by: bruno, do: evasive_maneuvers, refused: true}]
        dice: [[5, 5, 1]]
      - turn: bruno
      - {do: run, with: {to: [0, 1]}}   # and this attack meets him as he arrives
      - do: attack
        by: ana
        with: {target: bruno, weapon: sling}
        reactions: [{by: bruno, do: evasive_maneuvers, refused: true}]
        dice: [[5, 5, 1]]
        expect: {bruno.health: 21}

  - name: Catch Breath heals 3 a degree, with a die more for each turn in a row
    given: {bruno.endurance: 3, bruno.tough: true, bruno.health: 1}      # full health is 15
    steps:
      - turn: bruno
      - {do: catch_breath, dice: [[2, 1, 1]], expect: {bruno.health: 4}}
      - turn: bruno
      - {do: catch_breath, dice: [[2, 1, 1, 1]], expect: {bruno.health: 10}}
      - turn: bruno
      - {do: catch_breath, dice: [[6, 6, 6, 6, 6]], expect: {bruno.health: 15, result.regained: 5}}
      - turn: bruno                     # a turn off starts the count again
      - turn: bruno
      - {do: catch_breath, dice: [[1, 1, 1]]}

  - name: Lying down gives two bonus dice, and sitting one
    given: {ana.intention: defend, ana.stamina: 1, ana.prone: true}
    steps:
      - turn: ana
      - {do: catch_breath, dice: [[1, 1, 1, 1, 1, 1, 1]], expect: {result.breath.bonus_dice: 2}}
      - turn: carla
      - {do: catch_breath, answers: {seated: true}, dice: [[1, 1, 1, 1, 1, 1, 1, 1]], expect: {result.breath.bonus_dice: 1}}

  - name: The saddle counts as a seat, and bulk and thin air take dice away
    scene: {thin_air: true}
    given: {carla.size: 1, bruno.mount: carla, bruno.endurance: 3, bruno.stamina: 3, bruno.mail.bulk: 5}
    steps:
      - turn: bruno
      - {do: catch_breath, dice: [[1, 1, 1, 1]], expect: {result.breath.bonus_dice: -2}}    # 1 - 5/2 - 1

  - name: Catch Breath removes the wounds from strangling before the test
    given: {bruno.endurance: 4, bruno.wounds: 3, bruno.choke_wounds: 2, bruno.health: 1}
    steps:
      - turn: bruno
      - do: catch_breath
        dice: [[2, 2, 1, 1]]            # keeps three: 5, so 2 degrees
        expect: {bruno.wounds: 1, bruno.choke_wounds: 0, bruno.health: 7}

  - name: Fatigue in the same round undoes Catch Breath, or rules it out
    given: {bruno.endurance: 3, bruno.health: 2}
    steps:
      - turn: bruno
      - {do: catch_breath, dice: [[2, 2, 1]], expect: {bruno.health: 8}}
      - turn: ana
      - {do: tire, by: bruno, expect: {bruno.health: 2, bruno.catching_breath: 0}}
      - turn: bruno
      - do: tire
      - {do: catch_breath, refused: took fatigue}

  - name: An undone breath leaves your last point of health
    given: {bruno.endurance: 3, bruno.health: 2}
    steps:
      - turn: bruno
      - {do: catch_breath, dice: [[2, 2, 1]]}
      - set: {bruno.health: 4}
      - {do: tire, expect: {bruno.health: 1}}

  - name: Fatigue in the next round takes nothing back
    given: {bruno.endurance: 3, bruno.health: 2}
    steps:
      - turn: bruno
      - {do: catch_breath, dice: [[2, 2, 1]]}
      - turn: bruno
      - {do: tire, expect: {bruno.health: 8}}

  - name: A shield too bulky to wield is not Defensive
    given: {bruno.shield.hands: 1, bruno.shield.bulk: 4}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 3, 3, 1, 1]]      # 12 against 9 - 2 for bulk: 2 degrees; 3 x 2 + 4 - 6
        expect: {bruno.health: 17}

  - name: A shield too bulky to wield is no obstacle
    given: {bruno.shield.hands: 1, bruno.shield.bulk: 4, ana.sling.hands: 1}
    steps:
      - turn: bruno
      - do: deflect
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sling}
        dice: [[3, 3, 3]]               # 9 against 9 - 2 for bulk + 2 for range; 4 + 3 - 6
        expect: {bruno.health: 20}

  - name: A flier that skims the ground evades with Fly
    given: {bruno.flying: 2, bruno.at: [9, 0]}
    steps:
      - turn: bruno
      - {do: fly, with: {to: [1, 0]}}
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions: [{by: bruno, do: evasive_maneuvers}]
        dice: [[6, 5, 5, 1, 1], [5, 5, 4, 4, 1, 1]]     # 3D+2B is 16; the attack keeps three dice, for 14
        expect: {bruno.health: 21, bruno.fatigue: 1}

  - name: Fatigue that undoes Catch Breath brings back the wounds from strangling
    combatants: {ana: {endurance: 3, wounds: 2, choke_wounds: 1}}
    steps:
      - turn: ana
      - {do: catch_breath, dice: [[1, 1, 1]], expect: {ana.wounds: 1, ana.choke_wounds: 0}}
      - {do: exert, with: {relief: response}, expect: {ana.wounds: 2, ana.choke_wounds: 1}}

  - name: Strangling wounds that come back can kill
    given: {bruno.wounds: 3, bruno.choke_wounds: 3}
    steps:
      - turn: bruno
      - {do: catch_breath, dice: [[1, 1, 1, 1, 1, 1, 1]], expect: {bruno.wounds: 0}}
      - set: {bruno.wounds: 4}
      - {do: tire, by: bruno, expect: {bruno.wounds: 7, bruno.dead: true}}
