chapter:
  name: Reactions
  text: >
    A reaction answers an attack in someone else's turn. It is paid for with Readiness, or by
    activating an ability that covers it.
  describes:
    - passives.reacting.forbid
    - maneuvers.dodge.cost
    - maneuvers.counter_attack.cost
    - maneuvers.evade.cost
    - maneuvers.protect.cost
    - maneuvers.parry.cost

stats:
  reaction_abilities:
    text: The reactions that your abilities cover.
    type: list of maneuver
  cornered:
    text: The narrator says that you have nowhere to go.
    default: false

resources:
  activation:
    name: ability activation
    text: >
      Once between your turns, you can activate an ability to take a reaction that it covers. That
      reaction costs no Readiness.
    describes:
      - resources.activation
      - maneuvers.dodge.cost
      - maneuvers.counter_attack.cost
      - maneuvers.evade.cost
      - maneuvers.protect.cost
      - maneuvers.parry.cost
    start: 1
    reset: start of turn
    quiet: true
    stat_line: {start: "", reset: at the start of your turn}
    rulings:
      abilities:
        text: >
          The rules do not say what activating an ability takes. Here you can activate one between your
          turns, and the reaction that it covers then costs no Readiness.
        describes:
          - resources.activation
          - maneuvers.dodge.cost
          - maneuvers.counter_attack.cost
          - maneuvers.evade.cost
          - maneuvers.protect.cost
          - maneuvers.parry.cost

passives:
  reacting:
    name: Limits on Reactions
    text: An attack draws one reaction at most, whoever takes it.
    describes:
      - maneuvers.resist.requires
      - maneuvers.dodge.requires
      - maneuvers.counter_attack.requires
      - maneuvers.protect.requires
      - maneuvers.parry.requires
    forbid:
      - what: maneuver
        if: is_reaction and active == bearer
        because: you cannot react in your own turn
        wording: You cannot react in your own turn.
    rulings:
      one_each:
        text: Each attack draws one reaction at most, whoever takes it.
        describes:
          - maneuvers.resist.requires
          - maneuvers.dodge.requires
          - maneuvers.counter_attack.requires
          - maneuvers.protect.requires
          - maneuvers.parry.requires
      own_turn:
        text: Since reactions belong to other turns, you cannot react to a Counter-Attack.
        describes: passives.reacting.forbid

values:
  is_beside:
    name: beside
    params: {metres: 1}
    inputs: {other: combatant}
    formula: distance(self, other) <= metres
    stat_line: {given: ""}
    wording: You are beside anyone within {metres} m of you.

procedures:
  reaction_test:
    name: Reaction Test
    inputs: {attack_total: number}
    steps:
      - {roll: die, dice: 1, sides: 12}
      - let: total
        be: die.total + actor.reflexes
      - let: succeeds
        name: a success
        be: total > attack_total
      - say: "{total} beats {attack_total}."
        if: succeeds
      - say: "{total} does not beat {attack_total}."
        if: not succeeds
    stat_line: {inputs: ""}
    wording: Roll 1d12 and add your Reflexes. You succeed if you beat the attack's total. A tie fails.
    rulings:
      test:
        text: >
          A reaction test is a d12 plus Reflexes, rolled after the attack. A tie fails, and its own die
          is never halved or doubled.
        describes: [procedures.reaction_test.steps, maneuvers.dodge.when, maneuvers.parry.when]

