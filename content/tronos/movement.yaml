chapter:
  name: Movement

stats:
  quadruped: {name: is a quadruped, default: false}
  burden: {name: carried body, type: optional combatant}
  rough_terrain:
    of: scene
    name: whether the terrain is rough
    text: Marsh, soft snow or the like. The narrator decides.
    default: false
  going:
    name: hard going
    of: scene
    text: >
      How hard the ground is to cross, where a Move could plausibly get nowhere: a ledge, a wall,
      a gap. The narrator decides; on plain ground there is none.
    type: optional difficulties

options:
  dodge_after_move: {name: Dodge after a Move, default: false}

values:
  pace:
    text: Your MOV before your load and the terrain count.
    describes: values.movement_rate
    params: {base: 3, ranks_per_metre: 2, strain_per_metre: 4, per_wound: 1}
    terms:
      base: base
      ranks: 1 per ranks_per_metre (athletics + running)
      strain: -1 per strain_per_metre strain
      wounds: -per_wound * felt_wounds

  load_metres:
    name: metres lost to bulk
    params: {biped: 2, four_legged: 4}
    formula: 1 per four_legged felt_bulk if quadruped else 1 per biped felt_bulk

  ground_covered:
    phrase: the ground covered by {metres}
    params: {rough_share: 1/2}
    inputs: {metres: number}
    formula: floor((metres - load_metres) * rough_share) if rough_terrain else metres - load_metres
    min: 0
    wording: >
      From any distance on foot, take off the metres lost to bulk. On rough terrain you cover only
      {rough_share} of what is left, rounded down. The result is never below 0.

  movement_rate:
    name: MOV
    text: How many metres you cover with one Move.
    describes: maneuvers.move.inputs.to
    formula: ground_covered(pace)

  overloaded: {formula: load_metres > pace and load_metres > 0}

  run_distance:
    phrase: "{self:possessive} run distance"
    params: {paces: 3, purposeful_paces: 4}
    inputs: {with_purpose: {type: flag, name: whether the run serves your Intention}}
    formula: ground_covered((purposeful_paces if with_purpose else paces) * pace) if movement_rate > 0 else 0
    wording: >
      A Run covers {paces} times your pace, or {purposeful_paces} times when it serves your Intention.
      Bulk and the terrain then count as they do for MOV. With a MOV of 0 you cannot run.
    rulings:
      order:
        text: A run multiplies your pace. Bulk comes off once, afterwards, and then the terrain counts.
        describes: [values.run_distance, values.ground_covered]

  serves_intention:
    name: running for your Intention
    inputs: {to: position}
    cases:
      - {if: intention == flee, then: "all(distance(to, foe) > distance(self, foe) for foe in enemies)"}
      - {if: "intention in [kill, restrain]", then: "any(distance(to, foe) < distance(self, foe) for foe in enemies)"}
      - {if: ward != none, then: "intention == guard and distance(to, ward) < distance(self, ward)"}
      - else: intention == guard and post != none and distance(to, post) < distance(self, post)
    wording: >
      A run serves your Intention if you Flee and end farther from every enemy, if you mean to Kill or
      Restrain and end nearer to one, or if you Guard and end nearer to your ward or, with none, to your post.

  has_moved:
    phrase: "{self} has taken a movement maneuver or a Ride in this round"
    denial: "{self} has taken no movement maneuver or Ride in this round"
    formula: any(one.type == movement or one == ride for one in done)
    hidden: true

  is_elsewhere:
    phrase: "{to} is somewhere else"
    inputs: {to: position}
    formula: to != at
    hidden: true

  is_level_with:
    phrase: "{to} is on your level"
    inputs: {to: position}
    formula: to.z == at.z
    hidden: true

  bulk_as_a_body:
    phrase: "the bulk of {self} as a body"
    inputs: {other: {type: combatant, name: carrier}}
    formula: >
      floor((athletics + endurance + gear_bulk)
      * size_difference[size - other.size].body / size_difference[other.size - size].body)
    wording: >
      To whoever carries you, your bulk is your Athletics + Endurance + the bulk of your gear. If you
      are the larger, multiply it by the factor in the Size Difference table. If you are the smaller,
      divide it, rounding down.

  carrier: {text: Whoever is carrying you as a body., formula: first(other for other in others if other.burden == self)}

  is_unattached:
    phrase: "{self} is neither bearing anyone nor borne"
    formula: carrier == none and burden == none and mount == none and rider == none
    hidden: true

  slow_to_rise: {params: {metres: 3}, formula: movement_rate <= metres}

