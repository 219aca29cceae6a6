chapter:
  name: Defenses
  text: Each defense is half of an ability, and comes off the pool of whoever attacks you.
  describes:
    - values.half
    - values.half.params.share
    - values.physical_defense
    - values.damage_reduction
    - values.mental_defense
    - procedures.attack_roll.steps.roll.with.penalties

options:
  round_halves_down:
    name: Round halves down
    text: Defenses, and the bonuses to them, round down instead of up.
    describes: values.half
    default: false

values:
  half:
    name: halving
    of: scene
    params: {share: 1/2}
    inputs: {dice: number}
    formula: floor(dice * share) if options.round_halves_down else ceil(dice * share)
    stat_line: {given: ""}
    wording: >
      To halve dice for a defense, take {share} of them and round up. With the option “Round halves
      down”, round down instead.
    rulings:
      rounding:
        text: Halves round up, as in the chapter's one example, where 3 bonus dice give 2.
        describes: [values.half, values.half.params.share]
        option: round_halves_down

  defense_bonus:
    inputs: {ability: ability}
    formula: half(bonus_to(ability))
    stat_line: {given: ""}
    wording: >
      Bonus dice to an ability raise the defense that rests on it. Add them together, and halve them
      apart from the ability.
    rulings:
      halved_apart:
        text: The bonus dice are added together and halved, apart from the ability itself.
        describes: values.defense_bonus

  physical_defense:
    name: Physical Defense
    text: Ducking and blocking (VDF). It counts only if you see the attack coming and can avoid it.
    describes: [conditions.surprised.modify, conditions.grabbed.modify, procedures.hazard.steps.harm]
    terms:
      dodge: half(dodge)
      bonus: defense_bonus(dodge)
    wording: Physical Defense = half your Dodge + half your bonus dice to Dodge.

  damage_reduction:
    name: Damage Reduction
    text: Toughness (RD). It counts only against an attack that is meant to hurt and can be withstood.
    describes: [procedures.harmless_attack.steps, qualities.piercing.modify]
    terms:
      resistance: half(resistance)
      bonus: defense_bonus(resistance)
    wording: Damage Reduction = half your Resistance + half your bonus dice to Resistance.

  mental_defense:
    name: Mental Defense
    text: Strength of mind (VDM).
    terms:
      integrity: half(integrity)
      bonus: defense_bonus(integrity)
    wording: Mental Defense = half your Integrity + half your bonus dice to Integrity.
    rulings:
      formula:
        text: The chapter gives it no formula. It rests on Integrity, as the other two rest on theirs.
        describes: values.mental_defense

conditions:
  surprised:
    situation: true
    text: You do not see attacks coming.
    modify:
      attack_roll.defenses: {drop: physical_defense, as: target}
    triggers:
      - when: start of turn
        steps: [{remove: surprised}]
    wording: You have no Physical Defense. The surprise ends at the start of your turn.
    rulings:
      ending:
        text: Surprise lasts until your own turn starts.
        describes: conditions.surprised.triggers

  fighting_style:
    text: Your style gives X bonus dice to a defensive stunt with one ability.
    describes: maneuvers.defensive_stunt.inputs.dice
    level: X
    carries: {ability: ability}

maneuvers:
  defensive_stunt:
    name: Defensive Stunt
    text: Meet an attack with a flourish.
    params: {plain_dice: 1}
    when: attack_roll.declared
    by: target
    inputs:
      ability:
        type: ability
        from: [dodge, resistance, integrity]
        default: actor.fighting_style.ability if actor.fighting_style > 0 else dodge
      dice:
        name: bonus dice
        default: actor.fighting_style if actor.fighting_style.ability == ability else plain_dice
        min: 1
    requires:
      - that: not actor.surprised
        else: you do not see it coming
    steps:
      - give: boosted
        level: dice
        with: {ability: ability}
        until: after attack_roll of trigger.actor
    stat_line: {when: an attack on you is declared, who: "", inputs: ""}
    wording: |
      Choose Dodge, Resistance or Integrity. It gains bonus dice until this attack is over, which raise the defense that rests on it.
      The bonus is {plain_dice}, or what your fighting style gives to that ability, unless the narrator awards another number.
    rulings:
      stunts:
        text: >
          A stunt takes no action, and is declared before the roll. It earns {plain_dice} in bonus
          dice, or what your fighting style gives, unless the narrator awards another number.
        describes: maneuvers.defensive_stunt
