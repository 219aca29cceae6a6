chapter:
  name: Focus maneuvers
  text: These do no harm by themselves. They set up your next blow, or spoil the enemy's answer to it.

maneuvers:
  concentrate:
    text: Take your time over your next attack.
    phrase: do as in Concentrate
    type: focus
    cost: primary
    steps: [{give: concentrating, until: [attack.rolled, after snap_object, end of next turn]}]
    rulings:
      how_long:
        text: The benefit waits for your next attack, in this turn or the next.
        describes: maneuvers.concentrate.steps

  aim:
    text: Concentrate in less time, by heeding nothing but your mark.
    type: focus
    cost: secondary
    steps: [concentrate: , {give: blinkered, until: start of next turn}]

  prepare:
    text: Make ready for what you think is coming.
    type: focus
    cost: [{secondary: 1, if: not fully}, {primary: 1, if: fully}]
    params: {bonus_dice: 1, test_dice: 1}
    inputs:
      response: {name: named reaction, type: maneuver, from: all_reactions, default: dodge}
      fully: {default: false, name: whether you prepare fully}
    steps:
      - give: prepared
        with: {response: response, fully: fully}
        until: start of next turn
        modify:
          test.bonus_dice: {add: bonus_dice, if: origin != none and origin.maneuver == response and not fully}
          test.extra_dice: {add: test_dice, if: origin != none and origin.maneuver == response and fully}

  disarm:
    text: Go for the weapon, and not for the one who holds it.
    type: focus
    cost: primary
    steps:
      - give: disarming_blow
        name: set to disarm
        until: [after attack, end of this turn]
        triggers:
          - when: attack.weighed
            if: target.main_weapon != none
            steps:
              - {ask: prize, type: item, from: target.arms, default: target.main_weapon}
              - if: roll.total >= target.passive(fighting, prize.specialty)
                then:
                  - owe_degrees: trigger
                  - afterwards:
                      - ladder: trigger.give_up_degrees
                        rungs:
                          1: [{set: prize.hands, to: 0}]
                          2: [send_flying: [trigger, prize]]
                          3: [send_flying: [trigger, prize, true]]
                          4: [seize: [trigger, prize]]
    rulings:
      threshold:
        text: >
          The attack hits, and counts degrees, against combat defense as usual. If it falls short of the
          passive result, it is an ordinary attack. The rows replace one another.
        describes: maneuvers.disarm.steps

  knock_down:
    name: Knock Down
    text: Take the legs from under your enemy.
    type: focus
    cost: secondary
    params: {grabbing_dice: 1}
    inputs:
      fall_too: {default: false, name: whether you go down with the target}
    steps:
      - give: tripping
        name: set to knock down
        with: {fall_too: fall_too}
        until: end of this turn
        modify:
          attack.extra_dice: {add: grabbing_dice, if: fall_too and can_grab(weapons)}
          attack.armor: {add: target.agility, if: give_up_degrees == 1 and roll.total >= target.footing}
        triggers:
          - when: attack.weighed
            after: disarming_blow
            if: roll.total >= target.footing
            steps:
              - owe_degrees: trigger
              - afterwards:
                  - ladder: trigger.give_up_degrees
                    rungs:
                      1: [{go_down: , by: target}]
                      3: [{go_down: , by: target}, hurl: trigger]
                      4: [{go_down: , by: target}, {suffer: , by: target}]
                  - {go_down: , if: trigger.give_up_degrees > 0 and fall_too and can_grab(weapons)}
          - {when: after attack, before: shooting, if: not is_sweeping(none if origin == none else origin.maneuver), steps: [remove: tripping]}
    rulings:
      threshold:
        text: >
          The attack hits, and counts degrees, against combat defense as usual. If it falls short of the
          target's footing, it is an ordinary attack. The rows replace one another.
        describes: maneuvers.knock_down.steps

  distract:
    text: Throw dirt, drink or a cloak in the target's eyes.
    type: focus
    cost: primary
    params: {metres: 10}
    inputs: {target: other combatant}
    requires: [{that: "distance(actor, target) <= metres", else: "{target} is too far away"}]
    steps:
      - {test: [thievery, sleight_of_hand, "target.passive(awareness, notice)"], as: trick}
      - ladder: trick.degrees
        cumulative: true
        rungs:
          1: [{change: target.reaction, by: -1}]
          2: [{give: distracted, to: target, with: {culprit: actor}, until: end of this turn}]
          3: [{give: blinkered, to: target, until: end of next turn}]
          4: [{give: reeling, to: target, until: start of next turn of actor}]
    rulings:
      rows:
        text: The rows add up. The round that the last one lasts is that of whoever distracts.
        describes: maneuvers.distract.steps
      range:
        text: The source gives no range. It works within {metres} m, the length of a short throw.
        describes: maneuvers.distract.requires

  feint:
    text: Your action was a bluff, and the enemy fell for it.
    type: focus
    cost: reaction
    when: before maneuver
    by: actor.enemies
    requires:
      - that: >
          trigger.type in [attack, defense, movement] and trigger.responds_to != none
          and trigger.responds_to.actor == actor and not trigger.responds_to.is_reaction
          and not trigger.responds_to.is_over and actor.can_call_off(trigger.responds_to.maneuver)
        else: no action of yours is about to be thwarted
        wording: >
          it is an attack, a defense or a movement that answers a primary or secondary action of yours; you
          have struck no blow and gone nowhere in that action, and have finished no focus maneuver in
          this round
    steps:
      - tire:
      - {let: bluff, be: trigger.responds_to}
      - cancel: bluff
      - {change: actor.primary, by: +1, if: primary in bluff.paid}
      - {change: actor.secondary, by: +1, if: secondary in bluff.paid}
      - {set: actor.done, to: "[one for one in actor.done if one.type != bluff.type]"}
    wording: >
      Take a fatigue, and call your action off. The enemy's reaction still happens. You get back the
      actions that yours cost, and may take another maneuver, even one of the same type.
    rulings:
      no_fatigue:
        text: If you cannot take the fatigue, you cannot feint.
        describes: maneuvers.feint.steps.tire
      one_focus:
        text: >
          A Feint is your focus maneuver for the round. It can call off another focus maneuver, but
          cannot follow one that you have finished.
        describes: [maneuvers.feint.requires, passives.feinting]

