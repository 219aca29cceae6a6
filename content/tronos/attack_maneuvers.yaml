chapter:
  name: Attack maneuvers
  text: >
    Each of these is an Attack with one thing traded for another. You may take only one of them in your
    round, whichever action pays for it.
  describes: passives.action_economy.forbid

choices:
  sweep:
    name: ways to sweep
    members:
      leftward: from right to left
      rightward: from left to right
      downward: from above to below

maneuvers:
  light_attack:
    text: A quick blow with little weight behind it.
    type: attack
    cost: secondary
    params: {damage_penalty: 1}
    inputs: {target: other combatant, weapon: held item}
    steps:
      - do: attack
        modify: {weapon_damage: -damage_penalty}

  clumsy_attack:
    text: A rough blow, thrown any way it will go.
    type: attack
    cost: secondary
    params: {untrained_dice: 1}
    inputs: {target: other combatant, weapon: held item}
    steps:
      - do: attack
        with: {clumsy: true}
        as: blow
        during:
          ready:
            - change: blow.bonus_dice
              by: -untrained_dice
              if: not any(one.training > 0 for one in blow.weapons)
        wording: >
          Make an Attack, with the weapon's Training penalty multiplied by
          {qualities.training.clumsy_factor}. If it has no Training, take −{untrained_dice}B.
    rulings:
      training:
        text: With Training (X) it is −2X B in all. With none it is −{untrained_dice}B.
        describes:
          - maneuvers.clumsy_attack.steps
          - qualities.training.modify
          - qualities.training.params.clumsy_factor

  short_attack:
    text: Shorten your grip, or shoot without drawing fully.
    type: attack
    cost: secondary
    params: {reach_lost: 1, short_range_dice: 1}
    inputs: {target: other combatant, weapon: held item}
    steps:
      - do: attack
        with:
          reach: max(weapon.reach - reach_lost, 0)
        modify:
          range_step: {add: -1, if: weapon.range_step > 1}
          bonus_dice: {add: -short_range_dice, if: weapon.range_step == 1}
        wording: >
          Make an Attack. In close combat the weapon has {reach_lost} m less reach, down to 0. Long
          range becomes medium, medium becomes short, and short takes −{short_range_dice}B.

  quick_attack:
    text: Strike before a slower enemy is ready.
    type: attack
    cost: primary
    params: {dice_per_degree: 1}
    inputs: {target: other combatant, weapon: held item}
    steps:
      - do: attack
        modify:
          bonus_dice: +dice_per_degree * actor.initiative_degrees(target)
        wording: Make an Attack, with +{dice_per_degree}B for each degree of your initiative against the target's.

  power_attack:
    text: Trade accuracy for force, and batter the armor as you do.
    describes: [maneuvers.power_attack.steps.blow, maneuvers.power_attack.steps.3.then]
    type: attack
    cost: primary
    inputs: {target: other combatant, weapon: held item}
    steps:
      - do: attack
        as: blow
        during:
          ready:
            - do: wind_up
              with: {bonus_dice: blow.bonus_dice, powerful: sum(one.powerful for one in blow.weapons)}
              as: swing
            - {change: blow.bonus_dice, by: -swing.give_up_dice}
          hit:
            - {change: blow.bonus_damage, by: swing.force}
        wording: >
          Make an Attack. Before you roll, you may give up bonus dice, as many as the weapon's Powerful.
          Each adds your Strength to the bonus damage; with the weapon in one hand, it takes
          {procedures.wind_up.one_handed_dice} dice to add it once.
        describes: procedures.wind_up.steps
      - {stop_if: blow.cancelled, wording: ""}
      - if: blow.degrees > 0
        then:
          - change: blow.target.shattered
            by: sum(one.graded_shattering for one in blow.weapons)
        else:
          - ask: struck_guard
            who: narrator
            text: Which of {target}'s defensive weapons takes the blow?
            type: optional item
            from: "[one for one in blow.target.held if one.defensive > 0]"
            default: first(one for one in blow.target.held if one.defensive > 0)
          - do: strike_object
            if: struck_guard != none
            with: {object: struck_guard, total: blow.roll.total, force: swing.force}
        wording: >
          On a hit, after the damage, take the weapon's Shattering off the target's armor value. On a
          miss, the narrator may have the blow land on a Defensive weapon in the target's hands: strike
          it as an object, with the same result and added damage.
    rulings:
      shattering:
        text: >
          Shattering lowers the armor for the rest of the fight, on any hit, even one that does no
          damage. It wears down only what is worn, never what size or a raised guard adds.
        describes: [maneuvers.power_attack.steps, values.armor_value, values.armor_against]
      same_roll:
        text: A miss that strikes a weapon keeps its result, whatever the grades of the two weapons.
        describes: maneuvers.power_attack.steps.strike_object

  precise_attack:
    text: Aim for a gap, and narrow the ways in which the damage can be taken.
    describes: maneuvers.precise_attack.steps
    type: attack
    cost: primary
    inputs: {target: other combatant, weapon: held item}
    steps:
      - do: attack
        as: blow
        during:
          weighed:
            - {set: blow.most_given_up, to: blow.degrees}
          hit:
            - ladder: blow.give_up_degrees
              cumulative: true
              rungs:
                1:
                  - change: blow.armor
                    by: -sum(one.graded_piercing for one in blow.weapons)
                2:
                  - set: blow.may_use_health
                    to: false
                3:
                  - set: blow.may_take_injuries
                    to: false
        wording: >
          Make an Attack. On a hit you may give up any number of degrees, and their effects add up. Give
          up one, and the weapon's Piercing comes off the target's armor. Give up two, and the target
          cannot take the damage as health. Give up three, and it can take it only as wounds.
    rulings:
      piercing:
        text: Piercing works only through this maneuver, and its rows add up.
        describes: maneuvers.precise_attack.steps.blow.give_up_degrees

  sweeping_attack:
    text: Swing through half a circle, at friend and foe alike.
    describes: values.swept
    type: attack
    cost: primary
    inputs:
      target: other combatant
      weapon: held item
      way:
        type: sweep
        default: actor.busier_side(target, weapon)
    requires:
      - that: weapon.harm in [cut, impact] and not weapon.is_ranged
        else: "{weapon} is not a cutting or impact weapon for close combat"
    steps:
      - {do: clumsy_attack, as: swing, wording: Make a Clumsy Attack on the first target.}
      - stop_if: swing.blow.cancelled or swing.blow.degrees > 0
        wording: If it hits, or is stopped, the sweep ends.
      - for_each: next_target
        in: actor.swept(target, weapon, way)
        steps:
          - do: attack
            with: {target: next_target, clumsy: true, earlier_roll: swing.blow.roll}
            as: follow_through
          - stop_if: follow_through.degrees > 0
        wording: >
          Otherwise compare the same result with the defense of each of the others in the way, in order,
          until one is hit.
    stat_line:
      inputs: a first target, a weapon in your hands, and a way to sweep
      requires: the weapon is a cutting or impact weapon for close combat
    rulings:
      lone_target:
        text: With nobody else in the way, it is simply a Clumsy Attack.
        describes: maneuvers.sweeping_attack.steps
      each_in_turn:
        text: >
          Each person that the sweep comes to is attacked, and may react. It passes over those who are
          out.
        describes: [maneuvers.sweeping_attack.steps.next_target, values.swept]
      which_way:
        text: Left to itself, a combatant sweeps to the side with more enemies, or else to the left.
        describes: maneuvers.sweeping_attack.inputs.way

  double_attack:
    text: Strike with a weapon in each hand, sharing your dice between them.
    describes: maneuvers.double_attack.steps
    type: attack
    cost: primary
    inputs:
      target: other combatant
      weapon: held item
      second_weapon:
        type: item
        from: "[one for one in actor.held if one != weapon]"
      second_target: {type: other combatant, default: target}
      first_maneuver: {type: maneuver, from: secondary_attacks, default: light_attack}
      second_maneuver: {type: maneuver, from: secondary_attacks, default: light_attack}
      save_test_die: {default: false, name: keep an odd test die for the second}
      save_bonus_die: {default: false, name: keep an odd bonus die for the second}
      early_strain: {default: false, name: put odd FFF on the first}
    steps:
      - do: shared_attack
        with:
          blow: first_maneuver
          partner: second_weapon
          odd_test_die: not save_test_die
          odd_bonus_die: not save_bonus_die
          strain: half_of(actor.strain, early_strain)
        as: first_half
        wording: >
          Split your test dice, your specialty's bonus dice and your FFF into halves; you choose which
          attack gets each odd one. If the weapons use different abilities or specialties, split the
          lower.
      - do: shared_attack
        with:
          blow: second_maneuver
          target: second_target
          weapon: second_weapon
          partner: weapon
          odd_test_die: save_test_die
          odd_bonus_die: save_bonus_die
          strain: max(actor.strain - first_half.strain, 0)
        wording: >
          Make a secondary attack with each weapon in turn, each with its half and its own modifiers.
          Your wounds count in full against both.
    stat_line:
      inputs: two weapons in your hands; a target and a secondary attack maneuver for each
    rulings:
      one_pool:
        text: >
          The ability's test dice, the lower of the two specialties, and FFF are each shared out, with
          at most 1 between the shares. Each attack then takes its own weapon's and its own maneuver's
          modifiers. Wounds count in full against both.
        describes: [maneuvers.double_attack.steps, procedures.test.steps.kept_dice]
      two_abilities:
        text: When the weapons use different abilities, the lower one is shared.
        describes: procedures.shared_attack
      bad_choice:
        text: A second attack that cannot be made when its time comes is lost.
        describes: maneuvers.double_attack.steps

  counter_attack:
    name: Counter-Attack
    text: Strike first, and leave yourself open.
    describes: [maneuvers.counter_attack.when, maneuvers.counter_attack.steps.off_balance]
    type: attack
    cost: reaction
    params: {penalty_dice: 2}
    when: [before maneuver, after maneuver]
    by: actor.enemies
    inputs: {weapon: held item}
    requires:
      - that: trigger.type != none and (not trigger.is_over or trigger.type == movement)
        else: there is no action to answer
        wording: the enemy is about to act, or has just ended a movement maneuver
    steps:
      - give: off_balance
        until: start of next turn
        wording: Leave your Agility out of your combat defense, from now until your next turn starts.
      - do: attack
        with: {target: trigger.actor}
        modify:
          penalty_dice: +penalty_dice
          bonus_damage: +trigger.actor.charge(actor)
        as: blow
        wording: >
          Make an Attack on that enemy at −{penalty_dice}D. If it has closed on you in this turn, add
          its charge bonus to your bonus damage.
      - {stop_if: trigger.is_over, wording: ""}
      - ask: stop_action
        if: blow.wounds > 0 or (blow.injuries > 0 and primary not in trigger.cost)
        text: Is {trigger.actor}'s {trigger.maneuver} stopped?
        default: true
        wording: >
          If the enemy has yet to act and takes a wound, you may stop its action. An injury is enough to
          stop any action but a primary one.
      - {cancel: trigger, if: stop_action, wording: ""}
    stat_line:
      when: an enemy is about to act, or has just ended a movement maneuver, which Ride is not
      who: ""
      requires: you can attack that enemy
    rulings:
      at_once:
        text: >
          Your Agility is lost at once, so it counts against the attack that you answer. Your blow is
          resolved before that attack is rolled.
        describes:
          - maneuvers.counter_attack.when
          - maneuvers.counter_attack.steps.off_balance
          - conditions.off_balance
      on_the_move:
        text: >
          A moving enemy can be struck as it sets off, or on arriving, with its own charge as your
          bonus. One that only passes by cannot. A rider can be struck as the Ride begins, but not on
          arriving, even if it tramples you.
        describes: [maneuvers.counter_attack.when, maneuvers.counter_attack.requires, maneuvers.ride.type]
      stopped:
        text: An action that is stopped is still spent. Left to itself, a combatant stops what it can.
        describes:
          - maneuvers.counter_attack.steps.stop_action.default
          - maneuvers.counter_attack.steps.trigger

