chapter:
  name: Fighting
  text: In your turn you have one action and one movement. Between your turns you have one reaction.
  describes: [resources.action, resources.movement, resources.reaction]

# Options are numbers that the whole game shares.
options:
  die_sides: {default: 10, min: 2}
  lowest_success: {default: 7}

# Stats are written on a sheet. One that a sheet leaves out has its default.
stats:
  might: {default: 2, min: 1}
  agility: {default: 2, min: 1}
  melee: {default: 1, min: 0}
  armor: {default: 0, min: 0}
  damage: {of: item, default: 0}
  reach: {of: item, default: 1}

# Resources are spent and lost. `quiet` keeps one out of the account of a fight.
resources:
  health: {max: full_health}
  willpower: {max: 2}
  action: {start: 1, reset: start of turn, quiet: true}
  movement: {start: 1, reset: start of turn, quiet: true}
  reaction: {start: 1, reset: start of turn, quiet: true}

# Values are worked out. `params` are a rule's own numbers, there for you to change.
values:
  full_health:
    params: {base: 4}
    terms: {base: base, might: might}         # terms are added up
  lost_health:
    formula: full_health - health
  wound_penalty:
    params: {health_per_die: 3}
    formula: 1 per health_per_die lost_health
  defeated:
    decides: out                              # who is out of the fight
    formula: health == 0
  initiative:
    decides: order                            # the highest goes first
    formula: agility

# A procedure is steps that rules share. They use it as a verb, and print its `phrase`.
procedures:
  test:
    phrase: "{actor:you=test|tests} {pool}"
    inputs: {pool: number}
    steps:
      - let: handful
        be: pool - actor.wound_penalty
        min: 1
      - {roll: throw, dice: handful, sides: options.die_sides}
      - let: successes                        # `let` names a number, so other rules can modify it
        be: count(die for die in throw.kept if die >= options.lowest_success)

  attack:
    phrase: "attack {target} with {weapon}"
    inputs: {target: combatant, weapon: item}
    requires:
      - that: distance(actor, target) <= weapon.reach
        else: "{target} is out of reach"
    steps:
      - moment: declared                      # a reaction can come in here
        name: an attack is declared
      - let: attack_dice
        be: actor.might + actor.melee
        notation: "{n}D"                      # prints an added 2 as +2D
      - let: defense_dice
        be: target.agility
        notation: "{n}D"
      - test: attack_dice
        as: blow                              # `as` names the result
      - test: defense_dice
        by: target
        as: defense
      - say: "Successes: {blow.successes} against {defense.successes}."
      - let: margin
        be: blow.successes - defense.successes
      - stop_if: margin <= 0
      - let: harm
        be: margin + weapon.damage - target.armor
        min: 1
      - change: target.health
        by: -harm

# A maneuver is what a player chooses and pays for.
maneuvers:
  strike:
    text: A plain blow.
    cost: action
    inputs: {target: enemy, weapon: held item}
    steps:
      - attack: target

  heroic_strike:
    text: Grit your teeth, and give it everything.
    cost: action + willpower
    params: {dice_gained: 3}
    inputs: {target: enemy, weapon: held item}
    steps:
      - attack: target
        modify: {attack_dice: +dice_gained}

  parry:
    text: Meet the blow with your skill.
    cost: reaction
    when: attack.declared                     # `when` makes it a reaction
    by: target
    steps:
      - adjust: trigger                       # the trigger is the attack
        modify: {defense_dice: +actor.melee}

  walk:
    cost: movement
    params: {paces: 4}
    inputs:
      to: {type: position, within: paces}
    steps:
      - {move: actor, to: to}

# A quality changes the rules for the item that has it.
qualities:
  accurate:
    level: X                                  # each item says how much it has
    modify: {attack.attack_dice: +X}
