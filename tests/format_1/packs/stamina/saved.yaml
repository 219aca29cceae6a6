format: 1
pack: stamina
combatants:
  ana:
    side: red
    at: [1, 0]
    action: 0
    lethality: 3
    stamina: 4
    blades: 3
    fitness: 2
    has_begun: true
    initiative: 4
    lethality_limit: 6
    max_stamina: 22
    meditation: 2
    strength: 4
    tie_rank: 1
    beset:
    - attacker: bruno
      until: {start of turn: bruno}
    - attacker: dora
      until: {start of turn: dora}
    items:
      sword: {hands: 1, damage: 3}
      shield:
        hands: 1
        protection: 1
        skill: hafted
        qualities: {shield: true}
      plate:
        load: 2
        protection: 4
        worn: true
        qualities: {well_fitted: 1}
  caio:
    side: red
    at: [-3, 2]
    action: 0
    movement: 0
    stamina: 10
    has_begun: true
    initiative: 6
    marksmanship: 3
    max_stamina: 12
    meditation: 1
    stance: cunning
    tie_rank: 1
    wits: 3
    shooting:
      until: {start of turn: caio}
    items:
      bow:
        hands: 2
        damage: 3
        reach: 20
        skill: marksmanship
        qualities: {missile: true, two_handed: true}
      dagger: {damage: 2, reach: 0}
  bruno:
    side: blue
    at: [2, 0]
    action: 0
    lethality: 1
    movement: 0
    stamina: 7
    agility: 4
    blades: 4
    fitness: 2
    has_begun: true
    initiative: 7
    max_stamina: 16
    meditation: 2
    stance: nimble
    tie_rank: 1
    beset:
    - attacker: caio
      until: {start of turn: caio}
    - attacker: ana
      until: {start of turn: ana}
    committed: true
    items:
      right_blade:
        hands: 1
        damage: 2
        qualities: {paired: true}
      left_blade:
        hands: 1
        damage: 2
        qualities: {paired: true}
  dora:
    side: blue
    at: [3, 1]
    action: 0
    movement: 0
    stamina: 16
    fitness: 2
    hafted: 3
    has_begun: true
    initiative: 6
    max_stamina: 18
    meditation: 1
    strength: 3
    tie_rank: 2
    unarmed: 2
    items:
      spear:
        hands: 2
        damage: 3
        min_reach: 1
        reach: 2
        skill: hafted
        qualities: {two_handed: true}
      mail: {load: 1, protection: 3, worn: true}
