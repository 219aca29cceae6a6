chapter:
  name: Sample equipment and characters
  text: The rules list no equipment and no characters. These were made up for this pack.

items:
  dagger: {damage: 1, throwing_range: 6}
  sword: {damage: 3}
  pike: {damage: 4, reach: 2, grip: 2}
  bow: {damage: 2, reach: 30, grip: 2, reload: either_action}
  heavy_crossbow: {damage: 8, reach: 40, grip: 2, reload: both_actions}
  spark: {text: A spell too slight to need conjuring., reach: 8, reload: no_action}
  fire_lance: {text: A complex spell., damage: 10, reach: 15, reload: both_actions, loaded: false}

creatures:
  shield_bearer:
    name: Shield-Bearer
    attribute: 2
    skill: 1
    reflexes: 2
    armor: 6
    max_hit_points: 40
    speed: 5
    reaction_abilities: [protect]
    items: {sword: {from: sword, hands: 1}}
  duelist:
    attribute: 1
    skill: 2
    unique_ability: 7
    reflexes: 6
    armor: 2
    reaction_abilities: [parry]
    items: {sword: {from: sword, hands: 1}, dagger: {from: dagger, hands: 1}}
  pikeman:
    attribute: 2
    skill: 1
    reflexes: 2
    armor: 4
    items: {pike: {from: pike, hands: 2}}
  archer:
    attribute: 2
    skill: 2
    reflexes: 5
    armor: 2
    max_hit_points: 25
    items: {bow: {from: bow, hands: 2}, dagger: {from: dagger}}
  crossbowman:
    attribute: 1
    skill: 2
    reflexes: 3
    armor: 3
    items: {crossbow: {from: heavy_crossbow, hands: 2}, sword: {from: sword}}
  mage:
    attribute: 1
    power: 3
    reflexes: 3
    max_hit_points: 25
    items: {fire_lance: {from: fire_lance, hands: 1}, spark: {from: spark, hands: 1}}
