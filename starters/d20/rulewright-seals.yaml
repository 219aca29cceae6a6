# Written by Rulewright. It ties each hand-written text to its logic. Keep it with the pack.
seals:
  - rules.yaml | text | chapter | 0644994139002177 | 74234e98 | passives.rolling_initiative.triggers=4fe8dd05 | resources.action=36f94cb1 | resources.move=36f94cb1
  - values.nearest_enemy | hidden | hidden | - | 7da5f0cd
