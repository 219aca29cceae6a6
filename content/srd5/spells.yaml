chapter:
  name: Spells
  text: >
    A few spells, one of each kind. Components, and the limit on casting two spells in one turn, are
    left to the narrator.

choices:
  slot_level: {members: [first, second, third], ordered: true}

traits:
  spellcaster:
    carries: {ability: ability}
    forbid:
      - {what: maneuver, if: type == spell and maneuver not in bearer.spells}

stats:
  spells: {only_with: spellcaster, type: list of maneuver}

resources:
  spell_slots:
    only_with: spellcaster
    by: slot_level
    max: "slots_by_level[level, slot_level]"

tables:
  slots_by_level:
    name: Slots by Level
    key: level
    across: slot_level
    rows: {up to 1: [2, 0, 0], 2: [3, 0, 0], 3: [4, 2, 0], 4: [4, 3, 0], 5: [4, 3, 2], 6+: [4, 3, 3]}

values:
  spell_modifier:
    formula: modifier(spellcaster.ability) if spellcaster else 0
  spell_attack_bonus:
    notation: "+{n}"
    formula: spell_modifier + proficiency
  spell_dc:
    name: spell save DC
    formula: 8 + spell_attack_bonus
  cantrip_dice:
    cases: [{if: level >= 17, then: 4}, {if: level >= 11, then: 3}, {if: level >= 5, then: 2}, {else: 1}]

conditions:
  concentrating:
    params: {least_dc: 10}
    triggers:
      - when: after deal_damage
        as: target
        if: damage > 0
        steps:
          - {saving_throw: [constitution, "max(least_dc, floor(damage / 2))"], as: save, if: not bearer.is_out}
          - {remove: concentrating, if: bearer.is_out or not save.success}
      - {when: gains incapacitated, steps: [{remove: concentrating}]}
  held_fast:
    carries: {difficulty: number}
    includes: [paralyzed]
    save: {saving_throw: [wisdom, difficulty, paralyzed, true], ends_if: success}

procedures:
  concentrate:
    name: concentration
    phrase: "start to concentrate"
    params: {rounds: 10}
    steps: [{remove: concentrating}, {give: concentrating, until: rounds rounds}]
  blast:
    phrase: >-
      {targets} must save with Dexterity against your spell, or take {damage}[, and half as much on
      a success{half}]
    inputs: {targets: list of combatant, damage: dice to roll, half: {type: flag, default: false}}
    steps:
      - force_save: {targets: targets, ability: dexterity, dc: actor.spell_dc, damage: damage, half: half, magical: true}

maneuvers:
  fire_bolt:
    only_with: spellcaster
    type: spell
    cost: action
    params: {range: 120}
    inputs: {target: other combatant}
    requires: [{that: "sees(actor, target) and distance(actor, target) <= range"}]
    steps:
      - {attack_roll: [target, actor.spell_attack_bonus, true], as: attack}
      - stop_if: not attack.hit
      - {let: dice, name: damage dice, be: "dice(actor.cantrip_dice, 1d10 fire)"}
      - {roll: damage, name: damage roll, dice: doubled(dice) if attack.critical else dice}
      - deal_damage: [target, damage, true, attack.critical]
  sacred_flame:
    only_with: spellcaster
    type: spell
    cost: action
    params: {range: 60}
    inputs: {target: other combatant}
    requires: [{that: "sees(actor, target) and distance(actor, target) <= range"}]
    steps: [{blast: ["[target]", "dice(actor.cantrip_dice, 1d8 radiant)"]}]
  magic_missile:
    only_with: spellcaster
    type: spell
    cost: {action: 1, "spell_slots[slot]": 1}
    params: {range: 120}
    inputs: {target: other combatant, slot: {type: slot_level, default: first}}
    requires: [{that: "sees(actor, target) and distance(actor, target) <= range"}]
    steps:
      - stop_if: target.shielded
      - {roll: darts, dice: "dice(slot.rank + 2, 1d4+1 force)"}
      - deal_damage: [target, darts, true]
  burning_hands:
    only_with: spellcaster
    type: spell
    cost: {action: 1, "spell_slots[slot]": 1}
    params: {length: 15}
    inputs: {target: other combatant, slot: {type: slot_level, default: first}}
    requires: [{that: "sees(actor, target) and distance(actor, target) <= length"}]
    steps: [{blast: ["cone(actor, target, length)", "dice(slot.rank + 2, 1d6 fire)", true]}]
  fireball:
    only_with: spellcaster
    type: spell
    cost: {action: 1, "spell_slots[third]": 1}
    params: {range: 150, radius: 20, damage: 8d6 fire}
    inputs: {centre: {type: position, within: range}}
    requires: [{that: "sees(actor, centre)"}]
    steps: [{blast: ["burst(centre, radius)", damage, true]}]
  lightning_bolt:
    only_with: spellcaster
    type: spell
    cost: {action: 1, "spell_slots[third]": 1}
    params: {length: 100, damage: 8d6 lightning}
    inputs: {target: other combatant}
    requires: [{that: "sees(actor, target) and distance(actor, target) <= length"}]
    steps: [{blast: ["line(actor, target, length)", damage, true]}]
  cure_wounds:
    only_with: spellcaster
    type: spell
    cost: {action: 1, "spell_slots[slot]": 1}
    params: {range: 5, healing: 1d8}
    inputs: {target: combatant, slot: {type: slot_level, default: first}}
    requires: [{that: not target.dead}, {that: "sees(actor, target) and distance(actor, target) <= range"}]
    steps: [{heal: "dice(slot.rank, healing) + actor.spell_modifier", by: target}]
  healing_word:
    from: cure_wounds
    cost: [{bonus_action: 1, "spell_slots[slot]": 1}]
    params: {range: 60, healing: 1d4}
  bless:
    only_with: spellcaster
    type: spell
    cost: {action: 1, "spell_slots[first]": 1}
    params: {range: 30, bonus: 1d4}
    inputs:
      targets: {type: list of combatant, from: "burst(actor, range)", min: 1, max: 3}
    steps:
      - concentrate:
      - for_each: target
        in: targets
        steps:
          - give: blessed
            to: target
            until: actor loses concentrating
            modify: {attack_roll.total: +bonus, saving_throw.total: +bonus}
  hold_person:
    only_with: spellcaster
    type: spell
    cost: {action: 1, "spell_slots[second]": 1}
    params: {range: 60}
    inputs: {target: enemy}
    requires: [{that: target.type == humanoid}, {that: "sees(actor, target) and distance(actor, target) <= range"}]
    steps:
      - concentrate:
      - {saving_throw: [wisdom, actor.spell_dc, paralyzed, true], by: target, as: save}
      - {give: held_fast, to: target, with: {difficulty: actor.spell_dc}, until: actor loses concentrating, if: not save.success}
  shield:
    only_with: spellcaster
    type: spell
    cost: {reaction: 1, "spell_slots[first]": 1}
    when: attack_roll.rolled
    by: target
    params: {bonus: 5}
    requires: [{that: trigger.total >= actor.armor_class and not actor.shielded}]
    steps:
      - give: shielded
        until: start of next turn
        modify: {attack_roll.armor_class: {add: bonus, as: target}}
