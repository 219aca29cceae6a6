chapter:
  name: Mounts
  text: A mount is a combatant with its own sheet and turn. Its rider shares its place and says where it goes.
  describes: [passives.riding_together.forbid, passives.riding_together.triggers.travel.arrived]

stats:
  mount:
    text: The animal that you are riding.
    type: optional combatant
  war_trained: {name: trained for war, default: false}
  held_back:
    name: Strength held back
    text: The ranks of your mount's Strength that you have reined in for this round.
    describes: stats.held_back.reset
    reset: start of turn
    min: 0

values:
  rider:
    text: Whoever is riding you.
    formula: first(other for other in others if other.mount == self)
    hidden: true

  can_bear:
    name: able to bear
    inputs: {other: combatant}
    formula: size > other.size and rider == none and mount == none and not prone and other.rider == none
    stat_line: {given: ""}
    wording: >
      A steed can bear you if it is larger than you, is not prone, and is neither ridden nor riding. You
      cannot mount while someone rides you.
    rulings:
      steeds:
        text: Any larger ally who is standing, and has no rider, can be mounted.
        describes: values.can_bear

  mounted_charge:
    name: Strength of a mounted charge
    inputs: {other: {type: combatant, name: target}}
    formula: mount.strength - held_back if mount != none and charge(other) > 0 else 0
    stat_line: {given: ""}
    wording: >
      In a charge from the saddle, each level of Traction adds your mount's Strength to the bonus
      damage, less any ranks that you have held back.

  gallop_distance:
    inputs: {to: {type: position, name: destination}}
    formula: mount.run_distance(serves_intention(to)) if going == none else mount.movement_rate
    stat_line: {given: ""}
    wording: >
      Your mount's run distance, which is longer when it serves your own Intention. Where the going
      calls for a test, it is only the mount's MOV.
    rulings:
      hard_going:
        text: Where a Move would need a test, a mount goes no farther than its MOV.
        describes: values.gallop_distance

passives:
  riding_together:
    name: Rider and Mount
    modify:
      carried_bulk:
        add: bearer.rider.bulk_as_a_body(bearer)
        if: bearer.rider != none
    forbid:
      - what: maneuver
        if: maneuver in [move, run] and bearer.rider != none
        because: you go where your rider tells you
    triggers:
      - when: travel.arrived
        if: bearer.rider != none
        steps: [{do: travel, by: bearer.rider, with: {to: to}}]
      - when: go_down.down
        steps: [{do: unseat}]
      - when: collapse.fallen
        after: keeping_holds
        steps: [{do: unseat}]
    wording: >
      A mount carries its rider's bulk as a body, and the rider goes wherever it does. While ridden, it
      cannot Move or Run of its own accord. If either is brought down or defeated, the rider is
      unseated.
    rulings:
      one_pace:
        text: >
          A ridden mount cannot Move or Run of its own accord. It keeps its other maneuvers, and
          carries its rider along when it dodges, flies or swims.
        describes: [passives.riding_together.forbid, passives.riding_together.triggers.travel.arrived]
      weight:
        text: To its mount, a rider is a carried body.
        describes: passives.riding_together.modify

