# Written by Rulewright. It ties each hand-written text to its logic. Keep it with the pack.
seals:
  - conditions.burning | text | text | 0112592033002324 | 74234e98 | maneuvers.smother.steps=80524480 | passives.flames=84fa6db6
  - conditions.chilled | text | text | 0213253213002122 | 74234e98 | qualities.freezing.triggers.after_attack.steps.chilled=b622f502 | self.stacks=18d10c7d
  - conditions.yaml | text | chapter | 2734ac4145004024 | 74234e98 | conditions.burning.stacks=18d10c7d | conditions.chilled.stacks=18d10c7d
  - delvers.yaml | text | chapter | 6808f2427a003369 | 74234e98 | procedures.check.steps.die.sides=046419ca | procedures.check.steps.total=fcdb9b71
  - gear.yaml | text | chapter | 1564480134001257 | 74234e98 | maneuvers.jab.inputs.weapon=2f44da63 | maneuvers.strike.inputs.weapon=2f44da63 | values.armor_class.terms.armor=256abc2c
  - options.explosion_depth | text | text | 1402460223001333 | 74234e98 | procedures.damage_roll.steps.damage.explode=8cbf3d4c
  - procedures.attack | wording | phrase | 0913b32413010020 | 822c7d6f | self.params.critical_dice=cc11310c | self.params.critical_face=046419ca
  - procedures.check | wording | phrase | 0524241014031203 | 9f713c43
  - procedures.damage_roll | wording | phrase | 0226551104002102 | 16144b85
  - procedures.harm | wording | phrase | 1b21bb0402021313 | ce319edf
  - resources.action_points | text | text | 4364670015020166 | 74234e98 | maneuvers.parry.cost=ede14a76 | self.reset=cdcd7b73
  - resources.mana | text | text | 1225673223013124 | 74234e98 | self=8215cb0a
  - stats.ability | text | text | 0500820222000113 | 74234e98 | procedures.attack.steps.harm=5d3adf5e | procedures.attack.steps.to_hit=ab643a81
  - stats.dice | text | text | 0402431213001212 | 74234e98 | procedures.attack.steps.damage_dice=39bc39a4
  - stats.sides | text | text | 0003341022100002 | 74234e98 | procedures.attack.steps.wound=eafebacc
  - stats.sorcery | text | text | 0521522122000112 | 74234e98 | resources.mana=8215cb0a
  - stats.vigor | text | text | 1021340133000032 | 74234e98 | resources.hit_points.max=233cbb91
  - values.caught | wording | phrase | 1352480320000243 | dcf684ed
