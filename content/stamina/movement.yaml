chapter:
  name: Distance
  text: >
    At distance 0 you are body to body, at 1 within a sword's length or a kick, and at 2 only a long
    weapon reaches.
  describes: [values.can_strike, values.can_strike.params.kick_reach, stats.reach.default]

stats:
  escaped: {text: You have fled and are out of the fight., default: false}

values:
  nearest_enemy:
    hidden: true
    formula: first(one for one in enemies by distance(self, one))

procedures:
  push:
    name: Push
    text: A punch or a kick that drives the target back if it hits, whatever its damage.
    describes: procedures.push.steps
    inputs:
      target: combatant
      back_to: {type: position, name: place to be driven to}
    requires:
      - that: actor.can_strike(target, none)
        else: "{target} is too far away to push"
        wording: the target is within reach of a punch or a kick
    stat_line: {inputs: ""}
    steps:
      - {do: brace, by: target, as: stand, wording: "The target must brace, if able."}
      - do: strike
        with: {answerable: false, braced: stand.holds}
        as: blow
        wording: Make an unarmed Strike. The target cannot choose Defense or Parry against it.
      - stop_if: not blow.hits
        wording: ""
      - {do: release, by: target, wording: ""}
      - move: target
        to: back_to
        wording: If it hits, the target is driven back, and any wrestling hold on them is broken.
    rulings:
      ordinary_hit:
        text: A push that hits deals damage and lethality like any other unarmed strike.
        describes: procedures.push.steps.blow

  expose:
    name: Dropping Your Guard
    steps:
      - moment: open
        name: someone drops their guard
        wording: When you retreat or leave an opening, each enemy may make an Opportunity Attack on you.

maneuvers:
  advance:
    name: Advance
    text: Close in on an enemy, who may try to push you back.
    describes: maneuvers.push_back.when
    type: movement
    cost: movement
    params: {stride: 3, standoff: 2}
    inputs: {target: enemy}
    requires:
      - that: distance(actor, target) > 0
        else: you are already body to body with {target}
    stat_line:
      inputs: an enemy who is not yet at distance 0
      requires: ""
    steps:
      - {let: start, name: starting place, be: actor.at, wording: ""}
      - let: ground
        name: ground covered
        be: distance(actor, target) - standoff
        min: 1
        max: stride
        wording: >
          From afar, cover up to {stride} toward the target, but stop at distance {standoff}. From
          there on, each Advance brings you one step closer.
      - {move: actor, to: "toward(actor, target, ground)", wording: ""}
      - moment: closed
        name: an enemy has advanced
        wording: The target may then answer with Push Back.
    rulings:
      strides:
        text: >
          The source describes only distances 0 to 2. An Advance beyond them covers up to {stride}.
        describes: maneuvers.advance.steps.ground

  push_back:
    name: Push Back
    text: Meet an Advance with a punch or a kick. If it hits, the Advance fails.
    describes: [maneuvers.push_back.when, maneuvers.push_back.steps]
    type: attack
    cost: {stamina: actor.effort}
    when: advance.closed
    by: target
    stat_line:
      cost: your effort in stamina
      when: an enemy has advanced on you
      who: ""
      requires: they are now within reach of a punch or a kick
    steps:
      - do: push
        with: {target: trigger.actor, back_to: trigger.start}
        wording: Make a Push. A hit drives the enemy back to where the Advance began.
    rulings:
      distance:
        text: >
          The distance that counts is the one that the enemy has just reached, and a hit sends them
          back where they came from. It takes no action.
        describes:
          - maneuvers.push_back.cost
          - maneuvers.push_back.when
          - maneuvers.push_back.steps
          - procedures.push.requires

  shove:
    name: Shove
    text: Make room, for a longer weapon or for a safe Retreat.
    type: attack
    cost: {action: 1, stamina: actor.effort}
    params: {ground: 1}
    inputs: {target: enemy}
    stat_line:
      cost: action + your effort in stamina
      inputs: an enemy within reach of a punch or a kick
      requires: ""
    steps:
      - do: push
        with: {back_to: "away(target, actor, ground)"}
        wording: Make a Push. A hit drives the target {ground} farther from you.

  retreat:
    name: Retreat
    text: Turn your back and break off. From there you may try to flee.
    type: movement
    cost: movement
    params: {stride: 3}
    inputs:
      target: {type: enemy, name: enemy, default: actor.nearest_enemy}
      flee: {default: false, name: fleeing}
    stat_line: {inputs: an enemy to get away from; whether you are fleeing}
    steps:
      - do: expose
        wording: Each enemy who can reach you may make an Opportunity Attack.
      - stop_if: actor.is_stopped
        wording: ""
      - move: actor
        to: "away(actor, target, stride)"
        wording: Unless that leaves you helpless or out, move {stride} straight away from the enemy.
      - ask: gets_away
        if: flee
        who: narrator
        text: Does {actor} get away?
        default: true
        wording: >
          If you moved and are fleeing, the narrator decides whether you escape, and so leave the
          fight.
      - {set: actor.escaped, to: gets_away, wording: ""}
    rulings:
      breaking_off:
        text: A hit does not stop a Retreat, unless it leaves you helpless or out.
        describes: maneuvers.retreat.steps
      escape:
        text: >
          The source keeps its rules for a chase elsewhere, so the narrator says whether you get away.
        describes: maneuvers.retreat.steps.gets_away

  opportunity_attack:
    name: Opportunity Attack
    text: Strike an enemy who retreats or stoops for a weapon. They cannot defend or parry.
    describes:
      - maneuvers.opportunity_attack.when
      - maneuvers.opportunity_attack.steps
      - maneuvers.retreat.steps.expose
      - maneuvers.pick_up.steps.expose
    type: attack
    cost: {stamina: actor.effort}
    when: expose.open
    by: actor.enemies
    inputs:
      weapon: {type: optional item, from: actor.held, default: actor.best_weapon(trigger.actor)}
    requires:
      - that: actor.can_strike(trigger.actor, weapon) and not trigger.actor.is_out
        else: you cannot strike {trigger.actor} with that from here
        wording: they are within your striking distance, and still in the fight
    stat_line:
      cost: your effort in stamina
      when: an enemy drops their guard
      who: ""
      inputs: a weapon in hand, or bare hands
    steps:
      - do: strike
        with: {target: trigger.actor, weapon: weapon, answerable: false}
        wording: Make a Strike, which cannot be answered.
    rulings:
      free:
        text: >
          It is free of your action, but no attack is free of stamina. Every enemy who can reach gets
          one strike.
        describes:
          - maneuvers.opportunity_attack.cost
          - maneuvers.opportunity_attack.by
          - maneuvers.opportunity_attack.requires
