# Written by Rulewright. It ties each hand-written text to its logic. Keep it with the pack.
seals:
  - procedures.attack | wording | phrase | 1411520311010011 | 46841905
  - procedures.test | wording | phrase | 0115530002012002 | ed556ee8 | self.params.critical_divisor=53654959
