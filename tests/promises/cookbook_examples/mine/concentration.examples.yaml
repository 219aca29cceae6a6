combatants: {ana: {}, bruno: {}}
examples:
  - name: Poison ends the spell
    steps: [turn: ana, do: bless, turn: bruno, {do: sting, expect: {ana.blessed: false}}]
