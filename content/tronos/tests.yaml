chapter:
  name: Abilities and tests
  text: >
    Every die has six sides. Your ability gives you test dice (D), and your specialty bonus dice (B).
    Roll them all together, and add up the highest, as many as you have test dice. So Fighting 4 with
    Axes 2 is 4D+2B: roll six dice and keep the best four.

    +1D is one more test die, both rolled and kept. −1D is a penalty die: you roll as many dice as
    before, and keep one fewer. +1B and −1B add and remove a bonus die, and +1R1 lets you roll one die
    that shows 1 again.
  describes: [procedures.test.steps.test_dice, procedures.test.steps.kept_dice, procedures.test.steps.dice]

stats:
  agility: {name: Agility, group: ability, default: 2, min: 1, max: 7, text: Grace and speed.}
  animal_handling: {name: Animal Handling, group: ability, default: 2, min: 1, max: 7, text: A way with beasts.}
  athletics: {name: Athletics, group: ability, default: 2, min: 1, max: 7, text: "Muscle, and the use of it."}
  awareness: {name: Awareness, group: ability, default: 2, min: 1, max: 7, text: Sharp senses.}
  endurance: {name: Endurance, group: ability, default: 2, min: 1, max: 7, text: How much you can take.}
  fighting: {name: Fighting, group: ability, default: 2, min: 1, max: 7, text: Skill in close combat.}
  healing: {name: Healing, group: ability, default: 2, min: 1, max: 7, text: The care of the hurt.}
  marksmanship: {name: Marksmanship, group: ability, default: 2, min: 1, max: 7, text: Skill in shooting and throwing.}
  stealth: {name: Stealth, group: ability, default: 2, min: 1, max: 7, text: Going unnoticed.}
  thievery: {name: Thievery, group: ability, default: 2, min: 1, max: 7, text: Quick hands and low tricks.}
  warfare: {name: Warfare, group: ability, default: 2, min: 1, max: 7, text: Command in battle.}
  will: {name: Will, group: ability, default: 2, min: 1, max: 7, text: Nerve.}

  acrobatics: {name: Acrobatics, group: specialty, min: 0, max: 7}
  balance: {name: Balance, group: specialty, min: 0, max: 7}
  climbing: {name: Climb, group: specialty, min: 0, max: 7}
  contortions: {name: Contortions, group: specialty, min: 0, max: 7}
  coordinate: {name: Coordinate, group: specialty, min: 0, max: 7}
  courage: {name: Courage, group: specialty, min: 0, max: 7}
  dedication: {name: Dedication, group: specialty, min: 0, max: 7}
  flying: {name: Fly, group: specialty, min: 0, max: 7}
  jumping: {name: Jump, group: specialty, min: 0, max: 7}
  notice: {name: Notice, group: specialty, min: 0, max: 7}
  quickness: {name: Quickness, group: specialty, min: 0, max: 7}
  riding: {name: Ride, group: specialty, min: 0, max: 7}
  running: {name: Run, group: specialty, min: 0, max: 7}
  sleight_of_hand: {name: Sleight of Hand, group: specialty, min: 0, max: 7}
  sneak: {name: Sneak, group: specialty, min: 0, max: 7}
  stamina: {name: Stamina, group: specialty, min: 0, max: 7}
  strength: {name: Strength, group: specialty, min: 0, max: 7}
  swimming: {name: Swim, group: specialty, min: 0, max: 7}
  treat_injury: {name: Treat Injury, group: specialty, min: 0, max: 7}

  axes: {name: Axes, group: specialty, min: 0, max: 7}
  bludgeons: {name: Bludgeons, group: specialty, min: 0, max: 7}
  bows: {name: Bows, group: specialty, min: 0, max: 7}
  brawling: {name: Brawling, group: specialty, min: 0, max: 7}
  crossbows: {name: Crossbows, group: specialty, min: 0, max: 7}
  fencing: {name: Fencing, group: specialty, min: 0, max: 7}
  long_blades: {name: Long Blades, group: specialty, min: 0, max: 7}
  polearms: {name: Polearms, group: specialty, min: 0, max: 7}
  shields: {name: Shields, group: specialty, min: 0, max: 7}
  short_blades: {name: Short Blades, group: specialty, min: 0, max: 7}
  spears: {name: Spears, group: specialty, min: 0, max: 7}
  thrown: {name: Thrown, group: specialty, min: 0, max: 7}

options:
  degree_cap:
    name: Cap on degrees
    text: 0 is no cap. The Chronicle System uses 4.
    default: 0
    min: 0

