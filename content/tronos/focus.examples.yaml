combatants:
  ana:      # combat defense 10, health 12; attacks with 5D; a Light Attack is 3 x degrees + 4
    side: red
    at: [0, 0]
    intention: focus
    initiative: 10
    fighting: 5
    marksmanship: 3
    thievery: 5
    athletics: 4
    agility: 3
    awareness: 3
    endurance: 4
    items:
      sword: {hands: 1, specialty: long_blades, damage: 4, harm: cut}
      bow: {ability: marksmanship, specialty: bows, damage: 3, bonus_from: agility}
  bruno:    # combat defense 9, health 21; attacks with 3D+1B; passive Fighting (Axes) 13, other passives 12
    side: blue
    at: [1, 0]
    intention: defend
    initiative: 12
    fighting: 3
    axes: 1
    agility: 3
    athletics: 3
    awareness: 3
    endurance: 7
    items:
      axe: {hands: 1, specialty: axes, damage: 3, harm: cut}
      shield: {specialty: shields, damage: 1, qualities: {defensive: 2}}
  carla: {side: blue, at: [0, 1], endurance: 7, items: {fist: {hands: 1, natural: true, damage: 1}}}     # combat defense 6
  horse: {side: red, at: [0, 0], size: 1, quadruped: true, athletics: 6, strength: 3, war_trained: true}

