id: flurry
extends: {tronos: "1"}
maneuvers:
  one_blow:
    cost: free
    inputs: {target: enemy, weapon: held item}
    steps: [{do: attack}]
  flurry:
    from: one_blow
    steps: [{repeat: 3, steps: [{do: attack, if: not target.is_out}]}]
