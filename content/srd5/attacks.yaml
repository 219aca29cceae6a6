chapter:
  name: Attacks
  text: >
    A hero's weapon works out its bonus from the one who wields it. A creature's attack has its own,
    which is already in its damage too. An attack with only a save, such as a breath, needs no roll
    to hit.

choices:
  shape: {members: [cone, line]}

options:
  unlisted_range:
    default: 60
    text: How far an attack with only a save carries, where no area is listed for it.

stats:
  to_hit: {of: item, name: bonus to hit, type: optional number, notation: "+{n}"}
  damage: {of: item, type: optional dice}
  reach: {of: item, type: optional number, notation: "{n} ft"}
  range: {of: item, type: optional number, notation: "{n} ft"}
  long_range: {of: item, type: optional number, notation: "{n} ft"}
  shape: {of: item, type: optional shape}
  length: {of: item, type: optional number, notation: "{n} ft"}
  save: {of: item, type: optional ability}
  difficulty: {of: item, name: DC, default: 10}
  save_damage: {of: item, type: optional dice}
  half_on_save: {of: item, default: false}
  condition: {of: item, type: optional condition}
  escape_dc: {of: item, name: escape DC, type: optional number}
  recharge: {of: item, type: optional number}
  spent: {of: item, default: false}
  multiattack: {name: Multiattack, type: list of own item}

values:
  is_rolled:
    of: item
    name: is rolled to hit
    formula: to_hit != none or damage != none
  is_an_attack:
    of: item
    formula: is_rolled or save != none
  is_open:
    of: item
    phrase: "{self} lists no effect for its save"
    denial: "{self} lists an effect for its save"
    formula: save_damage == none and condition == none
  melee_reach:
    of: item
    type: optional number
    notation: "{n} ft"
    cases:
      - {if: reach != none, then: "max(reach, 5)"}
      - {if: is_rolled and range == none, then: 5}
      - {else: none}
    rulings:
      swarms: A swarm attacks from the next square, since no two creatures share one.
  longest_reach:
    decides: reach
    formula: max(one.melee_reach for one in items)
  farthest:
    of: item
    name: greatest distance
    cases:
      - {if: length != none, then: length}
      - {if: is_rolled, then: "max([melee_reach, range, long_range])"}
      - {else: options.unlisted_range}
  reaches:
    of: item
    inputs: {other: combatant}
    phrase: "{other} is within the reach of {self}"
    denial: "{other} is beyond the reach of {self}"
    formula: melee_reach != none and distance(self, other) <= melee_reach
  can_attack:
    of: item
    inputs: {other: combatant}
    phrase: "{self} can be used on {other}"
    denial: "{self} cannot be used on {other}"
    formula: is_an_attack and not spent and distance(self, other) <= farthest and sees(self, other)
  weapon_modifier:
    of: item
    formula: owner.modifier(strength) if melee_reach != none else owner.modifier(dexterity)
  attack_bonus:
    of: item
    type: optional number
    notation: "+{n}"
    cases:
      - {if: to_hit != none, then: to_hit}
      - {if: is_rolled, then: weapon_modifier + owner.proficiency}
      - {else: none}
    rulings:
      proficient: Everyone is proficient with the weapons on their sheet.
  weapon_dice:
    of: item
    formula: damage if damage != none else 0
  damage_dealt:
    of: item
    type: optional dice to roll
    cases:
      - {if: damage == none, then: none}
      - {if: to_hit == none, then: weapon_dice + weapon_modifier}
      - {else: weapon_dice}
  best_escape:
    name: better skill for breaking free
    formula: acrobatics if skill_bonus(acrobatics) > skill_bonus(athletics) else athletics
    type: skill
  caught_by:
    inputs: {weapon: item, target: combatant}
    phrase: "those whom {weapon} catches when it is aimed at {target}"
    cases:
      - {if: weapon.shape == cone, then: "cone(self, target, weapon.farthest)"}
      - {if: weapon.shape == line, then: "line(self, target, weapon.farthest)"}
      - {else: "[target]"}

passives:
  unseen_attackers:
    modify:
      attack_roll.advantage: {set: true, if: not target.can_see(actor)}
      attack_roll.disadvantage: {set: true, if: not actor.can_see(target)}
  shooting_in_melee:
    name: Shooting in Melee
    params: {near: 5}
    modify:
      attack_roll.disadvantage:
        set: true
        if: >
          ranged and any(foe.can_see(actor) and not foe.incapacitated
                         for foe in actor.enemies if distance(actor, foe) <= near)
  recharging:
    triggers:
      - when: start of turn
        after: dying
        steps:
          - for_each: power
            in: "[one for one in bearer.items if one.spent and one.recharge != none]"
            steps:
              - {roll: die, dice: d6}
              - {set: power.spent, to: false, if: die.total >= power.recharge}

