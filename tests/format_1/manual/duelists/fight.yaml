combatants:
  ana: {from: fencing_master, side: red, at: [0, 0]}
  bruno: {from: fencing_master, side: blue, at: [2, 0]}
