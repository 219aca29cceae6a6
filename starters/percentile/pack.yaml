# A line that starts with # is a comment: it is for people, and changes nothing.
#
# rules.yaml      The game. Start here, with the numbers under `params` and `options`.
# creatures.yaml  Weapons, stat blocks, and what the computer does with them.
# examples.yaml   Worked examples, for `rulewright test`.
# fight.yaml      A fight, for `rulewright fight`.
format: 1
id: percentile
version: 1.0.0
name: Roll Under
language: en
text: Both sides roll under their skill, and it matters where the blow lands.
unit: square|squares
chapters: [rules, creatures]
