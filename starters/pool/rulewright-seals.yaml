# Written by Rulewright. It ties each hand-written text to its logic. Keep it with the pack.
seals:
  - maneuvers.parry | text | text | 0252451103003013 | 74234e98 | self.when=a33a04a7
  - procedures.attack | wording | steps.dice | 2897cc566d00229a | cd2c53c3
  - rules.yaml | text | chapter | 05636031270001aa | 74234e98 | resources.action=36f94cb1 | resources.move=36f94cb1 | resources.reaction=36f94cb1
  - stats.fighting | text | text | 1302670133020012 | 74234e98 | procedures.attack.steps.dice.keep=6d4a4ca3
  - stats.training | text | text | 0034451021000205 | 74234e98 | procedures.attack.steps.dice.dice=e623c627
  - values.nearest_enemy | hidden | hidden | - | 7da5f0cd
