combatants:
  priest: {from: priest, side: pilgrims, at: [0, 0]}
  spearman: {from: spearman, side: pilgrims, at: [1, 0]}
  duelist: {from: duelist, side: robbers, at: [6, 0]}
  bandit: {from: bandit, side: robbers, at: [6, 1]}
