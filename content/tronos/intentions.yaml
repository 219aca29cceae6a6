chapter:
  name: Intentions and initiative
  text: >
    Your Intention is what you are in the fight for. It picks the test for your initiative, and the
    types of maneuver that may take your primary action. Initiative is a test of Agility (Quickness)
    unless your Intention names another.
  describes: [values.initiative_ability, values.initiative_specialty, passives.action_economy.forbid.1]

stats:
  initiative: {quiet: true, text: Your place in the order of turns.}
  discards: {name: discarded bonus dice, quiet: true, text: Noted in case of a tie.}
  precedence: {quiet: true, text: How many of those with your initiative you go before.}
  ward: {text: Whoever you are guarding., type: optional combatant}
  post: {text: "The place that you are guarding, or where the thing is.", type: optional position}

intentions:
  unaware:
    text: At ease, and taken by events.
    allows: [draw]
    modify:
      initiative_ability: {set: awareness}
      initiative_specialty: {set: notice}
      rolls_initiative: false
  defend:
    text: Ready to hurt as much, and be hurt as little, as you can.
    default: true
    allows: [draw, attack, defense]
  kill:
    text: Set on ending the enemy quickly.
    allows: [draw, attack, movement]
  restrain:
    text: Out to stop the fight by force, without grave harm.
    allows: [draw, focus, movement]
  focus:
    text: Shutting out everything but one task.
    allows: [draw, focus]
    modify:
      initiative_ability: {set: will}
      initiative_specialty: {set: dedication}
      rolls_initiative: false
  guard:
    text: Standing between the attackers and someone or something.
    allows: [draw, defense, movement]
    modify: {initiative_ability: {set: awareness}, initiative_specialty: {set: notice}}
  flee:
    text: Getting away to safety.
    params: {safe_distance: 60}
    allows: [draw, movement]
    modify: {initiative_ability: {set: athletics}, initiative_specialty: {set: running}}
  surprise:
    text: Keeping quiet and out of sight.
    allows: [draw, attack, focus]
    modify: {initiative_ability: {set: stealth}, initiative_specialty: {set: sneak}}
  lead:
    text: Giving orders and holding the group together.
    allows: [draw, intrigue]
    modify: {initiative_ability: {set: warfare}, initiative_specialty: {set: coordinate}}

values:
  initiative_ability: {type: ability, formula: agility}
  initiative_specialty: {type: specialty, formula: quickness}
  rolls_initiative:
    name: rolling for initiative
    phrase: "{self} {self:you=roll|rolls} for initiative"
    formula: true

  passive_initiative:
    phrase: "{self:possessive} passive result in the initiative test"
    formula: passive(initiative_ability, initiative_specialty)
    hidden: true

  initiative_degrees:
    phrase: "{self:possessive} degrees of initiative over {other}"
    inputs: {other: {type: combatant, name: opponent}}
    formula: degrees_of(initiative, other.initiative)
    rulings:
      against:
        text: Your opponent's initiative is the difficulty; with a lower one you have no degrees.
        describes: [values.initiative_degrees, values.degrees_of]

  turn_order:
    decides: order
    formula: "[initiative, precedence]"
    wording: Turns go by initiative, highest first. The narrator has the rules for a tie.

  is_tied:
    phrase: "{self} {self:you=tie|ties} with someone"
    formula: any(one.initiative == initiative for one in others)
    hidden: true

  may_roll_off:
    phrase: everyone in the tie rolled
    formula: all(one.rolls_initiative for one in combatants if one.turn_order == turn_order)
    hidden: true