conditions:
  light_footed:
    name: light on your feet
    quiet: true
    modify:
      allowance:
        add: 1
        if: next.type == movement and active != bearer
        wording: You may take one more movement maneuver in this round, outside your turn.
    rulings:
      no_dodge:
        text: >
          Dodge needs a round without any movement maneuver, and a Move does not lift that. The
          maneuver that a Move leaves you is for Protect, Glide or Spring Up.
        describes: [conditions.light_footed.modify, maneuvers.dodge.requires]
        option: dodge_after_move

  shielding:
    phrase: "{bearer} is shielding {protected}"
    carries: {protected: combatant}
    as: target.others
    if: target == protected
    modify:
      attack.cover:
        add: obstacles[medium if bearer.size == protected.size else major if bearer.size > protected.size else minor].defense
    triggers:
      - when: attack.rolled
        steps:
          - let: own_defense
            min: 0
            terms:
              combat_defense: unlimited(bearer.combat_defense)
              range: range_defense(range_step, distance(actor, bearer)) if range_step > 0 else 0
              defensive: 0 if is_ranged else sum(one.defensive for one in bearer.held if one.is_on_guard)
              size: bearer.size_defense(size, is_ranged)
          - stop_if: roll.total >= defense or roll.total < own_defense
          - say: The blow meant for {target} finds {bearer}.
          - {set: target, to: bearer}
          - {set: spot, to: bearer.at}
          - {set: defense, to: own_defense}
    wording: >
      You are a medium obstacle to the attack on the one you protect: a major one if you are of a
      greater size, and a minor one if of a lesser.

      If the attack misses its target but reaches your own defense, it hits you instead, with degrees
      against that defense. Your own defense is your combat defense, with size, and with Defensive or
      the range.

passives:
  body_carrying:
    name: Dropping a Body
    triggers:
      - {when: go_down.down, before: [riding_together, gravity], steps: [put_down: ]}
      - {when: collapse.fallen, before: [riding_together, gravity], steps: [put_down: ]}

procedures:
  put_down:
    phrase: put down any body that you carry
    steps:
      - {let: body, be: actor.burden}
      - {set: actor.burden, to: none}
      - {give: falling, to: body, with: {height: body.at.z}, if: body != none and body.airborne}
    hidden: true

  draw_near:
    phrase: go to within {metres} m of {ally}
    inputs: {ally: combatant, metres: number}
    steps: [walk: "toward(actor, ally, distance(actor, ally) - metres)"]
    hidden: true

  step_in:
    name: Stepping In
    phrase: step in the way of {blow}
    inputs: {blow: attack}
    steps:
      - ask: blocks_the_way
        if: not blow.evaded
        who: narrator
        text: Does {actor} put {blow.target} out of {blow.actor}'s reach?
        default: not blow.is_ranged and blow.reach <= distance(blow.actor, blow.target)
      - ask: hold_blow
        if: blocks_the_way and blow.actor.reaction > 0
        who: blow.actor
        text: Spend a reaction to hold the blow back?
        default: false
      - if: hold_blow
        then: [{change: blow.actor.reaction, by: -1}, cancel: blow]
      - if: blocks_the_way
        then: [{set: blow.target, to: actor}, {set: blow.object, to: none}]
        else:
          - {give: shielding, with: {protected: blow.target}, until: [after attack of blow.actor, end of this turn]}
    wording: >
      The narrator says whether you block the attacker's way, which you never do for an ally who is
      dodging. Usually a missile gets past you, and so does a weapon with reach to spare.

      If you block it, the attack is made against you instead, unless the attacker spends a reaction to
      hold the blow. If you do not, you are shielding your ally against this attack.

  rise:
    name: Rising
    phrase: "stand up, dismount or mount {steed}"
    params: {reach: 1}
    inputs: {steed: optional combatant}
    requires:
      - {if: steed == none, that: actor.prone or actor.mount != none, else: you are already on your feet}
      - {if: steed != none, that: not actor.prone and actor.mount == none, else: you must be on your feet to mount}
      - if: steed != none
        that: steed.can_bear(actor) and distance(actor, steed) <= reach
        else: you cannot mount {steed}
      - {if: steed != none, can: travel, with: {to: steed.at}}
    steps:
      - {travel: steed.at, if: steed != none}
      - remove: prone
      - {set: actor.mount, to: steed}

  spring:
    name: Rising Acrobatically
    phrase: "try against {difficulty} to stand up, dismount or mount {steed}"
    inputs: {steed: optional combatant, difficulty: number}
    requires: [{can: rise, with: {steed: steed}}]
    steps:
      - {test: [agility, acrobatics, difficulty], as: leap}
      - {rise: steed, if: succeeds(leap)}
      - {suffer: , if: leap.critical_failure}

