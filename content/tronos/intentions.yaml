chapter:
  name: Intentions and initiative
  text: >
    Your Intention is what you are in the fight for. It picks the test for your initiative, and the
    types of maneuver that may take your primary action. Initiative is a test of Agility (Quickness)
    unless your Intention names another.
  describes: [values.initiative_ability, values.initiative_specialty, passives.action_economy.forbid.1]

stats:
  initiative:
    text: Rolled when the fight starts, unless the sheet gives it.
    describes: passives.opening_initiative.triggers
    quiet: true
  discards:
    name: discarded bonus dice
    text: What the bonus dice left over from your initiative test add up to.
    describes: procedures.initiative_test.steps.discards
    quiet: true
    hidden: true
  precedence:
    text: How many of those with your initiative you go before.
    quiet: true
    hidden: true
  tie_score:
    text: What you have to show at one step of breaking a tie.
    quiet: true
    hidden: true
  ward:
    text: Whoever you are guarding.
    type: optional combatant

intentions:
  unaware:
    text: At ease, and taken by events.
    allows: [draw]
    modify:
      initiative_ability: {set: awareness, wording: Your initiative is your passive Awareness (Notice).}
      initiative_specialty: {set: notice, wording: ""}
      rolls_initiative: {set: false, wording: ""}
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
      initiative_ability: {set: will, wording: Your initiative is your passive Will (Dedication).}
      initiative_specialty: {set: dedication, wording: ""}
      rolls_initiative: {set: false, wording: ""}
  guard:
    text: Standing between the attackers and someone or something.
    allows: [draw, defense, movement]
    modify:
      initiative_ability: {set: awareness, wording: Test Awareness (Notice) for initiative.}
      initiative_specialty: {set: notice, wording: ""}
  flee:
    text: Getting away to safety.
    params: {safe_distance: 60}
    allows: [draw, movement]
    modify:
      initiative_ability: {set: athletics, wording: Test Athletics (Run) for initiative.}
      initiative_specialty: {set: running, wording: ""}
    triggers:
      - when: end of turn
        after: [bleeding, gravity, submerged]
        if: min(distance(bearer, enemy) for enemy in bearer.enemies) >= safe_distance
        wording: If you end your turn {safe_distance} m or more from every enemy, you have left the fight.
        steps:
          - give: gone
    rulings:
      escape:
        text: The source does not say when a flight succeeds. Here it does at {safe_distance} m.
        describes: intentions.flee.triggers
  surprise:
    text: Keeping quiet and out of sight.
    allows: [draw, attack, focus]
    modify:
      initiative_ability: {set: stealth, wording: Test Stealth (Sneak) for initiative.}
      initiative_specialty: {set: sneak, wording: ""}
  lead:
    text: Giving orders and holding the group together.
    allows: [draw, intrigue]
    modify:
      initiative_ability: {set: warfare, wording: Test Warfare (Coordinate) for initiative.}
      initiative_specialty: {set: coordinate, wording: ""}

values:
  initiative_ability: {type: ability, formula: agility, hidden: true}
  initiative_specialty: {type: specialty, formula: quickness, hidden: true}
  rolls_initiative:
    name: rolling for initiative
    text: Whoever does not roll uses the passive result.
    describes: procedures.initiative.steps
    formula: true
    hidden: true

  passive_initiative:
    formula: passive(initiative_ability, initiative_specialty)
    hidden: true

  initiative_degrees:
    inputs: {other: combatant}
    formula: degrees_of(initiative, other.initiative)
    wording: >
      Count the degrees of your initiative as if it were a test, with your opponent's initiative as the
      difficulty.
    stat_line: {given: ""}
    rulings:
      against:
        text: Your opponent's initiative is the difficulty; with a lower one you have no degrees.
        describes: [values.initiative_degrees, values.degrees_of]

  turn_order:
    decides: order
    formula: "[initiative, precedence]"
    wording: The highest initiative goes first. For equal initiatives, see Breaking a Tie.

  rivals:
    text: Those who are still tied with you.
    describes: values.rivals
    formula: "[other for other in others if other.turn_order == turn_order]"
    hidden: true

  is_tied:
    name: tied in initiative
    formula: count(rivals) > 0
    hidden: true

  may_roll_off:
    name: able to settle a tie with dice
    formula: rolls_initiative and all(rival.rolls_initiative for rival in rivals)
    hidden: true

