chapter:
  name: Fighting
  text: In your turn you have one action and one move. Between your turns you have one reaction.
  describes: [resources.action, resources.move, resources.reaction]

# Options are numbers that the whole game shares.
options:
  die_sides: {name: Sides of a die, default: 10, min: 2}
  success_from:
    name: Lowest success
    text: A die that shows this or more is a success.
    describes: procedures.test.steps.successes
    default: 7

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
  move: {start: 1, reset: start of turn, quiet: true}
  reaction: {start: 1, reset: start of turn, quiet: true}

# Values are worked out. `params` are a rule's own numbers, there for you to change.
values:
  full_health:
    params: {base: 4}
    terms: {base: base, might: might}         # terms are added up
  wound_penalty:
    params: {health_per_die: 3}
    formula: floor((full_health - health) / health_per_die)
  defeated:
    decides: out                              # who is out of the fight
    formula: health == 0
  initiative:
    decides: order                            # the highest goes first
    formula: agility

# A procedure is steps that several rules share. Every roll of this game is a `test`.
procedures:
  test:
    name: Test
    inputs: {pool: number}
    steps:
      - roll: dice
        dice: max(pool - actor.wound_penalty, 1)
        sides: options.die_sides
        wording: Roll the pool, less your wound penalty, and always at least one die.
      - let: successes                        # `let` names a number, so other rules can use it
        be: count(die for die in dice.kept if die >= options.success_from)
        wording: Count the successes.         # your own sentence for the printed rules

  attack:
    name: Attack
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
      - do: test
        with: {pool: attack_dice}
        as: blow                              # `as` names the result
      - do: test
        by: target
        with: {pool: defense_dice}
        as: defense
      - say: "Successes: {blow.successes} against {defense.successes}."
      - stop_if: blow.successes <= defense.successes
      - let: harm
        be: blow.successes - defense.successes + weapon.damage - target.armor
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
      - do: attack

  heroic_strike:
    text: Grit your teeth, and give it everything.
    cost: action + willpower
    params: {dice_gained: 3}
    inputs: {target: enemy, weapon: held item}
    steps:
      - do: attack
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
    cost: move
    params: {paces: 4}
    inputs:
      to: {type: position, name: destination, within: paces}
    steps:
      - {move: actor, to: to}

# A quality changes the rules for the item that has it. X is its level.
qualities:
  accurate:
    level: X
    modify: {attack.attack_dice: +X}
