format: 1
pack: tronos
combatants:
  ana:
    side: red
    at: [5, 0]
    intention: kill
    injuries: 2
    primary: 0
    secondary: 0
    agility: 3
    athletics: 4
    axes: 2
    done: [move, power_attack]
    endurance: 4
    fighting: 5
    initiative: 8
    running: 1
    strength: 2
    light_footed:
      until: {start of turn: ana}
    items:
      axe:
        hands: 2
        bulk: 1
        damage: 7
        harm: cut
        has_attacked: true
        specialty: axes
        qualities: {adaptable: true, powerful: 2, shattering: 2, snagging: 1}
      dagger:
        damage: 3
        harm: pierce
        reach: 0
        specialty: short_blades
        qualities: {fast: 2, piercing: 4, slippery: true}
      jack: {armor: 3, worn: true}
  lia:
    side: red
    at: [-4, 3]
    intention: defend
    tactics: marksman
    primary: 0
    secondary: 0
    agility: 4
    athletics: 3
    awareness: 3
    bows: 3
    discards: 1
    done: [draw, quick_attack]
    endurance: 3
    fighting: 3
    initiative: 14
    marksmanship: 4
    quickness: 1
    items:
      bow:
        hands: 2
        ability: marksmanship
        bonus_from: agility
        bulk: 1
        damage: 4
        fires: arrow
        has_attacked: true
        specialty: bows
        qualities: {two_handed: true, long_range: true, training: 1}
      arrows: {ammunition_kind: arrow, damage: 2, harm: pierce, quantity: 19}
      sword:
        damage: 4
        harm: cut
        specialty: short_blades
        qualities: {fast: 1}
      jack: {armor: 3, worn: true}
  bruno:
    side: blue
    at: [6, 0]
    intention: defend
    health: 0
    injuries: 3
    primary: 0
    reaction: 0
    secondary: 0
    wounds: 3
    agility: 3
    athletics: 3
    awareness: 3
    done: [move, prepare, counter_attack]
    endurance: 3
    fighting: 4
    initiative: 8
    long_blades: 1
    precedence: 1
    shattered: 2
    strength: 1
    light_footed:
      until: {start of turn: bruno}
    prepared:
      response: counter_attack
      fully: false
      until: {start of turn: bruno}
    off_balance:
      until: {start of turn: bruno}
    dead: true
    defeated: true
    prone: true
    helpless: true
    items:
      sword:
        hands: 1
        damage: 5
        harm: cut
        has_attacked: true
        specialty: long_blades
        qualities: {defensive: 1}
      shield:
        hands: 1
        bulk: 1
        damage: 2
        specialty: shields
        qualities: {defensive: 3}
      dagger:
        damage: 3
        harm: pierce
        reach: 0
        specialty: short_blades
        qualities: {fast: 2, piercing: 4, slippery: true}
      leather: {armor: 6, bulk: 1, worn: true}
  sigrid:
    side: blue
    at: [7, 1]
    intention: defend
    primary: 0
    reaction: 0
    secondary: 0
    agility: 3
    athletics: 3
    awareness: 3
    done: [move, prepare, counter_attack]
    endurance: 3
    fighting: 4
    initiative: 10
    spears: 2
    strength: 1
    light_footed:
      until: {start of turn: sigrid}
    prepared:
      response: counter_attack
      fully: false
      until: {start of turn: sigrid}
    off_balance:
      until: {start of turn: sigrid}
    items:
      spear:
        hands: 2
        bulk: 1
        damage: 6
        harm: pierce
        has_attacked: true
        reach: 2
        specialty: spears
        qualities: {adaptable: true, polearm: true, piercing: 4}
      sword:
        damage: 4
        harm: cut
        specialty: short_blades
        qualities: {fast: 1}
      leather: {armor: 6, bulk: 1, worn: true}
