chapter:
  name: Focus maneuvers
  text: These do no harm by themselves. They set up your next blow, or spoil the enemy's answer to it.

maneuvers:
  concentrate:
    text: Take your time over your next attack.
    type: focus
    cost: primary
    steps:
      - give: concentrating
        until: [after attack, after break_object, end of next turn]
        wording: >
          You are concentrating: your next attack or Break Object, in this turn or the next, has
          +{conditions.concentrating.dice}B. From higher ground you also shoot farther.
    rulings:
      how_long:
        text: >
          The benefit waits for your next attack, in this turn or the next. Break Object counts as one.
        describes:
          - maneuvers.concentrate.steps.concentrating
          - conditions.concentrating.modify.test.bonus_dice

  aim:
    text: Concentrate in less time, by heeding nothing but your mark.
    type: focus
    cost: secondary
    steps:
      - do: concentrate
        wording: Gain the benefit of Concentrate.
      - give: blinkered
        until: start of next turn
        wording: Until your next turn starts, leave your Awareness out of your combat defense.
    rulings:
      awareness_returns:
        text: Your Awareness is back at the start of your next turn, whether or not you have attacked.
        describes: maneuvers.aim.steps.blinkered

  prepare:
    text: Make ready for what you think is coming.
    type: focus
    cost:
      - {secondary: 1, if: not fully}
      - {primary: 1, if: fully}
    inputs:
      response:
        name: named reaction
        type: maneuver
        from: "[one for one in maneuvers if reaction in one.cost]"
        default: dodge
      fully: {default: false, name: preparing fully}
    steps:
      - give: prepared
        with: {response: response, fully: fully}
        until: start of next turn
        wording: >
          Name a reaction. Until your next turn starts, its test has +{conditions.prepared.bonus_dice}B.
          If you prepare fully, with your primary action, it has +{conditions.prepared.test_dice}D
          instead.
    stat_line:
      cost: secondary action or primary action
      inputs: ""

  disarm:
    text: Go for the weapon, and not for the one who holds it.
    type: focus
    cost: primary
    steps:
      - give: disarming_blow
        until: [after attack, end of this turn]
        wording: You are set to disarm with your next attack in this turn.

  knock_down:
    name: Knock Down
    text: Take the legs from under your enemy.
    type: focus
    cost: secondary
    inputs:
      fall_too: {default: false, name: going down with the target}
    steps:
      - give: tripping
        with: {fall_too: fall_too}
        until: end of this turn
        wording: >
          You are set to knock down with your next attack in this turn. If you will use a Grabbing
          weapon, choose now whether to go down with the target.
    stat_line: {inputs: ""}

  distract:
    text: Throw dirt, drink or a cloak in the target's eyes.
    type: focus
    cost: primary
    params: {metres: 10}
    inputs: {target: other combatant}
    requires:
      - that: distance(actor, target) <= metres
        else: "{target} is too far away"
        wording: the target is within {metres} m
    steps:
      - do: test
        with:
          ability: thievery
          specialty: sleight_of_hand
          difficulty: target.passive(awareness, notice)
        as: trick
        wording: Test Thievery (Sleight of Hand) against the target's passive Awareness (Notice).
      - ladder: trick.degrees
        cumulative: true
        rungs:
          1:
            - {change: target.reaction, by: -1}
          2: [{give: distracted, to: target, with: {culprit: actor}, until: end of this turn}]
          3: [{give: blinkered, to: target, until: end of next turn}]
          4: [{give: reeling, to: target, until: start of next turn of actor}]
        wording: >
          The effects of your degrees add up. With one, the target loses its reaction, though it may
          take fatigue for another. With two, it cannot react to you in this turn. With three, it leaves
          Awareness out of its combat defense until the end of its next turn. With four, it cannot react
          at all until your next turn starts.
    rulings:
      rows:
        text: The rows add up. The round that the last one lasts is that of whoever distracts.
        describes: maneuvers.distract.steps.trick.degrees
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
          and actor.can_call_off(trigger.responds_to.maneuver) and trigger.responds_to.actor == actor
          and not trigger.responds_to.is_reaction and not trigger.responds_to.is_over
        else: no action of yours is about to be thwarted
        wording: an enemy answers a primary or secondary action of yours with an attack, a defense or a movement
    steps:
      - do: tire
        wording: Take a fatigue.
      - {let: bluff, be: trigger.responds_to, wording: ""}
      - cancel: bluff
        wording: Call your action off. The enemy's reaction still happens.
      - change: actor.primary
        by: +1
        if: primary in bluff.paid
        wording: You get back the actions that it cost.
      - {change: actor.secondary, by: +1, if: secondary in bluff.paid, wording: ""}
      - set: actor.done
        to: "[one for one in actor.done if one.type != bluff.type]"
        wording: You may take another maneuver, even one of the same type.
    stat_line:
      when: an enemy reacts to your primary or secondary action with an attack, a defense or a movement
      who: ""
      requires: >
        you can take a fatigue, have struck no blow in that action, and have finished no focus maneuver
        in this round
    rulings:
      no_fatigue:
        text: If you cannot take the fatigue, you cannot feint.
        describes: [maneuvers.feint.steps.tire, procedures.tire.requires]
      still_comes:
        text: The enemy's reaction is spent, and a blow that it strikes still comes.
        describes: maneuvers.feint.steps
      one_focus:
        text: >
          A Feint is your focus maneuver for the round. It can call off another focus maneuver, but
          cannot follow one that you have finished.
        describes: [maneuvers.feint.type, maneuvers.feint.requires, passives.feinting]
      too_late:
        text: >
          Once a blow of yours has been rolled, as between the two of a Double Attack, it is too late.
        describes: [values.can_call_off, maneuvers.feint.requires]

