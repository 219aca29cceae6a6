qualities:
  jagged:
    level: X
    modify:
      swing.damage: {add: X, if: total >= defense}

conditions:
  dazed:
    carries: {culprit: combatant}
    modify:
      guard: {drop: wits}
      swing.total: {add: 1, as: target, if: actor == culprit}
    forbid:
      - what: maneuver
        if: is_reaction
        because: you are dazed

intentions:
  sober: {default: true, allows: [attack, defense, movement]}
  drunk:
    allows: [attack, movement]
    modify: {swing.total: -1}

passives:
  keeping_to_it:
    forbid:
      - what: maneuver
        if: type != none and type not in bearer.intention.allows
        because: you are too {bearer.intention} for that
  jostling:
    triggers:
      - when: end of turn
        if: crowded
        steps:
          - {change: bearer.grit, by: -1}
