chapter: {joins: movement}

choices:
  speed: {name: ways of speeding, members: {run: a run, flight: flying speed}, hidden: true}

conditions:
  on_the_move:
    phrase: "{bearer} has moved in this turn"
    quiet: true
    carries: {start: position}
    hidden: true

  # How far you have run or flown in this round; and how far you have yet to go, while someone answers.
  at_speed: {level: X, quiet: true, hidden: true}
  midway: {level: X, quiet: true, hidden: true}

  running_hard:
    name: running
    params: {dice: 1}
    modify: {attack.penalty_dice: [add: dice, {add: dice, as: target}]}
    rulings:
      how_long:
        text: The penalty lasts until your next turn. When both of you have run, it counts twice.
        describes: [conditions.running_hard.modify, procedures.travel.steps.running_hard]

  clinging:
    name: up a climb
    text: You stand or hang above the ground.
    triggers:
      - {when: go_down.down, before: [body_carrying, riding_together, gravity], steps: [remove: clinging]}
      - {when: collapse.fallen, before: [body_carrying, riding_together, gravity], steps: [remove: clinging]}

values:
  headway:
    inputs: {to: position, metres: number}
    formula: distance(self, to) if in_zones and metres > 0 else min(metres, distance(self, to))
    hidden: true

  driver: {formula: rider if rider != none and active == rider else self, hidden: true}

  gait:
    type: specialty
    phrase: Run, or Fly in the air
    formula: flying if airborne or in_flight else running
    hidden: true

  is_in_mid_run:
    name: in mid-run
    phrase: "{self} is running or flying, past the first {first} m and short of the last {last} m"
    inputs: {first: number, last: number}
    formula: not prone and at_speed > first and (midway > last if active == self else at_speed > first + last)
    hidden: true

  shoots: {formula: any(one.is_ranged for one in held), hidden: true}

  # How far along the way to a place the mover is, when this combatant can first strike it; or 0.
  chance_at:
    inputs: {mover: combatant, to: position}
    cases:
      - {if: shoots, then: "1 per 2 distance(mover, to)"}
      - {if: "distance(self, mover) <= longest_reach", then: 0}
      - else: >
          min(metres for metres in numbers(distance(self, mover) - longest_reach, min(distance(self, mover), distance(mover, to)))
          if distance(self, mover.along(to, metres)) <= longest_reach)
    hidden: true
  along: {inputs: {to: position, metres: number}, formula: "toward(self, to, metres)", hidden: true}

procedures:
  travel:
    name: Travel
    phrase: "go to {to}[ at {speed}]"
    inputs: {to: position, speed: {type: optional speed, name: given speed}}
    steps:
      - stop_if: to == actor.at
      - {let: start, be: actor.at}
      - {let: run_up, be: actor.at_speed}
      - {let: party, be: "[actor, actor.rider]"}
      - for_each: one
        in: party
        steps:
          - {give: on_the_move, to: one, if: not one.on_the_move, with: {start: start}, until: end of this turn}
          - for_each: weapon
            in: "[item for item in one.arms if item.stuck and distance(start, to) > item.reach]"
            steps: [drop: weapon]
      - {set: actor.carrier.burden, to: none, if: actor.carrier != none}
      - {let: chances, be: "[foe.chance_at(actor, to) for foe in actor.enemies if foe.reaction > 0]"}
      - for_each: spot
        in: >
          [toward(actor, to, metres) for metres in numbers(1, min(max(chances), distance(start, to) - 1))
          if metres in chances] + [to]
        steps:
          - {move: actor, to: spot}
          - for_each: one
            in: party + [actor.burden]
            steps: [{move: one, to: actor.at, how: jump}]
          - for_each: one
            if: speed != none
            in: party
            steps:
              - {give: at_speed, to: one, level: "run_up + distance(start, actor)", until: start of next turn of actor.driver}
              - give: running_hard
                to: one
                if: speed == run and one.at_speed >= actor.movement_rate
                until: start of next turn of actor.driver
          - stop_if: spot == to
          - {give: midway, to: actor.driver, level: "distance(actor, to)", until: end of this turn}
          - moment: during maneuver
          - {remove: midway, from: actor.driver}
          - stop_if: actor.prone or actor.is_held_in_place or actor.entangled
    wording: >
      However you move, your rider and any body that you carry go with you, and anyone who was carrying
      you no longer is. You leave behind a stuck weapon if you go farther than its reach.

      An enemy can answer you on the way: where you come within its reach or, if it shoots, halfway. If
      that leaves you prone, held or entangled, you go no farther.

      Once you have gone your MOV at a run, you are running until your next turn starts.
    rulings:
      riding:
        text: Riding is moving, for every rule that asks whether someone moves.
        describes: procedures.travel.steps

  walk:
    name: Going on Foot
    phrase: "go to {to}[ at {speed}]"
    inputs: {to: position, speed: {type: optional speed, name: given speed}}
    requires:
      - {that: not actor.prone, else: you are on the ground}
      - {that: actor.mount == none, else: you are in the saddle}
      - {that: not actor.airborne and not actor.submerged and actor.is_level_with(to), else: there is no ground to walk on}
    steps: [travel: [to, speed]]

  cross:
    name: Crossing Hard Ground
    phrase: cross the hard ground toward {to}
    params: {metres_per_degree: 1}
    inputs: {to: position}
    steps:
      - ask: climb
        if: going == none
        who: narrator
        text: How hard is the climb?
        type: difficulties
        from: difficulties
        default: challenging
      - ask: way
        who: narrator
        name: specialty tested
        text: Which specialty does the ground test?
        type: specialty
        from: [balance, acrobatics, climbing, jumping, running]
        default: balance if to.z == actor.at.z else climbing
      - test:
          ability: agility if way in [balance, acrobatics] else athletics
          specialty: way
          difficulty: climb.number if going == none else going.number
        as: crossing
      - {let: end, be: "toward(actor, to, actor.headway(to, metres_per_degree * crossing.degrees))"}
      - {give: clinging, if: end.z > 0}
      - travel: end
      - {remove: clinging, if: actor.at.z == 0}
    wording: >
      The narrator sets the difficulty and picks the test: Agility with Balance or Acrobatics, or
      Athletics with Climb, Jump or Run. You go up to {metres_per_degree} m for each degree, and in zones
      the whole way on any success. If you end above the ground, you are up a climb.
    rulings:
      at_most_mov:
        text: However many degrees you roll, you go no farther than your MOV.
        describes: maneuvers.move.inputs.to
        departs: true

  go_down:
    name: Going Down
    phrase: "{actor} {actor:you=fall|falls} prone"
    steps: [give: prone, {moment: down, name: you are brought down}]
    hidden: true
