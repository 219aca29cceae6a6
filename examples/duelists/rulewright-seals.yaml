# Written by Rulewright. It ties each hand-written text to its logic. Keep it with the pack.
seals:
  - tactics.fencer | text | text | 0423482332101133 | 74234e98 | self.habits=d8ab463b
