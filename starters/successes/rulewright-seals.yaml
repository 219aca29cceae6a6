# Written by Rulewright. It ties each hand-written text to its logic. Keep it with the pack.
seals:
  - procedures.attack | wording | phrase | 1411520311010011 | e2c2dfcc
  - procedures.test | wording | phrase | 1114530001001004 | dae7f75d
  - rules.yaml | text | chapter | 05637131270002ba | 74234e98 | resources.action=36f94cb1 | resources.movement=36f94cb1 | resources.reaction=36f94cb1
