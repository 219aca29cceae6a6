chapter:
  name: Breaking things
  text: An object's durability is at once the number to hit, its armor and its health.
  describes:
    - procedures.strike_object.steps.degrees
    - procedures.snap_object.steps.attempt.with.difficulty
    - procedures.wear_down.steps.object.durability

values:
  breakable:
    name: objects that you could break
    text: Anything whole that you can see, but for parts of a body and bundles of ammunition.
    describes: values.breakable
    formula: >
      [one for one in all_items if one.durability > 0 and not one.natural and not one.is_ammunition
      and not one.packed and not one.out_of_sight and (one.owner == none or notices(one.owner))]
    hidden: true

  has_hold_of:
    name: having hold of an object
    inputs: {object: item}
    formula: object in held or any(snare.weapon == object for snare in entangled)
    stat_line: {given: ""}
    wording: You have hold of an object if it is in your hands, or if it entangles you.
    rulings:
      nets:
        text: You can tear at something that entangles you as if you held it.
        describes: values.has_hold_of

maneuvers:
  break_object:
    text: Snap something that you hold, or make a Power Attack on something that you do not.
    describes: [maneuvers.break_object.steps, procedures.swing_at_object.steps.swing]
    type: attack
    cost: secondary
    inputs:
      target: {type: item, from: actor.breakable}
      weapon: {type: optional held item, default: first(actor.held)}
    requires:
      - if: not actor.has_hold_of(target)
        that: weapon != none and not weapon.is_ranged and distance(actor, target.whereabouts) <= weapon.reach
        else: you have no weapon that reaches {target}
      - if: not actor.has_hold_of(target)
        that: not weapon.stuck and actor.can_wield(weapon) and weapon.hands >= weapon.usual_grip
        else: you cannot swing {weapon}
    steps:
      - if: actor.has_hold_of(target)
        then: [{do: snap_object, with: {object: target}}]
        else: [{do: swing_at_object, if: weapon != none, with: {object: target, weapon: weapon}}]
    stat_line:
      inputs: an unbroken object that you can see, other than ammunition or a part of a body
      requires: >
        you have hold of it, or it is within reach of a close-combat weapon that you could attack with
    wording: If you have hold of the object, see Breaking by Hand. Otherwise see Swinging at an Object.
    rulings:
      too_late:
        text: >
          If a reaction leaves you neither holding the target nor able to swing at it, the action is
          lost.
        describes: [maneuvers.break_object.steps, procedures.swing_at_object.requires]

procedures:
  snap_object:
    name: Breaking by Hand
    inputs: {object: item}
    steps:
      - do: test
        with: {ability: athletics, specialty: strength, difficulty: object.durability}
        as: attempt
      - do: wear_down
        with:
          amount: (actor.athletics + actor.strength) * attempt.degrees
    stat_line: {inputs: ""}
    wording: >
      Test Athletics (Strength) against the object's durability. Each degree deals it damage equal to
      your Athletics + Strength.
    rulings:
      by_hand:
        text: >
          The source gives no damage for this. It is your Athletics and Strength together, for each
          degree.
        describes: procedures.snap_object.steps.wear_down

  swing_at_object:
    name: Swinging at an Object
    params: {dice_per_grade: 1}
    inputs: {object: item, weapon: item}
    requires:
      - that: weapon in actor.held and not weapon.is_ranged and distance(actor, object.whereabouts) <= weapon.reach
        else: you have no weapon that reaches {object}
    steps:
      - {do: wind_up, with: {bonus_dice: -weapon.training}, as: swing}
      - let: grades_short
        name: grades by which the object is better
        be: object.grade.rank - weapon.grade.rank
        min: 0
      - do: test
        with:
          ability: weapon.ability
          specialty: weapon.specialty
          bonus_dice: -weapon.training - swing.give_up_dice
          penalty_dice: dice_per_grade * grades_short
          modifier: weapon.grade.attack
        as: attempt
      - {set: weapon.has_attacked, to: true}
      - do: strike_object
        with: {total: attempt.total, force: swing.force}
    stat_line: {inputs: "", requires: ""}
    wording: >
      You may give up bonus dice for force, as in a Power Attack. Then roll the weapon's attack test,
      with its grade and Training, at −{dice_per_grade}D for each grade by which the object is better
      than the weapon. The weapon counts as having attacked. For the result, see Striking an Object.
    rulings:
      what_counts:
        text: >
          Against an object, a weapon brings its grade, Powerful, Training, Adaptable, Critical, Cruel
          and Shattering. Size, a charge and the other situations of an attack do not count.
        describes:
          - procedures.swing_at_object.steps
          - procedures.strike_object.steps.per_degree
          - procedures.strike_object.steps.bonus

  strike_object:
    name: Striking an Object
    inputs: {object: item, weapon: item, total: number, force: number}
    steps:
      - let: degrees
        be: degrees_of(total, object.durability)
      - stop_if: degrees == 0
      - let: per_degree
        name: weapon damage
        terms:
          weapon: weapon.damage
          grade: weapon.grade.damage
          one_hand: -qualities.adaptable.damage_lost if weapon.adaptable and weapon.hands == 1 else 0
        min: 1
      - let: bonus
        name: bonus damage
        terms:
          ability: actor[weapon.bonus_from]
          force: force
          critical: weapon.critical if degrees >= qualities.critical.degrees_needed else 0
          cruel: weapon.cruel
          shattering: weapon.graded_shattering
      - do: wear_down
        with: {amount: per_degree * degrees + bonus}
    stat_line: {inputs: ""}
    wording: >
      Count degrees against the object's durability. On a hit, the damage is weapon damage × degrees +
      bonus damage.

      Weapon damage counts the weapon's grade, and Adaptable if it is in one hand. It is at least 1.

      Bonus damage is your rank in the weapon's bonus ability, plus the force of the swing, Cruel and
      Shattering. With {qualities.critical.degrees_needed} degrees or more, add Critical too.
    rulings:
      shattering:
        text: Against an object, Shattering adds to the damage instead of lowering armor.
        describes: procedures.strike_object.steps.bonus.terms.shattering

  wear_down:
    name: Damage to an Object
    inputs: {object: item, amount: {name: damage}}
    steps:
      - change: object.durability
        by: -max(amount - object.durability, 0)
      - set: object.grade
        to: first(one for one in [improvised, standard, superior, extraordinary] if object.durability <= one.durability)
      - stop_if: object.durability > 0
      - say: "{object} breaks."
      - {set: object.hands, to: 0}
      - {do: come_loose, with: {weapon: object}}
      - for_each: one
        in: combatants
        steps: [{remove: entangled, from: one, where: it.weapon == object}]
    stat_line: {inputs: ""}
    wording: >
      The object loses a point of durability for each point of damage above its durability. Once it is
      down to the durability of a lower grade, it is of that grade.

      At 0 it breaks. Nobody can hold it, and anyone whom it impaled, encumbered or entangled is free of
      it.
    rulings:
      what_is_left:
        text: >
          What durability an object has left is its defense and armor against the next blow. A broken
          one is no weapon and no armor, and keeps its bulk until it is dropped.
        describes:
          - procedures.wear_down.steps
          - procedures.strike_object.steps.degrees
          - procedures.attack.requires
          - values.armor_value
          - values.gear_bulk
