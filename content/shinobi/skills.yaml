chapter:
  name: Combat skills
  text: What a ninja attacks and defends with.

stats:
  strength: {name: Strength, min: 0, text: Muscle.}
  dexterity: {name: Dexterity, min: 0, text: A steady hand.}
  agility: {name: Agility, min: 0, text: Quick feet.}
  perception: {name: Perception, min: 0, text: Sharp senses.}
  vigor: {name: Vigor, min: 0, text: Health and staying power.}

  base_close_combat: {name: base Close Combat, group: base_value, default: 3, min: 0}
  base_ranged_combat: {name: base Ranged Combat, group: base_value, default: 3, min: 0}
  base_evasion: {name: base Evasion, group: base_value, default: 3, min: 0}
  base_read_movement: {name: base Read Movement, group: base_value, default: 3, min: 0}
  gm_exception: {name: exempted by the narrator, default: false}

values:
  close_combat:
    name: Close Combat
    text: For landing and blocking blows, knocking projectiles aside and touching a target.
    describes: [procedures.attack.steps.skill, maneuvers.block.steps, maneuvers.deflect_projectile.steps]
    terms: {base: base_close_combat, strength: strength}
  ranged_combat:
    name: Ranged Combat
    text: For hitting from afar, with a projectile or a technique.
    describes: procedures.attack.steps.skill
    terms: {base: base_ranged_combat, dexterity: dexterity}
  evasion:
    name: Evasion
    text: For getting out of the way, of a blow that you see or of a danger that you only sense.
    terms: {base: base_evasion, agility: agility}
  read_movement:
    name: Read Movement
    text: For seeing an attack take shape, in time to answer it with something better than a flinch.
    terms: {base: base_read_movement, perception: perception}

  bases:
    name: base values
    hidden: true
    phrase: "{self:possessive} four base values"
    formula: "[base_close_combat, base_ranged_combat, base_evasion, base_read_movement]"

passives:
  base_values:
    name: Base Values
    params: {usual: 3, movable: 2}
    if: not bearer.gm_exception
    forbid:
      - what: sheet
        if: sum(bearer.bases) != 4 * usual
        because: the base values add up to {sum(bearer.bases)}, and must add up to {4 * usual}
      - what: sheet
        if: sum(base - usual for base in bearer.bases if base > usual) > movable
        because: more than {movable} points were moved among the base values
    wording: >
      Every base value starts at {usual}. When you make a character, you may move up to {movable} points
      in all from some base values to others. Anything else needs the narrator's exemption.
    rulings:
      refusal:
        text: A sheet that breaks this rule is refused, unless it records the exemption. An attribute may be 0.
        describes: [passives.base_values, stats.strength, stats.dexterity, stats.agility, stats.perception, stats.vigor]

procedures:
  retrain:
    name: Changing a Base Value
    text: Base values are fixed once play begins, unless the narrator makes an exception.
    describes: procedures.retrain.steps.allowed
    inputs:
      lower: {type: base_value, name: weakened base value}
      higher: {type: base_value, name: strengthened base value}
    requires: [{that: "actor[lower] > 0", else: that base value has no point to give}]
    steps:
      - {ask: allowed, name: whether you may move a point, who: narrator, text: "May {actor} move a point?", default: false}
      - if: allowed
        then:
          - change_base: [lower, -1]
          - change_base: [higher, +1]
          - {set: actor.gm_exception, to: true}

  change_base:
    hidden: true
    phrase: "change {base} by {points}"
    inputs: {base: base_value, points: {type: number, notation: "+{n}"}}
    steps:
      - {change: actor.base_close_combat, by: points, if: base == base_close_combat}
      - {change: actor.base_ranged_combat, by: points, if: base == base_ranged_combat}
      - {change: actor.base_evasion, by: points, if: base == base_evasion}
      - {change: actor.base_read_movement, by: points, if: base == base_read_movement}