examples:
  - name: Knocking an enemy down
    print: true
    edition: narrator
    text: >
      Ana spends one secondary action on Knock Down and another on a Light Attack, with 4D+2B, weapon
      damage 4 and bonus damage 3. Bruno's defense is 9 and his footing 11, and her result meets both.
      She gives up one degree, so he falls, but adds his Agility of 3 to his armor of 6.
    combatants:
      Ana:
        side: red
        fighting: 4
        athletics: 3
        long_blades: 2
        items: {arming_sword: {from: arming_sword, hands: 1}}
      Bruno:
        side: blue
        at: [1, 0]
        agility: 3
        athletics: 3
        awareness: 3
        endurance: 4
        items:
          boiled_leather: {from: boiled_leather}
    steps:
      - turn: Ana
      - do: knock_down
      - do: light_attack
        with: {target: Bruno, weapon: arming_sword}
        dice: [[6, 5, 5, 4, 2, 1]]
        answers: {give_up_degrees: 1}
        expect: {Bruno.footing: 11, Bruno.prone: true, Bruno.health: 10}

  - name: Concentrate gives one bonus die, to one attack
    steps:
      - turn: ana
      - do: concentrate
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 3, 3, 3, 1]]      # 15 against 9: 2 degrees; 3 x 2 + 4
        expect: {bruno.health: 11, ana.concentrating: false, ana.combat_defense: 10}

  - name: Concentration waits until the end of the next turn
    steps:
      - turn: ana
      - do: concentrate
      - turn: bruno
      - turn: ana
      - expect: {ana.concentrating: true}
      - turn: bruno
      - expect: {ana.concentrating: false}

  - name: Concentrate serves Break Object, and is spent on it
    steps:
      - turn: ana
      - do: concentrate
      - do: break_object
        with: {target: sword}
        dice: [[1, 1, 1, 1, 1]]         # Athletics 4D+1B
        expect: {ana.concentrating: false}

  - name: Aim gives up Awareness until the next turn
    steps:
      - turn: ana
      - do: aim
        expect: {ana.combat_defense: 7}
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 3, 3, 3, 1]]
        expect: {bruno.health: 11}
      - turn: bruno
      - expect: {ana.combat_defense: 7}
      - turn: ana
      - expect: {ana.combat_defense: 10}

  - name: From above, a short range counts as medium
    given:
      ana.sword.hands: 0
      ana.bow.hands: 2
      ana.bow.qualities: {short_range: true}
      bruno.at: [40, 0]
      ana.elevation: 1
    steps:
      - turn: ana
      - do: concentrate
      - do: light_attack
        with: {target: bruno, weapon: bow}
        dice: [[5, 5, 5, 1]]            # 15 against 9 + 6: 1 degree; 2 + 3
        expect: {bruno.health: 16}

  - name: On level ground the range stays as it is
    given:
      ana.sword.hands: 0
      ana.bow.hands: 2
      ana.bow.qualities: {short_range: true}
      bruno.at: [40, 0]
    steps:
      - turn: ana
      - do: concentrate
      - do: light_attack
        with: {target: bruno, weapon: bow}
        dice: [[6, 6, 6, 1]]            # 18 against 9 + 14
        expect: {bruno.health: 21}

  - name: From above, a medium range counts as long
    given:
      ana.sword.hands: 0
      ana.bow.hands: 2
      ana.bow.qualities: {medium_range: true}
      bruno.at: [40, 0]
      ana.elevation: 1
    steps:
      - turn: ana
      - do: concentrate
      - do: light_attack
        with: {target: bruno, weapon: bow}
        dice: [[4, 4, 3, 1]]            # 11 against 9 + 2: 1 degree; 2 + 3
        expect: {bruno.health: 16}

  - name: From above, a long range gives a second bonus die
    given:
      ana.sword.hands: 0
      ana.bow.hands: 2
      ana.bow.qualities: {long_range: true}
      bruno.at: [40, 0]
      ana.elevation: 1
    steps:
      - turn: ana
      - do: concentrate
      - do: light_attack
        with: {target: bruno, weapon: bow}
        dice: [[4, 4, 3, 1, 1]]         # 11 against 9 + 2
        expect: {bruno.health: 16}

  - name: On level ground a long range gives only the one
    given: {ana.sword.hands: 0, ana.bow.hands: 2, ana.bow.qualities: {long_range: true}, bruno.at: [40, 0]}
    steps:
      - turn: ana
      - do: concentrate
      - do: light_attack
        with: {target: bruno, weapon: bow}
        dice: [[4, 4, 3, 1]]
        expect: {bruno.health: 16}

  - name: Prepare gives a bonus die to the named reaction, and to no other test
    steps:
      - turn: ana
      - do: prepare
        with: {response: dodge}
        expect: {ana.primary: 1, ana.secondary: 0}
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 2]]         # 10: 1 degree; 3 + 4
        expect: {bruno.health: 14}
      - turn: bruno
      - do: light_attack
        with: {target: ana, weapon: axe}
        reactions:
          - {by: ana, do: dodge}
        dice: [[4, 4, 4, 1], [4, 4, 4, 1]]  # Dodge with 3D+1B is 12, and 12 hits it; 2 + 3
        expect: {ana.health: 7}
      - turn: ana
      - expect: {ana.prepared: false}

  - name: Preparing fully gives a test die instead
    steps:
      - turn: ana
      - do: prepare
        with: {response: dodge, fully: true}
        expect: {ana.primary: 0, ana.secondary: 1}
      - turn: bruno
      - do: light_attack
        with: {target: ana, weapon: axe}
        reactions:
          - {by: ana, do: dodge}
        dice: [[4, 4, 4, 1], [4, 4, 4, 1]]  # Dodge with 4D is 13, against an attack of 12
        expect: {ana.health: 12}

  - name: Unless another is named, Prepare readies a Dodge
    steps:
      - turn: ana
      - do: prepare
        expect: {ana.prepared.response: dodge, ana.prepared.fully: false}

  - name: Preparing fully needs an Intention that allows it
    given: {ana.intention: kill}
    steps:
      - turn: ana
      - do: prepare
        with: {fully: true}
        refused: Intention

  - name: A reaction other than the named one gains nothing
    steps:
      - turn: ana
      - do: prepare
        with: {response: counter_attack}
      - turn: bruno
      - do: light_attack
        with: {target: ana, weapon: axe}
        reactions:
          - {by: ana, do: dodge}
        dice: [[4, 4, 4], [4, 4, 4, 1]]
        expect: {ana.health: 7}

  - name: Only a maneuver that costs a reaction can be prepared
    steps:
      - turn: ana
      - do: prepare
        with: {response: light_attack}
        refused: true
      - do: prepare
        with: {response: adapt}
        refused: true
      - do: prepare
        with: {response: stand_or_mount}
        refused: true

  - name: Disarm with one degree loosens the grip
    steps:
      - turn: ana
      - do: disarm
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 3, 3, 2]]         # 14 reaches 13: 2 degrees; 3 x 1 + (4 - 1)
        expect: {bruno.axe.hands: 0, bruno.axe.owner: bruno, bruno.health: 15, ana.disarming_blow: false}

  - name: Disarm works at exactly the passive result
    steps:
      - turn: ana
      - do: disarm
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 3, 2, 2]]         # 13: its only degree is given up
        expect: {bruno.axe.hands: 0, bruno.health: 21}

  - name: Below the passive result, Disarm is an ordinary attack
    steps:
      - turn: ana
      - do: disarm
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 2, 2, 2]]         # 12: 1 degree; 3 + 4
        expect: {bruno.axe.hands: 1, bruno.health: 14}

  - name: Disarm with two degrees drops the weapon at least a metre away
    steps:
      - turn: ana
      - do: disarm
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 3, 3, 2]]
        answers: {give_up_degrees: 2}
        expect: {ground.axe.at: [1, 1], bruno.health: 21}

  - name: The narrator picks where a dropped weapon falls
    steps:
      - turn: ana
      - do: disarm
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 1, 1, 1]]         # two sixes
        answers: {give_up_degrees: 2, direction: south}
        expect: {ground.axe.at: [1, -2]}

  - name: Disarm with three degrees aims the fall
    steps:
      - turn: ana
      - do: disarm
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 1, 1]]         # 20: three sixes
        answers: {give_up_degrees: 3, direction: east}
        expect: {ground.axe.at: [4, 0]}

  - name: An aimed weapon usually falls on the disarmer's side
    steps:
      - turn: ana
      - do: disarm
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 1, 1]]
        answers: {give_up_degrees: 3}
        expect: {ground.axe.at: [-2, 0]}

  - name: From the east, an aimed weapon falls to the east
    given: {ana.at: [2, 0]}
    steps:
      - turn: ana
      - do: disarm
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 1, 1]]
        answers: {give_up_degrees: 3}
        expect: {ground.axe.at: [4, 0]}

  - name: Disarm with four degrees takes the weapon
    steps:
      - turn: ana
      - do: disarm
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 5, 1]]
        answers: {give_up_degrees: 4}
        expect: {ana.axe.hands: 1, ana.axe.owner: ana}

  - name: With no hand free, the weapon falls where it is aimed
    given: {ana.sword.hands: 2}
    steps:
      - turn: ana
      - do: disarm
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 5, 1]]
        answers: {give_up_degrees: 4, direction: west}
        expect: {ground.axe.at: [-2, 0]}

  - name: A weapon too bulky to wield is not taken
    given: {bruno.axe.bulk: 5}
    steps:
      - turn: ana
      - do: disarm
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 5, 1]]         # 24 against 9 - 2
        answers: {give_up_degrees: 4}
        expect: {ground.axe.at: [-2, 0]}

  - name: A weapon cannot be taken from a distance
    given: {ana.sword.hands: 0, ana.bow.hands: 1, ana.marksmanship: 5, bruno.at: [5, 0]}
    steps:
      - turn: ana
      - do: disarm
      - do: light_attack
        with: {target: bruno, weapon: bow}
        dice: [[6, 6, 6, 5, 1]]
        answers: {give_up_degrees: 4}
        expect: {ground.axe.at: [2, 0]}

  - name: Any held weapon's reach serves to take the prize
    given: {ana.bow.hands: 1, ana.bow.natural: true, ana.bow.reach: 0}
    steps:
      - turn: ana
      - do: disarm
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 5, 1]]
        answers: {give_up_degrees: 4}
        expect: {ana.axe.hands: 1}

  - name: Disarm goes for the weapon with the most damage
    given: {bruno.shield.hands: 1}
    steps:
      - turn: ana
      - do: disarm
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 3, 3, 2]]
        expect: {bruno.axe.hands: 0, bruno.shield.hands: 1}

  - name: Disarm can go for another weapon, against its own specialty
    given: {bruno.shield.hands: 1}
    steps:
      - turn: ana
      - do: disarm
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 2, 2, 2]]         # 12 against 9 + 2, and passive Fighting (Shields) 12
        answers: {prize: bruno.shield}
        expect: {bruno.axe.hands: 1, bruno.shield.hands: 0}

  - name: A fist cannot be disarmed
    steps:
      - turn: ana
      - do: disarm
      - do: light_attack
        with: {target: carla, weapon: sword}
        dice: [[2, 2, 2, 2, 2]]         # 10 against 6: 1 degree; 3 + 4
        expect: {carla.health: 14, carla.fist.hands: 1}

  - name: Disarm and Knock Down end with the turn
    steps:
      - turn: ana
      - do: disarm
      - turn: bruno
      - expect: {ana.disarming_blow: false}
      - do: knock_down
      - turn: ana
      - expect: {bruno.tripping: false}

  - name: Disarm cannot take a degree that a Grapple must keep
    given: {ana.sword.qualities: {claws: true}}
    steps:
      - turn: ana
      - do: disarm
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 3, 2, 2]]         # 13: the only degree stays; 4 + 4
        expect: {bruno.axe.hands: 1, bruno.health: 13}

  - name: Knock Down with one degree lets the target break its fall
    steps:
      - turn: ana
      - do: knock_down
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 3, 3, 2]]         # 14: 2 degrees; 3 x 1 + (4 - 1) - Agility 3
        expect: {bruno.prone: true, bruno.health: 18, ana.prone: false, ana.tripping: false}

  - name: Knock Down works at exactly the target's footing
    steps:
      - turn: ana
      - do: knock_down
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 2, 2, 2]]
        expect: {bruno.prone: true, bruno.health: 21}

  - name: Below the footing, Knock Down is an ordinary attack
    steps:
      - turn: ana
      - do: knock_down
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 2, 2, 2, 2]]         # 11: 1 degree; 3 + 4
        expect: {bruno.prone: false, bruno.health: 14}

  - name: Degrees given up for something else do not beat the footing
    given: {ana.intention: kill, bruno.balance: 3}
    steps:
      - turn: ana
      - do: knock_down
      - do: precise_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 3, 3, 2]]         # 14 is short of 15; 4 x 1 + (4 - 1)
        answers: {give_up_degrees: 1}
        expect: {bruno.prone: false, bruno.health: 14}

  - name: Knock Down with two degrees leaves no cushion
    steps:
      - turn: ana
      - do: knock_down
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[4, 4, 4, 4, 3]]         # 19: 3 degrees; 3 x 1 + (4 - 2)
        answers: {give_up_degrees: 2}
        expect: {bruno.prone: true, bruno.health: 16, bruno.at: [1, 0]}

  - name: Knock Down with three degrees throws the target
    steps:
      - turn: ana
      - do: knock_down
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 6, 1]]         # four sixes: 2 x 4 - (3 + 7) / 2 = 3 m
        answers: {give_up_degrees: 3}
        expect: {bruno.prone: true, bruno.at: [4, 0], bruno.injuries: 0}

  - name: A throw counts at least one six
    given: {bruno.athletics: 2, bruno.endurance: 1}
    steps:
      - turn: ana
      - do: knock_down
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[4, 4, 4, 4, 2]]         # 18 against 8: 3 degrees; 2 x 1 - 3 / 2 = 1 m
        answers: {give_up_degrees: 3}
        expect: {bruno.at: [2, 0]}

  - name: A heavy target is not thrown at all
    steps:
      - turn: ana
      - do: knock_down
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[4, 4, 4, 4, 3]]         # 2 x 1 - 5 is no distance
        answers: {give_up_degrees: 3}
        expect: {bruno.prone: true, bruno.at: [1, 0]}

  - name: A target that is not thrown stays in its grapple
    steps:
      - do: set_hold
        by: carla
        with: {target: bruno, level: 1}
      - turn: ana
      - do: knock_down
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[4, 4, 4, 4, 3]]
        answers: {give_up_degrees: 3}
        expect: {bruno.grappled: 1}

  - name: A throw tears the target out of a grapple
    steps:
      - do: set_hold
        by: carla
        with: {target: bruno, level: 1}
      - turn: ana
      - do: knock_down
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 6, 1]]
        answers: {give_up_degrees: 3}
        expect: {bruno.grappled: 0, carla.grappled: 0}

  - name: Knock Down with four degrees hurts instead of throwing
    steps:
      - turn: ana
      - do: knock_down
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 6, 1]]
        answers: {give_up_degrees: 4}
        expect: {bruno.prone: true, bruno.at: [1, 0], bruno.injuries: 1, bruno.health: 21}

  - name: A Grabbing weapon gains a die by going down with the target
    given: {ana.sword.qualities: {grabbing: true}}
    steps:
      - turn: ana
      - do: knock_down
        with: {fall_too: true}
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 2, 2]]      # 6D: 12
        expect: {bruno.prone: true, ana.prone: true}

  - name: Nobody falls with a target that stays up
    given: {ana.sword.qualities: {grabbing: true}}
    steps:
      - turn: ana
      - do: knock_down
        with: {fall_too: true}
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 2, 1]]
        expect: {bruno.prone: false, ana.prone: false}

  - name: Going down with the target is a choice
    given: {ana.sword.qualities: {grabbing: true}}
    steps:
      - turn: ana
      - do: knock_down
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 2, 2, 2]]
        expect: {bruno.prone: true, ana.prone: false}

  - name: Going down with the target needs a Grabbing weapon
    steps:
      - turn: ana
      - do: knock_down
        with: {fall_too: true}
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 2, 2, 2]]
        expect: {bruno.prone: true, ana.prone: false}

  - name: A polearm used as a staff is not Grabbing
    given: {ana.sword.qualities: {grabbing: true, polearm: true}, ana.sword.reach: 2}
    steps:
      - turn: ana
      - do: knock_down
        with: {fall_too: true}
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 2, 2, 2]]
        expect: {bruno.prone: true, ana.prone: false}

  - name: A rider's footing is Animal Handling (Ride)
    given: {ana.mount: horse, ana.animal_handling: 4, ana.riding: 1, bruno.balance: 2}
    steps:
      - expect: {ana.footing: 17, bruno.footing: 14}

  - name: Knock Down cannot take a degree that a Grapple must keep
    given: {ana.intention: kill}
    steps:
      - turn: ana
      - do: knock_down
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 2, 2, 2]]         # 12: the only degree stays; 4 + 4
        expect: {bruno.prone: false, bruno.health: 13}

  - name: Knock Down follows a Sweeping Attack to whoever it hits
    given: {ana.intention: kill}
    steps:
      - turn: ana
      - do: knock_down
      - do: sweeping_attack
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 1]]         # keeps four: 8 misses 9, hits 6 and reaches footing 8
        expect: {bruno.prone: false, carla.prone: true}

  - name: A failed Distract does nothing
    steps:
      - turn: ana
      - do: distract
        with: {target: bruno}
        dice: [[3, 2, 2, 2, 2]]         # 11 against 12
        expect: {bruno.reaction: 1}

  - name: Distract with one degree costs the reaction
    steps:
      - turn: ana
      - do: distract
        with: {target: bruno}
        dice: [[3, 3, 2, 2, 2]]
        expect: {bruno.reaction: 0, bruno.distracted: false}

  - name: Distract takes only the first of two reactions
    given: {bruno.reaction: 2}
    steps:
      - turn: ana
      - do: distract
        with: {target: bruno}
        dice: [[3, 3, 2, 2, 2]]
        expect: {bruno.reaction: 1}

  - name: Fatigue buys back a reaction lost to one degree
    given: {bruno.fighting: 2}
    steps:
      - turn: ana
      - do: distract
        with: {target: bruno}
        dice: [[3, 3, 2, 2, 2]]
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions:
          - {by: bruno, do: exert_out_of_turn, with: {relief: response}}
          - {by: bruno, do: dodge}
        dice: [[6, 6, 6], [1, 1, 1, 1, 1]]
        expect: {bruno.health: 21, bruno.fatigue: 1}

  - name: Distract with two degrees bars reactions to the culprit, for the turn
    steps:
      - turn: ana
      - do: distract
        with: {target: bruno}
        dice: [[4, 4, 3, 3, 3]]         # 17
        expect: {bruno.reaction: 0, bruno.combat_defense: 9}
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions:
          - {by: bruno, do: exert_out_of_turn, with: {relief: response}}
          - {by: bruno, do: dodge, refused: true}
        dice: [[2, 2, 2, 2, 2]]
        expect: {bruno.health: 14, bruno.reaction: 1}
      - turn: carla
      - expect: {bruno.distracted: false}

  - name: The distracted can still react to others
    steps:
      - turn: ana
      - do: distract
        with: {target: bruno}
        dice: [[4, 4, 3, 3, 3]]
      - set: {bruno.reaction: 1}
      - do: attack
        by: carla
        with: {target: bruno, weapon: fist}
        reactions:
          - {by: bruno, do: block}
        dice: [[1, 1]]
        expect: {bruno.reaction: 0}

  - name: Distract with three degrees takes Awareness through the target's next turn
    steps:
      - turn: ana
      - do: distract
        with: {target: bruno}
        dice: [[5, 5, 4, 4, 4]]         # 22
        expect: {bruno.combat_defense: 6, bruno.distracted: true, bruno.reeling: false}
      - turn: bruno
      - expect: {bruno.combat_defense: 6}
      - turn: carla
      - expect: {bruno.combat_defense: 9}

  - name: Distract with four degrees bars every reaction for the culprit's round
    steps:
      - turn: ana
      - do: distract
        with: {target: bruno}
        dice: [[6, 6, 5, 5, 5]]         # 27
        expect: {bruno.combat_defense: 6}
      - turn: bruno
      - do: deflect
      - turn: carla
      - do: light_attack
        with: {target: bruno, weapon: fist}
        reactions:
          - {by: bruno, do: dodge, refused: true}
        dice: [[1, 1]]
        expect: {bruno.reaction: 1}
      - turn: ana
      - expect: {bruno.reeling: false}

  - name: Distract reaches ten metres
    given: {bruno.at: [11, 0]}
    steps:
      - turn: ana
      - do: distract
        with: {target: bruno}
        refused: too far
      - set: {bruno.at: [10, 0]}
      - do: distract
        with: {target: bruno}
        dice: [[3, 3, 2, 2, 2]]
        expect: {bruno.reaction: 0}

  - name: A Feint calls off a primary attack, and another can follow
    given: {ana.intention: kill}
    steps:
      - turn: ana
      - do: quick_attack
        with: {target: bruno, weapon: sword}
        reactions:
          - {by: bruno, do: counter_attack, with: {weapon: axe}}
          - {by: ana, do: feint}
        dice: [[6, 1, 1, 1]]            # only the counter-attack is rolled: 6 against 10
        expect: {bruno.health: 21, ana.fatigue: 1, ana.primary: 1, ana.secondary: 1, ana.reaction: 0}
      - do: aim
        refused: focus
      - do: quick_attack
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 2]]         # 10 - 1 against 9 - 3: 1 degree; 4 + 4
        expect: {bruno.health: 13}

  - name: A Feint gives back a secondary action against a Block
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions:
          - {by: bruno, do: block}
          - {by: ana, do: feint}
        expect: {bruno.health: 21, bruno.reaction: 0, ana.primary: 1, ana.secondary: 1}

  - name: A Feint can call off a focus maneuver, and another can follow
    steps:
      - turn: ana
      - do: distract
        with: {target: bruno}
        reactions:
          - {by: bruno, do: counter_attack, with: {weapon: axe}}
          - {by: ana, do: feint}
        dice: [[6, 1, 1, 1]]
        expect: {ana.primary: 1}
      - do: concentrate
        expect: {ana.concentrating: true}

  - name: A Feint cannot follow a finished focus maneuver
    steps:
      - turn: ana
      - do: concentrate
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions:
          - {by: bruno, do: block}
          - {by: ana, do: feint, refused: true}
        dice: [[1, 1, 1, 1, 1, 1]]
        expect: {ana.fatigue: 0}

  - name: A Feint needs the fatigue
    given: {ana.fatigue: 4}
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions:
          - {by: bruno, do: block}
          - {by: ana, do: feint, refused: true}
        dice: [[2, 2, 2, 2, 2]]
        expect: {bruno.health: 21}

  - name: A shout is nothing to feint against
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions:
          - {by: bruno, do: exclaim}
          - {by: ana, do: feint, refused: true}
        dice: [[2, 2, 2, 2, 2]]
        expect: {bruno.health: 14}

  - name: A reaction cannot be a bluff
    given: {ana.reaction: 2}
    steps:
      - turn: bruno
      - do: short_speech
        reactions:
          - {by: ana, do: counter_attack, with: {weapon: sword}}
          - {by: bruno, do: block}
          - {by: ana, do: feint, refused: true}
        dice: [[1, 1, 1, 1, 1]]         # Ana's counter-attack keeps three dice and misses
        expect: {ana.fatigue: 0}

  - name: Only your own action can be a bluff
    steps:
      - turn: carla
      - do: light_attack
        with: {target: bruno, weapon: fist}
        reactions:
          - {by: bruno, do: block}
          - {by: ana, do: feint, refused: true}
        dice: [[1, 1]]
        expect: {ana.fatigue: 0}

  - name: An attack cannot be a bluff once a blow has been struck
    steps:
      - turn: ana
      - set: {ana.sword.has_attacked: true}
      - do: light_attack
        with: {target: bruno, weapon: sword}
        reactions:
          - {by: bruno, do: block}
          - {by: ana, do: feint, refused: true}
        dice: [[2, 2, 2, 2, 2]]
        expect: {bruno.health: 14}

  - name: Another action can be a bluff after an attack
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 2]]
      - do: short_speech
        reactions:
          - {by: bruno, do: counter_attack, with: {weapon: axe}}
          - {by: ana, do: feint}
        dice: [[6, 1, 1, 1]]
        expect: {ana.fatigue: 1, ana.primary: 1}

  - name: Preparing fully for one reaction does nothing for another test
    steps:
      - turn: ana
      - {do: prepare, with: {fully: true}}
      - {do: light_attack, with: {target: bruno}, dice: [[2, 2, 2, 1, 1]], expect: {bruno.health: 21}}
