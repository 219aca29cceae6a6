chapter:
  name: Stamina and lethality
  text: Stamina is lost and won back all through a fight. Lethality only rises.

options:
  base_effort: {name: base effort, default: 1, min: 0}
  collapse_outside_wrestling: {name: collapse outside wrestling, default: true}
  finishing_reach: {name: reach of a finishing blow, default: 1, min: 0}

stats:
  max_stamina: {name: full stamina, default: 10, min: 1}
  lethality_limit: {default: 5, min: 1}

resources:
  stamina:
    text: Your breath and your strength.
    max: max_stamina
    stat_line: {start: full}
    rulings:
      one_pool: The source's energy and its stamina are the same pool.
  lethality: {text: The lasting harm that you have taken., start: 0, max: lethality_limit}

values:
  effort:
    text: What one attack or one defense takes out of you.
    params: {least: 1}
    terms:
      base: options.base_effort
      load: armor_load
    min: least
    rulings:
      load:
        text: Armor adds its load to the cost of each attack and defense. You must be able to pay all of it.
        describes: [values.effort.terms, maneuvers.attack.cost, maneuvers.defend.cost]
        option: base_effort

  out_of_the_fight:
    decides: out
    formula: lethality >= lethality_limit or escaped
    wording: You are out when your lethality reaches your lethality limit, or when you have escaped.

  is_stopped:
    hidden: true
    phrase: "{self} is helpless or out of the fight"
    denial: "{self} is still standing"
    formula: helpless or self.is_out

  timekeeper:
    hidden: true
    phrase: whoever has the turn now
    formula: self if active == none else active

procedures:
  drain:
    name: Damage
    phrase: "{target} {target:you=take|takes} damage equal to {amount}"
    inputs: {target: combatant, amount: {type: number, name: damage}}
    steps:
      - {change: target.stamina, by: -amount}
      - {collapse: , by: target}

  collapse:
    name: Collapse
    phrase: "{actor} must collapse if out of stamina"
    steps:
      - stop_if: actor.stamina > 0 or actor.is_stopped
      - stop_if: not options.collapse_outside_wrestling and not actor.wrestling
        wording: Without the option “{options.collapse_outside_wrestling}”, only a wrestler collapses.
      - {give: helpless, until: end of next turn of actor.timekeeper}
      - release:
    rulings:
      anywhere:
        text: >
          The source describes collapse for wrestlers. Here it comes to anyone who loses or spends
          their last stamina. What you spent it on is settled first.
        describes: [procedures.collapse.steps, passives.exhaustion]
        option: collapse_outside_wrestling
      one_round:
        text: >
          The round of helplessness is counted from the turn in which you collapse, so it costs you one
          turn. You get up with no stamina, and collapse again if you are hit before you regain any.
        describes: [procedures.collapse.steps, procedures.drain.steps]

  recover:
    name: Recovery
    phrase: "regain stamina equal to {base} + your Meditation"
    params: {base: 1}
    steps: [{change: actor.stamina, by: base + actor.meditation}]

passives:
  exhaustion:
    name: Exhaustion
    if: bearer.stamina == 0
    triggers:
      - when: after maneuver
        if: stamina in paid and type == attack
        steps: [collapse: ]
      - {when: after strike, as: target, if: answered, steps: [collapse: ]}
    wording: >
      If you spend your last stamina on an attack, or on answering a strike, settle that first. Then
      you Collapse.

conditions:
  helpless:
    phrase: "{bearer} is helpless"
    denial: "{bearer} is not helpless"
    forbid: [{what: maneuver, because: you are helpless}]

  resting:
    phrase: "{bearer} is resting"
    denial: "{bearer} is not resting"
    params: {extra_damage: 2}
    modify:
      drain.amount:
        add: extra_damage
        as: target
        if: origin == none or origin.type != magic
        wording: Whenever you take damage, except from magic, you take {extra_damage} more.
    forbid: [{what: maneuver, because: you are resting}]

maneuvers:
  rest:
    name: Rest
    text: Give the whole turn to getting your breath back.
    type: recovery
    cost: action + movement
    requires: [{that: actor.yet_to_act, else: resting takes the whole turn}]
    steps:
      - recover:
      - {give: resting, until: start of next turn}
    rulings:
      span:
        text: >
          The stamina comes back at once. Defense and rest exclude each other only from then on: having
          defended earlier does not stop you resting.
        describes: [maneuvers.rest.requires, maneuvers.rest.steps]

  finishing_blow:
    name: Finishing Blow
    text: End it, with a blade or with your hands.
    type: attack
    cost: action
    inputs: {target: enemy}
    requires:
      - that: target.helpless
      - {that: "distance(actor, target) <= options.finishing_reach", else: "{target} is out of reach"}
    steps: [{set: target.lethality, to: target.lethality_limit}]
    rulings:
      adjacent:
        text: Any enemy at distance 1 or less may deal it. It takes an action and no stamina.
        describes: [maneuvers.finishing_blow.cost, maneuvers.finishing_blow.requires]
        option: finishing_reach
