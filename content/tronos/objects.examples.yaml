combatants:
  ana:      # strikes with 4D+2B, A 6, B 4; snaps with 4D+2B for 6 a degree
    side: red
    at: [0, 0]
    intention: kill
    fighting: 4
    axes: 2
    athletics: 4
    strength: 2
    items:
      axe: {hands: 1, specialty: axes, damage: 6, harm: cut}
      stick: {hands: 1}
  bruno:
    side: blue
    at: [1, 0]
    items:
      shield: {hands: 1, specialty: shields}
      mail: {worn: true, armor: 9}
      fist: {natural: true}
      arrows: {ammunition_kind: arrow}
      flask: {packed: true}

ground:
  door: {at: [0, 1]}
  cart: {at: [0, 2]}

examples:
  - name: Durability is the number to hit, the armor and the health
    steps:
      - turn: ana
      - do: break_object
        with: {target: door}
        dice: [[5, 4, 4, 4, 1, 1]]          # 17 against 12: 2 degrees; 6 x 2 + 4 - 12
        expect: {ground.door.durability: 8, ground.door.grade: standard, ana.primary: 1, ana.axe.has_attacked: true}
      - turn: ana
      - do: break_object
        with: {target: door}
        dice: [[2, 2, 2, 2, 1, 1]]          # 8 against 8: 1 degree; 6 + 4 - 8
        expect: {ground.door.durability: 6, ground.door.grade: improvised}

  - name: A miss does nothing, however Cruel the weapon
    given: {ana.axe.qualities: {cruel: 12}}
    steps:
      - turn: ana
      - do: break_object
        with: {target: door}
        dice: [[3, 3, 3, 2, 1, 1]]          # 11 against 12
        expect: {ground.door.durability: 12}

  - name: A blow no greater than the durability does nothing
    given: {ground.door.durability: 11}
    steps:
      - turn: ana
      - do: break_object
        with: {target: door}
        dice: [[3, 3, 3, 3, 1, 1]]          # 1 degree; 6 + 4 against 11
        expect: {ground.door.durability: 11}

  - name: Dice given up, Shattering and Cruel all add to the damage
    given:
      ana.stick.hands: 0
      ana.axe.hands: 2
      ana.axe.qualities: {powerful: 2, shattering: 2, cruel: 1, adaptable: true, critical: 5}
    steps:
      - turn: ana
      - do: break_object
        with: {target: door}
        answers: {give_up_dice: 2}
        dice: [[3, 3, 3, 3]]                # 1 degree; 6 + (4 + 2 x 2 + 2 + 1) - 12
        expect: {ground.door.durability: 7}

  - name: Training and Adaptable count against an object
    given: {ana.axe.qualities: {training: 1, adaptable: true}}
    steps:
      - turn: ana
      - do: break_object
        with: {target: door}
        dice: [[6, 6, 5, 5, 1]]             # 4D+1B: 22, 3 degrees; (6 - 2) x 3 + 4 - 12
        expect: {ground.door.durability: 8}

  - name: Critical counts against an object, and weapon damage is at least 1
    given: {ana.axe.damage: 0, ana.axe.qualities: {critical: 2}, ground.door.durability: 9}
    steps:
      - turn: ana
      - do: break_object
        with: {target: door}
        dice: [[6, 6, 6, 6, 1, 1]]          # 24 against 9: 4 degrees; 1 x 4 + (4 + 2) - 9
        expect: {ground.door.durability: 8}

  - name: Each grade by which the object is better costs a die, and a battered object loses its grade
    given: {ground.door.grade: extraordinary, ana.fighting: 6, ana.axe.damage: 8, ana.axe.qualities: {shattering: 14}}
    steps:
      - turn: ana
      - do: break_object
        with: {target: door}
        dice: [[6, 5, 5, 5, 5, 5, 1, 1]]    # 6D-2D: 21 against 21; 8 + (4 + 14) - 21
        expect: {ground.door.durability: 16, ground.door.grade: extraordinary}
      - turn: ana
      - set: {ana.axe.damage: 1, ana.athletics: 2}
      - do: break_object
        with: {target: door}
        dice: [[4, 4, 4, 4, 4, 4, 1, 1]]    # 16 against 16; 1 + (2 + 14) - 16
        expect: {ground.door.durability: 15, ground.door.grade: superior}
      - turn: ana
      - set: {ana.axe.damage: 2}
      - do: break_object
        with: {target: door}
        dice: [[3, 3, 3, 3, 3, 3, 1, 1]]    # 6D-1D: 15 against 15; 2 + (2 + 14) - 15
        expect: {ground.door.durability: 12, ground.door.grade: standard}

  - name: An improvised weapon loses a die against a standard object
    given: {ana.axe.grade: improvised, ana.axe.damage: 8}
    steps:
      - turn: ana
      - do: break_object
        with: {target: door}
        dice: [[6, 6, 6, 6, 1, 1]]          # 18 - 1 against 12: 2 degrees; (8 - 1) x 2 + 4 - 12
        expect: {ground.door.durability: 6}

  - name: A better weapon gains no die, only what its grade gives
    given: {ana.axe.grade: superior}
    steps:
      - turn: ana
      - do: break_object
        with: {target: door}
        dice: [[4, 4, 4, 4, 1, 1]]          # 16 + 1: 2 degrees; (6 + 1) x 2 + 4 - 12
        expect: {ground.door.durability: 6}

  - name: Battered armor protects as its new grade does
    steps:
      - turn: ana
      - do: break_object
        with: {target: bruno.mail}
        dice: [[6, 6, 5, 5, 1, 1]]          # 22: 3 degrees; 6 x 3 + 4 - 12
        expect: {bruno.mail.durability: 2, bruno.armor_value: 6}

  - name: At no durability an object is broken, and leaves the hand
    given: {bruno.shield.durability: 11}
    steps:
      - turn: ana
      - do: break_object
        with: {target: bruno.shield}
        dice: [[6, 5, 5, 5, 1, 1]]          # 21 against 11: 3 degrees; 22 - 11
        expect: {bruno.shield.durability: 0, bruno.held: []}
      - turn: ana
      - {do: break_object, with: {target: bruno.shield}, refused: true}

  - name: What you hold is broken with Athletics and Strength
    given: {ana.stick.grade: improvised, ana.stick.durability: 5, ana.axe.stuck: true}
    steps:
      - turn: ana
      - do: break_object
        with: {target: stick}
        dice: [[2, 1, 1, 1, 1, 1]]          # 5, less 1 for the stick's bulk, against 5
        expect: {ana.stick.durability: 5}
      - turn: ana
      - do: break_object
        with: {target: stick}
        dice: [[3, 1, 1, 1, 1, 1]]          # 1 degree; 6 - 5
        expect: {ana.stick.durability: 4}
      - turn: ana
      - set: {ana.stick.durability: 1}
      - do: break_object
        with: {target: stick}
        dice: [[1, 1, 1, 1, 1, 1]]
        expect: {ana.held: [axe]}

  - name: The last point of durability keeps an object whole
    given: {ana.stick.durability: 4, ana.athletics: 5}
    steps:
      - turn: ana
      - do: break_object
        with: {target: stick}
        dice: [[1, 1, 1, 1, 1, 1, 1]]       # 5 against 4: 1 degree; 7 - 4
        expect: {ana.stick.durability: 1, ana.stick.hands: 1}

  - name: Tearing a net apart frees you of it
    combatants:
      ana:
        athletics: 4
        strength: 2
      bruno:
        at: [3, 0]
        items:
          net: {hands: 1, reach: 3, durability: 6, qualities: {entangling: true, snagging: 4}}
    steps:
      - turn: bruno
      - do: light_attack
        with: {target: ana, weapon: net}
        dice: [[4, 4]]                      # 8 against 8
        expect: {ana.entangled: true, bruno.net.stuck: true}
      - turn: ana
      - do: break_object
        with: {target: net}
        dice: [[3, 3, 3, 2, 1, 1]]          # 11 against 6: 2 degrees; 6 x 2 - 6
        expect: {ana.entangled: false, bruno.net.stuck: false}

  - name: Some things cannot be targets
    steps:
      - turn: ana
      - {do: break_object, with: {target: cart}, refused: out of reach}
      - {do: break_object, with: {target: bruno.fist}, refused: true}
      - {do: break_object, with: {target: bruno.arrows}, refused: true}
      - {do: break_object, with: {target: bruno.flask}, refused: true}
      - set: {ground.door.out_of_sight: true, bruno.concealed: true}
      - {do: break_object, with: {target: door}, refused: true}
      - {do: break_object, with: {target: bruno.shield}, refused: true}

  - name: The weapon must be fit to swing
    given: {ana.stick.qualities: {two_handed: true}}
    steps:
      - turn: ana
      - {do: break_object, with: {target: door, weapon: stick}, refused: needs both hands}
      - set: {ana.axe.stuck: true}
      - {do: break_object, with: {target: door, weapon: axe}, refused: stuck}
      - set: {ana.axe.stuck: false, ana.axe.bulk: 7}
      - {do: break_object, with: {target: door, weapon: axe}, refused: too bulky}

  - name: An object that is dropped before it is snapped stays whole
    steps:
      - turn: ana
      - do: break_object
        with: {target: stick, weapon: null}
        reactions:
          - {by: bruno, do: drop_or_hand_over, with: {items: [shield]}}
          - {by: ana, do: drop_or_hand_over, with: {items: [stick]}}
        expect: {ana.held: [axe], ana.secondary: 0}

  - name: A weapon that is dropped before the swing breaks nothing
    steps:
      - turn: ana
      - do: break_object
        with: {target: door, weapon: axe}
        reactions:
          - {by: bruno, do: drop_or_hand_over, with: {items: [shield]}}
          - {by: ana, do: drop_or_hand_over, with: {items: [axe]}}
        expect: {ground.door.durability: 12, ana.secondary: 0}

  - name: A blow at an object is an attack, with a charge or from afar
    ground: {door: {at: [7, 0]}, rope: {at: [8, 0], grade: improvised}}
    combatants:
      ana: {side: red, intention: kill, fighting: 4, athletics: 6, items: {sword: {hands: 1, damage: 4}}}
      bruno: {side: red, marksmanship: 3, items: {bow: {hands: 2, ability: marksmanship, damage: 6, qualities: {short_range: true}}}}
    steps:
      - turn: ana
      - {do: move, with: {to: [6, 0]}}
      - {do: break_object, with: {target: door}, dice: [[3, 3, 3, 3]], expect: {ground.door.durability: 10}}  # 4 + 6 + 4 - 12
      - turn: bruno
      - {do: break_object, with: {target: rope}, dice: [[3, 3, 2]], expect: {ground.rope.durability: 4}}      # 8 against 6 + 2

  - name: Whoever holds the object can Dodge the blow, and an ally can take it
    combatants:
      ana: {side: red, fighting: 4, items: {maul: {hands: 2, damage: 20}}}
      bruno: {side: blue, at: [1, 0], agility: 3, items: {shield: {hands: 1, qualities: {defensive: 3}}}}
      carla: {side: blue, at: [1, 1], endurance: 7, items: {plate: {worn: true, armor: 60}}}
    steps:
      - turn: ana
      - do: break_object
        with: {target: bruno.shield}
        reactions: [{by: bruno, do: dodge}]
        dice: [[6, 6, 2], [4, 3, 3, 3]]
        expect: {bruno.shield.durability: 12, bruno.fatigue: 1}
      - turn: ana
      - do: break_object
        with: {target: bruno.shield}
        reactions: [{by: carla, do: protect}]
        dice: [[4, 3, 3, 3]]
        expect: {bruno.shield.durability: 12}
      - turn: ana
      - {do: break_object, with: {target: bruno.shield}, dice: [[4, 3, 3, 3]], expect: {bruno.shield.durability: 2, bruno.health: 6}}

  - name: Half of a Double Attack can go to an object
    ground: {rope: {at: [1, 0], grade: improvised}}
    combatants:
      ana: {side: red, fighting: 4, items: {axe: {hands: 1, damage: 6}, knife: {hands: 1, damage: 2}}}
      bruno: {side: blue, at: [1, 0]}
    steps:
      - turn: ana
      - {do: double_attack, with: {target: bruno, weapon: axe, first_maneuver: break_object, object: none}, refused: name the object}
      - do: double_attack
        with: {target: bruno, weapon: axe, first_maneuver: break_object, object: rope}
        dice: [[3, 3], [3, 3]]
        expect: {ground.rope.durability: 4, bruno.health: 3}
