chapter:
  name: Weapon qualities
  text: A quality counts for the weapon that attacks, unless it says otherwise. X is its level.

qualities:
  adaptable:
    text: Made for two hands, but usable in one.
    params: {damage_lost: 2}
    as: weapons
    modify: {attack.weapon_damage: {add: -damage_lost, if: item.hands == 1}}

  two_handed:
    name: Two-Handed
    if: not item.is_staff_against(spot, reach)
    forbid:
      - {what: attack, if: item.hands < 2, because: "{item} needs both hands"}
      - what: attack
        if: actor.mount != none and not is_ranged and not clumsy
        because: from the saddle, {item} can make only a Clumsy Attack

  mounted:
    text: Made for the saddle, and awkward on foot.
    params: {share_of_athletics: 1/2}
    if: actor.mount == none
    modify: {attack.bonus_ability: {set: floor(actor.athletics * share_of_athletics), as: weapons}}
    forbid:
      - what: attack
        if: not clumsy and not item.is_staff_against(spot, reach)
        because: on foot, {item} can make only a Clumsy Attack

  critical:
    level: X
    params: {degrees_needed: 4}
    as: weapons
    modify: {attack.bonus_damage: {add: X, if: degrees >= degrees_needed and give_up_degrees == 0}}

  cruel:
    text: It hurts more, whether its wielder wishes it or not.
    level: X
    as: weapons
    modify: {attack.sure_damage: +X}

  snagging:
    level: X
    as: weapons
    triggers:
      - when: after attack
        after: [tripping, shooting]
        if: not item.is_ammunition and is_mostly_low(roll, X)
        steps: [{set: item.stuck, to: true}]
    rulings:
      half:
        text: It sticks when at least half of the kept dice, rounded up, show X or less, hit or miss.
        describes: qualities.snagging.triggers

  entangling:
    as: weapons
    triggers:
      - when: after attack
        after: [tripping, shooting, snagging]
        if: hits(trigger)
        steps:
          - give: entangled
            to: target
            with: {captor: actor, weapon: item, difficulty: "actor.passive(fighting, item.specialty)"}

  encumbering:
    params: {bulk_per_degree: 2}
    as: weapons
    triggers:
      - when: after attack
        after: [tripping, shooting, snagging, entangling]
        if: hits(trigger)
        steps:
          - {give: encumbered, to: target, level: bulk_per_degree * degrees, with: {weapon: item}}
          - {set: item.stuck, to: true, if: not item.is_ammunition}
    rulings:
      how_long:
        text: >
          Every degree of the hit counts, even one given up. The bulk stays until the weapon is pulled
          free or broken; that of an arrow or bolt stays for the fight.
        describes: [qualities.encumbering.triggers, procedures.come_loose]

  polearm:
    text: Its head strikes only at its full reach.
    params: {staff_damage: 2}
    modify:
      attack.as_staff: {set: true, if: "item.is_staff_against(spot, reach)"}
      attack.harm: {set: impact, if: as_staff}
      attack.base_damage: {set: staff_damage, if: as_staff}
    wording: >
      Against a target closer than the reach of the attack, it is used as a staff: it has damage
      {staff_damage}, its harm is impact, and none of its qualities count. A Short Attack brings that reach in.
    rulings:
      zones:
        text: In zones, its wielder always finds the right distance.
        describes: values.is_staff_against

  defensive:
    level: X
    modify: {attack.standing_guard: {as: target, add: X, if: not is_ranged and item.is_on_guard}}
    rulings:
      each_item:
        text: It counts against Fighting, for each held item that has not attacked in your round.
        describes: [qualities.defensive.modify, values.is_on_guard]

  training:
    level: X
    params: {clumsy_factor: 2}
    as: weapons
    modify:
      attack.bonus_dice:
        - {add: -X, if: not clumsy}
        - {add: -clumsy_factor * X, if: clumsy}

  disarming:
    params: {dice: 1}
    as: first(one for one in actor.held if one.disarming and not (as_staff and one == weapon))
    modify:
      attack.extra_dice:
        add: dice
        if: actor.disarming_blow
        wording: While you hold it, the attack that follows your Disarm has +{dice}D.
    rulings:
      either_hand:
        text: It need not be the weapon that attacks, and two such weapons give no more than one.
        describes: qualities.disarming.as

  traction:
    level: X
    as: weapons
    modify: {attack.bonus_damage: {add: X * actor.mounted_charge(spot), if: not is_ranged}}

  fast:
    level: X
    as: weapons
    modify: {attack.free_dice: {add: X, if: shared_pool}}

  shattering:
    level: X
    text: A Power Attack that hits takes X off the target's armor value.
    describes: procedures.shatter
    as: weapons
    modify: {attack.bonus_damage: {add: item.graded_shattering, if: object != none}}

  powerful:
    level: X
    text: A Power Attack can give up as many as X bonus dice.
    describes: [values.dice_to_spare, maneuvers.power_attack.steps]
  piercing:
    level: X
    text: A Precise Attack can ignore X of the target's armor.
    describes: maneuvers.precise_attack.steps
  grabbing:
    text: It can Strangle, and lets you go down with the target of a Knock Down.
    describes: [maneuvers.strangle.requires, maneuvers.knock_down.steps]
  slippery:
    text: It pulls free more easily, without harm, and as a reaction.
    describes: [procedures.pull_free.steps, maneuvers.quick_draw.requires]
  claws:
    text: A Grapple with it must keep a degree of damage, and it tears whoever breaks free.
    describes: [maneuvers.grapple.steps, procedures.loosen_hold.steps]

