chapter:
  name: Attacks
  text: Every blow, shot and shove is a Strike, and each maneuver changes something about it.
  describes:
    - maneuvers.attack.steps
    - maneuvers.dirty_attack.steps.strike.do
    - maneuvers.shoot.steps.strike.do
    - procedures.push.steps.blow.do

options:
  damage_per_success:
    name: Damage for each success
    text: What each success of the margin adds to a weapon's damage.
    describes: procedures.hit.steps.damage.terms.margin
    default: 1
    min: 0
  hit_lethality:
    name: Lethality of a hit
    text: What an ordinary hit adds.
    describes: procedures.hit.steps.lethality
    default: 1
    min: 0
  dirty_lethality:
    name: Lethality of a dirty hit
    text: What a Dirty Attack adds instead.
    describes: maneuvers.dirty_attack.steps.strike.modify.hit.lethality
    default: 2
    min: 0
  shooting_restores:
    name: Shooting restores stamina
    text: When this is on, a shot is a Rest in full, with its recovery and its extra damage taken.
    describes: maneuvers.shoot.steps.recover
    default: false

values:
  attack_dice:
    inputs: {weapon: optional item}
    terms:
      pool: pool(unarmed if weapon == none else weapon.skill)
      tactic: tactic.attack
    wording: >
      Attack with your pool for the weapon's skill, or for Unarmed Combat if you use no weapon. Add
      the attack dice of your tactic.
    stat_line: {given: ""}

  can_strike:
    name: striking distance
    params: {kick_reach: 1}
    text: With no weapon you punch at distance 0 and kick at distance {kick_reach}.
    describes: [values.can_strike, values.unarmed_damage]
    inputs: {other: combatant, weapon: optional item}
    formula: >
      distance(self, other) <= kick_reach if weapon == none
      else not weapon.missile and weapon.min_reach <= distance(self, other) and distance(self, other) <= weapon.reach
    wording: >
      A weapon strikes at any distance from its shortest reach to its reach. A missile weapon cannot
      strike at all.
    stat_line: {given: ""}

  best_weapon:
    hidden: true
    text: The most damaging weapon in your hands that can strike someone, if there is one.
    describes: values.best_weapon
    inputs: {other: combatant}
    formula: first(one for one in held if can_strike(other, one) by -one.damage)

  unarmed_damage:
    params: {punch: 0, kick: 1}
    inputs: {other: combatant}
    formula: punch if distance(self, other) == 0 else kick
    wording: A punch, at distance zero, has damage {punch}. A kick, from farther off, has damage {kick}.
    stat_line: {given: ""}
    rulings:
      figures:
        text: The source gives no damage for bare hands. A punch has {punch} and a kick {kick}.
        describes: values.unarmed_damage

