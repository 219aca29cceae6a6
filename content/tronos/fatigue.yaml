chapter:
  name: Fatigue
  text: You can push past your limits once in each of your rounds, and pay for it on every test.
  describes: [values.can_tire, procedures.tire, values.strain.terms.fatigue]

stats:
  tired: {name: tired this round, default: false, reset: start of turn, quiet: true}

resources:
  fatigue:
    text: Spent effort. It weighs on every test until you rest.
    max: endurance
    start: 0
    rulings:
      demanded:
        text: >
          Fatigue that a maneuver demands counts toward the one a round and toward the most that you
          can have. Fatigue is otherwise taken only by choice, never to make a maneuver legal.
        describes: [procedures.tire, values.can_tire]
  frustration:
    text: Lost nerve, which weighs on every test.
    max: will
    start: 0
    rulings:
      source:
        text: The narrator hands out frustration, up to your rank in Will.
        describes: resources.frustration.max

values:
  can_tire:
    name: able to take fatigue
    phrase: "{self} can take a fatigue"
    formula: not tired and fatigue < endurance

  # What counts toward penalties, which fatigue can lift.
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
    phrase: "{actor} {actor:you=take|takes} a fatigue"
    requires: [{that: actor.can_tire, else: "you already took fatigue this round, or can take no more fatigue"}]
    steps: [{change: actor.fatigue, by: +1}, {set: actor.tired, to: true}]

tables:
  relief:
    name: Uses of Fatigue
    key_name: use
    rows:
      bulk:
        name: ignoring half of your bulk
        steps: [{give: ignoring_bulk, until: start of next turn, modify: {felt_bulk: -1 per 2 bearer.carried_bulk}}]
      armor:
        name: ignoring your armor penalty
        steps: [{give: ignoring_armor, until: start of next turn, modify: {felt_armor_penalty: {set: 0}}}]
      wound:
        name: ignoring one wound
        steps: [{give: ignoring_a_wound, until: start of next turn, modify: {felt_wounds: -1}}]
      injuries:
        name: ignoring all injuries
        steps: [{give: ignoring_injuries, until: start of next turn, modify: {felt_injuries: {set: 0}}}]
      action: {name: one more secondary action, steps: [{change: actor.secondary, by: +1}]}
      response: {name: one more reaction, steps: [{change: actor.reaction, by: +1}]}
    rulings:
      penalties_only: >
        What you ignore gives you no penalty. It still counts toward the most that you can take, and
        toward your death.

maneuvers:
  exert:
    name: Exert Yourself
    text: Push through a burden, or find the strength to act once more.
    inputs: {relief: {type: relief, name: use}}
    steps: [tire: , relief: relief]
    rulings:
      no_action:
        text: Exerting yourself takes no action, and does not count as your focus maneuver.
        describes: maneuvers.exert
      extra_action:
        text: The extra action or reaction is still bound by the limit of one maneuver of a type.
        describes: passives.action_economy.forbid

  exert_out_of_turn:
    name: Exert Yourself Out of Turn
    when: before maneuver
    inputs: {relief: {type: relief, name: use}}
    requires:
      - {that: "trigger.cost != []", else: there is no action to answer}
      - {that: relief != action, else: an extra secondary action is for your own turn}
    steps: [tire: , relief: relief]
