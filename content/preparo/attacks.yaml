chapter:
  name: Attacks
  text: Every attack is one offensive test, and its total is the damage.
  describes:
    - procedures.offensive_test.steps.take_damage
    - maneuvers.strike.steps
    - maneuvers.shoot.steps.offensive_test

stats:
  attribute:
    name: Attribute
    text: The attribute that you fight with (ATB).
    describes: values.attack_bonus.terms.attribute
  power: {name: Power, text: It adds to your attacks., describes: values.attack_bonus.terms.power}
  skill: {name: Skill, text: Your skill at arms (HAB).}
  unique_ability:
    name: Unique Ability
    text: A technique of your own, with one rating that replaces all other bonuses. 0 if you have none.
    describes:
      - procedures.offensive_test.steps.use_unique_ability.if
      - procedures.offensive_test.steps.bonus
    min: 0

tables:
  d12_results:
    name: Results of the d12
    key: face
    columns:
      factor: {type: fraction, name: attack total, notation: "×{n}"}
    rows:
      1: {name: a fumble, factor: 1/2}
      2-6: {name: unlikely to hurt, factor: 1}
      7-11: {name: likely to hurt, factor: 1}
      12: {name: a telling blow, factor: 2}
    key_name: die
    rulings:
      whole_total:
        text: >
          The whole total is halved or doubled, die included, before armor and before any reaction test
          is compared with it. Halves round down.
        describes:
          - tables.d12_results.rows
          - procedures.offensive_test.steps.total
          - procedures.take_damage.steps.past_armor
          - maneuvers.dodge.steps.test
      middle_rows:
        text: The two middle rows only describe your chances against armor. They change nothing.
        describes: tables.d12_results.rows

values:
  attack_bonus:
    inputs: {weapon: optional item}
    terms:
      attribute: attribute
      power: power
      skill: skill
      weapon: weapon.damage if weapon != none else 0
    stat_line: {given: ""}
    wording: Attack bonus = Attribute + Power + Skill + the damage of your weapon, if you use one.

  can_strike:
    name: able to strike
    hidden: true
    inputs: {target: combatant, weapon: optional item}
    formula: >
      (weapon == none or not weapon.is_ranged) and distance(self, target) <= striking_reach(weapon)

  can_shoot:
    name: able to shoot
    hidden: true
    inputs: {target: combatant, weapon: optional item}
    formula: weapon != none and weapon.is_ready and distance(self, target) <= weapon.range

procedures:
  offensive_test:
    name: Offensive Test
    inputs:
      target: combatant
      weapon: optional item
      is_strike: {name: a strike, default: false}
    steps:
      - moment: declared
        name: an attack is declared
      - ask: use_unique_ability
        name: using your Unique Ability
        if: actor.unique_ability > 0
        text: Do you attack with your Unique Ability?
        default: actor.unique_ability > actor.attack_bonus(weapon)
        wording: If you have a Unique Ability, decide whether to use it.
      - let: bonus
        be: actor.unique_ability if use_unique_ability else actor.attack_bonus(weapon)
        wording: Your bonus is the Unique Ability if you use it, and otherwise your attack bonus.
      - {roll: die, dice: 1, sides: 12, wording: Roll 1d12 and add the bonus.}
      - let: total
        be: floor((die.total + bonus) * d12_results[die.total].factor)
        min: 0
        wording: >
          Multiply the sum as the Results of the d12 say, and round down. This is the attack's total,
          which is never below 0.
      - say: "The attack comes to {total}."
      - moment: rolled
        name: an attack has been rolled
      - do: take_damage
        by: target
        with: {damage: total}
        wording: Unless a reaction has stopped the attack, the target takes the total as damage.
    stat_line: {inputs: ""}
    rulings:
      unique_ability:
        text: >
          You choose before each roll whether to use your Unique Ability. Left to itself, a combatant
          takes the larger bonus.
        describes: procedures.offensive_test.steps.use_unique_ability

maneuvers:
  strike:
    name: Strike
    text: Attack hand to hand, with a weapon or without.
    describes: maneuvers.strike.inputs.weapon
    cost: simple_action
    inputs: {target: enemy, weapon: optional held item}
    requires:
      - if: weapon != none
        that: not weapon.is_ranged
        else: "{weapon} is not for striking"
      - that: distance(actor, target) <= actor.striking_reach(weapon)
        else: "{target} is out of reach"
    steps:
      - do: offensive_test
        with: {weapon: weapon, is_strike: true}
    stat_line:
      inputs: an enemy within your striking reach; a melee weapon in hand, or bare hands
      requires: ""
    wording: Make an Offensive Test against the target.

  shoot:
    name: Shoot or Throw
    text: Loose a loaded weapon or a conjured spell, or throw any other weapon.
    describes: maneuvers.shoot.requires
    cost: simple_action
    inputs: {target: enemy, weapon: held item}
    requires:
      - that: weapon.is_ready
        else: "{weapon} is not loaded or conjured"
      - that: distance(actor, target) <= weapon.range
        else: "{target} is out of range"
    steps:
      - let: spot
        name: target's first position
        be: target.at
      - {do: offensive_test, with: {weapon: weapon}}
      - if: weapon.is_ranged
        then: [{set: weapon.loaded, to: false}]
        else: [{move: weapon, to: spot}]
    stat_line:
      inputs: a weapon or spell in hand, ready to use; an enemy within its range
      requires: ""
    wording: >
      Make an Offensive Test against the target. Afterwards a ranged weapon must be reloaded, and a
      spell conjured again. A thrown weapon falls where the target stood.
    rulings:
      spent:
        text: >
          A shot is spent even if it is dodged or evaded. A thrown weapon falls where its target stood.
          Ammunition is not counted.
        describes: maneuvers.shoot.steps

chances:
  - name: Chances of an Attack
    text: The chance that an Offensive Test comes to at least this total, before any reaction.
    combatants:
      ana: {power: 0, skill: 0}
      bruno: {at: [1, 0]}
    steps:
      - {do: offensive_test, by: ana, with: {target: bruno}}
    of: result.total >= column
    rows: {vary: ana.attribute, values: [0, 2, 4, 6, 8, 10], name: Bonus, notation: "+{n}"}
    columns: {values: [5, 8, 11, 14, 17, 20, 25]}
