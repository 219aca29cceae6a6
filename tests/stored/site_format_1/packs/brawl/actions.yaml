procedures:
  swing:
    inputs:
      target: combatant
      weapon: optional item
      ability: {type: ability, default: brawn}
    requires:
      - that: actor.can_reach(target)
        else: "{target} is too far away"
    steps:
      - moment: declared
        name: a swing is declared
      - roll: dice
        dice: 2
        sides: 6
      - let: total
        be: dice.total + actor[ability]
      - let: defense
        be: target.guard
      - let: damage
        be: blows[total - defense].damage
      - moment: landing
      - say: "{total} against {defense}."
      - change: target.grit
        by: -damage

maneuvers:
  punch:
    type: attack
    cost: action
    params: {bonus: 1}
    text: A straight punch, at +{bonus}.
    inputs: {target: enemy}
    steps:
      - do: swing
        modify: {total: +bonus}

  smash:
    type: attack
    cost: action
    inputs: {target: enemy, weapon: held item}
    steps:
      - do: swing
        with: {weapon: weapon}
        as: blow
        during:
          landing:
            - {change: blow.damage, by: weapon.damage, if: blow.damage > 0}
      - ladder: blow.damage
        rungs:
          4:
            - give: dazed
              to: target
              with: {culprit: actor}
              until: end of next turn

  step:
    type: movement
    cost: action
    inputs:
      to: {type: position, within: 3}
    steps:
      - {move: actor, to: to}

  duck:
    type: defense
    cost: reaction
    when: swing.declared
    by: target
    steps:
      - adjust: trigger
        modify: {defense: +actor.wits}
      - afterwards:
          - {change: actor.grit, by: +1, if: trigger.damage == 0}