procedures:
  unseat:
    name: Unseating
    steps:
      - let: rider
        be: actor if actor.mount != none else actor.rider
      - {stop_if: rider == none}
      - let: speed
        name: mount's speed
        be: rider.mount.at_speed
      - {set: rider.mount, to: none}
      - {give: prone, to: rider}
      - if: rider.airborne
        then: [{give: falling, to: rider, with: {height: rider.at.z}}]
        else: [{do: fall_from_vehicle, by: rider}]
    wording: >
      The rider leaves the saddle and is prone. In the air, the rider is falling. On the ground it is a
      fall from a vehicle, at the distance that the mount has galloped or flown in this round.
    rulings:
      speed:
        text: A mount counts as a moving vehicle from a gallop until its rider's next turn.
        describes: [procedures.unseat.steps.speed, maneuvers.ride.steps.at_speed]

  command_mount:
    name: Commanding a Mount
    inputs:
      steed: combatant
      hold_back: {name: Strength to hold back}
    steps:
      - ask: command_difficulty
        name: command
        who: narrator
        text: What test does it take to make {steed} obey?
        type: optional difficulties
        default: routine if not steed.war_trained else easy if hold_back > 0 else none
      - do: test
        if: command_difficulty != none
        with: {ability: animal_handling, specialty: riding, difficulty: command_difficulty.number}
        as: attempt
      - let: obeyed
        be: command_difficulty == none or attempt.degrees > 0
      - {set: actor.held_back, to: hold_back, if: obeyed}
      - let: balks
        be: not obeyed and not (steed.war_trained and hold_back > 0)
    stat_line: {inputs: ""}
    wording: >
      Say how many ranks of the mount's Strength you hold back, if any. The narrator may call for a test
      of Animal Handling (Ride). The mount obeys if there is no test, or if you pass it.

      If you fail, it balks. But a mount trained for war that you fail to rein in goes on, at full
      Strength.
    rulings:
      obedience:
        text: >
          The narrator may set a test of Animal Handling (Ride). Usually it is Routine for a mount that
          is not trained for war; one that is needs none, or an Easy one to rein in.
        describes:
          - procedures.command_mount.steps.command_difficulty
          - procedures.command_mount.steps.attempt

  ride_down:
    name: Riding Down
    params: {metres_per_victim: 2}
    inputs:
      steed: combatant
      to: {type: position, name: destination}
    steps:
      - {let: start, name: starting place, be: steed.at}
      - {let: victims, name: number trampled, be: 0}
      - {let: metres, name: distance left, be: actor.gallop_distance(to)}
      - let: in_the_way
        name: enemies in the way
        be: >
          [foe for foe in actor.enemies if foe.at != start and toward(start, to, distance(start, foe)) == foe.at
          by distance(start, foe)]
      - for_each: target
        in: in_the_way
        steps:
          - stop_if: distance(start, target) > metres
          - {do: walk, by: steed, with: {to: target.at}}
          - do: trample
            with: {earlier_victims: victims, galloping: "distance(start, target) > steed.movement_rate"}
            as: blow
          - if: blow.degrees > 0
            then:
              - {change: victims, by: +1}
              - {change: metres, by: -metres_per_victim}
    stat_line: {inputs: ""}
    wording: >
      Your mount goes in a straight line, and you Trample each enemy on it, the nearest first. Each one
      that you hit takes {metres_per_victim} m off your gallop distance, and those beyond what is left
      of it are safe. Once the mount is past its MOV, you trample as one who is running.
    rulings:
      victims:
        text: Only an enemy who is hit slows the mount, and makes the next one harder to hit.
        describes: [procedures.ride_down.steps.target, procedures.trample.steps.roll.with.penalty_dice]

  trample:
    name: Trample
    params: {untrained_dice: 2, dice_per_victim: 1, least_damage: 1}
    inputs:
      target: combatant
      steed: combatant
      earlier_victims: {default: 0, name: number already trampled}
      galloping: {default: false}
    steps:
      - moment: declared
        name: a mount is about to trample someone
      - {let: guard, be: target.combat_defense}
      - let: defense
        be: guard + target.cover.defense + size_difference[steed.size - target.size].defense
      - {let: runners, be: "count(runs for runs in [galloping, target.running_hard] if runs)"}
      - do: test
        with:
          ability: animal_handling
          specialty: riding
          difficulty: defense
          extra_dice: conditions.helpless.dice if target.helpless else 0
          bonus_dice: 0 if steed.war_trained else -untrained_dice
          penalty_dice: dice_per_victim * earlier_victims + conditions.running_hard.dice * runners
        as: roll
      - {let: degrees, be: roll.degrees}
      - do: damage
        if: degrees > 0
        by: target
        with:
          per_degree: max(size_difference[steed.size - target.size].weapon_damage, least_damage)
          bonus: size_difference[steed.size - target.size].trampling + steed.charge(target) + steed.athletics + steed.endurance
          armor: target.armor_against(steed)
          harm: impact
    stat_line: {inputs: ""}
    wording: >
      The target may Dodge the Hooves. Its defense is its combat defense, with its obstacle and its
      bonus for being smaller than your mount.

      Test Animal Handling (Ride) against that, at −{dice_per_victim}D for each enemy already trampled,
      and at −{untrained_dice}B if the mount is not trained for war. Running and a helpless target
      change the dice as in any attack.

      A hit deals impact damage, and armor counts. The Size Difference table gives the weapon damage,
      which is at least {least_damage}. The bonus damage is the table's bonus for trampling, plus the
      mount's charge bonus, Athletics and Endurance.
    rulings:
      part_of_the_ride:
        text: >
          Trampling is part of the mount's movement, so it does not use up your attack maneuver. Size
          is the mount's, the harm is impact, and running and helplessness count as in any attack.
        describes: [maneuvers.ride.type, procedures.trample.steps.roll, procedures.trample.steps.damage]

