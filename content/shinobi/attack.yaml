chapter:
  name: Attacks and damage
  text: One roll tells both whether you hit and how hard.
  describes:
    - procedures.attack.steps.hits
    - procedures.attack.steps.natural
    - procedures.damage.steps.grade
    - procedures.damage.steps.damage

stats:
  campaign_level: {text: How far the campaign has come., default: 1, min: 0}

resources:
  vitality:
    text: How much more damage you can stand.
    params: {base: 10, per_vigor: 3, per_level: 5}
    max: base + per_vigor * vigor + per_level * campaign_level
    stat_line: {start: the maximum}
    rulings:
      total:
        text: >
          Vitality is {base}, plus {per_vigor} for each point of Vigor and {per_level} for each
          campaign level. At 0 you are out.
        describes: [resources.vitality.max, values.out_of_the_fight]

values:
  out_of_the_fight:
    decides: out
    formula: vitality == 0
    wording: At 0 vitality you are out of the fight.

  can_reach:
    name: within reach
    params: {bare_hands: 1}
    inputs: {other: combatant, weapon: optional item}
    formula: distance(self, other) <= (bare_hands if weapon == none else weapon.reach)
    stat_line: {given: ""}
    wording: >
      A target is within reach if it is no farther than your weapon's reach, or {bare_hands} m with
      bare hands.

  best_weapon:
    text: The most damaging weapon in your hands that can strike someone, if there is one.
    describes: values.best_weapon
    hidden: true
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
    params: {base_difficulty: 9}
    inputs:
      target: combatant
      weapon: optional item
      ranged: {default: false, name: at range}
    steps:
      - moment: declared
        name: an attack is declared
      - let: skill
        be: actor.ranged_combat if ranged else actor.close_combat
        wording: Use Close Combat in melee, and Ranged Combat at range.
      - let: difficulty
        be: base_difficulty
        wording: The difficulty is {base_difficulty}, unless a defense raises it.
      - {let: opposed, be: false, wording: ""}
      - {let: opposing_skill, be: 0, wording: ""}
      - {do: test, if: not opposed, as: plain, wording: Make a Test against that difficulty.}
      - do: opposed_test
        if: opposed
        as: contest
        wording: If the defense opposes the attack, make an Opposed Test instead.
      - let: hits
        name: hit
        be: contest.success or plain.success
        wording: If you succeed, you hit.
      - let: natural
        name: natural roll
        be: contest.natural if opposed else plain.natural
        wording: Your natural roll sets the grade of the damage.
      - {say: "{actor} misses.", if: not hits}
    stat_line: {inputs: ""}
    rulings:
      undefended:
        text: With no defense, the difficulty is {base_difficulty}.
        describes: procedures.attack.steps.difficulty

  damage:
    name: Dealing Damage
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
          weapon: 0 if weapon == none else weapon.damage
        min: least_unarmed if weapon == none else 0
        wording: >
          Take {attribute_share} of your Strength, or of your Dexterity at range, and round up. Add
          your weapon's damage. This is the base damage, which is at least {least_unarmed} with bare
          hands.
      - let: grade
        be: "damage_grades[natural].grade"
        wording: Look up the attack's natural roll in the Damage Grades.
      - say: "A hit of grade {grade}, on base damage {base_damage}."
      - {let: damage, be: base_damage * grade, wording: Multiply the base damage by the grade.}
      - {change: target.vitality, by: -damage, wording: Take the result off the target's vitality.}
    stat_line: {inputs: ""}
    rulings:
      formula:
        text: >
          Base damage is half of Strength, or of Dexterity at range, rounded up, plus the weapon's. The
          natural roll of the attack gives the grade that multiplies it.
        describes:
          - procedures.damage.steps.base_damage
          - procedures.damage.params.attribute_share
          - procedures.damage.steps.grade
          - procedures.damage.steps.damage
          - maneuvers.melee_attack.steps.damage
          - maneuvers.ranged_attack.steps.damage
      bare_hands:
        text: Bare hands add nothing, but their base damage is at least {least_unarmed}.
        describes: procedures.damage.steps.base_damage

maneuvers:
  melee_attack:
    name: Melee Attack
    text: Strike with a weapon or with your bare hands.
    type: attack
    cost: standard_action
    inputs:
      target: enemy
      weapon: {type: optional item, from: actor.held, default: actor.best_weapon(target)}
    requires:
      - that: actor.can_reach(target, weapon)
        else: "{target} is out of reach"
    steps:
      - {do: attack, with: {weapon: weapon}, as: blow}
      - do: damage
        if: blow.hits
        with: {weapon: weapon, attribute: actor.strength, natural: blow.natural}
    stat_line: {inputs: "an enemy within reach; a weapon in hand, or bare hands", requires: ""}
    wording: Make an Attack Roll with Close Combat. If you hit, deal damage with Strength.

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
      - {do: attack, with: {weapon: weapon, ranged: true}, as: shot}
      - do: damage
        if: shot.hits
        with: {weapon: weapon, attribute: actor.dexterity, natural: shot.natural}
      - {move: weapon, to: target.at, if: "not actor.can_reach(target, weapon)"}
    stat_line: {inputs: an enemy; a weapon or technique in hand}
    wording: >
      Make an Attack Roll with Ranged Combat. If you hit, deal damage with Dexterity. Hit or miss, a
      weapon thrown beyond its reach lands at the target's feet.
    rulings:
      throwing:
        text: A weapon thrown beyond its reach lands at the target's feet. Ammunition is not counted.
        describes: maneuvers.ranged_attack.steps.weapon

  touch:
    name: Touch
    text: Lay a hand on an enemy, to place a seal or deliver a technique.
    type: attack
    cost: standard_action
    inputs: {target: enemy}
    requires:
      - that: actor.can_reach(target, none)
        else: "{target} is out of reach"
    steps:
      - {do: attack, as: lunge}
      - ask: touch_damage
        if: lunge.hits
        who: narrator
        text: How much damage does the touch bring {target}?
        min: 0
        max: target.vitality
        default: 0
      - {change: target.vitality, by: -touch_damage}
    stat_line: {inputs: an enemy within reach of your bare hands, requires: ""}
    wording: >
      Make an Attack Roll with Close Combat. If you hit, the game master says how much vitality the
      target loses, if any.
    rulings:
      effect:
        text: >
          A touch is defended like any melee attack, and does no harm by itself. The source page lists
          no techniques, so the game master says what it delivers.
        describes: maneuvers.touch.steps
