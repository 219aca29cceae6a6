choices:
  damage_type: {members: [slashing, piercing, fire, poison]}
  size: {members: [small, medium, large], ordered: true}
  circle: {members: [first, second, third], ordered: true}
  armor_kind: {members: [cloth, mail, plate]}

stats:
  strength: {default: 1}
  size: {type: size, default: medium}
  motto: {type: text}
  suit: {type: armor_kind, default: cloth}
  resistances: {type: list of damage_type}
  immunities: {type: list of condition}
  armor: {by: location, min: 0}
  known_slots: {by: circle, default: {first: 2, second: 1}}
  failures: {default: 0}
  damage: {of: item, type: dice, default: 1d4}
  inflicts: {of: item, type: optional condition}
  lore: {of: item, type: text}

resources:
  health: {max: 20}
  limb_points: {by: location, max: location.share + strength}
  slots: {by: circle, max: "known_slots[circle]"}
  action: {start: 1, reset: start of turn, quiet: true}

values:
  down: {decides: out, formula: health == 0}
  dying: {decides: turns, formula: failures < 3}
  total_armor: {formula: sum(armor)}
  crippled: {formula: "count(part for part in location if limb_points[part] == 0)"}

tables:
  location:
    name: Hit Location
    roll: d20
    columns: {share: number}
    rows:
      legs: {on: 1-6, share: 4}
      body: {on: 7-18, share: 6}
      head: {on: 19-20, share: 3}
  fumbles:
    roll: 2d6
    inputs: {weapon: item}
    columns: {lost: number, sound: text}
    rows:
      2-4:
        name: Dropped
        text: It flies from your hand.
        lost: 0
        sound: Clang!
        requires: [{that: weapon.hands > 0, else: There is nothing to drop.}]
        steps: [{set: weapon.hands, to: 0}]
      5-10: {name: Stumble, lost: 1, steps: [{give: prone, until: 1 round}]}
      11-12:
        name: Cut yourself
        lost: 2
        steps: [{let: harm, be: lost + 1}, {change: actor.health, by: -harm}]
  stunts:
    menu: true
    cost: points
    inputs: {target: combatant}
    columns: {points: number}
    rows:
      trip:
        points: 2
        requires: [{that: target.size <= actor.size}]
        steps: [{give: prone, to: target}]
      extra_harm:
        points: 1
        text: Twist the blade.
        repeats: true
        steps: [{change: target.health, by: -1d4}]
  penetration:
    key: margin
    across: armor_kind
    rows:
      up to 4: [2, 1, 0]
      5+: {cloth: 4, mail: 3, plate: 1}
  shove:
    key: size
    across: difference
    type: dice
    columns: [up to 0, 1+]
    rows:
      small: [1d4, 1d6]
      medium: [0, 1d4]
      large: [0, 1]

procedures:
  resist:
    phrase: "resist against {difficulty}"
    inputs: {difficulty: number}
    steps:
      - {roll: die, dice: d20}
      - {let: total, be: die.total + actor.strength}
      - {let: success, be: total >= difficulty}
  attack:
    phrase: "attack {target} with {weapon}"
    inputs: {target: combatant, weapon: item}
    steps:
      - {roll: die, dice: d20}
      - {fumbles: weapon, if: die.total == 1}
      - {let: total, be: die.total + actor.strength}
      - stop_if: die.total == 1 or total < 11
      - {let: damage_dice, be: weapon.damage + actor.strength}
      - {roll: hit, dice: doubled(damage_dice) if die.total == 20 else damage_dice}
      - let: damage
        be: hit.total - sum(ceil(hit[kind].total / 2) for kind in target.resistances)
      - {change: target.health, by: -damage}
      - {give: weapon.inflicts, to: target, until: 2 rounds}

maneuvers:
  strike:
    cost: action
    inputs: {target: enemy, weapon: held item}
    steps: [{attack: target}]
  smite:
    cost: action + slots[circle]
    params: {fury: 1d6 fire}
    inputs: {target: enemy, weapon: held item, circle: circle}
    steps:
      - attack: target
        modify: {total: -1d4, damage_dice: "+dice(circle.rank, fury)"}
  aimed_blow:
    cost: action
    inputs: {target: enemy, weapon: held item}
    steps:
      - {location: , as: spot}
      - {roll: hit, dice: "stepped(weapon.damage, 1)", reroll: {where: it == 1 or it == 2}}
      - let: damage
        be: hit.total + penetration[hit.total, target.suit] - target.armor[spot.row]
        min: 0
      - change: target.limb_points[spot.row]
        by: -damage
  show_off:
    cost: action
    inputs: {target: enemy}
    steps: [{stunts: {picks: 3}}]
  barge:
    cost: action
    inputs: {target: enemy}
    requires: [{that: target.size < actor.size + 2}]
    steps:
      - change: target.health
        by: -shove[target.size, actor.size - target.size]
  mend:
    cost: action
    steps:
      - for_each: part
        in: location
        steps: [{change: "actor.limb_points[part]", by: 1}]
      - for_each: ailment
        in: actor.conditions
        steps: [{remove: ailment}]
  hold:
    cost: action
    inputs: {target: enemy}
    steps:
      - give: concentrating
      - give: spellbound
        to: target
        includes: paralyzed
        save: {resist: 13, ends_if: success}
        until: [10 rounds, actor loses concentrating, actor is out]
  relax:
    steps: [{remove: concentrating}]
  pray:
    cost: action
    steps:
      - {give: blessed, until: 1d4 rounds}
      - {give: hasted, until: 2 rounds}
  kindle:
    cost: action
    inputs: {target: enemy}
    steps: [{give: burning, to: target, level: 1d6, until: 3 rounds}]

qualities:
  flaming: {level: X, level_type: dice, modify: {attack.hit: +X}}
  warding: {immune: [poisoned, burning]}

conditions:
  prone: {modify: {attack.total: -2}}
  poisoned: {situation: true, save: {resist: 11, ends_if: success}, modify: {attack.total: -1d4}}
  blessed: {modify: {attack.total: +1d4, resist.total: +1d4}}
  helpless: {forbid: [{what: maneuver}]}
  paralyzed: {includes: [helpless, prone]}
  concentrating:
    triggers: [{when: gains helpless, steps: [{remove: concentrating}]}]
  hasted:
    triggers: [{when: loses hasted, steps: [{give: helpless, until: end of this turn}]}]
  burning:
    level: X
    level_type: dice
    triggers: [{when: end of turn, steps: [{change: bearer.health, by: -X}]}]

passives:
  immunity: {immune: bearer.immunities}
  death_saves:
    triggers:
      - when: start of turn
        if: bearer.down
        steps:
          - {roll: die, dice: d20}
          - {change: bearer.failures, by: 1, if: die.total < 10}
          - {set: bearer.health, to: 1, if: die.total == 20}

items:
  sword: {damage: 1d8 slashing, lore: Old and notched.}
  brand: {damage: 2d10+6 piercing + 1d6 fire, qualities: {flaming: 1d4 fire}}
  fang: {damage: d4 piercing, inflicts: poisoned}
  amulet: {qualities: {warding: true}}

creatures:
  knight:
    strength: 2
    motto: Never back.
    suit: mail
    armor: {head: 2, body: 3}
    items: {sword: {from: sword, hands: 1}}
  imp:
    size: small
    armor: 1
    resistances: [fire]
    immunities: [poisoned]
    items: {fang: {from: fang, hands: 1}}
