chapter: Draw maneuvers

maneuvers:
  draw:
    name: Draw or Stow
    text: Take up or put away one weapon, change your grip on it, pull it free, or nock an arrow.
    describes: [maneuvers.draw.steps, procedures.handle]
    type: draw
    cost: secondary
    inputs:
      item: {type: item, from: actor.at_hand}
      hands: {name: number of hands, default: actor.next_grip(item), min: 0, max: values.free_hands.hands}
    requires:
      - {that: item.would_change(hands), else: "that would leave {item} as it is"}
      - {can: handle, with: {hands: hands}}
    steps:
      - if: item.stuck and hands == 0
        then: [drop: item]
        else: [handle: [item, hands]]
    rulings:
      grip:
        text: >
          Going from one hand to two, or back, is a Draw. So is letting go of a stuck weapon in your
          own turn.
        describes: [maneuvers.draw.inputs.hands, maneuvers.draw.steps]

  quick_draw:
    text: For a weapon as small as a dagger.
    type: draw
    cost: reaction
    when: [before maneuver, after maneuver]
    inputs: {item: {type: item, from: actor.at_hand}}
    requires:
      - that: (item.reach == 0 and item.graded_bulk == 0) or (item.stuck and item.slippery)
        else: "{item} is too long or too bulky"
    steps: [handle: item]

  double_draw:
    text: Take up or put away two weapons, one with each hand.
    type: draw
    cost: primary
    inputs: {items: {type: list of item, from: actor.at_hand, min: 1, max: 2}}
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
      - {let: drawn, be: "[one for one in items - actor.held if not one.is_ammunition]"}
      - for_each: item
        in: "[one for one in items if one in actor.held] + drawn + [one for one in items if one.is_ammunition]"
        steps: [handle: [item, 1 if count(drawn) > 1 else actor.next_grip(item)]]
    stat_line:
      requires: you have a hand for each, counting those that you empty
    wording: >
      Put away first, then draw, and nock an arrow last (see Taking Up or Putting Away). If you draw two
      weapons, each gets one hand. Only one of the items can be an arrow.

  pick_up:
    text: Stoop for something on the ground, and stand again.
    type: draw
    cost: primary
    inputs:
      items: {type: list of item, from: actor.lying_near, min: 1}
      stow: {name: whether you put it away, default: false}
    requires: [{that: count(items) <= actor.free_hands, else: you have too few hands free}]
    steps: [gather: ]

  unpack:
    text: Rummage in a pack or a chest.
    type: draw
    cost: primary
    inputs:
      items: {type: list of item, from: actor.packable, min: 1}
      stow: {name: whether you put it away, default: false}
    steps:
      - {let: taken_out, be: "[one for one in items if one.packed]"}
      - for_each: item
        in: items - taken_out
        steps: [{set: item.hands, to: 0}, {set: item.packed, to: true}]
      - gather: taken_out
    wording: Take out those that are packed (see Gathering Up), and pack the others.

  remove_impaled_weapon:
    text: Ease a weapon out of yourself or an ally.
    type: draw
    cost: primary
    params: {armor_per_point: 3, reach: 1}
    inputs:
      patient: {type: combatant, from: actor.patients(reach)}
      weapon: {type: item, from: patient.lodged_weapons}
    steps:
      - test: [healing, treat_injury, "difficulties[challenging].number + 1 per armor_per_point patient.armor_value"]
        modify: {extra_dice: {add: procedures.pull_free.slippery_dice, if: weapon.slippery}}
        as: care
      - if: care.critical_failure
        then: [{take_wound: , by: patient}]
        else: [{suffer: , by: patient, if: not weapon.slippery}]
      - {ease_out: , if: succeeds(care)}
    rulings:
      shafts:
        text: This is the only way to get an arrow or a bolt out, and they come one at a time.
        describes: [procedures.ease_out, passives.impale.triggers]

  shed_armor:
    text: Throw off a helm or greaves, to be lighter.
    type: draw
    cost: primary
    params: {armor_per_bulk: 6}
    inputs:
      armor: {type: item, from: "[one for one in actor.items if one.worn]"}
      bulk: {name: bulk shed, default: 1, min: 1, max: armor.graded_bulk - 1}
    steps:
      - {change: armor.bulk, by: -bulk}
      - {change: armor.armor_shed, by: armor_per_bulk * bulk}
    rulings:
      after_grade:
        text: Both come off after the grade has counted. The armor penalty stays as it was.
        describes: [maneuvers.shed_armor.steps, values.graded_armor, values.graded_bulk]

  catch:
    text: Pluck something thrown out of the air.
    type: draw
    cost: reaction
    when: attack.judged
    inputs:
      stow: {name: whether you put it away, default: false}
    requires:
      - that: trigger.is_ranged and actor.is_thrown_near(trigger.weapon, trigger.spot)
        else: nothing has been thrown within your reach
      - {that: not hits(trigger) or trigger.actor in actor.allies, else: it has already struck}
      - {that: actor.free_hands > 0, else: you have no hand free}
    steps:
      - gather: {items: [trigger.weapon]}
      - cancel: trigger
    rulings:
      what_can_be_caught:
        text: An ally's throw can always be caught, and an enemy's only if it misses. It takes no test.
        describes: maneuvers.catch.requires

  drop_or_hand_over:
    name: Drop or Hand Over
    text: Sending something any farther is a throw.
    type: draw
    cost: reaction
    params: {reach: 0}
    when: [before maneuver, after maneuver]
    inputs:
      items: {type: list of item, from: actor.arms, min: 1}
      receiver:
        type: optional combatant
        from: "[one for one in actor.others if distance(actor, one) <= reach and not one.is_out]"
        default: none
    steps:
      - for_each: item
        in: items
        steps: [{if: receiver == none or item.stuck, then: [drop: item], else: [{move: item, to: receiver}]}]
      - {lighten_load: , by: receiver, if: receiver != none and receiver.overloaded}
    rulings:
      handed_over:
        text: What you hand over is carried until the receiver draws it.
        describes: maneuvers.drop_or_hand_over.steps

