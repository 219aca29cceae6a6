chapter:
  name: Readiness
  text: Brace yourself now, and you can react later.

options:
  readiness_absorbs_damage: {name: Readiness absorbs damage, default: false}

resources:
  readiness:
    name: Readiness
    text: The Preparo status.
    rulings:
      spending:
        text: Readiness is spent on reactions and stops no damage by itself. It lasts the whole fight.
        describes: [resources.readiness, procedures.take_damage.steps]
        option: readiness_absorbs_damage

maneuvers:
  prepare:
    text: Brace for an attack.
    cost: move_action or simple_action
    params: {fumble: 1, best_face: 12, best_factor: 2}
    steps:
      - {roll: die, dice: 1, sides: 12}
      - if: die.total <= fumble
        then: [{give: vulnerable, until: start of next turn}]
        else:
          - {let: gained, name: result, be: best_factor * die.total if die.total >= best_face else die.total}
          - {set: actor.readiness, to: gained, if: gained > actor.readiness}
    rulings:
      no_adding:
        text: The roll is never added to the Readiness that you have. A {fumble} gives none, and takes none.
        describes: maneuvers.prepare.steps

conditions:
  vulnerable:
    name: Vulnerable
    text: You braced the wrong way.
    params: {extra_damage: 12}
    modify: {take_damage.damage: +extra_damage}
    triggers: [{when: after take_damage, steps: [{remove: vulnerable}]}]
    wording: >
      The next time that you take damage, add {extra_damage} to it before Armor. You are then no
      longer Vulnerable.
    rulings:
      next_damage:
        text: The {extra_damage} is extra damage, taken once and ahead of armor, before your next turn.
        describes: [conditions.vulnerable, maneuvers.prepare.steps.vulnerable]
