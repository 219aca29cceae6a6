items:
  bottle: {damage: 2, qualities: {jagged: 1}}

creatures:
  sailor:
    brawn: 3
    items:
      bottle: {from: bottle, hands: 1}

tactics:
  rowdy:
    default: true
    habits:
      - do: duck
        if: actor.grit < 8
      - do: smash
        best: -target.grit
      - do: punch
      - do: step
        with:
          to: toward(actor, first(actor.enemies), min(3, distance(actor, first(actor.enemies)) - 1))
