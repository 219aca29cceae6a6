chapter:
  name: Situations
  text: Where you stand, how you came there and who is with you all change an attack. They add up.

stats:
  elevation:
    text: How high the ground under you is. Only higher and lower matter.
    describes: [passives.high_ground.modify, conditions.concentrating.modify]

conditions:
  prone:
    text: You are on the ground.
    params: {dice: 1}
    modify:
      attack.bonus_dice: {add: -dice, wording: "Your attacks have −{dice}B."}

  helpless:
    text: You are an easy mark, though you can still act and react.
    describes: conditions.helpless
    params: {dice: 1}
    modify:
      combat_defense: {drop: agility, wording: Leave your Agility out of your combat defense.}
      attack.extra_dice: {add: dice, as: target, wording: "Attacks on you have +{dice}D."}

  beset:
    text: Helpers are crowding you for their ally's next attack.
    describes: conditions.beset.triggers
    stacks: true
    as: target
    carries: {helper: combatant, arms: item}
    if: helper in actor.allies
    modify:
      attack.defense:
        add: -helper[arms.ability]
        wording: Against an ally of the helper, your defense is lower by the helper's Fighting or Marksmanship.
      attack.bonus_damage:
        add: helper.plain_damage(arms, bearer)
        wording: That ally adds one degree of the helper's weapon damage to its bonus damage.
    triggers:
      - when: after attack
        after: [critical_failure, tripping, shooting, entangling, encumbering, snagging]
        steps:
          - {remove: beset, where: it.helper == helper}
        wording: The help ends with that attack.
    stat_line:
      carries: each helper, and its weapon

passives:
  high_ground:
    params: {dice: 1}
    if: not is_ranged
    modify:
      attack.bonus_dice:
        - {add: dice, if: actor.elevation > target.elevation}
        - {add: -dice, if: actor.elevation < target.elevation}
    wording: >
      In close combat, you attack at +{dice}B from higher ground than the target's, and at −{dice}B from
      lower ground.
    rulings:
      ground_only:
        text: Only the ground counts. Sitting a mount or flying gives no die.
        describes: passives.high_ground.modify

  charging:
    name: Charge
    text: A close attack at the end of a move carries your momentum.
    describes: passives.charging.modify
    modify:
      attack.bonus_damage:
        add: actor.charge(target)
        if: not is_ranged
        wording: In close combat, add your charge bonus to the bonus damage.

values:
  charge:
    name: charge bonus
    params: {bonus: 2, metres: 3}
    inputs: {other: combatant}
    formula: >
      bonus * floor((distance(on_the_move.start, other) - distance(self, other)) / metres)
      if on_the_move else 0
    min: 0
    stat_line: {given: ""}
    wording: >
      It is +{bonus} for every full {metres} m by which your move in this turn has brought you closer to
      the target.
    rulings:
      closing:
        text: A charge counts the metres by which you closed on the target in this turn.
        describes: values.charge

maneuvers:
  assist:
    text: Instead of rolling an attack, crowd the target for an ally's.
    describes: maneuvers.assist.steps
    type: attack
    cost: secondary
    inputs: {target: enemy, weapon: held item}
    requires:
      - that: count(actor.allies) > 0
        else: you have no ally to help
      - {can: attack}
    steps:
      - set: weapon.has_attacked
        to: true
        wording: Your weapon's Defensive is lost, as if it had attacked.
      - give: beset
        to: target
        with: {helper: actor, arms: weapon}
        until: start of next turn of actor
        wording: >
          The target is beset. The next attack on it by an ally, before your next turn, faces a defense
          lower by your rank in the weapon's ability, and adds your plain weapon damage to its bonus
          damage.
    stat_line:
      requires: you have an ally, and could attack the target yourself
    rulings:
      both:
        text: A helper lowers the defense and adds to the damage together.
        describes: conditions.beset.modify
      cost:
        text: >
          Helping is a secondary attack maneuver, open to anyone who could attack the target. It serves
          one attack before your next turn, and uses up no missile.
        describes:
          - maneuvers.assist.type
          - maneuvers.assist.cost
          - maneuvers.assist.requires
          - maneuvers.assist.steps
          - conditions.beset.triggers
      one_degree:
        text: The degree of damage that a helper adds is its weapon damage, without its bonus damage.
        describes: [conditions.beset.modify.attack.bonus_damage, values.plain_damage]
