# Written by Rulewright. It ties each hand-written text to its logic. Keep it with the pack.
seals:
  - intentions.duel | wording | modify.attack.bonus_dice | 0524680238062242 | d915332b
  - intentions.duel | wording | modify.combat_defense | 05955d4234003243 | c2a62b6b
  - maneuvers.lunge | wording | requires | 2336351112001124 | d00ee909
  - maneuvers.lunge | wording | steps.attack | 0733450232020321 | 10e3378c
  - qualities.keen | wording | modify.attack.bonus_damage | 0935542433051133 | aa59f28b
  - tactics.fencer | text | text | 0423482332101133 | 74234e98 | self.habits=d8ab463b
