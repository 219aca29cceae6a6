# Stamina says what a miracle costs, and leaves what it does to the narrator. This adds three that
# work by themselves.
#
#     rulewright fight examples/miracles/fight.yaml --seed 1
format: 1
id: miracles
version: 1.0.0
name: Miracles
text: A basic, a mighty and a divine miracle for Stamina.
credits: The ranks and their costs are Stamina's. The miracles were made for this pack.
extends: {stamina: ">=1,<2"}