maneuvers:
  resist:
    name: Resist
    text: Stand there and trust your armor. This is also what happens when nobody reacts.
    describes: maneuvers.resist.steps
    when: offensive_test.rolled
    by: target
    requires:
      - &first_reaction
        that: trigger.reactions == 0
        else: this attack has already drawn a reaction
        wording: nobody has reacted to it yet
    steps:
      - say: "{actor} takes the blow."
    stat_line: {when: an attack on you has been rolled, who: ""}
    wording: The attack lands, and your Armor counts as usual.

  dodge:
    name: Dodge
    text: Twist out of the attack's path.
    params: {price: 1}
    cost:
      - {activation: 1, if: dodge in actor.reaction_abilities}
      - {readiness: price}
    when: offensive_test.rolled
    by: target
    requires: [*first_reaction]
    steps:
      - {do: reaction_test, with: {attack_total: trigger.total}, as: test}
      - {cancel: trigger, if: test.succeeds}
    stat_line:
      cost: "{price} Readiness, or an ability activation"
      when: an attack on you has been rolled
      who: ""
    wording: Make a Reaction Test. If you succeed, the attack misses.

  counter_attack:
    name: Counter-Attack
    text: A clumsy attack leaves an opening.
    params: {price: 2, opening: 1}
    cost:
      - {activation: 1, if: counter_attack in actor.reaction_abilities}
      - {readiness: price}
    when: offensive_test.rolled
    by: target
    inputs:
      target: {type: combatant, from: [trigger.actor], default: trigger.actor}
      weapon: optional held item
    requires:
      - *first_reaction
      - that: trigger.die.total <= opening
        else: "{target} has left no opening"
        wording: the attacker's die shows {opening} or less
      - that: actor.can_strike(target, weapon) or actor.can_shoot(target, weapon)
        else: you cannot reach {target}
        wording: you can strike or shoot the attacker
    steps:
      - if: actor.can_strike(target, weapon)
        then: [{do: strike, with: {weapon: weapon}}]
        else: [{do: shoot, with: {weapon: weapon}}]
      - {cancel: trigger, if: target.is_out}
    stat_line:
      cost: "{price} Readiness, or an ability activation"
      when: an attack on you has been rolled
      who: ""
      inputs: ""
    wording: >
      {strike} at the attacker if you can, and otherwise {shoot}. The first attack then lands, unless
      the attacker has fallen.
    rulings:
      order:
        text: >
          The Counter-Attack is resolved first. The fumbled attack still lands afterwards, unless the
          attacker has fallen.
        describes: [maneuvers.counter_attack.when, maneuvers.counter_attack.steps]

  evade:
    name: Evade
    text: Be somewhere else by the time that the attack arrives.
    params: {price: 2, metres: 1}
    cost:
      - {activation: 1, if: evade in actor.reaction_abilities}
      - {readiness: price}
    when: offensive_test.declared
    by: target
    inputs:
      to: {type: position, name: destination, within: metres, default: "away(actor, trigger.actor, metres)"}
    requires:
      - that: not actor.cornered
        else: you have nowhere to go
    steps:
      - do: change_place
      - cancel: trigger
    stat_line:
      cost: "{price} Readiness, or an ability activation"
      when: an attack on you is declared, before the roll
      who: ""
      inputs: ""
      requires: you are not cornered
    wording: >
      Move up to {metres} m, to a new place where no enemy stands. The attack misses, with no roll.
    rulings:
      no_test:
        text: >
          Evade is declared before the attack is rolled, and needs no test. You must really leave your
          place, by up to {metres} m, so it cannot be done with nowhere to go.
        describes:
          - maneuvers.evade.when
          - maneuvers.evade.inputs.to
          - maneuvers.evade.requires
          - maneuvers.evade.steps

  protect:
    name: Protect
    text: Put yourself in the way of a blow meant for a friend.
    params: {price: 1}
    cost:
      - {activation: 1, if: protect in actor.reaction_abilities}
      - {readiness: price}
    when: offensive_test.rolled
    by: target.allies
    requires:
      - *first_reaction
      - &beside_the_target
        that: actor.is_beside(trigger.target)
        else: you are not beside {trigger.target}
        wording: you are beside the target
    steps:
      - {set: trigger.target, to: actor}
    stat_line:
      cost: "{price} Readiness, or an ability activation"
      when: an attack on an ally has been rolled
      who: ""
    wording: You become the attack's target, and take the damage against your own Armor.
    rulings:
      timing:
        text: You may see the attack's total before you decide. Neither of you moves.
        describes: [maneuvers.protect.when, maneuvers.protect.steps]

  parry:
    name: Parry
    text: Stop a strike before it lands.
    params: {price: 3}
    cost:
      - {activation: 1, if: parry in actor.reaction_abilities}
      - {readiness: price}
    when: offensive_test.rolled
    by: "[target] + target.allies"
    requires:
      - *first_reaction
      - *beside_the_target
      - that: trigger.is_strike
        else: only a strike can be parried
    steps:
      - {do: reaction_test, with: {attack_total: trigger.total}, as: test}
      - {cancel: trigger, if: test.succeeds}
    stat_line:
      cost: "{price} Readiness, or an ability activation"
      when: a strike on you, or on an ally beside you, has been rolled
      who: ""
      requires: nobody has reacted to it yet
    wording: Make a Reaction Test. If you succeed, the strike is stopped.
    rulings:
      scope:
        text: >
          Parry is a reaction test, like Dodge. It works on strikes only and needs no weapon. If it
          fails, the strike lands on its first target.
        describes: [maneuvers.parry.requires, maneuvers.parry.steps]