passives:
  feinting:
    modify: {allowance: {add: 1, if: next == feint}}
    hidden: true

conditions:
  concentrating:
    params: {dice: 1, long_range_dice: 1}
    modify:
      attack.bonus_dice:
        - add: dice
        - {add: long_range_dice, if: range_step == 3 and weapon.long_range and bearer.is_above(target)}
      attack.range_step: {add: 1, if: "weapon.range_step in [1, 2] and bearer.is_above(target)"}
      snap_object.bonus_dice: +dice
    wording: >
      Your attack, or Breaking by Hand, has +{dice}B. From higher ground than the target's, short range
      counts as medium, medium counts as long, and a long-range weapon has +{long_range_dice}B more.

  distracted:
    phrase: "{bearer} cannot react to {culprit}"
    carries: {culprit: combatant}
    forbid:
      - what: maneuver
        if: reaction in cost and responds_to != none and responds_to.actor == culprit
        because: "{culprit} has distracted you"
    hidden: true

  reeling:
    phrase: "{bearer} cannot react at all"
    forbid: [{what: maneuver, if: reaction in cost, because: you cannot react in this round}]
    hidden: true

values:
  footing:
    formula: passive(agility, balance) if mount == none else passive(animal_handling, riding)

  arms:
    phrase: "the weapons that {self} {self:you=hold|holds}"
    formula: "[one for one in held if not one.natural]"
    hidden: true

  main_weapon:
    name: weapon in hand
    formula: first(one for one in arms by -one.damage)

  all_reactions:
    of: scene
    phrase: the reactions
    formula: "[one for one in maneuvers if reaction in one.cost]"
    hidden: true

  can_grab:
    of: scene
    phrase: the weapon is Grabbing
    inputs: {weapons: list of item}
    formula: any(one.grabbing for one in weapons)
    hidden: true

  is_sweeping:
    of: scene
    phrase: it is part of a Sweeping Attack
    inputs: {action: optional maneuver}
    formula: action == sweeping_attack
    hidden: true

  sixes_in:
    of: scene
    inputs: {roll: test}
    formula: count(die for die in roll.dice.kept if die == 6)
    min: 1
    hidden: true

  can_call_off:
    inputs: {bluff: maneuver}
    formula: >
      all(one == bluff for one in done if one.type == focus) and midway == 0
      and not (bluff.type == attack and any(one.has_attacked for one in items))
    hidden: true

tables:
  directions:
    name: Directions
    columns: {east: number, north: number}
    rows: {north: [0, 1], east: [1, 0], south: [0, -1], west: [-1, 0]}
    hidden: true

procedures:
  send_flying:
    name: Sending a Weapon Flying
    phrase: "{prize} is sent flying[, in a direction that you pick{aimed}]"
    params: {metres_per_six: 1}
    inputs: {blow: attack, prize: item, aimed: {default: false}}
    steps:
      - {let: start, be: blow.target.at}
      - if: aimed
        then:
          - ask: direction
            text: Which way does {prize} fall?
            type: directions
            default: west if actor.at.x < start.x else east
        else: [{ask: direction, who: narrator, text: "Which way does {prize} fall?", type: directions, default: north}]
      - {let: metres, be: 0 if in_zones else metres_per_six * sixes_in(blow.roll)}
      - {move: prize, to: "position(start.x + metres * direction.east, start.y + metres * direction.north, 0)"}
    wording: >
      The weapon lands north, east, south or west of the target, as the narrator picks unless you do, {metres_per_six} m away for each six
      among the attack's kept dice. Count at least one six. In zones, it lands in the target's.
    rulings:
      chance:
        text: The source names no die for a random direction, so the narrator picks it.
        describes: procedures.send_flying.steps

  seize:
    name: Seizing a Weapon
    phrase: you may seize {prize}
    inputs: {blow: attack, prize: item}
    steps:
      - ask: keep_weapon
        name: whether you keep it
        if: actor.free_hands > 0 and actor.can_wield(prize) and actor.can_reach(blow.target, actor.longest_reach)
        text: Do you take {prize} for yourself?
        default: true
      - if: keep_weapon
        then: [{move: prize, to: actor}, {set: prize.hands, to: 1}]
        else: [send_flying: [blow, prize, true]]

  hurl:
    name: Hurling
    phrase: hurl it away from you
    params: {metres_per_six: 2, ranks_per_metre: 2}
    inputs: {blow: attack}
    steps:
      - let: throw
        be: metres_per_six * sixes_in(blow.roll) - 1 per ranks_per_metre (blow.target.athletics + blow.target.endurance)
      - stop_if: throw < 1
      - {end_holds: , by: blow.target}
      - {move: blow.target, to: "away(blow.target, actor, throw)"}
    wording: >
      The target is thrown {metres_per_six} m for each six among your kept dice, counting at least one,
      less 1 m for every {ranks_per_metre} ranks of its Athletics and Endurance together. If it moves at
      all, it is torn out of any grapple.