procedures:
  initiative:
    name: Initiative
    steps:
      - if: actor.rolls_initiative
        then:
          - {do: initiative_test, as: attempt}
          - {set: actor.initiative, to: attempt.total}
          - set: actor.discards
            to: attempt.discards
            wording: Note what the discarded bonus dice add up to, in case of a tie.
        else:
          - {set: actor.initiative, to: actor.passive_initiative}
        wording: >
          Make the test that your Intention names, or else one of Agility (Quickness). The result is
          your initiative. Note what your discarded bonus dice add up to, in case of a tie: they are
          your lowest dice, one for each bonus die. If your Intention names a passive result, use that
          and do not roll.
      - say: "{actor} has initiative {actor.initiative}."
    rulings:
      tests:
        text: >
          Notice is tested with Awareness, Dedication with Will, Quickness with Agility, Run with
          Athletics, Sneak with Stealth, and Coordinate with Warfare.
        describes:
          - values.initiative_ability
          - values.initiative_specialty
          - intentions.unaware.modify
          - intentions.focus.modify
          - intentions.guard.modify
          - intentions.flee.modify
          - intentions.surprise.modify
          - intentions.lead.modify

  initiative_test:
    name: Initiative Test
    steps:
      - do: test
        with: {ability: actor.initiative_ability, specialty: actor.initiative_specialty}
        as: test
      - {let: total, name: result, be: test.total, wording: ""}
      # The lowest dice, added up in layers: how many show at least 1, at least 2, and so on.
      - let: discards
        name: discarded bonus dice
        if: test.net_bonus > 0
        be: >
          sum(max(test.net_bonus - count(die for die in test.dice.rolled if die < face), 0)
          for face in numbers(1, max(test.dice.rolled)))
        wording: The discarded bonus dice are the lowest that you rolled, one for each bonus die.
    hidden: true

  break_ties:
    name: Breaking a Tie
    steps:
      - repeat: 7
        as: step
        steps:
          - let: tied
            be: "[one for one in combatants if one.initiative == actor.initiative and one.is_tied]"
            wording: Only those who are still tied go on.
          - for_each: contender
            in: tied
            steps: [{do: tie_breaker, by: contender}]
          - for_each: leader
            in: "[one for one in tied by -one.tie_score]"
            wording: The higher score takes precedence.
            steps:
              - change: leader.precedence
                by: count(rival for rival in leader.rivals if rival.tie_score < leader.tie_score)
          - for_each: scorer
            in: tied
            wording: ""
            steps: [{set: scorer.tie_score, to: 0}]
    wording: >
      Those with the same initiative compare these in order, and the higher goes first: the sum of their
      discarded bonus dice; a new initiative test; their passive result in that test; their rank in its
      ability; their rank in its specialty; one more test. Any who are still tied draw lots. The new
      tests do not change anyone's initiative.

      If anyone in the tie has a passive initiative, compare only the passive results and the ranks.
    rulings:
      once:
        text: A tie is settled when it arises, and later injuries do not reopen it.
        describes: values.turn_order
      passive_ties:
        text: >
          A tie with a passive result in it skips the steps that need dice. If the others do not settle
          it, the order of the sheets does.
        describes: procedures.tie_breaker
      discards:
        text: Dice that are lost to a penalty are not discarded bonus dice, and break no tie.
        describes: procedures.initiative_test.steps.discards
      lots:
        text: A tie that outlasts the last roll is settled by lot, so that nobody is favoured.
        describes: procedures.tie_breaker

  tie_breaker:
    name: Tie-Breaker
    inputs: {step: number}
    steps:
      - stop_if: step not in [3, 4, 5] and not actor.may_roll_off
        wording: If anyone in the tie has a passive initiative, only the steps without dice count.
      - ladder: step
        rungs:
          1: [{set: actor.tie_score, to: actor.discards}]
          2: [{do: roll_off}]
          3: [{set: actor.tie_score, to: actor.passive_initiative}]
          4: [{set: actor.tie_score, to: "actor[actor.initiative_ability]"}]
          5: [{set: actor.tie_score, to: "actor[actor.initiative_specialty]"}]
          6: [{do: roll_off}]
          7: [{do: draw_lot}]
    hidden: true

  roll_off:
    name: Roll-Off
    text: Repeat your initiative test. It settles the tie, and your initiative stays as it was.
    describes: procedures.roll_off.steps
    steps:
      - say: "{actor} rolls again, to break a tie."
      - {do: initiative_test, as: attempt}
      - {set: actor.tie_score, to: attempt.total}
    hidden: true

  draw_lot:
    name: Drawing Lots
    text: The tied join a line one by one, each at a random place, so every order is as likely.
    describes: procedures.draw_lot.steps
    steps:
      - let: line
        be: "[one for one in actor.rivals if one.tie_score > 0]"
        wording: The line is those of your rivals who have drawn.
      - roll: lot
        if: count(line) > 0
        dice: 1
        sides: count(line) + 1
        wording: Unless you are the first to draw, roll a die with one more side than the line has people.
      - set: actor.tie_score
        to: max(lot.total, 1)
        wording: That is your place, counted from the back.
      - for_each: one
        in: "[one for one in line if one.tie_score >= actor.tie_score]"
        wording: Whoever had that place or a better one moves up.
        steps: [{change: one.tie_score, by: +1}]
    hidden: true

  change_intention:
    name: Change of Intention
    inputs: {intention: {type: intention, name: new Intention}}
    requires:
      - that: intention != actor.intention
        else: that is already your Intention
    steps:
      - {set: actor.intention, to: intention}
      - do: initiative
      - for_each: one
        in: "[one for one in combatants if one.initiative == actor.initiative]"
        wording: Everyone with your new initiative loses their precedence.
        steps: [{set: one.precedence, to: 0}]
      - do: break_ties
    stat_line: {inputs: "", requires: ""}
    wording: >
      Choose a different Intention, and find your initiative again. If that ties you with anyone,
      everyone in the tie breaks it afresh.
    rulings:
      new_ties:
        text: A tie that a new initiative makes or joins is settled afresh, for everyone in it.
        describes: [procedures.change_intention.steps.one, procedures.change_intention.steps.break_ties]

