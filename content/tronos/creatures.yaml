chapter:
  name: Characters and creatures
  text: >
    These are samples, made up for this pack. A stat that is not listed has its default.

creatures:
  peasant:
    text: Has never been in a real fight, and would like to leave this one.
    tactics: cautious
    endurance: 3
    items:
      club: {from: club, hands: 1}
      fists: {from: fists}

  soldier:
    text: Sword, shield and a season of drill.
    agility: 3
    athletics: 3
    awareness: 3
    endurance: 3
    fighting: 4
    long_blades: 1
    strength: 1
    items:
      sword: {from: arming_sword, hands: 1}
      shield: {from: round_shield, hands: 1}
      dagger: {from: dagger}
      leather: {from: boiled_leather}
      fists: {from: fists}

  spearman:
    text: Meets a charge with the point.
    agility: 3
    athletics: 3
    awareness: 3
    endurance: 3
    fighting: 4
    spears: 2
    strength: 1
    items:
      spear: {from: spear, hands: 2}
      sword: {from: short_sword}
      leather: {from: boiled_leather}
      fists: {from: fists}

  raider:
    text: Runs in, and swings with both hands.
    intention: kill
    agility: 3
    athletics: 4
    endurance: 4
    fighting: 4
    axes: 2
    running: 1
    strength: 2
    items:
      axe: {from: battle_axe, hands: 2}
      dagger: {from: dagger}
      jack: {from: padded_jack}
      fists: {from: fists}

  duelist:
    text: Trusts to speed, and to a blade in each hand.
    agility: 5
    athletics: 3
    awareness: 3
    endurance: 3
    fighting: 5
    acrobatics: 1
    fencing: 2
    quickness: 2
    short_blades: 2
    items:
      rapier: {from: rapier, hands: 1}
      dagger: {from: parrying_dagger, hands: 1}
      jack: {from: padded_jack}
      fists: {from: fists}

  archer:
    text: Deadly at a distance, and lightly armed for anything closer.
    tactics: marksman
    agility: 4
    athletics: 3
    awareness: 3
    endurance: 3
    fighting: 3
    marksmanship: 4
    bows: 3
    quickness: 1
    items:
      bow: {from: longbow, hands: 2}
      arrows: {from: arrows}
      sword: {from: short_sword}
      jack: {from: padded_jack}
      fists: {from: fists}

  crossbowman:
    text: Slow to shoot, but a bolt can find the gap in any armor.
    agility: 3
    athletics: 3
    awareness: 3
    endurance: 3
    fighting: 3
    marksmanship: 4
    crossbows: 2
    items:
      crossbow: {from: heavy_crossbow, hands: 2}
      bolts: {from: bolts}
      mace: {from: mace}
      jack: {from: padded_jack}
      fists: {from: fists}

  knight:
    text: Fights from a warhorse, with one hand for the lance and one for the reins.
    intention: kill
    agility: 3
    animal_handling: 3
    athletics: 4
    awareness: 3
    endurance: 4
    fighting: 4
    long_blades: 2
    riding: 2
    spears: 2
    strength: 2
    items:
      lance: {from: lance, hands: 1}
      sword: {from: arming_sword}
      mail: {from: mail}
      fists: {from: fists}

  horse:
    text: A riding horse. It takes a test to make it obey in a fight.
    tactics: skittish
    size: 1
    quadruped: true
    agility: 3
    athletics: 4
    awareness: 3
    endurance: 3
    fighting: 1
    running: 6
    strength: 2
    items:
      hooves: {from: hooves}

  warhorse:
    text: Goes where it is told, and kicks whoever it finds there.
    from: horse
    tactics: beast
    war_trained: true
    fighting: 2
    strength: 3

  wolf:
    text: Pulls its prey down, then bites.
    tactics: beast
    intention: kill
    quadruped: true
    agility: 4
    athletics: 3
    awareness: 4
    fighting: 3
    brawling: 2
    quickness: 1
    running: 5
    items:
      fangs: {from: fangs}

  giant_eagle:
    text: Stoops from above, and climbs out of reach again.
    tactics: beast
    intention: kill
    agility: 4
    athletics: 3
    awareness: 4
    endurance: 3
    fighting: 3
    brawling: 2
    flying: 3
    items:
      talons: {from: claws}

  bear:
    text: Its size turns light blows, and adds weight to its own.
    tactics: beast
    intention: kill
    size: 1
    quadruped: true
    athletics: 5
    awareness: 3
    endurance: 5
    fighting: 4
    brawling: 1
    running: 1
    strength: 3
    items:
      claws: {from: claws}
      fangs: {from: fangs}
      hide: {from: thick_hide}

  mammoth:
    text: Most blows do not get through to it at all.
    tactics: beast
    size: 2
    quadruped: true
    agility: 1
    athletics: 6
    endurance: 7
    fighting: 4
    brawling: 2
    strength: 5
    items:
      tusks: {from: tusks}
      hide: {from: thick_hide}
