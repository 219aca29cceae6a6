# Common mechanics, for their exact odds.
id: mechanics
choices:
  kind: {members: [piercing, fire, base, skill, gear]}
stats:
  damage: {default: 2d6+3}
  trait: {default: d8}
  resistances: {type: list of kind, default: [fire]}

procedures:
  advantage:
    steps:
      - {roll: die, dice: 2d20, keep: 1}
      - {let: answer, be: die.total + 5}
  critical:
    steps:
      - {roll: die, dice: d20}
      - stop_if: die.total + 5 < 15
      - {roll: hit, dice: doubled(actor.damage) if die.total == 20 else actor.damage}
      - {let: answer, be: hit.total}
  resistance:
    steps:
      - {roll: hit, dice: 2d10+6 piercing + 1d6 fire}
      - let: answer
        be: hit.total - sum(ceil(hit[kind].total / 2) for kind in actor.resistances)
  wild_die:
    steps:
      - {roll: dice, dice: actor.trait + d6, explode: true, keep: 1}
      - {let: answer, be: dice.total}
  pushed_pool:
    steps:
      - {roll: pool, dice: 4d6 base + 3d6 skill + 2d6 gear}
      - {roll: pushed, dice: pool, reroll: {where: it != 1 and it != 6}}
      - {let: answer, be: count(x for x in pushed.kept if x == 6)}

combatants: {ana: {}}
