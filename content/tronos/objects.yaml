chapter:
  name: Breaking things
  text: An object's durability is at once the number to hit, its armor and its health.
  describes: [procedures.attack.steps.standing_guard, procedures.snap_object.steps, procedures.wear_down.steps]

maneuvers:
  break_object:
    text: Snap something that you hold, or smash something that you do not.
    type: attack
    cost: secondary
    inputs:
      target: {type: item, name: object, from: actor.breakable}
      weapon: {type: optional held item, default: first(actor.held)}
    requires:
      - {if: not actor.has_hold_of(target), that: weapon != none, else: "you have no weapon that reaches {target}"}
      - {if: not actor.has_hold_of(target), can: swing_at_object, with: {object: target, weapon: weapon}}
    steps:
      - if: actor.has_hold_of(target)
        then: [snap_object: target]
        else: [{swing_at_object: [target, weapon], if: weapon != none}]

values:
  breakable:
    name: objects that you could break
    formula: >
      [one for one in all_items if one.durability > 0 and not one.natural and not one.is_ammunition
      and not one.packed and not one.out_of_sight and (one.owner == none or notices(one.owner))]
    wording: Anything whole that you can see, but for parts of a body and bundles of ammunition.

  has_hold_of:
    name: having hold of an object
    phrase: "{self} has hold of {object}"
    denial: "{self} has no hold of {object}"
    inputs: {object: item}
    formula: object in held or is_entangled_by(object)

  is_entangled_by:
    phrase: "{object} entangles {self}"
    inputs: {object: item}
    formula: any(snare.weapon == object for snare in entangled)
    hidden: true

procedures:
  snap_object:
    name: Breaking by Hand
    phrase: break {object} by hand
    inputs: {object: item}
    steps:
      - slots: {bonus_dice: {be: 0, notation: "{n}B"}}
      - {test: {ability: athletics, specialty: strength, difficulty: object.durability, bonus_dice: bonus_dice}, as: attempt}
      - wear_down: [object, (actor.athletics + actor.strength) * attempt.degrees]
    rulings:
      by_hand:
        text: The source gives no damage for this. It is your Athletics and Strength together, for each degree.
        describes: procedures.snap_object.steps.wear_down

  swing_at_object:
    name: Swinging at an Object
    phrase: swing at {object}
    params: {dice_per_grade: 1}
    inputs: {object: item, weapon: item}
    steps:
      - attack: {target: none if object.owner == actor else object.owner, spot: object.whereabouts}
        as: blow
        modify:
          object: {set: object}
          penalty_dice: +dice_per_grade * max(object.grade.rank - weapon.grade.rank, 0)
        during:
          ready: [wind_up: blow]
    wording: >
      Make an Attack on the object, at −{dice_per_grade}D for each grade by which it is better than your
      weapon. You may give up bonus dice for force (see Winding Up). Whoever has the object may answer as
      if the attack were on them.

  wear_down:
    name: Damage to an Object
    phrase: "{object} takes {amount} as damage"
    inputs: {object: item, amount: {name: damage}}
    steps:
      - {change: object.durability, by: "-max(amount - object.durability, 0)"}
      - {set: object.grade, to: first(one for one in grades if object.durability <= one.durability)}
      - stop_if: object.durability > 0
      - say: "{object} breaks."
      - {set: object.hands, to: 0}
      - come_loose: object
      - {for_each: one, in: combatants, steps: [{remove: entangled, from: one, where: it.weapon == object}]}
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
        describes: [procedures.wear_down.steps, values.armor_value, values.gear_bulk]
