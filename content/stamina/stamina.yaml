chapter:
  name: Stamina and lethality
  text: Stamina is lost and won back all through a fight. Lethality only rises.

options:
  base_effort:
    name: Cost of an attack or defense
    text: The stamina that each takes without armor.
    describes: values.effort.terms.base
    default: 1
    min: 0
  collapse_outside_wrestling:
    name: Collapse outside wrestling
    text: When this is off, only a wrestler is left helpless by running out of stamina.
    describes: procedures.collapse.steps
    default: true
  finishing_reach:
    name: Reach of a finishing blow
    text: How near you must be to finish someone who is helpless.
    describes: maneuvers.finishing_blow.requires
    default: 1
    min: 0

stats:
  max_stamina:
    name: full stamina
    default: 10
    min: 1
    text: Your stamina when you are fully rested.
    describes: resources.stamina.max
  lethality_limit:
    text: The lethality that puts you out of the fight.
    describes: values.out_of_the_fight
    default: 5
    min: 1

resources:
  stamina:
    text: It pays for attacks and defenses, and damage comes off it.
    describes: [maneuvers.attack.cost, maneuvers.defend.cost, procedures.drain.steps.target.stamina]
    max: max_stamina
    stat_line:
      start: full
      most: your full stamina
    rulings:
      one_pool: The source's energy and its stamina are the same pool.
  lethality:
    text: The lasting harm that you have taken. Every hit adds to it, however little damage it deals.
    describes: [procedures.hit.steps.lethality, procedures.hit.steps.target.lethality]
    start: 0
    max: lethality_limit
    stat_line: {most: your lethality limit}

values:
  effort:
    text: The stamina that one attack or one defense costs you.
    describes: [maneuvers.attack.cost, maneuvers.defend.cost]
    params: {least: 1}
    terms:
      base: options.base_effort
      load: sum(piece.load for piece in armor)
    min: least
    wording: >
      Effort is {options.base_effort} plus the load of your armor and shield. Whatever your bonuses,
      it is at least {least}.
    rulings:
      load:
        text: Armor adds its load to the cost of each attack and defense. You must be able to pay all of it.
        describes: [values.effort.terms.load, maneuvers.attack.cost, maneuvers.defend.cost]
        option: base_effort

  out_of_the_fight:
    decides: out
    formula: lethality >= lethality_limit or escaped
    wording: You are out when your lethality reaches your lethality limit, or when you have escaped.

  is_stopped:
    name: helpless or out
    hidden: true
    formula: helpless or self.is_out

procedures:
  drain:
    name: Damage
    inputs:
      target: combatant
      amount: {type: number, name: damage}
    stat_line: {inputs: ""}
    steps:
      - {change: target.stamina, by: -amount, wording: Take the damage off the target's stamina.}
      - {do: collapse, by: target, wording: "If none is left, see Running Out of Stamina."}

  recover:
    name: Recovery
    params: {base: 1}
    steps:
      - change: actor.stamina
        by: base + actor.meditation
        wording: Regain stamina equal to {base} + your Meditation.
      - give: resting
        until: start of next turn
        wording: You are resting until your next turn starts.

  collapse:
    name: Running Out of Stamina
    steps:
      - stop_if: actor.stamina > 0 or actor.is_stopped
        wording: >
          You collapse when a blow or your own effort leaves you at 0 stamina, unless you are already
          helpless or out.
      - stop_if: not options.collapse_outside_wrestling and not actor.wrestling
        wording: >
          Without the option “Collapse outside wrestling”, this happens only to a wrestler.
      - let: timekeeper
        name: acting combatant
        be: actor if active == none else active
        wording: ""
      - give: helpless
        until: end of next turn of timekeeper
        wording: >
          You are helpless until the end of the next turn of whoever has the turn now; or of your own,
          if nobody has.
      - do: release
        wording: If you were wrestling, the hold is broken.
    rulings:
      anywhere:
        text: >
          The source describes collapse for wrestlers. Here it comes to anyone who loses or spends
          their last stamina. What you spent it on is settled first.
        describes:
          - procedures.collapse.steps
          - procedures.drain.steps.collapse
          - passives.exhaustion
          - procedures.strike.steps.collapse
        option: collapse_outside_wrestling
      one_round:
        text: >
          The round runs from the turn in which you collapse to the end of the same combatant's next
          turn. You get up with no stamina, and collapse again if you are hit before you regain any.
        describes: [procedures.collapse.steps, procedures.drain.steps.collapse]

passives:
  exhaustion:
    name: Exhaustion
    triggers:
      - when: after maneuver
        if: stamina in paid and type == attack
        wording: >
          If you spend your last stamina on an attack, settle the attack first. Then see Running Out
          of Stamina.
        steps:
          - do: collapse

conditions:
  helpless:
    text: For one round you can neither act nor defend yourself.
    describes: [conditions.helpless.forbid, procedures.collapse.steps.helpless]
    forbid:
      - what: maneuver
        because: you are helpless
        wording: ""

  resting:
    params: {extra_damage: 2}
    text: You cannot attack, defend or take any other maneuver.
    describes: conditions.resting.forbid
    modify:
      drain.amount:
        add: extra_damage
        as: target
        if: origin == none or origin.type != magic
        wording: Whenever you take damage, except from magic, you take {extra_damage} more.
    forbid:
      - what: maneuver
        because: you are resting
        wording: ""

maneuvers:
  rest:
    name: Rest
    text: Give the whole turn to getting your breath back. You cannot change stance or tactic in it.
    describes: [maneuvers.rest.cost, maneuvers.rest.requires, conditions.resting.forbid]
    type: recovery
    cost: action + movement
    requires:
      - that: not actor.has_begun
        else: resting takes the whole turn
    stat_line: {requires: you have done nothing else this turn}
    steps:
      - do: recover
        wording: >
          Regain stamina equal to {procedures.recover.base} + your Meditation. Until your next turn
          you are resting: you cannot defend, and attacks deal you {conditions.resting.extra_damage}
          more damage.
        describes: [procedures.recover.steps, conditions.resting]
    rulings:
      span:
        text: >
          The stamina comes back at once, and the rest lasts until your next turn starts. Defense and
          rest exclude each other for that time; having defended earlier does not stop you resting.
        describes: [maneuvers.rest.requires, procedures.recover.steps, conditions.resting.forbid]

  finishing_blow:
    name: Finishing Blow
    text: End the fight for a helpless enemy, with a blade or with your hands. There is no roll.
    describes: [maneuvers.finishing_blow.requires, maneuvers.finishing_blow.steps]
    type: attack
    cost: action
    inputs: {target: enemy}
    requires:
      - that: target.helpless
        else: "{target} is not helpless"
      - that: distance(actor, target) <= options.finishing_reach
        else: "{target} is out of reach"
    stat_line:
      inputs: a helpless enemy, no farther than {options.finishing_reach}
      requires: ""
    steps:
      - set: target.lethality
        to: target.lethality_limit
        wording: The target's lethality rises to its limit, which puts them out of the fight.
    rulings:
      adjacent:
        text: Any enemy at distance 1 or less may deal it. It takes an action and no stamina.
        describes: [maneuvers.finishing_blow.cost, maneuvers.finishing_blow.requires]
        option: finishing_reach
