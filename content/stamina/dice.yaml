chapter:
  name: Dice and stances
  text: Every roll is a pool of dice, from the characteristic that your stance names and one skill.
  describes: [values.pool, procedures.test.steps.dice]

options:
  die_sides: {name: Sides of a die, text: The dice that every pool is made of., default: 6, min: 2, max: 20}
  success_from:
    name: Lowest success
    text: A die that shows this or more is a success.
    describes: procedures.test.steps.successes
    default: 5
    min: 1

stats:
  strength:
    name: Strength
    text: The characteristic of the forceful stance.
    describes: tables.stances.rows.forceful
    group: characteristic
    default: 2
    min: 1
  agility:
    name: Agility
    text: The characteristic of the nimble stance. It also adds to initiative.
    describes: [tables.stances.rows.nimble, procedures.initiative.steps.actor.initiative]
    group: characteristic
    default: 2
    min: 1
  wits:
    name: Wits
    text: The characteristic of the cunning stance.
    describes: tables.stances.rows.cunning
    group: characteristic
    default: 2
    min: 1

  blades: {name: Blades, group: skill, default: 1, min: 0, text: The skill of swords and knives.}
  hafted:
    name: Hafted Weapons
    text: The skill of clubs, axes and spears.
    group: skill
    default: 1
    min: 0
  marksmanship: {name: Marksmanship, group: skill, default: 1, min: 0, text: The skill of bows.}
  unarmed:
    name: Unarmed Combat
    text: The skill of punches, kicks and wrestling.
    describes: [values.attack_dice.terms.pool, procedures.struggle.steps.hold]
    group: skill
    default: 1
    min: 0
  fitness:
    name: Fitness
    text: The skill of defending yourself and keeping hold of a weapon.
    describes: [values.defense_dice.terms.pool, maneuvers.disarm.steps.hold.with]
    group: skill
    default: 1
    min: 0
  meditation:
    name: Meditation
    text: The skill of getting your stamina back.
    describes: procedures.recover.steps.actor.stamina
    group: skill
    default: 0
    min: 0

  stance:
    text: Your approach to the fight. It decides which characteristic you roll.
    describes: values.pool.terms.characteristic
    type: stances
    default: forceful
  tactic: {text: How you weigh attack against defense., type: tactic_dice, default: balanced}

tables:
  stances:
    name: Stances
    columns: {characteristic: characteristic}
    rows:
      forceful: {characteristic: strength}
      nimble: {characteristic: agility}
      cunning: {characteristic: wits}
    rulings:
      own_list:
        text: >
          The source speaks of an approach and of a stance, and lists neither. Here they are one thing,
          and there is one for each characteristic.
        describes: tables.stances.rows

  tactic_dice:
    name: Tactic Dice
    columns:
      attack: {name: attack dice}
      defense: {name: defense dice}
    rows:
      balanced: {attack: 0, defense: 0}
      pressing: {attack: 1, defense: -1}
      guarded: {attack: -1, defense: 1}
    rulings:
      own_list:
        text: >
          The source lets you change tactic without saying what one does. These three are samples, and
          the balanced one changes nothing.
        describes: tables.tactic_dice.rows

values:
  pool:
    inputs: {skill: skill}
    terms:
      characteristic: self[stance.characteristic]
      skill: self[skill]
    wording: >
      Your pool for a skill has as many dice as that skill plus the characteristic of your stance.
    stat_line: {given: ""}

procedures:
  test:
    name: Test
    inputs:
      size: {type: number, name: pool size}
    stat_line: {inputs: ""}
    steps:
      - roll: dice
        dice: size
        sides: options.die_sides
        wording: Roll all the dice of your pool.
      - let: successes
        be: count(face for face in dice.kept if face >= options.success_from)
        wording: Each die that reaches {options.success_from} counts as one success.
    rulings:
      dice:
        text: The source counts successes and never names its dice. Here they are six-sided.
        describes: procedures.test.steps.dice.sides
        option: die_sides
      successes:
        text: Each die that shows 5 or 6 is one success.
        describes: procedures.test.steps.successes
        option: success_from

chances:
  - name: Chances of a Test
    text: The chance that a pool gives at least so many successes.
    combatants: {ana: {}}
    steps:
      - {do: test, by: ana}
    of: result.successes >= column
    rows: {vary: with.size, values: 2..10, name: Dice}
    columns: {values: 1..6}
