chapter:
  name: Tactics for the narrator
  text: >
    How combatants behave when nobody plays them. They take the first habit that applies, and then look
    again.

values:
  fresh:
    phrase: "{self} is fresh"
    denial: "{self} is not fresh"
    formula: stamina > effort or stamina == max_stamina
    wording: You are fresh while your stamina is more than your effort, or is full.
  armed:
    hidden: true
    phrase: "{self} is armed"
    denial: "{self} is unarmed"
    formula: any(one.damage > 0 for one in held)
  nearly_finished:
    hidden: true
    phrase: "{self} is one hit from being out"
    formula: lethality + options.hit_lethality >= lethality_limit
  best_stance:
    hidden: true
    phrase: the stance of your best characteristic
    formula: first(one for one in [stance, forceful, nimble, cunning] by -self[one.characteristic])
  outwrestles:
    name: the better wrestler
    inputs: {other: combatant}
    phrase: "{self} is a better wrestler than {other}"
    formula: pool(unarmed) > other.pool(unarmed)
  outfences:
    hidden: true
    inputs: {weapon: optional item, strike: strike}
    phrase: you have more attack dice than the attacker
    formula: attack_dice(weapon) > strike.actor.attack_dice(strike.weapon)
  wants_out:
    hidden: true
    phrase: yes if your partner is the better wrestler
    formula: wrestling.partner.outwrestles(self)
  fighting_distance:
    cases:
      - {if: armed, then: max(one.reach for one in held)}
      - {if: nearest_enemy != none and outwrestles(nearest_enemy), then: 0}
      - {else: 1}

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
          and (actor.nearly_finished or actor.outfences(weapon, trigger))
      - {do: defend, if: actor.fresh}
      - {do: opportunity_attack, if: actor.fresh}
      - do: push_back
        if: actor.fresh and distance(actor, trigger.actor) < actor.fighting_distance
      - {do: finishing_blow, if: any(foe.helpless for foe in actor.enemies)}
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
        if: not actor.armed and weapon.damage > 0 and actor[weapon.skill] >= actor.unarmed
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
    answers: {push_away: actor.wants_out}

  coward:
    name: Coward
    text: Gangs up when it can, and runs when one more hit would be the end.
    describes: tactics.coward.habits
    habits:
      - {do: defend, if: actor.fresh}
      - {do: opportunity_attack, if: actor.fresh}
      - {do: finishing_blow, if: any(foe.helpless for foe in actor.enemies)}
      - {do: retreat, with: {flee: true}, if: actor.nearly_finished}
      - {do: rest, if: not actor.fresh}
      - {do: pick_up, if: not actor.armed}
      - do: advance
        with: {target: actor.nearest_enemy}
        if: distance(actor, target) > actor.fighting_distance
      - do: dirty_attack
      - do: attack
    answers: {push_away: true}
