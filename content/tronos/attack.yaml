chapter:
  name: The attack
  text: >
    Every attack goes the same way. Find the target's defense, and test your weapon's ability against
    it. A hit deals the weapon damage once for each degree, plus the bonus damage, less armor. The
    target takes what is left as health, injuries or wounds.

    An attack is always made through a maneuver, which changes something in these steps. So may the
    weapon's qualities, and the situation.
  describes:
    - procedures.attack.steps.defense
    - procedures.attack.steps.fresh_roll
    - procedures.attack.steps.dealt
    - procedures.damage.steps.amount
    - procedures.damage.steps.taken

stats:
  size:
    text: An adult human is 0, a child −1, a horse 1 and a mammoth 2.
    rulings:
      levels:
        text: >
          Two combatants differ by the gap between their sizes, up to three levels. A weapon has its
          wielder's size. The smaller one's bonus counts against Fighting only; the larger one's
          penalty counts against every attack from the smaller.
        describes:
          - tables.size_difference.rows
          - procedures.attack.steps.cover
          - procedures.attack.steps.weapon_damage.terms.size

options:
  round_sacrifice_once:
    name: Round given-up damage once
    text: Take the quarters for all given-up degrees together, and round down only then.
    describes: [procedures.attack.steps.bonus_lost, procedures.attack.params.share_per_degree]
    default: false

tables:
  size_difference:
    name: Size Difference
    text: >
      Read the row for the gap between the two sizes. A larger target loses the defense and gains the
      armor. A smaller target gains the defense, in close combat only. A larger attacker adds both kinds
      of damage.
    describes:
      - procedures.attack.steps.cover
      - procedures.attack.steps.weapon_damage
      - procedures.attack.steps.bonus_damage
      - values.armor_against
    key: levels
    columns:
      defense: {name: defense gained or lost}
      armor: {name: armor of the larger}
      weapon_damage: {name: weapon damage of the larger}
      bonus_damage: {name: bonus damage of the larger}
      trampling: {name: bonus for trampling}
      body: {name: factor for a carried body}
    rows:
      up to 0: {defense: 0, armor: 0, weapon_damage: 0, bonus_damage: 0, trampling: 0, body: 1}
      1: {name: significant, defense: 1, armor: 6, weapon_damage: 1, bonus_damage: 2, trampling: 4, body: 2}
      2: {name: great, defense: 3, armor: 12, weapon_damage: 2, bonus_damage: 4, trampling: 8, body: 3}
      3+: {name: extreme, defense: 6, armor: 21, weapon_damage: 4, bonus_damage: 8, trampling: 16, body: 4}

values:
  armor_against:
    name: armor against
    inputs: {attacker: combatant}
    terms:
      armor_value: armor_value
      size: size_difference[size - attacker.size].armor
    hidden: true

  plain_damage:
    name: plain weapon damage
    text: One degree's worth of a weapon, where no attack is rolled with it.
    describes: values.plain_damage.terms
    inputs: {weapon: item, other: combatant}
    terms:
      weapon: weapon.damage
      missile: 0 if weapon.missile == none else weapon.missile.damage
      grade: weapon.grade.damage
      size: size_difference[size - other.size].weapon_damage
    min: 1
    wording: >
      Add the weapon's damage, its missile's, and the damage of the weapon's grade. If you are the
      larger, add the weapon damage from Size Difference. It is at least 1.
    stat_line: {given: ""}

  can_reach:
    name: within reach
    inputs: {other: combatant, reach: number}
    formula: distance(self, other) <= reach or any(hold.partner == other for hold in grappled)
    wording: >
      Someone is within reach if they are no farther from you than the weapon's reach, to the nearest
      metre, or are in a grapple with you.
    stat_line: {given: ""}
    phrase: "{other} is within a reach of {reach}"
    denial: "{other} is beyond a reach of {reach}"
    rulings:
      distance:
        text: >
          Distance is the straight line, to the nearest metre. A weapon reaches its reach or less; one
          of reach 0 needs the target touching you or in a grapple with you.
        describes: values.can_reach

