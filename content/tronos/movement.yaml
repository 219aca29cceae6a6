chapter:
  name: Movement
  text: MOV is how many metres you cover with one Move.
  describes: maneuvers.move.inputs.to

stats:
  quadruped:
    text: Four legs carry more before the load slows them.
    describes: values.load_metres
    default: false
  burden:
    name: carried body
    type: optional combatant
  rough_terrain:
    of: scene
    text: Marsh, soft snow or the like, which shortens all movement on foot. The narrator decides.
    describes: values.ground_covered
    default: false
  going:
    name: going
    of: scene
    text: >
      How hard the ground is to cross, where a Move could plausibly get nowhere: a ledge, a wall,
      a gap. The narrator decides; on plain ground there is none.
    type: optional difficulties

options:
  dodge_after_move:
    name: Dodge after a Move
    text: Allow Dodge in a round with a simple Move.
    describes: conditions.light_footed.modify
    default: false

values:
  pace:
    text: Your MOV before your load and the terrain count.
    describes: values.movement_rate
    params: {base: 3, ranks_per_metre: 2, strain_per_metre: 4, per_wound: 1}
    terms:
      base: base
      ranks: floor((athletics + running) / ranks_per_metre)
      strain: -floor(strain / strain_per_metre)
      wounds: -per_wound * felt_wounds
    wording: >
      Pace = {base} + (Athletics + Run) ÷ {ranks_per_metre}, rounded down. Take off one metre for every
      {strain_per_metre} FFF, and {per_wound} m for each wound.

  load_metres:
    name: metres lost to bulk
    params: {biped: 2, four_legged: 4}
    formula: floor(felt_bulk / (four_legged if quadruped else biped))
    wording: You lose one metre for every {biped} bulk, or for every {four_legged} if you are a quadruped.

  ground_covered:
    params: {rough_share: 1/2}
    inputs: {metres: number}
    formula: floor((metres - load_metres) * rough_share) if rough_terrain else metres - load_metres
    min: 0
    stat_line: {given: ""}
    wording: >
      From any distance on foot, take off the metres lost to bulk. On rough terrain you cover only
      {rough_share} of what is left, rounded down. The result is never below 0.

  movement_rate:
    name: MOV
    formula: ground_covered(pace)
    wording: >
      Your MOV is your pace, less what bulk and the terrain take (see Ground covered). At 0 you cannot
      go anywhere on foot.

  overloaded:
    formula: load_metres > max(pace, 0)
    wording: You are overloaded when you lose metres to bulk, and they take your MOV below 0.

  run_distance:
    params: {paces: 3, purposeful_paces: 4}
    inputs: {with_purpose: {type: flag, name: running for your Intention}}
    formula: ground_covered((purposeful_paces if with_purpose else paces) * pace) if movement_rate > 0 else 0
    stat_line: {given: ""}
    wording: >
      A Run covers {paces} times your pace, or {purposeful_paces} times when it serves your Intention.
      Bulk and the terrain then count as they do for MOV. With a MOV of 0 you cannot run.
    rulings:
      order:
        text: >
          A run multiplies your pace. Bulk comes off once, afterwards, and then the terrain counts.
          With a MOV of 0 you cannot run at all.
        describes: [values.run_distance, values.ground_covered]

  serves_intention:
    name: running for your Intention
    inputs: {to: {type: position, name: destination}}
    formula: >
      all(distance(to, foe) > distance(self, foe) for foe in enemies) if intention == flee
      else any(distance(to, foe) < distance(self, foe) for foe in enemies) if intention in [kill, restrain]
      else intention == guard and ward != none and distance(to, ward) < distance(self, ward)
    stat_line: {given: ""}
    wording: >
      A run serves your Intention if you Flee and end farther from every enemy, if you mean to Kill or
      Restrain and end nearer to one, or if you Guard and end nearer to your ward.
    rulings:
      purpose:
        text: >
          A run serves Flee if it ends farther from every enemy, Kill or Restrain if it ends nearer to
          one, and Guard if it ends nearer to your ward.
        describes: values.serves_intention

  bulk_as_a_body:
    inputs: {other: {type: combatant, name: carrier}}
    formula: >
      floor((athletics + endurance + gear_bulk)
      * size_difference[size - other.size].body / size_difference[other.size - size].body)
    stat_line: {given: ""}
    wording: >
      To whoever carries you, your bulk is your Athletics + Endurance + the bulk of your gear. If you
      are the larger, multiply it by the factor in the Size Difference table. If you are the smaller,
      divide it, rounding down.

  carrier:
    text: Whoever is carrying you as a body.
    formula: first(other for other in others if other.burden == self)
    hidden: true

  slow_to_rise:
    params: {metres: 3}
    formula: movement_rate <= metres
    wording: You are slow to rise if your MOV is {metres} or less.

