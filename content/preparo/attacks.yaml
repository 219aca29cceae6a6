chapter:
  name: Attacks
  text: Every attack is one Offensive Test, and its total is the damage.
  describes: procedures.offensive_test.steps.take_damage

stats:
  attribute: {name: Attribute, text: The attribute that you fight with (ATB).}
  power: {name: Power, text: The force behind your attacks.}
  skill: {name: Skill, text: Your skill at arms (HAB).}
  unique_ability: {name: Unique Ability, text: "A technique of your own, or 0 if you have none.", min: 0}

tables:
  d12_results:
    name: Results of the d12
    key: face
    key_name: die
    columns:
      factor: {type: fraction, name: multiplier, notation: "×{n}"}
    rows:
      1: {name: a fumble, factor: 1/2}
      2-6: {name: unlikely to hurt, factor: 1}
      7-11: {name: likely to hurt, factor: 1}
      12: {name: a telling blow, factor: 2}
    rulings:
      whole_total:
        text: The whole total is halved or doubled, die included, ahead of armor and reaction tests.
        describes: [tables.d12_results.rows, procedures.offensive_test.steps.total]
      middle_rows:
        text: The two middle rows only describe your chances against armor. They change nothing.
        describes: tables.d12_results.rows

values:
  attack_bonus:
    inputs: {weapon: optional item}
    phrase: "{self:possessive} attack bonus with {weapon}"
    terms:
      attribute: attribute
      power: power
      skill: skill
      weapon: weapon.damage if weapon != none else 0
    wording: >
      Your attack bonus is your Attribute + your Power + your Skill + the damage of any weapon that
      you use.

procedures:
  offensive_test:
    name: Offensive Test
    phrase: "make an Offensive Test against {target}[ with {weapon}][, as a strike{is_strike}]"
    doer: attacker
    inputs:
      target: combatant
      weapon: optional item
      is_strike: {name: a strike, default: false}
    steps:
      - {moment: declared, name: an attack is declared}
      - ask: use_unique_ability
        name: whether you use your Unique Ability
        if: actor.unique_ability > 0
        default: actor.unique_ability > actor.attack_bonus(weapon)
      - {let: bonus, be: actor.unique_ability if use_unique_ability else actor.attack_bonus(weapon)}
      - {roll: die, dice: 1, sides: 12}
      - {let: total, be: "floor((die.total + bonus) * d12_results[die.total].factor)", min: 0}
      - say: "The attack comes to {total}."
      - {moment: rolled, name: an attack has been rolled}
      - {take_damage: {damage: total}, by: target}

maneuvers:
  strike:
    text: Attack hand to hand.
    phrase: "strike {target}"
    cost: simple_action
    inputs: {target: enemy, weapon: optional held item}
    requires:
      - {that: weapon == none or not weapon.is_ranged, else: "{weapon} is not for striking"}
      - {that: "distance(actor, target) <= actor.striking_reach(weapon)", else: "{target} is out of reach"}
    steps: [{offensive_test: [target, weapon, true]}]

  shoot:
    name: Shoot or Throw
    text: Loose an arrow or a spell, or hurl what you hold.
    phrase: "shoot or throw at {target}"
    cost: simple_action
    inputs: {target: enemy, weapon: held item}
    requires:
      - {that: weapon.is_ready, else: "{weapon} is not loaded or conjured"}
      - {that: "distance(actor, target) <= weapon.range", else: "{target} is out of range"}
    steps:
      - {let: spot, name: spot aimed at, be: target.at}
      - offensive_test: [target, weapon]
      - if: weapon.is_ranged
        then: [{set: weapon.loaded, to: false}]
        else: [{move: weapon, to: spot}]
    rulings:
      spent:
        text: A shot is spent even if it is dodged or evaded. Ammunition is not counted.
        describes: maneuvers.shoot.steps

chances:
  - name: Chances of an Attack
    text: The chance that an Offensive Test comes to at least this total, before any reaction.
    combatants: {ana: {}, bruno: {}}
    steps: [{do: offensive_test, by: ana, with: {target: bruno}}]
    of: result.total >= column
    rows: {vary: ana.attribute, values: [0, 2, 4, 6, 8, 10], name: Bonus, notation: "+{n}"}
    columns: {values: [5, 8, 11, 14, 17, 20, 25]}
