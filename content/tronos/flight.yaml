chapter:
  name: Flying, falling and swimming
  text: >
    Height and depth are in metres. On a sheet they are the third number of a position, which is below 0
    under water.

choices:
  ground:
    name: kinds of ground
    members: [earth, rocks, water]

stats:
  ground:
    of: scene
    name: ground below
    text: What a fall ends on. Grass counts as earth.
    type: ground
    default: earth
  water_depth: {of: scene, name: depth of the water, default: 10, min: 0}

tables:
  falls:
    name: Falls
    text: Height is in metres.
    key: height
    columns:
      attacks: number
      dice: {name: test dice}
      bonus_dice: number
      modifier: {formula: 0}
    rows:
      up to 2: {attacks: 0, dice: 0, bonus_dice: 0}
      3-12: {attacks: 1, dice: floor(height / 3), bonus_dice: floor(height / 3)}
      13-21: {attacks: 2, dice: 5, bonus_dice: floor(height / 7)}
      22-40: {attacks: 3, dice: 6, bonus_dice: floor(height / 8)}
      41-80: {attacks: 4, dice: 7, bonus_dice: 5, modifier: floor(height / 5)}
      81+: {attacks: 5, dice: 7, bonus_dice: 7, modifier: 2 * floor(height / 5)}
    rulings:
      short_falls:
        text: A fall of under 3 m does nothing, and every division rounds down.
        describes: tables.falls.rows

values:
  flight_rate:
    text: The metres that one Fly covers on the level. Only those with ranks in Fly can use it.
    describes: [values.flight_distance, values.can_fly, maneuvers.fly.requires]
    params: {per_flying: 8, per_athletics: 2, per_bulk: 4, per_wound: 4}
    terms:
      flying: per_flying * flying
      athletics: per_athletics * athletics
      bulk: -per_bulk * felt_bulk
      wounds: -per_wound * felt_wounds
      strain: -strain
    min: 0
    wording: >
      Flight rate = {per_flying} × Fly + {per_athletics} × Athletics. Take off {per_bulk} m for each
      point of bulk, {per_wound} m for each wound, and one metre for each FFF, to no less than 0.

  flight_distance:
    name: length of a flight
    text: How far one Fly takes you toward a place. Gravity helps you down, and slows your climb.
    describes: values.flight_distance
    inputs: {to: {type: position, name: destination}}
    terms:
      flight_rate: flight_rate
      descent: passives.gravity.pull if to.z < at.z else 0
      ascent: -passives.gravity.pull if to.z > at.z else 0
    hidden: true

  can_fly:
    name: able to fly
    formula: flying > 0 and flight_rate > 0 and mount == none
    wording: You can fly if you have ranks in Fly and a flight rate above 0, and are not riding.

  airborne:
    formula: at.z > 0 and mount == none and carrier == none
    wording: You are airborne when you are off the ground, and nobody is bearing you.

  in_flight:
    formula: can_fly and not falling and (airborne or (on_the_wing and not prone))
    wording: >
      You are in flight if you are able to fly and are not falling, and either you are airborne, or you
      have flown in this round and are not prone.
    rulings:
      skimming:
        text: Whoever has flown in this round is in flight until its next turn, however low it went.
        describes: [values.in_flight, procedures.take_wing.steps.on_the_wing]

  swim_rate:
    text: The metres that one Swim covers, whatever your load and your hurts.
    describes: [values.swim_rate, maneuvers.swim.inputs.to]
    params: {ranks_per_metre: 2, per_swimming: 2}
    formula: floor(athletics / ranks_per_metre) + per_swimming * swimming
    wording: Swim rate = Athletics ÷ {ranks_per_metre}, rounded down, + {per_swimming} × Swim.

passives:
  gravity:
    params: {pull: 10}
    triggers:
      - when: end of turn
        after: bleeding
        if: bearer.airborne or bearer.falling
        steps:
          - {remove: falling, if: not bearer.airborne}
          - {stop_if: not bearer.airborne}
          - if: bearer.in_flight
            then: [{do: descend, with: {metres: pull}, if: not bearer.on_the_wing}]
            else: [{do: free_fall}]
      - when: go_down.down
        after: riding_together
        if: bearer.airborne and not bearer.falling
        steps: [{give: falling, with: {height: bearer.at.z}}]
      - when: collapse.fallen
        after: riding_together
        if: bearer.airborne
        steps: [{do: crash}]
    wording: >
      If you end your turn in flight without having flown in this round, you sink {pull} m. Anyone else
      who ends a turn airborne is in Free Fall. A fall is over once something bears you.

      If you are brought down while airborne, you are falling. If you are defeated, you hit the ground
      at once.
    rulings:
      hovering:
        text: >
          The pull is already counted in a Fly. A flier that does not fly in its turn sinks {pull} m,
          and lands unhurt.
        describes: [passives.gravity.triggers.end_of_turn, values.flight_distance]
      brought_down:
        text: A flier that is brought down is falling until it flies again. The defeated crash at once.
        describes:
          - passives.gravity.triggers.go_down.down
          - passives.gravity.triggers.collapse.fallen
          - procedures.take_wing.steps.falling

  wings:
    name: Flight
    params: {dice: 1}
    modify:
      attack.penalty_dice:
        add: dice
        as: target
        if: bearer.in_flight
        wording: Attacks against anyone in flight are at −{dice}D.
      allowance:
        add: count(one for one in bearer.done if one == fly) if next == glide else 1
        if: next in [fly, glide] and fly in bearer.done
        wording: After a Fly you may Fly once more, and still Glide in the same round.

