chapter:
  name: Grappling
  text: >
    A hold has a level, and binds the grappler as well as the held. It starts with a limb of each and
    tightens to two limbs, then to both bodies, and last to a pin.
  describes: [conditions.grappled.forbid, values.held_fast, procedures.set_hold]

maneuvers:
  grapple:
    text: Seize your opponent, trading damage for a hold.
    describes: [maneuvers.grapple.steps.blow.during, maneuvers.grapple.steps.take_hold]
    type: attack
    cost: secondary
    params: {dice_per_degree: 1, degrees_kept: 1}
    inputs: {target: other combatant, weapon: held item}
    requires:
      - that: not weapon.is_ranged
        else: "{weapon} is not for close combat"
    steps:
      - {give: pinning, with: {victim: target}, until: end of this turn}
      - do: attack
        with: {reach: "actor.grappling_reach(target, weapon)"}
        modify:
          extra_dice:
            add: dice_per_degree * actor.initiative_degrees(target)
            if: actor.intention == restrain
        as: blow
        during:
          declared:
            - cancel: blow
              if: actor.grip_on(target) >= conditions.grappled.pin
          weighed:
            - {set: blow.fewest_given_up, to: 1}
            - set: blow.most_given_up
              to: blow.degrees - (degrees_kept if actor.intention == kill or weapon.claws else 0)
      - {do: take_hold, with: {target: blow.target, level: blow.give_up_degrees}}
    stat_line:
      inputs: a target, and a close-combat weapon in your hands
      requires: ""
    wording: >
      Attack. If your Intention is Restrain, add +{dice_per_degree}D for each degree of your initiative
      against the target's. Against someone whom you already hold, the attack has reach 0.

      On a hit, give up at least one degree, and take a hold of as many levels as you gave up. If your
      Intention is Kill, or you use Claws, you must keep {degrees_kept} for damage.

      To keep a pin, repeat this maneuver in each of your turns, with no roll.
    rulings:
      one_degree:
        text: If you must keep your only degree for damage, the attack is an ordinary hit.
        describes: maneuvers.grapple.steps.blow.during.weighed
      tightening:
        text: You can go on grappling with the limb that holds. A new hold never loosens the old one.
        describes:
          - maneuvers.grapple.steps.blow.with
          - conditions.grappled.forbid
          - procedures.take_hold.steps

  break_free:
    name: Break Free
    text: Fight your way out of a hold, or simply let go of your own.
    type: attack
    cost: secondary
    inputs:
      captor:
        type: optional combatant
        from: actor.captors
        default: first(actor.captors)
    requires:
      - that: actor.grappled > 0
        else: you are not in a grapple
    steps:
      - if: captor == none
        then: [{do: release}]
        else:
          - do: struggle
            with:
              difficulty: captor.passive(athletics, strength)
            as: attempt
          - stop_if: attempt.test.degrees == 0
          - {give: broke_free, until: end of this turn}
          - do: loosen_hold
            with:
              captor: captor
              levels: min(attempt.test.degrees, captor.grip_on(actor))
    stat_line: {inputs: ""}
    wording: >
      Struggle against your captor's passive Athletics (Strength). Each degree loosens the hold by one
      level. If you succeed and still have your primary action, you may spend it on another attack
      maneuver in this turn.

      If nobody holds you, your own holds end with no test.
    rulings:
      several_captors:
        text: >
          Each attempt is against one grappler, the one with the tightest hold unless you say
          otherwise.
        describes: maneuvers.break_free.inputs.captor

  let_go:
    name: Let Go
    text: Break Free as a reaction and with no test, when nobody is holding you.
    describes: [maneuvers.let_go.cost, maneuvers.let_go.requires, maneuvers.let_go.steps]
    type: attack
    cost: reaction
    when: [before maneuver, after maneuver]
    requires:
      - that: actor.grappled > 0 and count(actor.captors) == 0
        else: the hold is not yours alone
    steps: [{do: release}]
    stat_line:
      when: before or after someone else's maneuver
      who: ""
      requires: you hold someone, and nobody holds you
    wording: Every hold of yours ends.

  strangle:
    text: Choke someone who cannot resist.
    describes: maneuvers.strangle.requires
    type: attack
    cost: primary
    inputs: {target: other combatant, weapon: held item}
    requires:
      - that: target.helpless
        else: "{target} is not helpless"
      - that: weapon.grabbing and not weapon.is_ranged
        else: "{weapon} is not a Grabbing weapon for close combat"
    steps:
      - do: attack
        with: {reach: "actor.grappling_reach(target, weapon)"}
        modify:
          may_take_injuries: {set: false}
        as: blow
      - stop_if: blow.degrees == 0 or blow.target != target
      - {change: target.choke_wounds, by: blow.wounds}
      - {do: take_hold, with: {level: 1}}
      - {give: strangled, to: target, with: {strangler: actor}, if: actor.grip_on(target) > 0}
      - ask: suffocation
        name: suffocation tires the target
        if: blow.dealt.amount == 0 and target.can_tire
        who: narrator
        text: Does suffocation cost {target} a fatigue?
        default: true
      - {do: tire, by: target, if: suffocation}
    stat_line:
      inputs: a helpless target, and a Grabbing close-combat weapon in your hands
      requires: ""
    wording: >
      Attack, at reach 0 if you already hold the target. The damage cannot be taken as injuries, and
      Catch Breath mends every wound that it deals.

      On a hit you take a hold of level 1, if you had none, and the target is strangled while you hold
      it. If the hit deals no damage, the narrator says whether suffocation costs the target a fatigue.
    rulings:
      by_the_throat:
        text: >
          A hit gives you a hold on the throat, if you had no hold. The strangling lasts until the hold
          is wholly broken. A miss does nothing.
        describes: [maneuvers.strangle.steps, procedures.set_hold.steps.strangled]
      suffocation:
        text: >
          Suffocation is outside these rules. When a hit deals no damage the narrator decides it, and
          it usually costs a fatigue. That counts toward the one a round, and undoes Catch Breath.
        describes:
          - maneuvers.strangle.steps.suffocation
          - maneuvers.strangle.steps.tire
          - conditions.catching_breath.triggers
      harm:
        text: The weapon's kind of harm counts as in any attack, so its wounds can stun or bleed.
        describes: maneuvers.strangle.steps.blow

  drag:
    text: Haul your partner in a grapple along with you.
    type: movement
    cost: secondary
    params: {metres_per_degree: 1}
    inputs:
      target: {type: combatant, from: "[hold.partner for hold in actor.grappled]"}
      to: {type: position, name: destination, within: actor.movement_rate}
    requires:
      - that: >
          all(hold.partner == target for hold in actor.grappled)
          and all(hold.partner == actor for hold in target.grappled)
        else: someone else is in the grapple
        wording: nobody else is in the grapple
      - that: actor.mount == none and to.z == actor.at.z
        else: you can drag only on foot, along the ground
        wording: you are not mounted, and stay at the same height
    steps:
      - stop_if: not any(hold.partner == target for hold in actor.grappled)
      - do: test
        with:
          ability: athletics
          specialty: strength
          difficulty: target.passive(athletics, strength)
        as: haul
      - let: metres
        be: min(metres_per_degree * haul.degrees, distance(actor, to))
      - stop_if: metres == 0
      - {do: go_down, by: target, if: metres > target.movement_rate or target.mount != none}
      - {let: end, be: "toward(actor, to, metres)"}
      - move: target
        to: position(target.at.x + end.x - actor.at.x, target.at.y + end.y - actor.at.y, target.at.z)
      - {move: actor, to: end}
      - set: target.done
        to: target.done + [drag]
    stat_line: {inputs: ""}
    wording: >
      Test Athletics (Strength) against your partner's passive Athletics (Strength). You both move up to
      {metres_per_degree} m for each degree, and no farther than your MOV.

      A partner who is moved has used its movement maneuver too. It falls if it was mounted, or is
      dragged farther than its own MOV.
    rulings:
      cost:
        text: Dragging is a secondary movement maneuver, and the only one that a tight hold allows.
        describes: [maneuvers.drag.type, maneuvers.drag.cost, conditions.grappled.forbid]
      riders:
        text: A rider who is dragged comes out of the saddle.
        describes: [maneuvers.drag.steps.go_down, passives.riding_together.triggers.go_down.down]

