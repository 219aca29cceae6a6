# Where the first edition of Tronos departs from its source, and the second does not (model-written).
pack: tronos
combatants:
  ana:      # combat defense 10, MOV 5, attacks with 4D
    side: red
    at: [0, 0]
    intention: kill
    initiative: 10
    fighting: 4
    athletics: 4
    agility: 3
    awareness: 3
    endurance: 4
    items:
      sword: {hands: 1, specialty: long_blades, damage: 4, harm: cut, reach: 1}
  bruno:    # combat defense 9, health 21, attacks with 3D
    side: blue
    at: [1, 0]
    intention: defend
    initiative: 12
    fighting: 3
    agility: 3
    athletics: 3
    awareness: 3
    endurance: 7
    items:
      axe: {hands: 1, specialty: axes, damage: 3, harm: cut, reach: 1}

examples:
  - name: A spearman can Counter-Attack the horseman who rides him down
    combatants:
      ana: {from: knight, side: red, at: [0, 0], mount: horse}
      horse: {from: warhorse, side: red, at: [0, 0]}
      bruno: {from: spearman, side: blue, at: [6, 0]}
    steps:
      - turn: ana
      - do: ride
        with: {to: [7, 0], trampling: true}
        dice: [[1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1]]    # the spear, at 2 m; then the hooves
        reactions: [{by: bruno, do: counter_attack}]
        expect: {bruno.reaction: 0}

  - name: Counter-Attack can strike someone who runs past
    given: {bruno.at: [5, 1]}
    steps:
      - turn: ana
      - do: run
        with: {to: [10, 0]}
        dice: [[1, 1, 1]]
        reactions: [{by: bruno, do: counter_attack}]
        expect: {bruno.reaction: 0}

  - name: Evasive Maneuvers can answer an archer's Counter-Attack on a run
    combatants:
      ana: {side: red, at: [0, 0], intention: kill, athletics: 4, agility: 3}
      bruno: {side: blue, at: [30, 0], marksmanship: 5, items: {bow: {hands: 2, ability: marksmanship, damage: 4}}}
    steps:
      - turn: ana
      - do: run
        with: {to: [15, 0]}
        dice: [[6, 6, 6], [1, 1, 1, 1, 1]]
        reactions: [{by: bruno, do: counter_attack, chance: 2}, {by: ana, do: evasive_maneuvers}]
        expect: {ana.reaction: 0}

  - name: A rider can command a flying mount
    combatants:
      ana: {side: red, at: [0, 0, 20], mount: dragon}
      dragon: {side: red, at: [0, 0, 20], size: 3, flying: 4, athletics: 6, war_trained: true}
      bruno: {side: blue, at: [40, 0]}
    steps:
      - turn: ana
      - {do: ride, with: {to: [5, 0, 20]}, expect: {dragon.at: [5, 0, 20]}}

  - name: A bodyguard can Protect against trampling
    combatants:
      ana: {from: knight, side: red, at: [0, 0], mount: horse}
      horse: {from: warhorse, side: red, at: [0, 0]}
      king: {side: blue, at: [6, 0]}
      bruno: {from: soldier, side: blue, at: [6, 1], intention: guard, ward: king}
    steps:
      - turn: ana
      - do: ride
        with: {to: [7, 0], trampling: true}
        dice: [[1, 1, 1, 1, 1]]
        reactions: [{by: bruno, do: protect}]
        expect: {bruno.reaction: 0}

  - name: A charge adds to a blow at a door
    ground: {door: {at: [7, 0], damage: 0}}
    given: {bruno.at: [20, 0], ana.athletics: 6}
    steps:
      - turn: ana
      - {do: move, with: {to: [6, 0]}}
      - do: break_object
        with: {target: ground.door, weapon: sword}
        dice: [[3, 3, 3, 3]]            # 12 against 12; 4 + 6 + 4 of Carga - 12
        expect: {ground.door.durability: 10}

  - name: An arrow can be shot at an object
    ground: {rope: {at: [8, 0], grade: improvised}}
    combatants:
      ana: {side: red, marksmanship: 4, items: {bow: {hands: 2, ability: marksmanship, damage: 6}}}
      bruno: {side: blue, at: [20, 0]}
    steps:
      - turn: ana
      - {do: break_object, with: {target: ground.rope, weapon: bow}, dice: [[6, 6, 6, 6]], expect: {ground.rope.durability: 0}}

  - name: A man who has fled 61 m is still in the fight, within bowshot
    given: {ana.intention: flee, ana.at: [-55, 0]}
    steps:
      - turn: ana
      - {do: move, with: {to: [-60, 0]}}
      - {turn: bruno, expect: {ana.gone: false}}

  - name: Nobody vanishes at 1 m by Adapting to Surprise just after attacking
    given: {ana.stealth: 4}
    steps:
      - turn: ana
      - {do: light_attack, with: {target: bruno, weapon: sword}, dice: [[3, 3, 2, 2]]}
      - turn: bruno
        reactions: [{by: ana, do: adapt, with: {intention: surprise}}]
        dice: [[4, 3, 3, 3]]
      - {do: light_attack, with: {target: ana, weapon: axe}, dice: [[2, 2, 2]], expect: {bruno.secondary: 0}}

  - name: A friend can catch a weapon that is thrown well to him
    combatants:
      ana: {side: red, marksmanship: 4, items: {javelin: {from: javelin, hands: 1}}}
      carla: {side: red, at: [5, 0], endurance: 7}
      bruno: {side: blue, at: [30, 0]}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: carla, weapon: javelin}
        dice: [[3, 3, 2, 2]]
        reactions: [{by: carla, do: catch}]
        expect: {carla.health: 21}

  - name: A dagger can be thrown
    combatants:
      ana: {side: red, items: {dagger: {from: dagger, hands: 1}}}
      bruno: {side: blue, at: [4, 0]}
    steps:
      - turn: ana
      - {do: light_attack, with: {target: bruno, weapon: dagger}, dice: [[1, 1]], expect: {ana.secondary: 0}}

  - name: Climbing gains height
    scene: {going: routine}
    steps:
      - turn: ana
      - {do: move, with: {to: [0, 0, 2]}, answers: {way: climbing}, dice: [[3, 3, 3, 3]], expect: {ana.at: [0, 0, 2]}}

  - name: A willing child can be carried
    combatants:
      ana: {side: red, athletics: 4}
      child: {side: red, at: [1, 0], size: -1}
      bruno: {side: blue, at: [20, 0]}
    steps:
      - turn: ana
      - {do: carry_body, with: {body: child}, expect: {ana.burden: child}}

  - name: Fatigue that annuls Catch Breath also annuls its cure of strangling wounds
    given: {bruno.wounds: 1, bruno.choke_wounds: 1}
    steps:
      - turn: bruno
      - {do: catch_breath, dice: [[1, 1, 1, 1, 1, 1, 1]]}
      - {do: exert, with: {relief: response}, expect: {bruno.wounds: 1}}

  - name: Someone helpless cannot Dodge
    combatants:
      ana: {side: red, fighting: 2, items: {club: {hands: 1, damage: 2}}}
      bruno: {side: blue, at: [1, 0], helpless: true}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: club}
        dice: [[1, 1, 1]]
        reactions: [{by: bruno, do: dodge, refused: true}]

  - name: Someone prone cannot Drag
    combatants:
      ana: {side: red, fighting: 4, athletics: 4, prone: true, items: {hook: {hands: 1, damage: 2}}}
      bruno: {side: blue, at: [1, 0]}
    steps:
      - turn: ana
      - {do: grapple, with: {target: bruno, weapon: hook}, dice: [[2, 2, 2, 2]], expect: {bruno.grappled: 1}}
      - {do: drag, with: {target: bruno, to: [-3, 0]}, refused: true}
