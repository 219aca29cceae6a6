chapter:
  name: Combat skills
  text: Each of the four combat skills is a base value plus one attribute.
  describes: [values.close_combat, values.ranged_combat, values.evasion, values.read_movement]

stats:
  strength:
    name: Strength
    min: 0
    text: "It adds to Close Combat, and to damage in melee."
    describes: [values.close_combat.terms.strength, maneuvers.melee_attack.steps.damage.with.attribute]
  dexterity:
    name: Dexterity
    min: 0
    text: "It adds to Ranged Combat, and to damage at range."
    describes:
      - values.ranged_combat.terms.dexterity
      - maneuvers.ranged_attack.steps.damage.with.attribute
  agility:
    name: Agility
    min: 0
    text: It adds to Evasion and to initiative.
    describes: [values.evasion.terms.agility, procedures.initiative.steps.actor.initiative]
  perception:
    name: Perception
    min: 0
    text: It adds to Read Movement.
    describes: values.read_movement.terms.perception
  vigor: {name: Vigor, min: 0, text: It adds to vitality., describes: resources.vitality.max}

  base_close_combat: {name: base Close Combat, group: base_value, default: 3, min: 0}
  base_ranged_combat: {name: base Ranged Combat, group: base_value, default: 3, min: 0}
  base_evasion: {name: base Evasion, group: base_value, default: 3, min: 0}
  base_read_movement: {name: base Read Movement, group: base_value, default: 3, min: 0}
  gm_exception:
    name: game master's exception
    text: The game master has allowed base values that the rule would refuse.
    describes: passives.base_values.if
    default: false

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
    name: four base values
    hidden: true
    formula: "[base_close_combat, base_ranged_combat, base_evasion, base_read_movement]"

  shift:
    name: change to a base value
    hidden: true
    of: scene
    inputs: {base: base_value, lower: base_value, higher: base_value}
    formula: (1 if base == higher else 0) - (1 if base == lower else 0)

passives:
  base_values:
    name: Base Values
    text: Every base value starts at {usual}. When you make a character, you may move up to {movable} points among them.
    describes: passives.base_values.forbid
    params: {usual: 3, movable: 2}
    if: not bearer.gm_exception
    forbid:
      - what: sheet
        if: sum(bearer.bases) != usual * count(bearer.bases)
        because: the base values add up to {sum(bearer.bases)}, and must add up to {usual * count(bearer.bases)}
        wording: >
          Points are only moved, never gained or lost: the four base values must still average
          {usual}.
      - what: sheet
        if: sum(base - usual for base in bearer.bases if base > usual) > movable
        because: more than {movable} points were moved among the base values
        wording: No more than {movable} points in all may stand above {usual}.
    rulings:
      refusal:
        text: >
          A sheet that breaks this rule is refused, unless it records the game master's exception. An
          attribute may be 0.
        describes:
          - passives.base_values.if
          - passives.base_values.forbid
          - stats.strength.min
          - stats.dexterity.min
          - stats.agility.min
          - stats.perception.min
          - stats.vigor.min

procedures:
  retrain:
    name: Changing a Base Value
    text: Base values are fixed once play begins.
    inputs:
      lower: {type: base_value, name: base value to lower}
      higher: {type: base_value, name: base value to raise}
    requires:
      - that: actor[lower] > 0
        else: that base value has no point to give
    steps:
      - ask: allowed
        who: narrator
        text: May {actor} move a point between base values?
        default: false
      - if: allowed
        then:
          - {change: actor.base_close_combat, by: "shift(base_close_combat, lower, higher)"}
          - {change: actor.base_ranged_combat, by: "shift(base_ranged_combat, lower, higher)"}
          - {change: actor.base_evasion, by: "shift(base_evasion, lower, higher)"}
          - {change: actor.base_read_movement, by: "shift(base_read_movement, lower, higher)"}
          - {set: actor.gm_exception, to: true}
    stat_line: {inputs: "", requires: ""}
    wording: >
      If the game master allows it, take 1 from a base value that is above 0 and add 1 to another.
      Note the exception on your sheet.