conditions:
  grappled:
    name: in a grapple
    text: >
      Both partners have this condition, at the level of the hold. Nothing that either of you holds is
      Defensive. You can circle each other within {slack} m, but neither you nor your mount can move
      away.
    describes:
      - conditions.grappled.forbid.travel
      - procedures.set_hold
      - qualities.defensive.modify.attack.standing_guard.if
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
        if: X < lock and weapon == pinned and (reach > 0 or weapon.is_ranged)
        because: the limb that holds {weapon} is caught
      - what: maneuver
        if: X >= lock and type == movement and maneuver != drag
        because: you are locked with {partner}
      - what: attack
        if: X >= lock and target != partner and (reach > 0 or weapon.is_ranged)
        because: you are locked with {partner}
      - what: maneuver
        if: X >= pin and not holding and type != none and maneuver != break_free
        because: "{partner} has you pinned"
    stat_line:
      carries: your partner, who holds whom, and which limb is caught
    wording: >
      Below level {lock}, one limb of each is caught, and the weapon in it can attack only at reach 0.

      From level {lock}, you can take no movement maneuver but Drag, and can attack anyone but your
      partner only at reach 0.

      At level {clinch}, you are both helpless.

      At level {pin}, whoever is held is pinned: helpless, and with no action but Break Free. The
      grappler is no longer helpless.
    rulings:
      rows:
        text: >
          The rows replace one another, so a grappler with a pin is no longer helpless. What level
          {lock} forbids stays forbidden above it.
        describes: [conditions.grappled.forbid, values.held_fast]
      limbs:
        text: >
          A limb that is caught is named by the item in it, and the grappler's is the one that
          grappled. Defensive is lost for every item, in whichever limb.
        describes:
          - procedures.take_hold.steps.set_hold
          - qualities.defensive.modify.attack.standing_guard.if

  overpowered:
    text: You are helpless only because of a hold, and recover when it loosens.
    describes: procedures.set_hold.steps.one
    quiet: true
    hidden: true

  pinning:
    text: You have repeated Grapple on your victim in this turn.
    quiet: true
    carries: {victim: combatant}
    hidden: true

  strangled:
    stacks: true
    carries: {strangler: combatant}
    forbid:
      - what: catch_breath
        because: "{strangler} is strangling you"
    stat_line:
      carries: who is strangling you
    wording: You cannot Catch Breath, or hold your breath, until the hold is wholly broken.

  broke_free:
    name: just broken free
    modify:
      allowance:
        add: 1
        if: next.type == attack and not next.is_reaction and bearer.primary > 0
        wording: If you still have your primary action, you may spend it on another attack maneuver.
    hidden: true

