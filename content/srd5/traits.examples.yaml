combatants:
  ana: {side: heroes, at: [0, 0], max_hit_points: 60, items: {brand: {to_hit: 20, damage: 1d12 slashing}}}
  foe: {from: wolf, side: monsters, at: [5, 0]}

examples:
  - name: Pack Tactics gives advantage with an ally beside the target
    combatants:
      ana: {side: heroes, at: [0, 0]}
      wolf: {from: wolf, side: monsters, at: [5, 0], count: 2}
    steps:
      - {do: attack_roll, by: wolf_1, with: {target: ana, bonus: 0, ranged: false}, dice: [[3, 12]], expect: {result.total: 12}}
      - set: {wolf_2.at: [10, 0]}
      - {do: attack_roll, by: wolf_1, with: {target: ana, bonus: 0, ranged: false}, dice: [[3]]}

  - name: Blood Frenzy gives advantage in melee against the hurt
    given: {foe.blood_frenzy: true}
    steps:
      - &plain {do: attack_roll, by: foe, with: {target: ana, bonus: 0, ranged: false}, dice: [[3]]}
      - set: {ana.hit_points: 59}
      - {do: attack_roll, by: foe, with: {target: ana, bonus: 0, ranged: false}, dice: [[3, 12]], expect: {result.total: 12}}

  - name: Sunlight Sensitivity gives disadvantage in sunlight
    given: {foe.sunlight_sensitivity: true}
    steps:
      - *plain
      - set: {scene.in_sunlight: true}
      - {do: attack_roll, by: foe, with: {target: ana, bonus: 0, ranged: false}, dice: [[3, 12]], expect: {result.total: 3}}

  - name: Some traits give advantage on some saves
    combatants:
      one: {traits: [brave, sure_footed]}
      two: {traits: [dark_devotion]}
      three: {traits: [fey_ancestry, magic_resistance]}
    steps:
      - {do: saving_throw, by: one, with: {ability: wisdom, dc: 10, condition: frightened}, dice: [[3, 12]]}
      - {do: saving_throw, by: one, with: {ability: wisdom, dc: 10, condition: prone}, dice: [[3, 12]]}
      - {do: saving_throw, by: one, with: {ability: wisdom, dc: 10, condition: charmed}, dice: [[3]]}
      - {do: saving_throw, by: two, with: {ability: wisdom, dc: 10, condition: charmed}, dice: [[3, 12]]}
      - {do: saving_throw, by: two, with: {ability: wisdom, dc: 10}, dice: [[3]]}
      - {do: saving_throw, by: three, with: {ability: wisdom, dc: 10, condition: charmed}, dice: [[3, 12]]}
      - {do: saving_throw, by: three, with: {ability: wisdom, dc: 10}, dice: [[3]]}
      - {do: saving_throw, by: three, with: {ability: wisdom, dc: 10, magical: true}, dice: [[3, 12]], expect: {result.total: 12}}

  - name: Magic Weapons get past nonmagical defenses
    given: {ana.magic_weapons: true, foe.nonmagical_immunities: [slashing]}
    steps:
      - &cuts {do: strike, by: ana, with: {target: foe, weapon: brand}, dice: [[10], [4]], expect: {foe.hit_points: 7}}

  - name: So do Angelic Weapons
    given: {ana.angelic_weapons: true, foe.nonmagical_immunities: [slashing]}
    steps: [*cuts]

  - name: A charge adds damage, and may knock down
    print: true
    text: A boar runs 20 ft at Ana.
    given: {foe: {from: boar, side: monsters, at: [25, 0]}}
    steps:
      - turn: foe
      - {do: move, with: {to: [5, 0]}}
      - {do: attack, with: {target: ana, weapon: tusk}, dice: [[10], [2, 3], [10]], expect: {ana.hit_points: 54, ana.prone: true}}

  - name: A shorter run is no charge, and neither is a blow in another's turn
    given: {foe: {from: boar, side: monsters, at: [20, 0]}}
    steps:
      - turn: foe
      - {do: move, with: {to: [5, 0]}}
      - {do: attack, with: {target: ana, weapon: tusk}, dice: [[10], [2]], expect: {ana.hit_points: 57}}
      - {turn: ana, set: {foe.turn_began_at: [50, 0]}}
      - {do: strike, by: foe, with: {target: ana, weapon: tusk}, dice: [[10], [2]], expect: {ana.hit_points: 54}}

  - name: A centaur's charge has no save, and only its pike has the damage
    given: {foe: {from: centaur, side: monsters, at: [35, 0]}}
    steps:
      - turn: foe
      - {do: move, with: {to: [5, 0]}}
      - {do: multiattack, with: {target: ana}, dice: [[10], [1], [1, 1, 1], [10], [1, 1]], expect: {ana.hit_points: 46}}

  - name: A charge may have only a save
    given: {foe.charge: {distance: 5, attack: bite, save: strength, difficulty: 30, condition: stunned}, foe.at: [10, 0]}
    steps:
      - turn: foe
      - {do: move, with: {to: [5, 0]}}
      - {do: attack, with: {target: ana, weapon: bite}, dice: [[10], [1, 1], [20], [20]], expect: {ana.stunned: true}}

  - name: A pounce knocks down on a hit
    given: {foe: {from: panther, side: monsters, at: [25, 0]}}
    steps:
      - turn: foe
      - {do: move, with: {to: [5, 0]}}
      - {do: strike, with: {target: ana, weapon: claw}, dice: [[2]]}
      - {do: strike, with: {target: ana, weapon: bite}, dice: [[10], [1]]}
      - {do: strike, with: {target: ana, weapon: claw}, dice: [[10], [1], [11]], expect: {ana.prone: true}}

  - name: So does a trampling charge
    given: {foe: {from: warhorse, side: monsters, at: [25, 0]}}
    steps:
      - turn: foe
      - {do: move, with: {to: [5, 0]}}
      - {do: strike, with: {target: ana, weapon: hooves}, dice: [[2]]}
      - {do: strike, with: {target: ana, weapon: hooves}, dice: [[10], [1, 1], [13]], expect: {ana.prone: true}}

  - name: Legendary Resistance turns so many failures into successes
    given: {foe.legendary_resistance: 1}
    steps:
      - {do: saving_throw, by: foe, with: {ability: wisdom, dc: 10}, dice: [[15]], expect: {foe.legendary_resistances: 1}}
      - {do: saving_throw, by: foe, with: {ability: wisdom, dc: 10}, dice: [[2]], answers: {resist: false}, expect: {result.success: false}}
      - {do: saving_throw, by: foe, with: {ability: wisdom, dc: 10}, dice: [[2]], expect: {result.success: true}}
      - {do: saving_throw, by: foe, with: {ability: wisdom, dc: 10}, dice: [[2]], expect: {result.success: false}}

  - name: Each use of it is one of three
    given: {foe: {from: lich, side: monsters, at: [5, 0]}}
    steps:
      - {do: saving_throw, by: foe, with: {ability: strength, dc: 10}, dice: [[2]], expect: {foe.legendary_resistances: 2}}

  - name: A troll regenerates, but not in the turn after it is burned
    given: {foe: {from: troll, side: monsters, at: [5, 0], hit_points: 50}}
    steps:
      - {do: strike, by: ana, with: {target: foe, weapon: brand}, dice: [[10], [4]]}
      - {turn: foe, expect: {foe.hit_points: 56}}
      - turn: ana
      - {do: force_save, with: {targets: [foe], ability: wisdom, dc: 30, damage: 1 fire}, dice: [[1]]}
      - {turn: foe, expect: {foe.hit_points: 55}}
      - {turn: foe, expect: {foe.hit_points: 65}}

  - name: Relentless shrugs off one small mortal wound
    given: {foe: {from: boar, side: monsters, at: [5, 0], hit_points: 7}}
    steps:
      - {do: strike, by: ana, with: {target: foe, weapon: brand}, dice: [[10], [7]], expect: {foe.hit_points: 1}}
      - {do: strike, by: ana, with: {target: foe, weapon: brand}, dice: [[10], [1]], expect: {foe.dead: true}}

  - name: Undead Fortitude is a save against 5 more than the damage
    given: {foe: {from: zombie, side: monsters, at: [5, 0], hit_points: 3}}
    steps:
      - {do: strike, by: ana, with: {target: foe, weapon: brand}, dice: [[10], [4], [6]], expect: {foe.hit_points: 1}}
      - {do: strike, by: ana, with: {target: foe, weapon: brand}, dice: [[10], [4], [5]], expect: {foe.dead: true}}

  - name: It is no help against a critical hit
    given: {foe: {from: zombie, side: monsters, at: [5, 0], hit_points: 3}}
    steps:
      - {do: strike, by: ana, with: {target: foe, weapon: brand}, dice: [[20], [2, 2]], expect: {foe.dead: true}}

  - name: Nimble Escape disengages or hides as a bonus action
    given: {foe: {from: goblin, side: monsters, at: [5, 0], cover: 5}}
    steps:
      - turn: foe
      - {do: quick_disengage, expect: {foe.provokes: false, foe.action: 1}}
      - turn: foe
      - {do: quick_hide, dice: [[10]], expect: {foe.hidden: true}}

  - name: Flyby provokes nothing
    given: {foe.flyby: true}
    steps:
      - expect: {foe.provokes: false}

  - name: An Aggressive creature rushes at an enemy that it sees
    given: {foe: {from: orc, side: monsters, at: [50, 0]}}
    steps:
      - turn: foe
      - {do: rush, with: {target: ana}, expect: {foe.at: [20, 0], foe.movement: 30}}
      - {turn: foe, set: {ana.invisible: true}}
      - {do: rush, with: {target: ana}, refused: cannot see}
