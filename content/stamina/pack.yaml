format: 1
id: stamina
version: 2.0.0
name: Stamina
language: en
text: >
  Close, tiring fights with one action a turn. Striking, defending and being hit all drain the same
  stamina, and whoever runs out lies at the enemy's mercy.
credits: >
  The actions, and the figures that they state, come from a list of combat actions written in
  Russian, which names neither its game nor its dice. The dice, characteristics, stances, tactics,
  turn order and all sample equipment and characters were made for this pack. The English text and
  its Russian translation are model-written.
renamed:
  procedures.initiative.steps.die: passives.opening.triggers.start_of_fight.steps.die
  procedures.recover.steps.resting: maneuvers.rest.steps.resting
book:
  colour: "#1f4460"
  icons: {attack: sword, defense: shield, movement: arrow, recovery: heart, handling: hand, magic: star}
  sheet:
    [strength, agility, wits, blades, hafted, marksmanship, unarmed, fitness, meditation, stance, tactic,
     stamina, lethality, concentration, blood, effort, defense_dice,
     helpless, resting, shooting, committed, wrestling, inspired,
     damage, min_reach, reach, skill, protection, load]
  screen:
    [tables.stances, tables.tactic_dice, tables.miracle_costs, values.effort, procedures.contest,
     procedures.strike, procedures.hit, procedures.collapse, procedures.push, procedures.struggle,
     procedures.overpower, conditions.helpless, conditions.resting, conditions.wrestling]
chapters:
  - dice
  - turns
  - stamina
  - attack
  - defense
  - movement
  - wrestling
  - weapons
  - magic
  - armory
  - characters
  - tactics
balance:
  attacker: {strength: 3, blades: 3, hafted: 3, marksmanship: 3, unarmed: 3}
  target: {max_stamina: 20}
  attack: attack
  weapon: sword
  harm: -target.stamina
  defense: fitness
  skip: [prayer_beads, round_shield, retreat]
