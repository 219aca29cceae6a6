format: 1
pack: qwixalted
combatants:
  ana:
    side: red
    at: [3, 0]
    action: 0
    movement: 0
    athletics: 4
    dodge: 3
    exalt: true
    initiative: 1
    integrity: 4
    lot: 1
    melee: 5
    perception: 3
    presence: 4
    resistance: 2
    wounds: 4
    boosted: {level: 1, ability: melee}
    items:
      blade:
        hands: 1
        damage: 1
        qualities: {piercing: true}
  caio:
    side: red
    at: [2, 1]
    action: 0
    athletics: 3
    dodge: 1
    exalt: true
    initiative: 2
    integrity: 3
    lot: 1
    melee: 4
    resistance: 2
    wounds: 1
    fighting_style: {level: 3, ability: resistance}
    items:
      staff: {hands: 2, damage: 2}
  bruno:
    side: blue
    at: [3, 0]
    action: 0
    archery: 4
    dodge: 2
    initiative: 2
    lot: 2
    mounted: true
    perception: 3
    resistance: 1
    riding: 4
    wounds: 11
    items:
      bow: {hands: 2, ability: archery, damage: 2, reach: 3}
  dora:
    side: blue
    at: [4, 0]
    action: 0
    dodge: 1
    group: 1
    lot: 1
    melee: 4
    thrown: 3
    wound_limit: 3
    items:
      knife: {hands: 1, damage: 1}
      javelins: {ability: thrown, damage: 1, reach: 2}
  edu:
    side: blue
    at: [4, 1]
    action: 0
    dodge: 1
    group: 1
    melee: 4
    thrown: 3
    wound_limit: 3
    items:
      knife: {hands: 1, damage: 1}
      javelins: {ability: thrown, damage: 1, reach: 2}
  flor:
    side: blue
    at: [4, 1]
    action: 0
    dodge: 1
    group: 1
    melee: 4
    thrown: 3
    wound_limit: 3
    items:
      knife: {hands: 1, damage: 1}
      javelins: {ability: thrown, damage: 1, reach: 2}