procedures:
  drop:
    phrase: let go of {item}
    inputs: {item: item}
    steps: [{move: item, to: item.at}]
    hidden: true

  handle:
    name: Taking Up or Putting Away
    phrase: "take up or put away {item}[, with {hands} on it]"
    inputs: {item: item, hands: {default: actor.next_grip(item)}}
    requires:
      - if: item.is_ammunition
        that: actor.bow_for(item) != none
        else: you hold no empty bow for {item}, or have none left
      - if: not item.is_ammunition
        that: hands - item.hands <= actor.free_hands
        else: you have no hand free for {item}
      - {if: hands > 0, that: actor.can_wield(item), else: "{item} is too bulky for you to wield"}
      - {if: hands > 0, that: item.durability > 0, else: "{item} is broken"}
    steps:
      - if: item.is_ammunition
        then: [load: [actor.bow_for(item), item]]
        else:
          - {pull_free: item, if: item.stuck}
          - stop_if: item.stuck
          - {move: item, to: actor}
          - {set: item.hands, to: hands}
    stat_line: {requires: ""}
    wording: >
      To take up an item you need the hands free and the strength to wield it, and it must not be
      broken. A Two-Handed item takes both hands if you can spare them, and anything else takes one.
      What you put away, you carry.

      A stuck weapon must first be pulled free (see Pulling Free).

      Drawing an arrow loads it: you must have one left, and hold an empty bow that shoots it.

  gather:
    name: Gathering Up
    phrase: gather up {items}
    inputs: {items: list of item, stow: flag}
    steps:
      - for_each: item
        in: items
        steps:
          - {pull_free: item, if: item.stuck}
          - if: not item.stuck
            then:
              - {move: item, to: actor}
              - {set: item.packed, to: false}
              - {handle: item, if: not stow and not item.is_ammunition}
      - {lighten_load: , if: actor.overloaded}
    wording: >
      Take each item, first pulling it free if it is stuck. You may hold it if you are able to.
      Otherwise you carry it, as you always do ammunition. If you are now overloaded, lighten your load.

  pull_free:
    name: Pulling Free
    params: {slippery_dice: 1}
    inputs: {weapon: item}
    steps:
      - {let: victim, be: weapon.lodged_in}
      - let: armor_pierced
        type: list of item
        be: "[] if victim == none else [one for one in victim.items if one.worn and one.durability > 0]"
      - test:
          ability: athletics
          specialty: strength
          difficulty: max(one.durability for one in armor_pierced) if count(armor_pierced) > 0 else weapon.durability
          extra_dice: slippery_dice if weapon.slippery else 0
        as: pull
      - repeat: max(pull.degrees, 1)
        if: victim != none and not weapon.slippery and weapon in victim.lodged_weapons
        steps: [{suffer: , by: victim}]
      - {come_loose: , if: succeeds(pull)}
      - {say: "{weapon} stays stuck.", if: weapon.stuck}
    wording: >
      Test Athletics (Strength) against the durability of the unbroken armor on whoever the weapon
      impales or encumbers. With no such armor, test against the weapon's own durability. On a success
      it comes free, and no longer impales or encumbers anyone.

      A victim whom it impales takes an injury or a wound for each degree, and one even if you fail.

      A Slippery weapon gives +{slippery_dice}D, and does the victim no harm.

  come_loose:
    phrase: "{weapon} comes free"
    inputs: {weapon: item}
    steps:
      - {move: weapon, to: weapon.whereabouts, if: weapon.owner == none}
      - {say: "{weapon} comes free.", if: weapon.stuck}
      - {set: weapon.stuck, to: false}
      - for_each: one
        in: combatants
        steps:
          - {remove: impaled, from: one, where: it.weapon == weapon}
          - {remove: encumbered, from: one, where: it.weapon == weapon}
    hidden: true

  ease_out:
    phrase: "{weapon} comes out of {patient}"
    inputs: {patient: combatant, weapon: item}
    steps:
      - if: weapon.is_ammunition
        then:
          - {let: shafts, be: "[blow.level for blow in patient.impaled if blow.weapon == weapon]"}
          - {remove: impaled, from: patient, where: it.weapon == weapon}
          - repeat: count(shafts) - 1
            steps: [{give: impaled, to: patient, level: max(shafts), with: {weapon: weapon}}]
        else: [come_loose: ]
    hidden: true