conditions:
  on_the_move:
    text: You have moved in this turn.
    quiet: true
    carries: {start: position}
    hidden: true

  at_speed:
    text: X is how far you have run or flown in this round.
    level: X
    quiet: true
    hidden: true

  running_hard:
    name: running
    params: {dice: 1}
    modify:
      attack.penalty_dice:
        - {add: dice, wording: "Your attacks are at −{dice}D."}
        - {add: dice, as: target, wording: "Attacks against you are at −{dice}D."}
    rulings:
      how_long:
        text: The penalty lasts until your next turn. When both of you have run, it counts twice.
        describes: [conditions.running_hard.modify, maneuvers.run.steps.running_hard]

  light_footed:
    name: light on your feet
    quiet: true
    modify:
      allowance:
        add: 1
        if: next.type == movement and active != bearer and (next != dodge or options.dodge_after_move)
        wording: You may take one more movement maneuver in this round, outside your turn. It cannot be Dodge.
    rulings:
      no_dodge:
        text: >
          Dodge needs a round without any movement maneuver, and a Move does not lift that. The
          maneuver that a Move leaves you is for Protect, Glide or Spring Up.
        describes: [conditions.light_footed.modify, maneuvers.dodge.type, passives.action_economy.forbid]
        option: dodge_after_move

  dodging:
    text: You are getting out of the way of the attack in progress.
    quiet: true
    hidden: true

  shielding:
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
            name: own defense
            min: 0
            terms:
              combat_defense: unlimited(bearer.combat_defense)
              range: range_defense(range_step, distance(actor, bearer)) if is_ranged and range_step > 0 else 0
              defensive: >
                0 if is_ranged
                else sum(one.defensive for one in bearer.held
                if bearer.can_wield(one) and not one.has_attacked and not one.is_pinned)
              smaller: 0 if is_ranged else size_difference[actor.size - bearer.size].defense
              larger: -size_difference[bearer.size - actor.size].defense
          - stop_if: roll.total >= defense or roll.total < own_defense
          - say: The blow meant for {target} finds {bearer}.
          - {set: target, to: bearer}
          - {set: defense, to: own_defense}
    stat_line:
      carries: whom you protect
    wording: >
      You are a medium obstacle to the attack on the one you protect: a major one if you are of a
      greater size, and a minor one if of a lesser.

      If the attack misses its target but reaches your own defense, it hits you instead, with degrees
      against that defense. Your own defense is your combat defense, with size, and with Defensive or
      the range.
    rulings:
      obstacle:
        text: Someone of your own size is a medium obstacle.
        describes: conditions.shielding.modify

passives:
  body_carrying:
    name: Dropping a Body
    triggers:
      - when: go_down.down
        before: [riding_together, gravity]
        steps: [{set: bearer.burden, to: none}]
      - when: collapse.fallen
        before: [riding_together, gravity]
        steps: [{set: bearer.burden, to: none}]
    wording: If you are brought down or defeated, you drop any body that you carry.

