chapter:
  name: Attack maneuvers
  text: >
    Each of these is an Attack with one thing traded for another. You may take only one of them in your
    round, whichever action pays for it.
  describes: passives.action_economy.forbid

maneuvers:
  light_attack:
    text: A quick blow with little weight behind it.
    type: attack
    cost: secondary
    params: {damage_penalty: 1}
    inputs: {target: other combatant, weapon: held item}
    steps: [{attack: target, modify: {weapon_damage: -damage_penalty}}]

  clumsy_attack:
    text: A rough blow, thrown any way it will go.
    phrase: make a Clumsy Attack on {target}
    type: attack
    cost: secondary
    params: {untrained_dice: 1}
    inputs: {target: other combatant, weapon: held item}
    steps:
      - attack: {clumsy: true}
        as: blow
        during:
          ready: [{change: blow.bonus_dice, by: -untrained_dice, if: not needs_training(blow.weapons)}]
    rulings:
      training:
        text: With Training (X) it is −2X B in all. With none it is −{untrained_dice}B.
        describes: [maneuvers.clumsy_attack.steps, qualities.training.modify, qualities.training.params.clumsy_factor]

  short_attack:
    text: Shorten your grip, or shoot without drawing fully.
    type: attack
    cost: secondary
    params: {reach_lost: 1, short_range_dice: 1}
    inputs: {target: other combatant, weapon: held item}
    steps:
      - attack: {reach: "max(weapon.reach - reach_lost, 0)"}
        modify:
          range_step: {add: -1, if: weapon.range_step > 1}
          bonus_dice: {add: -short_range_dice, if: "weapon.range_step == 1 and weapon.flies_to(target, weapon.reach)"}
        wording: >
          Make an Attack. In close combat the weapon has {reach_lost} m less reach, down to 0. Long
          range becomes medium, medium becomes short, and short takes −{short_range_dice}B.

  quick_attack:
    text: Strike before a slower enemy is ready.
    type: attack
    cost: primary
    params: {dice_per_degree: 1}
    inputs: {target: other combatant, weapon: held item}
    steps: [{attack: target, modify: {bonus_dice: +dice_per_degree * actor.initiative_degrees(target)}}]

  power_attack:
    text: Trade accuracy for force, and batter the armor as you do.
    type: attack
    cost: primary
    inputs: {target: other combatant, weapon: held item}
    steps:
      - attack: target
        as: blow
        during:
          ready: [wind_up: blow]
          missed: [strike_the_guard: blow]
      - {shatter: blow, if: hits(blow)}
    rulings:
      shattering:
        text: >
          Shattering lowers the armor for the rest of the fight, on any hit, even one that does no
          damage. It wears down only what is worn, never what size or a raised guard adds.
        describes: [procedures.shatter, values.armor_value]

  precise_attack:
    text: Aim for a gap, and narrow the ways in which the damage can be taken.
    type: attack
    cost: primary
    inputs: {target: other combatant, weapon: held item}
    steps:
      - attack: target
        as: blow
        during:
          weighed: [offer_degrees: blow]
          hit:
            - ladder: blow.give_up_degrees
              cumulative: true
              rungs:
                1: [{change: blow.armor, by: -piercing_of(blow.weapons)}]
                2: [{set: blow.may_use_health, to: false}]
                3: [{set: blow.may_take_injuries, to: false}]
    rulings:
      piercing:
        text: Piercing works only through this maneuver, and its rows add up.
        describes: maneuvers.precise_attack.steps

  sweeping_attack:
    text: Swing through half a circle, at friend and foe alike.
    type: attack
    cost: primary
    inputs:
      target: other combatant
      weapon: held item
      way: {type: sweep, default: "actor.busier_side(target, weapon)"}
    requires:
      - that: weapon.harm in [cut, impact] and not weapon.flies_to(target, weapon.reach)
        else: "{weapon} is not a cutting or impact weapon for close combat"
    steps:
      - {clumsy_attack: target, as: swing}
      - if: not swing.blow.cancelled and not hits(swing.blow)
        then:
          - for_each: next_target
            in: actor.swept(target, weapon, way)
            steps:
              - {attack: {target: next_target, clumsy: true, earlier_roll: swing.blow.roll}, as: follow_through}
              - stop_if: hits(follow_through)
        wording: >
          If it misses, compare the same result with the defense of each of the others in the way, in
          order, until one is hit.
    rulings:
      lone_target:
        text: With nobody else in the way, it is simply a Clumsy Attack.
        describes: maneuvers.sweeping_attack.steps
        departs: true
      each_in_turn:
        text: Each person that the sweep comes to is attacked, and may react.
        describes: maneuvers.sweeping_attack.steps

  double_attack:
    text: Strike with a weapon in each hand, sharing your dice between them.
    type: attack
    cost: primary
    inputs:
      target: other combatant
      weapon: held item
      second_weapon: {type: item, from: "actor.held - [weapon]"}
      second_target: {type: other combatant, default: target}
      first_maneuver: {type: maneuver, from: secondary_attacks, default: light_attack}
      second_maneuver: {type: maneuver, from: secondary_attacks, default: light_attack}
      object: {type: optional item, from: actor.breakable, default: none, name: object to break}
      save_test_die: {default: false, name: keep an odd test die for the second}
      save_bonus_die: {default: false, name: keep an odd bonus die for the second}
      early_strain: {default: false, name: put odd FFF on the first}
    requires:
      - if: break_object in [first_maneuver, second_maneuver]
        that: object != none
        else: name the object to break
    steps:
      - shared_attack:
          blow: first_maneuver
          object: object
          partner: second_weapon
          odd_test_die: not save_test_die
          odd_bonus_die: not save_bonus_die
          strain: half_of(actor.strain, early_strain)
        as: first_half
      - shared_attack:
          blow: second_maneuver
          target: second_target
          object: object
          weapon: second_weapon
          partner: weapon
          odd_test_die: save_test_die
          odd_bonus_die: save_bonus_die
          strain: max(actor.strain - first_half.strain, 0)
    stat_line:
      inputs: two weapons in your hands; a target and a secondary attack maneuver for each
      requires: ""
    wording: >
      Split your test dice, your specialty's bonus dice and your FFF into halves; you choose which
      attack gets each odd one. If the weapons use different abilities or specialties, split the lower.

      Make a secondary attack with each weapon in turn, each with its half and its own modifiers. Your
      wounds count in full against both.
    rulings:
      bad_choice:
        text: >
          A half with no die to keep, or that cannot be made when its time comes, is lost. It is neither
          a miss nor a critical failure.
        describes: [maneuvers.double_attack.steps, passives.divided_pool]

  counter_attack:
    name: Counter-Attack
    text: Strike first, and leave yourself open.
    type: attack
    cost: reaction
    params: {penalty_dice: 2}
    when: [before maneuver, during maneuver, after maneuver]
    inputs: {weapon: held item}
    requires: [{that: "trigger.cost != []", else: there is no action to answer}]
    steps:
      - {give: off_balance, until: start of next turn}
      - attack: trigger.actor
        as: blow
        modify: {penalty_dice: +penalty_dice, bonus_damage: +trigger.actor.charge(actor)}
      - stop_if: trigger.is_over
      - ask: stop_action
        name: whether you stop it
        if: blow.wounds > 0 or (blow.injuries > 0 and primary not in trigger.cost)
        text: Is {trigger.actor}'s {trigger.maneuver} stopped?
        default: true
      - {cancel: trigger, if: stop_action}
    rulings:
      at_once:
        text: >
          Your Agility is lost at once, so it counts against the attack that you answer. Your blow is
          resolved before that attack is rolled. An action that is stopped is still spent.
        describes: maneuvers.counter_attack.steps
      on_the_move:
        text: >
          Someone who moves or rides can be struck as they set off, on the way, or on arriving. One who
          is stopped on the way stays there.
        describes: [maneuvers.counter_attack.when, procedures.travel.steps.spot]

