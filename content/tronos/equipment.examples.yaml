combatants:
  ana:      # MOV 5; attacks with 3D, bonus damage 4; can wield bulk 5
    side: red
    at: [0, 0]
    intention: kill
    fighting: 3
    athletics: 4
    strength: 1
    items:
      sword: {hands: 1, specialty: long_blades, damage: 4, harm: cut}
      sack: {}
      anvil: {}
      mail: {worn: true}
  bruno:    # combat defense 6, health 21
    side: blue
    at: [1, 0]
    endurance: 7

examples:
  - name: An improvised item
    given:
      ana.sword.grade: improvised
      ana.sword.bulk: 3
      ana.sword.qualities: {piercing: 5, shattering: 8}
      ana.mail.grade: improvised
      ana.mail.armor: 10
    steps:
      - expect:
          ana.sword.durability: 6
          ana.sword.graded_bulk: 4
          ana.sword.graded_piercing: 3      # 5 - 2.5, rounded toward 5
          ana.sword.graded_shattering: 4
          ana.armor_value: 7                # 10 - 3.3
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[4, 4, 3]]                   # 11 - 1 against 6: 1 degree; (4 - 1 - 1) + 4
        expect: {bruno.health: 15}

  - name: A standard item is what its numbers say
    given: {ana.sword.bulk: 3, ana.sword.qualities: {piercing: 5}, ana.mail.armor: 10}
    steps:
      - expect: {ana.sword.durability: 12, ana.sword.graded_bulk: 3, ana.sword.graded_piercing: 5, ana.armor_value: 10}
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[4, 3, 3]]                   # 10 against 6: 1 degree; (4 - 1) + 4
        expect: {bruno.health: 14}

  - name: A superior item
    given:
      ana.sword.grade: superior
      ana.sword.bulk: 3
      ana.sword.qualities: {piercing: 7, shattering: 12}
      ana.mail.grade: superior
      ana.mail.armor: 14
    steps:
      - expect:
          ana.sword.durability: 15
          ana.sword.graded_bulk: 2
          ana.sword.graded_piercing: 8      # 7 + 1.75
          ana.sword.graded_shattering: 15
          ana.armor_value: 18               # 14 + 4.7
          ana.mail.graded_bulk: 0           # 0 - 1, but never below 0
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 3]]                   # 9 + 1 against 6: 1 degree; (4 + 1 - 1) + 4
        expect: {bruno.health: 13}

  - name: An extraordinary item
    given:
      ana.sword.grade: extraordinary
      ana.sword.bulk: 3
      ana.sword.qualities: {piercing: 7}
      ana.mail.grade: extraordinary
      ana.mail.armor: 10
    steps:
      - expect:
          ana.sword.durability: 21
          ana.sword.graded_bulk: 1
          ana.sword.graded_piercing: 10     # 7 + 3.5
          ana.armor_value: 16               # 10 + 6.7
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 2]]                   # 8 + 2 against 6: 1 degree; (4 + 2 - 1) + 4
        expect: {bruno.health: 12}

  - name: Bulk counts whether it is held, carried or worn
    given: {ana.sword.bulk: 1, ana.sack.bulk: 2, ana.mail.bulk: 3}
    steps:
      - expect: {ana.carried_bulk: 6, ana.movement_rate: 2}

  - name: A bundle has bulk until its last arrow is gone
    given: {ana.sack.bulk: 1, ana.sack.ammunition_kind: arrow, ana.sack.quantity: 1}
    steps:
      - expect: {ana.carried_bulk: 1}
      - set: {ana.sack.quantity: 0}
        expect: {ana.carried_bulk: 0}

  - name: A natural weapon takes no hand
    given: {ana.sack.natural: true, ana.sack.hands: 1}
    steps:
      - expect: {ana.free_hands: 1, bruno.free_hands: 2}
      - set: {ana.sword.hands: 2}
        expect: {ana.free_hands: 0}

  - name: Athletics and Strength set the bulkiest weapon that can attack
    given: {ana.sword.bulk: 6}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        refused: too bulky
      - set: {ana.sword.bulk: 5}
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[4, 3, 3]]
        expect: {bruno.health: 14}

  - name: A load that leaves MOV at 0 can be kept
    given: {ana.anvil.bulk: 11}             # 5 - 11/2
    steps:
      - turn: ana
        expect: {ana.anvil.owner: ana, ana.movement_rate: 0}

  - name: Past that, the bulkiest item is dropped
    given: {ana.sack.bulk: 3, ana.anvil.bulk: 9}        # 5 - 12/2
    steps:
      - turn: ana
        expect: {ana.carried_bulk: 3, ana.sack.owner: ana, ana.movement_rate: 4}

  - name: You choose what to drop, until the load is light enough
    given: {ana.sword.bulk: 1, ana.sack.bulk: 2, ana.anvil.bulk: 11}
    steps:
      - turn: ana                           # 14, then 13, then 11
        answers: {dropped: [sword, sack]}
        expect: {ana.carried_bulk: 11, ana.held: []}

  - name: What is worn, and what weighs nothing, is never dropped
    given: {ana.mail.bulk: 12, ana.sack.bulk: 1}
    steps:
      - turn: ana
        expect: {ana.carried_bulk: 12, ana.held: [sword]}

  - name: A body is put down before any item
    given: {ana.burden: bruno, bruno.at: [0, 0], ana.sack.bulk: 2}
    steps:
      - turn: ana
        expect: {ana.carried_bulk: 11}      # 2, and Athletics 2 + Endurance 7 for the body
      - set: {ana.sack.bulk: 3}
      - turn: ana
        expect: {ana.carried_bulk: 3}

  - name: A sheet cannot hold more than its hands can
    combatants:
      ana: {items: {maul: {hands: 2}, shield: {hands: 1}}}
    refused: more than 2 hands