procedures:
  wind_up:
    name: Winding Up
    text: This is how a Power Attack, or a blow at an object, gains its force.
    params: {one_handed_dice: 2}
    inputs:
      weapon: item
      bonus_dice: {default: 0}
      powerful: {name: Powerful level, default: weapon.powerful}
    steps:
      - ask: give_up_dice
        name: dice given up
        text: How many bonus dice are given up for force?
        max: max(min(powerful, actor[weapon.specialty] + bonus_dice), 0)
        default: 0
        wording: Choose how many of your bonus dice to give up, up to the weapon's Powerful level.
      - let: force
        be: actor.strength * (give_up_dice if weapon.hands > 1 else floor(give_up_dice / one_handed_dice))
        wording: >
          The force is your Strength for each die given up, or for every {one_handed_dice} dice if the
          weapon is in one hand.
    stat_line: {inputs: ""}
    rulings:
      own_dice:
        text: >
          You can give up only bonus dice that you have, and you do so before the roll. They come off
          before bonus dice are capped.
        describes:
          - procedures.wind_up.steps.give_up_dice
          - maneuvers.power_attack.steps.blow.during.ready

  shared_attack:
    name: Half of a Double Attack
    inputs:
      blow: {type: maneuver, name: secondary attack}
      target: combatant
      weapon: item
      partner: {type: item, name: other weapon}
      odd_test_die: flag
      odd_bonus_die: flag
      strain: {name: share of FFF}
    steps:
      - do: blow
        with: {target: target, weapon: weapon}
        modify:
          attack.shared_pool: {set: true}
          test.ability_dice:
            set: half_of(min(actor[weapon.ability], actor[partner.ability]), odd_test_die)
          test.specialty_dice:
            set: half_of(min(actor[weapon.specialty], actor[partner.specialty]), odd_bonus_die)
          test.strain: {set: strain}
        wording: >
          Make the secondary attack with half of the lower of the two weapons' abilities, half of
          the lower of their specialties, and its share of your FFF.
    hidden: true