conditions:
  on_the_wing:
    text: You have flown in this round.
    quiet: true
    hidden: true

  falling:
    params: {dice: 1}
    carries: {height: number}
    modify:
      test.penalty_dice: {add: dice, if: specialty != courage}
    triggers:
      - when: start of turn
        steps:
          - do: test
            with:
              ability: will
              specialty: courage
              difficulty: difficulties[formidable if bearer.flying > 0 else very_hard].number
            as: nerve
          - stop_if: nerve.degrees > 0
          - say: "{bearer} spends the turn clutching at the air."
          - {set: bearer.primary, to: 0}
          - {set: bearer.secondary, to: 0}
          - {set: bearer.reaction, to: 0}
    stat_line:
      carries: the height that you fell from
    wording: >
      Your tests are at −{dice}D, except those of Courage.

      As each of your turns starts, test Will (Courage) against {difficulties[very_hard].number}, or
      against {difficulties[formidable].number} if you have ranks in Fly. If you fail, you clutch at the
      air, and lose both actions and your reaction.
    rulings:
      nerve:
        text: >
          Courage is tested as each turn of the fall starts, without the penalty for falling. A failure
          takes all three of that turn's actions.
        describes: [conditions.falling.modify, conditions.falling.triggers]

  submerged:
    text: You are in deep water, at the surface or under it.
    params: {fighting_dice: 2, shooting_dice: 1, sinking: 1, sinking_per_bulk: 1}
    modify:
      attack.penalty_dice:
        add: shooting_dice if weapon.is_ranged else fighting_dice
    forbid:
      - what: attack
        if: weapon.is_ranged and weapon.specialty == thrown
        because: nothing can be thrown under water
    triggers:
      - when: end of turn
        before: gravity
        after: bleeding
        if: bearer.mount == none
        steps:
          - do: descend
            with:
              metres: sinking + sinking_per_bulk * bearer.felt_bulk
              bottom: -water_depth
    wording: >
      You attack at −{fighting_dice}D with Fighting and at −{shooting_dice}D with Marksmanship, and
      cannot use thrown weapons.

      As your turn ends you sink {sinking} m, and {sinking_per_bulk} m more for each point of bulk,
      until you reach the bottom. A rider sinks only with the mount.
    rulings:
      sinking:
        text: >
          You sink as your turn ends, until you reach the bottom. A fall into water puts you in it;
          otherwise the narrator says who is. Drowning is outside these rules.
        describes: [conditions.submerged.triggers, procedures.descend]

