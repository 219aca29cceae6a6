chapter:
  name: Grappling
  text: >
    A hold has a level, and binds the grappler as well as the held. It starts with a limb of each and
    tightens to two limbs, then to both bodies, and last to a pin.
  describes: [conditions.grappled.forbid, values.held_fast, procedures.set_hold]

stats:
  choke_wounds: {name: wounds from strangling, min: 0}

maneuvers:
  grapple:
    text: Seize your opponent, trading damage for a hold.
    type: attack
    cost: secondary
    params: {dice_per_degree: 1, degrees_kept: 1}
    inputs: {target: other combatant, weapon: held item}
    requires:
      - {that: "not weapon.flies_to(target, weapon.reach)", else: "{weapon} is not for close combat from here"}
    steps:
      - {give: pinning, with: {victim: target}, until: end of this turn}
      - attack: {reach: "actor.grappling_reach(target, weapon)"}
        as: blow
        modify:
          extra_dice: {add: dice_per_degree * actor.initiative_degrees(target), if: actor.intention == restrain}
        during:
          declared: [{cancel: blow, if: actor.pins(target)}]
          weighed:
            - if: actor.intention == kill or weapon.claws
              then: [owe_degrees: [blow, degrees_kept]]
              else: [owe_degrees: blow]
      - take_hold: {target: blow.target, level: blow.give_up_degrees}
    rulings:
      one_degree:
        text: If you must keep your only degree for damage, the attack is an ordinary hit.
        describes: maneuvers.grapple.steps.blow.during.weighed
      tightening:
        text: You can go on grappling with the limb that holds. A new hold never loosens the old one.
        describes: [values.grappling_reach, procedures.take_hold.steps]

  break_free:
    name: Break Free
    text: Fight your way out of a hold, or simply let go of your own.
    type: attack
    cost: secondary
    inputs:
      captor: {type: optional combatant, from: actor.captors, default: actor.tightest_captor}
    requires: [{that: actor.grappled > 0, else: you are not in a grapple}]
    steps:
      - if: captor == none
        then: [release: ]
        else:
          - {struggle: "captor.passive(athletics, strength)", as: attempt}
          - if: succeeds(attempt.test)
            then: [loosen_hold: [captor, attempt.test.degrees], {give: broke_free, until: end of this turn}]

  let_go:
    name: Let Go
    text: Break Free as a reaction, when the hold is yours alone.
    type: attack
    cost: reaction
    when: [before maneuver, after maneuver]
    requires: [{that: actor.grappled > 0 and not actor.is_held, else: the hold is not yours alone}]
    steps: [release: ]

  strangle:
    text: Choke someone who cannot resist.
    type: attack
    cost: primary
    inputs: {target: other combatant, weapon: held item}
    requires:
      - {that: target.helpless, else: "{target} is not helpless"}
      - that: weapon.grabbing and not weapon.flies_to(target, weapon.reach)
        else: "{weapon} is not a Grabbing weapon for close combat"
    steps:
      - attack: {reach: "actor.grappling_reach(target, weapon)"}
        modify: {may_take_injuries: false}
        as: blow
      - stop_if: not lands_on(blow, target)
      - {change: target.choke_wounds, by: blow.wounds}
      - take_hold: {level: 1}
      - {give: strangled, to: target, with: {strangler: actor}, if: actor.holds(target)}
      - ask: suffocation
        name: whether it is suffocating
        if: blow.dealt.amount == 0 and target.can_tire
        who: narrator
        text: Does suffocation cost {target} a fatigue?
        default: true
      - {tire: , by: target, if: suffocation}
    rulings:
      suffocation:
        text: Suffocation is outside these rules. The narrator decides it, and it usually costs a fatigue.
        describes: maneuvers.strangle.steps.suffocation
      by_the_throat:
        text: Strangling is a hold, so it can be broken as one. It costs no degree.
        describes: maneuvers.strangle.steps.take_hold

  drag:
    text: Haul your partner in a grapple along with you.
    type: movement
    cost: secondary
    params: {metres_per_degree: 1}
    inputs:
      target: {type: combatant, from: actor.partners}
      to: {type: position, within: actor.movement_rate}
    requires:
      - {that: actor.grapples_only(target), else: someone else is in the grapple}
      - that: not actor.prone and actor.mount == none and actor.is_level_with(to)
        else: you can drag only on foot, along the ground
    steps:
      - stop_if: target not in actor.partners
      - {test: [athletics, strength, "target.passive(athletics, strength)"], as: haul}
      - {let: metres, be: "actor.headway(to, metres_per_degree * haul.degrees)"}
      - stop_if: metres == 0
      - {go_down: , by: target, if: metres > target.movement_rate or target.mount != none}
      - {let: end, be: "toward(actor, to, metres)"}
      - move: target
        to: position(target.at.x + end.x - actor.at.x, target.at.y + end.y - actor.at.y, target.at.z)
        how: jump
      - {move: actor, to: end}
      - {set: target.done, to: "target.done + [drag]"}
    wording: >
      Test Athletics (Strength) against your partner's passive Athletics (Strength). You both move up to
      {metres_per_degree} m for each degree, and no farther than your MOV.

      A partner who is moved has used its movement maneuver too. It falls if it was mounted, or is
      dragged farther than its own MOV.
    rulings:
      cost:
        text: Dragging is a secondary movement maneuver, and the only one that a tight hold allows.
        describes: [maneuvers.drag.type, maneuvers.drag.cost, passives.held_in_place]

