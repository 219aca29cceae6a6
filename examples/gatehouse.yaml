# Tronos with no map: raiders come through a gate, and distances go by zones.
#
#     rulewright fight examples/gatehouse.yaml --seed 1
pack: tronos
terrain: {zone: 3, zones: [road, gate, yard, wall]}

combatants:
  tomas: {from: soldier, side: red, at: yard}
  lia: {from: archer, side: red, at: wall}
  gunnar: {from: raider, side: blue, at: road}
  sigrid: {from: spearman, side: blue, at: road}
