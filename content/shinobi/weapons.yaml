chapter:
  name: Weapons
  text: The source page lists no equipment. These are samples, made for this pack.

stats:
  damage: {of: item, min: 0, text: How hard it hits.}
  reach: {of: item, default: 1, min: 0, notation: "{n} m", text: How far it strikes or shoots.}

qualities:
  missile:
    text: It is made to be used at range.
    forbid: [{what: melee_attack, because: "{item} is no use in melee"}]
  unthrowable:
    text: It is too long or too heavy to throw.
    forbid: [{what: ranged_attack, because: "{item} cannot be thrown"}]
  two_handed: {name: Two-handed, text: It takes both hands., describes: qualities.two_handed.modify, modify: {grip: {set: 2}}}
  technique: {text: "A power, and not an object. Holding it means keeping a hand on its seal."}

values:
  grip: {of: item, text: How many hands it takes to wield., formula: 1}
  free_hands:
    params: {hands: 2}
    formula: hands - sum(one.hands for one in held)
    wording: You have {hands} hands. Those that hold nothing are free.

maneuvers:
  draw:
    name: Draw or Stow
    text: Ready a weapon, or put one away.
    type: handling
    cost: partial_action or move_action
    inputs: {weapon: own item}
    requires:
      - that: weapon in actor.held or weapon.grip <= actor.free_hands
        else: you have no hand free for {weapon}
    steps:
      - set: weapon.hands
        to: 0 if weapon in actor.held else weapon.grip
        wording: If you hold the weapon, stow it. Otherwise draw it, in as many hands as {weapon.grip}.

  pick_up:
    name: Pick Up
    text: Take a weapon from the ground, to draw it later.
    describes: maneuvers.pick_up.steps
    type: handling
    cost: move_action
    params: {reach: 1}
    inputs:
      weapon: {type: item, from: "[one for one in loose_items if distance(actor, one) <= reach]"}
    steps: [{move: weapon, to: actor}]

items:
  kunai: {name: Kunai, damage: 1}
  katana: {name: Katana, damage: 3, qualities: {unthrowable: true}}
  naginata: {name: Naginata, damage: 3, reach: 2, qualities: {unthrowable: true, two_handed: true}}
  shuriken: {name: Pouch of Shuriken, damage: 1, reach: 15, qualities: {missile: true}}
  longbow: {name: Longbow, damage: 3, reach: 40, qualities: {missile: true, two_handed: true}}
  fire_bolt: {name: Fire Bolt, damage: 3, reach: 12, qualities: {missile: true, technique: true}}