conditions:
  grappled:
    name: in a grapple
    level: X
    stacks: true
    params: {slack: 1, lock: 2, clinch: 3, pin: 4}
    carries: {partner: combatant, holding: flag, pinned: optional item}
    forbid:
      - what: travel
        as: "[actor, actor.rider]"
        if: distance(to, partner) > max(distance(bearer, partner), slack)
        because: "{bearer} cannot move away from {partner}"
      - what: attack
        if: X < lock and weapon == pinned and (reach > 0 or is_ranged)
        because: the limb that holds {weapon} is caught
      - what: attack
        if: X >= lock and target != partner and (reach > 0 or is_ranged)
        because: you are locked with {partner}
      - what: maneuver
        if: X >= pin and not holding and type != none and maneuver != break_free
        because: "{partner} has you pinned"
    describes: [values.held_fast, values.is_held_in_place]
    wording: >
      Both partners have this condition, at the level of the hold. You can circle each other within
      {slack} m, but neither you nor your mount can move away.

      Below level {lock}, one limb of each is caught, and the weapon in it can attack only at reach 0.

      From level {lock}, you are held in place, and can attack anyone but your partner only at reach 0.

      At level {clinch}, you are both helpless.

      At level {pin}, whoever is held is pinned: helpless, and with no action but Break Free. The
      grappler is no longer helpless.
    rulings:
      rows:
        text: >
          The rows replace one another, so a grappler with a pin is no longer helpless. What level
          {lock} forbids stays forbidden above it.
        describes: [conditions.grappled.forbid, values.held_fast]

  overpowered: {includes: [helpless], quiet: true, hidden: true}

  pinning:
    phrase: "{bearer} {bearer:you=keep|keeps} up any pin on {victim}"
    quiet: true
    carries: {victim: combatant}
    hidden: true

  strangled:
    text: You cannot hold your breath.
    phrase: "{bearer} is strangled by {strangler}"
    stacks: true
    carries: {strangler: combatant}
    forbid: [{what: catch_breath, because: "{strangler} is strangling you"}]

  broke_free:
    name: just broken free
    phrase: "{bearer} may take one more attack maneuver with {bearer:possessive} primary action"
    modify:
      allowance:
        add: 1
        if: next.type == attack and not next.is_reaction and bearer.primary > 0
    hidden: true

passives:
  keeping_holds:
    name: Keeping a Hold
    triggers:
      - when: end of turn
        before: [bleeding, gravity, submerged]
        if: bearer.grappled >= conditions.grappled.pin
        steps:
          - for_each: victim
            in: "[one for one in bearer.partners if bearer.pins(one) and not bearer.pinning(one)]"
            steps: [set_hold: [victim, conditions.grappled.pin - 1]]
      - {when: collapse.fallen, steps: [end_holds: ]}
    wording: >
      If you end your turn without repeating Grapple on someone you have pinned, the hold loosens by one
      level. If you are defeated, every hold of yours ends, and so does every hold on you.

values:
  lands_on:
    of: scene
    phrase: the attack hits {victim}
    denial: the attack does not hit {victim}
    inputs: {blow: attack, victim: combatant}
    formula: hits(blow) and blow.target == victim
    hidden: true

  partners: {phrase: "those in a grapple with {self}", formula: "[hold.partner for hold in grappled]", hidden: true}
  captors:
    phrase: "those who hold {self}"
    formula: "[hold.partner for hold in grappled if not hold.holding by -hold.level]"
    hidden: true
  tightest_captor: {phrase: the one with the tightest hold, formula: first(captors), hidden: true}
  is_held:
    {phrase: "someone holds {self}", denial: "nobody holds {self}", formula: count(captors) > 0, hidden: true}

  grip_on:
    inputs: {other: combatant}
    formula: max(hold.level for hold in grappled if hold.holding and hold.partner == other)
    hidden: true
  holds:
    phrase: "{self} has a hold on {other}"
    inputs: {other: combatant}
    formula: grip_on(other) > 0
    hidden: true
  pins:
    phrase: "{self} already {self:you=have|has} {other} pinned"
    inputs: {other: combatant}
    formula: grip_on(other) >= conditions.grappled.pin
    hidden: true
  grapples_only:
    phrase: nobody else is in the grapple
    inputs: {other: combatant}
    formula: all(one == other for one in partners) and all(one == self for one in other.partners)
    hidden: true

  grappling_reach:
    inputs: {other: {type: combatant, name: target}, weapon: item}
    phrase: "{self:possessive} grappling reach"
    formula: 0 if holds(other) else weapon.reach

  caught_item:
    inputs: {other: combatant, holding: flag}
    formula: first(hold.pinned for hold in grappled if hold.partner == other and hold.holding == holding)
    hidden: true

  held_fast:
    formula: >
      any(hold.level >= conditions.grappled.clinch
      and not (hold.holding and hold.level >= conditions.grappled.pin) for hold in grappled)
    hidden: true

