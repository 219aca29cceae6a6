chapter:
  name: Readiness
  text: An action spent on bracing yourself now pays for your reactions later.
  describes: maneuvers.prepare.cost

options:
  readiness_absorbs_damage:
    name: Readiness absorbs damage
    text: Damage that gets past armor comes off Readiness first, and only the rest off hit points.
    describes: procedures.take_damage.steps
    default: false

resources:
  readiness:
    name: Readiness
    text: The Preparo status. You gain it when you Prepare, and spend it on reactions.
    describes: maneuvers.prepare.steps.actor.readiness
    rulings:
      spending:
        text: Readiness is spent on reactions and stops no damage by itself. It lasts the whole fight.
        describes: [resources.readiness, procedures.take_damage.steps.absorbed]
        option: readiness_absorbs_damage

maneuvers:
  prepare:
    name: Prepare
    text: Brace for an attack.
    cost: move_action or simple_action
    params: {fumble: 1, best_face: 12, best_factor: 2}
    steps:
      - {roll: die, dice: 1, sides: 12}
      - if: die.total <= fumble
        then:
          - {give: vulnerable, until: start of next turn}
        else:
          - let: gained
            name: new Readiness
            be: best_factor * die.total if die.total >= best_face else die.total
          - set: actor.readiness
            to: max(actor.readiness, gained)
    wording: |
      Roll a d12. On {best_face} or more, multiply the roll by {best_factor}. Your Readiness rises to the result, unless it is already higher.
      On {fumble} or less you gain nothing, and are Vulnerable until the start of your next turn.
    rulings:
      no_adding:
        text: >
          The roll replaces your Readiness if it is higher, and is never added to it. A {fumble} gives
          none and takes none away.
        describes: maneuvers.prepare.steps

conditions:
  vulnerable:
    name: Vulnerable
    params: {extra_damage: 12}
    text: You braced the wrong way, and the next blow finds you open.
    modify:
      take_damage.damage: +extra_damage
    triggers:
      - when: after take_damage
        steps: [{remove: vulnerable}]
    wording: >
      The next time that you take damage, add {extra_damage} to it before Armor. You are then no
      longer Vulnerable.
    rulings:
      next_damage:
        text: >
          The {extra_damage} is added once, ahead of armor, to the next damage that you take before
          your next turn. Being made Vulnerable twice adds no more.
        describes: [conditions.vulnerable, maneuvers.prepare.steps.vulnerable]
