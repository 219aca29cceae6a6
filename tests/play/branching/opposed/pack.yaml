# An opposed d100 exchange that goes on to a location, damage, a wound and a resistance.
id: opposed
stats:
  skill: {default: 60}
  endurance: {default: 50}
resources:
  head: {max: 5}
  body: {max: 8}
  limbs: {max: 6}
  reaction: {start: 1}
values:
  down: {decides: out, formula: head == 0 or body == 0}
conditions:
  reeling: {permanent: true, modify: {test.chance: -20}}
  bleeding: {level: X, permanent: true, stacks: true}
tables:
  wounds:
    key: roll
    columns: {bleeding: number}
    rows: {up to 30: {bleeding: 0}, 31-60: {bleeding: 1}, 61-90: {bleeding: 2}, 91+: {bleeding: 3}}

procedures:
  test:
    inputs: {rating: number}
    steps:
      - {let: chance, be: rating}
      - {roll: die, dice: 1, sides: 100}
      - {let: success, be: die.total <= chance}
      - {let: degrees, be: floor(chance / 10) - floor(die.total / 10)}
  attack:
    inputs: {target: combatant}
    steps:
      - {let: defense, be: 0}
      - {do: test, with: {rating: actor.skill}, as: blow}
      - moment: declared
      - {let: margin, be: blow.chance - blow.die.total - defense}
      - stop_if: margin <= 0
      - {roll: place, dice: 1, sides: 20}
      - {roll: harm, dice: 2, sides: 6}
      - {let: damage, be: harm.total + floor(margin / 10) - 4, min: 0}
      - {change: target.head, by: -damage, if: place.total > 18}
      - {change: target.body, by: -damage, if: place.total > 10 and place.total <= 18}
      - {change: target.limbs, by: -damage, if: place.total <= 10}
      - stop_if: damage < 4
      - {roll: wound, dice: 1, sides: 100}
      - give: bleeding
        to: target
        level: wounds[wound.total + damage].bleeding
      - {do: test, by: target, with: {rating: target.endurance}, as: resistance}
      - {give: reeling, to: target, if: not resistance.success}

maneuvers:
  strike:
    inputs: {target: enemy}
    steps: [{do: attack, as: hit}]
  parry:
    cost: reaction
    when: attack.declared
    by: target
    steps:
      - {do: test, with: {rating: actor.skill}, as: guard}
      - {set: trigger.defense, to: guard.chance - guard.die.total}

combatants: {ana: {}, bruno: {skill: 45}}
steps:
  - turn: ana
  - {do: strike, reactions: [{by: bruno, do: parry}]}
