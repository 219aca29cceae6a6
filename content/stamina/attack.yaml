chapter:
  name: Attacks
  text: Every blow, shot and shove is a Strike.
  describes: [maneuvers.attack.steps, maneuvers.shoot.steps.strike, procedures.push.steps.blow]

options:
  damage_per_success: {name: damage per success, default: 1, min: 0}
  hit_lethality: {name: lethality of a hit, default: 1, min: 0}
  dirty_lethality: {name: lethality of a dirty hit, default: 2, min: 0}
  shooting_restores: {name: shooting restores stamina, default: false}

values:
  attack_dice:
    inputs: {weapon: optional item}
    terms:
      pool: pool(unarmed if weapon == none else weapon.skill)
      tactic: tactic.attack
    wording: >
      Attack with your pool for the weapon's skill, or for Unarmed Combat if you use no weapon. Add
      the attack bonus of your tactic.

  can_strike:
    name: striking distance
    phrase: "{self} can strike {other} with {weapon}"
    denial: "{self} cannot strike {other} with {weapon}"
    params: {kick_reach: 1}
    inputs: {other: combatant, weapon: optional item}
    formula: >
      distance(self, other) <= kick_reach if weapon == none
      else not weapon.missile and weapon.min_reach <= distance(self, other)
      and distance(self, other) <= weapon.reach
    wording: >
      A weapon strikes at any distance from its shortest reach to its reach, unless it has Missile.
      With no weapon, you strike as far as distance {kick_reach}.

  best_weapon:
    hidden: true
    phrase: the most damaging one that reaches
    inputs: {other: combatant}
    formula: first(one for one in held if can_strike(other, one) by -one.damage)

  unarmed_damage:
    params: {punch: 0, kick: 1}
    inputs: {other: combatant}
    formula: punch if touches(other) else kick
    wording: A punch, at distance zero, has damage {punch}. A kick, from farther off, has damage {kick}.
    rulings:
      figures: The source gives no damage for bare hands, so these figures are this pack's own.

  has_help_against:
    hidden: true
    inputs: {other: combatant}
    phrase: "{other} is beset by an ally of yours"
    denial: "no ally of yours is attacking {other}"
    formula: any(threat.attacker in allies for threat in other.beset)

procedures:
  strike:
    name: Strike
    phrase: "strike {target}[ with {weapon}][, allowing no Defense or Parry{unanswerable}]"
    doer: attacker
    inputs:
      target: combatant
      weapon: optional item
      unanswerable: {default: false, name: whether it allows no answer}
    steps:
      - {let: answered, name: whether it is answered, be: false, wording: ""}
      - {let: opposing_dice, be: 0, wording: ""}
      - {moment: declared, name: it is declared}
      - {moment: unanswered, name: it goes unanswered, if: not answered}
      - contest: [target, actor.attack_dice(weapon), opposing_dice]
        as: blow
        wording: Roll a Contest of your attack dice against the dice that oppose the strike, if any do.
      - {let: tie_misses, name: whether a tie misses, be: false, wording: ""}
      - let: hits
        name: a hit
        be: blow.margin > 0 or (blow.margin == 0 and not tie_misses)
        wording: More successes are a hit. So is a tie, unless a rule says that it misses.
      - {say: "{actor} misses.", if: not hits}
      - {hit: [target, weapon, blow.margin], if: hits}
    rulings:
      unopposed:
        text: A target that does not answer rolls no dice, and is hit even by a roll with no successes.
        describes: procedures.strike.steps

  hit:
    name: Hit
    phrase: "hit {target} with {weapon}, by {margin}"
    inputs: {target: combatant, weapon: optional item, margin: number}
    steps:
      - say: "{actor} hits."
      - let: damage
        terms:
          weapon: actor.unarmed_damage(target) if weapon == none else weapon.damage
          margin: margin * options.damage_per_success
        wording: >
          Take the weapon's damage, or your unarmed damage. For each success of the margin, add
          {options.damage_per_success}.
      - {let: lethality, name: lethality dealt, be: options.hit_lethality}
      - {change: target.lethality, by: lethality}
      - {drain: [target, damage], wording: The target takes that Damage.}
    rulings:
      damage:
        text: A hit takes the weapon's damage, plus the margin in successes, off the target's stamina.
        describes: procedures.hit.steps.damage
        option: damage_per_success
      lethality:
        text: Lethality is a count of its own. A hit adds 1, and at the limit on your sheet you are out.
        describes: [procedures.hit.steps.lethality, values.out_of_the_fight]
        option: hit_lethality

