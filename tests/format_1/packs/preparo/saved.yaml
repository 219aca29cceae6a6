format: 1
pack: preparo
combatants:
  ana:
    side: red
    at: [1, 0]
    hit_points: 0
    move_action: 0
    readiness: 6
    simple_action: 0
    armor: 6
    attribute: 2
    lot: 1
    max_hit_points: 40
    reaction_abilities: [protect]
    reflexes: 2
    skill: 1
    speed: 5
    items:
      sword: {hands: 1, damage: 3}
  caio:
    side: red
    at: [0, 0]
    move_action: 0
    simple_action: 0
    armor: 2
    attribute: 2
    lot: 1
    max_hit_points: 25
    reflexes: 5
    skill: 2
    items:
      bow: {hands: 2, damage: 2, grip: 2, reach: 30}
      dagger: {damage: 1, throwing_range: 6}
  bruno:
    side: blue
    at: [2, 0]
    hit_points: 10
    move_action: 0
    readiness: 10
    simple_action: 0
    armor: 2
    attribute: 1
    lot: 1
    reaction_abilities: [parry]
    reflexes: 6
    skill: 2
    unique_ability: 7
    items:
      sword: {hands: 1, damage: 3}
      dagger: {hands: 1, damage: 1, throwing_range: 6}
  dora:
    side: blue
    at: [12, 2]
    move_action: 0
    readiness: 6
    simple_action: 0
    attribute: 1
    lot: 1
    max_hit_points: 25
    power: 3
    reflexes: 3
    items:
      fire_lance: {hands: 1, damage: 10, loaded: false, reach: 15, reload: both_actions}
      spark: {hands: 1, reach: 8, reload: no_action}
