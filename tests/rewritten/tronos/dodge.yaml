changes:
  - remove: maneuvers.dodge.wording
  - remove: maneuvers.dodge.stat_line
  - change: maneuvers.dodge.inputs.dive.name
    to: {en: to dive, pt-BR: se jogar no chão}
  - change: maneuvers.dodge.requires
    to:
      - that: trigger.target == actor
      - if: dive
        that: to == actor.at
        else: you can step aside or throw yourself down, but not both
      - {can: walk, if: to != actor.at}
  - change: maneuvers.dodge.steps
    to:
      - {test: [agility, quickness], as: attempt}
      - adjust: trigger
        modify: {guard: {set: attempt.total}}
      - give: dodging
      - afterwards:
          - remove: dodging
          - finish_dodge: {dive: dive, narrow: not trigger.critical_failure}
            if: not trigger.cancelled and not actor.is_out
