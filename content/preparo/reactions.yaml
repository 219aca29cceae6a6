chapter:
  name: Reactions
  text: A reaction answers someone else's attack.

stats:
  reaction_abilities: {text: The reactions that your abilities cover., type: list of maneuver}
  cornered: {text: The narrator says that you have nowhere to go., default: false}

resources:
  activation:
    name: ability activation
    start: 1
    reset: start of turn
    quiet: true
    rulings:
      abilities:
        text: >
          The rules do not say what activating an ability takes. Here you can activate one between your
          turns, in place of a reaction's Readiness.
        describes: [resources.activation, maneuvers.dodge.cost]

passives:
  reacting:
    name: Limits on Reactions
    forbid:
      - {what: maneuver, if: is_reaction and active == bearer, because: you cannot react in your own turn}
    rulings:
      one_each:
        text: An attack draws one reaction at most, whoever takes it.
        describes: [values.unanswered, maneuvers.dodge.requires]
      own_turn:
        text: Since reactions belong to the turns of others, you cannot react to a Counter-Attack.
        describes: passives.reacting.forbid

values:
  unanswered:
    of: scene
    hidden: true
    inputs: {attack: offensive_test}
    phrase: nobody has reacted to the attack
    denial: somebody has already reacted to the attack
    formula: attack.reactions == 0
  is_beside:
    name: beside
    params: {metres: 1}
    inputs: {other: combatant}
    phrase: "{self} {self:you=are|is} beside {other}"
    denial: "{self} {self:you=are|is} not beside {other}"
    formula: distance(self, other) <= metres
  can_strike:
    hidden: true
    inputs: {target: combatant, weapon: optional item}
    phrase: "{self} can strike {target}"
    formula: (weapon == none or not weapon.is_ranged) and distance(self, target) <= striking_reach(weapon)
  can_shoot:
    hidden: true
    inputs: {target: combatant, weapon: optional item}
    phrase: "{self} can shoot or throw at {target}"
    formula: weapon != none and weapon.is_ready and distance(self, target) <= weapon.range

procedures:
  reaction_test:
    name: Reaction Test
    phrase: "make a Reaction Test against {attack_total}"
    inputs: {attack_total: number}
    steps:
      - {roll: die, dice: 1, sides: 12}
      - {let: total, be: die.total + actor.reflexes}
      - {let: succeeds, name: whether you succeed, be: total > attack_total}
      - {say: "{total} beats {attack_total}.", if: succeeds}
      - {say: "{total} does not beat {attack_total}.", if: not succeeds}
    rulings:
      test:
        text: >
          It is a d12 plus Reflexes, rolled after the attack. It is never halved or doubled, and a tie
          fails.
        describes: [procedures.reaction_test.steps, maneuvers.dodge.when]

maneuvers:
  resist:
    text: Stand there and trust your armor.
    when: offensive_test.rolled
    by: target
    requires: [that: unanswered(trigger)]
    steps: [say: "{actor} takes the blow."]

  dodge:
    text: Twist out of the attack's path.
    params: {price: 1}
    cost: [{activation: 1, if: dodge in actor.reaction_abilities}, readiness: price]
    when: offensive_test.rolled
    by: target
    requires: [that: unanswered(trigger)]
    steps:
      - {do: reaction_test, with: {attack_total: trigger.total}, as: test}
      - {cancel: trigger, if: test.succeeds}

  counter_attack:
    name: Counter-Attack
    text: A clumsy attack leaves an opening.
    params: {price: 2, opening: 1}
    cost: [{activation: 1, if: counter_attack in actor.reaction_abilities}, readiness: price]
    when: offensive_test.rolled
    by: target
    inputs:
      target: {type: combatant, name: attacker, from: [trigger.actor], default: trigger.actor}
      weapon: optional held item
    requires:
      - that: unanswered(trigger)
      - {that: trigger.die.total <= opening, else: "{target} has left no opening"}
      - that: actor.can_strike(target, weapon) or actor.can_shoot(target, weapon)
    steps:
      - if: actor.can_strike(target, weapon)
        then: [strike: [target, weapon]]
        else: [shoot: [target, weapon]]
      - {cancel: trigger, if: target.is_out}
    stat_line: {inputs: "weapon (an item in your hands, if any)"}
    rulings:
      order:
        text: >
          Only the target can take the opening, and only on a {opening}. The fumbled attack still lands
          afterwards, unless the attacker has fallen.
        describes: maneuvers.counter_attack

  evade:
    text: Be somewhere else by the time that the attack arrives.
    params: {price: 2, metres: 1}
    cost: [{activation: 1, if: evade in actor.reaction_abilities}, readiness: price]
    when: offensive_test.declared
    by: target
    inputs: {to: {type: position, within: metres, default: "away(actor, trigger.actor, metres)"}}
    requires: [{that: not actor.cornered, else: you have nowhere to go}]
    steps: [change_place: to, cancel: trigger]
    rulings:
      no_test:
        text: Evade is declared before the roll and needs no test, but you must have somewhere to go.
        describes: maneuvers.evade

  protect:
    text: Put yourself in the way of a blow meant for a friend.
    params: {price: 1}
    cost: [{activation: 1, if: protect in actor.reaction_abilities}, readiness: price]
    when: offensive_test.rolled
    by: target.allies
    requires: [that: unanswered(trigger), that: actor.is_beside(trigger.target)]
    steps: [{set: trigger.target, to: actor}]
    rulings:
      timing:
        text: You must be near enough to step in, and may see the total first. Neither of you moves.
        describes: maneuvers.protect

  parry:
    text: Stop a strike before it lands.
    params: {price: 3}
    cost: [{activation: 1, if: parry in actor.reaction_abilities}, readiness: price]
    when: offensive_test.rolled
    by: actor.enemies
    requires:
      - that: unanswered(trigger)
      - {that: trigger.is_strike, else: only a strike can be parried}
      - that: actor == trigger.target or actor.is_beside(trigger.target)
    steps:
      - {do: reaction_test, with: {attack_total: trigger.total}, as: test}
      - {cancel: trigger, if: test.succeeds}
    rulings:
      scope:
        text: >
          Parry is a reaction test against strikes only. It needs no weapon, and covers an ally beside
          you.
        describes: maneuvers.parry