procedures:
  attack:
    name: Attack
    params: {share_per_degree: 1/4}
    inputs:
      target: combatant
      weapon: item
      reach: {default: weapon.reach}
      clumsy: {default: false}
      earlier_roll: {type: optional test, name: roll carried on by a sweep}
    requires:
      - that: weapon in actor.held
        else: you are not holding {weapon}
      - if: earlier_roll == none
        that: not weapon.stuck
        else: "{weapon} is stuck"
      - that: weapon.durability > 0
        else: "{weapon} is broken"
      - if: not weapon.is_ranged
        that: actor.can_reach(target, reach)
        else: "{target} is out of reach"
    steps:
      - {moment: declared, name: an attack is declared}

      # What kind of attack it is. Other rules change these.
      - {let: is_ranged, name: shot or thrown, be: weapon.is_ranged, wording: ""}
      - {let: range_step, name: range, be: weapon.range_step, wording: ""}
      - {let: unseen, be: false, wording: ""}
      - {let: as_staff, name: used as a staff, be: false, wording: ""}
      - {let: shared_pool, name: half of a Double Attack, be: false, wording: ""}
      - let: weapons
        name: weapons used
        type: list of item
        be: "[] if as_staff else [weapon, weapon.missile]"
        wording: ""

      # The defense. A Dodge replaces the guard, and leaves the cover.
      - let: standing_guard
        be: unlimited(target.combat_defense without awareness) if unseen else unlimited(target.combat_defense)
        wording: >
          Find the target's guard. Start from its combat defense, which here may be below 0, and leave
          out its Awareness if it has not noticed you. Add the Defensive of what it holds against a
          close attack, or the defense from range against a shot or a throw.
      - let: guard
        be: standing_guard
        wording: If the target rolled to get out of the way, that result is its guard instead.
      - let: cover
        terms:
          obstacle: target.cover.defense
          smaller: 0 if is_ranged else size_difference[actor.size - target.size].defense
          larger: -size_difference[target.size - actor.size].defense
        wording: >
          Add the defense of any obstacle that it is behind. From Size Difference, take off the defense
          if the target is larger than you, or add it if the target is smaller and the attack is a close
          one.
      - let: defense
        be: guard + cover
        min: 0
        wording: The total is the defense. It is at least 0.

      # The roll.
      - {let: extra_dice, be: 0, notation: "{n}D", wording: ""}
      - {let: bonus_dice, be: 0, notation: "{n}B", wording: ""}
      - {let: penalty_dice, be: 0, notation: "−{n}D", wording: ""}
      - {let: uncapped_dice, name: bonus dice past the cap, be: 0, wording: ""}
      - {moment: ready, name: the dice are about to be rolled}
      - do: test
        if: earlier_roll == none
        with:
          ability: weapon.ability
          specialty: weapon.specialty
          extra_dice: extra_dice
          bonus_dice: bonus_dice
          penalty_dice: penalty_dice
          modifier: weapon.grade.attack
        modify: {uncapped_dice: +uncapped_dice}
        as: fresh_roll
        wording: >
          Test the weapon's ability and specialty, with any dice that the maneuver, the weapon's
          qualities and the situation add or take away. Add the attack modifier of the weapon's grade. A
          missile's qualities count along with the weapon's.
      - {let: roll, type: test, be: fresh_roll if earlier_roll == none else earlier_roll, wording: ""}
      - {moment: tested, name: its dice have been counted}
      - set: weapon.has_attacked
        to: true
        wording: Hit or miss, the weapon's Defensive is lost until your next turn starts.
      - {moment: rolled, name: the attack has been rolled}
      - let: degrees
        be: degrees_of(roll.total, defense)
        wording: >
          A result that meets the defense hits with one degree, and one more for every full
          {values.degrees_of.margin} points over it.
      - let: critical_failure
        be: defense - roll.total >= procedures.test.critical_miss
        wording: ""
      - say: "{roll.total} against defense {defense}: a miss."
        if: degrees == 0 and not critical_failure
      - say: "{roll.total} against defense {defense}: a critical failure."
        if: critical_failure
      - stop_if: degrees == 0
        wording: >
          A lower result misses, and the attack ends. Missing by {procedures.test.critical_miss} or more
          is a critical failure.
      - say: "{roll.total} against defense {defense}: a hit of degree {degrees}."

      # Degrees traded for a maneuver's effect.
      - {let: fewest_given_up, name: fewest degrees to give up, be: 0, wording: ""}
      - {let: most_given_up, name: most degrees to give up, be: 0, wording: ""}
      - {moment: weighed, name: its degrees are known}
      - ask: give_up_degrees
        name: degrees given up
        if: most_given_up > 0
        text: How many of the {degrees} degrees are given up?
        min: fewest_given_up
        max: most_given_up
        default: fewest_given_up
        wording: If the maneuver lets you give up degrees for an effect, choose how many.

      # The damage.
      - {let: striker, name: striking item, be: weapon if weapon.missile == none else weapon.missile, wording: ""}
      - let: harm
        type: optional harm
        be: striker.harm
        wording: ""
      - {let: base_damage, be: weapon.damage, wording: ""}
      - let: weapon_damage
        terms:
          weapon: base_damage
          grade: weapon.grade.damage
          size: size_difference[actor.size - target.size].weapon_damage
        min: 1
        wording: >
          Find the weapon damage: the weapon's own and its missile's, each changed by its grade. Add
          that of Size Difference if you are the larger, and any modifiers. It is at least 1.
      - {let: bonus_ability, be: "actor[weapon.bonus_from]", wording: ""}
      - let: bonus_damage
        terms:
          ability: bonus_ability
          size: size_difference[actor.size - target.size].bonus_damage
        wording: >
          Find the bonus damage: your rank in the weapon's bonus ability, which is Athletics unless it
          names another. Add that of Size Difference if you are the larger, and modifiers such as a
          Charge. Cruel comes later.
      - {let: sure_damage, name: damage that is never given up, be: 0, wording: ""}
      - let: armor
        be: target.armor_against(actor)
        wording: >
          Find the armor: the target's armor value, plus that of Size Difference if the target is the
          larger. No modifier takes it below 0.
      - {let: may_use_health, be: true, wording: ""}
      - {let: may_take_injuries, be: true, wording: ""}
      - {moment: hit, name: the blow is about to land}
      - let: bonus_lost
        be: >
          floor(give_up_degrees * bonus_damage * share_per_degree) if options.round_sacrifice_once
          else give_up_degrees * floor(bonus_damage * share_per_degree)
        max: bonus_damage
        wording: >
          Work out {share_per_degree} of the bonus damage, rounded down. Lose that same amount for each
          degree given up, until none is left. Then add any Cruel.
      - do: damage
        if: degrees > give_up_degrees
        by: target
        with:
          per_degree: weapon_damage
          degrees: degrees - give_up_degrees
          bonus: bonus_damage - bonus_lost + sure_damage
          armor: max(armor, 0)
          harm: harm
          weapon: striker
          may_use_health: may_use_health
          may_take_injuries: may_take_injuries
        as: dealt
        wording: >
          Damage = weapon damage × the degrees that you kept + bonus damage − armor. If you kept no
          degree, there is none. The target takes it as in Taking Damage, and the kind of harm is the
          weapon's, or its missile's.
        describes: procedures.damage.steps.amount
      - {let: wounds, name: wounds dealt, be: dealt.taken.take_wounds, wording: ""}
      - {let: injuries, name: injuries dealt, be: dealt.taken.take_injuries, wording: ""}
    stat_line:
      inputs: a target and a weapon
      requires: >
        you hold the weapon; it is neither stuck nor broken; in close combat, the target is within its
        reach
    rulings:
      damage:
        text: >
          Weapon damage is at least 1 after all of its modifiers. Bonus damage starts at your rank in
          the ability that the weapon names.
        describes:
          - procedures.attack.steps.weapon_damage.min
          - procedures.attack.steps.bonus_ability
          - procedures.attack.steps.bonus_damage.terms.ability
      giving_up:
        text: >
          Degrees are given up after the roll. Each takes {share_per_degree} of the bonus damage,
          rounded down first. With no degree left there is no damage. Left to itself, a combatant gives up
          the fewest degrees or dice that it may.
        describes:
          - procedures.attack.steps.give_up_degrees
          - procedures.attack.steps.bonus_lost
          - procedures.attack.steps.dealt.if
          - procedures.wind_up.steps.give_up_dice.default
        option: round_sacrifice_once
      shared_degrees:
        text: When two maneuvers both ask for degrees, those given up count for both.
        describes:
          - procedures.attack.steps.give_up_degrees
          - conditions.disarming_blow.triggers
          - conditions.tripping.triggers.attack.weighed
      stuck:
        text: A stuck weapon cannot attack.
        describes: procedures.attack.requires
      least_defense:
        text: A defense is held at 0 only once everything has been added to it and taken from it.
        describes: [procedures.attack.steps.standing_guard, procedures.attack.steps.defense]

  stray_shot:
    name: Stray Shot
    params: {degrees: 1}
    inputs: {victim: combatant, shot_with: {type: item, name: weapon}}
    steps:
      - {let: striker, name: missile, be: shot_with if shot_with.missile == none else shot_with.missile, wording: ""}
      - do: damage
        by: victim
        with:
          per_degree: actor.plain_damage(shot_with, victim)
          degrees: degrees
          bonus: >
            actor[shot_with.bonus_from] + size_difference[actor.size - victim.size].bonus_damage
            + sum(one.cruel for one in [shot_with, shot_with.missile])
          armor: victim.armor_against(actor)
          harm: striker.harm
          weapon: striker
        wording: >
          The victim takes the damage of a hit of degree {degrees} with that weapon. Bonus damage,
          Cruel, size and armor count; the maneuver's modifiers do not.
    stat_line: {inputs: ""}
    rulings:
      whole_hit:
        text: A stray shot has its bonus damage and Cruel, and armor counts against it.
        describes: procedures.stray_shot.steps.damage.with

