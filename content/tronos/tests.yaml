chapter:
  name: Abilities and tests
  text: >
    Every die has six sides. Your ability gives you test dice (D), and your specialty bonus dice (B).
    Roll them all together, and add up the highest, as many as you have test dice. So Fighting 4 with
    Axes 2 is 4D+2B: roll six dice and keep the best four.

    +1D is one more test die, both rolled and kept. −1D is a penalty die: you roll as many dice as
    before, and keep one fewer. +1B and −1B add and remove a bonus die, and +1R1 lets you roll one die
    that shows 1 again.
  describes:
    - procedures.test.steps.ability_dice
    - procedures.test.steps.specialty_dice
    - procedures.test.steps.test_dice
    - procedures.test.steps.net_bonus
    - procedures.test.steps.kept_dice
    - procedures.test.steps.dice

stats:
  agility:
    name: Agility
    text: Adds to combat defense. Tested to act first and to dodge.
    describes:
      - values.combat_defense.terms.agility
      - values.initiative_ability
      - maneuvers.dodge.steps.attempt.with.ability
    group: ability
    default: 2
    min: 1
    max: 7
  animal_handling:
    name: Animal Handling
    text: Tested to ride and to trample.
    describes:
      - procedures.command_mount.steps.attempt.with.ability
      - procedures.trample.steps.roll.with.ability
    group: ability
    default: 2
    min: 1
    max: 7
  athletics:
    name: Athletics
    text: Adds to combat defense, to MOV and to the damage of most weapons.
    describes:
      - values.combat_defense.terms.athletics
      - values.pace.terms.ranks
      - stats.bonus_from.default
      - procedures.attack.steps.bonus_damage.terms.ability
    group: ability
    default: 2
    min: 1
    max: 7
  awareness:
    name: Awareness
    text: Adds to combat defense. Tested to spot the hidden.
    describes: [values.combat_defense.terms.awareness, maneuvers.search.steps.look.with.ability]
    group: ability
    default: 2
    min: 1
    max: 7
  endurance:
    name: Endurance
    text: Sets your health, and how many injuries, wounds and fatigue you can take.
    describes:
      - resources.health.max
      - resources.injuries.max
      - resources.wounds.max
      - resources.fatigue.max
    group: ability
    default: 2
    min: 1
    max: 7
  fighting:
    name: Fighting
    group: ability
    default: 2
    min: 1
    max: 7
    text: Tested to attack in close combat.
    describes: [stats.ability.default, procedures.attack.steps.fresh_roll.with.ability]
  healing:
    name: Healing
    group: ability
    default: 2
    min: 1
    max: 7
    text: Tested to take a weapon out of a wound.
    describes: maneuvers.remove_impaled_weapon.steps.care.with.ability
  marksmanship:
    name: Marksmanship
    group: ability
    default: 2
    min: 1
    max: 7
    text: Tested to shoot and to throw.
    describes: [values.is_ranged, procedures.attack.steps.fresh_roll.with.ability]
  stealth:
    name: Stealth
    group: ability
    default: 2
    min: 1
    max: 7
    text: Tested to go unnoticed.
    describes: intentions.surprise.modify
  thievery:
    name: Thievery
    text: Tested to distract, and to wriggle free.
    describes: [maneuvers.distract.steps.trick.with.ability, procedures.struggle.steps.test.with.ability]
    group: ability
    default: 2
    min: 1
    max: 7
  warfare:
    name: Warfare
    group: ability
    default: 2
    min: 1
    max: 7
    text: Tested to lead.
    describes: intentions.lead.modify
  will:
    name: Will
    group: ability
    default: 2
    min: 1
    max: 7
    text: Tested to keep your nerve.
    describes: conditions.falling.triggers.start_of_turn.steps.nerve.with.ability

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
    text: The most degrees that a test can have, or 0 for no cap. The Chronicle System uses 4.
    describes: passives.capped_degrees
    default: 0
    min: 0

