chapter:
  name: Fighting
  text: In your turn you have one action and one move. Between your turns you have one reaction.
  describes: [resources.action, resources.move, resources.reaction]

# Options are numbers that the whole game shares.
options:
  die_sides: {name: Sides of a die, default: 6, min: 2}

# Stats are written on a sheet. One that a sheet leaves out has its default.
stats:
  fighting:
    text: The dice that you keep when you attack.
    describes: procedures.attack.steps.dice.keep
    default: 2
    min: 1
  training:
    text: More dice to choose the best from.
    describes: procedures.attack.steps.dice.dice
    default: 0
    min: 0
  agility: {default: 2, min: 1}
  endurance: {default: 2, min: 1}
  armor: {default: 0, min: 0}
  damage: {of: item, default: 1}
  reach: {of: item, default: 1}

# Resources are spent and lost. `quiet` keeps one out of the account of a fight.
resources:
  health: {max: full_health}
  action: {start: 1, reset: start of turn, quiet: true}
  move: {start: 1, reset: start of turn, quiet: true}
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

# A procedure is steps that several maneuvers share.
procedures:
  attack:
    name: Attack
    params: {margin_per_degree: 5}
    inputs:
      target: combatant
      weapon: item
      bonus_dice: {default: 0, notation: "{n}B"}
    requires:
      - that: distance(actor, target) <= weapon.reach
        else: "{target} is out of reach"
    steps:
      - moment: declared                      # a reaction can come in here
        name: an attack is declared
      - roll: dice
        dice: actor.fighting + max(actor.training + bonus_dice, 0)
        sides: options.die_sides
        keep: actor.fighting
        wording: >                            # your own sentence for the printed rules
          Roll dice for your fighting, with one more for each point of training and each
          bonus die. Add up the best, as many as your fighting.
      - let: to_beat                          # `let` names a number, so other rules can modify it
        name: difficulty
        be: target.defense
      - say: "{dice.total} against {to_beat}."
      - stop_if: dice.total < to_beat
      - let: degrees
        be: 1 + floor((dice.total - to_beat) / margin_per_degree)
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
      - do: attack

  reckless_strike:
    text: Put everything into the blow, and leave yourself open.
    cost: action
    params: {dice_gained: 2}
    inputs: {target: enemy, weapon: held item}
    steps:
      - do: attack
        modify: {bonus_dice: +dice_gained}
      - give: exposed
        until: start of next turn

  parry:
    text: Turn a blow aside before it is rolled.
    describes: maneuvers.parry.when
    cost: reaction
    params: {bonus: 2}
    when: attack.declared                     # `when` makes it a reaction
    by: target
    steps:
      - adjust: trigger                       # the trigger is the attack
        modify: {to_beat: +bonus}

  walk:
    cost: move
    params: {paces: 4}
    inputs:
      to: {type: position, name: destination, within: paces}
    steps:
      - {move: actor, to: to}

# A condition changes the rules for whoever has it.
conditions:
  exposed:
    params: {penalty: 2}
    modify: {defense: -penalty}
