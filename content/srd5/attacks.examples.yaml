combatants:
  ana: {from: fighter_5, side: heroes, at: [0, 0]}
  foe: {from: goblin, side: monsters, at: [5, 0], max_hit_points: 50}

examples:
  - name: A hit meets Armor Class, and a 20 doubles the damage dice
    print: true
    text: A fighter with +7 to hit attacks a goblin twice.
    steps:
      - turn: ana
      - do: multiattack
        with: {target: foe}
        dice: [[8], [3], [20], [5, 6]]    # 3 + 4; then 5 + 6 + 4
        expect: {foe.hit_points: 28}

  - name: A 1 always misses, and a 20 always hits
    steps:
      - {do: attack_roll, by: ana, with: {target: foe, bonus: 30, ranged: false}, dice: [[1]], expect: {result.hit: false}}
      - {do: attack_roll, by: ana, with: {target: foe, bonus: -9, ranged: false}, dice: [[20]], expect: {result.hit: true}}
      - {do: strike, by: ana, with: {target: foe, weapon: longsword}, dice: [[7]], expect: {foe.hit_points: 50}}

  - name: A creature's attack has its own bonus and damage
    steps:
      - turn: foe
      - {do: multiattack, with: {target: ana}, refused: true}
      - {do: attack, with: {target: ana, weapon: scimitar}, dice: [[14], [3]], expect: {ana.hit_points: 39}}

  - name: A shot has disadvantage beside an able enemy, and past its range
    steps:
      - {do: strike, by: foe, with: {target: ana, weapon: shortbow}, dice: [[20, 2]]}
      - set: {ana.incapacitated: true}
      - {do: strike, by: foe, with: {target: ana, weapon: shortbow}, dice: [[2]]}
      - set: {ana.incapacitated: false, foe.at: [80, 0]}
      - {do: strike, by: foe, with: {target: ana, weapon: shortbow}, dice: [[2]]}
      - set: {foe.at: [320, 0]}
      - {do: strike, by: foe, with: {target: ana, weapon: shortbow}, dice: [[20, 2]]}
      - set: {foe.at: [325, 0]}
      - {do: strike, by: foe, with: {target: ana, weapon: shortbow}, refused: cannot be used}

  - name: Armor is no weapon, and nothing attacks through a wall
    terrain: {map: [a.., "##.", f..]}
    given: {ana.at: a, foe.at: f}
    steps:
      - turn: ana
      - {do: attack, with: {target: foe, weapon: javelin}, refused: cannot be used}
      - set: {foe.at: [5, 10]}
      - {do: attack, with: {target: foe, weapon: shield}, refused: cannot be used}
      - {do: strike, with: {target: foe, weapon: shield}, refused: rolled to hit}

  - name: A weapon with no reach or range given reaches 5 ft, as a swarm does
    given: {ana.stick: {damage: 1d4}, foe.scimitar.reach: 0, foe.dexterity: 14}
    steps:
      - expect: {ana.stick.melee_reach: 5, foe.scimitar.melee_reach: 5, ana.stick.attack_bonus: 7, ana.shield.attack_bonus: none}
      - expect: {ana.shield.damage_dealt: none, ana.shield.weapon_dice: 0}
      - {do: strike, by: ana, with: {target: foe, weapon: stick}, dice: [[10], [2]], expect: {foe.hit_points: 44}}

  - name: Multiattack goes on to another enemy when its target falls
    combatants:
      ana: {from: fighter_5, side: heroes, at: [0, 0]}
      goblin: {from: goblin, side: monsters, at: [5, 0], count: 2}
    steps:
      - turn: ana
      - do: multiattack
        with: {target: goblin_1}
        dice: [[10], [3], [10], [3]]
        expect: {goblin_1.dead: true, goblin_2.dead: true}

  - name: Multiattack leaves out what cannot reach
    given: {foe: {from: adult_red_dragon, side: monsters, at: [10, 0]}}
    steps:
      - turn: foe
      - {do: multiattack, with: {target: ana}, dice: [[5], [2]], expect: {ana.frightened: true}}

  - name: A breath catches all in its cone, and is spent until it recharges
    print: true
    text: A dragon breathes on two heroes, and one of them saves.
    combatants:
      ana: {from: fighter_5, side: heroes, at: [10, 0]}
      bia: {from: rogue_5, side: heroes, at: [15, 5]}
      cora: {from: cleric_5, side: heroes, at: [5, 15]}
      dragon: {from: red_dragon_wyrmling, side: monsters, at: [0, 0]}
    steps:
      - turn: dragon
      - do: attack
        with: {target: ana, weapon: fire_breath}
        dice: [[3, 3, 3, 3, 3, 3, 3], [5], [15]]
        expect: {ana.hit_points: 23, bia.hit_points: 28, cora.hit_points: 38, dragon.fire_breath.spent: true}

  - name: A line of lightning recharges on a 5
    combatants:
      ana: {from: fighter_5, side: heroes, at: [10, 0]}
      bia: {from: rogue_5, side: heroes, at: [20, 5]}
      dragon: {from: blue_dragon_wyrmling, side: monsters, at: [0, 0]}
    steps:
      - turn: dragon
      - {do: attack, with: {target: ana, weapon: lightning_breath}, dice: [[5, 5, 5, 5], [5]], expect: {ana.hit_points: 24}}
      - {turn: dragon, dice: [[4]]}
      - {do: attack, with: {target: ana, weapon: lightning_breath}, refused: cannot be used}
      - {turn: dragon, dice: [[5]], expect: {dragon.lightning_breath.spent: false}}

  - name: With no half listed, a success takes nothing; and the dead make no saves
    given: {foe.dead: true}
    steps:
      - do: force_save
        by: ana
        with: {targets: [ana, foe], ability: dexterity, dc: 10, damage: 2d6}
        dice: [[3, 3], [9]]
        expect: {ana.hit_points: 44}
      - do: force_save
        by: ana
        with: {targets: [ana], ability: dexterity, dc: 10, damage: 2d6}
        dice: [[3, 3], [8]]
        expect: {ana.hit_points: 38}

  - name: A hit may call for a save against a condition
    given: {foe: {from: wolf, side: monsters, at: [5, 0]}}
    steps:
      - {do: strike, by: foe, with: {target: ana, weapon: bite}, dice: [[15], [1, 1], [4]], expect: {ana.prone: false}}
      - {do: strike, by: foe, with: {target: ana, weapon: bite}, dice: [[15], [1, 1], [3]], expect: {ana.prone: true, ana.afflicted: false}}
      - set: {ana.hit_points: 1, ana.prone: false}
      - {do: strike, by: foe, with: {target: ana, weapon: bite}, dice: [[15], [1, 1]]}

  - name: The narrator gives the effect of a save that has none listed
    given: {foe: {from: cockatrice, side: monsters, at: [5, 0]}}
    steps:
      - {do: strike, by: foe, with: {target: ana, weapon: bite}, dice: [[15], [1]], expect: {ana.hit_points: 42}}
      - do: strike
        by: foe
        with: {target: ana, weapon: bite}
        answers: {effect: petrified}
        dice: [[15], [1], [2]]
        expect: {ana.petrified: true, foe.bite.spent: false}

  - name: An attack with only a save carries as far as the option says
    given: {foe: {from: adult_red_dragon, side: monsters, at: [65, 0]}}
    steps:
      - turn: foe
      - {do: attack, with: {target: ana, weapon: frightful_presence}, refused: cannot be used}

  - name: A creature's grapple is escaped at its DC
    given: {foe: {from: roper, side: monsters, at: [30, 0]}}
    steps:
      - {do: strike, by: foe, with: {target: ana, weapon: tendril}, dice: [[15]], expect: {ana.pace: 0, ana.hit_points: 44}}
      - turn: ana
      - {do: escape, dice: [[7]], expect: {ana.grappled: true}}
      - turn: ana
      - {do: escape, dice: [[8]], expect: {ana.grappled: false}}
      - turn: ana
      - {do: escape, refused: grappled}

  - name: A hero's grapple is a contest, and a tie leaves things as they are
    steps:
      - turn: ana
      - {do: grapple, with: {target: foe}, dice: [[5], [10]], expect: {foe.grappled: false}}
      - turn: ana
      - {do: grapple, with: {target: foe}, dice: [[6], [10]], expect: {foe.grappled: true}}
      - turn: foe
      - {do: escape, dice: [[10], [5]], expect: {foe.grappled: true}}
      - turn: foe
      - {do: escape, dice: [[11], [5]], expect: {foe.grappled: false}}

  - name: Only someone near, and at most one size larger, can be grappled
    steps:
      - {turn: ana, set: {foe.size: huge}}
      - {do: grapple, with: {target: foe}, refused: size}
      - set: {foe.size: large, foe.at: [10, 0]}
      - {do: grapple, with: {target: foe}, refused: true}
      - set: {foe.at: [5, 0]}
      - {do: grapple, with: {target: foe}, dice: [[20], [1]]}

  - name: A shove knocks down, or pushes away
    steps:
      - turn: ana
      - {do: shove, with: {target: foe}, dice: [[1], [20]], expect: {foe.prone: false}}
      - turn: ana
      - {do: shove, with: {target: foe}, dice: [[20], [1]], expect: {foe.prone: true}}
      - turn: ana
      - {do: shove, with: {target: foe, knock_down: false}, dice: [[20], [1]], expect: {foe.at: [10, 0]}}