procedures:
  strike:
    name: Strike
    inputs:
      target: combatant
      weapon: optional item
      answerable: {default: true, name: open to Defense and Parry}
      braced: {default: false, name: met by a braced target}
    stat_line: {inputs: ""}
    steps:
      - moment: declared
        name: a strike is declared
        wording: >
          Declare the strike. The target may answer with Defense or Parry, unless a rule forbids it.
      - let: defended
        be: braced
        wording: A target that has braced counts as defending.
      - let: parried
        be: false
        wording: ""
      - {let: parrying_weapon, type: optional item, be: none, wording: ""}
      - {do: test, with: {size: actor.attack_dice(weapon)}, as: blow, wording: Roll your attack dice.}
      - do: test
        if: defended or parried
        by: target
        with:
          size: target.attack_dice(parrying_weapon) if parried else target.defense_dice
        as: answer
        wording: >
          A defending target rolls defense dice, and a parrying one rolls attack dice. Any other has
          no successes.
      - let: margin
        be: blow.successes - answer.successes
        wording: The margin is your successes less the target's.
      - let: hits
        name: a hit
        be: margin > 0 or (margin == 0 and not parried)
        wording: With more successes, you score a Hit. You also hit on a tie, except against a Parry.
      - say: "Successes: {blow.successes} against {answer.successes}. {actor} misses."
        if: not hits
      - say: "Successes: {blow.successes} against {answer.successes}. {actor} hits."
        if: hits
      - {do: hit, if: hits, with: {weapon: weapon}, wording: ""}
      - if: parried and margin < 0
        wording: >
          If a parrying target has more successes, they score a Hit on you instead, with their own
          weapon and margin.
        then:
          - say: "{target} hits with the parry."
          - {do: hit, by: target, with: {target: actor, weapon: parrying_weapon, margin: -margin}}
      - do: collapse
        by: target
        if: defended or parried
        wording: If the answer took the target's last stamina, see Running Out of Stamina.
    rulings:
      unopposed:
        text: >
          The attacker rolls first. A target that does not answer has no successes, and since the
          attacker wins a tie, the strike hits even with none.
        describes:
          - procedures.strike.steps.blow
          - procedures.strike.steps.answer
          - procedures.strike.steps.margin
          - procedures.strike.steps.hits

  hit:
    name: Hit
    inputs: {target: combatant, weapon: optional item, margin: number}
    stat_line: {inputs: ""}
    steps:
      - let: damage
        terms:
          weapon: actor.unarmed_damage(target) if weapon == none else weapon.damage
          margin: margin * options.damage_per_success
        wording: >
          Take the weapon's damage, or your unarmed damage. For each success of the margin, add
          {options.damage_per_success}.
      - {let: lethality, be: options.hit_lethality, wording: ""}
      - change: target.lethality
        by: lethality
        wording: The target's lethality rises by {options.hit_lethality}.
      - {do: drain, with: {amount: damage}, wording: Deal the Damage to the target's stamina.}
    rulings:
      damage:
        text: A hit takes the weapon's damage, plus the margin in successes, off the target's stamina.
        describes:
          - procedures.hit.steps.damage
          - procedures.hit.steps.drain
          - procedures.drain.steps.target.stamina
        option: damage_per_success
      lethality:
        text: Lethality is a count of its own. A hit adds 1, and at the limit on your sheet you are out.
        describes:
          - procedures.hit.steps.lethality
          - procedures.hit.steps.target.lethality
          - values.out_of_the_fight
        option: hit_lethality

passives:
  ganging_up:
    name: Ganging Up
    triggers:
      - when: after maneuver
        if: type == attack and target != none
        wording: >
          When you take an attack maneuver against a target of your choice, it is beset by you until
          your next turn starts. That opens it to a Dirty Attack from your allies.
        steps:
          - {give: beset, to: target, with: {attacker: bearer}, until: start of next turn of bearer}

conditions:
  beset:
    text: An enemy has attacked you, and has not started a turn since.
    describes: passives.ganging_up
    stacks: true
    quiet: true
    carries: {attacker: combatant}

  shooting:
    text: The shot has all of your attention. You cannot defend, strike or take any other maneuver.
    describes: conditions.shooting.forbid
    forbid:
      - what: maneuver
        because: you are busy shooting
        wording: ""

maneuvers:
  attack:
    name: Attack
    text: Strike once, or once with each weapon of a pair. Each strike costs stamina.
    describes: [maneuvers.attack.cost, maneuvers.attack.steps]
    type: attack
    cost: {action: 1, stamina: "actor.effort * (1 if off_hand == none else 2)"}
    inputs:
      target: enemy
      weapon: {type: optional item, from: actor.held, default: actor.best_weapon(target)}
      off_hand:
        name: second weapon
        type: optional item
        from: "[] if weapon == none else weapon.mates"
        default: none if weapon == none else first(weapon.mates)
    requires:
      - that: actor.can_strike(target, weapon) and (off_hand == none or actor.can_strike(target, off_hand))
        else: you cannot strike {target} with that from here
    stat_line:
      cost: action + your effort in stamina for each strike
      inputs: an enemy within striking distance; a weapon or a pair in hand, or bare hands
      requires: ""
    steps:
      - {do: strike, with: {weapon: weapon}, wording: Make a Strike at the target.}
      - stop_if: off_hand == none or target.is_out or actor.is_stopped
        wording: ""
      - do: strike
        with: {weapon: off_hand}
        wording: >
          With a pair, Strike again with the second weapon, unless the target is out, or you are
          helpless or out.
    rulings:
      pairs:
        text: >
          Both strikes of a pair are paid for first, go to one target and are answered one by one. You
          may strike with only one of the two.
        describes: [maneuvers.attack.cost, maneuvers.attack.inputs.off_hand, maneuvers.attack.steps]

  dirty_attack:
    name: Dirty Attack
    text: Stab at someone who is busy with your friends. Nobody will call it honorable.
    type: attack
    cost: {action: 1, stamina: actor.effort}
    params: {extra_damage: 2}
    inputs:
      target: enemy
      weapon: {type: optional item, from: actor.held, default: actor.best_weapon(target)}
    requires:
      - that: any(threat.attacker in actor.allies for threat in target.beset)
        else: no ally of yours is attacking {target}
      - that: actor.can_strike(target, weapon)
        else: you cannot strike {target} with that from here
    stat_line:
      cost: action + your effort in stamina
      inputs: an enemy within striking distance; a weapon in hand, or bare hands
      requires: the target is beset by an ally of yours
    steps:
      - do: strike
        with: {weapon: weapon}
        modify:
          hit.damage: +extra_damage
          hit.lethality: {set: options.dirty_lethality}
        wording: >
          Make a Strike. A hit deals {extra_damage} more damage, and adds {options.dirty_lethality} in
          place of the usual lethality.
    rulings:
      ganging_up:
        text: >
          Several are attacking one target when an ally who is still in the fight spent the action of
          their latest turn attacking it. A Dirty Attack is a single strike.
        describes:
          - maneuvers.dirty_attack.requires
          - maneuvers.dirty_attack.steps.strike.do
          - passives.ganging_up
      lethality:
        text: A dirty hit adds 2 lethality in place of the usual 1.
        describes: maneuvers.dirty_attack.steps.strike.modify.hit.lethality
        option: dirty_lethality

  shoot:
    name: Shoot or Throw
    text: >
      An attack from afar that fills your turn, though you may change stance and tactic first. Any
      weapon but a missile weapon can be thrown as far as distance {throw_distance}.
    describes: [maneuvers.shoot.cost, maneuvers.shoot.requires, conditions.shooting.forbid]
    type: attack
    cost: {action: 1, movement: 1, stamina: actor.effort}
    params: {throw_distance: 5}
    inputs: {target: enemy, weapon: held item}
    requires:
      - that: distance(actor, target) <= weapon.reach or (not weapon.missile and distance(actor, target) <= throw_distance)
        else: "{target} is out of range"
    stat_line:
      cost: action + movement + your effort in stamina
      inputs: a weapon in hand; an enemy within its reach, or within a throw
      requires: ""
    steps:
      - give: shooting
        until: start of next turn
        wording: Until your next turn starts you are shooting, and cannot defend.
      - {do: strike, with: {weapon: weapon}, wording: Make a Strike at the target.}
      - move: weapon
        to: target.at
        if: not weapon.missile
        wording: A thrown weapon falls at the target's feet.
      - do: recover
        if: options.shooting_restores
        wording: With the option “Shooting restores stamina”, you then take a Recovery.
    rulings:
      like_rest:
        text: >
          Shooting is like Rest in that it takes the whole turn and leaves you unable to defend until
          your next. It restores no stamina, and attacks on you deal no extra damage.
        describes:
          - maneuvers.shoot.cost
          - maneuvers.shoot.steps.shooting
          - maneuvers.shoot.steps.recover
          - conditions.shooting
        option: shooting_restores
      thrown:
        text: A thrown weapon lands at its target's feet. Ammunition is not counted.
        describes: maneuvers.shoot.steps.weapon
