chapter:
  name: Damage and Death
  text: At 0 hit points a creature dies. A hero falls, and may yet be saved.

choices:
  damage_type:
    members:
      [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic,
       radiant, slashing, thunder]

stats:
  max_hit_points: {name: hit point maximum, default: 10, min: 1}
  hit_dice: {type: optional dice}
  vulnerabilities: {type: list of damage_type}
  resistances: {type: list of damage_type}
  nonmagical_resistances: {type: list of damage_type}
  immunities: {type: list of damage_type}
  nonmagical_immunities: {type: list of damage_type}

resources:
  hit_points: {max: full_hit_points}
  death_save_successes: {only_with: hero, start: 0, max: 3}
  death_save_failures: {only_with: hero, start: 0, max: 3}

values:
  full_hit_points: {formula: max_hit_points}
  down: {decides: out, formula: hit_points == 0 or dead}
  clinging_to_life: {decides: turns, formula: dying}
  resists:
    inputs: {kind: {type: damage_type, name: kind of damage}, magical: flag}
    phrase: "{self} {self:you=resist|resists} {kind}"
    formula: kind in resistances or (kind in nonmagical_resistances and not magical)
  damage_taken:
    inputs: {amount: number, kind: damage_type, magical: flag}
    phrase: "what {self} {self:you=suffer|suffers} of {amount}"
    cases:
      - {if: kind in immunities or (kind in nonmagical_immunities and not magical), then: 0}
      - {if: "resists(kind, magical)", then: floor(amount / 2)}
      - {if: kind in vulnerabilities, then: 2 * amount}
      - {else: amount}
  deals:
    of: scene
    inputs: {damage_roll: dice, kind: damage_type}
    phrase: "{damage_roll} deals {kind} damage"
    denial: "{damage_roll} deals no {kind} damage"
    formula: damage_roll[kind].total > 0

procedures:
  deal_damage:
    name: injury
    phrase: "deal {damage_roll} to {target}"
    inputs:
      target: combatant
      damage_roll: dice
      magical: {type: flag, default: false, name: magical damage}
      critical: {type: flag, default: false, name: a critical hit}
      halved: {type: flag, default: false, name: half damage}
    steps:
      - {let: share, be: 50% if halved else 1}
      - {let: damage, be: floor(damage_roll.total * share)}
      - for_each: kind
        in: damage_type
        steps:
          - {let: part, be: "floor(damage_roll[kind].total * share)"}
          - {change: damage, by: "target.damage_taken(part, kind, magical) - part", if: part > 0}
      - stop_if: damage <= 0 or target.dead
      - {let: spared, name: a wound that leaves 1 hit point, be: false}
      - {moment: falling, name: it would leave no hit points, if: damage >= target.hit_points}
      - {set: damage, to: target.hit_points - 1, if: spared}
      - {let: excess, be: damage - target.hit_points}
      - {change: target.hit_points, by: -damage}
      - stop_if: target.hit_points > 0
      - {die: , by: target, if: not target.hero or excess >= target.max_hit_points}
      - stop_if: target.dead
      - {give: unconscious, to: target, if: not target.unconscious}
      - {give: dying, to: target, if: not target.dying}
      - {fail_death_saves: 2 if critical else 1, by: target, if: excess == damage}

  heal:
    name: healing
    phrase: "{actor} {actor:you=regain|regains} hit points equal to {amount}"
    inputs: {amount: dice to roll}
    steps:
      - {remove: unconscious, if: actor.hit_points == 0}
      - {remove: dying}
      - {change: actor.hit_points, by: amount}

  die:
    name: death
    phrase: "{actor} {actor:you=die|dies}"
    steps: [{remove: dying}, {give: dead}]

  fail_death_saves:
    name: failed death save
    phrase: "{actor} {actor:you=fail|fails} {failures} of three death saves"
    inputs: {failures: number}
    steps:
      - {change: actor.death_save_failures, by: failures}
      - {die: , if: actor.death_save_failures == actor.death_save_failures.max}

  death_save:
    phrase: "make a death save"
    steps:
      - {roll: die, dice: d20}
      - ladder: die.total
        rungs:
          1: [{fail_death_saves: 2}]
          2: [{fail_death_saves: 1}]
          10: [{change: actor.death_save_successes, by: 1}]
          20: [{heal: 1}]
      - {remove: dying, if: actor.death_save_successes == actor.death_save_successes.max}

conditions:
  dying:
    triggers:
      - {when: start of turn, steps: [{death_save: }]}
      - when: loses dying
        steps:
          - {set: bearer.death_save_successes, to: 0}
          - {set: bearer.death_save_failures, to: 0}
      - when: end of fight
        steps:
          - {remove: dying, if: count(bearer.allies) > 0}
          - {repeat: 5, steps: [{death_save: , if: bearer.dying}]}
    rulings:
      afterwards: >
        The source goes on counting rounds after a fight. Here those who still stand tend their
        fallen, and the rest are left to their death saves.
  dead:
    permanent: true
