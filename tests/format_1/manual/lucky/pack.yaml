# lucky/pack.yaml
id: lucky
extends: {stamina: "1"}
chapter: Luck
chances:
  - name: Big Pools
    text: The chance of at least so many successes.
    combatants: {ana: {}}
    steps: [{do: test, by: ana}]
    of: result.successes >= column
    rows: {vary: with.size, values: 11..14, name: Dice, notation: "{n}d6"}
    columns: {values: [2, 4, 6]}
