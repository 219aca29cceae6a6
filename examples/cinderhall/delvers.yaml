chapter:
  name: Delvers
  text: >-
    Everyone in the halls, hero or horror, is made of the same few numbers.
    An ability is a bonus: add it to a d20 whenever it is put to the test.
  describes: [procedures.check.steps.die.sides, procedures.check.steps.total]

stats:
  might: {group: ability, default: 0, min: -2, max: 5, text: Muscle and weight.}
  agility: {group: ability, default: 0, min: -2, max: 5, text: Speed and aim.}
  will: {group: ability, default: 0, min: -2, max: 5, text: Nerve and focus.}
  vigor: {default: 12, min: 1, text: Your hit points when unhurt., describes: resources.hit_points.max}
  sorcery: {default: 0, min: 0, text: Your mana at the start of a fight., describes: resources.mana}
  resistances: {type: list of damage_type, text: The types of damage that you shrug off.}
  weaknesses: {type: list of damage_type, text: The types of damage that you dread.}

resources:
  hit_points: {max: vigor}
  action_points:
    name: AP
    text: Action points. Spend them in your turn, or keep one back to Parry.
    params: {each_turn: 3}
    max: each_turn
    reset: start of turn
    quiet: true
    describes: [resources.action_points.reset, maneuvers.parry.cost]
  mana:
    text: The fuel of spells. It does not come back during a fight.
    describes: resources.mana
    max: sorcery

values:
  armor_class:
    params: {base: 10}
    terms:
      base: base
      agility: agility
      armor: max(piece.armor for piece in items)
  spell_difficulty:
    params: {base: 11}
    formula: base + will
  down:
    decides: out
    formula: hit_points == 0
  initiative:
    decides: order
    formula: [agility, will]
