chapter:
  name: Fatigue
  text: You can push past your limits once in each of your rounds, and pay for it on every test.
  describes: [values.can_tire, procedures.tire, values.strain.terms.fatigue]

choices:
  relief:
    name: uses of fatigue
    members:
      bulk: ignoring half of your bulk
      armor: ignoring your armor penalty
      wound: ignoring one wound
      injuries: ignoring all injuries
      action: one more secondary action
      response: one more reaction

stats:
  tired: {name: tired this round, default: false, reset: start of turn, quiet: true, hidden: true}

resources:
  fatigue:
    text: Each is −1 on every test. Resting it off is outside these rules.
    describes: [values.strain.terms.fatigue, procedures.test.steps.strain, procedures.test.steps.total]
    max: endurance
    start: 0
    rulings:
      demanded:
        text: >
          Fatigue that a maneuver demands counts toward the one a round and toward the most that you
          can have. Fatigue is otherwise taken only by choice, never to make a maneuver legal.
        describes: [procedures.tire, values.can_tire]
  frustration:
    text: Each is −1 on every test.
    describes:
      - values.strain.terms.frustration
      - procedures.test.steps.strain
      - procedures.test.steps.total
    max: will
    start: 0
    rulings:
      source:
        text: The narrator hands out frustration, up to your rank in Will.
        describes: resources.frustration.max

values:
  can_tire:
    name: able to take fatigue
    formula: not tired and fatigue < endurance
    wording: >
      You can take a fatigue if you have taken none in this round, and have less fatigue than Endurance.
  felt_injuries: {name: injuries that count, formula: injuries, phrase: "{injuries}", hidden: true}
  felt_wounds: {name: wounds that count, formula: wounds, min: 0, phrase: "{wounds}", hidden: true}
  felt_bulk: {name: bulk that counts, formula: carried_bulk, phrase: "{carried_bulk}", hidden: true}
  felt_armor_penalty:
    name: armor penalty that counts
    formula: sum(item.armor_penalty for item in items if item.worn)
    phrase: your armor penalty
    hidden: true

procedures:
  tire:
    name: Take Fatigue
    requires:
      - that: not actor.tired
        else: you already took fatigue this round
      - that: actor.can_tire
        else: you can take no more fatigue
    steps:
      - {change: actor.fatigue, by: +1}
      - {set: actor.tired, to: true, wording: You can take no more until your next turn starts.}
    stat_line:
      requires: you have taken none in this round, and have less fatigue than Endurance
    wording: Mark one fatigue. You can take no more until your next turn starts.

maneuvers:
  exert:
    name: Exert Yourself
    text: Push through a burden, or find the strength to act once more.
    inputs: {relief: {type: relief, name: the use}}
    steps:
      - do: tire
      - {give: ignoring_bulk, until: start of next turn, if: relief == bulk}
      - {give: ignoring_armor, until: start of next turn, if: relief == armor}
      - {give: ignoring_a_wound, until: start of next turn, if: relief == wound}
      - {give: ignoring_injuries, until: start of next turn, if: relief == injuries}
      - {change: actor.secondary, by: +1, if: relief == action}
      - {change: actor.reaction, by: +1, if: relief == response}
    stat_line:
      inputs: ""
      requires: you can take a fatigue
    wording: >
      Take a fatigue, and choose one benefit. Either gain one more secondary action or one more
      reaction; or, until your next turn starts, ignore half of your bulk, your armor penalty, one
      wound, or all of your injuries.
    rulings:
      no_action:
        text: Exerting yourself takes no action, and does not count as your focus maneuver.
        describes: maneuvers.exert
      extra_action:
        text: The extra action or reaction is still bound by the limit of one maneuver of a type.
        describes: passives.action_economy.forbid

  exert_out_of_turn:
    name: Exert Yourself Out of Turn
    text: It takes no reaction.
    describes: maneuvers.exert_out_of_turn
    when: before maneuver
    inputs: {relief: {type: relief, name: the use}}
    requires:
      - that: trigger.type != none
        else: there is no action to answer
        wording: the maneuver takes an action or a reaction
      - that: relief != action
        else: an extra secondary action is for your own turn
    steps: [{do: exert}]
    stat_line:
      when: before someone else's action or reaction
      who: ""
      inputs: ""
      requires: you can take a fatigue
    wording: Exert Yourself, for any benefit but the secondary action.

conditions:
  ignoring_bulk:
    modify:
      felt_bulk: -floor(bearer.carried_bulk / 2)
    wording: Half of your bulk, rounded down, gives you no penalty.
  ignoring_armor:
    name: ignoring armor penalty
    modify:
      felt_armor_penalty: {set: 0}
    wording: Your armor penalty counts as 0.
  ignoring_a_wound:
    modify:
      felt_wounds: -1
    wording: One of your wounds gives you no penalty. It still counts toward your death.
  ignoring_injuries:
    modify:
      felt_injuries: {set: 0}
    wording: Your injuries give you no penalty. They still count toward the most that you can take.
