# A homebrew with new rules: a maneuver, a weapon quality and an Intention.
#
#     rulewright fight examples/duelists/fight.yaml --seed 1
format: 1
id: duelists
version: 1.0.0
name: Duelists
text: Affairs of honour for Tronos, settled with light swords.
extends: {tronos: "2"}
