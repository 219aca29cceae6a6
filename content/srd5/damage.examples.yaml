combatants:
  ana: {from: fighter_1, side: heroes, at: [0, 0]}
  foe: {side: monsters, at: [5, 0], max_hit_points: 50, items: {brand: {to_hit: 10, damage: 1d12 slashing + 1d6 fire}}}

examples:
  - name: Resistance halves its part, immunity stops it and vulnerability doubles it
    given: {ana.max_hit_points: 100, ana.resistances: [fire]}
    steps:
      - {do: strike, by: foe, with: {target: ana, weapon: brand}, dice: [[10], [7], [5]], expect: {ana.hit_points: 91}}
      - set: {ana.immunities: [slashing]}
      - {do: strike, by: foe, with: {target: ana, weapon: brand}, dice: [[10], [7], [1]], expect: {ana.hit_points: 91}}
      - set: {ana.resistances: [], ana.vulnerabilities: [fire]}
      - {do: strike, by: foe, with: {target: ana, weapon: brand}, dice: [[10], [7], [1]], expect: {ana.hit_points: 89}}

  - name: A magic weapon gets past defenses against nonmagical damage
    given: {ana.max_hit_points: 100, ana.nonmagical_resistances: [slashing], ana.nonmagical_immunities: [fire]}
    steps:
      - {do: strike, by: foe, with: {target: ana, weapon: brand}, dice: [[10], [7], [5]], expect: {ana.hit_points: 97}}
      - do: force_save
        by: foe
        with: {targets: [ana], ability: wisdom, dc: 30, damage: 7 slashing + 5 fire, magical: true}
        dice: [[10]]
        expect: {ana.hit_points: 85}

  - name: A creature dies at 0 hit points
    given: {foe.hit_points: 5}
    steps:
      - {do: strike, by: ana, with: {target: foe, weapon: longsword}, dice: [[10], [1]], expect: {foe.hit_points: 1, foe.dead: false}}
      - {do: strike, by: ana, with: {target: foe, weapon: longsword}, dice: [[10], [1]], expect: {foe.dead: true, foe.is_out: true}}
      - {do: strike, by: ana, with: {target: foe, weapon: longsword}, dice: [[10], [1]], expect: {foe.hit_points: 0}}

  - name: A hero falls, and three successes leave her stable
    print: true
    text: Ana has 12 hit points. She is cut down, and fights for her life.
    steps:
      - {do: strike, by: foe, with: {target: ana, weapon: brand}, dice: [[10], [9], [4]], expect: {ana.unconscious: true, ana.prone: true}}
      - {turn: ana, dice: [[10]]}
      - {turn: ana, dice: [[9]], expect: {ana.death_save_successes: 1, ana.death_save_failures: 1}}
      - {turn: ana, dice: [[19]]}
      - {turn: ana, dice: [[12]], expect: {ana.dying: false, ana.death_save_successes: 0, ana.death_save_failures: 0}}

  - name: A 1 is two failures, and three are death
    given: {ana.hit_points: 0, ana.dying: true}
    steps:
      - {turn: ana, dice: [[1]], expect: {ana.death_save_failures: 2, ana.clinging_to_life: true}}
      - {turn: ana, dice: [[2]], expect: {ana.dead: true, ana.dying: false}}

  - name: A 20 brings her back with 1 hit point
    given: {ana.hit_points: 0, ana.dying: true, ana.unconscious: true}
    steps:
      - {turn: ana, dice: [[20]], expect: {ana.hit_points: 1, ana.unconscious: false, ana.dying: false, ana.is_out: false}}

  - name: Damage while down is a failure, or two if it is critical
    given: {ana.hit_points: 0, ana.unconscious: true}
    steps:
      - {do: force_save, by: foe, with: {targets: [ana], ability: wisdom, dc: 30, damage: 1}, dice: [[10]], expect: {ana.death_save_failures: 1}}
      - set: {ana.death_save_failures: 0}
      - {do: strike, by: foe, with: {target: ana, weapon: brand}, dice: [[10, 10], [1, 1], [1, 1]], expect: {ana.death_save_failures: 2}}

  - name: Damage that leaves over as much as her maximum kills outright
    steps:
      - {do: force_save, by: foe, with: {targets: [ana], ability: wisdom, dc: 30, damage: 24}, dice: [[10]], expect: {ana.dead: true, ana.dying: false}}

  - name: The dead are out of the fight, and past harm
    given: {ana.dead: true}
    steps:
      - {do: strike, by: foe, with: {target: ana, weapon: brand}, dice: [[10], [1], [1]], expect: {ana.is_out: true, ana.hit_points: 12}}

  - name: Half damage comes before vulnerability
    given: {ana.vulnerabilities: [fire]}
    steps:
      - do: force_save
        by: foe
        with: {targets: [ana], ability: wisdom, dc: 1, damage: 5 fire, half: true}
        dice: [[10]]
        expect: {ana.hit_points: 8}

  - name: Healing wakes only those who were at 0
    given: {ana.hit_points: 1, ana.unconscious: true}
    steps:
      - {do: heal, by: ana, with: {amount: 3}, expect: {ana.hit_points: 4, ana.unconscious: true}}

  - name: After the fight the fallen are tended, if anyone is left to do it
    given: {ana.hit_points: 0, ana.dying: true, foe.side: heroes}
    steps:
      - {open: end of fight, expect: {ana.dying: false, ana.dead: false}}

  - name: With nobody left, the death saves are rolled to the end
    given: {ana.hit_points: 0, ana.dying: true}
    steps:
      - {open: end of fight, dice: [[10], [10], [5], [5], [5]], expect: {ana.dead: true}}
