# A line that starts with # is a comment: it is for people, and changes nothing.
#
# rules.yaml      The game. Start here, with the numbers under `params` and `options`.
# creatures.yaml  Weapons, stat blocks, and what the computer does with them.
# examples.yaml   Worked examples, for `rulewright test`.
# fight.yaml      A fight, for `rulewright fight`.
format: 1
id: d20
version: 1.0.0
name: Roll the Twenty
language: en
text: One die and a bonus against armor class, and then a roll for damage.
unit: square|squares
chapters: [rules, creatures]
