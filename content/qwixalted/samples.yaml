chapter:
  name: Sample weapons and characters
  text: The rules list no equipment and no characters. These were made up for this pack.

items:
  light_weapon: {text: "A knife, a club or a short sword.", damage: 1}
  heavy_weapon: {text: "A greatsword, a maul or a lance.", damage: 2}
  javelins: {ability: thrown, damage: 1, reach: 2}
  longbow: {ability: archery, damage: 2, reach: 3}
  holy_blade: {damage: 1, qualities: {piercing: true}}

creatures:
  bandit:
    melee: 4
    thrown: 3
    dodge: 1
    wound_limit: 3
    items: {knife: {from: light_weapon, hands: 1}, javelins: {from: javelins}}
  horse_archer:
    mounted: true
    archery: 4
    riding: 4
    perception: 3
    dodge: 2
    resistance: 1
    items: {bow: {from: longbow, hands: 2}}
  sun_champion:
    text: A Charm boosts her Melee.
    exalt: true
    melee: 5
    athletics: 4
    perception: 3
    presence: 4
    dodge: 3
    resistance: 2
    integrity: 4
    boosted: {level: 1, ability: melee}
    items: {blade: {from: holy_blade, hands: 1}}
  turtle_monk:
    text: A student of the Jeweled Turtle style, whose stunts rest on Resistance.
    exalt: true
    melee: 4
    athletics: 3
    dodge: 1
    resistance: 2
    integrity: 3
    fighting_style: {level: 3, ability: resistance}
    items: {staff: {from: heavy_weapon, hands: 2}}
