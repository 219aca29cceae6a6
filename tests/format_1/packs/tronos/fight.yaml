pack: tronos
combatants:
  ana: {from: raider, side: red, at: [0, 0], fighting: 5}
  lia: {from: archer, side: red, at: [-4, 3]}
  bruno: {from: soldier, side: blue, at: [9, 0]}
  sigrid: {from: spearman, side: blue, at: [10, 2]}