passives:
  feinting:
    name: Feinting a Focus Maneuver
    modify:
      allowance:
        add: 1
        if: next == feint
        wording: The focus maneuver that a Feint calls off does not count against the Feint.
    hidden: true

conditions:
  concentrating:
    params: {dice: 1, long_range_dice: 1}
    modify:
      attack.range_step:
        add: 1
        if: weapon.range_step in [1, 2] and bearer.elevation > target.elevation
        wording: From higher ground than the target's, short range counts as medium, and medium as long.
      attack.bonus_dice:
        - {add: dice, wording: "Your attack has +{dice}B."}
        - add: long_range_dice
          if: weapon.range_step == 3 and bearer.elevation > target.elevation
          wording: From higher ground than the target's, a long-range weapon has +{long_range_dice}B more.
      test.bonus_dice:
        add: dice
        if: origin != none and origin.maneuver == break_object
        wording: The test of Break Object has +{dice}B too.

  prepared:
    params: {bonus_dice: 1, test_dice: 1}
    carries: {response: maneuver, fully: flag}
    if: origin != none and (origin.maneuver == response or (origin.maneuver == dodge_hooves and response == dodge))
    modify:
      test.bonus_dice:
        add: bonus_dice
        if: not fully
        wording: The test of the reaction that you named has +{bonus_dice}B.
      test.extra_dice:
        add: test_dice
        if: fully
        wording: If you prepared fully, it has +{test_dice}D instead.
    stat_line:
      carries: the reaction, and whether you prepared fully

  disarming_blow:
    name: set to disarm
    triggers:
      - when: attack.weighed
        if: target.main_weapon != none
        steps:
          - ask: prize
            name: weapon that you go for
            text: Which of {target}'s weapons do you go for?
            type: item
            from: "[one for one in target.held if not one.natural]"
            default: target.main_weapon
          - stop_if: roll.total < target.passive(fighting, prize.specialty)
          - {set: most_given_up, to: degrees, if: fewest_given_up == 0}
          - {set: fewest_given_up, to: 1}
          - afterwards:
              - do: lose_weapon
                if: trigger.give_up_degrees > 0
                with: {target: target, prize: prize, degrees: trigger.give_up_degrees, sixes: sixes_in(roll)}
        wording: >
          When you hit, pick a weapon in the target's hands that is no part of its body. If your result
          also meets the target's passive Fighting with that weapon's specialty, you must give up at
          least one degree. After any damage, see Disarming for what those degrees do.
    rulings:
      threshold:
        text: >
          The attack hits, and counts degrees, against combat defense as usual. Degrees are given up
          only if it also reaches the target's passive Fighting with the specialty of its weapon.
          Otherwise it is an ordinary attack.
        describes: conditions.disarming_blow.triggers
      which_weapon:
        text: You pick the weapon. Left to itself, a combatant goes for the one with the most damage.
        describes: conditions.disarming_blow.triggers.attack.weighed.steps.prize

  tripping:
    name: set to knock down
    params: {grabbing_dice: 1}
    carries: {fall_too: flag}
    modify:
      attack.extra_dice:
        add: grabbing_dice
        if: fall_too and any(one.grabbing for one in weapons)
        wording: If you chose to go down with the target, a Grabbing weapon attacks at +{grabbing_dice}D.
      attack.armor:
        add: target.agility
        if: give_up_degrees == 1 and roll.total >= target.footing
        wording: >
          If you give up just one degree to knock it down, the target breaks its fall, and adds its
          Agility to its armor.
    triggers:
      - when: attack.weighed
        after: disarming_blow
        if: roll.total >= target.footing
        steps:
          - {set: most_given_up, to: degrees, if: fewest_given_up == 0}
          - {set: fewest_given_up, to: 1}
          - afterwards:
              - stop_if: trigger.give_up_degrees == 0
              - do: topple
                with: {target: target, degrees: trigger.give_up_degrees, sixes: sixes_in(roll)}
              - do: go_down
                if: fall_too and any(one.grabbing for one in weapons)
        wording: >
          When you hit with a result that also meets the target's footing, you must give up at least one
          degree. After any damage, see Knocking Down for what those degrees do. If you chose to go down
          with the target, and your weapon is Grabbing, you fall too.
      - when: after attack
        before: shooting
        if: origin == none or origin.maneuver != sweeping_attack
        wording: It ends with your next attack. A Sweeping Attack is one attack, whoever it hits.
        steps: [{remove: tripping}]
    stat_line:
      carries: whether you go down with the target
    rulings:
      threshold:
        text: >
          The attack hits, and counts degrees, against combat defense as usual. Degrees are given up
          only if it also reaches the target's footing. Otherwise it is an ordinary attack.
        describes: conditions.tripping.triggers.attack.weighed
      together:
        text: If you chose to go down with the target, you fall only when it does.
        describes: conditions.tripping.triggers.attack.weighed

  distracted:
    carries: {culprit: combatant}
    forbid:
      - what: maneuver
        if: reaction in cost and responds_to != none and responds_to.actor == culprit
        because: "{culprit} has distracted you"
        wording: You cannot react to anything done by whoever distracted you.
    stat_line:
      carries: who distracted you

  reeling:
    forbid:
      - what: maneuver
        if: reaction in cost
        because: you cannot react in this round
        wording: You cannot spend a reaction, even one bought with fatigue.

