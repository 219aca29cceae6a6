chapter:
  name: Flying, falling and swimming
  text: >
    Height and depth are in metres. On a sheet they are the third number of a position, which is below 0
    under water.

choices:
  ground: {name: kinds of ground, members: [earth, rocks, water]}

stats:
  ground: {of: scene, name: ground below, text: What a fall ends on. Grass counts as earth., type: ground, default: earth}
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
    params: {per_flying: 8, per_athletics: 2, per_bulk: 4, per_wound: 4}
    terms:
      flying: per_flying * flying
      athletics: per_athletics * athletics
      bulk: -per_bulk * felt_bulk
      wounds: -per_wound * felt_wounds
      strain: -strain
    min: 0

  flight_distance:
    name: length of a flight
    phrase: "the length of {self:possessive} flight"
    inputs: {to: {type: position, name: destination}}
    terms:
      flight_rate: flight_rate
      descent: passives.gravity.pull if to.z < at.z else 0
      ascent: -passives.gravity.pull if to.z > at.z else 0

  can_fly: {name: can fly, formula: flying > 0 and flight_rate > 0 and mount == none}

  airborne:
    formula: at.z > 0 and mount == none and carrier == none and not clinging

  in_flight:
    formula: can_fly and not falling and (airborne or (on_the_wing and not prone))
    rulings:
      skimming:
        text: Whoever has flown in this round is in flight until its next turn, however low it went.
        describes: [values.in_flight, procedures.take_wing.steps.on_the_wing]

  swim_rate:
    params: {ranks_per_metre: 2, per_swimming: 2}
    formula: per_swimming * swimming + 1 per ranks_per_metre athletics

  fear_of_falling:
    formula: difficulties[formidable].number if flying > 0 else difficulties[very_hard].number

  is_in_the_water:
    of: scene
    phrase: "{to} is in the water"
    inputs: {to: position}
    formula: to.z <= 0 and to.z >= -water_depth
    hidden: true

passives:
  gravity:
    params: {pull: 10}
    triggers:
      - when: end of turn
        after: bleeding
        if: bearer.airborne or bearer.falling
        steps:
          - {remove: falling, if: not bearer.airborne}
          - stop_if: not bearer.airborne
          - {if: bearer.in_flight, then: [{descend: pull, if: not bearer.on_the_wing}], else: [free_fall: ]}
      - when: go_down.down
        after: riding_together
        if: bearer.airborne and not bearer.falling
        steps: [{give: falling, with: {height: bearer.at.z}}]
      - {when: collapse.fallen, after: riding_together, if: bearer.airborne, steps: [crash: ]}
      - {when: end of round, after: bleeding, if: bearer.is_out and bearer.airborne and not bearer.gone, steps: [crash: ]}
    wording: >
      If you end your turn in flight without having flown in this round, you sink {pull} m. Anyone else
      who ends a turn airborne is in Free Fall. A fall is over once something bears you.

      If you are brought down while airborne, you are falling. If you are defeated, you hit the ground
      at once. A body that is dropped hits it as the round ends.
    rulings:
      hovering:
        text: >
          The pull is already counted in a Fly. A flier that does not fly in its turn sinks {pull} m,
          and lands unhurt.
        describes: [passives.gravity.triggers.end_of_turn, values.flight_distance]

  wings:
    name: Flight
    params: {dice: 1}
    modify:
      attack.penalty_dice: {add: dice, as: target, if: bearer.in_flight}
      allowance:
        add: count(one for one in bearer.done if one == fly) if next == glide else 1
        if: next in [fly, glide] and fly in bearer.done
        wording: After a Fly you may Fly once more, and still Glide in the same round.

conditions:
  on_the_wing: {phrase: "{bearer} has flown in this round", quiet: true, hidden: true}

  falling:
    params: {dice: 1}
    carries: {height: number}
    modify: {test.penalty_dice: {add: dice, if: specialty != courage}}
    triggers:
      - when: start of turn
        steps:
          - {test: [will, courage, bearer.fear_of_falling], as: nerve}
          - if: not succeeds(nerve)
            then:
              - say: "{bearer} spends the turn clutching at the air."
              - {set: bearer.primary, to: 0}
              - {set: bearer.secondary, to: 0}
              - {set: bearer.reaction, to: 0}

  submerged:
    text: You are in deep water, at the surface or under it.
    params: {fighting_dice: 2, shooting_dice: 1, sinking: 1, sinking_per_bulk: 1}
    modify:
      attack.penalty_dice: [{add: fighting_dice, if: not is_ranged}, {add: shooting_dice, if: is_ranged}]
    forbid: [{what: attack, if: is_ranged and weapon.leaves_the_hand, because: nothing can be thrown under water}]
    triggers:
      - when: end of turn
        before: gravity
        after: bleeding
        if: bearer.mount == none
        steps: [descend: [sinking + sinking_per_bulk * bearer.felt_bulk, -water_depth]]
        wording: >
          As your turn ends you sink {sinking} m, and {sinking_per_bulk} m more for each point of bulk,
          until you reach the bottom. A rider sinks only with the mount.
    rulings:
      sinking: >
        A fall into water puts you in it; otherwise the narrator says who is. Drowning is outside these
        rules.

