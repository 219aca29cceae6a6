combatants:
  ana:      # shoots with 3D; bonus damage 3 from Agility, 5 from Athletics
    side: red
    at: [0, 0]
    intention: kill
    marksmanship: 3
    agility: 3
    athletics: 5
    items:
      bow: {hands: 2, ability: marksmanship, specialty: bows, bonus_from: agility, damage: 3, fires: arrow}
      crossbow:
        ability: marksmanship
        specialty: crossbows
        bonus_from: agility
        damage: 5
        fires: bolt
        qualities: {reloading: true}
      sling: {ability: marksmanship, damage: 2}
      arrows: {ammunition_kind: arrow, quantity: 2, damage: 2, harm: pierce}
      bolts: {ammunition_kind: bolt, quantity: 1, damage: 1, harm: pierce}
  bruno:    # combat defense 6, health 21
    side: blue
    at: [10, 0]
    endurance: 7

examples:
  # Arrows and bolts

  - name: A bow shoots only after an arrow is drawn, and each shot spends one
    steps:
      - turn: ana
      - {do: light_attack, with: {target: bruno, weapon: bow}, refused: no arrow}
      - {do: draw, with: {item: arrows}, expect: {ana.arrows.quantity: 1, ana.bow.loaded: true}}
      - do: quick_attack
        with: {target: bruno, weapon: bow}
        dice: [[4, 4, 3, 1]]                # even initiative is +1B; 11: 2 degrees; (3 + 2) x 2 + 3
        expect: {bruno.health: 8, ana.bow.loaded: false, ana.bow.missile: none, ana.held: [bow]}
      - turn: ana
      - {do: draw, with: {item: arrows}, expect: {ana.arrows.quantity: 0}}
      - do: light_attack
        with: {target: bruno, weapon: bow}
        dice: [[2, 2, 1]]                   # a miss spends it too
      - turn: ana
      - {do: draw, with: {item: arrows}, refused: none left}

  - name: A bow takes one missile, of its own kind
    steps:
      - turn: ana
      - {do: draw, with: {item: bolts}, refused: no empty bow}
      - {do: reload, with: {weapon: bow}, refused: needs no reloading}
      - {do: draw, with: {item: arrows}}
      - turn: ana
      - {do: draw, with: {item: arrows}, refused: no empty bow}

  - name: The qualities of bow and arrow add up, and the arrow has its own grade
    given:
      ana.bow.qualities: {cruel: 1}
      ana.arrows.qualities: {cruel: 2}
      ana.arrows.grade: extraordinary
    steps:
      - turn: ana
      - {do: draw, with: {item: arrows}}
      - do: light_attack
        with: {target: bruno, weapon: bow}
        dice: [[4, 3, 3]]                   # 10: 1 degree; (3 + 2 + 2 - 1) + (3 + 1 + 2)
        expect: {bruno.health: 9}

  - name: Double Draw takes up a bow and nocks an arrow
    given: {ana.bow.hands: 0, ana.bow.qualities: {two_handed: true}}
    steps:
      - turn: ana
      - do: double_draw
        with: {items: [arrows, bow]}
        expect: {ana.bow.hands: 2, ana.bow.loaded: true, ana.arrows.quantity: 1}

  - name: Arrows taken from a pack go to the belt, not the bow
    given: {ana.arrows.packed: true}
    steps:
      - turn: ana
      - do: unpack
        with: {items: [arrows]}
        expect: {ana.arrows.packed: false, ana.bow.loaded: false}

  - name: Reloading a crossbow includes drawing the bolt
    given: {ana.bow.hands: 0, ana.crossbow.hands: 2}
    steps:
      - turn: ana
      - {do: light_attack, with: {target: bruno, weapon: crossbow}, refused: true}
      - {do: draw, with: {item: bolts}, refused: no empty bow}
      - {do: reload, with: {missile: arrows}, refused: true}
      - {do: reload, expect: {ana.bolts.quantity: 0, ana.secondary: 0, ana.primary: 1}}
      - do: light_attack
        with: {target: bruno, weapon: crossbow}
        dice: [[4, 3, 3]]                   # 10: 1 degree; (5 + 1 - 1) + 3
        expect: {bruno.health: 13}
      - turn: ana
      - {do: reload, refused: no bolt}

  - name: A heavy crossbow takes the primary action to reload
    given: {ana.bow.hands: 0, ana.crossbow.hands: 2, ana.crossbow.slow_to_load: true, ana.bolts.quantity: 2}
    steps:
      - turn: ana
      - set: {ana.primary: 0}
      - {do: reload, refused: true}
      - turn: ana
      - {do: reload, expect: {ana.secondary: 1, ana.primary: 0}}
      - turn: ana
      - {do: reload, refused: needs no reloading}

  - name: A Reloading weapon that names no ammunition must still be reloaded
    given: {ana.bow.hands: 0, ana.sling.hands: 1, ana.sling.qualities: {reloading: true}}
    steps:
      - turn: ana
      - {do: light_attack, with: {target: bruno, weapon: sling}, refused: must be reloaded}
      - {do: reload, expect: {ana.sling.missile: none}}
      - do: light_attack
        with: {target: bruno, weapon: sling}
        dice: [[4, 3, 3]]                   # 10: 1 degree; (2 - 1) + 5
        expect: {bruno.health: 15, ana.sling.loaded: false}

  # Throwing

  - name: A thrown weapon lands at its target
    given: {ana.bow.hands: 0, ana.sling.hands: 1, ana.sling.specialty: thrown}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sling}
        dice: [[2, 2, 1]]
        expect: {ana.held: [], ground.sling.at: [10, 0]}

  - name: A natural weapon is not thrown away
    given: {ana.sling.natural: true, ana.sling.hands: 1, ana.sling.specialty: thrown}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sling}
        dice: [[2, 2, 1]]
        expect: {ana.sling.owner: ana}

  # Range. Each shot is a miss, and is checked for the defense that it met.

  - name: Short range is +2 up to 10 m, and +2 for each 5 m or part of it
    given: {ana.bow.hands: 0, ana.sling.hands: 1, ana.sling.qualities: {short_range: true}}
    steps:
      - set: {bruno.at: [1, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[3, 2, 2]], expect: {result.defense: 8}}
      - set: {bruno.at: [10, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[3, 2, 2]], expect: {result.defense: 8}}
      - set: {bruno.at: [11, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[3, 2, 2]], expect: {result.defense: 10}}
      - set: {bruno.at: [15, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[3, 2, 2]], expect: {result.defense: 10}}
      - set: {bruno.at: [16, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[3, 2, 2]], expect: {result.defense: 12}}

  - name: Medium range is +2 up to 20 m, and +2 for each 10 m or part of it
    given: {ana.bow.hands: 0, ana.sling.hands: 1, ana.sling.qualities: {medium_range: true}}
    steps:
      - set: {bruno.at: [20, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[3, 2, 2]], expect: {result.defense: 8}}
      - set: {bruno.at: [21, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[3, 2, 2]], expect: {result.defense: 10}}
      - set: {bruno.at: [30, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[3, 2, 2]], expect: {result.defense: 10}}
      - set: {bruno.at: [31, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[3, 2, 2]], expect: {result.defense: 12}}

  - name: Long range is +2 up to 40 m, and +2 for each 20 m or part of it
    given: {ana.bow.hands: 0, ana.sling.hands: 1, ana.sling.qualities: {long_range: true}}
    steps:
      - set: {bruno.at: [40, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[3, 2, 2]], expect: {result.defense: 8}}
      - set: {bruno.at: [41, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[3, 2, 2]], expect: {result.defense: 10}}
      - set: {bruno.at: [60, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[3, 2, 2]], expect: {result.defense: 10}}
      - set: {bruno.at: [61, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[3, 2, 2]], expect: {result.defense: 12}}

  - name: A weapon's grade sets its longest range
    given: {ana.bow.hands: 0, ana.sling.hands: 1}
    steps:
      - set: {ana.sling.grade: improvised, bruno.at: [51, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, refused: beyond the longest range}
      - set: {bruno.at: [50, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[1, 1, 1]], expect: {result.defense: 6}}
      - set: {ana.sling.grade: standard, bruno.at: [101, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, refused: beyond the longest range}
      - set: {bruno.at: [100, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[1, 1, 1]], expect: {result.defense: 6}}
      - set: {ana.sling.grade: superior, bruno.at: [201, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, refused: beyond the longest range}
      - set: {bruno.at: [200, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[1, 1, 1]], expect: {result.defense: 6}}
      - set: {ana.sling.grade: extraordinary, bruno.at: [401, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, refused: beyond the longest range}
      - set: {bruno.at: [400, 0]}
      - {do: attack, by: ana, with: {target: bruno, weapon: sling}, dice: [[1, 1, 1]], expect: {result.defense: 6}}

  - name: Both weapons can be hefted, each of them once
    combatants:
      ana: {side: red, items: {club: {from: club, hands: 1}, mace: {from: mace, hands: 1}}}
      bruno: {side: blue, at: [4, 0]}
    steps:
      - turn: ana
      - {do: heft, with: {weapon: club}}
      - {do: heft, with: {weapon: mace}, expect: {ana.club.range_step: 1, ana.mace.range_step: 1}}
      - {do: heft, with: {weapon: club}, refused: already has a range}

  - name: A dagger is thrown at what it cannot reach, and anything else can be hefted to throw
    combatants:
      ana: {side: red, fighting: 5, thrown: 1, items: {dagger: {from: dagger, hands: 1}, mace: {from: mace, hands: 1}, fists: {from: fists}}}
      bruno: {side: blue, at: [4, 0], endurance: 7}
    steps:
      - turn: ana
      - {do: heft, with: {weapon: dagger}, refused: already has a range}
      - {do: grapple, with: {target: bruno, weapon: dagger}, refused: close combat}
      - {do: light_attack, with: {target: bruno, weapon: dagger}, dice: [[4, 4, 1]], expect: {ground.dagger.at: [4, 0], bruno.health: 17}}
      - turn: ana
      - {do: light_attack, with: {target: bruno, weapon: mace}, refused: out of reach}
      - {do: heft, with: {weapon: mace}, expect: {ana.mace.range_step: 1, ana.fists.range_step: 0}}
      - {do: light_attack, with: {target: bruno, weapon: mace}, dice: [[4, 3, 1]], expect: {ground.mace.at: [4, 0], bruno.health: 17}}