passives:
  keeping_holds:
    name: Keeping a Hold
    triggers:
      - when: end of turn
        before: [bleeding, flee, gravity, submerged]
        steps:
          - for_each: victim
            in: "[one for one in bearer.others if bearer.grip_on(one) >= conditions.grappled.pin]"
            steps:
              - do: set_hold
                if: not bearer.pinning or bearer.pinning.victim != victim
                with: {target: victim, level: conditions.grappled.pin - 1}
      - when: collapse.fallen
        steps: [{do: end_holds}]
    wording: >
      If you end your turn without repeating Grapple on someone you have pinned, the hold loosens by one
      level. If you are defeated, every hold of yours ends, and so does every hold on you.
    rulings:
      lapsed_pin:
        text: A pin that is not repeated loosens by one level, instead of ending.
        describes: passives.keeping_holds.triggers.end_of_turn
      defeat:
        text: A grapple ends when either partner is defeated.
        describes: passives.keeping_holds.triggers.collapse.fallen

values:
  is_pinned:
    name: hampered by a grapple
    of: item
    formula: owner != none and owner.grappled > 0
    hidden: true

  grip_on:
    name: level of the hold
    inputs: {other: combatant}
    formula: max(hold.level for hold in grappled if hold.holding and hold.partner == other)
    hidden: true

  captors:
    text: Those who hold you, the tightest hold first.
    describes: values.captors
    formula: "[hold.partner for hold in grappled if not hold.holding by -hold.level]"
    hidden: true

  caught_item:
    name: item in the limb that is caught
    inputs: {other: combatant, holding: flag}
    formula: first(hold.pinned for hold in grappled if hold.partner == other and hold.holding == holding)
    hidden: true

  grappling_reach:
    text: The weapon's reach, or 0 against someone whom you already hold.
    describes: values.grappling_reach
    inputs: {other: combatant, weapon: item}
    formula: 0 if grip_on(other) > 0 else weapon.reach
    hidden: true

  held_fast:
    text: At level {conditions.grappled.clinch} of a hold this is both partners; in a pin, only the held.
    describes: values.held_fast
    formula: >
      any(hold.level >= conditions.grappled.clinch
      and not (hold.holding and hold.level >= conditions.grappled.pin) for hold in grappled)
    hidden: true

