chapter:
  name: Draw maneuvers
  text: Every Intention allows these.
  describes:
    - intentions.unaware.allows
    - intentions.defend.allows
    - intentions.kill.allows
    - intentions.restrain.allows
    - intentions.focus.allows
    - intentions.guard.allows
    - intentions.flee.allows
    - intentions.surprise.allows
    - intentions.lead.allows

values:
  usual_grip:
    text: The hands that an item is normally held in.
    of: item
    formula: 2 if two_handed else 1
    hidden: true

  next_grip:
    name: grip after drawing
    text: >
      What you hold is put away, unless it is stuck. Anything else is taken up in its usual grip, or
      in one hand if you have no more to spare.
    describes: values.next_grip
    inputs: {item: item}
    formula: >
      (item.hands if item.stuck else 0) if item in held
      else item.usual_grip if item.usual_grip <= free_hands else 1
    hidden: true

  lodged_in:
    name: victim of a stuck weapon
    text: Whoever it is impaling or encumbering.
    describes: values.lodged_in
    of: item
    formula: >
      first(one for one in combatants if stuck
      and self in [blow.weapon for blow in one.impaled] + [blow.weapon for blow in one.encumbered])
    hidden: true

  whereabouts:
    text: A weapon that is left in someone goes where they go.
    describes: values.whereabouts
    of: item
    formula: lodged_in.at if owner == none and lodged_in != none else at
    hidden: true

  within_reach:
    name: items within reach
    params: {metres: 1}
    formula: >
      [one for one in items if not one.worn and not one.natural]
      + [one for one in loose_items if distance(self, one.whereabouts) <= metres and not one.out_of_sight]
    wording: >
      What you hold or carry, and what lies in sight within {metres} m. Worn items and parts of the body
      do not count. A weapon that is left in someone goes where they go.
    rulings:
      arms_length:
        text: Your hands reach what lies within {metres} m.
        describes: values.within_reach

  at_hand:
    name: items at hand
    formula: "[one for one in within_reach if (one.owner == self or one.stuck) and not one.packed]"
    wording: What you hold or carry outside a pack, and any stuck weapon within reach that nobody has.

