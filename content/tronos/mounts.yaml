chapter:
  name: Mounts
  text: A mount is a combatant with its own sheet and turn. Its rider shares its place and says where it goes.
  describes: passives.riding_together.forbid

stats:
  mount: {text: The animal that you are riding., type: optional combatant}
  war_trained: {name: trained for war, default: false}
  held_back: {name: Strength held back, reset: start of turn, min: 0}

maneuvers:
  ride:
    text: Send your mount somewhere, over whoever is in the way if you wish.
    type: intrigue
    cost: secondary
    inputs:
      to: {type: position, within: actor.longest_ride}
      trampling: {default: false, name: whether you trample those in the way}
      hold_back: {name: Strength to hold back, default: 0, min: 0, max: actor.mount_strength}
    requires:
      - {that: actor.mount != none, else: you are not mounted}
      - {that: actor.free_hands > 0, else: you have no hand free for the reins}
      - {that: actor.is_elsewhere(to), else: you are already there}
      - that: distance(actor, to) <= actor.gallop_distance(to)
        else: "{actor.mount} can go only {actor.gallop_distance(to)} m that way"
      - {can: bear, by: actor.mount, with: {is_fast: false}}
    steps:
      - stop_if: actor.mount == none
      - {let: steed, type: combatant, be: actor.mount}
      - {command_mount: , as: command}
      - stop_if: command.balks
      - {let: start, be: steed.at}
      - {let: is_fast, be: "distance(start, to) > steed.movement_rate"}
      - {ride_down: , if: trampling, as: rampage}
      - bear: toward(start, to, max(rampage.metres, distance(start, steed))) if trampling else to
        by: steed
    stat_line:
      requires: you are mounted, you have a hand free for the reins, and your mount can go on foot or fly
    wording: >
      Give the command (see Commanding a Mount). Unless the mount balks, it goes where you send it, up
      to your gallop distance. You may trample enemies on the way (see Riding Down). If you send it
      farther than its MOV on the ground, it goes at a run.
    rulings:
      flying:
        text: A flying mount is ridden through the air, as far as one Fly takes it.
        describes: [procedures.bear, values.gallop_distance]