maneuvers:
  move:
    type: movement
    cost: secondary
    inputs: {to: {type: position, within: actor.movement_rate}}
    requires:
      - {that: actor.movement_rate > 0, else: your MOV is 0}
      - {that: actor.is_elsewhere(to), else: you are already there}
      - {can: walk, with: {to: "position(to.x, to.y, actor.at.z)"}}
      - {if: not actor.is_level_with(to), that: to.z >= 0, else: there is no ground to walk on}
    steps:
      - if: going == none and actor.is_level_with(to)
        then: [walk: to, {give: light_footed, until: start of next turn}]
        else: [cross: to]

  run:
    text: Once you have gone your MOV, you are running.
    describes: procedures.travel.steps.running_hard
    type: movement
    cost: primary
    inputs: {to: {type: position, within: actor.run_distance(true)}}
    requires:
      - {that: actor.movement_rate > 0, else: your MOV is 0}
      - {that: actor.is_elsewhere(to), else: you are already there}
      - {that: going == none, else: the going is too hard for running}
      - that: distance(actor, to) <= actor.run_distance(actor.serves_intention(to))
        else: you can run only {actor.run_distance(false)} m that way
    steps: [walk: [to, run]]
    rulings:
      hard_going:
        text: Nobody runs where a Move would need a test.
        describes: maneuvers.run.requires

  dodge:
    text: Get out of the way, with a step or by throwing yourself down.
    type: movement
    cost: reaction
    params: {share_of_mov: 1/2}
    when: attack.declared
    by: target
    inputs:
      to: {type: position, default: actor.at, within: floor(share_of_mov * actor.movement_rate)}
      dive: {default: false, name: whether you dive}
    requires:
      - {that: trigger.target == actor, else: the attack is no longer aimed at you}
      - {if: not options.dodge_after_move, that: not actor.has_moved, else: you have already moved in this round}
      - {if: actor.is_elsewhere(to), that: not dive, else: "you can step aside or throw yourself down, but not both"}
      - {if: actor.is_elsewhere(to), can: walk}
    steps:
      - {test: [agility, quickness], as: attempt}
      - evade: [trigger, attempt.total]
      - afterwards:
          - stop_if: trigger.cancelled or actor.is_out
          - {if: dive, then: [go_down: ], else: [walk: to]}
          - {narrow_escape: , if: not trigger.critical_failure}
    rulings:
      timing:
        text: >
          Dodge is declared and rolled before the attack is, and its step is taken afterwards. It has its
          price whenever the attack is not a critical failure, even if it hits.
        describes: [maneuvers.dodge.when, maneuvers.dodge.steps]
      modifiers:
        text: >
          Obstacles and size are added to the roll of a Dodge. FFF, wounds and bulk count once, as
          penalties on the test. Range and Defensive are replaced with the rest of your defense.
        describes: [procedures.evade, procedures.attack.steps.guard, procedures.attack.steps.cover]

  protect:
    text: Step in front of someone who is being attacked.
    type: movement
    cost: reaction
    params: {beside: 1, share_of_mov: 1/2}
    when: attack.declared
    by: target.allies
    requires:
      - {that: actor != trigger.actor, else: the attack is your own}
      - if: actor.intention == guard
        that: distance(actor, trigger.target) <= beside + actor.movement_rate
        else: &far "{trigger.target} is too far away"
      - if: actor.intention != guard
        that: distance(actor, trigger.target) <= beside + floor(share_of_mov * actor.movement_rate)
        else: *far
    steps:
      - draw_near: [trigger.target, beside]
      - {give: off_balance, until: start of next turn}
      - step_in: trigger
    rulings:
      intention:
        text: The Intention that lets you go your whole MOV is Guard.
        describes: maneuvers.protect.requires

  stand_or_mount:
    name: Stand, Mount or Dismount
    type: movement
    cost: [{secondary: 1, if: not actor.slow_to_rise}, {secondary: 1, reaction: 1, if: actor.slow_to_rise}]
    inputs: {steed: {type: optional ally, default: none}}
    steps: [rise: steed]

  scramble_up:
    text: Risk a test, and keep your reaction.
    type: movement
    cost: secondary
    inputs: {steed: {type: optional ally, default: none}}
    requires: [{that: actor.slow_to_rise, else: you are quick enough to need no test}]
    steps: [spring: [steed, "difficulties[hard].number"]]

  spring_up:
    type: movement
    cost: reaction
    when: [before maneuver, after maneuver]
    inputs: {steed: {type: optional ally, default: none}}
    requires: [{that: not actor.slow_to_rise, else: you are too slow}]
    steps: [spring: [steed, "difficulties[challenging].number"]]

  carry_body:
    name: Lift or Put Down a Body
    type: draw
    cost: primary
    params: {reach: 1}
    inputs: {body: optional other combatant}
    requires:
      - {that: body != actor.burden, else: there is no body to lift or to put down}
      - if: body != none
        that: (body.helpless or body in actor.allies) and not actor.helpless
        else: you can lift only someone helpless or willing, and not while you are helpless
      - {if: body != none, that: "distance(actor, body) <= reach", else: "{body} is out of reach"}
      - {if: body != none, that: body.is_unattached, else: "{body} is carrying someone, or being carried"}
    steps:
      - put_down:
      - if: body != none
        then: [{set: actor.burden, to: body}, {move: body, to: actor.at}]
    rulings:
      cost:
        text: Lifting a body is like picking something up, so it is a primary draw maneuver.
        describes: [maneuvers.carry_body.type, maneuvers.carry_body.cost]
