combatants:
  ana:      # combat defense 10, health 12; attacks with 5D; a Light Attack is 3 x degrees + 4
    side: red
    at: [0, 0]
    intention: defend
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
  - name: A Grapple trades a degree for a hold
    print: true
    edition: narrator
    text: >
      Ana (Fighting 5, Athletics 4) closes with Bruno, who has a combat defense of 9 and no armor. Her
      sword has damage 4. She gives up one degree for a hold, which also costs her a quarter of her
      bonus damage.
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 3, 3, 2]]         # 14: 2 degrees; 4 x 1 + (4 - 1)
        expect: {bruno.health: 14, bruno.grappled: 1, ana.grappled: 1, bruno.grappled.partner: ana, bruno.helpless: false}

  - name: A Grapple that misses holds nothing
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 1, 1]]
        expect: {bruno.grappled: 0, ana.grappled: 0}

  - name: A Grapple needs a close weapon in reach
    given: {bruno.at: [2, 0]}
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        refused: out of reach
      - set: {ana.sword.ability: marksmanship}
      - do: grapple
        with: {target: bruno, weapon: sword}
        refused: close combat

  - name: The Intention to restrain adds a die for each initiative degree
    given: {ana.intention: restrain, ana.initiative: 17}
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 2, 2, 2]]   # 17 against 12: 2 degrees, so 7D
        answers: {give_up_degrees: 2}
        expect: {bruno.grappled: 2, bruno.health: 21}

  - name: Another Intention adds none
    given: {ana.initiative: 17}
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 2]]
        expect: {bruno.grappled: 1, bruno.health: 21}

  - name: The Intention to kill keeps a degree for damage
    given: {ana.intention: kill}
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 2]]         # 4 + 4
        expect: {bruno.grappled: 0, bruno.health: 13}

  - name: The Intention to kill can give up the rest
    given: {ana.intention: kill}
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[4, 4, 4, 4, 3]]         # 3 degrees; 4 x 1 + (4 - 2)
        answers: {give_up_degrees: 2}
        expect: {bruno.grappled: 2, bruno.health: 15}

  - name: Claws keep a degree for damage
    given: {ana.sword.qualities: {claws: true}}
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 2]]
        expect: {bruno.grappled: 0, bruno.health: 13}

  - name: At one, partners can circle but not part
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 2]]
      - turn: bruno
      - do: move
        with: {to: [2, 0]}
        refused: cannot move away
      - do: move
        with: {to: [0, -1]}
        expect: {bruno.at: [0, -1]}

  - name: Partners who touch can circle within a metre
    given: {bruno.at: [0, 0]}
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 2]]
      - do: move
        with: {to: [2, 0]}
        refused: cannot move away
      - do: move
        with: {to: [1, 0]}
        expect: {ana.at: [1, 0]}

  - name: A mount cannot carry its rider out of a grapple
    given: {ana.mount: horse}
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - do: travel
        by: horse
        with: {to: [-3, 0]}
        refused: cannot move away

  - name: At one, the caught limb attacks only at reach 0
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 2]]
      - turn: bruno
      - do: light_attack
        with: {target: ana, weapon: axe}
        refused: is caught
      - do: short_attack
        with: {target: ana, weapon: axe}
        dice: [[4, 3, 3, 1]]            # 10 against 10; 3 + 3
        expect: {ana.health: 6}

  - name: At one, the other limb is free
    given: {bruno.shield.hands: 1}
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[3, 2, 2, 2, 2]]
        answers: {seized: bruno.shield}
      - turn: bruno
      - do: light_attack
        with: {target: ana, weapon: axe}
        dice: [[4, 3, 3, 1]]            # 10 against 10; 2 + 3
        expect: {ana.health: 7}

  - name: A caught limb cannot shoot
    given: {bruno.axe.ability: marksmanship, bruno.axe.reach: 0}
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 2]]
      - turn: bruno
      - do: light_attack
        with: {target: ana, weapon: axe}
        refused: is caught

  - name: The grappler's limb is caught too, but can tighten the hold
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 2]]
      - turn: bruno
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        refused: is caught
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 3, 3, 2]]
        answers: {give_up_degrees: 2}
        expect: {bruno.grappled: 2, ana.grappled: 2}

  - name: A new hold never loosens the old one
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 2}
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 2]]
        expect: {bruno.grappled: 2}

  - name: Nothing is Defensive in a grapple
    given: {bruno.shield.hands: 1}
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - turn: carla
      - do: light_attack
        with: {target: bruno, weapon: fist}
        dice: [[5, 4]]                  # 9 against 9; 1 + 2
        expect: {bruno.health: 18}

  - name: Outside a grapple, an item is not hampered
    steps:
      - expect: {bruno.axe.is_on_guard: true}
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - expect: {bruno.axe.is_on_guard: false}

  - name: At two, neither moves, and each can strike only the other
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 3, 3, 2]]
        answers: {give_up_degrees: 2}
      - do: move
        with: {to: [1, 1]}
        refused: locked
      - turn: bruno
      - do: move
        with: {to: [1, 1]}
        refused: locked
      - do: light_attack
        with: {target: carla, weapon: axe}
        refused: locked
      - do: light_attack
        with: {target: ana, weapon: axe}
        dice: [[4, 3, 3, 1]]
        expect: {ana.health: 7, ana.helpless: false, bruno.helpless: false}

  - name: At two, a weapon of reach 0 can strike others, but not shoot them
    given: {bruno.axe.reach: 0, bruno.axe.ability: marksmanship, carla.at: [1, 0]}
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 2}
      - turn: bruno
      - do: light_attack
        with: {target: carla, weapon: axe}
        refused: locked
      - set: {bruno.axe.ability: fighting}
      - do: light_attack
        with: {target: carla, weapon: axe}
        dice: [[2, 2, 2, 1]]            # 6 against 6; 2 + 3
        expect: {carla.health: 16}

  - name: At three, both are helpless
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[4, 4, 4, 4, 3]]
        answers: {give_up_degrees: 3}
        expect: {ana.helpless: true, bruno.helpless: true, ana.combat_defense: 7, bruno.combat_defense: 6}
      - turn: bruno
      - do: deflect

  - name: At four, only the pinned one is helpless, and can only Break Free
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 5, 1]]
        answers: {give_up_degrees: 4}
      - expect: {bruno.helpless: true, ana.helpless: false}
      - do: short_speech
      - turn: bruno
      - do: short_speech
        refused: pinned
      - do: light_attack
        with: {target: ana, weapon: axe}
        refused: pinned
      - do: exert
        with: {relief: injuries}
      - do: break_free
        dice: [[1, 1, 1]]
        expect: {bruno.grappled: 4}

  - name: No hold is tighter than a pin
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 6, 5]]
        answers: {give_up_degrees: 5}
        expect: {bruno.grappled: 4}

  - name: A pin is kept with no roll
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 5, 1]]
        answers: {give_up_degrees: 4}
      - turn: bruno
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        expect: {bruno.health: 21, ana.secondary: 0}
      - turn: bruno
      - expect: {bruno.grappled: 4}

  - name: A pin that is not repeated loosens by one
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 5, 1]]
        answers: {give_up_degrees: 4}
      - turn: bruno
      - turn: ana
      - turn: bruno
      - expect: {bruno.grappled: 3, ana.helpless: true}
      - turn: ana
      - turn: bruno
      - expect: {bruno.grappled: 3}

  - name: Grappling someone else does not keep a pin
    given: {ana.sword.reach: 0, bruno.at: [0, 0], carla.at: [0, 0]}
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 5, 1]]
        answers: {give_up_degrees: 4}
      - turn: bruno
      - turn: ana
      - do: grapple
        with: {target: carla, weapon: sword}
        dice: [[1, 1, 1, 1, 1]]
      - turn: bruno
      - expect: {bruno.grappled: 3}

  - name: A grapple ends when the grappler is defeated
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 3}
      - do: take_damage
        by: ana
        with: {amount: 12}
        answers: {take_wounds: 0, take_injuries: 0}
        expect: {bruno.grappled: 0, bruno.helpless: false, ana.helpless: true}

  - name: A grapple ends when the held is defeated
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 3}
      - do: take_damage
        by: bruno
        with: {amount: 21}
        answers: {take_wounds: 0, take_injuries: 0}
        expect: {ana.grappled: 0, ana.helpless: false, bruno.helpless: true}

  - name: A Grapple that defeats its target takes no hold
    given: {bruno.health: 7}
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 3, 3, 2]]
        answers: {take_wounds: 0, take_injuries: 0}
        expect: {bruno.defeated: true, ana.grappled: 0}

  - name: A target thrown clear is not held
    steps:
      - turn: ana
      - do: knock_down
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[6, 6, 6, 6, 1]]         # thrown 2 x 4 - 5 = 3 m
        answers: {give_up_degrees: 3}
        expect: {bruno.at: [4, 0], ana.grappled: 0}

  - name: Break Free needs a grapple
    steps:
      - turn: bruno
      - do: break_free
        refused: not in a grapple

  - name: A failed Break Free allows no further attack
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 2}
      - turn: bruno
      - do: break_free
        dice: [[5, 5, 5]]               # 15 against passive Strength 16
        expect: {bruno.grappled: 2}
      - do: light_attack
        with: {target: ana, weapon: axe}
        refused: already used

  - name: Each degree of Break Free loosens one level, and an attack can follow
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 3}
      - turn: bruno
      - do: break_free
        dice: [[6, 5, 5]]               # 16: 1 degree
        expect: {bruno.grappled: 2, ana.grappled: 2, bruno.helpless: false, ana.helpless: false, bruno.health: 21}
      - do: quick_attack
        with: {target: ana, weapon: axe}
        dice: [[4, 3, 3, 1, 1]]         # 10 against 10, with +1B for initiative; 3 + 3
        expect: {ana.health: 6}

  - name: The attack after Break Free is one, and no more
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - turn: bruno
      - do: exert
        with: {relief: action}
      - do: break_free
        dice: [[6, 6, 5]]
      - do: light_attack
        with: {target: ana, weapon: axe}
        dice: [[3, 3, 2, 1]]
      - do: light_attack
        with: {target: ana, weapon: axe}
        refused: already used

  - name: Break Free paid with the primary action allows no further attack
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - turn: bruno
      - do: short_speech
      - do: break_free
        dice: [[6, 5, 5]]
      - do: exert
        with: {relief: action}
      - do: light_attack
        with: {target: ana, weapon: axe}
        refused: already used

  - name: Break Free allows no second maneuver of another type
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - turn: bruno
      - do: exert
        with: {relief: action}
      - do: short_speech
      - do: break_free
        dice: [[6, 6, 5]]
      - do: short_speech
        refused: already used

  - name: A contortionist wriggles out
    given: {bruno.thievery: 4, bruno.contortions: 1}
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 2}
      - turn: bruno
      - do: break_free
        dice: [[6, 5, 5, 5, 5]]         # 4D+1B: 21 against 16, 2 degrees
        expect: {bruno.grappled: 0, ana.grappled: 0}

  - name: A loosened hold still catches the same limbs
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[3, 3, 3, 3, 2]]
        answers: {give_up_degrees: 2}
      - turn: bruno
      - do: break_free
        dice: [[6, 5, 5]]
      - do: light_attack
        with: {target: ana, weapon: axe}
        refused: is caught
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        refused: is caught

  - name: Whoever was helpless before the hold stays so
    given: {bruno.helpless: true}
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 3}
      - do: set_hold
        by: ana
        with: {target: bruno, level: 0}
      - expect: {bruno.helpless: true, ana.helpless: false}

  - name: Recovering from a hold does not cure a later helplessness
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 3}
      - do: set_hold
        by: ana
        with: {target: bruno, level: 2}
      - set: {bruno.helpless: true}
      - do: set_hold
        by: ana
        with: {target: bruno, level: 0}
      - expect: {bruno.helpless: true}

  - name: Break Free is against the tightest hold first
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 2}
      - do: set_hold
        by: carla
        with: {target: bruno, level: 1}
      - turn: bruno
      - do: break_free
        dice: [[6, 5, 5]]
        expect: {ana.grappled: 1, carla.grappled: 1}

  - name: Break Free can pick its grappler
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 3}
      - do: set_hold
        by: carla
        with: {target: bruno, level: 1}
      - turn: bruno
      - do: break_free
        with: {captor: carla}
        dice: [[3, 3, 2]]               # 8 against Carla's 8
        expect: {ana.grappled: 3, carla.grappled: 0, bruno.helpless: true}

  - name: Two who hold each other are freed one hold at a time
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - do: set_hold
        by: bruno
        with: {target: ana, level: 2}
      - turn: bruno
      - do: break_free
        dice: [[6, 5, 5]]
        expect: {bruno.grappled: 2, ana.grappled: 2, bruno.grappled.holding: true}

  - name: Letting go of one hold leaves the others
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - do: set_hold
        by: ana
        with: {target: carla, level: 2}
      - do: set_hold
        by: ana
        with: {target: bruno, level: 0}
      - expect: {ana.grappled: 2, carla.grappled: 2, bruno.grappled: 0}

  - name: Claws tear for each level loosened
    given: {ana.athletics: 1, ana.sword.qualities: {claws: true, cruel: 1}}
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 2, weapon: sword}
      - turn: bruno
      - do: break_free
        dice: [[6, 6, 6]]               # 3 degrees against 4 loosen 2; 4 x 2 + 1 + 1
        expect: {bruno.grappled: 0, bruno.health: 11}

  - name: Grade, size and armor count for the tearing
    given:
      ana.athletics: 1
      ana.sword.qualities: {claws: true, cruel: 1}
      ana.size: 1
      ana.sword.grade: superior
      bruno.shield.worn: true
      bruno.shield.armor: 3
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1, weapon: sword}
      - turn: bruno
      - do: break_free
        dice: [[2, 2, 2]]               # (4 + 1 + 1) + (1 + 1 + 2) - 3
        expect: {bruno.health: 14}

  - name: Only a difference in size counts for the tearing
    given: {ana.athletics: 1, ana.sword.qualities: {claws: true, cruel: 1}, ana.size: 1, bruno.size: 1}
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1, weapon: sword}
      - turn: bruno
      - do: break_free
        dice: [[2, 2, 2]]               # 4 + 1 + 1
        expect: {bruno.health: 15}

  - name: Each hold keeps its own weapon
    given: {ana.athletics: 1, ana.sword.qualities: {claws: true, cruel: 1}}
    steps:
      - do: set_hold
        by: ana
        with: {target: carla, level: 1}
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1, weapon: sword}
      - turn: bruno
      - do: break_free
        dice: [[2, 2, 2]]               # 4 + 1 + 1
        expect: {bruno.health: 15}

  - name: Blunt claws still tear for one
    given: {ana.athletics: 1, ana.sword.qualities: {claws: true, cruel: 1}, ana.sword.damage: 0}
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1, weapon: sword}
      - turn: bruno
      - do: break_free
        dice: [[2, 2, 2]]               # 1 + 1 + 1
        expect: {bruno.health: 18}

  - name: Other weapons do not tear
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 2]]
      - turn: bruno
      - do: break_free
        dice: [[6, 5, 5]]
        expect: {bruno.grappled: 0, bruno.health: 21}

  - name: The grappler breaks free with no test
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 3}
      - turn: ana
      - do: break_free
        expect: {ana.grappled: 0, bruno.grappled: 0, bruno.helpless: false}

  - name: The grappler can let go as a reaction
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - turn: bruno
      - do: short_speech
        reactions:
          - {by: ana, do: let_go}
        expect: {bruno.grappled: 0, ana.reaction: 0}

  - name: The held cannot let go, nor can a bystander
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - turn: ana
      - do: short_speech
        reactions:
          - {by: bruno, do: let_go, refused: true}
          - {by: carla, do: let_go, refused: true}
        expect: {bruno.grappled: 1}

  - name: Strangle needs a helpless target
    given: {ana.sword.qualities: {grabbing: true}}
    steps:
      - turn: ana
      - do: strangle
        with: {target: bruno, weapon: sword}
        refused: not helpless

  - name: Strangle needs a Grabbing weapon
    given: {bruno.helpless: true}
    steps:
      - turn: ana
      - do: strangle
        with: {target: bruno, weapon: sword}
        refused: Grabbing

  - name: Strangling cannot be taken as injuries
    given: {ana.sword.qualities: {grabbing: true}, bruno.helpless: true, bruno.health: 7}
    steps:
      - turn: ana
      - do: strangle
        with: {target: bruno, weapon: sword}
        dice: [[1, 1, 1, 1, 1, 1]]      # 6D: 6 against 6; 4 + 4 takes a wound, and 1 of health
        expect: {bruno.injuries: 0, bruno.wounds: 1, bruno.health: 6, bruno.fatigue: 0, bruno.grappled: 1}

  - name: The strangled catch no breath until free, and then their wounds mend
    given:
      ana.sword.qualities: {grabbing: true}
      bruno.helpless: true
      ana.athletics: 1
      ana.sword.harm: impact
    steps:
      - turn: ana
      - do: strangle
        with: {target: bruno, weapon: sword}
        dice: [[1, 1, 1, 1, 1, 1]]      # 4 + 1 as a wound, which stuns: 21 loses 11
        answers: {take_wounds: 1}
        expect: {bruno.wounds: 1, bruno.health: 10}
      - turn: bruno
      - do: catch_breath
        refused: strangling
      - do: break_free
        dice: [[3, 3, 1]]               # keeps two: 6 against 4
        expect: {bruno.strangled: false}
      - turn: ana
      - turn: bruno
      - do: catch_breath
        dice: [[1, 1, 1, 1, 1, 1, 1]]
        expect: {bruno.wounds: 0}

  - name: A looser hold still strangles
    given: {ana.sword.qualities: {grabbing: true}}
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 3}
      - turn: ana
      - do: strangle
        with: {target: bruno, weapon: sword}
        dice: [[1, 1, 1, 1, 1, 1]]
        expect: {bruno.grappled: 3}
      - turn: bruno
      - do: break_free
        dice: [[6, 5, 5]]
        expect: {bruno.grappled: 2, bruno.strangled: true}

  - name: The limb that holds can go on strangling
    given: {ana.sword.qualities: {grabbing: true}, bruno.helpless: true}
    steps:
      - turn: ana
      - do: strangle
        with: {target: bruno, weapon: sword}
        dice: [[1, 1, 1, 1, 1, 1]]
      - turn: bruno
      - turn: ana
      - do: strangle
        with: {target: bruno, weapon: sword}
        dice: [[1, 1, 1, 1, 1, 1]]      # 8 twice
        expect: {bruno.health: 5}

  - name: A strangling that deals no damage suffocates
    given:
      ana.sword.qualities: {grabbing: true}
      bruno.helpless: true
      bruno.shield.worn: true
      bruno.shield.armor: 8
    steps:
      - turn: ana
      - do: strangle
        with: {target: bruno, weapon: sword}
        dice: [[1, 1, 1, 1, 1, 1]]
        expect: {bruno.health: 21, bruno.fatigue: 1, bruno.strangled: true}

  - name: Suffocation stops at the most fatigue that the target can have
    given:
      ana.sword.qualities: {grabbing: true}
      bruno.helpless: true
      bruno.shield.worn: true
      bruno.shield.armor: 8
      bruno.fatigue: 7
    steps:
      - turn: ana
      - do: strangle
        with: {target: bruno, weapon: sword}
        dice: [[1, 1, 1, 1, 1, 1]]
        expect: {bruno.fatigue: 7, result.suffocation: false}

  - name: The narrator decides what suffocation costs
    given:
      ana.sword.qualities: {grabbing: true}
      bruno.helpless: true
      bruno.shield.worn: true
      bruno.shield.armor: 8
      bruno.fatigue: 1
    steps:
      - turn: ana
      - do: strangle
        with: {target: bruno, weapon: sword}
        dice: [[1, 1, 1, 1, 1, 1]]
        answers: {suffocation: false}
        expect: {bruno.fatigue: 1}

  - name: Fatigue from suffocation undoes Catch Breath
    given:
      ana.sword.qualities: {grabbing: true}
      bruno.helpless: true
      bruno.shield.worn: true
      bruno.shield.armor: 8
      bruno.health: 5
    steps:
      - turn: bruno
      - do: catch_breath
        dice: [[1, 1, 1, 1, 1, 1, 1]]   # 7 against 0: 2 degrees
        expect: {bruno.health: 11}
      - turn: ana
      - do: strangle
        with: {target: bruno, weapon: sword}
        dice: [[1, 1, 1, 1, 1, 1]]
        expect: {bruno.health: 5, bruno.fatigue: 1, bruno.can_tire: false}

  - name: A Strangle that misses does nothing
    given: {ana.sword.qualities: {grabbing: true}, bruno.helpless: true, bruno.awareness: 4}
    steps:
      - turn: ana
      - do: strangle
        with: {target: bruno, weapon: sword}
        dice: [[1, 1, 1, 1, 1, 1]]      # 6 against 7
        expect: {bruno.fatigue: 0, bruno.strangled: false, bruno.grappled: 0}

  - name: The defeated are not left in a stranglehold
    given: {ana.sword.qualities: {grabbing: true}, bruno.helpless: true, bruno.health: 8}
    steps:
      - turn: ana
      - do: strangle
        with: {target: bruno, weapon: sword}
        dice: [[1, 1, 1, 1, 1, 1]]
        answers: {take_wounds: 0}
        expect: {bruno.defeated: true, bruno.strangled: false}

  - name: Drag moves both a metre for each degree
    given: {ana.at: [0, 2], bruno.at: [1, 2]}
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 2}
      - turn: ana
      - do: drag
        with: {target: bruno, to: [-5, 2]}
        dice: [[5, 5, 4, 3]]            # 17 against 12: 2 degrees
        expect: {ana.at: [-2, 2], bruno.at: [-1, 2], bruno.prone: false}

  - name: Drag takes the secondary action
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - turn: ana
      - do: drag
        with: {target: bruno, to: [0, 1]}
        dice: [[3, 3, 3, 3]]
        expect: {ana.secondary: 0, ana.primary: 1, ana.at: [0, 1]}

  - name: Drag stops where it was meant to
    given: {ana.at: [2, 2], bruno.at: [3, 2]}
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - turn: ana
      - do: drag
        with: {target: bruno, to: [2, 3]}
        dice: [[5, 5, 4, 3]]
        expect: {ana.at: [2, 3], bruno.at: [3, 3]}

  - name: Drag goes no farther than MOV
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - turn: ana
      - do: drag
        with: {target: bruno, to: [-6, 0]}
        refused: true

  - name: A failed Drag moves nobody
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - turn: ana
      - do: drag
        with: {target: bruno, to: [-5, 0]}
        dice: [[3, 3, 3, 2]]
        expect: {ana.at: [0, 0], bruno.at: [1, 0]}
      - turn: carla
      - do: light_attack
        with: {target: bruno, weapon: fist}
        reactions:
          - {by: bruno, do: dodge}
        dice: [[1, 1, 1], [1, 1]]
        expect: {bruno.reaction: 0}

  - name: Being dragged uses up the movement of the round
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - turn: ana
      - do: drag
        with: {target: bruno, to: [0, 1]}
        dice: [[3, 3, 3, 3]]
      - turn: carla
      - do: light_attack
        with: {target: bruno, weapon: fist}
        reactions:
          - {by: bruno, do: dodge, refused: true}
        dice: [[1, 1]]
        expect: {bruno.reaction: 1}

  - name: Dragged as far as its MOV, the target stays up
    given: {bruno.wounds: 2}
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - turn: ana
      - do: drag
        with: {target: bruno, to: [-5, 0]}
        dice: [[3, 2, 2, 2]]            # 9 against 12 - 8: 2 m, and MOV is 4 - 2
        expect: {bruno.at: [-1, 0], bruno.prone: false}

  - name: Dragged past its MOV, the target falls
    given: {bruno.wounds: 2}
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - turn: ana
      - do: drag
        with: {target: bruno, to: [-5, 0]}
        dice: [[4, 4, 3, 3]]            # 14: 3 m
        expect: {bruno.at: [-2, 0], bruno.prone: true}

  - name: The held can drag a rider from the saddle
    given: {ana.mount: horse}
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - turn: ana
      - do: drag
        with: {target: bruno, to: [-1, 0]}
        refused: on foot
      - turn: bruno
      - do: drag
        with: {target: ana, to: [2, 0]}
        dice: [[6, 5, 5]]
        expect: {ana.at: [1, 0], ana.mount: null, ana.prone: true}

  - name: Nobody is dragged out of a third one's hold
    steps:
      - do: set_hold
        by: ana
        with: {target: bruno, level: 1}
      - do: set_hold
        by: carla
        with: {target: bruno, level: 1}
      - turn: ana
      - do: drag
        with: {target: bruno, to: [-1, 0]}
        refused: someone else
      - turn: bruno
      - do: drag
        with: {target: ana, to: [2, 0]}
        refused: someone else

  - name: A grappler who lets go is not dragged
    steps:
      - turn: ana
      - do: grapple
        with: {target: bruno, weapon: sword}
        dice: [[2, 2, 2, 2, 1]]
      - turn: bruno
      - turn: ana
      - turn: bruno
      - do: drag
        with: {target: ana, to: [3, 0]}
        reactions: [{by: ana, do: let_go}]
        expect: {ana.at: [0, 0], bruno.at: [1, 0]}

  - name: Claws that tear free do not stay in the wound
    given: {ana.sword.harm: pierce, ana.sword.qualities: {claws: true}}
    steps:
      - {do: set_hold, by: ana, with: {target: bruno, level: 1, weapon: sword}}
      - do: loosen_hold
        by: bruno
        with: {captor: ana, levels: 1}
        answers: {take_wounds: 1}
        expect: {bruno.wounds: 1, bruno.impaled: 0}

  - name: Of two holds, only the one made with claws tears
    given: {ana.sword.qualities: {claws: true}}
    steps:
      - {do: set_hold, by: ana, with: {target: carla, level: 1, weapon: sword}}
      - {do: set_hold, by: ana, with: {target: bruno, level: 1, weapon: none}}
      - {do: loosen_hold, by: bruno, with: {captor: ana, levels: 1}, expect: {bruno.health: 21, bruno.grappled: 0}}
