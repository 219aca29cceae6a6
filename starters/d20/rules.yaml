chapter:
  name: Fighting
  text: Roll initiative as the fight starts. In your turn you have one action and one movement.
  describes: [passives.rolling_initiative.triggers, resources.action, resources.movement]

# Options are numbers that the whole game shares.
options:
  die_sides: {default: 20, min: 2}

# Stats are written on a sheet. One that a sheet leaves out has its default.
stats:
  level: {default: 1, min: 1}
  strength: {default: 0}
  dexterity: {default: 0}
  armor: {default: 0, min: 0}
  initiative: {default: 0}
  damage: {of: item, type: dice, default: 1d4}
  reach: {of: item, default: 1}

# Resources are spent and lost. `quiet` keeps one out of the account of a fight.
resources:
  hit_points: {max: full_hit_points}
  action: {start: 1, reset: start of turn, quiet: true}
  movement: {start: 1, reset: start of turn, quiet: true}

# Values are worked out. `params` are a rule's own numbers, there for you to change.
values:
  full_hit_points:
    params: {base: 8, per_level: 4}
    formula: base + per_level * level
  armor_class:
    params: {base: 10}
    terms: {base: base, dexterity: dexterity, armor: armor}     # terms are added up
  defeated:
    decides: out                              # who is out of the fight
    formula: hit_points == 0
  turn_order:
    decides: order                            # the highest goes first
    formula: initiative

# A passive applies to everybody. This one has a trigger: steps that run at a moment.
passives:
  rolling_initiative:
    triggers:
      - when: start of fight
        steps:
          - {roll: die, dice: 1, sides: options.die_sides}
          - {set: bearer.initiative, to: die.total + bearer.dexterity}

# A procedure is steps that rules share. They use it as a verb, and print its `phrase`.
procedures:
  attack:
    phrase: "attack {target} with {weapon}"
    params: {critical_from: 20, fumble_up_to: 1}
    inputs: {target: combatant, weapon: item}
    requires:
      - that: distance(actor, target) <= weapon.reach
        else: "{target} is out of reach"
    steps:
      - roll: die
        dice: 1
        sides: options.die_sides
      - let: attack_total                     # `let` names a number, so other rules can modify it
        be: die.total + actor.strength + actor.level
      - let: critical
        be: die.total >= critical_from
      - say: "{attack_total} against armor class {target.armor_class}."
      - stop_if: die.total <= fumble_up_to
      - stop_if: attack_total < target.armor_class and not critical
      - roll: damage_roll
        dice: doubled(weapon.damage) if critical else weapon.damage
      - let: damage
        be: damage_roll.total + actor.strength
        min: 1
      - change: target.hit_points
        by: -damage

# A maneuver is what a player chooses and pays for.
maneuvers:
  strike:
    text: A plain blow.
    cost: action
    inputs: {target: enemy, weapon: held item}
    steps:
      - attack: target

  power_attack:
    text: Trade accuracy for force.
    cost: action
    params: {penalty: 2, extra_damage: 3}
    inputs: {target: enemy, weapon: held item}
    steps:
      - attack: target
        modify: {attack_total: -penalty, damage: +extra_damage}

  defend:
    text: Think of nothing but staying alive.
    cost: action
    params: {bonus: 4}
    steps:
      - give: defending                       # an effect that lasts is written where it is given
        until: start of next turn
        modify: {armor_class: +bonus}

  second_wind:
    text: Find the strength to go on.
    cost: action
    limit: once per fight
    params: {healing: 1d8}
    steps:
      - {change: actor.hit_points, by: healing + actor.level}

  walk:
    cost: movement
    params: {paces: 6}
    inputs:
      to: {type: position, within: paces}
    steps:
      - {move: actor, to: to}
