combatants:
  ana:
    side: red
    at: [0, 0]
    items:
      sword: {hands: 1, damage: 3}
  bruno: {side: blue, at: [1, 0]}

examples:
  - name: An Advance covers 3 in the open, then one step at a time
    given: {bruno.at: [7, 0]}
    steps:
      - turn: ana
      - {do: advance, expect: {ana.at: [3, 0], ana.action: 1, ana.stamina: 10}}
      - turn: ana
      - {do: advance, expect: {ana.at: [5, 0]}}
      - turn: ana
      - {do: advance, expect: {ana.at: [6, 0]}}
      - turn: ana
      - {do: advance, expect: {ana.at: [7, 0]}}
      - turn: ana
      - {do: advance, refused: body to body}

  - name: A kick that hits turns an Advance back, and both pay
    print: true
    text: >
      Ana advances from distance 2 to distance 1, and Bruno meets her with a kick of damage 1. She
      must pay to brace.
    given: {bruno.at: [2, 0]}
    steps:
      - turn: ana
      - do: advance
        reactions: [{by: bruno, do: push_back}]
        dice: [[5, 1, 1], [5, 1, 1]]    # a tie hits: 1 to brace, 1 for the kick
        expect: {ana.at: [0, 0], ana.stamina: 8, bruno.stamina: 9, bruno.action: 1}

  - name: A push that misses lets the Advance through
    steps:
      - turn: ana
      - do: advance
        reactions: [{by: bruno, do: push_back}]
        dice: [[1, 1, 1], [5, 1, 1]]
        expect: {ana.at: [1, 0], ana.stamina: 9}

  - name: A Shove drives the target back even with no damage
    given: {bruno.at: [0, 0]}
    steps:
      - turn: ana
      - do: shove
        dice: [[1, 1, 1], [1, 1, 1]]    # a punch: 0 + 0
        expect: {bruno.at: [1, 0], bruno.stamina: 9, ana.stamina: 9, ana.action: 0}

  - name: A push is an ordinary strike, which may be parried in place of the brace
    steps:
      - turn: ana
      - do: shove
        reactions: [{by: bruno, do: parry}]
        dice: [[5, 1, 1], [5, 1, 1]]
        expect: {bruno.at: [1, 0], bruno.stamina: 9, bruno.committed: true}

  - name: Whoever chooses Defense against a push pays only once
    steps:
      - turn: ana
      - do: shove
        reactions: [{by: bruno, do: defend}]
        dice: [[1, 1, 1], [5, 1, 1]]
        expect: {bruno.at: [1, 0], bruno.stamina: 9}

  - name: A Shove makes a Retreat safe
    steps:
      - turn: ana
      - {do: shove, dice: [[5, 1, 1], [1, 1, 1]], expect: {bruno.at: [2, 0], bruno.stamina: 7}}   # 1 + (1 + 1)
      - do: retreat
        reactions: [{by: bruno, do: opportunity_attack, refused: true}]
        expect: {ana.at: [-3, 0], ana.escaped: false}
      - turn: ana
      - {do: shove, refused: too far}

  - name: A Retreat draws a strike that cannot be answered
    steps:
      - turn: bruno
      - do: retreat
        reactions: [{by: ana, do: opportunity_attack}, {by: bruno, do: defend, refused: true}]
        dice: [[5, 1, 1]]               # 3 + 1
        expect: {bruno.stamina: 6, bruno.at: [4, 0], bruno.action: 1, ana.stamina: 9}
      - {turn: ana, expect: {ana.action: 1}}

  - name: Someone felled while retreating stays put
    given: {bruno.stamina: 2}
    steps:
      - turn: bruno
      - do: retreat
        with: {flee: true}
        reactions: [{by: ana, do: opportunity_attack}]
        dice: [[1, 1, 1]]
        expect: {bruno.at: [1, 0], bruno.escaped: false}

  - name: Nobody strikes a retreating enemy whom the first strike put out
    combatants:
      ana: {side: red}
      carla: {side: red, at: [2, 0]}
      bruno: {side: blue, at: [1, 0], lethality: 4}
    steps:
      - turn: bruno
      - do: retreat
        reactions: [{by: ana, do: opportunity_attack}, {by: carla, do: opportunity_attack, refused: true}]
        dice: [[1, 1, 1]]
        expect: {bruno.out_of_the_fight: true, carla.stamina: 10}

  - name: The narrator says whether a flight succeeds
    steps:
      - turn: bruno
      - {do: retreat, with: {flee: true}, answers: {gets_away: false}, expect: {bruno.out_of_the_fight: false}}
      - turn: bruno
      - {do: retreat, with: {flee: true}, expect: {bruno.out_of_the_fight: true}}
