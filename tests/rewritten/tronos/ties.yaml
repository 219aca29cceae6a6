changes:
  - remove: procedures.tie_breaker
  - remove: procedures.roll_off
  - remove: procedures.draw_lot
  - remove: stats.tie_score
  - remove: procedures.break_ties.wording
  - change: procedures.break_ties.steps
    to:
      - rank: precedence
        by:
          - {score: it.discards, if: it.may_roll_off}
          - {do: initiative_test, score: total, if: it.may_roll_off}
          - it.passive_initiative
          - it[it.initiative_ability]
          - it[it.initiative_specialty]
          - {do: initiative_test, score: total, if: it.may_roll_off}
          - {score: lots, if: it.may_roll_off}
