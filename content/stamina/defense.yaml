chapter:
  name: Defense and Parry
  text: You may answer a strike in one of two ways, and must say so before it is rolled.
  describes: [maneuvers.defend.when, maneuvers.parry.when]

values:
  defense_dice:
    terms:
      pool: pool(fitness)
      tactic: tactic.defense
      armor: armor_protection
    rulings:
      armor_dice:
        text: Armor and shields add dice to a defense. They take nothing off the damage.
        describes: [values.defense_dice.terms.armor, procedures.hit.steps.damage]

  off_guard:
    phrase: "{self} is off guard"
    denial: "{self} is not off guard"
    formula: helpless or resting or shooting or wrestling

  can_answer:
    hidden: true
    inputs: {strike: strike}
    phrase: the strike allows an answer and has had none
    denial: this strike cannot be answered now
    formula: not strike.unanswerable and not strike.answered

procedures:
  oppose:
    hidden: true
    phrase: "{actor:you=oppose|opposes} the strike with {dice}"
    inputs: {strike: strike, dice: number}
    steps:
      - {set: strike.answered, to: true}
      - {set: strike.opposing_dice, to: dice}

  brace:
    name: Brace
    phrase: "{actor} must brace, if able"
    steps:
      - {let: holds, name: whether the brace is made, be: not actor.off_guard and actor.stamina >= actor.effort}
      - {change: actor.stamina, by: -actor.effort, if: holds}
    rulings:
      forced:
        text: >
          A push or a disarming blow forces a defense on you, which costs what any other does. If you
          cannot defend, or cannot pay, you spend nothing and roll nothing.
        describes: [procedures.brace.steps, maneuvers.defend.cost]

conditions:
  committed:
    phrase: "{bearer} is committed"
    denial: "{bearer} is not committed"
    quiet: true
    triggers:
      - when: start of turn
        steps:
          - {set: bearer.action, to: 0}
          - say: "{bearer} spent this turn's action on the parry."
          - remove: committed
        wording: When your next turn starts, you lose its action, and this condition ends.

maneuvers:
  defend:
    name: Defense
    text: Duck, give ground, or take the blow on shield or armor. The attacker wins a tie.
    describes: procedures.strike.steps.hits
    type: defense
    cost: {stamina: actor.effort}
    when: strike.declared
    by: target
    requires: [that: actor.can_answer(trigger)]
    steps: [{oppose: [trigger, actor.defense_dice]}]

  parry:
    name: Parry
    text: Meet the strike with one of your own, at the price of your next action.
    describes: conditions.committed.triggers
    type: defense
    cost: {stamina: actor.effort}
    when: strike.declared
    by: target
    inputs:
      weapon: {type: optional held item, default: actor.best_weapon(trigger.actor)}
    requires:
      - that: actor.can_answer(trigger)
      - {that: not actor.committed, else: your next action is already spent}
      - that: actor.can_strike(trigger.actor, weapon)
    steps:
      - oppose: [trigger, actor.attack_dice(weapon)]
      - {adjust: trigger, modify: {tie_misses: true}}
      - give: committed
      - afterwards:
          - {hit: [trigger.actor, weapon, trigger.blow.shortfall], if: trigger.blow.shortfall > 0}
        wording: If you roll more successes, you Hit the attacker with the weapon, by the difference.
    rulings:
      counter_blow:
        text: >
          A parry is an attack: it costs stamina and must be able to reach the attacker. You keep your
          movement in the turn whose action it took.
        describes: [maneuvers.parry.cost, maneuvers.parry.requires, conditions.committed.triggers]
