combatants: {ana: {}, golem: {immunities: [poisoned]}}
examples:
  - name: A golem is not poisoned
    steps: [turn: ana, {do: sting, expect: {golem.poisoned: false}}]
