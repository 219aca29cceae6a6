# Written by Rulewright. It ties each hand-written text to its logic. Keep it with the pack.
seals:
  - options.success_from | text | text | 0329440133000103 | 74234e98 | procedures.test.steps.successes=5d727fd3
  - procedures.test | wording | steps.dice | 2624780214007046 | 513295f0
  - procedures.test | wording | steps.successes | 0007250010000011 | 5d727fd3
  - rules.yaml | text | chapter | 05636031270001aa | 74234e98 | resources.action=36f94cb1 | resources.move=36f94cb1 | resources.reaction=36f94cb1
  - values.nearest_enemy | hidden | hidden | - | 7da5f0cd
