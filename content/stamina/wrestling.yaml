chapter:
  name: Wrestling
  text: Once two fighters have hold of each other, it no longer matters who began it.

values:
  is_held_by_another:
    hidden: true
    inputs: {other: combatant}
    phrase: one of you is wrestling someone else
    denial: neither of you is wrestling anyone else
    formula: (wrestling or other.wrestling) and not wrestling(other)

conditions:
  wrestling:
    text: Armor counts for nothing in a hold.
    describes: procedures.struggle.steps
    phrase: "{bearer} is wrestling"
    denial: "{bearer} is not wrestling"
    carries: {partner: combatant}
    forbid:
      - what: maneuver
        if: maneuver not in [wrestle, change_stance, drop_weapon]
        because: you are wrestling
        wording: Your only maneuvers are Wrestle, Drop a Weapon, and Change Stance or Tactic.
      - what: change_stance
        if: stance != bearer.stance
        because: you cannot change stance while wrestling
        wording: You may change your tactic, but not your stance.
    triggers:
      - {when: end of turn, if: bearer.action > 0, steps: [struggle: partner]}
      - {when: after hit, as: target, if: bearer.is_out, steps: [release: ]}
    rulings:
      continuous:
        text: The unbroken contest of the source is one roll in each wrestler's turn.
        describes: [conditions.wrestling.triggers, maneuvers.wrestle.steps]
      hands_full:
        text: A wrestler has no defense against a third fighter. A push from outside parts the two.
        describes: [conditions.wrestling.forbid, procedures.push.steps]

procedures:
  struggle:
    name: Wrestling Contest
    phrase: "roll a Wrestling Contest with {target}"
    inputs: {target: combatant}
    steps:
      - let: resistance
        name: opposing dice
        be: 0 if target.resting or target.shooting else target.pool(unarmed)
      - {contest: [target, actor.pool(unarmed), resistance], as: hold}
      - {overpower: [target, hold.margin], if: hold.margin > 0}
      - {overpower: [actor, hold.shortfall], by: target, if: hold.shortfall > 0}
    rulings:
      no_cost:
        text: The contest costs no stamina and adds no lethality, and a tie changes nothing.
        describes: [procedures.struggle.steps, procedures.overpower.steps, maneuvers.wrestle.cost]

  overpower:
    name: Winning a Contest
    phrase: "{actor} {actor:you=win|wins} the contest with {target}, by {margin}"
    params: {apart: 1}
    inputs: {target: combatant, margin: number}
    steps:
      - ask: push_away
        name: whether you push the target away
        text: Push {target} away, instead of dealing {margin} damage?
        default: false
      - if: push_away
        then: [release: , drive_back: [target, apart]]
        else: [drain: [target, margin]]

  release:
    hidden: true
    phrase: "any wrestling hold on {actor} is broken"
    steps:
      - stop_if: not actor.wrestling
      - {remove: wrestling, from: actor.wrestling.partner}
      - remove: wrestling

maneuvers:
  wrestle:
    name: Wrestle
    text: Seize an enemy, or go on with the one that you hold.
    type: attack
    cost: action
    inputs: {target: enemy}
    requires:
      - that: actor.touches(target)
      - that: not actor.is_held_by_another(target)
      - {that: not target.helpless, else: "{target} is past wrestling"}
    steps:
      - {give: wrestling, with: {partner: target}}
      - {give: wrestling, to: target, with: {partner: actor}}
      - struggle: target
