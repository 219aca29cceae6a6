chapter:
  name: Armory
  text: >
    This is sample equipment. The game lists none, so these items were made up for this pack, within
    its ranges of 2 to 8 for damage and 3 to 30 for armor. Every quality appears at least once.
  describes: [stats.grade.default, stats.reach.default]

items:
  # Blades
  dagger:
    specialty: short_blades
    damage: 3
    harm: pierce
    reach: 0
    qualities: {fast: 2, piercing: 4, short_range: true, slippery: true}
    rulings:
      samples: >
        The source has no weapons, armor or creatures, so those here are samples. Its ranges guide
        the armory only: a sheet may have any damage, armor or level of a quality from 0 up.
  parrying_dagger:
    specialty: short_blades
    damage: 2
    harm: pierce
    qualities: {defensive: 2, disarming: true, fast: 1, slippery: true}
  short_sword:
    specialty: short_blades
    damage: 4
    harm: cut
    qualities: {fast: 1}
  rapier:
    specialty: fencing
    damage: 4
    bonus_from: agility
    harm: pierce
    qualities: {critical: 4, defensive: 1, fast: 1, slippery: true}
  arming_sword:
    specialty: long_blades
    damage: 5
    harm: cut
    qualities: {defensive: 1}
  longsword:
    specialty: long_blades
    damage: 6
    harm: cut
    bulk: 1
    qualities: {adaptable: true, defensive: 1}
  greatsword:
    specialty: long_blades
    damage: 8
    harm: cut
    reach: 2
    bulk: 2
    qualities: {two_handed: true, powerful: 2, training: 1}

  # Axes and bludgeons
  battle_axe:
    specialty: axes
    damage: 7
    harm: cut
    bulk: 1
    qualities: {adaptable: true, powerful: 2, shattering: 2, snagging: 1}
  club:
    specialty: bludgeons
    damage: 4
    harm: impact
    grade: improvised
  mace:
    specialty: bludgeons
    damage: 4
    harm: impact
    qualities: {cruel: 2, shattering: 1}
  flail:
    specialty: bludgeons
    damage: 6
    harm: impact
    bulk: 1
    qualities: {disarming: true, snagging: 2, training: 1}
  maul:
    specialty: bludgeons
    damage: 7
    harm: impact
    bulk: 2
    qualities: {two_handed: true, powerful: 3, shattering: 4}

  # Spears and polearms
  spear:
    specialty: spears
    damage: 6
    harm: pierce
    reach: 2
    bulk: 1
    qualities: {adaptable: true, polearm: true, piercing: 4}
  halberd:
    specialty: polearms
    damage: 7
    harm: cut
    reach: 2
    bulk: 2
    qualities: {two_handed: true, polearm: true, powerful: 2, training: 1}
  lance:
    specialty: spears
    damage: 5
    bonus_from: animal_handling
    harm: pierce
    reach: 2
    bulk: 1
    qualities: {mounted: true, traction: 2}

  # Thrown weapons
  throwing_knife:
    ability: marksmanship
    specialty: thrown
    damage: 3
    bonus_from: agility
    harm: pierce
    reach: 0
    qualities: {short_range: true, fast: 1, slippery: true}
  javelin:
    ability: marksmanship
    specialty: thrown
    damage: 5
    harm: pierce
    bulk: 1
    qualities: {medium_range: true}
  net:
    ability: marksmanship
    specialty: thrown
    damage: 2
    harm: impact
    bulk: 1
    qualities: {short_range: true, encumbering: true, entangling: true, training: 1}

  # Bows, and what they shoot. The damage and qualities of the two add up.
  hunting_bow:
    ability: marksmanship
    specialty: bows
    damage: 2
    bonus_from: agility
    harm: pierce
    fires: arrow
    qualities: {two_handed: true, medium_range: true}
  longbow:
    ability: marksmanship
    specialty: bows
    damage: 4
    bonus_from: agility
    bulk: 1
    harm: pierce
    fires: arrow
    qualities: {two_handed: true, long_range: true, training: 1}
  light_crossbow:
    ability: marksmanship
    specialty: crossbows
    damage: 3
    bonus_from: agility
    bulk: 1
    harm: pierce
    fires: bolt
    qualities: {two_handed: true, medium_range: true, reloading: true}
  heavy_crossbow:
    ability: marksmanship
    specialty: crossbows
    damage: 6
    bonus_from: agility
    bulk: 2
    harm: pierce
    fires: bolt
    slow_to_load: true
    qualities: {two_handed: true, long_range: true, reloading: true, piercing: 4}
  arrows: {ammunition_kind: arrow, quantity: 20, damage: 2, harm: pierce}
  barbed_arrows:
    {ammunition_kind: arrow, quantity: 12, damage: 2, harm: pierce, qualities: {cruel: 2, training: 1}}
  bodkin_arrows:
    {ammunition_kind: arrow, quantity: 12, damage: 2, harm: pierce, qualities: {piercing: 8, slippery: true}}
  bolts:
    {ammunition_kind: bolt, quantity: 12, damage: 2, harm: pierce, qualities: {piercing: 4}}

  # Shields
  buckler: {specialty: shields, damage: 2, harm: impact, qualities: {defensive: 1}}
  round_shield: {specialty: shields, damage: 2, harm: impact, bulk: 1, qualities: {defensive: 3}}
  tower_shield: {specialty: shields, damage: 2, harm: impact, bulk: 3, qualities: {defensive: 5}}

  # Armor
  padded_jack: {worn: true, armor: 3}
  boiled_leather: {worn: true, armor: 6, bulk: 1}
  mail: {worn: true, armor: 9, armor_penalty: 1, bulk: 2}
  brigandine: {worn: true, armor: 12, armor_penalty: 2, bulk: 2}
  half_plate: {worn: true, armor: 18, armor_penalty: 2, bulk: 3}
  full_plate: {worn: true, armor: 24, armor_penalty: 3, bulk: 4}
  jousting_plate: {worn: true, armor: 30, armor_penalty: 5, bulk: 6}

  # Parts of the body
  fists:
    {natural: true, hands: 1, specialty: brawling, damage: 2, harm: impact, reach: 0, qualities: {grabbing: true}}
  fangs:
    {natural: true, hands: 1, specialty: brawling, damage: 4, harm: cut, qualities: {grabbing: true}}
  claws:
    {natural: true, hands: 1, specialty: brawling, damage: 4, harm: cut, qualities: {claws: true, fast: 1}}
  hooves:
    {natural: true, hands: 1, specialty: brawling, damage: 3, harm: impact}
  tusks:
    {natural: true, hands: 1, specialty: brawling, damage: 5, harm: impact, reach: 2, qualities: {shattering: 3}}
  thick_hide: {natural: true, worn: true, armor: 3}
