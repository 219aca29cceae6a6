values:
  guard:
    params: {base: 4}
    terms: {base: base, wits: wits}     # or `formula:`
    min: 0
  can_reach:
    inputs: {other: combatant}          # read as actor.can_reach(target)
    formula: distance(self, other) <= 1
  out_cold:
    decides: out
    formula: grit == 0
  speed:
    decides: order
    formula: [wits, brawn]

tables:
  blows:
    key: margin                         # without `key`, rows have names
    columns: {damage: number}
    rows:
      up to -1: {damage: 0}
      0-3: {damage: 2}
      4+: {damage: margin}
