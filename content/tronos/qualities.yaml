chapter:
  name: Weapon qualities
  text: A quality counts for the weapon that attacks, unless it says otherwise. X is its level.

qualities:
  adaptable:
    text: Made for two hands, but usable in one.
    params: {damage_lost: 2}
    as: weapons
    modify:
      attack.weapon_damage:
        add: -damage_lost
        if: item.hands == 1
        wording: In one hand, it has −{damage_lost} weapon damage.

  two_handed:
    name: Two-Handed
    if: not item.is_staff_against(target, reach)
    forbid:
      - what: attack
        if: item.hands < 2
        because: "{item} needs both hands"
        wording: It can attack only with both hands on it.
      - what: attack
        if: actor.mount != none and not item.is_ranged and not clumsy
        because: from the saddle, {item} can make only a Clumsy Attack
        wording: From the saddle, its only Fighting attack is a Clumsy Attack.

  mounted:
    text: Made for the saddle, and awkward on foot.
    describes: qualities.mounted.if
    params: {share_of_athletics: 1/2}
    if: actor.mount == none
    modify:
      attack.bonus_ability:
        set: floor(actor.athletics * share_of_athletics)
        as: weapons
        wording: On foot, its bonus damage takes {share_of_athletics} of your Athletics, rounded down, in place of Animal Handling.
    forbid:
      - what: attack
        if: not clumsy and not item.is_staff_against(target, reach)
        because: on foot, {item} can make only a Clumsy Attack
        wording: On foot, it can make only a Clumsy Attack.

  critical:
    level: X
    params: {degrees_needed: 4}
    as: weapons
    modify:
      attack.bonus_damage:
        add: X
        if: degrees >= degrees_needed and give_up_degrees == 0
        wording: On a hit of {degrees_needed} degrees or more, with none given up, add X to the bonus damage.
    rulings:
      critical_hit:
        text: A critical hit is {degrees_needed} degrees or more, with none of them given up.
        describes: qualities.critical.modify.attack.bonus_damage.if

  cruel:
    text: It hurts more, whether its wielder wishes it or not.
    level: X
    as: weapons
    modify:
      attack.sure_damage:
        add: X
        wording: Add X to the bonus damage. Giving up degrees takes none of it away.
    rulings:
      whole:
        text: Cruel is added whole, after any share of the bonus damage has been given up.
        describes: [qualities.cruel.modify, procedures.attack.steps.dealt.with.bonus]

  snagging:
    level: X
    as: weapons
    triggers:
      - when: after attack
        after: [critical_failure, tripping, shooting]
        if: >
          item == weapon and count(roll.dice.kept) > 0
          and count(die for die in roll.dice.kept if die <= X) >= ceil(count(roll.dice.kept) / 2)
        wording: After an attack in which at least half of the kept dice show X or less, it is stuck.
        steps: [{set: item.stuck, to: true}]
    rulings:
      half:
        text: It sticks when at least half of the kept dice, rounded up, show X or less, hit or miss.
        describes: qualities.snagging.triggers

  entangling:
    as: weapons
    triggers:
      - when: after attack
        after: [critical_failure, tripping, shooting, snagging]
        if: degrees > 0
        wording: >
          Whoever it hits is entangled. The difficulty of getting out is your passive Fighting with
          its specialty.
        steps:
          - give: entangled
            to: target
            with:
              captor: actor
              weapon: item
              difficulty: actor.passive(fighting, item.specialty)
    rulings:
      difficulty:
        text: The difficulty of getting out is fixed when the weapon hits.
        describes: [qualities.entangling.triggers, maneuvers.disentangle.steps.attempt]

  encumbering:
    params: {bulk_per_degree: 2}
    as: weapons
    triggers:
      - when: after attack
        after: [critical_failure, tripping, shooting, snagging, entangling]
        if: degrees > 0
        wording: It sticks in whoever it hits, who carries {bulk_per_degree} more bulk for each degree.
        steps:
          - {give: encumbered, to: target, level: bulk_per_degree * degrees, with: {weapon: item}}
          - {set: item.stuck, to: true, if: item == weapon}
    rulings:
      how_long:
        text: >
          Every degree of the hit counts, even one given up. The bulk stays until the weapon is pulled
          free or broken; that of an arrow or bolt stays for the fight.
        describes:
          - qualities.encumbering.triggers
          - procedures.come_loose
          - procedures.wear_down.steps.come_loose

  polearm:
    text: Its head strikes only at its full reach. A Short Attack brings that reach in.
    describes: [values.is_staff_against, maneuvers.short_attack.steps.attack.with.reach]
    params: {staff_damage: 2}
    modify:
      attack.as_staff:
        set: true
        if: item.is_staff_against(target, reach)
        wording: Against a target closer than the reach of the attack, it is used as a staff, and has no qualities.
      attack.harm: {set: impact, if: as_staff, wording: ""}
      attack.base_damage:
        set: staff_damage
        if: as_staff
        wording: As a staff, it has damage {staff_damage} and its harm is impact.
    rulings:
      staff:
        text: >
          As a staff it is an impact weapon with damage {staff_damage} and no qualities, so not even
          Two-Handed or Mounted holds it back.
        describes:
          - qualities.polearm.modify
          - procedures.attack.steps.weapons
          - qualities.two_handed.if
          - qualities.mounted.forbid

  defensive:
    level: X
    modify:
      attack.standing_guard:
        as: target
        add: X
        if: not is_ranged and item.hands > 0 and bearer.can_wield(item) and not item.has_attacked and not item.is_pinned
        wording: >
          While you hold it, are strong enough to wield it, are not in a grapple, and have not attacked
          with it in your round, you have +X defense against Fighting attacks.
    rulings:
      each_item:
        text: It counts against Fighting, for each held item that has not attacked in your round.
        describes: qualities.defensive.modify

  training:
    level: X
    params: {clumsy_factor: 2}
    as: weapons
    modify:
      attack.bonus_dice:
        add: -X * (clumsy_factor if clumsy else 1)
        wording: It attacks at −XB, or {clumsy_factor} times that in a Clumsy Attack.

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
    modify:
      attack.bonus_damage:
        add: X * actor.mounted_charge(target)
        if: not is_ranged
        wording: In a mounted charge, it has +X bonus damage for each rank of Strength that the mount uses.

  powerful:
    level: X
    text: A Power Attack can give up as many as X bonus dice.
    describes: [procedures.wind_up.steps.give_up_dice.max, maneuvers.power_attack.steps.swing]
  shattering:
    level: X
    text: >
      A Power Attack that hits takes X off the target's armor value. Against objects, add X to the bonus
      damage.
    describes:
      - maneuvers.power_attack.steps.3.then
      - values.armor_value
      - procedures.strike_object.steps.bonus.terms.shattering
  piercing:
    level: X
    text: A Precise Attack can ignore X of the target's armor.
    describes: maneuvers.precise_attack.steps.blow.armor
  fast:
    level: X
    text: In a Double Attack it has X more bonus dice, even past the cap.
    describes: [passives.divided_pool.if, passives.divided_pool.modify, procedures.test.steps.net_bonus]
  grabbing:
    text: It can Strangle, and lets you go down with the target of a Knock Down.
    describes: [maneuvers.strangle.requires, conditions.tripping.triggers.attack.weighed.steps.go_down]
  slippery:
    text: It pulls free more easily, without harm, and as a reaction.
    describes: [procedures.pull_free.steps, maneuvers.quick_draw.requires, maneuvers.quick_draw.cost]
  claws:
    text: A Grapple with it must keep a degree of damage, and it tears whoever breaks free.
    describes:
      - maneuvers.grapple.steps.blow.most_given_up
      - maneuvers.grapple.params.degrees_kept
      - procedures.loosen_hold.steps