values:
  footing:
    formula: passive(agility, balance) if mount == none else passive(animal_handling, riding)
    wording: >
      Your footing is your passive Agility (Balance), or in the saddle your passive Animal Handling
      (Ride).

  main_weapon:
    text: The held weapon with the most damage, leaving out parts of the body.
    describes: values.main_weapon
    formula: first(one for one in held if not one.natural by -one.damage)
    hidden: true

  sixes_in:
    name: kept sixes
    of: scene
    inputs: {roll: test}
    formula: count(die for die in roll.dice.kept if die == 6)
    min: 1
    hidden: true

  can_call_off:
    name: able to call off
    text: You have finished no focus maneuver in this round, and the bluff has struck no blow.
    describes: values.can_call_off
    inputs: {bluff: maneuver}
    formula: >
      all(one == bluff for one in done if one.type == focus)
      and not (bluff.type == attack and any(one.has_attacked for one in items))
    hidden: true

tables:
  directions:
    name: Directions
    columns: {east: number, north: number}
    rows:
      north: {east: 0, north: 1}
      east: {east: 1, north: 0}
      south: {east: 0, north: -1}
      west: {east: -1, north: 0}
    hidden: true

procedures:
  lose_weapon:
    name: Disarming
    inputs:
      target: combatant
      prize: {type: item, name: weapon}
      degrees: {name: degrees given up}
      sixes: {name: kept sixes}
    steps:
      - ladder: degrees
        rungs:
          1:
            - {set: prize.hands, to: 0, wording: "The target loses its grip, but still carries the weapon."}
          2:
            - do: send_flying
              with: {aimed: false}
              wording: The weapon is sent flying, in a direction that the narrator picks.
          3:
            - do: send_flying
              with: {aimed: true}
              wording: The weapon is sent flying, in a direction that you pick.
          4:
            - ask: keep_weapon
              name: keeping the weapon
              if: >
                actor.free_hands > 0 and actor.can_wield(prize)
                and any(actor.can_reach(target, one.reach) for one in actor.held)
              text: Do you take {prize} for yourself?
              default: true
              wording: >
                With a hand free and the target in reach, you may take the weapon in that hand, if you
                are strong enough to wield it.
            - if: keep_weapon
              then: [{move: prize, to: actor}, {set: prize.hands, to: 1}]
              else: [{do: send_flying, with: {aimed: true}}]
              wording: Otherwise it is sent flying, in a direction that you pick.
    stat_line: {inputs: ""}
    rulings:
      rows:
        text: The rows replace one another. A weapon that you do not keep falls where you aim it.
        describes: procedures.lose_weapon.steps

  send_flying:
    name: Sending a Weapon Flying
    params: {metres_per_six: 1}
    inputs: {target: combatant, prize: {type: item, name: weapon}, sixes: {name: kept sixes}, aimed: flag}
    steps:
      - if: aimed
        then:
          - ask: direction
            text: Which way does {prize} fall?
            type: directions
            default: west if actor.at.x < target.at.x else east
        else:
          - {ask: direction, who: narrator, text: "Which way does {prize} fall?", type: directions, default: north}
        wording: ""
      - {let: metres, be: metres_per_six * sixes, wording: ""}
      - move: prize
        to: position(target.at.x + metres * direction.east, target.at.y + metres * direction.north, 0)
        wording: >
          The weapon lands north, east, south or west of the target, {metres_per_six} m away for each
          six among the attack's kept dice. Count at least one six.
    stat_line: {inputs: ""}
    rulings:
      chance:
        text: The source names no die for a random direction, so the narrator picks it.
        describes: procedures.send_flying.steps

  topple:
    name: Knocking Down
    params: {metres_per_six: 2, ranks_per_metre: 2}
    inputs: {target: combatant, degrees: {name: degrees given up}, sixes: {name: kept sixes}}
    steps:
      - do: go_down
        by: target
        wording: The target falls prone. If you gave up only one or two degrees, that is all.
      - ladder: degrees
        rungs:
          3:
            - let: throw
              name: length of the throw
              be: metres_per_six * sixes - floor((target.athletics + target.endurance) / ranks_per_metre)
              wording: >
                The target is thrown away from you: {metres_per_six} m for each six among your kept
                dice, counting at least one, less 1 m for every {ranks_per_metre} ranks of its Athletics
                and Endurance together.
            - stop_if: throw < 1
              wording: ""
            - {do: end_holds, by: target, wording: "If it moves at all, it is torn out of any grapple."}
            - move: target
              to: away(target, actor, throw)
              wording: ""
          4: [{do: suffer, by: target, wording: "The target takes an injury or a wound, and is not thrown."}]
    stat_line: {inputs: ""}
    rulings:
      rows:
        text: The rows replace one another, but the target always falls.
        describes: procedures.topple.steps
      one_six:
        text: A throw counts at least one six, before the target's ranks shorten it.
        describes: [values.sixes_in, procedures.topple.steps.throw]
      torn_loose:
        text: Whoever is thrown is torn out of any grapple.
        describes: procedures.topple.steps.end_holds
