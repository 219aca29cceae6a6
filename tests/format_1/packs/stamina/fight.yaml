pack: stamina
combatants:
  ana: {from: knight, side: red, at: [0, 0]}
  caio: {from: hunter, side: red, at: [-3, 2]}
  bruno: {from: duelist, side: blue, at: [6, 0]}
  dora: {from: spearman, side: blue, at: [7, 2]}
