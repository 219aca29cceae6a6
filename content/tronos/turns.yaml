chapter:
  name: Turns and actions
  text: >
    Your round starts with your turn and ends just before your next one, so everyone has a round of
    their own. In it you have a primary action, a secondary action and a reaction. You may take a
    second secondary action instead of the primary one.
  describes: [resources.primary, resources.secondary, resources.reaction]

choices:
  maneuver_type:
    name: maneuver types
    members: [attack, defense, movement, focus, intrigue, draw]

stats:
  done: {name: maneuvers this round, type: list of maneuver, reset: start of turn, quiet: true}

resources:
  primary: {name: primary action, text: Your main effort., start: 1, reset: start of turn, quiet: true}
  secondary:
    {name: secondary action, text: A lesser effort., start: 1, stand_in: primary, reset: start of turn, quiet: true}
  reaction:
    text: An answer to someone else's action, before or after it.
    start: 1
    reset: start of turn
    quiet: true
    rulings:
      refresh:
        text: >
          Your reaction, and the types that you have used, are renewed when your own turn starts.
          Everyone has a reaction before their first turn.
        describes: [resources.reaction, stats.done]

values:
  allowance:
    name: limit for that type
    phrase: "{self:possessive} limit for the type of {next}"
    inputs: {next: {type: maneuver, name: next maneuver}}
    formula: 1
    hidden: true

  has_used_up:
    phrase: "{self} has taken as many maneuvers of the type of {next} as are allowed"
    inputs: {next: {type: maneuver, name: next maneuver}}
    formula: count(one for one in done if one.type == next.type) >= allowance(next)
    hidden: true

  has_acted:
    phrase: "{self} has taken an action in this round"
    denial: "{self} has taken no action in this round"
    formula: primary == 0 or secondary == 0 or any(one.type != none and not one.is_reaction for one in done)
    hidden: true

passives:
  action_economy:
    name: Action Economy
    forbid:
      - what: maneuver
        if: primary in cost and type not in bearer.intention.allows
        because: your Intention, {bearer.intention}, allows no primary {type} maneuver
      - what: maneuver
        if: type in [attack, intrigue] and bearer.has_used_up(maneuver)
        because: you already used an {type} maneuver this round
      - what: maneuver
        if: type != none and bearer.has_used_up(maneuver)
        because: you already used a {type} maneuver this round
    triggers:
      - {when: before maneuver, steps: [{set: bearer.done, to: "bearer.done + [maneuver]"}]}
    wording: >
      A maneuver can take your primary action only if your Intention allows its type.

      You can take only one maneuver of each type in your round, unless a rule allows more.
    rulings:
      one_of_a_type:
        text: >
          The limit of one maneuver of a type holds whichever actions pay for them, two secondary
          actions included. A maneuver that tells you to do another does not pay for it or count it.
        describes: passives.action_economy
      both_actions:
        text: A maneuver that takes both actions needs an Intention that allows its type.
        describes: passives.action_economy.forbid.1

maneuvers:
  pass_turn:
    name: Pass the Turn
    text: Let the others show their hand first.
    requires: [{that: not actor.has_acted, else: you have already spent an action}]
    steps: [give: waiting]
    rulings:
      end_of_turn:
        text: >
          What happens as your turn ends, such as bleeding or adapting, happens when you pass, and not
          again after the held turn.
        describes: maneuvers.resume_turn.steps

  resume_turn:
    name: Take the Held Turn
    when: end of turn
    requires: [{that: actor.waiting, else: you are not holding your turn}]
    steps: [remove: waiting, resume: actor]
    rulings:
      same_round:
        text: The held turn starts no new round for you, and your place in the order stays.
        describes: maneuvers.resume_turn.steps

conditions:
  waiting:
    name: holding the turn
    forbid: [{what: maneuver, if: not is_reaction, because: you have passed the turn}]
    triggers:
      - when: start of turn
        before: falling
        steps: [remove: waiting, {give: poised, until: start of next turn}]

  poised:
    text: You let a whole round go by, and are the readier for it.
    params: {dice: 2}
    triggers:
      - when: before test
        steps:
          - {ask: use_poise, text: "Take the +{dice}B for waiting on this test?", default: true}
          - if: use_poise
            then: [{change: trigger.bonus_dice, by: dice}, remove: poised]
