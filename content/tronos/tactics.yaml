chapter:
  name: Tactics
  text: >
    What a combatant does when nobody plays it. It takes the first habit on its list that is legal
    and wanted, again and again, until none is. These are samples, and bind no player. A sheet names
    Fighter, Marksman, Cautious, Beast or Skittish; the other lists are parts of those.

tactics:
  fighter:
    text: >
      Closes with the nearest enemy and makes the attack that suits its weapon. It runs away only
      when it has nothing to fight with, or when the fight is going nowhere. With an action to
      spare, it gives orders if it leads, and calls on a routed enemy to yield.
    describes: [tactics.fighter.habits, values.has_no_hope, values.fitting_intention, values.quarry]
    default: true
    params: {earshot: 20}
    habits:
      - follow: reacting
      - follow: recovering
      - follow: arming
      - follow: advancing
      - follow: searching
      - follow: attacking
      - do: short_speech
        if: actor.intention == lead and count(actor.allies) > 0
      - do: short_speech
        if: actor.holds_the_field and any(distance(actor, one) <= earshot for one in actor.enemies)
      - follow: regrouping
    wording: >
      Go through Reacting, Recovering, Arming, Advancing, Searching and Attacking, in that order.

      Then make a Short Speech if you Lead and have allies, or if every enemy is running away and one is
      within {earshot} m. Last, go through Regrouping.

  marksman:
    text: A fighter who backs away from an enemy that comes close, when it has an action to spare.
    describes: tactics.marksman.habits
    params: {too_close: 2}
    habits:
      - do: move
        if: >
          actor.primary == 0 and actor.in_position and actor.best_weapon.is_ranged
          and distance(actor, actor.quarry) <= too_close
        with: {to: actor.retreat(actor.movement_rate)}
      - follow: fighter
    wording: >
      Once your primary action is spent, if your best weapon is a ranged one and your quarry is within
      {too_close} m, Move straight away from the nearest enemy. Otherwise act as a Fighter.

  cautious:
    text: >
      A fighter who lets the enemy come, and runs once it is wounded. It would rather be knocked
      out than take a wound.
    describes: [tactics.cautious.habits, tactics.cautious.answers]
    params: {safe_distance: 20}
    habits:
      - do: adapt
        if: (actor.wounds > 0 or actor.injuries == actor.endurance) and not actor.holds_the_field
        with: {intention: flee}
      - do: catch_breath
        if: >
          actor.intention != flee and actor.health < actor.health.max
          and all(distance(actor, one) >= safe_distance for one in actor.enemies)
      - do: raise_guard
        if: >
          actor.in_position and actor.quarry.intention == kill and actor.health < actor.health.max
        best: actor[weapon.specialty]
      - follow: fighter
    answers:
      take_wounds: least
    wording: >
      Adapt to Flee once you have a wound, or can take no more injuries, unless every enemy is running
      away.

      If you have lost health, Catch Breath when you are not fleeing and every enemy is at least
      {safe_distance} m away. Or Raise Guard, with the weapon that you know best, when your quarry is
      within striking distance and means to Kill.

      Otherwise act as a Fighter. Always take the fewest wounds that you may.

  beast:
    text: >
      Pulls its prey down and goes for the throat, or strikes from the air and climbs away. It takes
      up no weapon, and runs once it is wounded.
    describes: tactics.beast.habits
    params: {climb: 8}
    habits:
      - do: adapt
        if: actor.wounds > 0 and actor.rider == none and not actor.holds_the_field
        with: {intention: flee}
      - do: fly
        if: actor.can_fly and actor.at.z < climb and actor.has_struck and actor.intention != flee
        with: {to: "position(actor.at.x, actor.at.y, climb)"}
      - do: strangle
        with: {target: actor.quarry}
      - do: knock_down
        if: >
          actor.secondary > 0 and actor.primary > 0 and actor.in_position
          and actor.best_weapon.grabbing and not actor.quarry.prone
      - follow: reacting
      - follow: recovering
      - follow: advancing
      - follow: attacking
      - follow: regrouping
    wording: >
      Adapt to Flee once you have a wound, unless you are ridden or every enemy is running away. If you
      can fly and are not fleeing, climb to {climb} m after you attack.

      Strangle your quarry if you can. If it is standing within reach of your Grabbing weapon, and you
      have both actions, Knock it Down.

      Then go through Reacting, Recovering, Advancing, Attacking and Regrouping.

  skittish:
    text: A beast that bolts unless someone is riding it.
    describes: tactics.skittish.habits
    habits:
      - do: quick_adapt
        if: actor.rider == none and not actor.holds_the_field
        with: {intention: flee}
      - follow: beast
    wording: >
      Use Quick Adaptation to Flee, unless you are ridden or every enemy is running away. Otherwise act
      as a Beast.

  reacting:
    text: A defense that costs a fatigue has to be worth it.
    params: {worth_a_dodge: 4, worth_a_block: 2, safe_roll: 13}
    habits:
      - do: counter_attack
        if: >
          (trigger.target == actor and not trigger.is_over or trigger.actor.on_the_move
          and (trigger.actor.midway > 0 or trigger.is_over and trigger.type != attack)) and trigger.actor.side != actor.side
          and (actor.shoots or actor.can_reach(trigger.actor, actor.longest_reach))
          and actor.is_armed and actor.could_counter(actor.best_weapon, trigger.actor)
          and actor.would_use(actor.best_weapon, trigger.actor)
        with: {weapon: actor.best_weapon}
      - do: protect
        if: trigger.target == actor.ward
      - do: evasive_maneuvers
        if: >
          actor.at_speed > 0 and actor.can_tire
          and actor.likely_roll(agility, actor.gait, 0) >= max(actor.combat_defense + worth_a_dodge, safe_roll)
      - do: dodge
        if: actor.can_tire and actor.likely_roll(agility, quickness, 0) >= actor.combat_defense + worth_a_dodge
      - do: block
        if: >
          actor.can_tire and not trigger.is_ranged
          and sum(one.defensive for one in actor.held if one.has_attacked) >= worth_a_block
      - do: spring_up
        if: actor.prone and actor.likely_roll(agility, acrobatics, 0) >= safe_roll
    wording: >
      Counter-Attack with your best weapon when you are the target, or the enemy is on the
      move, if you are likely to land it. Protect your ward.

      If you can take a fatigue, use Evasive Maneuvers or Dodge when your likely roll
      is at least {worth_a_dodge} above your combat defense. For Evasive Maneuvers it must also reach
      {safe_roll}. Failing that, Block a close attack if it gives you back at least {worth_a_block}
      Defensive.

      If you are prone, Spring Up when your likely roll reaches {safe_roll}.

  recovering:
    text: Get out of a hold, off the ground, out of a net and out of the water.
    describes: tactics.recovering.habits
    habits:
      - do: break_free
        if: any(not hold.holding for hold in actor.grappled)
      - do: stand_or_mount
        if: actor.prone
      - do: disentangle
        if: actor.entangled and actor.goal != actor.at
      - do: swim
        if: actor.submerged and actor.goal != actor.at
        with:
          to: toward(actor, position(actor.at.x, actor.at.y, 0), actor.swim_rate)
          ashore: true
    wording: >
      Break Free if you are held, and stand if you are prone. If you have somewhere to go, Disentangle
      yourself, or Swim for the surface and the shore.

  arming:
    text: Get the best weapon in hand and loaded, making room for it if need be.
    habits:
      - do: drop_or_hand_over
        if: any(one.stuck for one in actor.held) and first(items).stuck and first(items) != actor.best_weapon
        with: {items: "[first(one for one in actor.held if one.stuck)]"}
      - do: quick_draw
        if: actor.best_weapon != none and actor.best_weapon.hands == 0
        with: {item: actor.best_weapon}
      - do: draw
        if: not actor.is_armed and actor.intention != flee
        with: {item: actor.best_weapon, hands: actor.best_grip}
      - do: double_draw
        if: not actor.is_armed and actor.intention != flee and count(items) > 1 and actor.best_weapon.hands == 0
        with:
          items: >
            [first(one for one in actor.held if not one.natural and not one.stuck
            and one.hands + actor.free_hands >= actor.best_grip), actor.best_weapon]
      - do: draw
        if: >
          not actor.is_armed and actor.intention != flee and actor.best_weapon != none
          and item != actor.best_weapon
        with: {hands: 0}
      - do: pick_up
        if: actor.needs_a_weapon and actor.intention != flee
        with: {items: "[actor.stray_weapon]"}
      - do: draw
        if: any(one.stuck for one in actor.held) and item.stuck and item.slippery and item.hands > 0
      - do: reload
        if: actor.intention != flee
      - do: draw
        if: actor.intention != flee and actor.shoots and item.is_ammunition
    wording: >
      Drop a stuck weapon unless it is your best, and Quick Draw your best weapon if you can.

      Unless you are fleeing, get your best weapon ready: Draw it, swap it for what you hold with a
      Double Draw, or stow something to make room. With nothing better than fists, Pick Up the nearest.

      Pull free a Slippery weapon that you hold. Unless you are fleeing, Reload or draw an arrow.

  advancing:
    text: Go as far as needed by the fastest means, whether toward the enemy or away.
    habits:
      - do: ride
        if: actor.mount != none and to != actor.at
        with: {to: actor.heading(actor.gallop_distance(actor.goal))}
      - do: stand_or_mount
        if: >
          actor.mount != none and (actor.free_hands == 0 or actor.mount.movement_rate == 0)
          and actor.goal != actor.at
      - do: fly
        if: actor.can_fly and (not actor.has_struck or actor.intention == flee)
        with: {to: actor.heading(actor.flight_distance(actor.goal))}
      - do: run
        if: actor.mount == none and actor.primary > 0 and distance(actor, actor.goal) > actor.movement_rate
        with: {to: actor.heading(actor.run_distance(actor.serves_intention(actor.goal)))}
      - do: move
        if: actor.mount == none and not actor.on_the_move and actor.goal != actor.at
        with: {to: actor.heading(actor.movement_rate)}
    wording: >
      If you are mounted, Ride toward your goal. Dismount if you have no hand for the reins, or your
      mount cannot move.

      If you can fly, Fly toward it, unless you have attacked in this round and are not fleeing.

      On foot, Run if it is beyond your MOV and you have your primary action. Otherwise Move, if you
      have not yet moved.

  searching:
    text: Step to one side for a new angle, and look for a hidden enemy.
    habits:
      - do: move
        if: actor.is_searching and focus in actor.intention.allows and actor.primary > 0
        with: {to: "position(actor.at.x, actor.at.y + (1 if round > 2 * floor(round / 2) else -1), actor.at.z)"}
      - do: move
        if: in_zones and actor.is_searching and focus in actor.intention.allows and actor.primary > 0
      - do: search
        if: actor.is_searching
    wording: >
      Do this when every enemy is hidden from you, and you are on foot with a weapon that is no part of
      your body. If you could Search afterwards, Move one metre aside, or to another zone. Then Search.

  attacking:
    text: Use a special attack when the weapon is made for it, and otherwise the best that is left.
    habits:
      - do: aim
        if: >
          actor.primary > 0 and actor.secondary > 0 and actor.is_armed and actor.best_weapon.is_ranged
          and actor.in_position and distance(actor, actor.quarry) > actor.quarry.movement_rate
      - do: knock_down
        if: >
          actor.intention == restrain and actor.secondary > 0 and actor.primary > 0
          and actor.is_armed and actor.in_position and not actor.quarry.prone
      - do: short_attack
        if: >
          actor.in_position and weapon.polearm
          and distance(actor, target) < weapon.reach
        with: {target: actor.quarry}
      - do: precise_attack
        if: >
          actor.in_position and sum(one.piercing for one in [weapon, weapon.missile]) > weapon.punch
          and target.armor_value > weapon.punch and actor.likely_degrees(weapon, target, 0) > 1
          and actor.would_use(weapon, target)
        with: {target: actor.quarry}
      - do: power_attack
        if: >
          actor.in_position and min(weapon.shattering, target.armor_value) > 0 and actor.initiative_degrees(target) == 0
        with: {target: actor.quarry}
      - do: double_attack
        if: >
          actor.in_position and count(one for one in actor.held if one.fast > 0 and not one.stuck) > 1
          and actor.likely_roll(weapon.ability, weapon.specialty, 0) > 2 * target.combat_defense
          and target.armor_against(actor.size) < weapon.punch
        with: {target: actor.quarry}
      - do: quick_attack
        if: &usable >
          actor.in_position and (not weapon.natural or actor.best_weapon.natural or not actor.is_armed)
          and actor.would_use(weapon, target)
        with: {target: actor.quarry}
        best: weapon.punch
      - {do: light_attack, if: *usable, with: {target: actor.quarry}, best: weapon.punch}
      - {do: clumsy_attack, if: *usable, with: {target: actor.quarry}, best: weapon.punch}
    answers:
      give_up_dice: least
      give_up_degrees: max(least, min(most - 1, 1))
    wording: >
      With both actions left and your weapon ready, first Aim at a quarry that is in range and more than
      its own MOV away. If you mean to Restrain, Knock Down one that is standing within striking
      distance.

      Attack only a quarry that is within striking distance. Make a Short Attack with a Polearm when your quarry is inside its reach.

      Make a Precise Attack when both your Piercing and the target's armor are above your weapon's
      damage, and more than one degree is likely.

      Make a Power Attack with Shattering against armor, unless your initiative would give a Quick Attack
      more dice.

      Make a Double Attack with two Fast weapons when your likely roll is over twice the target's combat
      defense, and its armor is below your weapon's damage.

      Otherwise make a Quick, a Light or a Clumsy Attack, the first that is allowed, with your most
      damaging weapon. Never throw a weapon for close combat, or use your fists while you are armed.

      When asked, give up no dice that you may keep. Give up one degree if you have one to spare, and more
      only if you must.

  regrouping:
    text: What to do with an action to spare, and at the end of a turn.
    habits:
      - do: deflect
        if: any(one.defensive > 0 and one.has_attacked for one in actor.held)
      - do: catch_breath
        if: actor.health < actor.health.max and actor.holds_the_field and actor.quarry == none
      - do: raise_guard
        if: actor.quarry == none and not actor.holds_the_field
        best: actor[weapon.specialty]
      - do: prepare
        if: >
          not actor.has_struck and actor.intention != flee and actor.is_armed
          and any(not one.is_leaving and actor.could_counter(actor.best_weapon, one) for one in actor.enemies)
        with: {response: counter_attack}
      - do: get_away
        if: actor.intention == flee and all(distance(actor, one) >= intentions.flee.safe_distance for one in actor.enemies)
      - do: adapt
        with: {intention: actor.fitting_intention}
    wording: >
      Deflect if a Defensive item of yours has attacked. With no quarry, Catch Breath if you have lost
      health and every enemy is running away, or Raise Guard if they are not.

      If you are armed, have not attacked and are not fleeing, Prepare a Counter-Attack when you are
      likely to land it on an enemy who is staying. Get Away if you are fleeing and {intentions.flee.safe_distance} m from
      every enemy. Last, Adapt to your best Intention.

