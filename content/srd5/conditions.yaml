chapter:
  name: Conditions

stats:
  condition_immunities: {type: list of condition}

passives:
  immunity_to_conditions: {name: Immunity to Conditions, immune: bearer.condition_immunities}
  levels_of_exhaustion:
    name: Levels of Exhaustion
    modify:
      ability_check.disadvantage: {set: true, if: bearer.exhaustion >= 1}
      pace:
        - {at_most: floor(bearer.best_speed / 2), if: bearer.exhaustion >= 2}
        - {at_most: 0, if: bearer.exhaustion >= 5}
      attack_roll.disadvantage: {set: true, if: bearer.exhaustion >= 3}
      saving_throw.disadvantage: {set: true, if: bearer.exhaustion >= 3}
      full_hit_points: {at_most: floor(bearer.max_hit_points / 2), if: bearer.exhaustion >= 4}
      down: {set: true, if: bearer.exhaustion >= 6}

procedures:
  afflict:
    name: affliction
    phrase: "afflict {target} with {condition}"
    inputs: {target: combatant, condition: condition, ability: ability, dc: {type: number, name: DC}}
    steps:
      - stop_if: condition in target.conditions or target.is_out
      - {give: condition, to: target}
      - give: afflicted
        to: target
        with: {ailment: condition, ability: ability, difficulty: dc}
        if: condition in target.conditions and condition != prone
    rulings:
      duration: The tables of creatures give no durations, so the save is repeated until it succeeds.

conditions:
  afflicted:
    stacks: true
    quiet: true
    carries: {ailment: condition, ability: ability, difficulty: number}
    triggers:
      - when: end of turn
        steps:
          - {saving_throw: [ability, difficulty, ailment], as: save}
          - stop_if: not save.success
          - {remove: ailment}
          - {remove: afflicted, where: it.ailment not in bearer.conditions}
  blinded:
    modify: {can_see: false}
  charmed:
    carries: {charmer: combatant}
    forbid: [{what: maneuver, if: target == charmer}]
  deafened:
    text: You fail any check that needs hearing.
  exhaustion:
    phrase: "{bearer} is exhausted"
    level: X
    stacks: true
    permanent: true
  frightened:
    carries: {terror: combatant}
    if: not terror.is_out and sees(bearer, terror)
    modify: {attack_roll.disadvantage: true, ability_check.disadvantage: true}
    forbid: [{what: move, if: "distance(to, terror) < distance(bearer, terror)"}]
  grappled:
    carries: {grappler: combatant, difficulty: optional number}
    modify: {pace: {at_most: 0}}
    triggers:
      - when: start of turn
        after: dying
        if: grappler.is_out or grappler.incapacitated or distance(bearer, grappler) > max(grappler.longest_reach, 5)
        steps: [{remove: grappled}, {set: bearer.movement, to: bearer.pace}]
  incapacitated:
    forbid: [{what: maneuver, if: type != movement}]
  invisible:
    modify: {visible: false}
  paralyzed:
    from: stunned
    params: {near: 5}
    modify:
      attack_roll.critical: {set: true, as: target, if: "distance(actor, target) <= near"}
  petrified:
    from: stunned
    immune: [poisoned]
    modify: {resists: true}
  poisoned:
    modify: {attack_roll.disadvantage: true, ability_check.disadvantage: true}
  prone:
    params: {near: 5}
    modify:
      movement_cost: {multiply: 2}
      attack_roll.advantage: {set: true, as: target, if: "distance(actor, target) <= near"}
      attack_roll.disadvantage:
        - {set: true}
        - {set: true, as: target, if: "distance(actor, target) > near"}
  restrained:
    modify:
      pace: {at_most: 0}
      attack_roll.disadvantage: true
      attack_roll.advantage: {set: true, as: target}
      saving_throw.disadvantage: {set: true, if: ability == dexterity}
  stunned:
    includes: [incapacitated]
    modify:
      pace: {at_most: 0}
      attack_roll.advantage: {set: true, as: target}
      saving_throw.hopeless: {set: true, if: "ability in [strength, dexterity]"}
  unconscious:
    from: paralyzed
    triggers: [{when: gains unconscious, steps: [{give: prone}]}]
