chapter:
  name: Wrestling
  text: Once two fighters have hold of each other, it no longer matters who began it.

conditions:
  wrestling:
    text: >
      You are locked with your partner until one of you is pushed away, collapses or is out. You
      cannot rest or change stance, and armor counts for nothing.
    describes:
      - conditions.wrestling.forbid
      - conditions.wrestling.triggers.after_hit
      - procedures.overpower.steps.release
      - procedures.collapse.steps.release
      - procedures.struggle.steps
    carries: {partner: combatant}
    forbid:
      - what: maneuver
        if: maneuver not in [wrestle, change_stance, drop_weapon]
        because: you are wrestling
        wording: Your only maneuvers are Wrestle, Drop a Weapon and a change of tactic.
      - what: change_stance
        if: stance != bearer.stance
        because: you cannot change stance while wrestling
        wording: ""
    triggers:
      - when: end of turn
        if: bearer.action > 0
        wording: If you end your turn with your action unspent, a Wrestling Contest takes place anyway.
        steps:
          - {do: struggle, with: {target: partner}}
      - when: after hit
        as: target
        if: bearer.is_out
        wording: A hit that puts you out of the fight ends the hold for both of you.
        steps:
          - do: release
    rulings:
      continuous:
        text: >
          There is one contest in each wrestler's turn. If you end yours with your action unspent, it
          takes place all the same.
        describes: [conditions.wrestling.triggers.end_of_turn, maneuvers.wrestle.steps.struggle]
      hands_full:
        text: >
          A wrestler can only wrestle, change tactic or drop something, and has no defense against a
          third fighter. A push from outside parts the two.
        describes: [conditions.wrestling.forbid, procedures.push.steps.release]

procedures:
  struggle:
    name: Wrestling Contest
    inputs: {target: combatant}
    stat_line: {inputs: ""}
    steps:
      - do: test
        with: {size: actor.pool(unarmed)}
        as: hold
        wording: Roll your pool for Unarmed Combat.
      - do: test
        if: not (target.resting or target.shooting)
        by: target
        with: {size: target.pool(unarmed)}
        as: counter
        wording: Your opponent does the same, unless resting or shooting.
      - let: margin
        be: hold.successes - counter.successes
        wording: The margin is the difference in successes.
      - say: "Successes: {hold.successes} against {counter.successes}."
      - do: overpower
        if: margin > 0
        wording: "Whoever has more wins: see Winning a Contest. On a tie, nothing happens."
      - {do: overpower, if: margin < 0, by: target, with: {target: actor, margin: -margin}, wording: ""}
    rulings:
      no_cost:
        text: >
          The contest costs no stamina and adds no lethality, and a tie changes nothing. Someone who is
          resting or shooting rolls no dice in it.
        describes: [procedures.struggle.steps, procedures.overpower.steps, maneuvers.wrestle.cost]

  overpower:
    name: Winning a Contest
    params: {apart: 1}
    inputs: {target: combatant, margin: number}
    stat_line: {inputs: ""}
    steps:
      - ask: push_away
        text: Push {target} away, instead of dealing {margin} damage?
        default: false
        wording: Choose whether to hurt your opponent or push them away.
      - if: push_away
        wording: >
          Hurting deals the margin as Damage. Pushing ends the hold, and moves them {apart} away from
          you.
        then:
          - do: release
          - {move: target, to: "away(target, actor, apart)"}
        else:
          - {do: drain, with: {amount: margin}}

  release:
    name: Letting Go
    hidden: true
    steps:
      - stop_if: not actor.wrestling
      - {remove: wrestling, from: actor.wrestling.partner}
      - remove: wrestling

maneuvers:
  wrestle:
    name: Wrestle
    text: Seize an enemy at distance 0, or go on with the one that you hold.
    describes: maneuvers.wrestle.requires
    type: attack
    cost: action
    inputs: {target: enemy}
    requires:
      - that: distance(actor, target) == 0
        else: you are not body to body with {target}
        wording: ""
      - if: actor.wrestling or target.wrestling
        that: actor.wrestling and actor.wrestling.partner == target
        else: one of you is wrestling someone else
        wording: neither of you is wrestling anyone else
      - that: not target.helpless
        else: "{target} is past wrestling"
        wording: the target is not helpless
    stat_line: {inputs: an enemy at distance 0}
    steps:
      - give: wrestling
        with: {partner: target}
        wording: You and the target are now wrestling each other.
      - {give: wrestling, to: target, with: {partner: actor}, wording: ""}
      - do: struggle
        wording: Roll a Wrestling Contest.
