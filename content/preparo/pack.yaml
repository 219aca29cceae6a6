format: 1
id: preparo
version: 2.0.0
name: Preparo
language: en
unit: m
text: >
  Quick fights on one twelve-sided die. There is no roll to hit: an attack's total is its damage,
  and only armor or a reaction stands in its way. Reactions are bought with Readiness (Preparo),
  which you gain by spending an action to prepare. Distances are in metres.
credits: >
  The rules are those of "Mecânica de Combate", a page of combat rules in Portuguese, dated 28
  December 2021, that names neither its game nor its author. This pack is called after its Preparo
  status, and keeps its rule names and figures. The English text and its Portuguese translation are
  model-written, and the equipment, characters and tactics are samples made for this pack.
chapters: [turns, attacks, damage, movement, weapons, readiness, reactions, samples, tactics]
book:
  colour: "#2f5a35"
  sheet:
    [attribute, power, skill, unique_ability, reflexes, speed, armor, reaction_abilities,
     hit_points, readiness, vulnerable, damage, reach, throwing_range, grip, reload]
  screen:
    [procedures.offensive_test, tables.d12_results, values.attack_bonus, procedures.take_damage,
     procedures.reaction_test, passives.reacting, conditions.vulnerable, values.turn_order]
balance:
  attacker: {attribute: 3, power: 2, skill: 2}
  target: {max_hit_points: 60}
  attack: strike
  weapon: sword
  harm: -target.hit_points
  defense: armor
  armor: armor
