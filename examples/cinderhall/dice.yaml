choices:
  damage_type:
    members: [steel, fire, frost]

options:
  explosion_depth:
    default: 2
    min: 0
    max: 20
    text: How many times one damage die can explode.
    describes: procedures.damage_roll.steps.damage.explode

procedures:
  check:
    phrase: "{actor:you=make|makes} a check of {ability}"
    inputs:
      ability: ability
      advantage: {default: false}
      disadvantage: {default: false}
    steps:
      - roll: die
        dice: 1 if advantage == disadvantage else 2
        sides: 20
        keep: 1
        lowest: disadvantage
      - let: total
        be: die.total + actor[ability]

  damage_roll:
    phrase: "roll for damage (dice: {dice}; sides: {sides})"
    inputs:
      dice: {type: number, name: count}
      sides: {type: number, name: size}
    steps:
      - roll: damage
        dice: dice
        sides: sides
        explode: options.explosion_depth
      - {let: total, be: damage.total}

  harm:
    name: injury
    phrase: "{target} {target:you=take|takes} damage ({damage_type}) equal to {amount}"
    inputs: {target: combatant, amount: number, damage_type: damage_type}
    steps:
      - let: damage
        type: fraction                  # so that a resistance can halve it
        be: amount
        min: 0
      - change: target.hit_points
        by: -floor(damage)

passives:
  resistance:
    params: {share: 1/2}
    modify:
      harm.damage: {multiply: share, as: target, if: damage_type in bearer.resistances}
  weakness:
    params: {factor: 2}
    modify:
      harm.damage: {multiply: factor, as: target, if: damage_type in bearer.weaknesses}

chances:
  - name: Checks
    text: The chance of at least this total, with advantage.
    combatants: {ana: {}}
    steps: [{do: check, by: ana, with: {ability: might, advantage: true}}]
    of: result.total >= column
    rows: {vary: ana.might, values: 0..4, name: Ability}
    columns: {values: [10, 12, 14, 16, 18]}
  - name: Exploding Dice
    text: The chance of at least this much damage from one die.
    combatants: {ana: {}}
    steps: [{do: damage_roll, by: ana, with: {dice: 1, sides: 6}}]
    of: result.total >= column
    rows: {vary: with.sides, values: [4, 6, 8, 10], name: Die, notation: "d{n}"}
    columns: {values: [4, 6, 8, 10, 12]}