procedures:
  take_hold:
    name: Taking Hold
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
      - do: set_hold
        with:
          level: min(level, conditions.grappled.pin)
          weapon: weapon
          pinned: seized if level < conditions.grappled.lock else target.main_weapon
    stat_line: {inputs: ""}
    wording: >
      You take hold only if both of you are still in the fight, and the target is still within your
      weapon's reach. A new hold replaces your old one if it is tighter, up to level
      {conditions.grappled.pin}. Below level {conditions.grappled.lock}, choose which limb you seize.
    rulings:
      which_limb:
        text: Left to itself, a grappler seizes the limb with the target's main weapon.
        describes: procedures.take_hold.steps.seized.default

  loosen_hold:
    name: Loosening a Hold
    inputs: {captor: combatant, levels: {name: levels loosened}}
    steps:
      - {let: weapon, name: grappling weapon, be: "captor.caught_item(actor, true)"}
      - {do: set_hold, by: captor, with: {target: actor, level: captor.grip_on(actor) - levels}}
      - stop_if: weapon == none or not weapon.claws
      - {let: gap, be: captor.size - actor.size}
      - do: damage
        with:
          per_degree: max(weapon.damage + weapon.grade.damage + size_difference[gap].weapon_damage, 1)
          degrees: levels
          bonus: captor[weapon.bonus_from] + weapon.cruel + size_difference[gap].bonus_damage
          armor: actor.armor_against(captor)
          harm: weapon.harm
    stat_line: {inputs: ""}
    wording: >
      The hold drops by as many levels as you loosen, and ends at 0. Whoever was helpless only because
      of it recovers once its level allows.

      Claws tear as they come away. If the hold was made with them, you take the damage of a plain hit,
      with a degree for each level loosened.
    rulings:
      tearing:
        text: >
          Grade, size, Cruel and armor count for the tearing as for a plain hit. Claws do not stay
          impaled.
        describes: procedures.loosen_hold.steps.damage

  set_hold:
    name: Changing a Hold
    inputs:
      target: combatant
      level: number
      weapon: {type: optional item, default: "actor.caught_item(target, true)"}
      pinned: {type: optional item, name: item seized, default: "target.caught_item(actor, false)"}
    steps:
      - {remove: grappled, where: it.partner == target and it.holding, wording: ""}
      - {remove: grappled, from: target, where: it.partner == actor and not it.holding, wording: ""}
      - give: grappled
        level: level
        with: {partner: target, holding: true, pinned: weapon}
        wording: Your hold on the target takes the new level, for both of you. At 0 it ends.
      - {give: grappled, to: target, level: level, with: {partner: actor, holding: false, pinned: pinned}, wording: ""}
      - remove: strangled
        from: target
        where: it.strangler == actor
        if: level == 0
        wording: If it ends, you are no longer strangling the target.
      - for_each: one
        in: [actor, target]
        wording: Whoever is now held fast is helpless. Whoever was helpless only for that, and is no longer held fast, recovers.
        steps:
          - if: one.held_fast and not one.helpless
            then: [{give: helpless, to: one}, {give: overpowered, to: one}]
          - if: one.overpowered and not one.held_fast
            then: [{remove: overpowered, from: one}, {remove: helpless, from: one, if: not one.defeated}]
    hidden: true

  release:
    name: Letting Go
    steps:
      - for_each: target
        in: "[hold.partner for hold in actor.grappled if hold.holding]"
        wording: Every hold of yours ends.
        steps: [{do: set_hold, with: {level: 0}}]
    hidden: true

  end_holds:
    name: Leaving a Grapple
    steps:
      - do: release
      - for_each: captor
        in: actor.captors
        wording: Every hold on you ends.
        steps: [{do: set_hold, by: captor, with: {target: actor, level: 0}}]
    hidden: true

  struggle:
    name: Struggle
    inputs: {difficulty: number}
    steps:
      - ask: wriggle
        name: wriggling
        text: Wriggle out with Thievery, instead of forcing it with Athletics?
        default: actor.passive(thievery, contortions) > actor.passive(athletics, strength)
      - do: test
        with:
          ability: thievery if wriggle else athletics
          specialty: contortions if wriggle else strength
          difficulty: difficulty
        as: test
    stat_line: {inputs: ""}
    wording: >
      Force your way out with a test of Athletics (Strength), or wriggle out with one of Thievery
      (Contortions), as you choose.
    rulings:
      which_test:
        text: Left to itself, a combatant wriggles only if its passive result for that is the higher.
        describes: procedures.struggle.steps.wriggle.default
