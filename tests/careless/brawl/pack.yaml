# Written without care for how it prints: no names, no phrases, and whatever formula came to mind.
id: brawl
unit: ft
stats:
  str: {group: ability}
  dex: {group: ability}
  max_hp: {default: 10}
  dead: {default: false}
  dmg: {of: item, default: 6}
resources:
  hp: {max: max_hp}
  act: {start: 1, reset: start of turn}
  react: {start: 1, reset: start of turn}
values:
  ac: {formula: "10 + min(dex, 2) + (2 if any(i.shield for i in held) else 0)"}
  defeated:
    decides: out
    formula: dead or (hp == 0 and not any(c.hp > 0 for c in combatants if c.side == side))
  mod: {hidden: true, inputs: {a: ability}, formula: "floor((self[a] - 10) / 2)"}
  init: {decides: order, formula: "[dex, str]"}
qualities:
  shield: {}
  vampiric:
    triggers:
      - when: after weapon_attack
        if: hit and target.hp < target.hp.max / 2
        steps: [{change: actor.hp, by: "max(1, floor(min(damage, target.max_hp) / 2))"}]
conditions:
  restrained:
    carries: {caster: combatant}
    modify: {weapon_attack.disadvantage: {set: true}}
  prone:
    modify:
      weapon_attack.advantage: {set: true, as: target, if: "distance(actor, target) <= 5"}
procedures:
  weapon_attack:
    inputs: {target: combatant, weapon: item, advantage: {default: false}, disadvantage: {default: false}}
    steps:
      - moment: declared
      - {roll: die, dice: 1 if advantage == disadvantage else 2, sides: 20, keep: 1, lowest: disadvantage}
      - {let: hit, be: die.total + actor.mod(str) >= target.ac}
      - stop_if: not hit
      - {roll: dmg_roll, dice: 1, sides: weapon.dmg}
      - {let: damage, be: dmg_roll.total + actor.mod(str), min: 0}
      - {change: target.hp, by: -damage}
  save:
    inputs: {ability: ability, dc: number}
    steps:
      - {roll: d, dice: 1, sides: 20}
      - {let: ok, be: d.total + actor.mod(ability) >= dc}
maneuvers:
  hit_it:
    cost: act
    inputs: {target: enemy, weapon: held item}
    steps: [{do: weapon_attack}]
  trip:
    cost: act
    inputs: {target: enemy}
    requires: [{that: "not target.prone and distance(actor, target) <= 5"}]
    steps:
      - {do: save, by: target, with: {ability: dex, dc: 8 + actor.mod(str)}, as: s}
      - {give: prone, to: target, if: not s.ok, until: end of next turn}
  web:
    cost: act
    limit: twice per fight
    inputs: {spot: {type: position, within: 60}}
    steps:
      - for_each: c
        in: "[c for c in combatants if distance(c, spot) <= 10]"
        steps: [{give: restrained, to: c, with: {caster: actor}}]
  release:
    steps:
      - for_each: one
        in: combatants
        steps: [{remove: restrained, from: one, where: it.caster == actor}]
  riposte:
    cost: react
    when: after weapon_attack
    by: target
    inputs: {weapon: held item}
    requires: [{that: not trigger.hit}]
    steps:
      - {do: weapon_attack, with: {target: trigger.actor, advantage: trigger.actor.restrained.caster == actor}, if: trigger.actor.restrained}