procedures:
  test:
    name: Test
    phrase: "test {ability}[ ({specialty})][ against {difficulty}]"
    params: {critical_miss: 5}
    inputs:
      ability: ability
      specialty: optional specialty
      difficulty: {default: 0}
      extra_dice: {default: 0, notation: "{n}D"}
      bonus_dice: {default: 0, notation: "{n}B"}
      penalty_dice: {default: 0, notation: "−{n}D"}
      rerolls: {default: 0, name: re-rolls, notation: "{n}R1"}
      modifier: {default: 0, name: flat modifier}
    steps:
      - {let: test_dice, terms: {ability: "actor[ability]", extra: extra_dice}}
      - let: capped_dice
        name: bonus dice rolled
        terms: {specialty: "actor[specialty]", bonus: bonus_dice}
        max: test_dice
      - {let: net_bonus, name: net bonus dice, be: capped_dice, wording: ""}
      - let: kept_dice
        be: test_dice - penalty_dice + min(net_bonus, 0)
        wording: >
          You will keep as many dice as you have test dice, less one for each −1D. If your bonus dice
          came to less than 0, each one short is a −1D too.
      - roll: dice
        dice: test_dice + max(net_bonus, 0)
        sides: 6
        keep: kept_dice
        reroll: {showing: 1, up_to: rerolls}
        wording: >
          Roll the test dice and bonus dice together. For each +1R1, roll one die that shows 1 again.
          Then keep the highest.
      - let: total
        name: result
        terms: {dice: dice.total, modifier: modifier, strain: -actor.strain, load: -actor.hindrance(ability)}
      - {let: degrees, be: "degrees_of(total, difficulty)"}
      - {let: critical_failure, name: a critical failure, be: total <= difficulty - critical_miss}
      - {say: "With its modifiers, that is {total}.", if: total != dice.total}
      - {say: "{total} against {difficulty}: a failure.", if: difficulty > 0 and degrees == 0}
      - {say: "{total} against {difficulty}: a success of degree {degrees}.", if: difficulty > 0 and degrees > 0}
    rulings:
      pool:
        text: >
          Penalty dice do not shrink the number rolled. With no die to keep, none is rolled, and only
          the flat modifiers count. A result may be below 0.
        describes: [procedures.test.steps.kept_dice, procedures.test.steps.dice]
      bonus_cap:
        text: >
          There are never more bonus dice than test dice, except from a Fast weapon in a Double Attack.
          Each bonus die below none is a penalty die.
        describes: [procedures.test.steps.capped_dice, procedures.test.steps.kept_dice, qualities.fast]
      criticals:
        text: Missing by {critical_miss} or more is a critical failure.
        describes: procedures.test.steps.critical_failure
      rerolls:
        text: Each +1R1 rolls one die that shows 1 again, once, before any dice are kept.
        describes: procedures.test.steps.dice.reroll
      ranks: The ranks are those of the Chronicle System. Any specialty may be paired with any ability.

values:
  degrees_of:
    name: degrees
    text: How well a test has succeeded.
    of: scene
    phrase: "the degrees of {total} against {difficulty}"
    params: {margin: 5}
    inputs: {total: number, difficulty: number}
    formula: 1 + floor((total - difficulty) / margin)
    min: 0
    wording: >
      A result below the difficulty has no degrees. One that meets it has one degree, and one more for
      every full {margin} points over it.
    rulings:
      no_cap:
        text: Meeting the difficulty is one degree, and every {margin} over it is one more, with no cap.
        describes: [values.degrees_of, passives.capped_degrees]
        option: degree_cap

  succeeds:
    of: scene
    phrase: the test succeeds
    denial: the test fails
    inputs: {roll: test}
    formula: roll.degrees > 0
    hidden: true

  passive:
    name: passive result
    text: What others must reach against you when you do not roll.
    phrase: "{self:possessive} passive {ability} ({specialty})"
    params: {per_rank: 4, per_wound: 4}
    inputs: {ability: ability, specialty: optional specialty}
    terms:
      ability: per_rank * self[ability]
      specialty: self[specialty]
      injuries: -felt_injuries
      wounds: -per_wound * felt_wounds
      load: -hindrance(ability)
    min: 0
    wording: >
      Take {per_rank} × your rank in the ability, and add your rank in the specialty. Take off 1 for
      each injury, {per_wound} for each wound, and your load penalty if the ability has one. It is never
      below 0.
    rulings:
      passives:
        text: Fatigue and frustration weigh on tests only.
        describes: values.passive.terms

  strain:
    name: FFF
    terms: {injuries: felt_injuries, fatigue: fatigue, frustration: frustration}
    rulings:
      every_test:
        text: FFF weighs on every test, initiative included.
        describes: procedures.test.steps.total

  hindrance:
    name: load penalty
    inputs: {ability: ability}
    cases:
      - {if: ability == agility, then: felt_bulk + felt_armor_penalty}
      - {if: "ability in [athletics, awareness]", then: felt_bulk}
      - else: 0
    rulings:
      armor:
        text: Armor penalty comes off Agility tests and passives, and off combat defense.
        describes: [values.hindrance, values.combat_defense.terms.armor_penalty]

passives:
  capped_degrees:
    name: Capped Degrees
    modify:
      degrees_of: {at_most: options.degree_cap, if: options.degree_cap > 0}

tables:
  difficulties:
    name: Difficulties
    text: Where a rule names a difficulty, this is the result to reach.
    columns:
      number: {name: difficulty}
    rows:
      automatic: {number: 0}
      easy: {number: 3}
      routine: {number: 6}
      challenging: {number: 9}
      formidable: {number: 12}
      hard: {number: 15}
      very_hard: {number: 18}
      heroic: {number: 21}
    rulings:
      names: The named difficulties are those of the Chronicle System.

chances:
  - name: Chances of a Test
    text: The chance of a success against each difficulty, with no bonus dice and no modifiers.
    combatants: {ana: {}}
    steps:
      - {do: test, by: ana, with: {ability: agility}}
    of: result.degrees > 0
    rows: {vary: ana.agility, values: 1..7, name: Dice, notation: "{n}D"}
    columns: {vary: with.difficulty, values: [3, 6, 9, 12, 15, 18, 21]}