passives:
  critical_failure:
    name: Critical Failure
    text: A wild swing leaves an opening for its target. A wild shot may hit someone else.
    describes: passives.critical_failure.triggers
    triggers:
      - when: after attack
        if: critical_failure and not is_ranged
        before: [shooting]
        steps:
          - {give: seeing_an_opening, to: target, with: {foe: actor}}
        wording: >
          After a critical failure in close combat, the target sees an opening: in its next turn, its
          attacks on you have +{conditions.pressing.dice}D.
      - when: after attack
        if: critical_failure and is_ranged
        before: [shooting, tripping, disarming_blow]
        steps:
          - ask: stray_target
            who: narrator
            text: Whom does the stray shot hit?
            type: optional combatant
            from: "[one for one in target.others if one != actor]"
            default: none
          - {do: stray_shot, if: stray_target != none, with: {victim: stray_target, shot_with: weapon}}
        wording: >
          After a critical failure with a shot or throw, the narrator may name someone else to take
          a Stray Shot.
    rulings:
      one_die:
        text: Several critical failures by one enemy leave a single opening.
        describes: conditions.seeing_an_opening.triggers
      next_turn:
        text: >
          The opening serves in your next turn to start, even if the enemy fumbled a reaction in this
          one. It does not serve your reactions in other turns.
        describes: [conditions.seeing_an_opening.triggers, conditions.pressing.modify]

conditions:
  seeing_an_opening:
    text: An enemy has fumbled against you.
    stacks: true
    quiet: true
    carries: {foe: combatant}
    triggers:
      - when: start of turn
        before: falling
        steps:
          - give: pressing
            if: not any(one.foe == foe for one in bearer.pressing)
            with: {foe: foe}
            until: start of next turn
          - {remove: seeing_an_opening, where: it.foe == foe}
        wording: >
          When your next turn starts, you are pressing an opening against that foe instead, until the
          start of the turn after.

  pressing:
    name: pressing an opening
    stacks: true
    params: {dice: 1}
    carries: {foe: combatant}
    modify:
      attack.extra_dice:
        add: dice
        if: target == foe and active == bearer
        wording: In your own turn, your attacks on that foe have +{dice}D.
