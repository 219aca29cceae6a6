# Each example gives the dice, and says what must come of them. When you change a number in the
# rules, the examples that depend on it fail: work out the new result, and write it here.
combatants:
  ana: {from: bandit, side: red, at: [0, 0]}      # attacks at +2 for d8 + 1; armor class 13, 12 hit points
  bruno: {from: guard, side: blue, at: [1, 0]}    # attacks at +3 for d6 + 2; armor class 13, 12 hit points

examples:
  - name: Matching the armor class is a hit, and one less is a miss
    steps:
      - turn: ana
      - do: strike
        dice: [[11], [5]]                         # 13 against 13; 5 + 1
        expect: {bruno.hit_points: 6}
      - {do: strike, refused: action}
      - turn: bruno
      - {do: strike, dice: [[9]], expect: {ana.hit_points: 12}}

  - name: A critical hits any armor, and rolls more damage dice
    given: {bruno.armor: 15}
    steps:
      - turn: ana
      - {do: strike, dice: [[20], [6, 3]], expect: {bruno.hit_points: 2}}

  - name: A fumble misses, whatever the bonus
    given: {ana.level: 15}
    steps:
      - turn: ana
      - {do: strike, dice: [[1]], expect: {bruno.hit_points: 12}}

  - name: A hit always hurts
    given: {ana.strength: -2}
    steps:
      - turn: ana
      - {do: strike, dice: [[19], [1]], expect: {bruno.hit_points: 11}}

  - name: A power attack trades accuracy for damage
    steps:
      - turn: ana
      - do: power_attack
        dice: [[13], [4]]                         # 13 + 2 - 2 against 13; 4 + 1 + 3
        expect: {bruno.hit_points: 4}
      - turn: ana
      - {do: power_attack, dice: [[12]], expect: {bruno.hit_points: 4}}

  - name: Defending lasts until your next turn
    steps:
      - turn: ana
      - {do: defend, expect: {ana.armor_class: 17}}
      - {turn: ana, expect: {ana.armor_class: 13}}

  - name: A second wind comes once
    given: {ana.hit_points: 2}
    steps:
      - turn: ana
      - {do: second_wind, dice: [[8]], expect: {ana.hit_points: 11}}
      - turn: ana
      - {do: second_wind, refused: no uses}

  - name: A spear reaches where a sword does not
    given: {bruno.at: [2, 0]}
    steps:
      - turn: ana
      - {do: strike, refused: out of reach}
      - turn: bruno
      - {do: strike, dice: [[10], [2]], expect: {ana.hit_points: 8}}

  - name: The higher initiative goes first, walks up and finishes the fight
    given: {bruno.at: [7, 0], bruno.hit_points: 5}
    steps:
      - open: start of fight
        dice: [[10], [11]]                        # ana adds her dexterity of 2
      - turn: ana
        expect: {ana.initiative: 12, fight.order: [ana, bruno], bruno.is_out: false}
      - {do: walk, with: {to: [0, 7]}, refused: true}
      - auto: ana
        dice: [[15], [1]]
        expect: {ana.at: [6, 0], bruno.is_out: true}