procedures:
  test:
    name: Test
    text: A test needs an ability, and may name a specialty and a difficulty.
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
      - {let: ability_dice, be: "actor[ability]", wording: ""}
      - {let: specialty_dice, be: "actor[specialty]", wording: ""}
      - {let: uncapped_dice, name: bonus dice past the cap, be: 0, wording: ""}
      - let: test_dice
        be: ability_dice + extra_dice
        wording: Your test dice are your rank in the ability, and one more for each +1D.
      - let: net_bonus
        name: net bonus dice
        be: min(specialty_dice + bonus_dice, test_dice) + uncapped_dice
        wording: >
          Your bonus dice are your rank in the specialty, with every +1B and −1B counted in. They cannot
          outnumber your test dice, unless a rule says so.
      - let: kept_dice
        be: test_dice - penalty_dice - actor.felt_wounds + min(net_bonus, 0)
        wording: >
          You will keep as many dice as you have test dice, less one for each −1D and one for each of
          your wounds. If your bonus dice came to less than 0, each one short is a −1D too.
      - roll: dice
        dice: test_dice + max(net_bonus, 0)
        sides: 6
        keep: kept_dice
        reroll: {showing: 1, up_to: rerolls}
        wording: >
          Roll the test dice and bonus dice together. For each +1R1, roll one die that shows 1 again.
          Then keep the highest.
      - {let: strain, name: FFF, be: actor.strain, wording: ""}
      - let: total
        name: result
        be: dice.total + modifier - strain - actor.hindrance(ability)
        wording: >
          Add up the kept dice and any flat modifier. Take off {actor.strain}, and your load penalty if
          the ability has one. That is your result.
      - let: degrees
        be: degrees_of(total, difficulty)
        wording: >
          A result that meets the difficulty succeeds with one degree, and one more for every full
          {values.degrees_of.margin} points over it.
      - let: critical_failure
        be: difficulty - total >= critical_miss
        wording: Missing the difficulty by {critical_miss} or more is a critical failure.
      - {say: "With its modifiers, that is {total}.", if: total != dice.total}
      - {say: "{total} against {difficulty}: a failure.", if: difficulty > 0 and degrees == 0}
      - {say: "{total} against {difficulty}: a success of degree {degrees}.", if: difficulty > 0 and degrees > 0}
    stat_line: {inputs: ""}
    rulings:
      pool:
        text: >
          Roll test dice and bonus dice together, keep the highest test dice less penalty dice, then
          add flat modifiers. Penalty dice do not shrink the number rolled.
        describes:
          - procedures.test.steps.kept_dice
          - procedures.test.steps.dice
          - procedures.test.steps.total
      bonus_cap:
        text: >
          There are never more bonus dice than test dice, except from a Fast weapon in a Double Attack.
          Each bonus die below none is a penalty die.
        describes:
          - procedures.test.steps.net_bonus
          - procedures.test.steps.kept_dice
          - passives.divided_pool.modify
      no_dice:
        text: >
          With no die to keep, none is rolled, and only the flat modifiers count. A result may be below
          0.
        describes: [procedures.test.steps.dice, procedures.test.steps.total]
      criticals:
        text: Missing by {critical_miss} or more is a critical failure.
        describes: procedures.test.steps.critical_failure
      rerolls:
        text: Each +1R1 rolls one die that shows 1 again, once, before any dice are kept.
        describes: procedures.test.steps.dice.reroll
      ranks:
        text: >
          Abilities run from 1 to 7 and are 2 unless the sheet says otherwise. Specialties run from 0
          to 7, and any of them may be paired with any ability.
        describes:
          - stats.agility
          - stats.animal_handling
          - stats.athletics
          - stats.awareness
          - stats.endurance
          - stats.fighting
          - stats.healing
          - stats.marksmanship
          - stats.stealth
          - stats.thievery
          - stats.warfare
          - stats.will

values:
  degrees_of:
    name: degrees
    of: scene
    params: {margin: 5}
    inputs: {total: number, difficulty: number}
    formula: 1 + floor((total - difficulty) / margin)
    min: 0
    wording: >
      A result below the difficulty has no degrees. One that meets it has one degree, and one more for
      every full {margin} points over it.
    stat_line: {given: ""}
    rulings:
      no_cap:
        text: Meeting the difficulty is one degree, and every {margin} over it is one more, with no cap.
        describes: [values.degrees_of, passives.capped_degrees]
        option: degree_cap

  passive:
    name: passive result
    text: What others must reach against you when you do not roll.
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
    stat_line: {given: ""}
    rulings:
      passives:
        text: >
          A passive result is {per_rank} for each rank of the ability, plus the specialty. Injuries,
          wounds and your load lower it, to no less than 0. Fatigue and frustration weigh on tests
          only.
        describes: [values.passive, values.strain]

  strain:
    name: FFF
    text: Injuries, fatigue and frustration together. Each is −1 on every test.
    describes: [values.strain, procedures.test.steps.strain, procedures.test.steps.total]
    terms:
      injuries: felt_injuries
      fatigue: fatigue
      frustration: frustration
    rulings:
      every_test:
        text: FFF and wounds weigh on every test, initiative included.
        describes:
          - procedures.test.steps.kept_dice
          - procedures.test.steps.strain
          - procedures.test.steps.total
          - procedures.initiative_test.steps.test

  hindrance:
    name: load penalty
    inputs: {ability: ability}
    terms:
      bulk: felt_bulk if ability in [agility, athletics, awareness] else 0
      armor_penalty: felt_armor_penalty if ability == agility else 0
    wording: >
      Tests and passive results of Agility, Athletics and Awareness are at −1 for each point of bulk
      that you carry. Those of Agility also lose your armor penalty. Other abilities have no load
      penalty.
    stat_line: {given: ""}
    rulings:
      bulk:
        text: Each point of bulk is −1 on tests and passives of Agility, Athletics and Awareness.
        describes: [values.hindrance.terms.bulk, procedures.test.steps.total, values.passive.terms.load]
      armor:
        text: Armor penalty comes off Agility tests and passives, and off combat defense.
        describes:
          - values.hindrance.terms.armor_penalty
          - procedures.test.steps.total
          - values.passive.terms.load
          - values.combat_defense.terms.armor_penalty

passives:
  capped_degrees:
    name: Capped Degrees
    modify:
      degrees_of:
        at_most: options.degree_cap
        if: options.degree_cap > 0
        wording: If the table has set a cap on degrees, no result has more than that.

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
