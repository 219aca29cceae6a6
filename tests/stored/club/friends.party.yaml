combatants:
  ana: {from: shield_bearer, side: red, tactics: stubborn}
