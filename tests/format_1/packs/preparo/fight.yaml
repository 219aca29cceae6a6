pack: preparo
combatants:
  ana: {from: shield_bearer, side: red, at: [1, 0]}
  caio: {from: archer, side: red, at: [0, 0]}
  bruno: {from: duelist, side: blue, at: [8, 0]}
  dora: {from: mage, side: blue, at: [12, 2]}
