# Written by Rulewright. It ties each hand-written text to its logic. Keep it with the pack.
seals:
  - procedures.attack | wording | phrase | 1411520311010011 | ea9b1d4d | self.params.margin_per_degree=d10a4bc9
  - rules.yaml | text | chapter | 05637131270002ba | 74234e98 | resources.action=36f94cb1 | resources.movement=36f94cb1 | resources.reaction=36f94cb1
