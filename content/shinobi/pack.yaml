format: 1
id: shinobi
version: 2.0.0
name: Shinobi
language: en
unit: {en: m, pt-BR: m}
text: >
  Ninja duels on two eight-sided dice. Four combat skills decide who hits, and the same dice decide
  how hard. Distances are in metres.
credits: >
  The four combat skills come from one page of Shinobi no Sho, a game written in Portuguese. Tests,
  defenses, damage, vitality, initiative and the three actions follow that game's published rules.
  Movement, the handling of weapons and all sample equipment and characters were made for this pack.
  The English text and its Portuguese translation are model-written.
chapters: [skills, tests, turns, attack, defense, weapons, characters, tactics]
book:
  icons: {attack: sword, defense: shield, movement: arrow, handling: hand}
  colour: "#3b2f63"
  sheet:
    [strength, dexterity, agility, perception, vigor, readiness, campaign_level, base_close_combat,
     base_ranged_combat, base_evasion, base_read_movement, gm_exception, close_combat,
     ranged_combat, evasion, read_movement, vitality, damage, reach]
  screen:
    [procedures.skill_roll, procedures.test, procedures.opposed_roll, procedures.opposed_test,
     procedures.initiative, procedures.attack, procedures.damage, tables.damage_grades,
     procedures.evade_hazard]
balance:
  attacker: {from: student}
  target: {from: student}
  attack: melee_attack
  weapon: katana
  harm: -target.vitality
  defense: agility
