choices:
  maneuver_type:              # the one choice that maneuvers' `type` comes from
    members: [attack, defense, movement]

stats:
  brawn: {group: ability, default: 2, min: 1, max: 5}
  wits: {group: ability, default: 2, min: 1, max: 5}
  damage: {of: item}
  crowded: {of: scene, default: false}

options:
  toughness: {default: 5, text: Grit for each rank of brawn.}

resources:
  grit:
    max: options.toughness * brawn
  action: {start: 1, reset: start of turn, quiet: true}
  reaction: {start: 1, reset: start of turn, quiet: true}