procedures:
  travel:
    name: Travel
    inputs:
      to: {type: position, name: destination}
    steps:
      - {stop_if: to == actor.at}
      - give: on_the_move
        if: not actor.on_the_move
        with: {start: actor.at}
        until: end of this turn
      - for_each: weapon
        in: "[one for one in actor.held if one.stuck and not one.natural and distance(actor, to) > one.reach]"
        steps: [{move: weapon, to: actor.at}]
      - {set: actor.carrier.burden, to: none, if: actor.carrier != none}
      - {move: actor, to: to}
      - {move: actor.burden, to: to, if: actor.burden != none}
      - moment: arrived
        name: someone has moved
    stat_line: {inputs: ""}
    wording: >
      However you move, a body that you carry goes with you, and anyone who was carrying you no longer
      is. You leave behind a stuck weapon if you go farther than its reach. A rule that holds you in
      place stops every kind of travel.
    rulings:
      stuck_weapon:
        text: If you go farther than a stuck weapon's reach, you leave it behind.
        describes: procedures.travel.steps.weapon

  walk:
    name: Going on Foot
    inputs:
      to: {type: position, name: destination}
    requires:
      - that: not actor.prone
        else: you are on the ground
      - that: actor.mount == none
        else: you are in the saddle
      - that: to.z == actor.at.z and not actor.airborne and not actor.submerged
        else: there is no ground to walk on
    steps: [{do: travel}]
    stat_line: {inputs: "", requires: ""}
    wording: >
      To walk or run you must be standing, out of the saddle, and neither in the air nor in deep water.
      You stay at the same height.
    rulings:
      prone:
        text: You must stand before you walk or run. You can Drag while you are prone.
        describes: [procedures.walk.requires, maneuvers.drag.requires]

  cross:
    name: Crossing Hard Ground
    params: {metres_per_degree: 1}
    inputs:
      to: {type: position, name: destination}
      difficulty: number
    steps:
      - ask: way
        who: narrator
        name: specialty tested
        text: Which specialty does the ground test?
        type: specialty
        from: [balance, acrobatics, climbing, jumping, running]
        default: balance
      - do: test
        with:
          ability: agility if way in [balance, acrobatics] else athletics
          specialty: way
          difficulty: difficulty
        as: crossing
      - do: walk
        with:
          to: toward(actor, to, metres_per_degree * crossing.degrees)
    stat_line: {inputs: ""}
    wording: >
      The narrator sets the difficulty and picks the test: Agility with Balance or Acrobatics, or
      Athletics with Climb, Jump or Run. It is usually Balance. You go up to {metres_per_degree} m for
      each degree.
    rulings:
      abilities:
        text: Balance and Acrobatics are tested with Agility; Climb, Jump and Run with Athletics.
        describes: [procedures.cross.steps.way.from, procedures.cross.steps.crossing.with.ability]
      at_most_mov:
        text: However many degrees you roll, you go no farther than your MOV.
        describes: [procedures.cross.steps.walk, maneuvers.move.inputs.to]

  go_down:
    name: Going Down
    steps:
      - give: prone
      - moment: down
        name: someone is brought down
    hidden: true

  finish_dodge:
    name: Finishing a Dodge
    inputs:
      to: {type: position, name: destination}
      dive: {type: flag, name: throwing yourself down}
      narrow: {type: flag, name: a narrow escape}
    steps:
      - {do: walk, if: to != actor.at}
      - {do: go_down, if: dive}
      - {stop_if: not narrow}
      - ask: take_fatigue
        name: you take the fatigue
        text: Take a fatigue, instead of falling and being hurt?
        from: "[true, false] if actor.can_tire else [false]"
        default: true
      - if: take_fatigue
        then: [{do: tire}]
        else: [{do: go_down}, {do: suffer}]
    stat_line: {inputs: ""}
    wording: >
      Take your step, or throw yourself prone, if you chose to.

      A narrow escape then costs you a fatigue. If you cannot or will not take it, you fall prone and
      take an injury or a wound.
    rulings:
      price:
        text: >
          A Dodge is narrow, and has its price, whenever the attack is not a critical failure, even if
          it hits. Left to itself, a dodger takes the fatigue when it can.
        describes: [procedures.finish_dodge.steps, maneuvers.dodge.steps.finish_dodge]

  rise:
    name: Rising
    params: {reach: 1}
    inputs:
      steed: optional combatant
    requires:
      - if: steed == none
        that: actor.prone or actor.mount != none
        else: you are already on your feet
      - if: steed != none
        that: not actor.prone and actor.mount == none
        else: you must be on your feet to mount
      - if: steed != none
        that: steed.can_bear(actor) and distance(actor, steed) <= reach
        else: you cannot mount {steed}
    steps:
      - do: travel
        with:
          to: actor.at if steed == none else steed.at
      - remove: prone
      - {set: actor.mount, to: steed}
    stat_line: {inputs: "", requires: ""}
    wording: >
      Stand up or dismount where you are, or get into the saddle. To mount, you must be on your feet and
      within {reach} m of a steed that is able to bear you.

  spring:
    name: Rising Acrobatically
    inputs: {steed: optional combatant, difficulty: number}
    requires:
      - {can: rise, with: {steed: steed}}
    steps:
      - do: test
        with: {ability: agility, specialty: acrobatics, difficulty: difficulty}
        as: leap
      - {do: rise, with: {steed: steed}, if: leap.degrees > 0}
      - {do: suffer, if: leap.critical_failure}
    stat_line: {inputs: "", requires: ""}
    wording: >
      Test Agility (Acrobatics). On a success you stand, mount or dismount (see Rising). On a critical
      failure you take an injury or a wound.
    rulings:
      failure:
        text: On any failure you stay as you were, and the action is spent.
        describes: procedures.spring.steps.rise

