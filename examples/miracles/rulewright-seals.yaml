# Written by Rulewright. It ties each hand-written text to its logic. Keep it with the pack.
seals:
  - maneuvers.mend | text | rulings.too_late | 0323782233001246 | 74234e98 | values.flock=842effa5
  - prayers.yaml | text | chapter | 0a78772044022135 | 74234e98 | maneuvers.mend.cost=7e5f1a3f | maneuvers.smite.cost=44ad769e | maneuvers.ward.cost=49dee420 | procedures.pray.steps=d092be39
  - procedures.pray | wording | phrase | 1561232102011112 | 85c1d887
  - procedures.pray | wording | steps.miracle | 0765951242021138 | d092be39
  - tactics.devout | text | text | 2354633347001054 | 74234e98 | self.habits=57671646 | values.nearly_finished=0f9d79f1
  - values.flock | hidden | hidden | - | 842effa5
  - values.flock | wording | phrase | 0011120002000001 | 842effa5
