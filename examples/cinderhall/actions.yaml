choices:
  maneuver_type:
    members: [attack, spell, defense, movement, preparation]

procedures:
  attack:
    phrase: "attack {target}[ with disadvantage{disadvantage}]"
    params: {critical_face: 20, critical_dice: 2}
    inputs:
      target: combatant
      weapon: item
      advantage: {default: false}
      disadvantage: {default: false}
    requires:
      - that: distance(actor, target) <= weapon.reach
        else: "{target} is out of reach"
    steps:
      - check: [weapon.ability, advantage, disadvantage]
        as: to_hit
      - {moment: rolled, name: an attack has been rolled}
      - {let: armor_class, name: difficulty, be: target.armor_class}
      - {let: is_critical, name: a critical hit, be: to_hit.die.total >= critical_face}
      - {let: hit, name: a hit, be: is_critical or to_hit.total >= armor_class}
      - say: "{to_hit.total} against armor class {armor_class}."
      - stop_if: not hit
      - let: damage_dice
        be: weapon.dice * critical_dice if is_critical else weapon.dice
      - damage_roll: [damage_dice, weapon.sides]
        as: wound
      - harm: [target, "wound.total + actor[weapon.ability]", weapon.damage_type]

maneuvers:
  strike:
    type: attack
    cost: 2 action_points
    text: A blow or a shot, made with care.
    inputs: {target: enemy, weapon: held item}
    steps:
      - attack: target

  jab:
    type: attack
    cost: action_points
    text: Quick, and wild.
    inputs: {target: enemy, weapon: held item}
    steps:
      - attack: {disadvantage: true}

  aim:
    type: preparation
    cost: action_points
    steps:
      - give: aiming
        until: [after attack, end of this turn]
        modify: {attack.advantage: {set: true}}

  stride:
    type: movement
    cost: action_points
    params: {paces: 3}
    inputs:
      to: {type: position, within: paces}
    steps:
      - {move: actor, to: to}

  parry:
    type: defense
    cost: action_points
    params: {bonus: 3}
    when: attack.rolled
    by: target
    steps:
      - {adjust: trigger, modify: {armor_class: +bonus}}

  cinder_burst:
    type: spell
    cost: 2 action_points + 2 mana
    text: A fistful of sparks that knows no friends.
    params: {range: 8, radius: 1, dice: 2, sides: 6}
    inputs:
      center: {type: position, within: range}
    steps:
      - damage_roll: [dice, sides]
        as: flames
      - for_each: victim
        in: "[one for one in burst(center, radius) if not one.is_out]"
        steps:
          - {check: agility, by: victim, as: save}
          - if: save.total >= actor.spell_difficulty
            then:
              - harm: [victim, floor(flames.total / 2), fire]
            else:
              - harm: [victim, flames.total, fire]
              - {give: burning, to: victim, level: 1}

  smother:
    type: defense
    cost: action_points
    text: Beat out the flames, a handful at a time.
    requires:
      - {that: actor.burning > 0, else: you are not burning}
    steps:
      - {let: left, name: remainder, be: actor.burning - 1}
      - remove: burning
      - {give: burning, level: left}
