chapter:
  name: Actions
  text: In your turn, take any maneuvers that you can pay for, in any order.

choices:
  maneuver_type:
    hidden: true
    members: [attack, spell, defense, movement, preparation]

procedures:
  attack:
    params: {critical: 20, critical_dice: 2}
    inputs:
      target: combatant
      weapon: item
      advantage: {type: flag, default: false}
      disadvantage: {type: flag, default: false}
    stat_line: {inputs: a target and a weapon}
    requires:
      - that: distance(actor, target) <= weapon.reach
        else: "{target} is out of reach"
        wording: the target is within the weapon's reach
    steps:
      - do: check
        with: {ability: weapon.ability, advantage: advantage, disadvantage: disadvantage}
        as: to_hit
        wording: Make a check with the weapon's ability.
      - moment: rolled
        name: an attack has been rolled
      - {let: armor_class, be: target.armor_class, wording: ""}
      - let: is_critical
        be: to_hit.die.total >= critical
        wording: A die that shows at least {critical} is a critical hit, whatever the armor.
      - let: hit
        be: is_critical or to_hit.total >= armor_class
        wording: Any other hits if your total is at least the target's armor class.
      - say: "{to_hit.total} against armor class {armor_class}."
      - {stop_if: not hit, wording: ""}
      - do: damage_roll
        with:
          dice: weapon.dice * critical_dice if is_critical else weapon.dice
          sides: weapon.sides
        as: wound
        wording: >-
          On a hit, make a damage roll with the weapon's dice, or with {critical_dice} times as many
          on a critical hit.
      - do: harm
        with:
          amount: wound.total + actor[weapon.ability]
          damage_type: weapon.damage_type
        wording: Add the weapon's ability. The target takes that much harm, of the weapon's type.

maneuvers:
  strike:
    type: attack
    cost: 2 action_points
    text: A blow or a shot, made with care.
    inputs: {target: enemy, weapon: held item}
    steps:
      - do: attack

  jab:
    type: attack
    cost: action_points
    text: Quick, and wild.
    inputs: {target: enemy, weapon: held item}
    steps:
      - {do: attack, with: {disadvantage: true}, wording: Attack with disadvantage.}

  aim:
    type: preparation
    cost: action_points
    steps:
      - {give: aiming, until: [after attack, end of this turn]}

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
    stat_line: {when: an attack has been rolled}
    steps:
      - {adjust: trigger, modify: {armor_class: +bonus}}

  cinder_burst:
    type: spell
    cost: 2 action_points + 2 mana
    text: A fistful of sparks that knows no friends.
    describes: maneuvers.cinder_burst.steps.victim.in
    params: {range: 8, radius: 1, dice: 2, sides: 6}
    inputs:
      center: {type: position, within: range}
    steps:
      - do: damage_roll
        with: {dice: dice, sides: sides}
        as: flames
        wording: Make one damage roll of {dice}d{sides} fire.
      - for_each: victim
        in: "[one for one in combatants if distance(one, center) <= radius and not one.is_out]"
        wording: >-
          Everyone within {radius} of the center makes a saving roll: an agility check against your
          spell difficulty. Whoever fails takes the damage and gains a level of burning. Whoever
          saves takes half, rounded down.
        steps:
          - {do: check, by: victim, with: {ability: agility}, as: save}
          - let: saved
            be: save.total >= actor.spell_difficulty
          - do: harm
            with:
              target: victim
              amount: floor(flames.total / 2) if saved else flames.total
              damage_type: fire
          - {give: burning, to: victim, level: 1, if: not saved}

  smother:
    type: defense
    cost: action_points
    text: Beat out the flames, a handful at a time.
    requires:
      - {that: actor.burning > 0, else: you are not burning}
    steps:
      - {let: left, be: actor.burning - 1}
      - remove: burning
      - {give: burning, level: left}
    wording: You lose 1 level of burning.
