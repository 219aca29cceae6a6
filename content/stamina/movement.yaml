chapter:
  name: Distance
  text: >
    At distance 0 you are body to body, at 1 within a sword's length or a kick, and at 2 only a long
    weapon reaches.
  describes: [values.can_strike, values.can_strike.params.kick_reach, stats.reach.default]

stats:
  escaped: {name: has escaped, default: false}

values:
  nearest_enemy:
    hidden: true
    phrase: the nearest enemy
    formula: first(one for one in enemies by distance(self, one))
  touches:
    hidden: true
    inputs: {other: combatant}
    phrase: "{self} is body to body with {other}"
    denial: "{self} is not body to body with {other}"
    formula: distance(self, other) == 0
  can_push:
    hidden: true
    inputs: {other: combatant}
    phrase: "{other} is within reach of a punch or a kick"
    denial: "{other} is too far away to push"
    formula: can_strike(other, none)

procedures:
  push:
    name: Push
    phrase: "push {target} with a punch or a kick"
    inputs: {target: combatant}
    requires: [that: actor.can_push(target)]
    steps:
      - strike: target
        as: blow
        during:
          unanswered:
            - {brace: , by: target, as: stand}
            - {oppose: [blow, target.defense_dice], by: target, if: stand.holds}
      - {release: , by: target, if: blow.hits}
    rulings:
      ordinary_hit:
        text: A push that hits deals damage and lethality like any other unarmed strike.
        describes: procedures.push.steps.blow

  drive_back:
    hidden: true
    phrase: "drive {target} {ground} farther from you"
    inputs: {target: combatant, ground: number}
    steps: [{move: target, to: "away(target, actor, ground)"}]

  approach:
    hidden: true
    phrase: "move toward {target} by {ground}"
    inputs: {target: combatant, ground: number}
    steps: [{move: actor, to: "toward(actor, target, ground)"}]

  back_off:
    hidden: true
    phrase: "move {ground} straight away from {target}"
    inputs: {target: combatant, ground: number}
    steps: [{move: actor, to: "away(actor, target, ground)"}]

  expose:
    name: Dropping Your Guard
    phrase: expose yourself to an Opportunity Attack from each enemy
    steps: [{moment: open, name: a guard is dropped}]

maneuvers:
  advance:
    name: Advance
    text: Close in on an enemy.
    doer: advancing enemy
    type: movement
    cost: movement
    params: {stride: 3, standoff: 2}
    inputs: {target: enemy}
    requires: [that: not actor.touches(target)]
    steps:
      - {let: start, name: starting place, be: actor.at}
      - {let: ground, name: length of your step, be: "distance(actor, target) - standoff", min: 1, max: stride}
      - approach: [target, ground]
      - {moment: closed, name: it ends}
    rulings:
      strides:
        text: The source describes only distances 0 to 2. An Advance beyond them covers up to {stride}.
        describes: maneuvers.advance.steps.ground

  push_back:
    name: Push Back
    text: Meet an Advance with a punch or a kick.
    type: attack
    cost: {stamina: actor.effort}
    when: advance.closed
    by: target
    steps:
      - {push: trigger.actor, as: attempt}
      - {move: trigger.actor, to: trigger.start, if: attempt.blow.hits}
    rulings:
      distance:
        text: The distance that counts is the one that the enemy has just reached. It takes no action.
        describes: [maneuvers.push_back.cost, maneuvers.push_back.when]

  shove:
    name: Shove
    text: Make room, for a longer weapon or for a safe Retreat.
    type: attack
    cost: {action: 1, stamina: actor.effort}
    params: {ground: 1}
    inputs: {target: enemy}
    steps:
      - {push: target, as: attempt}
      - {drive_back: [target, ground], if: attempt.blow.hits}

  retreat:
    name: Retreat
    text: Turn your back and break off.
    type: movement
    cost: movement
    params: {stride: 3}
    inputs:
      target: {type: enemy, default: actor.nearest_enemy}
      flee: {default: false, name: an attempt to flee}
    steps:
      - expose:
      - stop_if: actor.is_stopped
      - back_off: [target, stride]
      - ask: gets_away
        name: whether you get away
        if: flee
        who: narrator
        text: Does {actor} get away?
        default: true
      - {set: actor.escaped, to: true, if: gets_away}
    rulings:
      escape:
        text: The source keeps its rules for a chase elsewhere, so the narrator says whether you get away.
        describes: maneuvers.retreat.steps.gets_away

  opportunity_attack:
    name: Opportunity Attack
    text: Punish an enemy who retreats or stoops for a weapon.
    describes: [maneuvers.retreat.steps.expose, maneuvers.pick_up.steps.expose]
    type: attack
    cost: {stamina: actor.effort}
    when: expose.open
    by: actor.enemies
    inputs:
      weapon: {type: optional held item, default: actor.best_weapon(trigger.actor)}
    requires:
      - that: actor.can_strike(trigger.actor, weapon)
      - that: not trigger.actor.is_out
    steps: [{strike: {target: trigger.actor, weapon: weapon, unanswerable: true}}]
    rulings:
      free:
        text: It is free of your action, but no attack is free of stamina.
        describes: maneuvers.opportunity_attack.cost