passives:
  ganging_up:
    name: Ganging Up
    triggers:
      - when: after maneuver
        if: type == attack and target != none
        steps: [{give: beset, to: target, with: {attacker: bearer}, until: start of next turn of bearer}]
        wording: When you choose a target for an attack, it is beset by you until your next turn starts.

conditions:
  beset:
    text: Open to a Dirty Attack from the attacker's allies.
    describes: values.has_help_against
    phrase: "{bearer} is beset by {attacker}"
    stacks: true
    quiet: true
    carries: {attacker: combatant}

  shooting:
    phrase: "{bearer} is shooting"
    denial: "{bearer} is not shooting"
    forbid: [{what: maneuver, because: you are busy shooting}]

maneuvers:
  attack:
    name: Attack
    text: The plain blow of a fight.
    type: attack
    cost: {action: 1, stamina: "actor.effort * (1 if off_hand == none else 2)"}
    inputs:
      target: enemy
      weapon: {type: optional held item, default: actor.best_weapon(target)}
      off_hand:
        name: second weapon
        type: optional item
        from: "[] if weapon == none else weapon.mates"
        default: none if weapon == none else first(weapon.mates)
    requires:
      - that: actor.can_strike(target, weapon)
      - {that: "actor.can_strike(target, off_hand)", if: off_hand != none}
    stat_line:
      cost: action + stamina equal to your effort, for each weapon
      inputs: an enemy; a weapon or a pair of weapons in your hands, or bare hands
    steps:
      - strike: [target, weapon]
      - {strike: [target, off_hand], if: off_hand != none and not target.is_out and not actor.is_stopped}
    rulings:
      pairs:
        text: >
          Both strikes of a pair are paid for first, go to one target and are answered one by one. You
          may strike with only one of the two.
        describes: [maneuvers.attack.cost, maneuvers.attack.steps]

  dirty_attack:
    name: Dirty Attack
    text: Stab at someone who is busy with your friends. Nobody will call it honorable.
    type: attack
    cost: {action: 1, stamina: actor.effort}
    params: {extra_damage: 2}
    inputs:
      target: enemy
      weapon: {type: optional held item, default: actor.best_weapon(target)}
    requires:
      - that: actor.has_help_against(target)
      - that: actor.can_strike(target, weapon)
    steps:
      - strike: [target, weapon]
        modify:
          hit.damage: +extra_damage
          hit.lethality: {set: options.dirty_lethality}
        wording: >
          Strike the target with the weapon. A hit deals {extra_damage} more damage, and adds
          {options.dirty_lethality} in place of the usual lethality.
    rulings:
      ganging_up:
        text: >
          Several are attacking one target when an ally who is still in the fight spent the action of
          their latest turn attacking it.
        describes: [values.has_help_against, passives.ganging_up]
      lethality:
        text: A dirty hit adds 2 lethality in place of the usual 1.
        describes: maneuvers.dirty_attack.steps.strike.modify.hit.lethality
        option: dirty_lethality

  shoot:
    name: Shoot or Throw
    text: An attack from afar, which takes all of your attention.
    type: attack
    cost: {action: 1, movement: 1, stamina: actor.effort}
    params: {throw_distance: 5}
    inputs: {target: enemy, weapon: held item}
    requires:
      - that: >
          distance(actor, target) <= weapon.reach
          or (not weapon.missile and distance(actor, target) <= throw_distance)
        else: "{target} is out of range"
    steps:
      - {give: shooting, until: start of next turn}
      - strike: [target, weapon]
      - {fall: [weapon, target], if: not weapon.missile}
      - if: options.shooting_restores
        then: [recover: , {give: resting, until: start of next turn}]
    rulings:
      like_rest:
        text: >
          Shooting is like Rest only in that it takes the whole turn and leaves you unable to defend. It
          restores no stamina, and attacks on you deal no extra damage.
        describes: [maneuvers.shoot.cost, maneuvers.shoot.steps, conditions.shooting]
        option: shooting_restores
        departs: true
      thrown: The range of a throw is this pack's own. Ammunition is not counted.
