chapter:
  name: Attacks
  text: >
    An attack is one roll: your ability, your weapon's damage and any bonus dice, less complications,
    penalties and the target's defenses.
  describes:
    - procedures.attack_roll.steps.defenses
    - procedures.attack_roll.steps.weapon_damage
    - procedures.attack_roll.steps.roll
    - procedures.test.steps.size

stats:
  ability:
    of: item
    name: attack ability
    type: ability
    default: melee
    text: The ability that you roll to attack with it.
    describes: procedures.attack_roll.inputs.ability
  damage:
    of: item
    name: weapon damage
    text: Dice that it adds to an attack.
    describes:
      - procedures.attack_roll.steps.weapon_damage
      - procedures.attack_roll.steps.roll.with.bonus_dice
    rulings:
      weapons:
        text: Bare hands add no dice and use Melee. A light weapon adds one die, and a heavy one two.
        describes:
          - procedures.attack_roll.inputs.ability
          - procedures.attack_roll.steps.weapon_damage
          - items.light_weapon.damage
          - items.heavy_weapon.damage
  reach:
    of: item
    text: The farthest range band that it can hit, counting Close as 1.
    describes: [values.can_reach, tables.range_bands.rows]
    default: 1
    min: 1

qualities:
  piercing:
    name: Piercing
    text: No flesh withstands it. Holy and unholy attacks are of this kind.
    modify:
      attack_roll.defenses: {drop: damage_reduction}
    wording: Attacks with this weapon ignore the target's Damage Reduction.

values:
  can_reach:
    name: within reach
    params: {bare_hands: 1}
    inputs: {target: combatant, weapon: optional item}
    formula: range_bands[distance(self, target)].reach <= (bare_hands if weapon == none else weapon.reach)
    stat_line: {given: ""}
    wording: >
      A target is within reach if your weapon has the reach that its range band needs. Bare hands have
      a reach of {bare_hands}.

procedures:
  attack_roll:
    name: Attack Roll
    inputs:
      target: combatant
      weapon: optional item
      ability: {type: ability, default: melee if weapon == none else weapon.ability}
      bonus_dice: number
      complications: {type: number, name: added complications}
      mental: {name: an attack on the mind, default: false}
    steps:
      - moment: declared
        name: an attack is declared
      - let: defenses
        terms:
          physical_defense: 0 if mental else target.physical_defense
          damage_reduction: 0 if mental else target.damage_reduction
          mental_defense: target.mental_defense if mental else 0
        wording: >
          Add up the target's Physical Defense and Damage Reduction. Against an attack on the mind,
          take its Mental Defense instead.
      - let: weapon_damage
        be: 0 if weapon == none else weapon.damage
        wording: ""
      - do: test
        with:
          bonus_dice: weapon_damage + bonus_dice
          complications: complications
          penalties: defenses
        as: roll
        wording: >
          Roll your weapon's ability, or Melee with bare hands. Add the weapon's damage and any bonus
          dice, count any complications, and take the defenses away as a penalty.
      - do: channel_aid
        with: {successes: roll.successes}
        as: aid
        wording: You may channel some of the successes to an ally, as aid dice.
      - let: successes
        name: successes kept
        be: roll.successes - aid.give_up_successes
        wording: The successes that you keep count against the target.
    stat_line: {inputs: ""}

  harmless_attack:
    name: Harmless Attack
    text: An attack that is not meant to hurt.
    inputs: {target: combatant, bonus_dice: number, complications: number}
    requires:
      - that: actor.can_reach(target, none)
        else: "{target} is out of reach"
    steps:
      - do: attack_roll
        modify: {defenses: {drop: damage_reduction}}
        as: attempt
    stat_line: {inputs: "", requires: the target is within reach of your bare hands}
    wording: Make an Attack Roll with bare hands, ignoring Damage Reduction. It deals no wounds.

