format: 1
id: qwixalted
version: 2.0.0
name: Qwixalted
language: en
unit: step|steps
text: >
  Light, fast fights with one pool of six-sided dice. Defenses take dice out of the attacker's pool,
  and each success that is left is a wound. In your turn you take one action and one move. Distances
  are in range bands.
credits: >
  The rules are those of the chapter "Combate" in a Portuguese text of Qwixalted, which names no
  author or translator. Its rule names and figures are kept. The chapter leaves out the game's basic
  roll and its health track, so rulings supply them. The English text and its Portuguese translation
  are model-written, and the weapons, characters and tactics are samples made for this pack.
renamed:
  values.pool.params.most_complications: values.complication_penalty.params.most_complications
  procedures.channel_aid.steps.give_up_successes: procedures.attack_roll.steps.give_up_successes
chapters: [rolls, turns, movement, attacks, defenses, wounds, samples, tactics]
book:
  colour: "#7d5a10"
  sheet:
    [archery, athletics, melee, perception, presence, riding, thrown, dodge, integrity, resistance,
     exalt, mounted, complications, wounds, wound_limit, physical_defense, damage_reduction,
     mental_defense, fighting_style, boosted, aid_dice, hindered, grabbed, surprised, ability,
     damage, reach]
  screen:
    [tables.die_faces, values.pool, values.complication_penalty, tables.range_bands, procedures.attack_roll,
     values.physical_defense, values.damage_reduction, values.mental_defense, values.wound_penalty,
     conditions.grabbed, conditions.surprised]
balance:
  attacker: {melee: 6, archery: 6, thrown: 6}
  target: {dodge: 1, wound_limit: 10}
  attack: attack
  weapon: light_weapon
  harm: target.wounds
  defense: dodge
  armor: resistance
