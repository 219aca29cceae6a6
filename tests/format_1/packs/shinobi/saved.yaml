format: 1
pack: shinobi
combatants:
  guard:
    side: temple
    at: [0, 0]
    standard_action: 0
    agility: 1
    base_close_combat: 5
    base_ranged_combat: 1
    campaign_level: 4
    initiative: 3
    perception: 2
    strength: 4
    tie_rank: 1
    vigor: 4
    items:
      naginata:
        hands: 2
        damage: 3
        reach: 2
        qualities: {unthrowable: true, two_handed: true}
  seer:
    side: temple
    at: [0, 2]
    standard_action: 0
    agility: 1
    base_close_combat: 1
    base_read_movement: 5
    campaign_level: 4
    dexterity: 4
    initiative: 7
    perception: 4
    readiness: 1
    tie_rank: 1
    vigor: 2
    items:
      fire_bolt:
        hands: 1
        damage: 3
        reach: 12
        qualities: {missile: true, technique: true}
  ronin:
    side: intruders
    at: [1, 0]
    standard_action: 0
    vitality: 14
    agility: 2
    base_close_combat: 4
    base_evasion: 2
    base_ranged_combat: 4
    base_read_movement: 2
    campaign_level: 4
    dexterity: 2
    initiative: 5
    perception: 2
    strength: 4
    tie_rank: 1
    vigor: 3
    items:
      kunai: {damage: 1}
      shuriken:
        damage: 1
        reach: 15
        qualities: {missile: true}
      katana:
        hands: 1
        damage: 3
        qualities: {unthrowable: true}
  scout:
    side: intruders
    at: [16, 3]
    standard_action: 0
    agility: 4
    base_evasion: 5
    base_read_movement: 1
    campaign_level: 4
    dexterity: 4
    initiative: 11
    perception: 1
    readiness: 2
    strength: 1
    tie_rank: 1
    vigor: 1
    items:
      longbow:
        hands: 2
        damage: 3
        reach: 40
        qualities: {missile: true, two_handed: true}
      kunai: {damage: 1}