values:
  likely_roll:
    params: {per_die: 7/2, best_face: 6}
    inputs: {ability: ability, specialty: optional specialty, luck: number}
    formula: >
      min(floor(per_die * (self[ability] - felt_wounds)) + self[specialty] + luck,
      best_face * (self[ability] - felt_wounds)) - strain - hindrance(ability)
    wording: >
      A rough guess at a test: {per_die} for each test die that your wounds leave you, rounded down,
      plus your specialty and any luck. It is never more than {best_face} a die. FFF and your load
      penalty then come off.

  likely_degrees:
    params: {per_training: 2}
    inputs: {weapon: item, other: combatant, luck: number}
    formula: >
      degrees_of(likely_roll(weapon.ability, weapon.specialty, luck - per_training * weapon.training),
      other.combat_defense + (range_defense(weapon.range_step, distance(self, other))
      if weapon.range_step > 0 else sum(one.defensive for one in other.held)))
    wording: >
      A rough guess at an attack: your likely roll, less {per_training} for each level of Training,
      against the target's combat defense with the range or its Defensive.

  punch:
    of: item
    formula: >
      damage + grade.damage + (max(one.damage for one in owner.items if one.ammunition_kind == fires)
      if fires != none and owner != none else 0)
    hidden: true

  gets_through:
    inputs: {weapon: item, other: combatant, degrees: number}
    formula: degrees > 0 and degrees * weapon.punch + self[weapon.bonus_from] > other.armor_against(size)
    hidden: true

  hurts_with:
    inputs: {weapon: optional item, other: combatant, luck: number}
    formula: weapon != none and gets_through(weapon, other, likely_degrees(weapon, other, luck))
    hidden: true

  can_hurt:
    name: able to hurt
    params: {lucky: 4}
    inputs: {other: combatant, luck: number}
    formula: hurts_with(best_weapon, other, luck)
    wording: >
      Your best weapon is likely to hit, and to get past the armor. A lucky roll is {lucky} higher than
      a likely one.

  could_counter:
    name: likely to land a Counter-Attack
    params: {fewest_dice: 2}
    inputs: {weapon: item, other: combatant}
    formula: >
      self[weapon.ability] - felt_wounds - maneuvers.counter_attack.penalty_dice
      - (1 if other.running_hard or other.in_flight or any(one.defensive > 0 for one in held) else 0) >= fewest_dice
    wording: >
      You would keep at least {fewest_dice} dice, after your wounds, the maneuver's penalty, and one
      more if the enemy is running or in flight, or you have a Defensive item to stay behind.

  would_use:
    inputs: {weapon: item, other: combatant}
    formula: weapon.is_ranged or can_reach(other, weapon.reach)
    hidden: true

  needs_a_weapon:
    formula: best_weapon == none or (best_weapon.natural and best_weapon.reach == 0 and stray_weapon != none)
    hidden: true

  has_struck: {formula: any(one.type == attack for one in done), hidden: true}

  can_use:
    inputs: {weapon: item}
    formula: >
      weapon.is_whole_weapon and not weapon.packed and not weapon.out_of_sight and can_wield(weapon)
      and (weapon.fires == none or can_load(weapon)) and (not weapon.stuck or could_free(weapon))
    hidden: true

  is_whole_weapon:
    of: item
    formula: (hands > 0 or damage > 0) and not is_ammunition and durability > 0
    hidden: true

  can_load:
    inputs: {weapon: item}
    formula: weapon.loaded or any(weapon.takes(one) for one in items)
    hidden: true

  could_free:
    inputs: {weapon: item}
    formula: likely_roll(athletics, strength, values.can_hurt.lucky) >= weapon.durability
    hidden: true

  worth:
    name: worth of a weapon
    params: {in_hand: 8, awkward: 3}
    inputs: {weapon: item}
    formula: >
      weapon.damage - awkward if weapon.stuck or (weapon.mounted and mount == none)
      else weapon.damage + in_hand if weapon.hands > 0 and not weapon.natural and weapon.specialty != shields
      else weapon.damage
    wording: >
      A weapon's damage, less {awkward} if it is stuck or lacks the mount that it needs. Any other that
      is already in hand is worth {in_hand} more, unless it is a shield or a part of your body.

  best_weapon:
    formula: first(one for one in items if can_use(one) by -worth(one))
    wording: >
      Of the weapons that you can fight with, the one that is worth the most. It must be unbroken, at
      hand and not too bulky. It must have any ammunition that it needs and, if it is stuck, come free
      on a lucky roll.

  best_grip:
    formula: >
      0 if best_weapon == none
      else best_weapon.hands if best_weapon.stuck and best_weapon.hands > 0
      else 2 if best_weapon.adaptable and free_hands > 1 and mount == none else best_weapon.usual_grip
    hidden: true

  has_ready:
    inputs: {weapon: optional item}
    formula: weapon != none and weapon.hands >= weapon.usual_grip and not weapon.stuck
    hidden: true

  is_armed: {formula: has_ready(best_weapon), hidden: true}

  stray_weapon:
    formula: first(one for one in loose_items if can_use(one) by distance(self, one))
    hidden: true

  useful_range:
    inputs: {weapon: optional item, other: combatant, close_range: number}
    formula: >
      0 if weapon == none
      else weapon.reach if not weapon.is_ranged
      else weapon.grade.range if hurts_with(weapon, other, values.can_hurt.lucky)
      else close_range
    hidden: true

  striking_distance:
    params: {close_range: 5}
    inputs: {other: combatant}
    formula: useful_range(best_weapon, other, close_range)
    wording: >
      The reach or the longest range of your best weapon. A shot that could not hurt from here, even
      with luck, is taken from {close_range} m.

  top_speed:
    formula: flight_rate if can_fly else movement_rate if mount == none else mount.movement_rate
    hidden: true

  is_leaving: {formula: intention == flee and top_speed > 0, hidden: true}

  holds_the_field: {formula: intention != flee and all(one.is_leaving for one in enemies), hidden: true}

  can_get_at:
    name: able to get at
    params: {on_the_run: 7}
    inputs: {other: combatant}
    formula: >
      ((can_fly or not other.airborne)
      and (not other.is_leaving or (other.top_speed < top_speed and can_hurt(other, -on_the_run))))
      or could_strike(other)
    wording: >
      You can get at anyone within striking distance. Beyond it, only a flier goes after someone in the
      air. Someone who is running away is chased only if slower than you, and likely to be hurt by a
      roll that is {on_the_run} lower than usual.

  quarry:
    formula: first(one for one in enemies if one.rider == none and notices(one) and can_get_at(one) by distance(self, one))
    wording: The nearest enemy that you have noticed and can get at. A rider is attacked before its mount.

  could_strike:
    inputs: {other: optional combatant}
    formula: other != none and distance(self, other) <= striking_distance(other)
    hidden: true

  in_position: {formula: best_weapon != none and could_strike(quarry), hidden: true}

  is_searching:
    formula: count(unnoticed) == count(enemies) and mount == none and best_weapon != none and not best_weapon.natural
    hidden: true

  is_guarding: {formula: intention == guard and ward != none and not ward.is_out, hidden: true}

  level_with_me:
    inputs: {place: position}
    formula: position(place.x, place.y, at.z)
    hidden: true

  retreat:
    inputs: {metres: number}
    formula: away(self, first(level_with_me(one.at) for one in enemies by distance(self, one)), metres)
    hidden: true

  place_to_rearm: {formula: at if stray_weapon == none else stray_weapon.whereabouts, hidden: true}

  place_to_strike:
    inputs: {other: optional combatant}
    formula: at if other == none else toward(other, self, striking_distance(other))
    hidden: true

  goal:
    params: {beside: 1}
    formula: >
      retreat(intentions.flee.safe_distance) if intention == flee
      else place_to_rearm if needs_a_weapon
      else at if in_position
      else toward(ward, self, beside) if is_guarding
      else place_to_strike(quarry)
    wording: >
      Where you want to be. If you flee, it is far from the nearest enemy. If you have nothing better than
      fists, it is at the nearest weapon on the ground. With your quarry within striking distance, it is where you
      stand. Otherwise it is within {beside} m of your ward, if you Guard one, or else within striking
      distance of your quarry.

  heading:
    inputs: {metres: number}
    formula: toward(self, goal if can_fly else level_with_me(goal), metres)
    hidden: true

  is_deadlocked:
    formula: >
      in_position and not any(can_hurt(one, values.can_hurt.lucky) or one.can_hurt(self, 0) for one in enemies)
    hidden: true

  has_no_hope:
    name: without hope of winning
    formula: ((best_weapon == none and stray_weapon == none) or is_deadlocked) and not holds_the_field
    wording: >
      An enemy is still fighting, and either you have no weapon to use or pick up, or the fight is
      deadlocked. It is deadlocked when your quarry is within striking distance, but you could hurt no
      enemy even with luck, and none is likely to hurt you.

  must_close_in:
    inputs: {moves: number}
    formula: >
      (movement not in intention.allows and distance(self, goal) > moves * movement_rate)
      or (intention == surprise and quarry == none)
    hidden: true

  intention_is_of_use:
    formula: attack in intention.allows or intention == restrain or (intention == lead and count(allies) > 0)
    hidden: true

  fitting_intention:
    name: best Intention
    type: intention
    params: {moves: 2}
    formula: >
      intention if intention == flee or rider != none or is_guarding
      else flee if has_no_hope
      else kill if must_close_in(moves)
      else focus if is_searching and intention not in [restrain, lead]
      else intention if intention_is_of_use
      else defend
    wording: >
      Keep your Intention if you are fleeing, ridden or guarding a ward. Otherwise take the first of
      these that fits.

      Flee, if you have no hope of winning.

      Kill, if your goal is more than {moves} Moves away and your Intention allows no Run, or if you lie
      in wait for nobody.

      Focus, if you need to Search, unless you mean to Restrain or Lead.

      The one that you have, if it allows attacks, is Restrain, or is Lead and you have allies. Failing
      that, Defend.
