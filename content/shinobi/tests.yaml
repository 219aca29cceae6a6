chapter:
  name: Tests
  text: Roll two dice and add a skill. What the dice show by themselves is the natural roll.
  describes:
    - procedures.skill_roll.params.dice_rolled
    - procedures.skill_roll.steps.dice
    - procedures.skill_roll.steps.natural
    - procedures.skill_roll.steps.total

procedures:
  skill_roll:
    name: Skill Roll
    params: {dice_rolled: 2, sides: 8, sure_success: 15, sure_failure: 3}
    inputs: {skill: number}
    steps:
      - roll: dice
        dice: dice_rolled
        sides: sides
        wording: Roll {dice_rolled}d{sides}. Their sum is the natural roll.
      - {let: natural, name: natural roll, be: dice.total, wording: ""}
      - {let: total, be: natural + skill, wording: Add your skill for the total.}
      - let: critical
        be: natural >= sure_success
        wording: A natural {sure_success} or more is a critical.
      - let: fumble
        be: natural <= sure_failure
        wording: A natural {sure_failure} or less is a fumble.
      - {say: "A natural {natural}!", if: critical or fumble}
    stat_line: {inputs: ""}
    rulings:
      naturals:
        text: >
          A natural {sure_success} or more always succeeds, and a natural {sure_failure} or less always
          fails.
        describes:
          - procedures.skill_roll.steps.critical
          - procedures.skill_roll.steps.fumble
          - procedures.test.steps.success

  test:
    name: Test
    inputs: {skill: number, difficulty: number}
    steps:
      - {do: skill_roll, as: roll}
      - {let: natural, name: natural roll, be: roll.natural}
      - {let: total, be: roll.total}
      - {let: success, be: roll.critical or (total >= difficulty and not roll.fumble)}
      - say: "{total} against difficulty {difficulty}."
    stat_line: {inputs: ""}
    wording: >
      Make a Skill Roll. You succeed if the total meets or beats the difficulty. A critical always
      succeeds, and a fumble always fails.
    rulings:
      meeting:
        text: A total that meets the difficulty succeeds.
        describes: procedures.test.steps.success

  opposed_roll:
    name: Opposed Roll
    inputs: {skill: number, target: combatant, opposing_skill: number}
    steps:
      - {do: skill_roll, as: attempt, wording: Make a Skill Roll.}
      - do: skill_roll
        by: target
        with: {skill: opposing_skill}
        as: answer
        wording: Your opponent makes one too, with the opposing skill.
      - say: "{attempt.total} against {answer.total}."
      - let: unlucky
        be: attempt.fumble or (answer.critical and not attempt.critical)
        wording: ""
      - let: lucky
        be: answer.fumble or (attempt.critical and not answer.critical)
        wording: ""
      - let: margin
        be: skill - opposing_skill if attempt.total == answer.total else attempt.total - answer.total
        wording: ""
      - let: lead
        be: -1 if unlucky else 1 if lucky else margin
        wording: >
          You are behind if you fumble, or if only your opponent has a critical. Otherwise you lead if
          your opponent fumbles, or if only you have a critical. Failing that, the higher total leads,
          and then the higher skill.
    stat_line: {inputs: ""}
    rulings:
      naturals:
        text: >
          Both sides always roll, the attacker first. When both fumble the attack fails, and two
          criticals are compared like any other rolls.
        describes: procedures.opposed_roll.steps

  opposed_test:
    name: Opposed Test
    params: {most_rolls: 10}
    inputs: {skill: number, target: combatant, opposing_skill: number}
    steps:
      - {do: opposed_roll, as: opening, wording: ""}
      - {let: latest, type: opposed_roll, be: opening, wording: ""}
      - repeat: most_rolls - 1
        wording: >
          Make Opposed Rolls until one side leads, {most_rolls} at most. Your last one is your natural
          roll.
        steps:
          - if: latest.lead == 0
            then:
              - {do: opposed_roll, as: bout}
              - {set: latest, to: bout}
      - {let: natural, name: natural roll, be: latest.attempt.natural, wording: ""}
      - {let: success, be: latest.lead > 0, wording: You succeed if you lead.}
    stat_line: {inputs: ""}
    rulings:
      ties:
        text: >
          Equal totals go to the higher skill. If the skills are equal too, both roll again, and the
          new dice stand. After {most_rolls} ties in a row the defender wins.
        describes: [procedures.opposed_test.steps, procedures.opposed_roll.steps.margin]

  evade_hazard:
    name: Evading a Hazard
    text: Rocks fall, or a trap springs. Getting clear takes no action.
    inputs: {difficulty: number, damage: number}
    steps:
      - {do: test, with: {skill: actor.evasion}, as: leap}
      - {change: actor.vitality, by: -damage, if: not leap.success}
    stat_line: {inputs: ""}
    wording: >
      Test Evasion against the game master's difficulty. If you fail, the hazard's damage comes off
      your vitality.
    rulings:
      figures:
        text: The game master sets the difficulty and the damage. A success avoids all of it.
        describes: procedures.evade_hazard.steps

chances:
  - name: Chances of a Test
    text: The chance of a success against each difficulty, with critical rolls and fumbles counted.
    combatants: {ana: {}}
    steps:
      - {do: test, by: ana}
    of: result.success
    rows: {vary: with.skill, values: [0, 2, 4, 6, 8, 10, 12], name: Skill}
    columns: {vary: with.difficulty, values: [9, 12, 15, 18, 21, 24]}
