chapter:
  name: Defense and Parry
  text: You may answer a strike in one of two ways, and must say so before it is rolled.
  describes:
    - maneuvers.defend.when
    - maneuvers.defend.requires
    - maneuvers.parry.when
    - maneuvers.parry.requires

values:
  defense_dice:
    terms:
      pool: pool(fitness)
      tactic: tactic.defense
      armor: sum(piece.protection for piece in armor)
    wording: >
      Defend with your pool for Fitness. Add the defense dice of your tactic, and the protection of
      your armor and shield.
    rulings:
      armor_dice:
        text: Armor and shields add dice to a defense. They take nothing off the damage.
        describes:
          - values.defense_dice.terms.armor
          - procedures.hit.steps.damage
          - procedures.drain.steps.target.stamina

  off_guard:
    text: You are in no state to defend yourself.
    formula: helpless or resting or shooting or wrestling
    wording: You are off guard while you are helpless, resting, shooting or wrestling.

procedures:
  brace:
    name: Bracing
    text: The defense that a shove or a disarming blow forces on you.
    describes: [procedures.push.steps.stand, maneuvers.disarm.steps.stand]
    steps:
      - let: holds
        name: able to brace
        be: not actor.off_guard and actor.stamina >= actor.effort
        wording: You brace unless you are off guard, or have less stamina than your effort.
      - change: actor.stamina
        by: -actor.effort
        if: holds
        wording: If you brace, pay your effort in stamina.
    rulings:
      forced:
        text: >
          You have no choice about this defense, and it costs what any other does. If you cannot
          defend, or cannot pay, you spend nothing and roll nothing.
        describes: [procedures.brace.steps, maneuvers.defend.cost]

conditions:
  committed:
    text: You have spent your next action on a parry.
    describes: conditions.committed.triggers
    quiet: true
    triggers:
      - when: start of turn
        wording: When your next turn starts, you lose its action, and this condition ends.
        steps:
          - {set: bearer.action, to: 0}
          - say: "{bearer} spent this turn's action on the parry."
          - remove: committed

maneuvers:
  defend:
    name: Defense
    text: Duck, give ground, or take the blow on shield or armor. The attacker wins a tie.
    describes: procedures.strike.steps.hits
    type: defense
    cost: {stamina: actor.effort}
    when: strike.declared
    by: target
    requires:
      - that: trigger.answerable and trigger.reactions == 0
        else: this strike cannot be answered now
        wording: the strike can be answered, and you have not answered it yet
    stat_line:
      cost: your effort in stamina
      when: a strike at you is declared
      who: ""
    steps:
      - adjust: trigger
        modify: {defended: {set: true}}
        wording: Roll your defense dice against the Strike. It misses if you have more successes.

  parry:
    name: Parry
    text: >
      Meet the strike with one of your own, at the price of your next action. Whoever has more
      successes hits the other. On a tie, neither does.
    describes:
      - maneuvers.parry.steps
      - conditions.committed.triggers
      - procedures.strike.steps.hits
      - procedures.strike.steps.12.if
      - procedures.strike.steps.12.then
    type: defense
    cost: {stamina: actor.effort}
    when: strike.declared
    by: target
    inputs:
      weapon: {type: optional item, from: actor.held, default: actor.best_weapon(trigger.actor)}
    requires:
      - that: trigger.answerable and trigger.reactions == 0
        else: this strike cannot be answered now
        wording: the strike can be answered, and you have not answered it yet
      - that: not actor.committed
        else: your next action is already spent
        wording: your next action is not yet spent
      - that: actor.can_strike(trigger.actor, weapon) and not trigger.actor.shooting
        else: you cannot meet that strike with your own
        wording: the attacker is within your striking distance, and is not shooting or throwing
    stat_line:
      cost: your effort in stamina
      when: a strike at you is declared
      who: ""
      inputs: a weapon in hand, or bare hands
    steps:
      - give: committed
        wording: "You are committed: your next turn has no action."
      - adjust: trigger
        modify:
          parried: {set: true}
          parrying_weapon: {set: weapon}
        wording: Roll your attack dice against the Strike.
    rulings:
      counter_blow:
        text: >
          A parry is an attack: it costs stamina and must be able to reach the attacker. Shots and
          throws cannot be parried. You keep your movement in the turn whose action it took.
        describes: [maneuvers.parry.cost, maneuvers.parry.requires, conditions.committed.triggers]
