# Written by Rulewright. It ties each hand-written text to its logic. Keep it with the pack.
seals:
  - conditions.seasick | silent | forbid.maneuver | - | df015ded
  - conditions.seasick | text | text | 0301310112002033 | 74234e98 | part=df015ded
  - conditions.soaked | pt-BR | text | 0212110010000011 | 1d4b4856
  - conditions.soaked | wording | modify.blow.force | 0135042122004003 | 291da393
  - maneuvers.brace | pt-BR | wording | 1142270003001102 | 74234e98 | self.params.paces=cc11310c
  - maneuvers.brace | wording | steps.actor.footing | 1212121202000022 | ce181d68
  - maneuvers.shove | text | rulings.enemies | 0123332011000032 | 74234e98 | self.inputs=b3cdab14
  - maneuvers.shove | wording | stat_line.requires | 0330120001000002 | 41d1ba40
  - maneuvers.shove | wording | wording | 0310120101002142 | 599b479e
  - procedures.blow | silent | steps.force | - | 175f5131 | before=4e277993 | under=12ae32cb | values.heave=bd72c6b5
  - procedures.blow | wording | steps.target.footing | 0243551414001034 | 4e277993 | part=175f5131 | values.heave=bd72c6b5
  - resources.footing | text | text | 0234332112011103 | 74234e98 | procedures.blow.steps=d16937a6 | values.heave=bd72c6b5
  - rules.yaml | text | chapter | 0215542221000115 | 74234e98 | maneuvers.shove.steps=99259dfb
  - tables.forces | text | rows | 0115006a05000000 | 74234e98 | values.heave=bd72c6b5
  - values.heave | hidden | hidden | - | bd72c6b5
  - values.overboard | wording | denial | 0003121001011011 | f28134fb
  - values.overboard | wording | phrase | 0132122001001002 | f28134fb
