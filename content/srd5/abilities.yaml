chapter:
  name: Abilities and Tests
  text: >
    Whatever is in doubt is settled by a d20 and a bonus, against a number to meet or beat. For a
    check or a saving throw, that number is the DC.

choices:
  size: {members: [tiny, small, medium, large, huge, gargantuan], ordered: true}

stats:
  strength: {name: Strength, group: ability, default: 10, min: 1, max: 30}
  dexterity: {name: Dexterity, group: ability, default: 10, min: 1, max: 30}
  constitution: {name: Constitution, group: ability, default: 10, min: 1, max: 30}
  intelligence: {name: Intelligence, group: ability, default: 10, min: 1, max: 30}
  wisdom: {name: Wisdom, group: ability, default: 10, min: 1, max: 30}
  charisma: {name: Charisma, group: ability, default: 10, min: 1, max: 30}
  size: {type: size, default: medium}
  proficiency: {name: proficiency bonus, default: 2, notation: "+{n}"}
  saves: {name: trained saves, type: list of ability}
  skills: {type: list of skill}

tables:
  skill:
    name: Skill
    columns: {ability: ability}
    rows:
      acrobatics: {name: Acrobatics, ability: dexterity}
      athletics: {name: Athletics, ability: strength}
      perception: {name: Perception, ability: wisdom}
      stealth: {name: Stealth, ability: dexterity}

values:
  modifier:
    inputs: {ability: ability}
    notation: "+{n}"
    formula: "floor((self[ability] - 10) / 2)"
  save_bonus:
    name: save
    inputs: {ability: ability}
    notation: "+{n}"
    terms:
      modifier: modifier(ability)
      proficiency: proficiency if ability in saves else 0
  skill_bonus:
    inputs: {skill: skill}
    terms:
      modifier: modifier(skill.ability)
      proficiency: proficiency if skill in skills else 0
  passive_perception:
    name: passive Perception
    formula: 10 + skill_bonus(perception)

procedures:
  d20:
    name: d20 roll
    phrase: "make a d20 roll"
    inputs: {advantage: flag, disadvantage: flag}
    steps:
      - roll: die
        dice: 1 if advantage == disadvantage else 2
        sides: 20
        keep: 1
        lowest: disadvantage
      - {let: natural, name: natural roll, be: die.total}

  ability_check:
    phrase: "{actor} {actor:you=make|makes} a check of {skill}"
    inputs: {skill: skill}
    steps:
      - slots: {advantage: false, disadvantage: false}
      - {d20: [advantage, disadvantage], as: die}
      - {let: total, be: die.natural + actor.skill_bonus(skill)}

  saving_throw:
    phrase: >-
      {actor} {actor:you=make|makes} a saving throw of {ability} against {dc}[, to avoid being
      {condition}][, as against a spell{magical}]
    inputs:
      ability: ability
      dc: {type: number, name: DC, notation: "DC {n}"}
      condition: optional condition
      magical: {type: flag, default: false, name: a spell}
    steps:
      - slots: {advantage: false, disadvantage: false}
      - {let: hopeless, name: a sure failure, be: false}
      - {d20: [advantage, disadvantage], as: die}
      - {let: total, be: die.natural + actor.save_bonus(ability)}
      - {let: success, name: a success, be: total >= dc and not hopeless}
      - {moment: judged, name: its result is known}
      - {say: "{total} against DC {dc}: a success.", if: success}
      - {say: "{total} against DC {dc}: a failure.", if: not success}
