pack: shinobi
combatants:
  guard: {from: temple_guard, side: temple, at: [0, 0]}
  seer: {from: seer, side: temple, at: [-3, 2]}
  ronin: {from: ronin, side: intruders, at: [12, 0]}
  scout: {from: scout, side: intruders, at: [16, 3]}
