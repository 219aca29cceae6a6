# Written by Rulewright. It keeps each numbered change on its own entry when the base moves that.
pinned:
  maneuvers.strike.steps after 1: 1@76fbed
