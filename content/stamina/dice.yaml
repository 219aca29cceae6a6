chapter:
  name: Dice and stances
  text: Every roll is a pool of dice, from the characteristic that your stance names and one skill.
  describes: values.pool

options:
  die_sides: {name: sides of a die, default: 6, min: 2, max: 20}
  success_from: {name: lowest success, default: 5, min: 1}

stats:
  strength: {name: Strength, group: characteristic, default: 2, min: 1}
  agility: {name: Agility, group: characteristic, default: 2, min: 1}
  wits: {name: Wits, group: characteristic, default: 2, min: 1}

  blades: {name: Blades, group: skill, default: 1, min: 0, text: Swords and knives.}
  hafted: {name: Hafted Weapons, group: skill, default: 1, min: 0, text: "Clubs, axes and spears."}
  marksmanship: {name: Marksmanship, group: skill, default: 1, min: 0, text: Bows.}
  unarmed: {name: Unarmed Combat, group: skill, default: 1, min: 0, text: "Punches, kicks and holds."}
  fitness: {name: Fitness, group: skill, default: 1, min: 0, text: Quick feet and a firm grip.}
  meditation: {name: Meditation, group: skill, default: 0, min: 0, text: Getting your breath back.}

  stance: {type: stances, default: forceful, text: Your approach to the fight.}
  tactic: {type: tactic_dice, default: balanced, text: How you weigh attack against defense.}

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
          which names the characteristic that you roll.
        describes: values.pool

  tactic_dice:
    name: Tactic Dice
    columns:
      attack: {name: attack bonus}
      defense: {name: defense bonus}
    rows:
      balanced: {attack: 0, defense: 0}
      pressing: {attack: 1, defense: -1}
      guarded: {attack: -1, defense: 1}
    rulings:
      own_list: The source lets you change tactic without saying what one does. These are samples.

values:
  pool:
    inputs: {skill: skill}
    terms:
      characteristic: self[stance.characteristic]
      skill: self[skill]

procedures:
  test:
    name: Test
    phrase: "{actor:you=roll|rolls} {size}"
    inputs: {size: {type: number, name: pool size}}
    steps:
      - {roll: dice, dice: size, sides: options.die_sides}
      - let: successes
        be: count(face for face in dice.kept if face >= options.success_from)
        wording: Each die that reaches {options.success_from} is one success.
    rulings:
      dice:
        text: The source counts successes and never names its dice. Here they are six-sided.
        describes: procedures.test.steps.dice.sides
        option: die_sides
      successes:
        text: Each die that shows 5 or 6 is one success.
        describes: procedures.test.steps.successes
        option: success_from

  contest:
    name: Contest
    phrase: "roll {own_dice} against {their_dice}"
    inputs:
      target: combatant
      own_dice: {type: number, name: attacking dice}
      their_dice: {type: number, name: opposing dice}
    steps:
      - {test: own_dice, as: blow}
      - {test: their_dice, by: target, as: answer, if: their_dice > 0}
      - {let: margin, be: blow.successes - answer.successes}
      - {let: shortfall, be: answer.successes - blow.successes}
      - say: "Successes: {blow.successes} against {answer.successes}."

chances:
  - name: Chances of a Test
    text: The chance that a pool gives at least so many successes.
    combatants: {ana: {}}
    steps: [{do: test, by: ana}]
    of: result.successes >= column
    rows: {vary: with.size, values: 2..10, name: Dice}
    columns: {values: 1..6}
