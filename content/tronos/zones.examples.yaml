terrain: {zone: 3, zones: [yard, gate, hall, stair]}
combatants:
  ana: {from: spearman, side: red, at: yard, intention: restrain}
  bruno: {from: soldier, side: blue, at: gate, endurance: 7}

examples:
  - name: In zones, all who share one are within reach, and a spear keeps its point
    steps:
      - turn: ana
      - {do: light_attack, with: {target: bruno, weapon: spear}, refused: out of reach}
      - {do: move, with: {to: gate}}
      - {do: attack, with: {target: bruno, weapon: spear}, dice: [[4, 4, 4, 4, 1, 1]], expect: {result.harm: pierce}}

  - name: In zones, a runner is struck in the zone that it crosses
    steps:
      - turn: ana
      - do: run
        with: {to: stair}
        reactions: [{by: bruno, do: counter_attack, with: {weapon: sword}}]
        dice: [[1, 1, 1, 1, 1]]
        expect: {ana.at: stair}

  - name: In zones, a weapon that is sent flying lands in the same one
    given: {ana.at: gate}
    steps:
      - turn: ana
      - do: disarm
      - do: light_attack
        with: {target: bruno, weapon: spear}
        answers: {give_up_degrees: 2}
        dice: [[6, 6, 6, 6, 1, 1]]
        expect: {ground.sword.at: gate}

  - name: In zones, any success crosses hard ground, and a failure does not
    scene: {going: routine}
    steps:
      - turn: ana
      - {do: move, with: {to: gate}, dice: [[1, 1, 1]], expect: {ana.at: yard}}
      - turn: ana
      - {do: move, with: {to: gate}, dice: [[3, 3, 2]], expect: {ana.at: gate}}
