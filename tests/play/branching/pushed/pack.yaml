# Pools of 4, 3 and 2 dice, pushed once. Three ways to write that with plain dice alone.
id: pushed
resources:
  strength: {max: 4}
  gear: {max: 2}

maneuvers:
  by_counting:
    steps:
      - {roll: base, dice: 4, sides: 6}
      - {roll: skill, dice: 3, sides: 6}
      - {roll: tool, dice: 2, sides: 6}
      - {roll: base_2, dice: count(x for x in base.kept if x != 1 and x != 6), sides: 6}
      - {roll: skill_2, dice: count(x for x in skill.kept if x != 1 and x != 6), sides: 6}
      - {roll: tool_2, dice: count(x for x in tool.kept if x != 1 and x != 6), sides: 6}
      - let: successes
        terms:
          first: count(x for x in base.kept + skill.kept + tool.kept if x == 6)
          base: count(x for x in base_2.kept if x == 6)
          skill: count(x for x in skill_2.kept if x == 6)
          tool: count(x for x in tool_2.kept if x == 6)
      - change: actor.strength
        by: -count(x for x in base.kept if x == 1) - count(x for x in base_2.kept if x == 1)
      - change: actor.gear
        by: -count(x for x in tool.kept if x == 1) - count(x for x in tool_2.kept if x == 1)

  die_by_die:
    steps:
      - {let: successes, be: 0}
      - {roll: base, dice: 4, sides: 6}
      - {roll: skill, dice: 3, sides: 6}
      - {roll: tool, dice: 2, sides: 6}
      - for_each: face
        in: base.kept
        steps:
          - {do: push, as: one}
          - {change: successes, by: 1, if: one.shows == 6}
          - {change: actor.strength, by: -1, if: one.shows == 1}
      - for_each: face
        in: skill.kept
        steps:
          - {do: push, as: one}
          - {change: successes, by: 1, if: one.shows == 6}
      - for_each: face
        in: tool.kept
        steps:
          - {do: push, as: one}
          - {change: successes, by: 1, if: one.shows == 6}
          - {change: actor.gear, by: -1, if: one.shows == 1}

  by_lists:
    steps:
      - {roll: base, dice: 4, sides: 6}
      - {roll: skill, dice: 3, sides: 6}
      - {roll: tool, dice: 2, sides: 6}
      - {let: faces, be: base.kept + skill.kept + tool.kept}
      - let: loose
        be: "[x for x in faces if x != 1 and x != 6]"
      - {roll: again, dice: count(loose), sides: 6}
      - {let: successes, be: count(x for x in faces + again.kept if x == 6)}

procedures:
  push:
    inputs: {face: number}
    steps:
      - {roll: again, dice: 1, sides: 6, if: face != 1 and face != 6}
      - {let: shows, be: again.total if again.total > 0 else face}