procedures:
  wind_up:
    name: Winding Up
    phrase: you may give up bonus dice for force
    params: {one_handed_dice: 2}
    inputs: {blow: attack}
    steps:
      - trade: blow.bonus_dice
        as: give_up_dice
        name: dice given up
        max: actor.dice_to_spare(blow)
      - set: blow.force
        to: actor.strength * (give_up_dice if blow.weapon.hands > 1 else 1 per one_handed_dice give_up_dice)
    wording: >
      Give up bonus dice that you have, as many as the weapon's Powerful at most. Each adds your Strength
      to the bonus damage. With the weapon in one hand, it takes {one_handed_dice} dice to add it once.
    rulings:
      own_dice:
        text: The dice are given up before the roll, and before bonus dice are capped.
        describes: procedures.wind_up.steps

  strike_the_guard:
    name: Striking the Guard
    phrase: the blow may land on the target's guard
    inputs: {blow: attack}
    steps:
      - ask: struck_guard
        who: narrator
        text: Which of {blow.target}'s defensive weapons takes the blow?
        type: optional item
        from: "[one for one in blow.target.held if one.defensive > 0]"
        default: first(one for one in blow.target.held if one.defensive > 0)
      - stop_if: struck_guard == none
      - {set: blow.object, to: struck_guard}
      - {set: blow.target, to: none}
      - {set: blow.degrees, to: "degrees_of(blow.roll.total, struck_guard.durability)"}
    wording: >
      The narrator may pick a Defensive item in the target's hands. The attack is then a blow at that
      object, with the same result, whatever the grades of the two weapons.

  shatter:
    phrase: take the weapon's Shattering off the target's armor value
    inputs: {blow: attack}
    steps:
      - {change: blow.target.shattered, by: sum(one.graded_shattering for one in blow.weapons), if: blow.target != none}
    hidden: true

  shared_attack:
    name: Half of a Double Attack
    inputs:
      blow: maneuver
      target: combatant
      object: optional item
      weapon: item
      partner: item
      odd_test_die: flag
      odd_bonus_die: flag
      strain: number
    requires: [{if: blow != break_object, can: blow, with: {target: target, weapon: weapon}}]
    steps:
      - {let: test_dice, be: "half_of(min(actor[weapon.ability], actor[partner.ability]), odd_test_die)"}
      - {let: bonus_dice, be: "half_of(min(actor[weapon.specialty], actor[partner.specialty]), odd_bonus_die)"}
      - do: blow
        if: blow != break_object
        with: {target: target, weapon: weapon}
        modify: &halved
          attack.shared_pool: true
          test.test_dice: {drop: ability, add: test_dice}
          test.capped_dice: {drop: specialty, add: bonus_dice}
          test.total: {drop: strain, add: -strain}
      - {break_object: [object, weapon], if: blow == break_object and object != none, modify: *halved}
    hidden: true

passives:
  divided_pool:
    name: Divided Pool
    triggers: [{when: attack.tested, if: shared_pool and roll.kept_dice < 1, steps: [cancel: trigger]}]

values:
  needs_training:
    of: scene
    phrase: the weapon has Training
    denial: the weapon has no Training
    inputs: {weapons: list of item}
    formula: any(one.training > 0 for one in weapons)
    hidden: true

  piercing_of:
    of: scene
    phrase: the weapon's Piercing
    inputs: {weapons: list of item}
    formula: sum(one.graded_piercing for one in weapons)
    hidden: true

  dice_to_spare:
    inputs: {blow: attack}
    formula: min(sum(one.powerful for one in blow.weapons), self[blow.weapon.specialty] + blow.bonus_dice)
    min: 0
    hidden: true

  secondary_attacks:
    of: scene
    formula: >
      [one for one in maneuvers if one.type == attack and one.cost == [secondary]
      and one not in [assist, break_free, disentangle]]

  half_of:
    of: scene
    inputs: {pool: number, larger: flag}
    formula: ceil(pool / 2) if larger else floor(pool / 2)
    hidden: true