procedures:
  handle:
    name: Taking Up or Putting Away
    inputs:
      item: item
      hands: {default: actor.next_grip(item)}
    requires:
      - if: item.is_ammunition
        that: actor.bow_for(item) != none
        else: you hold no empty bow for {item}, or have none left
      - if: not item.is_ammunition
        that: hands - item.hands <= actor.free_hands
        else: you have no hand free for {item}
      - if: hands > 0
        that: actor.can_wield(item)
        else: "{item} is too bulky for you to wield"
      - if: hands > 0
        that: item.durability > 0
        else: "{item} is broken"
    steps:
      - if: item.is_ammunition
        then:
          - do: load
            with: {weapon: actor.bow_for(item), missile: item}
        else:
          - {do: pull_free, with: {weapon: item}, if: item.stuck}
          - {stop_if: item.stuck}
          - {move: item, to: actor}
          - {set: item.hands, to: hands}
    stat_line: {inputs: "", requires: ""}
    wording: >
      To take up an item you need the hands free and the strength to wield it, and it must not be
      broken. A Two-Handed item takes both hands if you can spare them, and anything else takes one.
      What you put away, you carry.

      A stuck weapon must first be pulled free (see Pulling Free).

      Drawing an arrow loads it: you must have one left, and hold an empty bow that shoots it.

  gather:
    name: Gathering Up
    inputs:
      items: list of item
      stow: {name: put away, type: flag}
    steps:
      - for_each: item
        in: items
        steps:
          - {do: pull_free, with: {weapon: item}, if: item.stuck}
          - if: not item.stuck
            then:
              - {move: item, to: actor}
              - {set: item.packed, to: false}
              - do: handle
                if: not stow and not item.is_ammunition
      - do: lighten_load
    stat_line: {inputs: ""}
    wording: >
      Take each item, first pulling it free if it is stuck. You may hold it if you are able to.
      Otherwise you carry it, as you always do ammunition. If you are now overloaded, lighten your load.

  pull_free:
    name: Pulling Free
    text: Drawing a stuck weapon takes a test, and tears whoever it impales.
    describes: procedures.pull_free.steps
    params: {slippery_dice: 1}
    inputs: {weapon: item}
    steps:
      - let: victim
        be: weapon.lodged_in
      - let: armor_pierced
        type: list of item
        be: "[] if victim == none else [one for one in victim.items if one.worn and one.durability > 0]"
      - do: test
        with:
          ability: athletics
          specialty: strength
          difficulty: max(one.durability for one in armor_pierced) if count(armor_pierced) > 0 else weapon.durability
          extra_dice: slippery_dice if weapon.slippery else 0
        as: pull
      - repeat: max(pull.degrees, 1)
        if: victim != none and not weapon.slippery and any(blow.weapon == weapon for blow in victim.impaled)
        steps: [{do: suffer, by: victim}]
      - {do: come_loose, if: pull.degrees > 0}
      - {say: "{weapon} stays stuck.", if: weapon.stuck}
    stat_line: {inputs: ""}
    wording: >
      Test Athletics (Strength) against the durability of the unbroken armor on whoever the weapon
      impales or encumbers. With no such armor, test against the weapon's own durability. On a success
      it comes free, and no longer impales or encumbers anyone.

      A victim whom it impales takes an injury or a wound for each degree, and one even if you fail.

      A Slippery weapon gives +{slippery_dice}D, and does the victim no harm.
    rulings:
      difficulty:
        text: >
          The difficulty is the durability of the stoutest armor that the victim wears. With no armor
          or no victim, it is the weapon's own.
        describes:
          - procedures.pull_free.steps.armor_pierced
          - procedures.pull_free.steps.pull.with.difficulty
      slippery:
        text: Slippery helps however the weapon came to be stuck.
        describes: procedures.pull_free.steps.pull.with.extra_dice

  come_loose:
    name: Coming Loose
    inputs: {weapon: item}
    steps:
      - move: weapon
        to: weapon.whereabouts
        if: weapon.owner == none
        wording: A weapon that nobody has falls where it is.
      - {say: "{weapon} comes free.", if: weapon.stuck}
      - {set: weapon.stuck, to: false}
      - for_each: one
        in: combatants
        wording: It no longer impales or encumbers anyone.
        steps:
          - {remove: impaled, from: one, where: it.weapon == weapon}
          - {remove: encumbered, from: one, where: it.weapon == weapon}
    hidden: true

  ease_out:
    name: Easing Out
    text: Arrows and bolts come out one at a time.
    describes: procedures.ease_out.steps
    inputs: {patient: combatant, weapon: item}
    steps:
      - if: weapon.is_ammunition
        then:
          - let: shafts
            be: "[blow.level for blow in patient.impaled if blow.weapon == weapon]"
            wording: ""
          - remove: impaled
            from: patient
            where: it.weapon == weapon
            wording: One of the shafts from that bundle no longer impales the patient.
          - repeat: count(shafts) - 1
            wording: ""
            steps:
              - {give: impaled, to: patient, level: max(shafts), with: {weapon: weapon}}
        else: [{do: come_loose}]
    hidden: true

