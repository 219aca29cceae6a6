chapter:
  name: Fighting
  text: In your turn you have one action and one movement. Between your turns you have one reaction.
  describes: [resources.action, resources.movement, resources.reaction]

# Options are numbers that the whole game shares.
options:
  die_sides: {default: 6, min: 2}

# Stats are written on a sheet. One that a sheet leaves out has its default.
stats:
  fighting: {default: 2, min: 1}
  training: {default: 0, min: 0}
  agility: {default: 2, min: 1}
  endurance: {default: 2, min: 1}
  armor: {default: 0, min: 0}
  damage: {of: item, default: 1}
  reach: {of: item, default: 1}

# Resources are spent and lost. `quiet` keeps one out of the account of a fight.
resources:
  health: {max: full_health}
  action: {start: 1, reset: start of turn, quiet: true}
  movement: {start: 1, reset: start of turn, quiet: true}
  reaction: {start: 1, reset: start of turn, quiet: true}

# Values are worked out. `params` are a rule's own numbers, there for you to change.
values:
  full_health:
    params: {per_endurance: 4}
    formula: per_endurance * endurance
  defense:
    params: {base: 4}
    terms: {base: base, agility: agility}     # terms are added up
  defeated:
    decides: out                              # who is out of the fight
    formula: health == 0
  initiative:
    decides: order                            # the highest goes first
    formula: agility

# A procedure is steps that rules share. They use it as a verb, and print its `phrase`.
procedures:
  attack:
    phrase: "attack {target} with {weapon}"
    params: {margin_per_degree: 5}
    inputs: {target: combatant, weapon: item}
    requires:
      - that: distance(actor, target) <= weapon.reach
        else: "{target} is out of reach"
    steps:
      - moment: declared                      # a reaction can come in here
        name: an attack is declared
      - let: spare_dice                       # `let` names a number, so other rules can modify it
        be: actor.training
        min: 0
        notation: "{n}B"                      # prints an added 2 as +2B
      - roll: throw
        dice: actor.fighting + spare_dice
        sides: options.die_sides
        keep: actor.fighting
      - let: difficulty
        be: target.defense
      - say: "{throw.total} against {difficulty}."
      - stop_if: throw.total < difficulty
      - let: margin
        be: throw.total - difficulty
      - let: degrees
        be: 1 + (1 per margin_per_degree margin)
      - let: harm
        be: degrees * weapon.damage - target.armor
        min: 0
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

  reckless_strike:
    text: Put everything into the blow, and leave yourself open.
    cost: action
    params: {dice_gained: 2, penalty: 2}
    inputs: {target: enemy, weapon: held item}
    steps:
      - attack: target
        modify: {spare_dice: +dice_gained}
      - give: exposed                         # an effect that lasts is written where it is given
        until: start of next turn
        modify: {defense: -penalty}

  parry:
    text: Turn a blow aside.
    cost: reaction
    params: {bonus: 2}
    when: attack.declared                     # `when` makes it a reaction
    by: target
    steps:
      - adjust: trigger                       # the trigger is the attack
        modify: {difficulty: +bonus}

  walk:
    cost: movement
    params: {paces: 4}
    inputs:
      to: {type: position, within: paces}
    steps:
      - {move: actor, to: to}