procedures:
  attack_roll:
    phrase: "make an attack roll on {target} with {bonus}[, as a ranged attack{ranged}]"
    doer: attacker
    inputs:
      target: combatant
      bonus: number
      ranged: {type: flag, name: a ranged attack}
    steps:
      - slots: {advantage: false, disadvantage: false}
      - {d20: [advantage, disadvantage], as: die}
      - {let: total, be: die.natural + bonus}
      - {moment: rolled, name: an attack has been rolled}
      - {let: armor_class, name: Armor Class to meet, be: target.armor_class}
      - {let: hit, name: a hit, be: die.natural == 20 or (die.natural != 1 and total >= armor_class)}
      - {let: critical, name: a critical hit, be: die.natural == 20}
      - {say: "{total} against Armor Class {armor_class}: a hit.", if: hit}
      - {say: "{total} against Armor Class {armor_class}: a miss.", if: not hit}

  strike:
    phrase: "strike {target} with {weapon}"
    doer: attacker
    inputs: {target: combatant, weapon: item}
    requires: [{that: weapon.is_rolled}, {that: weapon.can_attack(target)}]
    steps:
      - {let: ranged, name: a ranged attack, be: not weapon.reaches(target)}
      - let: unwieldy
        name: an awkward attack
        be: ranged and weapon.range != none and distance(actor, target) > weapon.range
      - attack_roll: [target, weapon.attack_bonus, ranged]
        as: attack
        modify: {disadvantage: {set: true, if: unwieldy}}
      - stop_if: not attack.hit
      - {moment: landed, name: a weapon hits}
      - {let: magical, name: magical damage, be: false}
      - {let: halved, name: half damage, be: false}
      - if: weapon.damage != none
        then:
          - {let: dice, name: damage dice, be: weapon.damage_dealt, type: dice to roll}
          - {roll: damage, name: damage roll, dice: doubled(dice) if attack.critical else dice}
          - deal_damage: [target, damage, magical, attack.critical, halved]
      - stop_if: target.is_out
      - give: grappled
        to: target
        with: {grappler: actor, difficulty: weapon.escape_dc}
        if: weapon.escape_dc != none
      - {unleash: [target, weapon], if: weapon.save != none}

  unleash:
    name: attack by a save
    phrase: "force the save of {weapon} on {target}"
    inputs: {target: combatant, weapon: item}
    steps:
      - {set: weapon.spent, to: true, if: weapon.recharge != none}
      - ask: effect
        who: narrator
        text: Which condition does a failed save bring?
        type: optional condition
        from: "[blinded, charmed, deafened, frightened, incapacitated, paralyzed, petrified, poisoned, prone, restrained, stunned, unconscious]"
        default: none
        if: weapon.is_open
      - stop_if: weapon.is_open and effect == none
      - {let: condition, be: effect if weapon.is_open else weapon.condition}
      - force_save:
          targets: actor.caught_by(weapon, target)
          ability: weapon.save
          dc: weapon.difficulty
          damage: weapon.save_damage
          half: weapon.half_on_save
          condition: condition
    rulings:
      as_listed: >
        A creature's attack does what its table lists, and no more. Where that gives a save and no
        effect, the narrator is asked for one. Where it gives no area, there is one target.

  force_save:
    name: forced save
    phrase: >-
      {targets} must save with {ability} against {dc}[, or be {condition}][, or take {damage}][, and
      half as much on a success{half}]
    inputs:
      targets: list of combatant
      ability: ability
      dc: {type: number, name: DC, notation: "DC {n}"}
      damage: optional dice to roll
      half: {type: flag, default: false, name: half damage on a success}
      condition: optional condition
      magical: {type: flag, default: false, name: a spell}
    steps:
      - {roll: harm, name: damage roll, dice: damage, if: damage != none}
      - for_each: victim
        in: "[one for one in targets if not one.dead]"
        steps:
          - {saving_throw: [ability, dc, condition, magical], by: victim, as: save}
          - deal_damage: {target: victim, damage_roll: harm, magical: magical, halved: save.success}
            if: damage != none and (half or not save.success)
          - {afflict: [victim, condition, ability, dc], if: condition != none and not save.success}

  use:
    name: use of an attack
    phrase: "use {weapon} on {target}"
    inputs: {target: combatant, weapon: item}
    steps:
      - if: weapon.is_rolled
        then: [{strike: [target, weapon]}]
        else: [{unleash: [target, weapon]}]

  contest:
    phrase: "contest your Athletics against {target}"
    inputs: {target: combatant}
    params: {near: 5}
    requires:
      - that: distance(actor, target) <= near
      - that: target.size - actor.size <= 1
    steps:
      - {ability_check: athletics, as: effort}
      - {ability_check: target.best_escape, by: target, as: defense}
      - {let: won, name: a win, be: effort.total > defense.total}

maneuvers:
  attack:
    type: attack
    cost: action
    inputs: {target: other combatant, weapon: own item}
    requires: [{that: weapon.can_attack(target)}]
    steps: [{use: [target, weapon]}]
  multiattack:
    type: attack
    cost: action
    inputs: {target: other combatant}
    requires: [{that: any(one.can_attack(target) for one in actor.multiattack)}]
    steps:
      - for_each: weapon
        in: actor.multiattack
        steps:
          - let: victim
            be: target if not target.is_out else first(foe for foe in actor.enemies if weapon.can_attack(foe))
          - {use: [victim, weapon], if: victim != none and weapon.can_attack(victim)}
  grapple:
    type: attack
    cost: action
    inputs: {target: enemy}
    steps:
      - {contest: target, as: hold}
      - {give: grappled, to: target, with: {grappler: actor}, if: hold.won}
  shove:
    type: attack
    cost: action
    params: {push: 5}
    inputs: {target: enemy, knock_down: {type: flag, default: true, name: to knock it down}}
    steps:
      - {contest: target, as: shove}
      - stop_if: not shove.won
      - if: knock_down
        then: [{give: prone, to: target}]
        else: [{move: target, to: "away(target, actor, push)"}]
  escape:
    type: action
    cost: action
    requires: [{that: actor.grappled}]
    steps:
      - {ability_check: actor.best_escape, as: effort}
      - {let: grappler, be: actor.grappled.grappler}
      - {let: dc, name: DC, be: actor.grappled.difficulty}
      - if: dc == none
        then:
          - {ability_check: athletics, by: grappler, as: hold}
          - {remove: grappled, if: effort.total > hold.total}
        else: [{remove: grappled, if: effort.total >= dc}]
