chapter:
  name: Situations
  text: Where you stand, how you came there and who is with you all change an attack. They add up.

stats:
  elevation: {text: How high the ground under you is. Only higher and lower matter.}

conditions:
  prone:
    text: You are on the ground.
    params: {dice: 1}
    modify: {attack.bonus_dice: -dice}

  helpless:
    text: You are an easy mark, though you can still strike out.
    params: {dice: 1}
    modify:
      combat_defense: {drop: agility}
      attack.extra_dice: {add: dice, as: target}
    forbid: [{what: drag, because: you are helpless}]

  beset:
    text: Helpers are crowding you for their ally's next attack.
    stacks: true
    as: target
    carries: {helper: combatant, arms: item}
    if: helper in actor.allies
    modify:
      attack.defense: -helper[arms.ability]
      attack.bonus_damage: +helper.plain_damage(arms, bearer)
    triggers:
      - when: after attack
        after: [tripping, shooting, entangling, encumbering, snagging]
        steps: [{remove: beset, where: it.helper == helper}]
    wording: >
      Against the next attack by an ally of the helper, your defense is lower by the helper's rank in
      its weapon's ability. That attack adds the helper's plain weapon damage to its bonus damage.

passives:
  held_in_place:
    name: Held in Place
    if: bearer.is_held_in_place
    forbid:
      - {what: travel, as: "[actor, actor.rider]", because: "{bearer} is helpless or locked in a grapple"}
      - what: maneuver
        if: (type == movement and maneuver != drag) or maneuver == evasive_maneuvers
        because: you are helpless or locked in a grapple
    wording: >
      While you are helpless, or in a grapple of level {conditions.grappled.lock} or more, you can take no
      movement maneuver but Drag, and no Evasive Maneuvers. Nor can you or your mount go anywhere in any
      other way.
    rulings:
      every_way:
        text: >
          What holds you in place, or leaves you helpless, stops every way of moving or evading, whichever
          maneuver it comes through.
        describes: passives.held_in_place

  high_ground:
    params: {dice: 1}
    if: not is_ranged
    modify:
      attack.bonus_dice:
        - {add: dice, if: actor.is_above(target)}
        - {add: -dice, if: target.is_above(actor)}
    rulings:
      ground_only:
        text: Only the ground counts, and what you have climbed. Sitting a mount or flying gives no die.
        describes: values.is_above

  charging:
    name: Charge
    text: A close attack at the end of a move carries your momentum.
    modify: {attack.bonus_damage: {add: actor.charge(spot), if: not is_ranged}}

values:
  is_held_in_place:
    formula: helpless or any(hold.level >= conditions.grappled.lock for hold in grappled)
    hidden: true

  is_above:
    phrase: "{self} is on higher ground than {other}"
    inputs: {other: combatant}
    formula: elevation + (at.z if clinging else 0) > other.elevation + (other.at.z if other.clinging else 0)
    hidden: true

  charge:
    name: charge bonus
    phrase: "{self:possessive} charge bonus"
    params: {bonus: 2, metres: 3}
    inputs: {other: position}
    formula: (bonus per metres (distance(on_the_move.start, other) - distance(self, other))) if on_the_move else 0
    min: 0
    wording: >
      It is +{bonus} for every full {metres} m by which your move in this turn has brought you closer to
      the target.

maneuvers:
  assist:
    text: Instead of rolling an attack, crowd the target for an ally's.
    type: attack
    cost: secondary
    inputs: {target: enemy, weapon: held item}
    requires:
      - {that: count(actor.allies) > 0, else: you have no ally to help}
      - can: attack
    steps:
      - {set: weapon.has_attacked, to: true}
      - {give: beset, to: target, with: {helper: actor, arms: weapon}, until: start of next turn of actor}
    rulings:
      both:
        text: >
          A helper lowers the defense and adds to the damage together. Helping is a secondary attack
          maneuver, open to anyone, and uses up no missile.
        describes: [conditions.beset.modify, maneuvers.assist]