maneuvers:
  move:
    type: movement
    cost: secondary
    inputs:
      to: {type: position, name: destination, within: actor.movement_rate}
    requires:
      - that: actor.movement_rate > 0
        else: your MOV is 0
      - that: to != actor.at
        else: you are already there
      - can: walk
    steps:
      - if: going == none
        then:
          - do: walk
          - {give: light_footed, until: start of next turn}
        else:
          - {do: cross, with: {difficulty: going.number}}
    stat_line:
      inputs: ""
      requires: you can go on foot, and your MOV is above 0
    wording: >
      Go up to your MOV. This is a simple Move, and leaves you light on your feet until your next turn.

      Where the going calls for a test, the Move is not a simple one, and you go only as far as your
      degrees take you (see Crossing Hard Ground).

  run:
    text: >
      Run farther when it serves your Intention, by fleeing, closing on your quarry or reaching your
      ward.
    describes: [values.run_distance, values.serves_intention]
    type: movement
    cost: primary
    inputs:
      to: {type: position, name: destination, within: actor.run_distance(true)}
    requires:
      - that: actor.movement_rate > 0
        else: your MOV is 0
      - that: to != actor.at
        else: you are already there
      - that: going == none
        else: the going is too hard for running
      - that: distance(actor, to) <= actor.run_distance(actor.serves_intention(to))
        else: you can run only {actor.run_distance(false)} m that way
    steps:
      - {let: metres, name: distance run, be: "distance(actor, to)"}
      - {do: walk, as: dash}
      - {stop_if: dash.cancelled}
      - {give: at_speed, level: metres, until: start of next turn}
      - {give: running_hard, until: start of next turn, if: metres >= actor.movement_rate}
    stat_line:
      inputs: ""
      requires: you can go on foot, your MOV is above 0, and the going calls for no test
    wording: >
      Go up to your run distance. If you cover at least your MOV, you are running until your next turn:
      your attacks, and attacks against you, are at −{conditions.running_hard.dice}D.
    rulings:
      hard_going:
        text: Nobody runs where a Move would need a test.
        describes: maneuvers.run.requires

  dodge:
    text: Get out of the way, with a step or by throwing yourself down.
    describes: maneuvers.dodge.inputs
    type: movement
    cost: reaction
    params: {share_of_mov: 1/2}
    when: attack.declared
    by: target
    inputs:
      to: {type: position, name: destination, default: actor.at, within: floor(share_of_mov * actor.movement_rate)}
      dive: {default: false, name: throwing yourself down}
    requires:
      - that: trigger.target == actor
        else: the attack is no longer aimed at you
      - that: to == actor.at or not dive
        else: you can step aside or throw yourself down, but not both
      - {can: walk, if: to != actor.at}
    steps:
      - do: test
        with: {ability: agility, specialty: quickness}
        as: attempt
      - adjust: trigger
        modify:
          guard: {set: attempt.total}
      - {give: dodging}
      - afterwards:
          - {remove: dodging}
          - do: finish_dodge
            if: not trigger.cancelled and not actor.is_out
            with: {dive: dive, narrow: not trigger.critical_failure}
    stat_line:
      when: when an attack on you is declared
      who: ""
      inputs: ""
      requires: ""
    wording: >
      Choose to step up to {share_of_mov} of your MOV on foot, rounded down, to throw yourself down, or
      to stay put. Test Agility (Quickness). Against this attack, your result replaces your guard: your
      combat defense, and any Defensive or defense from range. Obstacles and size still count.

      After the attack, if you are still in the fight, see Finishing a Dodge. Your escape was narrow
      unless the attack was a critical failure.
    rulings:
      timing:
        text: >
          Dodge is declared and rolled before the attack is, and its step is taken afterwards. Left to
          itself, a dodger stays put. If the attack never comes, there is no step and no price.
        describes:
          - maneuvers.dodge.when
          - maneuvers.dodge.inputs.to.default
          - maneuvers.dodge.steps.finish_dodge
      modifiers:
        text: >
          Obstacles and size are added to the roll of a Dodge. FFF, wounds and bulk count once, as
          penalties on the test. Range and Defensive are replaced with the rest of your defense.
        describes:
          - maneuvers.dodge.steps.attempt
          - maneuvers.dodge.steps.trigger
          - procedures.attack.steps.guard
          - procedures.attack.steps.cover
          - procedures.attack.steps.defense

  protect:
    text: Step in front of someone who is being attacked.
    type: movement
    cost: reaction
    params: {beside: 1, share_of_mov: 1/2}
    when: attack.declared
    by: target.allies
    requires:
      - that: actor != trigger.actor
        else: the attack is your own
      - that: >
          distance(actor, trigger.target) - beside
          <= (actor.movement_rate if actor.intention == guard else floor(share_of_mov * actor.movement_rate))
        else: "{trigger.target} is too far away"
    steps:
      - do: walk
        with:
          to: toward(actor, trigger.target, distance(actor, trigger.target) - beside)
      - {give: off_balance, until: start of next turn}
      - ask: blocks_the_way
        name: you block the way
        if: not trigger.target.dodging
        who: narrator
        text: Does {actor} put {trigger.target} out of {trigger.actor}'s reach?
        default: not trigger.weapon.is_ranged and trigger.reach <= distance(trigger.actor, trigger.target)
      - if: blocks_the_way
        then:
          - ask: hold_blow
            name: the blow is held
            who: trigger.actor
            text: Spend a reaction to hold the blow back?
            from: "[false, true] if trigger.actor.reaction > 0 else [false]"
            default: false
          - if: hold_blow
            then: [{change: trigger.actor.reaction, by: -1}, {cancel: trigger}]
            else: [{set: trigger.target, to: actor}]
        else:
          - give: shielding
            with: {protected: trigger.target}
            until: [after attack of trigger.actor, end of this turn]
    stat_line:
      when: when someone else declares an attack on an ally
      who: ""
      requires: >
        you can come within {beside} m of that ally on foot, with {share_of_mov} of your MOV, or with
        all of it if your Intention is Guard
    wording: >
      Go to your ally's side. You are off balance until your next turn. The narrator says whether you
      block the attacker's way, which you never do for an ally who is dodging.

      If you block it, the attack is made against you instead, unless the attacker spends a reaction to
      hold the blow. If you do not, you are shielding your ally against this attack.
    rulings:
      intention:
        text: The Intention that lets you go your whole MOV is Guard.
        describes: maneuvers.protect.requires
      reach:
        text: >
          The narrator says whether the attacker can still get at the target. Usually a missile can,
          and so can a weapon with reach to spare.
        describes: maneuvers.protect.steps.blocks_the_way
      dodger:
        text: Someone who has already dodged is not behind you, so you can only be an obstacle.
        describes: maneuvers.protect.steps.blocks_the_way.if

  stand_or_mount:
    name: Stand, Mount or Dismount
    type: movement
    cost:
      - {secondary: 1, if: not actor.slow_to_rise}
      - {secondary: 1, reaction: 1, if: actor.slow_to_rise}
    inputs:
      steed: {type: optional ally, default: none}
    steps: [{do: rise, with: {steed: steed}}]
    stat_line:
      cost: secondary action, and your reaction too if you are slow to rise
      inputs: ""
      requires: ""
    wording: Stand, mount or dismount, with no test (see Rising).

  scramble_up:
    text: Though slow to rise, risk a test to stand, mount or dismount and keep your reaction.
    describes: [maneuvers.scramble_up.cost, maneuvers.scramble_up.requires, procedures.spring.steps]
    type: movement
    cost: secondary
    inputs:
      steed: {type: optional ally, default: none}
    requires:
      - that: actor.slow_to_rise
        else: you are quick enough to need no test
    steps:
      - do: spring
        with: {steed: steed, difficulty: "difficulties[hard].number"}
    stat_line:
      inputs: ""
      requires: you are slow to rise
    wording: Test against {difficulties[hard].number}, as in Rising Acrobatically.

  spring_up:
    text: Risk a test to stand, mount or dismount as a reaction.
    describes: [maneuvers.spring_up.cost, procedures.spring.steps]
    type: movement
    cost: reaction
    when: [before maneuver, after maneuver]
    inputs:
      steed: {type: optional ally, default: none}
    requires:
      - that: not actor.slow_to_rise
        else: you are too slow
    steps:
      - do: spring
        with: {steed: steed, difficulty: "difficulties[challenging].number"}
    stat_line:
      when: before or after someone else's maneuver
      who: ""
      inputs: ""
      requires: you are not slow to rise
    wording: Test against {difficulties[challenging].number}, as in Rising Acrobatically.

  carry_body:
    name: Lift or Put Down a Body
    type: draw
    cost: primary
    params: {reach: 1}
    inputs:
      body: optional other combatant
    requires:
      - that: body != actor.burden
        else: there is no body to lift or to put down
      - if: body != none
        that: body.helpless and not actor.helpless
        else: you can lift only someone helpless, and not while you are
      - if: body != none
        that: distance(actor, body) <= reach
        else: "{body} is out of reach"
      - if: body != none
        that: body.carrier == none and body.burden == none and body.mount == none and body.rider == none
        else: "{body} is carrying someone, or being carried"
    steps:
      - {set: actor.burden, to: body}
      - {move: body, to: actor.at, if: body != none}
    stat_line: {inputs: "", requires: ""}
    wording: >
      Lift someone helpless within {reach} m, or put down whoever you carry. You carry one body at a
      time, and it counts toward your bulk (see Bulk as a body).

      You cannot lift anyone while you are helpless, or lift someone who is carrying, carried, riding or
      ridden.
    rulings:
      cost:
        text: Lifting a body is like picking something up, so it is a primary draw maneuver.
        describes: [maneuvers.carry_body.type, maneuvers.carry_body.cost]
      dropped:
        text: You drop a body when you are brought down or defeated.
        describes: passives.body_carrying