procedures:
  fall:
    name: Fall
    text: The ground attacks you, past your Awareness and your armor.
    describes: [procedures.fall.steps.degrees, procedures.fall.steps.damage.with.armor]
    params: {soft_damage: 6, rock_damage: 10, water_dice: 2}
    inputs:
      height: number
      ground: {type: ground, default: scene.ground}
    steps:
      - repeat: falls[height].attacks
        as: blow
        steps:
          - roll: impact
            name: impact
            dice: falls[height].dice + falls[height].bonus_dice
            sides: 6
            keep: falls[height].dice - (water_dice if ground == water and blow == 1 else 0)
          - let: degrees
            be: degrees_of(impact.total + falls[height].modifier, actor.combat_defense without awareness)
          - do: damage
            if: degrees > 0
            with:
              per_degree: rock_damage if ground == rocks else soft_damage
              armor: 0
          - {give: prone, if: ground != water}
    stat_line: {inputs: ""}
    wording: >
      The Falls table gives the number of attacks for the height, and the dice and modifier of each.
      Into water, the first is at −{water_dice}D.

      Each attack is rolled against your combat defense without Awareness, and deals {soft_damage}
      damage for each degree, or {rock_damage} on rocks. Armor does not count. Hit or miss, it leaves
      you prone, unless you fell into water.
    rulings:
      harm:
        text: >
          Water hurts as earth does. The ground is not a weapon, so its wounds neither stun nor bleed.
        describes: procedures.fall.steps.damage
      one_by_one:
        text: >
          Each attack meets your defense as the one before has left it. Hit or miss, you end up prone,
          unless you fell into water.
        describes: [procedures.fall.steps.degrees, procedures.fall.steps.prone]

  fall_from_vehicle:
    name: Falling from a Vehicle
    params: {speed_per_metre: 3}
    inputs: {speed: {name: metres that it moves in a turn}}
    steps:
      - do: fall
        with: {height: floor(speed / speed_per_metre)}
    stat_line: {inputs: ""}
    wording: This is a Fall of one metre for every {speed_per_metre} m that the vehicle covers in a turn.

  descend:
    name: Going Lower
    inputs:
      metres: number
      bottom: {default: 0}
    steps:
      - let: below
        be: position(actor.at.x, actor.at.y, max(actor.at.z - metres, bottom))
        wording: Go straight down that far, or to the bottom, with any rider or body that you bear.
      - for_each: one
        in: [actor, actor.rider, actor.burden]
        wording: Whoever comes down on water is submerged.
        steps:
          - {move: one, to: below}
          - {give: submerged, to: one, if: below.z < 0 or (below.z == 0 and scene.ground == water)}
    hidden: true

  free_fall:
    name: Free Fall
    params: {metres: 40}
    steps:
      - {give: falling, with: {height: actor.at.z}, if: not actor.falling}
      - do: unseat
      - if: actor.at.z > metres
        then: [{do: descend, with: {metres: metres}}]
        else: [{do: crash}]
    wording: >
      You are falling, and any rider is unseated. Drop {metres} m, with any body that you carry. When
      you reach the ground, see Hitting the Ground.
    rulings:
      when:
        text: You drop as each of your turns ends, and are hurt by the whole height that you fell from.
        describes:
          - passives.gravity.triggers.end_of_turn
          - procedures.free_fall.steps
          - procedures.crash.steps.height
          - procedures.crash.steps.fall

  crash:
    name: Hitting the Ground
    steps:
      - let: height
        be: actor.falling.height if actor.falling else actor.at.z
      - remove: falling
      - {do: descend, with: {metres: actor.at.z}}
      - {do: fall, with: {height: height}}
    wording: >
      You stop falling, and take a Fall from the whole height at which you began. If you come down on
      water, you are submerged.

  take_wing:
    name: Taking Wing
    inputs:
      to: {type: position, name: destination}
    requires:
      - that: actor.can_fly
        else: you cannot fly
      - that: actor.airborne or (not actor.prone and actor.at.z >= 0)
        else: you cannot take off while prone or under water
      - that: to.z >= 0 and to != actor.at
        else: you cannot fly there
    steps:
      - {let: metres, name: distance flown, be: "distance(actor, to)"}
      - do: travel
      - remove: falling
      - remove: prone
      - remove: submerged
      - {give: on_the_wing, until: start of next turn}
      - {give: at_speed, level: actor.at_speed + metres, until: start of next turn}
    stat_line: {inputs: "", requires: ""}
    wording: >
      You must be able to fly. You cannot take off while prone or under water, or fly to a place under
      water. Once you fly, you are no longer falling, prone or submerged.

maneuvers:
  fly:
    type: movement
    cost: secondary
    inputs:
      to: {type: position, name: destination, within: actor.flight_rate + passives.gravity.pull}
    requires:
      - that: distance(actor, to) <= actor.flight_distance(to)
        else: that is farther than you can fly
    steps: [{do: take_wing}]
    stat_line:
      inputs: ""
      requires: you can take wing
    wording: >
      Fly up to your flight rate: {passives.gravity.pull} m more if you end lower, and as much less if
      you end higher. You can Fly twice in a turn.

  glide:
    text: Change course in the air.
    type: movement
    cost: reaction
    params: {share_of_flight: 1/2}
    when: [before maneuver, after maneuver]
    inputs:
      to: {type: position, name: destination, within: floor(share_of_flight * actor.flight_rate)}
    requires:
      - that: actor.airborne or actor.in_flight
        else: you are not in the air
    steps: [{do: take_wing}]
    stat_line:
      when: before or after someone else's maneuver
      who: ""
      inputs: ""
      requires: you are airborne or in flight, and can take wing
    wording: Fly up to {share_of_flight} of your flight rate, rounded down.
    rulings:
      after_flying:
        text: Glide may follow Fly in the same round, and gravity does not change how far it goes.
        describes: [maneuvers.glide.inputs.to, passives.wings.modify.allowance]

  swim:
    type: movement
    cost: secondary
    inputs:
      to: {type: position, name: destination, within: actor.swim_rate}
      ashore: {default: false, name: climbing out}
    requires:
      - that: actor.submerged
        else: you are not in the water
      - that: actor.mount == none
        else: you are in the saddle
      - that: to.z <= 0 and to.z >= -water_depth
        else: there is no water there
    steps:
      - do: travel
      - ask: reaches_shore
        name: there is a shore
        if: ashore and to.z == 0
        who: narrator
        text: Is there a shore to climb out on?
        default: true
      - {stop_if: not reaches_shore}
      - remove: submerged
      - {remove: submerged, from: actor.rider, if: actor.rider != none}
    stat_line:
      inputs: ""
      requires: you are submerged, and not mounted
    wording: >
      Go up to your swim rate, anywhere between the surface and the bottom. If you end at the surface
      and the narrator says that there is a shore, you may climb out, with any rider. You are then no
      longer submerged.
