chapter:
  name: Abilities and rolls
  text: Roll a pool of six-sided dice and count its successes. One is enough.
  describes: [procedures.test.steps.dice.sides, procedures.test.steps.successes]

stats:
  archery:
    name: Archery
    group: ability
    default: 2
    min: 0
    text: For attacks with a bow.
    describes: items.longbow.ability
  athletics:
    name: Athletics
    group: ability
    default: 2
    min: 0
    text: For a Sprint.
    describes: maneuvers.sprint.steps.travel
  melee:
    name: Melee
    group: ability
    default: 2
    min: 0
    text: For attacks hand to hand, armed or not.
    describes: [stats.ability.default, procedures.attack_roll.inputs.ability]
  perception:
    name: Perception
    group: ability
    default: 2
    min: 0
    text: For initiative.
    describes: procedures.initiative.steps.roll
  presence:
    name: Presence
    group: ability
    default: 2
    min: 0
    text: For unnerving an enemy.
    describes: maneuvers.unnerve.steps.threat.with.ability
  riding:
    name: Riding
    group: ability
    default: 2
    min: 0
    text: For moving on a mount.
    describes: maneuvers.ride.steps.travel
  thrown:
    name: Thrown
    group: ability
    default: 2
    min: 0
    text: For attacks with a thrown weapon.
    describes: items.javelins.ability
  dodge:
    name: Dodge
    group: ability
    min: 0
    text: It sets your Physical Defense.
    describes: values.physical_defense.terms.dodge
  integrity:
    name: Integrity
    group: ability
    min: 0
    text: It sets your Mental Defense.
    describes: values.mental_defense.terms.integrity
  resistance:
    name: Resistance
    group: ability
    min: 0
    text: It sets your Damage Reduction.
    describes: values.damage_reduction.terms.resistance

  exalt:
    name: Exalted
    default: false
    text: "One of the chosen, who is never left without dice."
    describes: procedures.test.steps.size.min
  complications:
    text: Troubles that dog all of your rolls, as the narrator sets them.
    describes: values.pool.terms.complications
    min: 0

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
    name: successes shown
    hidden: true
    of: scene
    inputs: {dice: dice}
    formula: sum(die_faces[face].successes for face in dice.kept)

  bonus_to:
    name: bonus dice to an ability
    hidden: true
    inputs: {ability: ability}
    formula: sum(one.level for one in boosted if one.ability == ability)

  pool:
    name: dice pool
    params: {most_complications: 5}
    inputs: {ability: ability, situation: {type: number, name: added complications}}
    terms:
      ability: self[ability]
      charms: bonus_to(ability)
      aid: aid_dice
      complications: -min(complications + hindered + situation, most_complications)
      wounds: -wound_penalty
    stat_line: {given: ""}
    wording: |
      Take as many dice as you have in the ability. Add any bonus dice to that ability, and your aid dice.
      Take away your wound penalty, and one die for each complication, whether it is your own, comes from being hindered or belongs to the moment. No more than {most_complications} complications count.
    rulings:
      complications:
        text: Each complication takes away one die, and no more than {most_complications} count.
        describes: values.pool.terms.complications

procedures:
  test:
    name: Ability Roll
    params: {exalt_dice: 1}
    inputs:
      ability: ability
      bonus_dice: {default: 0}
      complications: {default: 0, name: added complications}
      penalties: {default: 0}
    steps:
      - let: size
        name: number of dice
        be: actor.pool(ability, complications) + bonus_dice - penalties
        min: exalt_dice if actor.exalt else 0
        wording: >
          Take your dice pool, add any bonus dice for this roll, and take away any penalties. If you
          are Exalted, you keep at least {exalt_dice}.
      - roll: dice
        dice: size
        sides: 6
        wording: Roll that many six-sided dice. With no dice, you fail.
      - let: successes
        be: successes_on(dice)
        wording: Count the successes that they show, by the table Successes on a Die.
      - say: "{actor} has no dice to roll."
        if: size == 0
      - say: "Successes: {successes}."
        if: size > 0
    stat_line: {inputs: ""}
    rulings:
      successes:
        text: The dice have six sides, and a roll succeeds with a single success.
        describes: procedures.test.steps.dice.sides
      empty_pool:
        text: >
          An Exalt never rolls fewer dice than {exalt_dice}. Anyone else who is left with no dice
          fails.
        describes: procedures.test.steps.size.min

conditions:
  boosted:
    text: A Charm or a stunt gives X bonus dice to one ability.
    describes: values.pool.terms.charms
    level: X
    stacks: true
    carries: {ability: ability}
    rulings:
      charms:
        text: >
          The chapter lists no Charms. A sheet gives each as bonus dice to an ability, which count in
          its rolls and in the defense that rests on it.
        describes: [values.pool.terms.charms, values.defense_bonus]

  hindered:
    text: You have X more complications.
    describes: values.pool.terms.complications
    level: X
    stacks: true

chances:
  - name: Chances of a Roll
    text: The chance that a pool gives at least so many successes.
    combatants: {ana: {}}
    steps:
      - {do: test, by: ana, with: {ability: melee}}
    of: result.successes >= column
    rows: {vary: ana.melee, values: 1..10, name: Dice}
    columns: {values: 1..7}
