chapter:
  name: Defenses

options:
  round_halves_down: {name: Round halves down, default: false}

values:
  half:
    name: halving
    of: scene
    params: {share: 1/2}
    inputs: {dice: number}
    phrase: "half of {dice}"
    formula: floor(dice * share) if options.round_halves_down else ceil(dice * share)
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
    phrase: "{self:possessive} defense bonus from {ability}"
    formula: half(bonus_to(ability))
    rulings:
      halved_apart:
        text: The bonus dice are added together and halved, apart from the ability itself.
        describes: values.defense_bonus
  physical_defense:
    name: Physical Defense
    text: Ducking and blocking (VDF).
    terms: {bonus: defense_bonus(dodge), dodge: half(dodge)}
  damage_reduction:
    name: Damage Reduction
    text: Sheer toughness (RD).
    terms: {bonus: defense_bonus(resistance), resistance: half(resistance)}
  mental_defense:
    name: Mental Defense
    text: Strength of mind (VDM).
    terms: {bonus: defense_bonus(integrity), integrity: half(integrity)}
    rulings:
      formula:
        text: The chapter gives it no formula. It rests on Integrity, as the other two rest on theirs.
        describes: values.mental_defense

conditions:
  surprised:
    text: You do not see attacks coming.
    situation: true
    modify: {attack_roll.defenses: {drop: physical_defense, as: target}}
    triggers: [{when: start of turn, steps: [remove: surprised]}]
    rulings:
      ending: The chapter does not say when surprise ends. That is this pack's own choice.
  fighting_style:
    text: Your school's way of meeting an attack.
    phrase: "{bearer} {bearer:you=have|has} a fighting style"
    level: X
    carries: {ability: ability}

maneuvers:
  defensive_stunt:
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
    requires: [{that: not actor.surprised, else: you do not see it coming}]
    steps:
      - give: boosted
        level: dice
        with: {ability: ability}
        until: after attack_roll of trigger.actor
        wording: Until this attack is over, you are boosted in that ability by the bonus dice.
    stat_line:
      inputs: >
        ability (Dodge, Resistance or Integrity); bonus dice ({plain_dice}, or the level of your
        fighting style if it is in that ability, unless the narrator awards another number)
    rulings:
      stunts:
        text: A stunt takes no action. It is declared before the roll, by someone who sees the attack coming.
        describes: maneuvers.defensive_stunt
