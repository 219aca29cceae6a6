chapter: Fighting

choices:
  grade: {members: [failure, success, critical], ordered: true}

stats:
  melee: {default: 50, min: 0}
  evasion: {default: 30, min: 0}
  build: {default: 2, min: 0}
  armor: {by: location, min: 0}               # one for each row of that table
  damage: {of: item, type: dice, default: 1d4}
  reach: {of: item, default: 1}

resources:
  hit_points: {by: location, max: location.base + build}
  action: {start: 1, reset: start of turn, quiet: true}
  movement: {start: 1, reset: start of turn, quiet: true}

values:
  defeated: {decides: out, formula: unconscious or hit_points.body == 0}
  turn_order: {decides: order, formula: evasion}

tables:
  location:
    name: Hit Location
    roll: d20
    columns: {base: number}
    rows:
      legs: {on: 1-6, base: 3}
      body: {on: 7-14, base: 6}
      arms: {on: 15-18, base: 2}
      head: {on: 19-20, base: 2}
  critical_wounds:
    roll: d10
    rows:
      1-4: {name: Winded, steps: [{give: dazed, until: 2 rounds}]}
      5-8: {name: Gash, text: The blood will not stop., steps: [{give: bleeding}]}
      9+: {name: Knocked out, steps: [{give: unconscious}]}
  special_effects:
    menu: true                                # a player picks from its rows
    inputs: {target: combatant}
    rows:
      bleed: {requires: [that: not target.bleeding], steps: [{give: bleeding, to: target}]}
      stagger: {steps: [{give: dazed, to: target, until: 2 rounds}]}
      press_on: {steps: [{change: actor.action, by: 1}]}

conditions:
  dazed:
    params: {penalty: 20}
    modify: {test.skill: -penalty}
  bleeding:
    triggers: [{when: start of turn, steps: [{change: bearer.hit_points.body, by: -1}]}]
    save: {test: 50, ends_if: outcome >= success}
  unconscious: {permanent: true, includes: dazed}

# A procedure is steps that rules share. They use it as a verb, and print its `phrase`.
procedures:
  test:
    phrase: "{actor:you=test|tests} {skill}"
    params: {critical_divisor: 10}
    inputs: {skill: number}
    steps:
      - {roll: die, dice: d100}
      - let: outcome
        cases:
          - {if: die.total <= skill / critical_divisor, then: critical}
          - {if: die.total <= skill, then: success}
          - else: failure
  attack:
    phrase: "attack {target} with {weapon}"
    inputs: {target: combatant, weapon: item}
    requires: [{that: "distance(actor, target) <= weapon.reach", else: "{target} is out of reach"}]
    steps:
      - {test: actor.melee, as: blow}
      - stop_if: blow.outcome == failure
      - {test: target.evasion, by: target, as: defense}
      - {let: margin, be: blow.outcome - defense.outcome}
      - stop_if: margin < 0 or (margin == 0 and blow.die.total <= defense.die.total)
      - {location: , as: spot}
      - {roll: damage_roll, dice: weapon.damage}
      - {let: harm, be: "damage_roll.total - target.armor[spot.row]", min: 0}
      - {let: excess, be: "harm - target.hit_points[spot.row]"}
      - {change: "target.hit_points[spot.row]", by: -harm}
      - {critical_wounds: , by: target, if: excess > 0, modify: {roll: +excess}}
      - special_effects: {picks: margin}

# A maneuver is what a player chooses and pays for.
maneuvers:
  strike:
    cost: action
    inputs: {target: enemy, weapon: held item}
    steps: [attack: target]
  walk:
    cost: movement
    params: {paces: 6}
    inputs: {to: {type: position, within: paces}}
    steps: [{move: actor, to: to}]
