combatants:
  ana:
    side: red
    at: [0, 0]
    items:
      sword: {hands: 1, damage: 3}
  bruno: {side: blue, at: [1, 0]}

examples:
  - name: Stowing and drawing each take the action and no stamina
    steps:
      - turn: ana
      - {do: ready_weapon, expect: {ana.sword.hands: 0, ana.action: 0, ana.stamina: 10}}
      - turn: ana
      - {do: ready_weapon, expect: {ana.sword.hands: 1}}

  - name: A pair is drawn at once, if both hands are free
    given:
      ana.items.left: {qualities: {paired: true}}
      ana.items.right: {qualities: {paired: true}}
      bruno.items: {left: {qualities: {paired: true}}, right: {qualities: {paired: true}}, club: {}}
    steps:
      - turn: bruno
      - {do: ready_weapon, with: {weapon: right}, expect: {bruno.left.hands: 1, bruno.right.hands: 1, bruno.club.hands: 0}}
      - turn: ana
      - {do: ready_weapon, with: {weapon: right}, expect: {ana.left.hands: 0, ana.right.hands: 1}}

  - name: A weapon that is not paired is drawn alone
    given: {bruno.items: {club: {}, knife: {qualities: {paired: true}}}}
    steps:
      - turn: bruno
      - {do: ready_weapon, with: {weapon: club}, expect: {bruno.club.hands: 1, bruno.knife.hands: 0}}

  - name: Dropping a weapon is free, and makes room for a two-handed one
    given: {ana.items.axe: {qualities: {two_handed: true}}}
    steps:
      - turn: ana
      - {do: ready_weapon, with: {weapon: axe}, refused: no hand free}
      - {do: drop_weapon, expect: {ground.sword.at: [0, 0]}}
      - {do: ready_weapon, with: {weapon: axe}, expect: {ana.axe.hands: 2}}
      - turn: ana
      - {do: pick_up, refused: no hand free}

  - name: Keeping hold of a weapon has 2 more dice, and a tie loses it
    steps:
      - turn: bruno
      - do: disarm
        dice: [[5, 1, 1], [5, 1, 1, 1, 1]]
        expect: {ground.sword.at: [0, 0], ana.stamina: 9, ana.lethality: 0, bruno.stamina: 9, bruno.action: 0}

  - name: A weapon in both hands has 3 more dice
    given: {ana.sword.hands: 2, ana.stamina: 1}
    steps:
      - turn: bruno
      - {do: disarm, dice: [[5, 1, 1], [5, 5, 1, 1, 1, 1]], expect: {ana.sword.owner: ana, ana.helpless: true}}

  - name: So has a shield
    given: {ana.sword.qualities: {shield: true}}
    steps:
      - turn: bruno
      - {do: disarm, dice: [[1, 1, 1], [5, 1, 1, 1, 1, 1]], expect: {ana.sword.owner: ana}}

  - name: Someone resting cannot keep hold
    given: {ana.resting: true, bruno.at: [2, 0]}
    steps:
      - turn: bruno
      - {do: disarm, refused: cannot strike}
      - do: advance
      - {do: disarm, dice: [[1, 1, 1]], expect: {ground.sword.at: [0, 0]}}

  - name: Stooping for a weapon draws an Opportunity Attack
    ground: {axe: {at: [2, 0]}}
    steps:
      - turn: ana
      - {do: pick_up, refused: true}    # 2 away
      - turn: bruno
      - do: pick_up
        reactions: [{by: ana, do: opportunity_attack}]
        dice: [[1, 1, 1]]
        expect: {bruno.stamina: 7, bruno.axe.hands: 1, bruno.action: 0}

  - name: Someone felled while stooping gets nothing
    ground: {axe: {at: [1, 0]}}
    given: {bruno.lethality: 4}
    steps:
      - turn: bruno
      - do: pick_up
        reactions: [{by: ana, do: opportunity_attack}]
        dice: [[1, 1, 1]]
        expect: {ground.axe.at: [1, 0]}

  - name: The narrator may rule that stooping is safe
    ground: {axe: {at: [1, 0]}}
    steps:
      - turn: bruno
      - do: pick_up
        answers: {leaves_an_opening: false}
        reactions: [{by: ana, do: opportunity_attack, refused: true}]
        expect: {bruno.axe.hands: 1}

  - name: Well fitted armor lowers the cost while worn, but never below 1
    given: {ana.items.plate: {worn: true, load: 3, qualities: {well_fitted: 2}}}
    steps:
      - expect: {ana.effort: 2}         # 1 + 3 - 2
      - {set: {ana.plate.load: 0}, expect: {ana.effort: 1}}
      - {set: {ana.plate.worn: false, options.base_effort: 3}, expect: {ana.effort: 3}}
