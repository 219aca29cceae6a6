chapter:
  name: The attack
  text: >
    An attack is always made through a maneuver, which changes something in these steps. So may the
    weapon's qualities, and the situation.

stats:
  size:
    text: An adult human is 0, a child −1, a horse 1 and a mammoth 2.
    rulings:
      levels:
        text: >
          Two combatants differ by the gap between their sizes, up to three levels. A weapon has its
          wielder's size. The smaller one's bonus counts against Fighting only; the larger one's
          penalty counts against every attack from the smaller.
        describes: [tables.size_difference.rows, values.size_defense]

options:
  round_sacrifice_once: {name: Round given-up damage once, default: false}

tables:
  size_difference:
    name: Size Difference
    text: It goes by the gap between the two sizes.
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
  size_defense:
    name: defense from size
    phrase: "{self:possessive} defense from size"
    inputs: {attacker_size: number, is_ranged: flag}
    terms:
      smaller: 0 if is_ranged else size_difference[attacker_size - size].defense
      larger: -size_difference[size - attacker_size].defense
    wording: >
      If you are larger than the attacker, lose the defense that Size Difference gives. If you are
      smaller, gain it, in close combat only.

  armor_against:
    name: armor against a blow
    phrase: "{self:possessive} armor against the blow"
    inputs: {attacker_size: {name: attacker's size}}
    terms: {armor_value: armor_value, size: "size_difference[size - attacker_size].armor"}

  plain_damage:
    name: plain weapon damage
    text: One degree's worth of a weapon, where no attack is rolled with it.
    phrase: "{self:possessive} plain weapon damage"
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

  attack_ability:
    of: scene
    phrase: the attack's ability
    type: ability
    inputs: &how {weapon: optional item, is_ranged: {type: flag, name: a shot or throw}}
    cases:
      - {if: weapon == none, then: animal_handling}
      - {if: is_ranged, then: marksmanship}
      - else: weapon.ability
    hidden: true

  attack_specialty:
    of: scene
    phrase: the attack's specialty
    type: optional specialty
    inputs: *how
    cases:
      - {if: weapon == none, then: riding}
      - {if: is_ranged and not weapon.is_ranged, then: thrown}
      - else: weapon.specialty
    hidden: true

  hits:
    of: scene
    phrase: the attack hits
    denial: the attack misses
    inputs: {blow: attack}
    formula: blow.degrees > 0
    hidden: true

  can_reach:
    name: within reach
    phrase: "{spot} is within {reach}"
    denial: "{spot} is beyond {reach}"
    inputs: {spot: position, reach: number}
    formula: distance(self, spot) <= reach or any(hold.partner.at == spot for hold in grappled)
    wording: >
      Someone is within reach if they are no farther from you than the weapon's reach, to the nearest
      metre, or are in a grapple with you.
    rulings:
      distance:
        text: >
          Distance is the straight line, to the nearest metre. A weapon reaches its reach or less; one
          of reach 0 needs the target touching you or in a grapple with you.
        describes: values.can_reach

procedures:
  attack:
    name: Attack
    text: >
      Find the target's defense, and test your weapon's ability against it. A hit deals the weapon
      damage once for each degree, plus the bonus damage, less armor. The target takes what is left as
      health, injuries or wounds.
    describes: [procedures.attack.steps.defense, procedures.attack.steps.dealt, procedures.damage.steps]
    doer: attacker
    phrase: "attack {target}[ with {weapon}][ at {reach}][, clumsily{clumsy}]"
    params: {share_per_degree: 1/4}
    inputs:
      # A blow at an object may have no target, and a trampling has no weapon.
      target: {type: combatant, dispensable: true}
      weapon: {type: item, dispensable: true}
      reach: {default: weapon.reach}
      spot: {type: position, name: target, default: target.at}
      clumsy: {default: false, name: a Clumsy Attack}
      earlier_roll: {type: optional test, name: roll carried on by a sweep}
      is_ranged: {type: flag, name: a shot or throw, default: "weapon.flies_to(spot, reach)"}
    requires:
      - {if: weapon != none, that: weapon in actor.held, else: "you are not holding {weapon}"}
      - {if: weapon != none and earlier_roll == none, that: not weapon.stuck, else: "{weapon} is stuck"}
      - {if: weapon != none, that: weapon.durability > 0, else: "{weapon} is broken"}
      - if: not is_ranged and target != none
        that: actor.can_reach(target, reach)
        else: "{target} is out of reach"
      - {if: not is_ranged and target == none, that: "actor.can_reach(spot, reach)", else: it is out of reach}
    steps:
      - slots:
          object: {be: none, type: optional item, name: object struck}
          evaded: {be: false, name: whether the target is getting out of the way}
      - {moment: declared, name: it is declared}
      - if: object != none
        then: [{set: target, to: none}]
        else: [{set: spot, to: target.at}]
      - slots:
          unseen: {be: false, name: a sneak attack}
          as_staff: {be: false, name: a blow with the staff}
          shared_pool: {be: false, name: a half of a Double Attack}
          size: {be: actor.size, name: attacker's size}
      - let: weapons
        name: weapons used
        type: list of item
        be: "[] if as_staff or weapon == none else [weapon, weapon.missile]"
      - {let: range_step, name: range, be: weapon.range_step, if: is_ranged}

      - let: standing_guard
        name: guard
        cases:
          - {if: object != none, then: object.durability}
          - {if: unseen, then: unlimited(target.combat_defense without awareness)}
          - else: unlimited(target.combat_defense)
      - let: guard
        be: standing_guard
      - let: cover
        if: target != none
        terms: {obstacle: target.cover.defense, size: "target.size_defense(size, is_ranged)"}
      - {let: defense, be: guard + cover, min: 0}

      - slots:
          extra_dice: {be: 0, notation: "{n}D"}
          bonus_dice: {be: 0, notation: "{n}B"}
          penalty_dice: {be: 0, notation: "−{n}D"}
          free_dice: {be: 0, name: bonus dice past the cap}
          force: 0
      - {moment: ready, name: the dice are about to be rolled}
      - test:
          ability: attack_ability(weapon, is_ranged)
          specialty: attack_specialty(weapon, is_ranged)
          extra_dice: extra_dice
          bonus_dice: bonus_dice
          penalty_dice: penalty_dice
          modifier: 0 if weapon == none else weapon.grade.attack
        if: earlier_roll == none
        modify: {net_bonus: +free_dice}
        as: fresh_roll
      - {let: roll, type: test, be: fresh_roll if earlier_roll == none else earlier_roll}
      - {moment: tested, name: its dice have been counted}
      - {set: weapon.has_attacked, to: true, if: weapon != none}
      - {moment: rolled, name: it has been rolled}
      - {let: degrees, be: "degrees_of(roll.total, defense)"}
      - let: critical_failure
        name: a critical failure
        be: roll.total <= defense - procedures.test.critical_miss
      - {say: "{roll.total} against defense {defense}: a miss.", if: degrees == 0 and not critical_failure}
      - {say: "{roll.total} against defense {defense}: a critical failure.", if: critical_failure}
      - {say: "{roll.total} against defense {defense}: a hit of degree {degrees}.", if: degrees > 0}
      - {moment: judged, name: it has hit or missed}
      - {moment: missed, name: it misses, if: degrees == 0}
      - stop_if: degrees == 0

      - slots:
          fewest_given_up: {be: 0, name: fewest degrees to give up}
          most_given_up: {be: 0, name: most degrees to give up}
      - {moment: weighed, name: it hits}
      - ask: give_up_degrees
        name: degrees given up
        if: most_given_up > 0
        text: How many of the {degrees} degrees are given up?
        min: fewest_given_up
        max: most_given_up
        default: fewest_given_up

      - if: target != none
        then:
          - {let: gap, name: difference in size, be: size - target.size}
          - {let: armor, be: target.armor_against(size)}
      - if: weapon != none
        then:
          - {let: base_damage, be: weapon.damage}
          - {let: bonus_ability, name: base bonus, be: "actor[weapon.bonus_from]"}
      - {let: harm, type: optional harm, be: impact if weapon == none else weapon.business_end.harm}
      - let: weapon_damage
        terms:
          weapon: base_damage
          grade: 0 if weapon == none else weapon.grade.damage
          size: size_difference[gap].weapon_damage
        min: 1
      - let: bonus_damage
        terms: {ability: bonus_ability, size: "size_difference[gap].bonus_damage", force: force}
      - slots:
          sure_damage: {be: 0, name: damage that is never given up}
          may_use_health: {be: true, name: whether the damage can be taken as health}
          may_take_injuries: {be: true, name: whether the damage can be taken as injuries}
      - {moment: hit, name: the blow is about to land}
      - let: bonus_lost
        be: >
          floor(give_up_degrees * bonus_damage * share_per_degree) if options.round_sacrifice_once
          else give_up_degrees * floor(bonus_damage * share_per_degree)
        max: bonus_damage
      - if: target != none
        then:
          - damage:
              per_degree: weapon_damage
              degrees: degrees - give_up_degrees
              bonus: bonus_damage - bonus_lost + sure_damage
              armor: max(armor, 0)
              harm: harm
              weapon: none if weapon == none else weapon.business_end
              may_use_health: may_use_health
              may_take_injuries: may_take_injuries
            if: degrees > give_up_degrees
            by: target
            as: dealt
        else:
          - wear_down: [object, weapon_damage * degrees + bonus_damage + sure_damage]
        describes: procedures.damage.steps.amount
      - {let: wounds, name: wounds dealt, be: dealt.taken.take_wounds}
      - {let: injuries, name: injuries dealt, be: dealt.taken.take_injuries}
    stat_line:
      inputs: ""
      requires: >
        you hold the weapon; it is neither stuck nor broken; in close combat, the target is within its
        reach
    wording: >
      1. The target, or an ally of it, may react.

      2. Find the target's guard. That is its combat defense, which here may be below 0, and leaves out
      Awareness in a sneak attack. Add the Defensive of its items in close combat, or what Ranges gives for
      a shot or throw. An object's guard is its durability. The defense is the guard, plus any obstacle
      and the defense from size, and is at least 0.

      3. Test the weapon's ability and specialty against the defense, with any dice from the maneuver,
      the situation, and the qualities of the weapon and its missile. Add the attack of its grade. A
      weapon for close combat is thrown with Marksmanship (Thrown). Until your next turn, the weapon is spent on an attack.

      4. With no degrees, you miss. Missing by {procedures.test.critical_miss} or more is a Critical
      Failure.

      5. The weapon damage is the weapon's own, plus that of its grade, and that of Size Difference if
      you are the larger. With all of its modifiers it is at least 1.

      6. The bonus damage is the base bonus (your rank in the weapon's bonus ability),
      plus that of Size Difference if
      you are the larger, and modifiers such as a Charge.

      7. If the maneuver lets you give up degrees, choose how many. Round down {share_per_degree} of the bonus damage, and lose that much of it for each, down to 0. Then add any Cruel.

      8. Damage = weapon damage × the degrees that you kept + bonus damage − armor. If you kept no
      degree, there is none. The target takes it as in Taking Damage, or an object as in Damage to an
      Object.
    rulings:
      giving_up:
        text: >
          Degrees are given up after the roll. Each takes {share_per_degree} of the bonus damage,
          rounded down first. With no degree left there is no damage.
        describes: [procedures.attack.steps.bonus_lost, procedures.attack.steps.dealt.if]
        option: round_sacrifice_once
      shared_degrees:
        text: When two maneuvers both ask for degrees, those given up count for both.
        describes: procedures.owe_degrees
      stuck:
        text: A stuck weapon cannot attack.
        describes: procedures.attack.requires
      all_attacks:
        text: >
          Trampling and a blow at an object are attacks, for every rule that changes, answers or combines
          attacks. A rule that needs a weapon or a victim does not apply where there is none.
        describes: [procedures.trample, procedures.swing_at_object]

  owe_degrees:
    phrase: "give up at least one degree[, but keep {kept}]"
    inputs: {blow: attack, kept: {default: 0}}
    steps:
      - {set: blow.most_given_up, to: blow.degrees - kept, if: blow.fewest_given_up == 0 or kept > 0}
      - {set: blow.fewest_given_up, to: 1}
    hidden: true

  offer_degrees:
    phrase: you may give up any number of degrees
    inputs: {blow: attack}
    steps: [{set: blow.most_given_up, to: blow.degrees}]
    hidden: true

  plain_hit:
    name: A Plain Hit
    phrase: "{actor} {actor:you=deal|deals} {victim} a plain hit with {weapon}, of degree {degrees}"
    inputs: {victim: combatant, weapon: item, degrees: number, may_lodge: {default: true, name: whether it can lodge}}
    steps:
      - damage:
          per_degree: actor.plain_damage(weapon, victim)
          bonus: >
            actor[weapon.bonus_from] + size_difference[actor.size - victim.size].bonus_damage
            + sum(one.cruel for one in [weapon, weapon.missile])
          armor: victim.armor_against(actor.size)
          harm: weapon.business_end.harm
          weapon: weapon.business_end if may_lodge else none
        by: victim
    wording: >
      The victim takes your plain weapon damage for each degree. Bonus damage, Cruel, size and armor
      count; a maneuver's modifiers do not.

passives:
  critical_failure:
    name: Critical Failure
    text: A wild swing leaves an opening for its target. A wild shot may hit someone else.
    params: {stray_degrees: 1}
    triggers:
      - when: attack.judged
        if: critical_failure and not is_ranged
        steps: [{give: seeing_an_opening, to: target, with: {foe: actor}}]
      - when: attack.judged
        if: critical_failure and is_ranged
        steps:
          - ask: stray_target
            who: narrator
            text: Whom does the stray shot hit?
            type: optional combatant
            from: actor.others - [target]
            default: none
          - {plain_hit: [stray_target, weapon, stray_degrees], if: stray_target != none}
    wording: >
      In close combat, the target sees an opening against you. For a shot or throw, the narrator may
      have it strike someone else, as A Plain Hit of degree {stray_degrees}.
    rulings:
      next_turn:
        text: >
          Several fumbles by one enemy leave a single opening. It serves in your next turn to start, and
          not for your reactions in other turns.
        describes: [conditions.seeing_an_opening, conditions.pressing]

conditions:
  seeing_an_opening:
    stacks: true
    quiet: true
    carries: {foe: combatant}
    triggers:
      - when: start of turn
        before: falling
        steps:
          - {give: pressing, if: not bearer.pressing(foe), with: {foe: foe}, until: start of next turn}
          - {remove: seeing_an_opening, where: it.foe == foe}
        wording: In your next turn, you are pressing an opening against that foe.

  pressing:
    name: pressing an opening
    stacks: true
    params: {dice: 1}
    carries: {foe: combatant}
    modify: {attack.extra_dice: {add: dice, if: target == foe and active == bearer}}
