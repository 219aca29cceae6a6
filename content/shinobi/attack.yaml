chapter:
  name: Attacks and damage
  text: One roll tells both whether you hit and how hard.
  describes: [procedures.attack.steps, procedures.damage.steps.grade]

stats:
  campaign_level: {text: How far the campaign has come., default: 1, min: 0}

resources:
  vitality:
    text: How much more damage you can stand.
    params: {base: 10, per_vigor: 3, per_level: 5}
    max: base + per_vigor * vigor + per_level * campaign_level
    rulings:
      total:
        text: >
          Vitality is {base}, plus {per_vigor} for each point of Vigor and {per_level} for each
          campaign level. At 0 you are out.
        describes: [resources.vitality.max, values.out_of_the_fight]

values:
  out_of_the_fight: {decides: out, formula: vitality == 0}
  can_reach:
    name: within reach
    phrase: "{other} is within reach"
    denial: "{other} is out of reach"
    params: {bare_hands: 1}
    inputs: {other: combatant, weapon: optional item}
    formula: distance(self, other) <= (weapon.reach if weapon != none else bare_hands)
    wording: A target is within reach if it is no farther than your weapon's reach, or {bare_hands} m with bare hands.
  best_weapon:
    hidden: true
    phrase: "the most damaging melee weapon that reaches {other}"
    inputs: {other: combatant}
    formula: first(one for one in held if can_reach(other, one) and not one.missile by -one.damage)

tables:
  damage_grades:
    name: Damage Grades
    key: natural
    key_name: natural roll
    columns: {grade: number}
    rows:
      up to 8: {grade: 1}
      9-11: {grade: 2}
      12-14: {grade: 3}
      15+: {grade: 4}

procedures:
  attack:
    name: Attack Roll
    phrase: "make an Attack Roll on {target}[ with {weapon}][, using Ranged Combat{ranged}]"
    params: {base_difficulty: 9}
    inputs:
      target: combatant
      weapon: optional item
      ranged: {default: false, name: a ranged attack}
    steps:
      - {let: projectile, name: a projectile attack, be: ranged and weapon != none and not weapon.technique}
      - {moment: declared, name: an attack is declared}
      - {let: skill, be: actor.ranged_combat if ranged else actor.close_combat}
      - {let: difficulty, be: base_difficulty}
      - {let: opposed, name: whether the attack is opposed, be: false}
      - slots: {opposing_skill: 0}
      - if: opposed
        then: [{opposed_test: [skill, target, opposing_skill], as: contest}]
        else: [{test: [skill, difficulty], as: plain}]
      - {let: hits, name: a hit, be: contest.success or plain.success}
      - {let: natural, name: natural roll, be: contest.natural if opposed else plain.roll.natural}
      - {say: "{actor} misses.", if: not hits}
    rulings:
      undefended:
        text: With no defense, the difficulty is {base_difficulty}. A Dodge adds Evasion to that, and rolls nothing.
        describes: [procedures.attack.steps.difficulty, maneuvers.dodge.steps]

  damage:
    name: Dealing Damage
    phrase: "deal damage to {target} from {attribute}[ and {weapon}], graded by {natural}"
    params: {attribute_share: 1/2, least_unarmed: 1}
    inputs:
      target: combatant
      weapon: optional item
      attribute: number
      natural: {type: number, name: natural roll}
    steps:
      - let: base_damage
        terms:
          attribute: ceil(attribute * attribute_share)
          weapon: weapon.damage if weapon != none else 0
        min: least_unarmed if weapon == none else 0
        wording: >
          The base damage is {attribute_share} of the attribute, rounded up, plus the weapon's damage.
          With bare hands, it is at least {least_unarmed}.
      - {let: grade, name: multiplier, be: "damage_grades[natural].grade"}
      - say: "A hit of grade {grade}, on base damage {base_damage}."
      - {let: damage, be: base_damage * grade}
      - {change: target.vitality, by: -damage}
    rulings:
      formula:
        text: Damage starts from Strength, or from Dexterity at range. The attack's own dice give its grade.
        describes: [procedures.damage.steps, maneuvers.melee_attack.steps, maneuvers.ranged_attack.steps]
      bare_hands:
        text: Bare hands add nothing, but their base damage is at least {least_unarmed}.
        describes: procedures.damage.steps.base_damage

maneuvers:
  melee_attack:
    name: Melee Attack
    text: Strike in Close Combat, with a weapon or with your bare hands.
    describes: procedures.attack.steps.skill
    type: attack
    cost: standard_action
    inputs:
      target: enemy
      weapon: {type: optional item, from: actor.held, default: actor.best_weapon(target)}
    requires: [{that: "actor.can_reach(target, weapon)", else: "{target} is out of reach"}]
    steps:
      - {attack: [target, weapon], as: blow}
      - {damage: [target, weapon, actor.strength, blow.natural], if: blow.hits}

  ranged_attack:
    name: Ranged Attack
    text: Loose a projectile or a technique, or throw a weapon.
    type: attack
    cost: standard_action
    params: {throw_metres: 10}
    inputs: {target: enemy, weapon: held item}
    requires:
      - that: actor.can_reach(target, weapon) or (not weapon.missile and distance(actor, target) <= throw_metres)
        else: "{target} is out of range"
        wording: the target is within reach, or within {throw_metres} m if you throw a melee weapon
    steps:
      - {attack: {weapon: weapon, ranged: true}, as: shot}
      - {damage: [target, weapon, actor.dexterity, shot.natural], if: shot.hits}
      - {move: weapon, to: target.at, if: "not actor.can_reach(target, weapon)"}
    rulings:
      throwing:
        text: Only a weapon thrown beyond its reach leaves your hand. Ammunition is not counted.
        describes: maneuvers.ranged_attack.steps

  touch:
    text: Lay a hand on an enemy in Close Combat, to place a seal or deliver a technique.
    describes: procedures.attack.steps.skill
    type: attack
    cost: standard_action
    inputs: {target: enemy}
    requires:
      - {that: "distance(actor, target) <= values.can_reach.bare_hands", else: "{target} is out of reach"}
    steps:
      - {attack: target, as: lunge}
      - if: lunge.hits
        then:
          - {ask: touch_damage, who: narrator, min: 0, max: target.vitality, default: 0}
          - {change: target.vitality, by: -touch_damage}
    rulings:
      effect:
        text: >
          A touch is defended like any melee attack, and does no harm by itself. The source page lists
          no techniques, so the narrator says what it delivers.
        describes: maneuvers.touch.steps
