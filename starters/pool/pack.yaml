# A line that starts with # is a comment: it is for people, and changes nothing.
#
# rules.yaml      The game. Start here, with the numbers under `params` and `options`.
# creatures.yaml  Weapons, stat blocks, and what the computer does with them.
# examples.yaml   Worked examples, for `rulewright test`.
# fight.yaml      A fight, for `rulewright fight`.
format: 1
id: pool
version: 1.0.0
name: Keep the Best
language: en
text: Roll a handful of dice, add up the best, and hit harder the more you beat the defense by.
unit: square|squares
chapters: [rules, creatures]