procedures:
  take_hold:
    name: Taking Hold
    phrase: take hold of {target}, at a level equal to {level}
    inputs: {target: combatant, weapon: item, level: number}
    steps:
      - stop_if: level <= actor.grip_on(target)
      - stop_if: actor.is_out or target.is_out or not actor.can_reach(target, weapon.reach)
      - ask: seized
        name: item in the limb seized
        if: level < conditions.grappled.lock
        text: Which of {target}'s items is in the limb that is seized?
        type: optional item
        from: target.held
        default: target.main_weapon
      - set_hold:
          level: min(level, conditions.grappled.pin)
          weapon: weapon
          pinned: seized if level < conditions.grappled.lock else target.main_weapon
    wording: >
      You take hold only if both of you are still in the fight, and the target is still within your
      weapon's reach. A new hold replaces your old one if it is tighter, up to level
      {conditions.grappled.pin}. Below level {conditions.grappled.lock}, choose which limb you seize.

  loosen_hold:
    name: Loosening a Hold
    phrase: loosen the hold of {captor} by {levels}
    inputs: {captor: combatant, levels: number}
    steps:
      - {let: weapon, be: "captor.caught_item(actor, true)"}
      - {let: loosened, be: levels, max: captor.grip_on(actor)}
      - {set_hold: [actor, captor.grip_on(actor) - loosened], by: captor}
      - {plain_hit: [actor, weapon, loosened, false], by: captor, if: weapon != none and weapon.claws}
    wording: >
      The hold drops by as many levels as you loosen, and ends at 0.

      Claws tear as they come away. If the hold was made with them, you take A Plain Hit, with a degree
      for each level loosened. They do not stay impaled.

  set_hold:
    inputs:
      target: combatant
      level: number
      weapon: {type: optional item, default: "actor.caught_item(target, true)"}
      pinned: {type: optional item, default: "target.caught_item(actor, false)"}
    steps:
      - {remove: grappled, where: it.partner == target and it.holding}
      - {remove: grappled, from: target, where: it.partner == actor and not it.holding}
      - {give: grappled, level: level, with: {partner: target, holding: true, pinned: weapon}}
      - {give: grappled, to: target, level: level, with: {partner: actor, holding: false, pinned: pinned}}
      - {remove: strangled, from: target, where: it.strangler == actor, if: level == 0}
      - for_each: one
        in: [actor, target]
        steps: [{if: one.held_fast, then: [{give: overpowered, to: one}], else: [{remove: overpowered, from: one}]}]
    hidden: true

  release:
    phrase: every hold of yours ends
    steps:
      - for_each: target
        in: "[hold.partner for hold in actor.grappled if hold.holding]"
        steps: [set_hold: [target, 0]]
    hidden: true

  end_holds:
    steps:
      - release:
      - {for_each: captor, in: actor.captors, steps: [{set_hold: [actor, 0], by: captor}]}
    hidden: true

  mend_throat:
    phrase: your wounds from strangling are gone
    steps:
      - {let: wounds_mended, be: "min(actor.choke_wounds, actor.wounds)"}
      - {change: actor.wounds, by: -wounds_mended}
      - {set: actor.choke_wounds, to: 0}
    hidden: true

  struggle:
    name: Struggle
    phrase: struggle against {difficulty}
    inputs: {difficulty: number}
    steps:
      - ask: wriggle
        name: whether you wriggle
        text: Wriggle out with Thievery, instead of forcing it with Athletics?
        default: actor.passive(thievery, contortions) > actor.passive(athletics, strength)
      - if: wriggle
        then: [{test: [thievery, contortions, difficulty], as: test}]
        else: [{test: [athletics, strength, difficulty], as: test}]
    wording: Test Athletics (Strength) or Thievery (Contortions), as you choose.