maneuvers:
  attack:
    name: Attack
    text: Try to hurt someone, with a weapon or without.
    cost: action
    inputs:
      target: enemy
      weapon: optional own item
      bonus_dice: &bonus_dice {default: 0, min: 0}
      complications: &complications {default: 0, min: 0, name: added complications}
    requires:
      - that: actor.can_reach(target, weapon)
        else: "{target} is out of reach"
    steps:
      - {do: attack_roll, with: {weapon: weapon}, as: blow}
      - {do: take_wounds, by: target, with: {successes: blow.successes}}
    stat_line: {inputs: "an enemy within reach; any weapon that you carry, or bare hands", requires: ""}
    wording: Make an Attack Roll. The target takes wounds for the successes that you keep.
    rulings:
      drawing:
        text: Drawing a weapon is part of attacking with it.
        describes: maneuvers.attack.inputs.weapon
      narrator: The narrator awards an attack's bonus dice, as for a stunt, and names its complications.

  grab:
    name: Grab
    text: Seize someone at Close range.
    describes: [procedures.harmless_attack.requires, values.can_reach.params.bare_hands]
    cost: action
    inputs: &unarmed {target: enemy, bonus_dice: *bonus_dice, complications: *complications}
    steps:
      - {do: harmless_attack, as: hold}
      - give: grabbed
        if: hold.attempt.successes > 0
        to: target
        with: {holder: actor}
        until: end of next turn of actor
    stat_line: {inputs: an enemy within reach of your bare hands, requires: ""}
    wording: >
      Make a Harmless Attack. If you keep a success, the target is grabbed until the end of your next
      turn.
    rulings:
      effect:
        text: >
          The chapter gives a grab no effect. Here it lasts through the grabber's next turn, for as
          long as the grabber stays Close and in the fight.
        describes: [maneuvers.grab.steps.grabbed, conditions.grabbed.if]

  trip:
    name: Trip
    text: Sweep someone's feet at Close range.
    describes: [procedures.harmless_attack.requires, values.can_reach.params.bare_hands]
    cost: action
    inputs: *unarmed
    steps:
      - {do: harmless_attack, as: sweep}
      - {give: hindered, to: target, level: sweep.attempt.successes, until: end of next turn}
    stat_line: {inputs: an enemy within reach of your bare hands, requires: ""}
    wording: >
      Make a Harmless Attack. The target is hindered by one complication for each success that you
      keep, until the end of its next turn.
    rulings:
      effect:
        text: >
          The chapter gives a trip no effect. Here each success is a complication on the target,
          through its next turn.
        describes: [maneuvers.trip.steps.hindered, values.pool.terms.complications]

  spar:
    name: Training Blow
    text: Land a touch that does no harm.
    describes: maneuvers.spar.steps
    cost: action
    inputs: *unarmed
    steps:
      - {do: harmless_attack, as: touch}
      - say: "{actor} scores a touch on {target}."
        if: touch.attempt.successes > 0
    stat_line: {inputs: an enemy within reach of your bare hands, requires: ""}
    wording: Make a Harmless Attack. If you keep a success, you score a touch.

  unnerve:
    name: Unnerve
    text: Shake the resolve of someone in sight.
    cost: action
    inputs: *unarmed
    steps:
      - do: attack_roll
        with: {ability: presence, mental: true}
        as: threat
      - {give: hindered, to: target, level: threat.successes, until: end of next turn}
    stat_line: {inputs: an enemy at any range}
    wording: >
      Make an Attack Roll with Presence, against Mental Defense alone. The target is hindered by one
      complication for each success that you keep, until the end of its next turn.
    rulings:
      mental_attacks:
        text: >
          The chapter has a Mental Defense and no attack that meets it. This one rolls Presence, and
          hinders as a trip does.
        describes: [maneuvers.unnerve.steps, maneuvers.trip.steps.hindered]

conditions:
  grabbed:
    text: Someone has hold of you.
    carries: {holder: combatant}
    if: not holder.is_out and holder.can_reach(bearer, none)
    modify:
      attack_roll.defenses: {drop: physical_defense, as: target}
    forbid:
      - what: maneuver
        if: maneuver in [move, sprint, ride]
        because: "{holder} is holding you"
    stat_line: {carries: who holds you}
    wording: >
      You have no Physical Defense, and cannot {move}, {sprint} or {ride}. This applies only while
      your holder is in the fight and can reach you with bare hands.
