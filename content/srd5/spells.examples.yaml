combatants:
  wiz: {from: wizard_5, side: heroes, at: [0, 0]}         # DC 15, +7 to hit
  cleric: {from: cleric_3, side: heroes, at: [0, 5]}      # DC 13
  foe: {from: bandit, side: monsters, at: [15, 0], max_hit_points: 60, nonmagical_immunities: [fire, force]}

examples:
  - name: Slots and cantrips grow with level
    steps:
      - expect: {wiz.spell_slots: {first: 4, second: 3, third: 2}, cleric.spell_slots: {first: 4, second: 2, third: 0}}
      - expect: {wiz.spell_dc: 15, wiz.cantrip_dice: 2, cleric.cantrip_dice: 1, foe.spell_modifier: 0}
      - {set: {wiz.level: 11}, expect: {wiz.cantrip_dice: 3, wiz.spell_slots.max: {first: 4, second: 3, third: 3}}}
      - {set: {wiz.level: 17}, expect: {wiz.cantrip_dice: 4}}
      - {set: {wiz.level: 4}, expect: {wiz.spell_slots.max: {first: 4, second: 3, third: 0}}}
      - {set: {wiz.level: 2}, expect: {wiz.spell_slots.max: {first: 3, second: 0, third: 0}}}
      - {set: {wiz.level: 1}, expect: {wiz.spell_slots.max: {first: 2, second: 0, third: 0}}}

  - name: Only a spellcaster casts, and only its own spells
    steps:
      - turn: cleric
      - {do: fire_bolt, with: {target: foe}, refused: Spellcaster}
      - do: dodge
      - turn: foe
      - {do: fire_bolt, with: {target: wiz}, refused: Spellcaster}

  - name: Fire Bolt is an attack
    steps:
      - turn: wiz
      - {do: fire_bolt, with: {target: foe}, dice: [[4]], expect: {foe.hit_points: 60}}
      - turn: wiz
      - {do: fire_bolt, with: {target: foe}, dice: [[5], [4, 6]], expect: {foe.hit_points: 50}}
      - {turn: wiz, set: {foe.at: [5, 0]}}
      - {do: fire_bolt, with: {target: foe}, dice: [[20, 20], [1, 2, 3, 4]], expect: {foe.hit_points: 40}}

  - name: Sacred Flame is all or nothing
    steps:
      - turn: cleric
      - {do: sacred_flame, with: {target: foe}, dice: [[8], [12]], expect: {foe.hit_points: 60}}
      - turn: cleric
      - {do: sacred_flame, with: {target: foe}, dice: [[8], [11]], expect: {foe.hit_points: 52}}

  - name: Magic Missile never misses, and gains a dart from a higher slot
    steps:
      - turn: wiz
      - do: magic_missile
        with: {target: foe, slot: second}
        dice: [[1, 2, 3, 4]]
        expect: {foe.hit_points: 46, wiz.spell_slots.second: 2, wiz.action: 0}

  - name: Burning Hands fills a cone
    steps:
      - turn: wiz
      - do: burning_hands
        with: {target: foe}
        dice: [[3, 3, 3], [14]]
        expect: {foe.hit_points: 56, cleric.hit_points: 24, wiz.spell_slots.first: 3}

  - name: Fireball spares no friend
    print: true
    text: A wizard aims a Fireball a little too near the cleric.
    steps:
      - turn: wiz
      - do: fireball
        with: {centre: [20, 25]}
        dice: [[1, 2, 3, 4, 1, 2, 3, 5], [15]]
        expect: {cleric.hit_points: 14, wiz.hit_points: 32, foe.hit_points: 60, wiz.spell_slots.third: 1}

  - name: Lightning Bolt runs through its target
    given: {cleric.at: [100, 0]}
    steps:
      - turn: wiz
      - do: lightning_bolt
        with: {target: foe}
        dice: [[1, 2, 3, 4, 1, 2, 3, 4], [15], [2]]
        expect: {cleric.hit_points: 14, foe.hit_points: 40, wiz.spell_slots.third: 1}

  - name: No spell goes a foot past its range
    terrain: {kind: lines, square: 1}
    given: {cleric.at: [0, 0], wiz.at: [0, 0], foe.at: [121, 0]}
    steps:
      - turn: wiz
      - {do: fireball, with: {centre: [151, 0]}, refused: true}
      - {do: fire_bolt, with: {target: foe}, refused: true}
      - {do: magic_missile, with: {target: foe}, refused: true}
      - set: {foe.at: [101, 0]}
      - {do: lightning_bolt, with: {target: foe}, refused: true}
      - set: {foe.at: [16, 0]}
      - {do: burning_hands, with: {target: foe}, refused: true}
      - {do: fireball, with: {centre: [37, 0]}, dice: [[1, 1, 1, 1, 1, 1, 1, 1]], expect: {foe.hit_points: 60}}
      - {turn: cleric, set: {foe.at: [61, 0]}}
      - {do: hold_person, with: {target: foe}, refused: true}
      - {do: sacred_flame, with: {target: foe}, refused: true}
      - {do: healing_word, with: {target: foe}, refused: true}
      - set: {foe.at: [31, 0]}
      - {do: bless, with: {targets: [foe]}, refused: true}
      - set: {foe.at: [6, 0]}
      - {do: cure_wounds, with: {target: foe}, refused: true}

  - name: Nor through a wall
    terrain: {map: [w.c, "###", f..]}
    given: {wiz.at: w, cleric.at: c, foe.at: f}
    steps:
      - turn: wiz
      - {do: fireball, with: {centre: f}, refused: sight}

  - name: Healing brings back the fallen, but not the dead
    given: {wiz.hit_points: 0, wiz.dying: true, wiz.unconscious: true, foe.dead: true}
    steps:
      - turn: cleric
      - {do: healing_word, with: {target: foe}, refused: dead}
      - {do: cure_wounds, with: {target: foe}, refused: dead}
      - {do: healing_word, with: {target: wiz}, dice: [[4]], expect: {wiz.hit_points: 7, wiz.is_out: false, cleric.spell_slots.first: 3}}
      - {do: cure_wounds, with: {target: wiz, slot: second}, dice: [[8, 2]], expect: {wiz.hit_points: 20, cleric.spell_slots.second: 1}}

  - name: Bless lasts while its caster concentrates
    steps:
      - turn: cleric
      - {do: bless, with: {targets: [wiz]}, expect: {cleric.spell_slots.first: 3}}
      - {do: attack_roll, by: wiz, with: {target: foe, bonus: 0, ranged: false}, dice: [[5], [4]], expect: {result.total: 9}}
      - {do: saving_throw, by: wiz, with: {ability: charisma, dc: 10}, dice: [[5], [4]], expect: {result.total: 9}}
      - {do: force_save, by: foe, with: {targets: [cleric], ability: wisdom, dc: 30, damage: 0}, dice: [[1]]}
      - {do: force_save, by: foe, with: {targets: [cleric], ability: wisdom, dc: 30, damage: 1}, dice: [[1], [8]], expect: {wiz.blessed: true}}
      - {do: force_save, by: foe, with: {targets: [cleric], ability: wisdom, dc: 30, damage: 22}, dice: [[1], [8]], expect: {wiz.blessed: false}}

  - name: The save to concentrate is against half the damage
    given: {foe.concentrating: true}
    steps:
      - {do: force_save, by: wiz, with: {targets: [foe], ability: wisdom, dc: 30, damage: 23}, dice: [[1], [10]], expect: {foe.concentrating: true}}

  - name: Concentration ends with another such spell, or a fall
    steps:
      - turn: cleric
      - {do: bless, with: {targets: [wiz]}}
      - turn: cleric
      - {do: hold_person, with: {target: foe}, dice: [[12]], expect: {wiz.blessed: false, foe.paralyzed: true, cleric.spell_slots.second: 1}}
      - {do: force_save, by: foe, with: {targets: [cleric], ability: wisdom, dc: 30, damage: 24}, dice: [[1]], expect: {foe.paralyzed: false}}

  - name: A creature that dies stops concentrating
    given: {foe.concentrating: true}
    steps:
      - {do: force_save, by: wiz, with: {targets: [foe], ability: wisdom, dc: 30, damage: 60}, dice: [[1]], expect: {foe.concentrating: false}}

  - name: So does one that is stunned
    given: {foe.concentrating: true}
    steps:
      - {do: afflict, by: wiz, with: {target: foe, condition: stunned, ability: wisdom, dc: 10}, expect: {foe.concentrating: false}}

  - name: Hold Person holds a humanoid until it saves
    given: {foe.magic_resistance: true}
    steps:
      - turn: cleric
      - {do: hold_person, with: {target: foe}, dice: [[13, 1]], expect: {foe.paralyzed: false}}
      - turn: cleric
      - {do: hold_person, with: {target: foe}, dice: [[12, 1]]}
      - turn: foe
      - {turn: cleric, dice: [[12, 1]], expect: {foe.paralyzed: true}}
      - turn: foe
      - {turn: cleric, dice: [[13, 1]], expect: {foe.paralyzed: false}}
      - set: {foe.type: beast, cleric.spell_slots.second: 1}
      - {do: hold_person, with: {target: foe}, refused: humanoid}

  - name: Shield turns a hit into a miss, and stops Magic Missile
    given: {foe: {from: wizard_1, side: monsters, at: [15, 0]}}
    steps:
      - turn: foe
      - do: attack_roll
        with: {target: wiz, bonus: 0, ranged: false}
        dice: [[11]]
        reactions: [{by: wiz, do: shield, refused: true}]
      - do: attack_roll
        with: {target: wiz, bonus: 0, ranged: false}
        dice: [[12]]
        reactions: [{by: wiz, do: shield}]
        expect: {result.armor_class: 17, wiz.spell_slots.first: 3}
      - {do: magic_missile, with: {target: wiz}, expect: {wiz.hit_points: 32}}