maneuvers:
  draw:
    name: Draw or Stow
    text: Take up or put away one weapon, change your grip on it, pull it free, or nock an arrow.
    describes: maneuvers.draw.steps
    type: draw
    cost: secondary
    inputs:
      item: {type: item, from: actor.at_hand}
      hands: {default: actor.next_grip(item), min: 0, max: values.free_hands.hands}
    requires:
      - that: hands != item.hands or (item.stuck and hands > 0)
        else: that would leave {item} as it is
      - can: handle
        with: {hands: hands}
    steps:
      - if: item.stuck and hands == 0
        then: [{move: item, to: item.at}]
        else: [{do: handle, with: {hands: hands}}]
    stat_line:
      inputs: an item at hand
      requires: ""
    wording: >
      See Taking Up or Putting Away. You may instead let go of a stuck weapon, and leave it where it is.
    rulings:
      grip:
        text: >
          Going from one hand to two, or back, is a Draw. So is letting go of a stuck weapon in your
          own turn.
        describes: [maneuvers.draw.inputs.hands, maneuvers.draw.steps]

  quick_draw:
    text: Take up or put away a weapon as small as a dagger, or pull a Slippery one free.
    describes: maneuvers.quick_draw.requires
    type: draw
    cost: reaction
    when: [before maneuver, after maneuver]
    inputs:
      item: {type: item, from: actor.at_hand}
    requires:
      - that: (item.reach == 0 and item.graded_bulk == 0) or (item.stuck and item.slippery)
        else: "{item} is too long or too bulky"
    steps: [{do: handle}]
    stat_line:
      when: before or after someone else's maneuver
      who: ""
      inputs: an item at hand
      requires: it has reach 0 and no bulk, or it is stuck and Slippery
    wording: See Taking Up or Putting Away.

  double_draw:
    text: Take up or put away two weapons, one with each hand.
    describes: maneuvers.double_draw.inputs.items
    type: draw
    cost: primary
    inputs:
      items: {type: list of item, from: actor.at_hand, min: 1, max: 2}
    requires:
      - that: >
          count(one for one in items if one.hands == 0 and not one.is_ammunition)
          <= actor.free_hands + sum(one.hands for one in items if not one.stuck)
        else: you have too few hands free
      - that: all(one in actor.held or (actor.can_wield(one) and one.durability > 0) for one in items)
        else: one of them is broken, or too bulky for you to wield
      - that: >
          count(one for one in items if one.is_ammunition) <= 1
          and all(any(bow.takes(one) and not bow.loaded and not bow.reloading
          for bow in (actor.held - items) + (items - actor.held)) for one in items if one.is_ammunition)
        else: you would hold no empty bow for that ammunition, or have none left
    steps:
      - let: drawn
        be: "[one for one in items - actor.held if not one.is_ammunition]"
      - for_each: item
        in: "[one for one in items if one in actor.held] + drawn + [one for one in items if one.is_ammunition]"
        steps:
          - do: handle
            with:
              hands: 1 if count(drawn) > 1 else actor.next_grip(item)
    stat_line:
      inputs: one or two items at hand
      requires: you have a hand for each, counting those that you empty
    wording: >
      Put away first, then draw, and nock an arrow last (see Taking Up or Putting Away). If you draw two
      weapons, each gets one hand. Only one of the items can be an arrow.

  pick_up:
    text: Stoop for one or two things on the ground, one with each hand, and stand again.
    describes: maneuvers.pick_up.requires
    type: draw
    cost: primary
    inputs:
      items:
        type: list of item
        from: "[one for one in actor.within_reach if one.owner == none and not one.packed]"
        min: 1
      stow: {name: put them away, default: false}
    requires:
      - that: count(items) <= actor.free_hands
        else: you have too few hands free
        wording: you have a hand free for each
    steps:
      - do: gather
    stat_line:
      inputs: loose items within reach, outside any pack
    wording: Hold them or put them away (see Gathering Up).

  unpack:
    text: Take any number of things out of a pack or chest within reach, or put your own into it.
    describes: [maneuvers.unpack.inputs.items, maneuvers.unpack.steps]
    type: draw
    cost: primary
    inputs:
      items:
        type: list of item
        from: "[one for one in actor.within_reach if (one.packed or one.owner == actor) and not one.stuck]"
        min: 1
      stow: {name: put them away, default: false}
    steps:
      - let: taken_out
        name: items taken out
        be: "[one for one in items if one.packed]"
      - for_each: item
        in: items - taken_out
        steps:
          - {set: item.hands, to: 0}
          - {set: item.packed, to: true}
      - {do: gather, with: {items: taken_out}}
    stat_line:
      inputs: items within reach that are not stuck
    wording: Hold or put away what you take out (see Gathering Up).

  remove_impaled_weapon:
    text: Ease a weapon out of yourself or an ally.
    describes: maneuvers.remove_impaled_weapon.inputs.patient
    type: draw
    cost: primary
    params: {armor_per_point: 3, reach: 1}
    inputs:
      patient:
        type: combatant
        from: "[one for one in combatants if one.impaled > 0 and one.side == actor.side and distance(actor, one) <= reach]"
      weapon: {type: item, from: "[blow.weapon for blow in patient.impaled]"}
    steps:
      - do: test
        with:
          ability: healing
          specialty: treat_injury
          difficulty: difficulties[challenging].number + floor(patient.armor_value / armor_per_point)
          extra_dice: procedures.pull_free.slippery_dice if weapon.slippery else 0
        as: care
      - if: care.critical_failure
        then:
          - {change: patient.wounds, by: +1}
          - {do: collapse, by: patient}
        else: [{do: suffer, by: patient, if: not weapon.slippery}]
      - {do: ease_out, if: care.degrees > 0}
    stat_line:
      inputs: a patient on your side, impaled and within {reach} m
    wording: >
      Test Healing (Treat Injury) against {difficulties[challenging].number}, plus one for every
      {armor_per_point} of the patient's armor value. On a success the weapon comes free; arrows and
      bolts come out one at a time.

      Pass or fail, the patient takes an injury or a wound. On a critical failure it must be a wound.

      A Slippery weapon gives +{procedures.pull_free.slippery_dice}D, and does harm only on a critical
      failure.
    rulings:
      whose_armor:
        text: The armor value is the patient's.
        describes: maneuvers.remove_impaled_weapon.steps.care.with.difficulty
      harm:
        text: >
          The wound of a critical failure replaces the usual injury or wound. Slippery helps as it does
          in Pulling Free, but does not spare you that wound.
        describes: maneuvers.remove_impaled_weapon.steps
      shafts:
        text: This is the only way to get an arrow or a bolt out.
        describes:
          - maneuvers.remove_impaled_weapon.steps.ease_out
          - passives.impale.triggers.take_damage.wounded.steps.weapon.stuck

  shed_armor:
    text: Throw off a helm or greaves, to be lighter. Some of the armor must stay on.
    describes: maneuvers.shed_armor.inputs.bulk
    type: draw
    cost: primary
    params: {armor_per_bulk: 6}
    inputs:
      armor: {type: item, from: "[one for one in actor.items if one.worn and one.graded_bulk > 1]"}
      bulk: {name: bulk shed, default: 1, min: 1, max: armor.graded_bulk - 1}
    steps:
      - {change: armor.bulk, by: -bulk}
      - change: armor.armor_shed
        by: armor_per_bulk * bulk
    stat_line:
      inputs: armor that you wear, of bulk 2 or more
    wording: >
      Lower its bulk as far as you like, to no less than 1. It loses {armor_per_bulk} armor for each
      point shed.
    rulings:
      after_grade:
        text: Both come off after the grade has counted. The armor penalty stays as it was.
        describes: [maneuvers.shed_armor.steps, values.graded_armor, values.graded_bulk]

  catch:
    text: Pluck something thrown out of the air.
    type: draw
    cost: reaction
    when: after attack
    inputs:
      stow: {name: put it away, default: false}
    requires:
      - that: trigger.degrees == 0 and trigger.weapon in actor.within_reach - actor.items and not trigger.weapon.stuck
        else: nothing has been thrown within your reach
        wording: a thrown weapon has missed, is within your reach, and has not stuck
      - that: actor.free_hands > 0
        else: you have no hand free
        wording: you have a hand free
    steps:
      - do: gather
        with: {items: [trigger.weapon]}
    stat_line:
      when: after someone else's attack
      who: ""
      inputs: ""
    wording: Hold the weapon or put it away (see Gathering Up).
    rulings:
      misses_only:
        text: Only a throw that misses can be caught, and catching it takes no test.
        describes: [maneuvers.catch.requires, maneuvers.catch.steps]

  drop_or_hand_over:
    name: Drop or Hand Over
    text: Let go of one or two things that you hold. Sending one any farther is an attack with Thrown.
    describes: maneuvers.drop_or_hand_over.inputs
    type: draw
    cost: reaction
    params: {reach: 0}
    when: [before maneuver, after maneuver]
    inputs:
      items: {type: list of item, from: "[one for one in actor.held if not one.natural]", min: 1}
      receiver:
        type: optional combatant
        from: "[one for one in actor.allies + actor.enemies if distance(actor, one) <= reach]"
        default: none
    steps:
      - for_each: item
        in: items
        steps:
          - if: receiver == none or item.stuck
            then: [{move: item, to: actor.at}]
            else: [{move: item, to: receiver}]
    stat_line:
      when: before or after someone else's maneuver
      who: ""
      inputs: ""
    wording: They fall where you stand, or go to someone of your choice within {reach} m.
    rulings:
      handed_over:
        text: >
          What you hand over is carried until the receiver draws it. A stuck weapon can only be let go.
        describes: maneuvers.drop_or_hand_over.steps
