combatants:
  ana:
    side: red
    at: [0, 0]
    items:
      sword: {hands: 1, damage: 3}
  bruno: {side: blue, at: [1, 0]}

examples:
  - name: Rest restores one plus Meditation, and fills the turn
    print: true
    text: Ana has Meditation 3, and is down to 3 of her 10 stamina.
    given: {ana.stamina: 3, ana.meditation: 3}
    steps:
      - turn: ana
      - {do: rest, expect: {ana.stamina: 7, ana.action: 0, ana.movement: 0}}
      - {do: drop_weapon, refused: resting}

  - name: Rest stops at full stamina
    given: {ana.stamina: 9, ana.meditation: 3}
    steps:
      - turn: ana
      - {do: rest, expect: {ana.stamina: 10}}

  - name: There is no rest after a change of stance
    steps:
      - turn: ana
      - {do: change_stance, with: {stance: nimble}}
      - {do: rest, refused: whole turn}

  - name: Someone resting cannot answer, and takes 2 more
    steps:
      - turn: bruno
      - do: rest
      - turn: ana
      - do: attack
        reactions:
          - {by: bruno, do: defend, refused: true}
          - {by: bruno, do: parry, refused: true}
        dice: [[5, 1, 1]]
        expect: {bruno.stamina: 4}      # 10 - (3 + 1 + 2)
      - {turn: bruno, expect: {bruno.resting: false}}

  - name: Armor adds its load to attack and defense
    given: {ana.items.mail: {worn: true, load: 2}, bruno.items: {mail: {worn: true, load: 1}}}
    steps:
      - turn: ana
      - do: attack
        reactions: [{by: bruno, do: defend}]
        dice: [[1, 1, 1], [5, 1, 1]]
        expect: {ana.stamina: 7, bruno.stamina: 8}

  - name: A table can raise the base cost
    options: {base_effort: 2}
    given: {ana.stamina: 1}
    steps:
      - turn: ana
      - {do: attack, refused: stamina, expect: {ana.effort: 2}}

  - name: Running out leaves you helpless, and open to a finishing blow
    given: {bruno.stamina: 3}
    steps:
      - turn: ana
      - {do: finishing_blow, refused: not helpless}
      - {do: attack, dice: [[1, 1, 1]], expect: {bruno.stamina: 0, bruno.helpless: true}}
      - turn: bruno
      - {do: rest, refused: helpless}
      - turn: ana
      - {do: finishing_blow, expect: {bruno.lethality: 5, bruno.out_of_the_fight: true, ana.stamina: 9}}

  - name: Helplessness lasts one round, even under further blows
    given: {bruno.stamina: 3}
    steps:
      - turn: ana
      - {do: attack, dice: [[1, 1, 1]]}
      - turn: bruno
      - turn: ana
      - {do: attack, dice: [[1, 1, 1]]}
      - {turn: bruno, expect: {bruno.helpless: false}}
      - {do: rest, expect: {bruno.stamina: 1, bruno.helpless: false}}

  - name: Helplessness ends after one round even if whoever caused it is out by then
    combatants:
      ana: {side: red}
      bruno: {side: blue, at: [1, 0], stamina: 1}
      carla: {side: red, at: [9, 0]}
    steps:
      - turn: ana
      - {do: attack, dice: [[1, 1, 1]], expect: {bruno.helpless: true}}
      - set: {ana.escaped: true}
      - {turn: bruno, expect: {bruno.helpless: true}}
      - turn: carla
      - turn: ana
      - {turn: bruno, expect: {bruno.helpless: false}}

  - name: Spending your last point fells you once the blow is struck
    given: {ana.stamina: 1}
    steps:
      - turn: ana
      - {do: attack, dice: [[1, 1, 1]], expect: {bruno.stamina: 7, ana.helpless: true}}
      - turn: bruno
      - {turn: ana, expect: {ana.helpless: true}}
      - {turn: bruno, expect: {ana.helpless: false}}

  - name: A defense paid with the last point still counts
    given: {bruno.stamina: 1}
    steps:
      - turn: ana
      - do: attack
        reactions: [{by: bruno, do: defend}]
        dice: [[1, 1, 1], [5, 1, 1]]
        expect: {bruno.lethality: 0, bruno.helpless: true}

  - name: Damage outside any turn can fell you too
    steps:
      - {do: drain, by: ana, with: {target: bruno, amount: 10}, expect: {bruno.helpless: true}}

  - name: A table can keep collapse for wrestlers
    options: {collapse_outside_wrestling: false}
    given: {bruno.stamina: 1, bruno.at: [0, 0]}
    steps:
      - turn: ana
      - {do: attack, dice: [[1, 1, 1]], expect: {bruno.stamina: 0, bruno.helpless: false}}
      - turn: ana
      - {do: wrestle, dice: [[5, 1, 1], [1, 1, 1]], expect: {bruno.helpless: true}}

  - name: A finishing blow needs you close, as the table defines it
    given: {bruno.helpless: true, bruno.at: [2, 0]}
    steps:
      - turn: ana
      - {do: finishing_blow, refused: out of reach}
      - set: {options.finishing_reach: 2}
      - {do: finishing_blow, expect: {bruno.out_of_the_fight: true}}

  - name: At the lethality limit you are out, whatever your stamina
    given: {bruno.lethality_limit: 3, bruno.lethality: 2}
    steps:
      - turn: ana
      - {do: attack, dice: [[1, 1, 1]], expect: {bruno.stamina: 7, bruno.out_of_the_fight: true}}

  - name: One point of stamina keeps you on your feet
    given: {bruno.stamina: 4}
    steps:
      - turn: ana
      - {do: attack, dice: [[1, 1, 1]], expect: {bruno.stamina: 1, bruno.helpless: false}}

  - name: With no stamina you can still deal a finishing blow, and stay up
    given: {ana.stamina: 0, bruno.helpless: true}
    steps:
      - turn: ana
      - {do: attack, refused: stamina}
      - {do: finishing_blow, expect: {ana.helpless: false}}