values:
  within_reach:
    name: items within reach
    params: {metres: 1}
    formula: >
      [one for one in items if not one.worn and not one.natural]
      + [one for one in loose_items if distance(self, one.whereabouts) <= metres and not one.out_of_sight]
    wording: >
      What you hold or carry, and what lies in sight within {metres} m. Worn items and parts of the body
      do not count. A weapon that is left in someone goes where they go.

  at_hand:
    name: items at hand
    formula: "[one for one in within_reach if (one.owner == self or one.stuck) and not one.packed]"
    wording: What you hold or carry outside a pack, and any stuck weapon within reach that nobody has.

  lying_near:
    phrase: the loose items within reach
    formula: "[one for one in within_reach if one.owner == none and not one.packed]"
    hidden: true

  packable:
    phrase: your own items and the packed ones within reach
    formula: "[one for one in within_reach if (one.packed or one.owner == self) and not one.stuck]"
    hidden: true

  patients:
    phrase: those on your side who are impaled within {metres} m
    inputs: {metres: number}
    formula: "[one for one in combatants if one.impaled > 0 and one.side == side and distance(self, one) <= metres]"
    hidden: true

  lodged_weapons:
    phrase: the weapons that impale {self}
    formula: "[blow.weapon for blow in impaled]"
    hidden: true

  is_thrown_near:
    phrase: "{weapon} is thrown within your reach"
    inputs: {weapon: item, spot: position}
    formula: weapon.leaves_the_hand and distance(self, spot) <= values.within_reach.metres
    hidden: true

  usual_grip: {of: item, formula: 2 if two_handed else 1, hidden: true}

  next_grip:
    phrase: as many as it needs, or none to put it away
    inputs: {item: item}
    cases:
      - {if: item in held, then: item.hands if item.stuck else 0}
      - {if: item.usual_grip <= free_hands, then: item.usual_grip}
      - else: 1
    hidden: true

  would_change:
    of: item
    phrase: that changes something
    inputs: {grip: number}
    formula: grip != hands or (stuck and grip > 0)
    hidden: true

  lodged_in:
    of: item
    formula: >
      first(one for one in combatants if stuck
      and self in one.lodged_weapons + [blow.weapon for blow in one.encumbered])
    hidden: true

  whereabouts:
    {of: item, formula: lodged_in.at if owner == none and lodged_in != none else at, hidden: true}
