# Written by Rulewright. It ties each hand-written text to its logic. Keep it with the pack.
seals:
  - maneuvers.gloat | wording | steps.actor.hit_points | 0121251010002000 | 9dad710c
