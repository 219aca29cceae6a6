chapter:
  name: Abilities and rolls
  text: Roll a pool of six-sided dice and count its successes. One is enough.
  describes: procedures.test.steps.dice

stats:
  archery: {name: Archery, group: ability, default: 2, min: 0}
  athletics: {name: Athletics, group: ability, default: 2, min: 0}
  melee: {name: Melee, group: ability, default: 2, min: 0}
  perception: {name: Perception, group: ability, default: 2, min: 0}
  presence: {name: Presence, group: ability, default: 2, min: 0}
  riding: {name: Riding, group: ability, default: 2, min: 0}
  thrown: {name: Thrown, group: ability, default: 2, min: 0}
  dodge: {name: Dodge, group: ability, min: 0}
  integrity: {name: Integrity, group: ability, min: 0}
  resistance: {name: Resistance, group: ability, min: 0}
  exalt: {name: Exalted, text: One of the chosen., default: false}
  complications: {text: "Troubles that dog you, as the narrator sets them.", min: 0}

tables:
  die_faces:
    name: Successes on a Die
    key: face
    columns: {successes: number}
    rows:
      1-3: {successes: 0}
      4-5: {successes: 1}
      6: {successes: 2}

values:
  successes_on:
    of: scene
    hidden: true
    inputs: {dice: dice}
    phrase: "the total that Successes on a Die gives for {dice}"
    formula: sum(die_faces[face].successes for face in dice.kept)
  bonus_to:
    name: boosts
    inputs: {ability: ability}
    phrase: "{self:possessive} boosts to {ability}"
    formula: sum(one.level for one in boosted if one.ability == ability)
    wording: Add together the levels at which you are boosted in that ability.
  pool:
    name: dice pool
    inputs: {ability: ability}
    phrase: "{self:possessive} dice pool in {ability}"
    terms: {ability: "self[ability]", charms: bonus_to(ability), wounds: -wound_penalty}
  complication_penalty:
    params: {most_complications: 5}
    inputs: {situation: {type: number, name: added complications}}
    phrase: "{self:possessive} complication penalty"
    formula: complications + situation
    max: most_complications
    rulings:
      complications:
        text: Each complication takes away one die, and no more than {most_complications} count.
        describes: [values.complication_penalty, procedures.test.steps.size]

procedures:
  test:
    name: Ability Roll
    phrase: "roll {ability}[, adding {bonus_dice}][, with {complications}][, and taking off {penalties}]"
    params: {exalt_dice: 1}
    inputs:
      ability: ability
      bonus_dice: {default: 0}
      complications: {default: 0, name: added complications}
      penalties: {default: 0}
    steps:
      - let: size
        name: number of dice
        be: actor.pool(ability) + bonus_dice - actor.complication_penalty(complications) - penalties
        min: exalt_dice if actor.exalt else 0
        wording: >
          Take {actor.pool(ability)} and add the bonus dice. Take away
          {actor.complication_penalty(complications)} and the penalties. If you are Exalted, you keep
          at least {exalt_dice}.
      - {roll: dice, dice: size, sides: 6, wording: "Roll that many six-sided dice. With no dice, you fail."}
      - {let: successes, be: successes_on(dice)}
      - {say: "{actor} has no dice to roll.", if: size == 0}
      - {say: "Successes: {successes}.", if: size > 0}
    rulings:
      successes:
        text: >
          The chapter leaves out the basic roll. Here a 4 or a 5 on a d6 is one success, a 6 is two,
          and one success is enough.
        describes: [procedures.test.steps.dice, tables.die_faces]
      empty_pool:
        text: An Exalt never rolls fewer dice than {exalt_dice}. Anyone else who has no dice fails.
        describes: procedures.test.steps.size.min

conditions:
  boosted:
    text: A Charm or a stunt strengthens one of your abilities.
    level: X
    stacks: true
    carries: {ability: ability}
    rulings:
      charms: The chapter lists no Charms. A sheet gives each as a boost to an ability.
  hindered:
    level: X
    stacks: true
    modify: {complication_penalty: +X}

chances:
  - name: Chances of a Roll
    text: The chance that a pool gives at least so many successes.
    combatants: {ana: {}}
    steps: [{do: test, by: ana, with: {ability: melee}}]
    of: result.successes >= column
    rows: {vary: ana.melee, values: 1..10, name: Dice}
    columns: {values: 1..7}
