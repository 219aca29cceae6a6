chapter:
  name: Tactics for the narrator
  text: How combatants behave when nobody plays them. They use magic only where a rule says what it does.

values:
  fresh:
    text: You can attack or defend without collapsing, or have nothing to gain by resting.
    describes: values.fresh
    formula: stamina > effort or stamina == max_stamina
    wording: You are fresh while your stamina is more than your effort, or is full.

  armed:
    hidden: true
    formula: any(one.damage > 0 for one in held)

  nearly_finished:
    hidden: true
    text: One more hit would put you out.
    describes: values.nearly_finished
    formula: lethality + options.hit_lethality >= lethality_limit

  best_stance:
    hidden: true
    formula: first(one for one in [stance, forceful, nimble, cunning] by -self[one.characteristic])

  fighting_distance:
    text: The longest reach in your hands. Unarmed, the better wrestler wants 0 and anyone else 1.
    describes: values.fighting_distance
    formula: >
      max(one.reach for one in held) if armed
      else 0 if nearest_enemy != none and outwrestles(nearest_enemy) else 1
    wording: This is the distance that a combatant tries to keep.

  outwrestles:
    name: the better wrestler
    inputs: {other: combatant}
    formula: pool(unarmed) > other.pool(unarmed)
    wording: Of two combatants, the better wrestler has the larger pool for Unarmed Combat.
    stat_line: {given: ""}

tactics:
  fighter:
    name: Fighter
    text: Closes in and attacks, and rests sooner than spend the last point of stamina.
    describes: tactics.fighter.habits
    default: true
    habits:
      - do: parry
        if: >
          actor.fresh and actor.attack_dice(weapon) >= actor.defense_dice
          and (actor.nearly_finished or actor.attack_dice(weapon) > trigger.actor.attack_dice(trigger.weapon))
      - {do: defend, if: actor.fresh}
      - {do: opportunity_attack, if: actor.fresh}
      - do: push_back
        if: actor.fresh and distance(actor, trigger.actor) < actor.fighting_distance
      - do: finishing_blow
      - {do: wrestle, if: actor.wrestling}
      - do: miracle
        if: 2 * actor.stamina < actor.max_stamina and any(one.healing > 0 for one in actor.items)
      - do: blood_magic
        with: {target: actor.nearest_enemy}
        if: any(one.withering > 0 for one in actor.items)
      - {do: rest, if: not actor.fresh}
      - {do: change_stance, with: {stance: actor.best_stance}}
      - {do: shoot, if: weapon.missile}
      - {do: ready_weapon, if: not actor.armed and weapon.damage > 0, best: weapon.damage}
      - do: pick_up
        if: not actor.armed and weapon.damage > 0 and actor.attack_dice(weapon) >= actor.attack_dice(none)
      - do: advance
        with: {target: actor.nearest_enemy}
        if: distance(actor, target) > actor.fighting_distance
      - {do: wrestle, if: not actor.armed and actor.outwrestles(target)}
      - do: shove
        if: actor.fresh and any(one.min_reach > distance(actor, target) for one in actor.held)
      - do: disarm
        if: actor.fresh and not actor.armed and item.damage > 0 and actor.attack_dice(weapon) > target.defense_dice
      - {do: dirty_attack, if: actor.fresh}
      - {do: attack, if: off_hand != none and actor.stamina > 2 * actor.effort}
      - {do: attack, with: {off_hand: none}, if: actor.fresh}
    answers:
      push_away: actor.wrestling.partner.outwrestles(actor)
    wording: >
      A fighter reacts only while fresh. They Parry if their attack dice at least match their defense
      dice, and they either have more than the attacker or are one hit from being out. Otherwise they
      use Defense. They take every Opportunity Attack, and Push Back anyone who comes inside their
      fighting distance.

      In their turn they take the first of these that applies, and then look again. Deal a Finishing
      Blow. Go on wrestling. Work a healing Miracle if below half stamina, or withering Blood Magic on
      the nearest enemy. Rest if not fresh. Take the stance of their best characteristic. Shoot a
      missile weapon.

      Next, if unarmed, they ready their most damaging weapon, or pick one up that gives no fewer dice
      than bare hands. They Advance on the nearest enemy until within fighting distance. Unarmed, they
      Wrestle a worse wrestler.

      Last, while fresh, they Shove anyone too close for their weapon. Unarmed, they Disarm an enemy
      whose defense dice are fewer than their own attack dice. Otherwise they make a Dirty Attack, or
      else an Attack, with both of a pair if that leaves them some stamina.

      On winning a Wrestling Contest, they push a better wrestler away and hurt any other.

  coward:
    name: Coward
    text: Gangs up when it can, and runs when one more hit would be the end.
    describes: tactics.coward.habits
    habits:
      - {do: defend, if: actor.fresh}
      - {do: opportunity_attack, if: actor.fresh}
      - do: finishing_blow
      - {do: retreat, with: {flee: true}, if: actor.nearly_finished}
      - {do: rest, if: not actor.fresh}
      - {do: pick_up, if: not actor.armed}
      - do: advance
        with: {target: actor.nearest_enemy}
        if: distance(actor, target) > actor.fighting_distance
      - do: dirty_attack
      - do: attack
    answers:
      push_away: true
    wording: >
      While fresh, a coward uses Defense and takes every Opportunity Attack.

      In their turn they take the first of these that applies, and then look again. Deal a Finishing
      Blow. Retreat and flee if one hit from being out. Rest if not fresh. Pick up something if unarmed.
      Advance on the nearest enemy until within fighting distance. Make a Dirty Attack, or else an Attack.

      On winning a Wrestling Contest, they always push away.
