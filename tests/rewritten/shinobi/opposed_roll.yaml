changes:
  - change: procedures.skill_roll.phrase
    to:
      en: "{actor:you=make|makes} a Skill Roll with {skill}"
      pt-BR: "{actor:you=faça|faz} uma Rolagem de Habilidade com {skill}"
  - {change: procedures.skill_roll.steps.fumble.name, to: {en: a fumble, pt-BR: uma falha crítica}}
  - {change: procedures.skill_roll.steps.critical.name, to: {en: a critical, pt-BR: um acerto crítico}}
  - remove: procedures.opposed_roll.stat_line
  - change: procedures.opposed_roll.steps
    to:
      - {skill_roll: skill, as: attempt}
      - {skill_roll: opposing_skill, by: target, as: answer}
      - say: "{attempt.total} against {answer.total}."
      - let: lead
        cases:
          - {if: attempt.fumble or (answer.critical and not attempt.critical), then: -1}
          - {if: answer.fumble or (attempt.critical and not answer.critical), then: 1}
          - {if: attempt.total == answer.total, then: skill - opposing_skill}
          - else: attempt.total - answer.total