passives:
  opening_initiative:
    name: Starting the Fight
    triggers:
      - when: start of fight
        if: bearer.initiative == 0
        steps: [{do: initiative}]
      - when: start of fight
        if: bearer.is_tied
        steps: [{do: break_ties}]
    wording: >
      As the fight starts, everyone finds their initiative, unless their sheet gives it. Then break any
      ties.

maneuvers:
  adapt:
    name: Adapt
    text: >
      As your turn ends, what you have done may change what you want. The new Intention counts at
      once, and the new order from the next round.
    describes: [maneuvers.adapt.when, maneuvers.adapt.steps, procedures.change_intention.steps]
    when: end of turn
    by: actor
    inputs: {intention: {type: intention, name: new Intention}}
    steps:
      - {do: change_intention, wording: Make a Change of Intention.}
    stat_line:
      when: at the end of your turn
      who: ""
      requires: ""
    rulings:
      no_action:
        text: Adapting takes no action, and does not count as your focus maneuver.
        describes: maneuvers.adapt

  quick_adapt:
    name: Quick Adaptation
    text: Adapt to what someone else has done.
    describes: maneuvers.quick_adapt.when
    type: focus
    cost: reaction
    when: after maneuver
    inputs: {intention: {type: intention, name: new Intention}}
    requires:
      - that: trigger.type != none
        else: there is no action to answer
        wording: the maneuver took an action or a reaction
    steps:
      - {do: change_intention, wording: Make a Change of Intention.}
    stat_line:
      when: after someone else's action or reaction
      who: ""
      requires: ""