values:
  is_staff_against:
    of: item
    phrase: "{self} is used as a staff"
    inputs: {spot: position, attack_reach: number}
    formula: polearm and distance(self, spot) < attack_reach and not in_zones
    hidden: true

  is_mostly_low:
    of: scene
    phrase: at least half of the kept dice show {face} or less
    inputs: {roll: test, face: number}
    formula: >
      count(roll.dice.kept) > 0
      and 2 * count(die for die in roll.dice.kept if die <= face) >= count(roll.dice.kept)
    hidden: true

conditions:
  encumbered:
    text: A weapon hangs from you.
    level: X
    stacks: true
    carries: {weapon: item}
    modify: {carried_bulk: +X}

  entangled:
    params: {metres: 1}
    stacks: true
    carries: {captor: combatant, weapon: item, difficulty: number}
    modify:
      movement_rate: {at_most: metres}
      run_distance:
        at_most: metres * (values.run_distance.purposeful_paces if with_purpose else values.run_distance.paces)
    forbid:
      - what: travel
        as: "[actor, actor.rider]"
        if: distance(to, captor) > distance(bearer, captor)
        because: &caught "{bearer} is entangled, and cannot move away from {captor}"
      - {what: drag, if: "distance(to, captor) > distance(bearer, captor)", because: *caught}
    wording: >
      Your MOV is at most {metres} m, which a Run multiplies as usual. Neither you nor your mount can
      move away from whoever entangled you.

maneuvers:
  disentangle:
    text: Force or wriggle your way out.
    type: attack
    cost: secondary
    requires: [{that: actor.entangled, else: you are not entangled}]
    steps:
      - {let: snare, be: actor.entangled.weapon}
      - {struggle: actor.entangled.difficulty, as: attempt}
      - {remove: entangled, where: it.weapon == snare, if: succeeds(attempt.test)}
    wording: >
      Struggle against the difficulty of the last weapon that entangled you. On a success, it no longer
      does. Breaking it frees you too.
    rulings:
      cost:
        text: >
          The source names no action for it. Like Break Free it is a secondary attack maneuver, so you
          can move away in the same turn.
        describes: [maneuvers.disentangle.type, maneuvers.disentangle.cost]
