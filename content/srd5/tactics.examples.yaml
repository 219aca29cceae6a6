examples:
  - name: A close fighter walks round a wall to its enemy, and attacks
    terrain: {map: [....., .#..., a#..o]}
    combatants:
      ana: {from: fighter_1, side: heroes, at: a}
      orc: {from: orc, side: monsters, at: o}
    steps:
      - turn: ana
      - {auto: ana, dice: [[10], [3]], expect: {orc.hit_points: 9}}

  - name: A cleric raises the fallen first, and then attacks
    combatants:
      cleric: {from: cleric_1, side: heroes, at: [0, 0]}
      ana: {from: fighter_1, side: heroes, at: [20, 0], hit_points: 0, dying: true}
      orc: {from: orc, side: monsters, at: [40, 0]}
    steps:
      - turn: cleric
      - {auto: cleric, dice: [[2], [5], [2]], expect: {ana.hit_points: 5, orc.hit_points: 10}}

  - name: A breath is aimed to catch the most enemies and the fewest friends
    combatants:
      dragon: {from: red_dragon_wyrmling, side: monsters, at: [0, 0]}
      kobold: {from: kobold, side: monsters, at: [-10, 0]}
      left: {side: heroes, at: [-5, 0], max_hit_points: 50}
      far_left: {side: heroes, at: [-15, 0], max_hit_points: 50}
      right: {side: heroes, at: [5, 0], max_hit_points: 50}
    steps:
      - turn: dragon
      - {auto: dragon, dice: [[1, 1, 1, 1, 1, 1, 1], [2]], expect: {right.hit_points: 43, left.hit_points: 50}}

  - name: Someone who is engaged prefers a blade to a better bow, and an archer stays back
    combatants:
      ana:
        side: heroes
        at: [0, 0]
        items: {bow: {from: heavy_crossbow}, net: {to_hit: 0, escape_dc: 10}, dagger: {damage: 1d4+1}}
      far: {side: monsters, at: [40, 0], max_hit_points: 50}
      near: {side: monsters, at: [5, 0], max_hit_points: 60}
    steps:
      - {turn: ana, expect: {ana.fights_up_close: false, ana.is_engaged: true}}
      - {auto: ana, dice: [[15], [1]], expect: {near.hit_points: 58}}
      - {turn: ana, set: {near.at: [45, 0]}}
      - {auto: ana, dice: [[15], [1]], expect: {far.hit_points: 49, ana.at: [0, 0]}}

  - name: A caster never closes in
    combatants:
      cleric: {from: cleric_1}
      fighter: {from: fighter_1}
      rogue: {from: rogue_1}
    steps:
      - expect: {cleric.fights_up_close: false, fighter.fights_up_close: true, rogue.fights_up_close: true}
