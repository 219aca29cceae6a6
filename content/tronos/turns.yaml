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
  done:
    name: maneuvers this round
    type: list of maneuver
    reset: start of turn
    quiet: true
    hidden: true

resources:
  primary:
    name: primary action
    text: Your main effort. Your Intention must allow the maneuver's type.
    describes: passives.action_economy.forbid.1
    start: 1
    reset: start of turn
    quiet: true
    stat_line:
      reset: at the start of your turn
  secondary:
    name: secondary action
    text: A lesser effort, whatever your Intention.
    describes: passives.action_economy.forbid.1
    start: 1
    stand_in: primary
    reset: start of turn
    quiet: true
    stat_line:
      reset: at the start of your turn
  reaction:
    text: An answer to someone else's action, before or after it.
    start: 1
    reset: start of turn
    quiet: true
    stat_line:
      reset: at the start of your turn
    rulings:
      refresh:
        text: >
          Your reaction, and the types that you have used, are renewed when your own turn starts.
          Everyone has a reaction before their first turn.
        describes: [resources.reaction, stats.done]

values:
  allowance:
    name: maneuvers allowed of one type
    text: A quality or condition that allows another maneuver of a type adds to this.
    inputs: {next: maneuver}
    formula: 1
    hidden: true

  has_used_up:
    name: out of maneuvers of a type
    inputs: {next: maneuver}
    formula: count(one for one in done if one.type == next.type) >= allowance(next)
    hidden: true

passives:
  action_economy:
    name: Action Economy
    forbid:
      - what: maneuver
        if: primary in cost and type not in bearer.intention.allows
        because: your Intention, {bearer.intention}, allows no primary {type} maneuver
        wording: A maneuver can take your primary action only if your Intention allows its type.
      - what: maneuver
        if: type != none and type not in [attack, intrigue] and bearer.has_used_up(maneuver)
        because: you already used a {type} maneuver this round
        wording: You can take only one maneuver of each type in your round, unless a rule allows more.
      # The same ban, for the types that take "an".
      - what: maneuver
        if: type in [attack, intrigue] and bearer.has_used_up(maneuver)
        because: you already used an {type} maneuver this round
        wording: ""
    triggers:
      - when: before maneuver
        wording: ""
        steps:
          - set: bearer.done
            to: bearer.done + [maneuver]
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
    text: Hold both of your actions, and take them after someone else's turn.
    describes: [maneuvers.pass_turn.steps, maneuvers.resume_turn.when]
    requires:
      - that: actor.primary > 0 and actor.secondary > 0
        else: you have already spent an action
        wording: you have both of your actions
      - that: all(one.type == none or one.is_reaction for one in actor.done)
        else: you have already spent an action
        wording: you have taken no action in this round
    steps:
      - give: waiting
    stat_line:
      requires: you have both of your actions, and have taken none in this round
    rulings:
      end_of_turn:
        text: >
          What happens as your turn ends, such as bleeding or adapting, happens when you pass, and not
          again after the held turn.
        describes: maneuvers.resume_turn.steps

  resume_turn:
    name: Take the Held Turn
    when: end of turn
    requires:
      - that: actor.waiting
        else: you are not holding your turn
    steps:
      - remove: waiting
      - resume: actor
    stat_line:
      when: at the end of someone else's turn
      who: ""
    wording: You stop holding the turn, and take your actions now.
    rulings:
      same_round:
        text: The held turn starts no new round for you, and your place in the order stays.
        describes: maneuvers.resume_turn.steps

conditions:
  waiting:
    name: holding the turn
    forbid:
      - what: maneuver
        if: not is_reaction
        because: you have passed the turn
        wording: You can only react.
    triggers:
      - when: start of turn
        before: [falling]
        steps:
          - remove: waiting
          - {give: poised, until: start of next turn}
        wording: >
          If your next turn starts while you still hold this one, it is lost, and you are poised until
          the start of the turn after.

  poised:
    text: You let a whole round go by, and are the readier for it.
    params: {dice: 2}
    triggers:
      - when: before test
        steps:
          - ask: use_poise
            name: the bonus is used
            text: Take the +{dice}B for waiting on this test?
            default: true
          - if: use_poise
            then:
              - {change: trigger.bonus_dice, by: dice, wording: "The test has +{dice}B."}
              - remove: poised
        wording: >
          Take +{dice}B on one test of your choice, initiative included. Choose before you roll; the
          condition then ends.
    rulings:
      earned:
        text: >
          Only a turn that was passed and never taken earns the bonus. You pick the test before you
          roll it; left to itself, a combatant takes the first.
        describes: [conditions.poised.triggers, conditions.waiting.triggers]
