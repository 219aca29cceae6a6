# Written by Rulewright. It ties each hand-written text to its logic. Keep it with the pack.
seals:
  - procedures.attack | wording | phrase | 1411520311010011 | c8ccfa0f | self.params.critical_from=046419ca | self.params.fumble_up_to=391552c0
  - rules.yaml | text | chapter | 0644aa4139002287 | 74234e98 | passives.rolling_initiative.triggers=4fe8dd05 | resources.action=36f94cb1 | resources.movement=36f94cb1
