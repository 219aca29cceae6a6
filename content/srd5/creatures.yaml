chapter:
  name: Creatures

choices:
  creature_type:
    members:
      [aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid,
       monstrosity, ooze, plant, swarm_of_tiny_beasts, undead]

stats:
  type: {type: creature_type, default: humanoid}
  alignment: {type: text}
  challenge: {type: optional fraction}

creatures: monsters.csv
creature_items: attacks.csv
creature_traits: traits.csv

headings:
  Hit Points: max_hit_points
  Range: ["{range}/{long_range}", "{range}"]
  Area: "{length} ft {shape}"
  Save: "DC {difficulty} {save}"
  Recharge: ["{recharge}-6", "{recharge}"]

# These name an attack that the table of attacks spells otherwise, or does not have.
changes:
  - {change: creatures.dragon_turtle.multiattack, to: [Bite, 2 Claw]}
  - {change: creatures.roper.multiattack, to: [4 Tendril, Bite]}
  - {change: creatures.roper.traits, add: reel}
  - {change: creatures.shambling_mound.multiattack, to: [2 Slam]}
  - {change: creatures.shambling_mound.traits, add: engulf}

traits:
  reel: {hidden: true}
  engulf: {hidden: true}