passives:
  divided_pool:
    name: Divided Pool
    if: shared_pool
    modify:
      attack.uncapped_dice:
        add: sum(one.fast for one in weapons)
        wording: Each half of a Double Attack has as many more bonus dice as its weapon's Fast level, even past the cap.
    triggers:
      - when: attack.tested
        if: roll.kept_dice < 1
        steps: [{cancel: trigger}]
        wording: A half that is left with no die to keep is lost.
    rulings:
      lost:
        text: A half with no die to keep is neither a miss nor a critical failure. It is simply not made.
        describes: passives.divided_pool.triggers

values:
  secondary_attacks:
    of: scene
    formula: >
      [one for one in maneuvers if one.type == attack and one.cost == [secondary]
      and one not in [assist, break_free, break_object]]
    wording: >
      Any attack maneuver that costs just a secondary action can be half of a Double Attack, except
      Assist, Break Free and Break Object.

  half_of:
    name: half
    of: scene
    inputs: {pool: number, larger: {type: flag, name: with the odd one}}
    formula: ceil(pool / 2) if larger else floor(pool / 2)
    hidden: true

  swept:
    name: others in the way
    inputs: {target: combatant, weapon: item, way: sweep}
    formula: >
      [one for one in others if one != target and not one.is_out and can_reach(one, weapon.reach)
      and in_arc(target, one, way) by (-one.at.z if way == downward else -alignment(target, one))]
    stat_line: {given: ""}
    wording: >
      A sweep comes to everyone within the weapon's reach, and still in the fight, in the half circle
      that starts at the target. It takes them in the order that the weapon passes them. A downward
      sweep finds those in line with the target and no higher, from the top down.

  busier_side:
    name: side with more enemies
    type: sweep
    inputs: {target: combatant, weapon: item}
    formula: >
      rightward if enemies_swept(target, weapon, rightward) > enemies_swept(target, weapon, leftward)
      else leftward
    hidden: true

  enemies_swept:
    name: enemies in the way
    inputs: {target: combatant, weapon: item, way: sweep}
    formula: count(one for one in swept(target, weapon, way) if one in enemies)
    hidden: true

  in_arc:
    name: sweeping past
    inputs: {target: combatant, other: combatant, way: sweep}
    formula: >
      leftward_of(target, other) >= 0 if way == leftward
      else leftward_of(target, other) <= 0 if way == rightward
      else leftward_of(target, other) == 0 and ahead_of(target, other) >= 0 and other.at.z <= target.at.z
    hidden: true

  leftward_of:
    name: offset to the left
    text: As you face the target, this is above 0 for someone on your left, and below 0 on your right.
    describes: values.leftward_of
    inputs: {target: combatant, other: combatant}
    formula: (target.at.x - at.x) * (other.at.y - at.y) - (target.at.y - at.y) * (other.at.x - at.x)
    hidden: true

  ahead_of:
    name: offset to the front
    text: As you face the target, this is above 0 for someone in front of you, and below 0 behind.
    describes: values.ahead_of
    inputs: {target: combatant, other: combatant}
    formula: (target.at.x - at.x) * (other.at.x - at.x) + (target.at.y - at.y) * (other.at.y - at.y)
    hidden: true

  alignment:
    text: As you face the target, this falls from 1 for someone straight ahead to −1 straight behind.
    describes: values.alignment
    inputs: {target: combatant, other: combatant}
    formula: ahead_of(target, other) / max(abs(ahead_of(target, other)) + abs(leftward_of(target, other)), 1)
    hidden: true
