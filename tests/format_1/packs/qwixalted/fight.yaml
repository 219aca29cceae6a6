pack: qwixalted
combatants:
  ana: {from: sun_champion, side: red, at: [0, 0]}
  caio: {from: turtle_monk, side: red, at: [0, 1]}
  bruno: {from: horse_archer, side: blue, at: [6, 0]}
  dora: {from: bandit, side: blue, at: [4, 0], group: 1}
  edu: {from: bandit, side: blue, at: [4, 1], group: 1}
  flor: {from: bandit, side: blue, at: [5, 1], group: 1}