procedures:
  initiative_test:
    name: Initiative Test
    phrase: make your initiative test
    steps:
      - {test: [actor.initiative_ability, actor.initiative_specialty], as: test}
      - {let: total, name: result, be: test.total}
      # The lowest dice, added up in layers: how many show at least 1, at least 2, and so on.
      - let: discards
        name: total of the bonus dice discarded
        if: test.net_bonus > 0
        be: >
          sum(max(test.net_bonus - count(die for die in test.dice.rolled if die < face), 0)
          for face in numbers(1, max(test.dice.rolled)))
    wording: >
      Test your initiative ability and specialty. Your discarded bonus dice are the lowest that you
      rolled, one for each bonus die, added up.

  initiative:
    name: Initiative
    phrase: find your initiative
    steps:
      - if: actor.rolls_initiative
        then:
          - {initiative_test: , as: attempt}
          - {set: actor.initiative, to: attempt.total}
          - {set: actor.discards, to: attempt.discards}
        else: [{set: actor.initiative, to: actor.passive_initiative}]
      - say: "{actor} has initiative {actor.initiative}."
    wording: >
      Test your initiative ability and specialty. The result is your initiative. If you do not roll for
      it, take your passive result.
    rulings:
      tests: The source names only the specialty of each initiative. Its ability is the usual one.

  break_ties:
    name: Breaking a Tie
    phrase: break any tie
    steps:
      - rank: precedence
        by:
          - {score: it.discards, if: it.may_roll_off}
          - {do: initiative_test, score: total, if: it.may_roll_off}
          - it.passive_initiative
          - it[it.initiative_ability]
          - it[it.initiative_specialty]
          - {do: initiative_test, score: total, if: it.may_roll_off}
          - {score: lots, if: it.may_roll_off}
    rulings:
      once:
        text: A tie is settled when it arises, and later injuries do not reopen it.
        describes: values.turn_order
      passive_ties:
        text: >
          A tie with a passive result in it skips the steps that need dice. If the others do not settle
          it, the order of the sheets does.
        describes: procedures.break_ties

  change_intention:
    name: Change of Intention
    phrase: "{actor} {actor:you=change|changes} to {intention}"
    inputs: {intention: {type: intention, name: new Intention}}
    requires: [{that: intention != actor.intention, else: that is already your Intention}]
    steps:
      - {set: actor.intention, to: intention}
      - initiative:
      - for_each: rival
        in: "[one for one in combatants if one.initiative == actor.initiative]"
        steps: [{set: rival.precedence, to: 0}]
      - break_ties:
    wording: Take the new Intention, and find your initiative afresh.

passives:
  opening_initiative:
    name: Starting the Fight
    triggers:
      - {when: start of fight, if: bearer.initiative == 0, steps: [initiative: ]}
      - {when: start of fight, if: bearer.is_tied, steps: [break_ties: ]}
    wording: As the fight starts, find your initiative, unless your sheet gives one.

maneuvers:
  adapt:
    name: Adapt
    text: What you have done may change what you want.
    when: end of turn
    by: actor
    inputs: {intention: {type: intention, name: new Intention}}
    steps: [change_intention: ]
    rulings:
      no_action:
        text: Adapting takes no action, and does not count as your focus maneuver.
        describes: maneuvers.adapt

  quick_adapt:
    name: Quick Adaptation
    text: Adapt to what someone else has done.
    type: focus
    cost: reaction
    when: after maneuver
    inputs: {intention: {type: intention, name: new Intention}}
    requires: [{that: "trigger.cost != []", else: there is no action to answer}]
    steps: [change_intention: ]

  get_away:
    name: Get Away
    text: Leave the fight behind you.
    when: end of turn
    by: actor
    requires: [{that: actor.intention == flee, else: you are not fleeing}]
    steps:
      - ask: gets_away
        name: whether you are past pursuit
        who: narrator
        text: Does {actor} get away?
        default: all(distance(actor, one) >= intentions.flee.safe_distance for one in actor.enemies)
      - {give: gone, if: gets_away}
    rulings:
      escape:
        text: >
          The source does not say when a flight succeeds, so the narrator does. It usually has at
          {intentions.flee.safe_distance} m from every enemy.
        describes: maneuvers.get_away.steps
