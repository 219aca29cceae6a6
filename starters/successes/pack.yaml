# A line that starts with # is a comment: it is for people, and changes nothing.
#
# rules.yaml      The game. Start here, with the numbers under `params` and `options`.
# creatures.yaml  Weapons, stat blocks, and what the computer does with them.
# examples.yaml   Worked examples, for `rulewright test`.
# fight.yaml      A fight, for `rulewright fight`.
format: 1
id: successes
version: 1.0.0
name: Count the Successes
language: en
text: Both sides roll a pool of dice, and every high die is a success.
unit: square|squares
chapters: [rules, creatures]
