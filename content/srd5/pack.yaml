format: 1
id: srd5
version: 1.0.0
name: Fifth Edition Combat
language: en
unit: ft
terrain: {kind: squares, square: 5, zone: 25}
text: >
  Combat on a twenty-sided die, as the fifth edition's System Reference Document has it: its core
  rules, conditions, weapons and armor, a few spells, twelve sample heroes and 334 creatures.
credits: >
  This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards
  of the Coast LLC, available at https://dnd.wizards.com/resources/systems-reference-document. The
  SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License, available
  at https://creativecommons.org/licenses/by/4.0/legalcode.

  The creatures' figures are as tabulated by the 5e-bits/5e-database project. A script took their
  reach, range, save and condition columns from the descriptions, so some of those are incomplete.

  This pack keeps the names and figures of the rules, and changes their words. Its text is
  model-written, and its heroes and tactics are samples made for it.
chapters: [abilities, turns, attacks, damage, conditions, equipment, spells, heroes, traits, creatures, tactics]
book:
  colour: "#7a200d"
  sample: {Ana: fighter_1, Grukk: orc}
  sheet:
    [strength, dexterity, constitution, intelligence, wisdom, charisma, level, proficiency,
     armor_class, speed, saves, skills, spells, spell_dc, hit_points, death_save_successes,
     death_save_failures, spell_slots, attack_bonus, damage_dealt, melee_reach, range, blinded, charmed,
     frightened, grappled, paralyzed, poisoned, prone, restrained, stunned, unconscious, dying,
     concentrating]
  screen:
    [procedures.attack_roll, procedures.saving_throw, procedures.deal_damage, procedures.death_save,
     passives.unseen_attackers, conditions.prone, conditions.grappled, conditions.restrained]
  filters: [challenge, size, type, armor_class, max_hit_points]
  stat_block:
    - subtitle: "{size} {type}[, {alignment}]"
    - armor_class
    - {name: Hit Points, line: "{max_hit_points}[ ({hit_dice})]"}
    - "{speed}[, fly {fly}][, swim {swim}]"
    - {grid: ability, rows: [ability, modifier, save_bonus]}
    - skills
    - vulnerabilities
    - {name: Resistances, line: "[{resistances}][; nonmagical {nonmagical_resistances}]"}
    - {name: Immunities, line: "[{immunities}][; nonmagical {nonmagical_immunities}]"}
    - condition_immunities
    - "{challenge} (proficiency {proficiency})"
    - "{level} (proficiency {proficiency})"
    - {name: Spells, line: "{spells}; save DC {spell_dc}, {spell_attack_bonus} to hit"}
    - spell_slots
    - traits
    - heading: Actions
    - multiattack
    - if: is_an_attack
      items:
        - "{attack_bonus} to hit[, reach {melee_reach}][, range {range}][, or {long_range} at most]"
        - "hit: {damage_dealt}"
        - "{length} {shape}"
        - "DC {difficulty} {save} save[, or {save_damage}][ (half on a success){half_on_save}][, or {condition}][; the narrator gives its effect{is_open}]"
        - "grapples (escape DC {escape_dc})"
        - "recharges on a d6 of {recharge} or more"
    - heading: Equipment
    - items
balance:
  duellists: [fighter_3, rogue_3, cleric_3, wizard_3]
  party: [fighter_3, rogue_3, cleric_3, wizard_3]
  attacker: {strength: 16, dexterity: 16}
  target: {max_hit_points: 100}
  attack: attack
  weapon: longsword
  harm: -target.hit_points
  defense: dexterity
