# Give this file to `rulewright fight` to watch the fight. Add `--play red` to take a side.
combatants:
  ana: {from: bandit, side: red, at: [0, 0]}
  bruno: {from: guard, side: blue, at: [8, 0]}