values:
  rider: {text: Whoever is riding you., formula: first(other for other in others if other.mount == self)}

  can_bear:
    name: able to bear
    phrase: "{self} can bear {other}"
    inputs: {other: combatant}
    formula: size > other.size and rider == none and mount == none and not prone and other.rider == none

  mount_strength: {phrase: your mount's Strength, formula: 0 if mount == none else mount.strength, hidden: true}

  mounted_charge:
    name: Strength of a mounted charge
    phrase: the Strength of your mounted charge
    inputs: {other: {type: position, name: target}}
    formula: mount_strength - held_back if mount != none and charge(other) > 0 else 0

  would_fly:
    phrase: "{self} goes through the air"
    inputs: {to: position}
    formula: can_fly and (airborne or to.z > 0)
    hidden: true

  gallop_distance:
    phrase: your gallop distance
    inputs: {to: position}
    cases:
      - {if: mount.would_fly(to), then: mount.flight_distance(to)}
      - {if: going == none, then: mount.run_distance(serves_intention(to))}
      - else: mount.movement_rate

  longest_ride:
    phrase: your gallop distance
    formula: 0 if mount == none else max(mount.run_distance(true), mount.flight_rate + passives.gravity.pull)
    hidden: true

passives:
  riding_together:
    name: Rider and Mount
    modify:
      carried_bulk: {add: bearer.rider.bulk_as_a_body(bearer), if: bearer.rider != none}
    forbid:
      - {what: move, if: bearer.rider != none, because: &obeys you go where your rider tells you}
      - {what: run, if: bearer.rider != none, because: *obeys}
      - {what: fly, if: bearer.rider != none and ride in bearer.rider.done, because: *obeys}
    triggers:
      - {when: go_down.down, steps: [unseat: ]}
      - {when: collapse.fallen, after: keeping_holds, steps: [unseat: ]}
    wording: >
      A mount carries its rider's bulk as a body. While ridden, it cannot Move or Run of its own accord,
      or Fly in a round in which its rider has sent it somewhere.

      If either is brought down or defeated, the rider is unseated.

procedures:
  bear:
    inputs: {to: position, is_fast: flag}
    requires:
      - {if: actor.would_fly(to), can: take_wing}
      - {if: not actor.would_fly(to), can: walk}
    steps:
      - {if: actor.would_fly(to), then: [take_wing: to], else: [walk: [to, run if is_fast else none]]}
    hidden: true

  unseat:
    name: Unseating
    steps:
      - {let: rider, be: actor if actor.mount != none else actor.rider}
      - stop_if: rider == none
      - {let: speed, be: rider.mount.at_speed}
      - {set: rider.mount, to: none}
      - {give: prone, to: rider}
      - if: rider.airborne
        then: [{give: falling, to: rider, with: {height: rider.at.z}}]
        else: [{fall_from_vehicle: speed, by: rider}]
    wording: >
      The rider leaves the saddle and is prone. In the air, the rider is falling. On the ground it is a
      fall from a vehicle, at the distance that the mount has galloped or flown in this round.

  command_mount:
    name: Commanding a Mount
    inputs: {steed: combatant, hold_back: number}
    steps:
      - ask: command_difficulty
        name: command
        who: narrator
        text: What test does it take to make {steed} obey?
        type: optional difficulties
        default: routine if not steed.war_trained else easy if hold_back > 0 else none
      - {test: [animal_handling, riding, command_difficulty.number], if: command_difficulty != none, as: attempt}
      - {let: obeyed, be: command_difficulty == none or succeeds(attempt)}
      - {set: actor.held_back, to: hold_back, if: obeyed}
      - {let: balks, be: not obeyed and not (steed.war_trained and hold_back > 0)}
    wording: >
      Say how many ranks of the mount's Strength you hold back, if any. The narrator may call for a test
      of Animal Handling (Ride). The mount obeys if there is no test, or if you pass it.

      If you fail, it balks. But a mount trained for war that you fail to rein in goes on, at full
      Strength.
    rulings:
      obedience:
        text: >
          The test is usually Routine for a mount that is not trained for war. One that is needs none, or
          an Easy one to rein in.
        describes: procedures.command_mount.steps.command_difficulty

  ride_down:
    name: Riding Down
    params: {metres_per_victim: 2}
    inputs: {steed: combatant, to: position, is_fast: flag}
    steps:
      - {let: start, be: steed.at}
      - slots: {victims: 0, metres: actor.gallop_distance(to)}
      - for_each: target
        in: >
          [foe for foe in actor.enemies if foe.at != start and toward(start, to, distance(start, foe)) == foe.at
          by distance(start, foe)]
        steps:
          - stop_if: distance(start, target) > metres
          - {bear: target.at, by: steed}
          - stop_if: actor.mount != steed or steed.at != target.at
          - {trample: {earlier_victims: victims}, as: trampling}
          - if: hits(trampling.blow)
            then: [{change: victims, by: +1}, {change: metres, by: -metres_per_victim}]
    wording: >
      Your mount goes in a straight line, and you Trample each enemy on it, the nearest first. Each one
      that you hit takes {metres_per_victim} m off your gallop distance, and those beyond what is left
      of it are safe.

  trample:
    name: Trample
    params: {untrained_dice: 2, dice_per_victim: 1, least_damage: 1}
    inputs: {target: combatant, steed: combatant, earlier_victims: {default: 0}}
    steps:
      - attack: {weapon: none, reach: "distance(actor, target)", is_ranged: false}
        as: blow
        modify:
          size: {set: steed.size}
          bonus_dice: {add: -untrained_dice, if: not steed.war_trained}
          penalty_dice: +dice_per_victim * earlier_victims
          weapon_damage: {at_least: least_damage}
          bonus_damage:
            drop: size
            add: size_difference[steed.size - target.size].trampling + steed.athletics + steed.endurance
    wording: >
      Make an Attack with Animal Handling (Ride), no weapon and your mount's size. It is at −{dice_per_victim}D for each enemy
      already trampled, and at −{untrained_dice}B if the mount is not trained for war.

      The harm is impact. Size Difference gives the weapon damage, which is at least {least_damage}. The bonus
      damage is that table's bonus for trampling, plus your charge bonus and the mount's Athletics and
      Endurance.
    rulings:
      part_of_the_ride:
        text: Trampling is part of the Ride, so it does not use up your attack maneuver.
        describes: maneuvers.ride.type