values:
  is_staff_against:
    name: only a staff
    of: item
    inputs: {target: combatant, attack_reach: number}
    formula: polearm and distance(self, target) < attack_reach
    hidden: true

conditions:
  encumbered:
    text: A weapon hangs from you.
    level: X
    stacks: true
    carries: {weapon: item}
    modify:
      carried_bulk: +X
    wording: You carry X more bulk.

  entangled:
    params: {metres: 1}
    stacks: true
    carries: {captor: combatant, weapon: item, difficulty: number}
    modify:
      movement_rate: {at_most: metres, wording: "Your MOV is at most {metres} m."}
      run_distance:
        at_most: metres * (values.run_distance.purposeful_paces if with_purpose else values.run_distance.paces)
        wording: A Run multiplies that MOV as usual.
    forbid:
      - what: travel
        as: "[actor, actor.rider]"
        if: distance(to, captor) > distance(bearer, captor)
        because: "{bearer} is entangled, and cannot move away from {captor}"
        wording: Neither you nor your mount can move away from whoever entangled you.
    stat_line:
      carries: who entangled you, the weapon, and the difficulty of getting out

maneuvers:
  disentangle:
    text: Force or wriggle your way out of the last weapon that entangled you. Breaking it frees you too.
    describes: [maneuvers.disentangle.steps, procedures.wear_down.steps.one]
    type: attack
    cost: secondary
    requires:
      - that: actor.entangled
        else: you are not entangled
    steps:
      - {let: snare, be: actor.entangled.weapon, wording: ""}
      - do: struggle
        with: {difficulty: actor.entangled.difficulty}
        as: attempt
        wording: Test Athletics (Strength) or Thievery (Contortions) against the difficulty of getting out.
      - remove: entangled
        where: it.weapon == snare
        if: attempt.test.degrees > 0
        wording: On a success, that weapon no longer entangles you.
    rulings:
      cost:
        text: >
          The source names no action for it. Like Break Free and Break Object it is a secondary attack
          maneuver, so you can move away in the same turn.
        describes:
          - maneuvers.disentangle.type
          - maneuvers.disentangle.cost
          - maneuvers.break_free.type
          - maneuvers.break_free.cost
          - maneuvers.break_object.type
          - maneuvers.break_object.cost
