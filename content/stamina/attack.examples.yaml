combatants:
  ana:
    side: red
    at: [0, 0]
    items:
      sword: {hands: 1, damage: 3}
  bruno: {side: blue, at: [1, 0]}

examples:
  - name: A hit deals the weapon's damage plus the margin
    print: true
    text: >
      Ana has Strength 2, Blades 1 and a sword of damage 3. Bruno does not answer her strike, so both
      of her successes count as margin.
    steps:
      - turn: ana
      - do: attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 5, 2]]               # 3 + 2
        expect: {ana.stamina: 9, bruno.stamina: 5, bruno.lethality: 1}

  - name: A table can make hits weigh more
    options: {damage_per_success: 2, hit_lethality: 2}
    steps:
      - turn: ana
      - {do: attack, dice: [[6, 5, 5]], expect: {bruno.stamina: 1, bruno.lethality: 2}}   # 3 + 3 x 2

  - name: Bare hands kick at distance 1 and punch at 0
    given: {bruno.unarmed: 2}
    steps:
      - turn: bruno
      - {do: attack, dice: [[5, 1, 1, 1]], expect: {ana.stamina: 8}}   # 1 + 1
      - turn: bruno
      - do: advance
      - {do: attack, dice: [[5, 1, 1, 1]], expect: {ana.stamina: 7}}   # 0 + 1

  - name: Neither sword nor foot reaches distance 2
    given: {bruno.at: [2, 0]}
    steps:
      - turn: ana
      - {do: attack, refused: cannot strike}

  - name: A spear is no use body to body
    given: {ana.sword.min_reach: 1, ana.sword.reach: 2, bruno.at: [0, 0]}
    steps:
      - turn: ana
      - {do: attack, with: {weapon: sword}, refused: cannot strike}
      - set: {bruno.at: [2, 0]}
      - {do: attack, with: {weapon: sword}, dice: [[1, 1, 1]], expect: {bruno.stamina: 7}}

  - name: Unless told otherwise you strike with your heaviest weapon
    given: {ana.items.axe: {hands: 1, damage: 5}}
    steps:
      - turn: ana
      - {do: attack, dice: [[1, 1, 1]], expect: {bruno.stamina: 5}}

  - name: Paired weapons strike twice and cost twice
    given:
      ana.sword.qualities: {paired: true}
      ana.items.knife: {hands: 1, damage: 1, qualities: {paired: true}}
    steps:
      - turn: ana
      - do: attack
        dice: [[5, 1, 1], [1, 1, 1]]    # 3 + 1, then 1 + 0
        expect: {ana.stamina: 8, bruno.stamina: 5, bruno.lethality: 2}
      - turn: ana
      - set: {ana.knife.reach: 0}
      - {do: attack, with: {weapon: sword, off_hand: knife}, refused: cannot strike}

  - name: The second of a pair is not wasted on the fallen
    given:
      ana.sword.qualities: {paired: true}
      ana.items.knife: {hands: 1, damage: 1, qualities: {paired: true}}
      bruno.lethality: 4
    steps:
      - turn: ana
      - {do: attack, dice: [[1, 1, 1]], expect: {bruno.stamina: 7}}

  - name: A Dirty Attack needs an ally, and deals 2 more damage and 2 lethality
    combatants: &gang
      ana: {side: red, at: [0, 0], items: {sword: {hands: 1, damage: 3}}}
      carla: {side: red, at: [2, 0]}
      bruno: {side: blue, at: [1, 0], max_stamina: 20}
    steps:
      - turn: ana
      - {do: dirty_attack, refused: no ally}
      - turn: carla
      - {do: attack, dice: [[1, 1, 1]], expect: {bruno.stamina: 19, bruno.lethality: 1}}
      - turn: ana
      - do: dirty_attack
        dice: [[5, 1, 1]]               # 3 + 1 + 2
        expect: {ana.stamina: 9, ana.action: 0, bruno.stamina: 13, bruno.lethality: 3}

  - name: An ally who has stopped attacking gives no opening
    combatants: *gang
    steps:
      - turn: carla
      - {do: attack, dice: [[1, 1, 1]]}
      - turn: carla
      - {do: advance}
      - turn: ana
      - {do: dirty_attack, refused: no ally}

  - name: A table can make dirty hits deadlier
    combatants: *gang
    options: {dirty_lethality: 3}
    steps:
      - turn: carla
      - {do: attack, dice: [[1, 1, 1]]}
      - turn: ana
      - set: {ana.at: [-1, 0]}
      - {do: dirty_attack, refused: cannot strike}
      - set: {ana.at: [0, 0]}
      - {do: dirty_attack, dice: [[1, 1, 1]], expect: {bruno.lethality: 4}}

  - name: A shot may follow a change of stance, and leaves the shooter undefended
    combatants: &archer
      ana:
        side: red
        marksmanship: 2
        meditation: 2
        stamina: 6
        items:
          bow: {hands: 2, damage: 2, reach: 4, skill: marksmanship, qualities: {missile: true}}
      bruno: {side: blue, at: [1, 0]}
    steps:
      - turn: ana
      - {do: attack, with: {weapon: bow}, refused: cannot strike}
      - {do: change_stance, with: {stance: nimble}}
      - do: shoot
        dice: [[5, 1, 1, 1]]            # 2 + 1
        expect: {bruno.stamina: 7, ana.stamina: 5, ana.action: 0, ana.movement: 0, ana.bow.owner: ana}
      - turn: bruno
      - do: attack
        reactions: [{by: ana, do: defend, refused: true}]
        dice: [[1, 1, 1]]
        expect: {ana.stamina: 4}        # a kick, and nothing extra

  - name: A shot from within reach can be parried, and one from farther off cannot
    combatants: *archer
    steps:
      - turn: ana
      - do: shoot
        reactions: [{by: bruno, do: parry}]
        dice: [[1, 1, 1, 1], [5, 1, 1]]   # a kick: 1 + 1
        expect: {ana.stamina: 3, bruno.lethality: 0}
      - turn: bruno
      - turn: ana
      - set: {bruno.at: [2, 0]}
      - {do: shoot, reactions: [{by: bruno, do: parry, refused: true}], dice: [[1, 1, 1, 1]]}

  - name: A bow shoots as far as its reach
    combatants: *archer
    given: {bruno.at: [5, 0]}
    steps:
      - turn: ana
      - {do: shoot, refused: out of range}

  - name: A table can make shooting a Rest in full
    combatants: *archer
    options: {shooting_restores: true}
    steps:
      - turn: ana
      - {do: shoot, dice: [[1, 1, 1, 1]], expect: {ana.stamina: 8, ana.resting: true}}   # 6 - 1 + 3

  - name: A thrown weapon flies 5 and lands by its target
    given: {bruno.at: [6, 0]}
    steps:
      - turn: ana
      - {do: shoot, refused: out of range}
      - set: {bruno.at: [5, 0]}
      - {do: shoot, dice: [[1, 1, 1]], expect: {bruno.stamina: 7, ground.sword.at: [5, 0]}}
