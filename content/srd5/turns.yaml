chapter:
  name: Turns and Movement
  text: >
    On your turn you have your movement, an action and a bonus action, in any order. You may split
    your movement around them. Between your turns you have one reaction.

choices:
  maneuver_type: {members: [movement, attack, action, spell, feature]}

stats:
  speed: {default: 30, min: 0, notation: "{n} ft"}
  fly: {name: flying speed, min: 0, notation: "{n} ft"}
  swim: {name: swimming speed, min: 0, notation: "{n} ft"}
  in_water: {of: scene, name: a fight in water, default: false}
  initiative: {quiet: true}
  tie_break: {name: lot, quiet: true, hidden: true}

resources:
  action: {start: 1, reset: start of turn, quiet: true}
  bonus_action: {start: 1, reset: start of turn, quiet: true}
  reaction: {start: 1, reset: start of turn, quiet: true}
  movement: {start: pace, reset: start of turn, quiet: true}

values:
  turn_order: {decides: order, formula: [initiative, tie_break]}
  best_speed:
    formula: max(speed, fly, swim if in_water else 0)
    rulings:
      no_altitude: Those who fly keep near the ground, unless the narrator moves them.
  movement_cost:
    inputs: {destination: position}
    formula: way(self, destination)
  pace: {formula: best_speed}
  can_dodge:
    formula: pace > 0 and not incapacitated
  provokes:
    phrase: "{self} {self:you=provoke|provokes} opportunity attacks"
    denial: "{self} {self:you=provoke|provokes} no opportunity attacks"
    formula: true
  visible:
    formula: true
  can_see:
    inputs: {creature: combatant}
    phrase: "{self} can see {creature}"
    denial: "{self} cannot see {creature}"
    formula: creature.visible and sees(self, creature)

passives:
  rolling_initiative:
    triggers:
      - when: start of fight
        steps:
          - {roll: die, dice: d20}
          - {set: bearer.initiative, to: die.total + bearer.modifier(dexterity)}
  breaking_ties:
    triggers:
      - when: start of fight
        after: rolling_initiative
        steps: [{rank: tie_break, by: [lots]}]

maneuvers:
  move:
    type: movement
    cost: {movement: actor.movement_cost(to)}
    inputs: {to: {type: position, within: actor.movement}}
    requires: [{that: actor.pace > 0}, {that: to != actor.at}]
    steps: [{move: actor, to: to}]
    rulings:
      one_square: Every creature fills one square, whatever its size.
  stand_up:
    type: movement
    cost: {movement: floor(actor.pace / 2)}
    requires: [{that: actor.prone}, {that: actor.pace > 0}]
    steps: [{remove: prone}]
  dash:
    type: action
    cost: action
    steps: [{change: actor.movement, by: actor.pace}]
  disengage:
    type: action
    cost: action
    steps:
      - give: disengaging
        until: end of this turn
        modify: {provokes: false}
  dodge:
    type: action
    cost: action
    steps:
      - give: dodging
        until: start of next turn
        modify:
          attack_roll.disadvantage: {set: true, as: target, if: bearer.can_dodge and bearer.can_see(actor)}
          saving_throw.advantage: {set: true, if: bearer.can_dodge and ability == dexterity}
  help:
    type: action
    cost: action
    params: {distance: 5}
    inputs: {target: enemy}
    requires: [{that: "distance(actor, target) <= distance"}]
    steps:
      - {give: distracted, to: target, with: {helper: actor}, until: start of next turn of actor}
  hide:
    type: action
    cost: action
    requires:
      - that: actor.cover > 2 or not any(foe.can_see(actor) for foe in actor.enemies)
    steps:
      - {ability_check: stealth, as: check}
      - give: hidden
        until: after attack_roll
        if: all(check.total >= foe.passive_perception for foe in actor.enemies)
  opportunity_attack:
    type: attack
    cost: reaction
    when: leaving reach
    inputs: {weapon: own item}
    requires:
      - that: trigger.actor.provokes and actor.can_see(trigger.actor)
      - that: weapon.reaches(trigger.actor)
    steps: [{strike: [trigger.actor, weapon]}]

conditions:
  distracted:
    carries: {helper: combatant}
    as: target
    if: actor in helper.allies
    modify: {attack_roll.advantage: true}
    triggers: [{when: after attack_roll, steps: [{remove: distracted}]}]
  hidden:
    modify: {visible: false}
    triggers:
      - when: end of turn
        after: afflicted
        if: bearer.cover <= 2 and any(sees(foe, bearer) for foe in bearer.enemies)
        steps: [{remove: hidden}]
  cover:
    text: The narrator gives it, as 2 for half cover and 5 for three-quarters cover.
    level: X
    situation: true
    modify:
      attack_roll.armor_class: {add: X, as: target}
      saving_throw.total: {add: X, if: ability == dexterity}