procedures:
  fall:
    name: Fall
    phrase: take a Fall from a height of {height}
    params: {soft_damage: 6, rock_damage: 10, water_dice: 2}
    inputs: {height: number, ground: {type: ground, default: scene.ground}}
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
          - {damage: {per_degree: rock_damage if ground == rocks else soft_damage, armor: 0}, if: degrees > 0}
          - {give: prone, if: ground != water}
    wording: >
      The Falls table gives the number of attacks for the height, and the dice and modifier of each.
      Into water, the first is at −{water_dice}D.

      Each attack is rolled against your combat defense without Awareness, and deals {soft_damage}
      damage for each degree, or {rock_damage} on rocks. Armor does not count. Hit or miss, it leaves
      you prone, unless you fell into water.
    rulings:
      harm:
        text: Water hurts as earth does. The ground is not a weapon, so its wounds neither stun nor bleed.
        describes: procedures.fall.steps.damage

  fall_from_vehicle:
    name: Falling from a Vehicle
    text: Speed is in metres a turn.
    params: {speed_per_metre: 3}
    inputs: {speed: {name: vehicle's speed}}
    steps: [fall: 1 per speed_per_metre speed]

  descend:
    inputs: {metres: number, bottom: {default: 0}}
    steps:
      - {let: below, be: "position(actor.at.x, actor.at.y, max(actor.at.z - metres, bottom))"}
      - for_each: one
        in: [actor, actor.rider, actor.burden]
        steps:
          - {move: one, to: below, how: jump}
          - {give: submerged, to: one, if: below.z < 0 or (below.z == 0 and scene.ground == water)}
    hidden: true

  free_fall:
    name: Free Fall
    params: {metres: 40}
    steps:
      - {give: falling, with: {height: actor.at.z}, if: not actor.falling}
      - unseat:
      - {if: actor.at.z > metres, then: [descend: metres], else: [crash: ]}
    describes: procedures.crash
    wording: >
      You are falling, and any rider is unseated. Drop {metres} m, with any body that you carry. When
      you reach the ground, take a Fall from the whole height at which you began. If you come down on
      water, you are submerged.

  crash:
    steps:
      - {let: height, be: actor.falling.height if actor.falling else actor.at.z}
      - remove: falling
      - descend: actor.at.z
      - fall: height
    hidden: true

  take_wing:
    name: Taking Wing
    phrase: fly to {to}
    inputs: {to: position}
    requires:
      - {that: actor.can_fly, else: you cannot fly}
      - if: not actor.airborne
        that: not actor.prone and actor.at.z >= 0
        else: you cannot take off while prone or under water
      - {that: to.z >= 0 and actor.is_elsewhere(to), else: you cannot fly there}
      - can: travel
    steps:
      - remove: falling
      - remove: prone
      - remove: submerged
      - remove: clinging
      - {give: on_the_wing, until: start of next turn of actor.driver}
      - travel: [to, flight]
    wording: Once you fly, you are no longer falling, prone, submerged or up a climb.

maneuvers:
  fly:
    text: You can Fly twice in a turn.
    describes: passives.wings.modify.allowance
    type: movement
    cost: secondary
    inputs: {to: {type: position, within: actor.flight_rate + passives.gravity.pull}}
    requires: [{that: "distance(actor, to) <= actor.flight_distance(to)", else: that is farther than you can fly}]
    steps: [take_wing: to]

  glide:
    text: Change course in the air.
    type: movement
    cost: reaction
    params: {share_of_flight: 1/2}
    when: [before maneuver, after maneuver]
    inputs: {to: {type: position, within: floor(share_of_flight * actor.flight_rate)}}
    requires: [{that: actor.airborne or actor.in_flight, else: you are not in the air}]
    steps: [take_wing: to]
    rulings:
      after_flying:
        text: Glide may follow Fly in the same round, and gravity does not change how far it goes.
        describes: [maneuvers.glide.inputs.to, passives.wings.modify.allowance]

  swim:
    type: movement
    cost: secondary
    inputs:
      to: {type: position, within: actor.swim_rate}
      ashore: {default: false, name: whether you climb out}
    requires:
      - {that: actor.submerged, else: you are not in the water}
      - {that: actor.mount == none, else: you are in the saddle}
      - {that: is_in_the_water(to), else: there is no water there}
    steps:
      - travel: to
      - stop_if: actor.is_elsewhere(to)
      - ask: reaches_shore
        name: whether there is a shore
        if: ashore and actor.at.z == 0
        who: narrator
        text: Is there a shore to climb out on?
        default: true
      - if: reaches_shore
        then: [remove: submerged, {remove: submerged, from: actor.rider, if: actor.rider != none}]
    rulings:
      always:
        text: The swim rate owes nothing to MOV, so you can swim with a MOV of 0.
        describes: values.swim_rate
