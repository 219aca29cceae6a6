chapter:
  name: Dice
  text: A d20 says whether it works. The other dice say how much it hurts.
  describes: procedures.check.steps.die.sides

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
    inputs:
      ability: ability
      advantage: {type: flag, default: false}
      disadvantage: {type: flag, default: false}
    stat_line: {inputs: an ability}
    steps:
      - roll: die
        dice: 1 if advantage == disadvantage else 2
        sides: 20
        keep: 1
        lowest: disadvantage
        wording: >-
          Roll a d20. With advantage, roll two and keep the higher; with disadvantage, the lower.
          If you have both, they cancel.
      - let: total
        be: die.total + actor[ability]
        wording: Add the ability. That is your total.

  damage_roll:
    inputs: {dice: number, sides: number}
    steps:
      - roll: damage
        name: damage
        dice: dice
        sides: sides
        explode: options.explosion_depth
        wording: >-
          Roll the dice and add them up. A die that shows its highest face explodes: roll it again
          and add that too. Each die can explode as many times as {options.explosion_depth}.
      - {let: total, be: damage.total, wording: ""}

  harm:
    inputs: {target: combatant, amount: number, damage_type: damage_type}
    steps:
      - let: damage
        type: fraction                  # so that a resistance can halve it
        be: amount
        min: 0
        wording: Apply the target's resistance or weakness to the damage, which is never below 0.
      - change: target.hit_points
        by: -floor(damage)
        wording: Round it down, and take it from the target's hit points.

passives:
  resistance:
    params: {share: 1/2}
    modify:
      harm.damage: {multiply: share, as: target, if: damage_type in bearer.resistances}
    wording: Damage of a type that you resist is multiplied by {share}.
  weakness:
    params: {factor: 2}
    modify:
      harm.damage: {multiply: factor, as: target, if: damage_type in bearer.weaknesses}
    wording: Damage of a type that you are weak to is multiplied by {factor}.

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
