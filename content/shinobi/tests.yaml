chapter:
  name: Tests
  text: Skill decides most things, but the dice can always surprise you.

procedures:
  skill_roll:
    name: Skill Roll
    phrase: "{actor:you=make|makes} a Skill Roll with {skill}"
    params: {dice_rolled: 2, sides: 8, sure_success: 15, sure_failure: 3}
    inputs: {skill: number}
    steps:
      - {roll: dice, dice: dice_rolled, sides: sides}
      - {let: natural, name: natural roll, be: dice.total, wording: Their sum is the natural roll.}
      - {let: total, be: natural + skill}
      - {let: critical, name: a critical, be: natural >= sure_success}
      - {let: fumble, name: a fumble, be: natural <= sure_failure}
      - {say: "A natural {natural}!", if: critical or fumble}
    rulings:
      naturals:
        text: A natural {sure_success} or more always succeeds, and a natural {sure_failure} or less always fails.
        describes: [procedures.skill_roll.steps, procedures.test.steps.success]

  test:
    name: Test
    phrase: "make a Test of {skill} against {difficulty}"
    inputs: {skill: number, difficulty: number}
    steps:
      - {skill_roll: skill, as: roll}
      - {let: total, be: roll.total}
      - {let: success, name: a success, be: roll.critical or (total >= difficulty and not roll.fumble)}
      - say: "{total} against difficulty {difficulty}."
    rulings:
      meeting:
        text: A total that meets the difficulty succeeds.
        describes: procedures.test.steps.success

  opposed_roll:
    name: Opposed Roll
    phrase: "make an Opposed Roll of {skill} against {opposing_skill} of {target}"
    inputs: {skill: number, target: combatant, opposing_skill: number}
    steps:
      - {skill_roll: skill, as: attempt}
      - {skill_roll: opposing_skill, by: target, as: answer}
      - say: "{attempt.total} against {answer.total}."
      - let: lead
        cases:
          - {if: attempt.fumble, then: -1}
          - {if: answer.fumble, then: 1}
          - {if: attempt.critical and not answer.critical, then: 1}
          - {if: answer.critical and not attempt.critical, then: -1}
          - {if: attempt.total == answer.total, then: skill - opposing_skill}
          - else: attempt.total - answer.total
    rulings:
      naturals:
        text: >
          Both sides always roll, the attacker first. When both fumble the attack fails, and two
          criticals are compared like any other rolls.
        describes: procedures.opposed_roll.steps

  opposed_test:
    name: Opposed Test
    phrase: "make an Opposed Test of {skill} against {opposing_skill} of {target}"
    params: {most_rolls: 10}
    inputs: {skill: number, target: combatant, opposing_skill: number}
    steps:
      - {opposed_roll: , as: opening}
      - {let: latest, type: opposed_roll, be: opening}
      - repeat: most_rolls - 1
        if: opening.lead == 0
        steps:
          - if: latest.lead == 0
            then: [{opposed_roll: , as: bout}, {set: latest, to: bout}]
      - {let: natural, name: natural roll, be: latest.attempt.natural}
      - {let: success, name: a success, be: latest.lead > 0}
    wording: >
      Make an Opposed Roll, and make it again while the lead is 0, up to {most_rolls} in all. The last
      one gives your natural roll, and it is a success if its lead is more than 0.
    rulings:
      ties:
        text: Equal totals go to the higher skill. If the skills are equal too, both roll again.
        describes: [procedures.opposed_test.steps, procedures.opposed_roll.steps.lead]
      endless_ties:
        text: Ties are not rolled again for ever. After {most_rolls} in a row, the defender wins.
        describes: procedures.opposed_test.steps
        departs: true

  evade_hazard:
    name: Evading a Hazard
    text: Rocks fall, or a trap springs.
    inputs: {difficulty: number, damage: number}
    steps:
      - {test: [actor.evasion, difficulty], as: leap}
      - {change: actor.vitality, by: -damage, if: not leap.success}
    rulings:
      figures:
        text: The narrator sets the difficulty and the damage. A success avoids all of it, and takes no action.
        describes: procedures.evade_hazard.steps

chances:
  - name: Chances of a Test
    text: The chance of a success against each difficulty, with critical rolls and fumbles counted.
    combatants: {ana: {}}
    steps: [{do: test, by: ana}]
    of: result.success
    rows: {vary: with.skill, values: [0, 2, 4, 6, 8, 10, 12], name: Skill}
    columns: {vary: with.difficulty, values: [9, 12, 15, 18, 21, 24]}
