combatants:
  ana: {side: heroes, at: [0, 0], max_hit_points: 41}
  foe: {from: ghoul, side: monsters, at: [5, 0]}

examples:
  - name: A creature's condition lasts until a save at the end of a turn
    steps:
      - {do: afflict, by: foe, with: {target: ana, condition: paralyzed, ability: constitution, dc: 10}}
      - {do: afflict, by: foe, with: {target: ana, condition: paralyzed, ability: constitution, dc: 10}}
      - turn: ana
      - {turn: foe, dice: [[9]], expect: {ana.paralyzed: true}}
      - turn: ana
      - {turn: foe, dice: [[10]], expect: {ana.paralyzed: false, ana.afflicted: false}}

  - name: Those who are immune gain nothing
    steps:
      - do: afflict
        by: ana
        with: {target: foe, condition: poisoned, ability: constitution, dc: 10}
        expect: {foe.poisoned: false, foe.afflicted: false}

  - name: The blinded attack with disadvantage, and are attacked with advantage
    given: {ana.blinded: true}
    steps:
      - &attacks_badly {do: attack_roll, by: ana, with: {target: foe, bonus: 0, ranged: false}, dice: [[3, 12]], expect: {result.total: 3}}
      - &is_open {do: attack_roll, by: foe, with: {target: ana, bonus: 0, ranged: false}, dice: [[3, 12]], expect: {result.total: 12}}

  - name: It is the same against the invisible
    given: {foe.invisible: true}
    steps: [*attacks_badly, *is_open]

  - name: The charmed leave their charmer alone
    given: {ana.charmed: {charmer: foe}}
    steps:
      - turn: ana
      - {do: shove, with: {target: foe}, refused: charmed}
      - do: dodge

  - name: Deafness is left to the narrator
    given: {ana.deafened: true}
    steps:
      - {turn: ana, answers: {ruling: true}, expect: {ana.deafened: true}}

  - name: Each level of exhaustion adds a burden
    given: {ana.exhaustion: 1, ana.speed: 35}
    steps:
      - &checks_badly {do: ability_check, by: ana, with: {skill: athletics}, dice: [[3, 12]], expect: {result.total: 3}}
      - expect: {ana.pace: 35}
      - {set: {ana.exhaustion: 2}, expect: {ana.pace: 17}}
      - {do: saving_throw, by: ana, with: {ability: wisdom, dc: 10}, dice: [[3]]}
      - {set: {ana.exhaustion: 3}, expect: {ana.hit_points: 41}}
      - *attacks_badly
      - {do: saving_throw, by: ana, with: {ability: wisdom, dc: 10}, dice: [[3, 12]], expect: {result.total: 3}}
      - {set: {ana.exhaustion: 4}, expect: {ana.hit_points: 20, ana.pace: 17}}
      - {set: {ana.exhaustion: 5}, expect: {ana.pace: 0, ana.is_out: false}}
      - {set: {ana.exhaustion: 6}, expect: {ana.is_out: true}}

  - name: The frightened falter and keep away, while their terror stands
    given: {ana.frightened: {terror: foe}, foe.at: [15, 0]}
    steps:
      - turn: ana
      - *attacks_badly
      - *checks_badly
      - {do: move, with: {to: [5, 0]}, refused: frightened}
      - {do: move, with: {to: [0, 5]}}
      - set: {foe.hit_points: 0}
      - {do: move, with: {to: [5, 0]}}

  - name: A grapple ends when the grappler is too far
    given: {ana.grappled: {grappler: foe}}
    steps:
      - {turn: ana, expect: {ana.grappled: true, ana.movement: 0}}
      - set: {foe.at: [10, 0]}
      - {turn: ana, expect: {ana.grappled: false, ana.movement: 30}}

  - name: Or when the grappler is incapacitated
    given: {ana.grappled: {grappler: foe}, foe.incapacitated: true}
    steps:
      - {turn: ana, expect: {ana.grappled: false}}

  - name: The incapacitated can only move
    given: {ana.incapacitated: true}
    steps:
      - turn: ana
      - {do: dodge, refused: incapacitated}
      - {do: move, with: {to: [0, 5]}}

  - name: The stunned stand still, are open to attack and fail saves of the body
    given: {ana.stunned: true}
    steps:
      - &stands_still {expect: {ana.pace: 0, ana.incapacitated: true}}
      - *is_open
      - &fails {do: saving_throw, by: ana, with: {ability: dexterity, dc: 5}, dice: [[20]], expect: {result.success: false}}
      - {do: saving_throw, by: ana, with: {ability: wisdom, dc: 5}, dice: [[20]], expect: {result.success: true}}

  - name: A hit on the paralyzed from within 5 ft is critical
    given: {ana.paralyzed: true}
    steps:
      - *stands_still
      - *fails
      - &is_critical {do: attack_roll, by: foe, with: {target: ana, bonus: 0, ranged: false}, dice: [[3, 12]], expect: {result.critical: true}}
      - set: {foe.at: [10, 0]}
      - {do: attack_roll, by: foe, with: {target: ana, bonus: 0, ranged: false}, dice: [[3, 12]], expect: {result.critical: false}}

  - name: So is one on the unconscious
    given: {ana.unconscious: true}
    steps: [*stands_still, *fails, *is_critical]

  - name: The petrified resist everything, and cannot be poisoned
    given: {ana.petrified: true}
    steps:
      - *stands_still
      - *is_open
      - *fails
      - do: force_save
        by: foe
        with: {targets: [ana], ability: wisdom, dc: 30, damage: 9 fire, condition: poisoned}
        dice: [[1]]
        expect: {ana.hit_points: 37, ana.poisoned: false}

  - name: The poisoned attack and check with disadvantage
    given: {ana.poisoned: true}
    steps: [*attacks_badly, *checks_badly]

  - name: The prone are easy to hit from near, and hard from afar
    given: {ana.prone: true}
    steps:
      - *attacks_badly
      - *is_open
      - set: {foe.at: [10, 0]}
      - {do: attack_roll, by: foe, with: {target: ana, bonus: 0, ranged: false}, dice: [[3, 12]], expect: {result.total: 3}}

  - name: The restrained are held fast
    given: {ana.restrained: true}
    steps:
      - expect: {ana.pace: 0}
      - *attacks_badly
      - *is_open
      - {do: saving_throw, by: ana, with: {ability: dexterity, dc: 10}, dice: [[3, 12]], expect: {result.total: 3}}
      - {do: saving_throw, by: ana, with: {ability: wisdom, dc: 10}, dice: [[3]]}

  - name: Near is 5 ft, and no more
    terrain: {kind: lines, square: 1}
    given: {foe.at: [6, 0], ana.prone: true}
    steps:
      - {do: attack_roll, by: foe, with: {target: ana, bonus: 0, ranged: false}, dice: [[3, 12]], expect: {result.total: 3}}
      - set: {ana.prone: false, ana.paralyzed: true}
      - &is_not_critical {do: attack_roll, by: foe, with: {target: ana, bonus: 0, ranged: false}, dice: [[3, 12]], expect: {result.critical: false}}
      - set: {ana.paralyzed: false, ana.unconscious: true}
      - set: {ana.prone: false}
      - *is_not_critical
      - set: {ana.unconscious: false, ana.grappled: {grappler: foe}}
      - {turn: ana, expect: {ana.grappled: false}}
      - {do: attack_roll, with: {target: foe, bonus: 0, ranged: true}, dice: [[3]]}
      - {do: help, with: {target: foe}, refused: true}
      - {do: shove, with: {target: foe}, refused: true}
      - set: {foe.at: [5, 0]}
      - {do: shove, with: {target: foe, knock_down: false}, dice: [[20], [1]], expect: {foe.at: [10, 0]}}

  - name: Fear is no hindrance once its cause has fallen
    given: {ana.frightened: {terror: foe}, foe.hit_points: 0}
    steps:
      - {do: ability_check, by: ana, with: {skill: athletics}, dice: [[3]], expect: {result.total: 3}}