maneuvers:
  ride:
    text: Send your mount somewhere, over whoever is in the way if you wish.
    type: intrigue
    cost: secondary
    inputs:
      to:
        type: position
        name: destination
        within: 0 if actor.mount == none else actor.mount.run_distance(true)
      trampling: {default: false}
      hold_back:
        name: Strength to hold back
        default: 0
        min: 0
        max: 0 if actor.mount == none else actor.mount.strength
    requires:
      - that: actor.mount != none
        else: you are not mounted
      - that: actor.free_hands > 0
        else: you have no hand free for the reins
      - that: to != actor.at
        else: you are already there
      - that: distance(actor, to) <= actor.gallop_distance(to)
        else: "{actor.mount} can go only {actor.gallop_distance(to)} m that way"
      - {can: walk, by: actor.mount}
    steps:
      - {stop_if: actor.mount == none}
      - {let: steed, type: combatant, be: actor.mount}
      - {do: command_mount, as: command}
      - {stop_if: command.balks}
      - {let: start, name: starting place, be: steed.at}
      - {do: ride_down, if: trampling, as: rampage}
      - do: walk
        by: steed
        with:
          to: toward(start, to, max(rampage.metres, distance(start, steed))) if trampling else to
      - stop_if: distance(start, steed) <= steed.movement_rate
      - {give: at_speed, to: steed, level: "distance(start, steed)", until: start of next turn of actor}
      - {give: running_hard, to: steed, until: start of next turn of actor}
      - {give: running_hard, until: start of next turn}
    stat_line:
      inputs: ""
      requires: you are mounted, you have a hand free for the reins, and your mount can go on foot
    wording: >
      Give the command (see Commanding a Mount). Unless the mount balks, it goes where you send it, up
      to your gallop distance. You may trample enemies on the way (see Riding Down).

      If it goes farther than its MOV, you are both running until your next turn.
    rulings:
      gallop:
        text: Past its MOV the mount is running, and so is its rider, until the rider's next turn.
        describes: maneuvers.ride.steps

  dodge_hooves:
    name: Dodge the Hooves
    text: Dodge, against a mount that would trample you.
    type: movement
    cost: reaction
    when: trample.declared
    by: target
    requires:
      - that: options.dodge_after_move or not actor.light_footed
        else: you already used a movement maneuver this round
    steps:
      - do: test
        with: {ability: agility, specialty: quickness}
        as: attempt
      - adjust: trigger
        modify:
          guard: {set: attempt.total}
      - afterwards:
          - do: finish_dodge
            if: not actor.is_out
            with: {to: actor.at, dive: false, narrow: not trigger.roll.critical_failure}
    stat_line:
      when: when a mount is about to trample you
      who: ""
      requires: you have made no simple Move in this round, unless your table allows Dodge after a Move
    wording: >
      Test Agility (Quickness). Against this trampling, your result replaces your combat defense.

      Afterwards, if you are still in the fight, see Finishing a Dodge. You stay where you are, and your
      escape was narrow unless the rider's test was a critical failure.
