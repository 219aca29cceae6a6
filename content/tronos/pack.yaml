format: 1
id: tronos
version: 2.0.0
name: Tronos
language: en
unit: {en: m, pt-BR: m}
text: >
  Gritty fights with pools of six-sided dice. Your Intention decides when you act and what your main
  effort may be; each round gives you a primary action, a secondary action and a reaction.
  Distances are in metres.
credits: >
  The rules are those of "Sistema de Combate", a Brazilian homebrew written on top of Green Ronin's
  Chronicle System. Its rule names and figures are kept. The English text and its Portuguese
  translation are model-written, and the armory and creatures are samples made for this pack.
renamed:
  conditions.prepared.params.bonus_dice: maneuvers.prepare.params.bonus_dice
  conditions.prepared.params.test_dice: maneuvers.prepare.params.test_dice
  conditions.tripping.params.grabbing_dice: maneuvers.knock_down.params.grabbing_dice
  procedures.stray_shot.params.degrees: passives.critical_failure.params.stray_degrees
  procedures.topple.params.metres_per_six: procedures.hurl.params.metres_per_six
  procedures.topple.params.ranks_per_metre: procedures.hurl.params.ranks_per_metre
book:
  icons: {attack: sword, defense: shield, movement: arrow, focus: eye, intrigue: speech, draw: hand}
  sheet: [
    agility, animal_handling, athletics, awareness, endurance, fighting, healing, marksmanship,
    stealth, thievery, warfare, will,
    acrobatics, balance, climbing, contortions, coordinate, courage, dedication, jumping, notice,
    quickness, riding, running, sleight_of_hand, sneak, stamina, strength, swimming, treat_injury,
    axes, bludgeons, bows, brawling, crossbows, fencing, long_blades, polearms, shields, short_blades,
    spears, thrown,
    size, tough, initiative, combat_defense, armor_value, movement_rate, carried_bulk,
    health, injuries, wounds, fatigue, frustration,
    prone, helpless, stunned, bleeding, impaled, grappled,
    specialty, damage, harm, reach, armor, armor_penalty, bulk, grade,
  ]
  sample: {Ana: soldier, Bruno: raider}
  turn: [action_economy, procedures.attack]
  under:
    opening_initiative: [procedures.initiative, break_ties]
    procedures.attack: [armor_against]
    procedures.damage: [take_damage]
    vorpal: [bleed]
    sweeping_attack: [sweep, swept]
    power_attack: [wind_up]
    double_attack: [divided_pool]
    dodge: [narrow_escape]
    entangling: [disentangle]
    grapple: [grappled, keeping_holds]
    movement_rate: [pace, load_metres, ground_covered]
    maneuvers.run: [running_hard]
    carry_body: [body_carrying, bulk_as_a_body, carrier]
    stand_or_mount: [rise]
    fly: [wings]
    none: [submerged]
  narrator: [
    # What the narrator runs or decides
    break_ties, initiative_test, falls, fall, free_fall, fall_from_vehicle, stats.ground, stealth_conditions,
    rough_terrain, going, elevation, concealed, exposed, spotted, out_of_sight, battle_complexity,
    flaws, hours_unconscious, body_carrying, fangs, items.claws, hooves, tusks, thick_hide,
    # Definitions that only settle arguments
    life_bar, life_left, rolls_initiative, range_step, is_ranged, main_weapon, has_hold_of, breakable,
    within_reach, at_hand, secondary_attacks, carrier, rider,
  ]
  screen:
    - procedures.attack
    - tables.difficulties
    - values.combat_defense
    - tables.obstacles
    - tables.ranges
    - tables.size_difference
    - tables.life_bars
    - tables.grades
    - tables.falls
chapters:
  - tests
  - intentions
  - turns
  - fatigue
  - life
  - defense
  - attack
  - attack_maneuvers
  - focus
  - situations
  - qualities
  - equipment
  - drawing
  - shooting
  - objects
  - grappling
  - movement
  - mounts
  - flight
  - stealth
  - intrigue
  - armory
  - creatures
  - tactics
balance:
  duellists: [soldier, raider, archer]
  party: [soldier, spearman, archer]
  attacker: {
    fighting: 4, marksmanship: 4, athletics: 4, agility: 3, strength: 2, intention: kill,
    axes: 2, bludgeons: 2, bows: 2, brawling: 2, crossbows: 2, fencing: 2, long_blades: 2, polearms: 2,
    shields: 2, short_blades: 2, spears: 2, thrown: 2,
  }
  target: {agility: 3, athletics: 3, awareness: 3, endurance: 5}
  attack: attack
  weapon: arming_sword
  # The damage that the target has soaked up.
  harm: 3 * target.injuries + target.endurance * target.wounds - target.health
  defense: agility
  ready: {loaded: true}
  load: load
  skip: [arrows, barbed_arrows, bodkin_arrows, bolts, fists, fangs, hooves, tusks, thick_hide]
