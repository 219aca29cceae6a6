chapter:
  name: Conditions
  text: Fire and frost pile up. Each new level is added to those that you already have.
  describes: [conditions.burning.stacks, conditions.chilled.stacks]

conditions:
  burning:
    level: X
    stacks: true
    text: The flames feed on you until you Smother them.
    describes: [passives.flames, maneuvers.smother.steps]
  chilled:
    level: X
    stacks: true
    text: Each level wears off in its own time.
    describes: [conditions.chilled.stacks, qualities.freezing.triggers.after_attack.steps.chilled]
    modify:
      armor_class: -X

passives:
  # A trigger on `burning` would run once for each giving, and a resistance would round each to 0.
  flames:
    triggers:
      - when: end of turn
        if: bearer.burning > 0
        steps:
          - harm: [bearer, bearer.burning, fire]
