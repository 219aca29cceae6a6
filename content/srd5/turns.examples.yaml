combatants:
  ana: {from: fighter_1, side: heroes, at: [0, 0]}
  bia: {from: rogue_1, side: heroes, at: [0, 5]}
  orc: {from: orc, side: monsters, at: [5, 0]}

examples:
  - name: Initiative is a d20 plus Dexterity, and ties are drawn by lot
    steps:
      - open: start of fight
        dice: [[12], [20], [12], [2]]
        expect: {ana.initiative: 13, bia.initiative: 23, orc.initiative: 13}
      - {turn: bia, expect: {orc.tie_break: 1}}

  - name: Movement may be split, and Dash adds as much again
    given: {orc.at: [100, 0]}
    steps:
      - {turn: ana, expect: {ana.action: 1, ana.bonus_action: 1, ana.reaction: 1}}
      - {do: move, with: {to: [0, 0]}, refused: true}
      - {do: move, with: {to: [20, 0]}, expect: {ana.movement: 10}}
      - {do: move, with: {to: [35, 0]}, refused: true}
      - {do: dash, expect: {ana.movement: 40, ana.action: 0}}
      - {do: move, with: {to: [60, 0]}, expect: {ana.at: [60, 0], ana.movement: 0}}

  - name: The best speed counts, and swimming only in water
    given: {ana.fly: 40, ana.swim: 60}
    steps:
      - expect: {ana.pace: 40}
      - {set: {scene.in_water: true}, expect: {ana.pace: 60}}
      - {set: {scene.in_water: false, ana.fly: 0, ana.speed: 0}, expect: {ana.pace: 0}}

  - name: Walls and difficult ground lengthen the way
    terrain:
      map: |
        b....
        ~#...
        a#..o
    given: {ana.at: a, bia.at: [10, 10], orc.at: o}
    steps:
      - turn: ana
      - {do: move, with: {to: [5, 0]}, refused: wall}
      - {do: move, with: {to: [5, 10]}, expect: {ana.movement: 10}}

  - name: Crawling costs double, and standing up half your pace
    given: {ana.prone: true, ana.speed: 25, orc.at: [100, 0]}
    steps:
      - turn: ana
      - {do: move, with: {to: [5, 0]}, expect: {ana.movement: 15}}
      - {do: stand_up, expect: {ana.movement: 3, ana.prone: false}}
      - turn: ana
      - {do: stand_up, refused: prone}

  - name: With no pace there is no moving, standing up or dodging
    given: {ana.prone: true}
    steps:
      - turn: ana
      - set: {ana.speed: 0}
      - {do: move, with: {to: [-5, 0]}, refused: pace}
      - {do: stand_up, refused: pace}
      - expect: {ana.can_dodge: false}

  - name: Leaving an enemy's reach draws an attack
    print: true
    text: Ana backs away from an orc without disengaging.
    steps:
      - turn: ana
      - do: move
        with: {to: [-10, 0]}
        reactions: [{by: orc, do: opportunity_attack, with: {weapon: greataxe}}]
        dice: [[13], [4]]
        expect: {ana.hit_points: 5, ana.at: [-10, 0], orc.reaction: 0}

  - name: Someone who is cut down on the way goes no farther
    steps:
      - turn: ana
      - do: move
        with: {to: [-10, 0]}
        reactions: [{by: orc, do: opportunity_attack, with: {weapon: greataxe}}]
        dice: [[13], [9]]
        expect: {ana.at: [0, 0], ana.dying: true}

  - name: Disengage draws none, and neither does a bow
    steps:
      - turn: ana
      - do: disengage
      - {do: move, with: {to: [-10, 0]}, reactions: [{by: orc, do: opportunity_attack, refused: true}]}
      - turn: orc
      - do: move
        with: {to: [15, 0]}
        reactions: [{by: bia, do: opportunity_attack, with: {weapon: shortbow}, refused: true}]

  - name: Dodge hinders the attacks that you see, and helps saves of Dexterity
    steps:
      - turn: ana
      - do: dodge
      - {do: attack_roll, by: orc, with: {target: ana, bonus: 0, ranged: false}, dice: [[20, 3]], expect: {result.total: 3}}
      - {do: saving_throw, with: {ability: dexterity, dc: 10}, dice: [[3, 12]], expect: {result.total: 13}}
      - {do: saving_throw, with: {ability: wisdom, dc: 10}, dice: [[3]]}
      - set: {ana.incapacitated: true}
      - {do: attack_roll, by: orc, with: {target: ana, bonus: 0, ranged: false}, dice: [[3]]}

  - name: Help gives advantage to one attack by an ally
    steps:
      - turn: ana
      - {do: help, with: {target: orc}}
      - {do: attack_roll, with: {target: orc, bonus: 0, ranged: false}, dice: [[3]]}
      - {do: attack_roll, by: bia, with: {target: orc, bonus: 0, ranged: false}, dice: [[3, 9]], expect: {orc.distracted: false}}
      - {turn: ana, set: {orc.at: [10, 0]}}
      - {do: help, with: {target: orc}, refused: true}

  - name: Hiding needs cover, and lasts until you attack
    given: {bia.cover: 2}
    steps:
      - turn: bia
      - {do: hide, refused: true}
      - set: {bia.cover: 3}
      - {do: hide, dice: [[4]], expect: {bia.hidden: false}}
      - turn: bia
      - {do: hide, dice: [[5]], expect: {bia.hidden: true}}
      - turn: bia
      - {do: attack_roll, with: {target: orc, bonus: 0, ranged: false}, dice: [[3, 9]], expect: {bia.hidden: false}}

  - name: A wall hides you, until you end a turn in the open
    terrain: {map: [b.., "##.", o.a]}
    given: {ana.at: a, bia.at: b, orc.at: o}
    steps:
      - turn: bia
      - {do: hide, dice: [[15]]}
      - {turn: ana, expect: {bia.hidden: true}}
      - {turn: bia, set: {orc.at: [10, 10], bia.cover: 2}}
      - {turn: ana, expect: {bia.hidden: false}}

  - name: Cover adds to Armor Class and to saves of Dexterity
    given: {ana.cover: 2}
    steps:
      - {do: attack_roll, by: orc, with: {target: ana, bonus: 0, ranged: false}, dice: [[19]], expect: {result.armor_class: 20}}
      - {do: saving_throw, by: ana, with: {ability: dexterity, dc: 10}, dice: [[7]], expect: {result.total: 10}}
      - {do: saving_throw, by: ana, with: {ability: wisdom, dc: 10}, dice: [[7]], expect: {result.total: 8}}

  - name: To hide, you must be out of every enemy's sight and beat the keenest
    terrain: {map: [b.a, "##.", o..]}
    given: {ana.at: a, ana.side: monsters, bia.at: b, orc.at: o}
    steps:
      - turn: bia
      - {do: hide, refused: true}
      - set: {ana.at: [5, 0]}
      - {do: hide, dice: [[7]], expect: {bia.hidden: false}}
      - turn: bia
      - {do: hide, dice: [[8]], expect: {bia.hidden: true}}
      - set: {ana.at: a}
      - {turn: ana, expect: {bia.hidden: false}}
