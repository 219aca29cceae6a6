pack: club
max_rounds: 2
lookahead: {blue: 10}
combatants:
  ana: {from: shield_bearer, side: red, tactics: stubborn}
  bruno: {from: shield_bearer, side: blue, at: [1, 0]}
