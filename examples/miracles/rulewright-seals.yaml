# Written by Rulewright. It ties each hand-written text to its logic. Keep it with the pack.
seals:
  - maneuvers.mend | text | rulings.too_late | 0323782233001246 | 74234e98 | self.inputs.target=1dda7755
  - maneuvers.mend | text | text | 0515662113004152 | 74234e98 | self.steps=69aec740
  - maneuvers.smite | text | text | 1572320115001333 | 74234e98 | self.steps=bc535c21
  - maneuvers.ward | text | text | 0665242206003214 | 74234e98 | self.inputs.target=1dda7755 | self.steps.pray=acec662f
  - prayers.yaml | text | chapter | 0a78772044022135 | 74234e98 | maneuvers.mend.cost=7e5f1a3f | maneuvers.smite.cost=44ad769e | maneuvers.ward.cost=49dee420 | procedures.pray.steps=2b0f5b52 | values.miracle_cost=6714f2a3
  - procedures.pray | wording | steps.miracle | 0765951242021138 | 2b0f5b52
  - tactics.devout | text | text | 04468a3362002251 | 74234e98 | self.habits=020b4851 | values.nearly_finished=0f9d79f1
