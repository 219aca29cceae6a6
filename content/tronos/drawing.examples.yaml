combatants:
  ana:      # pulls with 4D+1B, heals with 3D+1B; can wield bulk 5
    side: red
    at: [0, 0]
    intention: kill
    fighting: 4
    athletics: 4
    strength: 1
    healing: 3
    treat_injury: 1
    endurance: 4
    items:
      sword: {hands: 1, specialty: long_blades, damage: 4, harm: pierce}
      dagger: {specialty: short_blades, damage: 2, reach: 0}
      pike: {specialty: spears, damage: 5, reach: 3, qualities: {two_handed: true}}
      rope: {packed: true}
      plate: {worn: true, armor: 20}
  bruno:    # combat defense 6, health 15; throws with 2D
    side: blue
    at: [1, 0]
    endurance: 5
    items:
      javelin: {hands: 1, ability: marksmanship, specialty: thrown, damage: 3, harm: pierce}
      arrows: {ammunition_kind: arrow, quantity: 5}
      jack: {worn: true, grade: superior}
      cap: {worn: true, durability: 0}
  caio:
    side: red
    at: [0, 1]
    endurance: 4
    items:
      coat: {worn: true, armor: 11}

ground:
  axe: {at: [0, 1], specialty: axes, damage: 3}
  club: {at: [1, 0], damage: 2}
  mace: {at: [0, 2], damage: 4}
  lamp: {at: [0, 1], packed: true}

examples:
  # Draw or Stow

  - name: Draw takes up a carried weapon, as a secondary action
    steps:
      - turn: ana
      - do: draw
        with: {item: dagger}
        expect: {ana.dagger.hands: 1, ana.secondary: 0, ana.primary: 1}

  - name: Draw puts away a held weapon, even a broken or bulky one
    given: {ana.sword.bulk: 6, ana.sword.durability: 0}
    steps:
      - turn: ana
      - do: draw
        with: {item: sword}
        expect: {ana.held: [], ana.sword.owner: ana}

  - name: A two-handed weapon is drawn in both hands if they are free
    given: {ana.sword.hands: 0}
    steps:
      - turn: ana
      - do: draw
        with: {item: pike}
        expect: {ana.pike.hands: 2}

  - name: With one hand free it is held in that one
    steps:
      - turn: ana
      - do: draw
        with: {item: pike}
        expect: {ana.pike.hands: 1}

  - name: A change of grip is a Draw
    steps:
      - turn: ana
      - do: draw
        with: {item: sword, hands: 2}
        expect: {ana.sword.hands: 2}
      - turn: ana
      - {do: draw, with: {item: dagger}, refused: no hand free}
      - do: draw
        with: {item: sword, hands: 0}
        expect: {ana.sword.hands: 0}

  - name: What cannot be drawn
    given: {ana.pike.bulk: 6, ana.dagger.durability: 0}
    steps:
      - turn: ana
      - {do: draw, with: {item: pike}, refused: too bulky}
      - {do: draw, with: {item: dagger}, refused: broken}
      - {do: draw, with: {item: rope}, refused: true}
      - {do: draw, with: {item: plate}, refused: true}
      - {do: draw, with: {item: axe}, refused: true}
      - set: {ana.dagger.durability: 1}
      - {do: draw, with: {item: dagger}, expect: {ana.dagger.hands: 1}}

  # Quick Draw

  - name: Quick Draw takes up a dagger in someone else's turn
    steps:
      - turn: bruno
      - do: short_speech
        reactions: [{by: ana, do: quick_draw, with: {item: dagger}}]
        expect: {ana.dagger.hands: 1, ana.reaction: 0}

  - name: Quick Draw is not for anything with reach or bulk, stuck or not
    given: {ana.dagger.bulk: 1, ana.sword.stuck: true, ana.pike.qualities: {slippery: true}}
    steps:
      - turn: bruno
      - do: short_speech
        reactions: [{by: ana, do: quick_draw, refused: true}]

  # Double Draw

  - name: Double Draw takes up two weapons, one with each hand
    given: {ana.sword.hands: 0, ana.dagger.durability: 1}
    steps:
      - turn: ana
      - do: double_draw
        with: {items: [pike, dagger]}
        expect: {ana.pike.hands: 1, ana.dagger.hands: 1, ana.primary: 0}

  - name: Double Draw empties a hand before it fills one
    given: {ana.sword.hands: 2, ana.sword.durability: 0}
    steps:
      - turn: ana
      - do: double_draw
        with: {items: [pike, sword]}
        expect: {ana.pike.hands: 2, ana.sword.hands: 0}

  - name: Double Draw needs the hands and the strength
    steps:
      - turn: ana
      - {do: double_draw, with: {items: [pike, dagger]}, refused: too few hands}
      - {do: double_draw, with: {items: [sword, pike, dagger]}, refused: true}
      - set: {ana.pike.bulk: 6, ana.dagger.durability: 0}
      - {do: double_draw, with: {items: [sword, pike]}, refused: too bulky}
      - {do: double_draw, with: {items: [sword, dagger]}, refused: broken}
      - {do: double_draw, with: {items: [sword]}, expect: {ana.held: []}}

  - name: Double Draw can pull one weapon free and draw another
    given: {ana.sword.stuck: true}
    steps:
      - turn: ana
      - do: double_draw
        with: {items: [dagger, sword]}
        dice: [[3, 3, 3, 3, 1]]             # 12 against 12
        expect: {ana.sword.stuck: false, ana.held: [sword, dagger]}

  # Pick Up

  - name: Pick Up takes two things within a metre
    given: {ana.sword.hands: 0}
    steps:
      - turn: ana
      - {do: pick_up, with: {items: [mace]}, refused: true}
      - {do: pick_up, with: {items: [lamp]}, refused: true}
      - {do: pick_up, with: {items: [dagger]}, refused: true}
      - do: pick_up
        with: {items: [axe, club]}
        expect: {ana.axe.hands: 1, ana.club.hands: 1, ana.primary: 0}

  - name: Each thing picked up needs a hand, even to be put away
    steps:
      - turn: ana
      - {do: pick_up, with: {items: [axe, club], stow: true}, refused: too few hands}
      - do: pick_up
        with: {items: [axe], stow: true}
        expect: {ana.axe.owner: ana, ana.axe.hands: 0}

  - name: Something too bulky to wield is only carried
    given: {ground.axe.bulk: 6}
    steps:
      - turn: ana
      - do: pick_up
        with: {items: [axe]}
        expect: {ana.carried_bulk: 6, ana.held: [sword]}

  - name: Something too bulky to carry goes straight down again
    given: {ground.axe.bulk: 12}            # MOV 5 - 12/2
    steps:
      - turn: ana
      - do: pick_up
        with: {items: [axe]}
        expect: {ana.carried_bulk: 0, ground.axe.at: [0, 0]}

  - name: A stuck weapon stays on the ground until it is pulled free
    given: {ground.axe.stuck: true}
    steps:
      - turn: ana
      - do: pick_up
        with: {items: [axe]}
        dice: [[3, 3, 3, 2, 1]]             # 11 against 12
        expect: {ground.axe.stuck: true}
      - turn: ana
      - do: pick_up
        with: {items: [axe], stow: true}
        dice: [[3, 3, 3, 3, 1]]
        expect: {ana.axe.stuck: false, ana.axe.hands: 0}

  # Unpack

  - name: Unpack empties a pack and a chest, and holds what there is a hand for
    steps:
      - turn: ana
      - do: unpack
        with: {items: [rope, lamp]}
        expect: {ana.rope.hands: 1, ana.rope.packed: false, ana.lamp.hands: 0, ana.lamp.packed: false, ana.primary: 0}

  - name: Unpack can pack one thing and put another on the belt
    steps:
      - turn: ana
      - {do: unpack, with: {items: [axe]}, refused: true}
      - do: unpack
        with: {items: [rope, sword], stow: true}
        expect: {ana.held: [], ana.sword.packed: true, ana.rope.packed: false}

  - name: A stuck weapon cannot be packed
    given: {ana.sword.stuck: true}
    steps:
      - turn: ana
      - {do: unpack, with: {items: [sword]}, refused: true}
      - {do: unpack, with: {items: [rope]}, expect: {ana.rope.hands: 1}}

  # Pulling Free

  - name: A snagged weapon is pulled against its own durability, and stays in hand
    given: {ana.sword.stuck: true, ana.sword.hands: 2}
    steps:
      - turn: ana
      - do: draw
        with: {item: sword}
        dice: [[3, 3, 3, 2, 1]]             # 11 against 12
        expect: {ana.sword.stuck: true}
      - turn: ana
      - do: draw
        with: {item: sword}
        dice: [[3, 3, 3, 3, 1]]
        expect: {ana.sword.stuck: false, ana.sword.hands: 2, bruno.injuries: 0}

  - name: A stuck weapon can be let go instead
    given: {ana.sword.stuck: true}
    steps:
      - turn: ana
      - do: draw
        with: {item: sword, hands: 0}
        expect: {ana.held: [], ground.sword.stuck: true}
      - turn: ana
      - {do: draw, with: {item: sword, hands: 0}, refused: as it is}

  - name: An impaling weapon is pulled against the armor, and hurts even when it stays in
    given:
      ana.sword.stuck: true
      bruno.impaled: [{level: 1, weapon: ana.sword}, {level: 2, weapon: ground.club}]
      bruno.cap.durability: 12
    steps:
      - turn: ana
      - do: draw
        with: {item: sword}
        dice: [[4, 4, 3, 3, 1]]             # 14 against superior armor's 15
        expect: {ana.sword.stuck: true, bruno.injuries: 1, bruno.impaled: 3}
      - turn: ana
      - do: draw
        with: {item: sword}
        dice: [[5, 5, 5, 5, 1]]             # 20: 2 degrees, so 2 more
        expect: {ana.sword.stuck: false, bruno.injuries: 3, bruno.impaled: 2}

  - name: Broken armor does not hold a weapon
    given: {ana.sword.stuck: true, bruno.impaled: {level: 1, weapon: ana.sword}, bruno.jack.durability: 0}
    steps:
      - turn: ana
      - do: draw
        with: {item: sword}
        dice: [[3, 3, 3, 3, 1]]             # 12 against the sword's 12: 1 degree
        expect: {ana.sword.stuck: false, bruno.injuries: 1}

  - name: Battered armor holds it less
    given: {ana.sword.stuck: true, bruno.impaled: {level: 1, weapon: ana.sword}, bruno.jack.durability: 1}
    steps:
      - turn: ana
      - do: draw
        with: {item: sword}
        dice: [[1, 1, 1, 1, 1]]             # 4 against 1
        expect: {ana.sword.stuck: false}

  - name: A Slippery weapon comes out as a reaction, with a die more and no harm
    given:
      ana.sword.stuck: true
      ana.sword.qualities: {slippery: true}
      bruno.impaled: {level: 1, weapon: ana.sword}
    steps:
      - turn: bruno
      - do: short_speech
        reactions: [{by: ana, do: quick_draw, with: {item: sword}}]
        dice: [[3, 3, 3, 3, 3, 1]]          # 5D+1B: 15 against 15
        expect: {ana.sword.stuck: false, bruno.injuries: 0, bruno.impaled: 0}

  - name: An encumbering weapon comes loose without harm, and leaves other weapons in
    given:
      ana.sword.stuck: true
      bruno.encumbered: {level: 2, weapon: ana.sword}
      bruno.impaled: {level: 1, weapon: ground.club}
    steps:
      - turn: ana
      - do: draw
        with: {item: sword}
        dice: [[4, 4, 4, 3, 1]]             # 15 against 15
        expect: {bruno.encumbered: 0, bruno.impaled: 1, bruno.injuries: 0}

  - name: A weapon left in someone is drawn from where they are now
    given: {ground.mace.stuck: true, bruno.impaled: {level: 1, weapon: ground.mace}}
    steps:
      - turn: ana
      - do: draw
        with: {item: mace}
        dice: [[4, 4, 3, 3, 1]]             # 14 against 15
        expect: {ground.mace.stuck: true}
      - turn: ana
      - do: draw
        with: {item: mace}
        dice: [[4, 4, 4, 3, 1]]
        expect: {ana.mace.hands: 1, bruno.injuries: 2, bruno.impaled: 0}

  # Remove Impaled Weapon

  - name: Removing a weapon is Challenging plus a third of the armor, and hurts either way
    given: {ground.mace.stuck: true, caio.impaled: {level: 1, weapon: ground.mace}}
    steps:
      - turn: ana
      - do: remove_impaled_weapon
        with: {patient: caio}
        dice: [[4, 4, 3, 1]]                # 11 against 9 + 11/3
        expect: {caio.impaled: 1, caio.injuries: 1}
      - turn: ana
      - do: remove_impaled_weapon
        with: {patient: caio}
        dice: [[4, 4, 4, 1]]
        expect: {caio.impaled: 0, caio.injuries: 2, ground.mace.stuck: false, ground.mace.at: [0, 1]}

  - name: A critical failure always wounds, and can kill
    given: {caio.impaled: {level: 1, weapon: ground.mace}, caio.wounds: 2}
    steps:
      - turn: ana
      - do: remove_impaled_weapon
        with: {patient: caio}
        dice: [[3, 2, 2, 1]]                # 7 against 12
        expect: {caio.wounds: 3, caio.injuries: 0, caio.dead: false}
      - turn: ana
      - do: remove_impaled_weapon
        with: {patient: caio}
        dice: [[3, 2, 2, 1]]
        expect: {caio.dead: true}

  - name: A Slippery weapon is eased out with a die more and no harm
    given: {caio.impaled: {level: 1, weapon: ground.mace}, ground.mace.qualities: {slippery: true}}
    steps:
      - turn: ana
      - do: remove_impaled_weapon
        with: {patient: caio}
        dice: [[3, 3, 3, 3, 1]]             # 4D+1B: 12 against 12
        expect: {caio.impaled: 0, caio.injuries: 0}

  - name: Arrows come out one at a time
    given:
      caio.impaled: [{level: 1, weapon: bruno.arrows}, {level: 1, weapon: bruno.arrows}, {level: 4, weapon: ground.mace}]
    steps:
      - turn: ana
      - do: remove_impaled_weapon
        with: {patient: caio, weapon: bruno.arrows}
        dice: [[4, 4, 4, 1]]
        expect: {caio.impaled: 5}

  - name: The patient must be impaled, on your side and beside you
    given:
      caio.at: [0, 2]
      caio.impaled: {level: 1, weapon: ground.mace}
      bruno.impaled: {level: 1, weapon: ground.club}
    steps:
      - turn: ana
      - {do: remove_impaled_weapon, refused: true}

  # Shed Armor

  - name: Each point of bulk shed costs six armor, and the last point stays
    given: {ana.plate.bulk: 4}
    steps:
      - turn: ana
      - {do: shed_armor, with: {bulk: 4}, refused: true}
      - {do: shed_armor, with: {bulk: 2}, expect: {ana.armor_value: 8, ana.carried_bulk: 2}}
      - turn: ana
      - {do: shed_armor, expect: {ana.armor_value: 2, ana.carried_bulk: 1}}
      - turn: ana
      - {do: shed_armor, refused: true}

  - name: Armor is shed after its grade has counted
    given: {ana.plate.bulk: 5, ana.plate.grade: superior, ana.pike.bulk: 2}
    steps:
      - turn: ana
      - {do: shed_armor, with: {armor: pike}, refused: true}
      - {do: shed_armor, expect: {ana.armor_value: 20, ana.plate.graded_bulk: 3}}     # 20 + 6 - 6; 5 - 1 - 1

  - name: Shedding more armor than there is leaves none
    given: {ana.plate.bulk: 2, ana.plate.armor: 4}
    steps:
      - turn: ana
      - {do: shed_armor, expect: {ana.plate.graded_armor: 0}}

  # Catch

  - name: A throw that misses can be caught
    steps:
      - turn: bruno
      - do: light_attack
        with: {target: ana, weapon: javelin}
        dice: [[3, 3]]                      # 6 against 8
        reactions: [{by: ana, do: catch}]
        expect: {ana.javelin.hands: 1, ana.reaction: 0}

  - name: Someone beside the target can catch it, and put it away
    steps:
      - turn: bruno
      - do: light_attack
        with: {target: ana, weapon: javelin}
        dice: [[3, 3]]
        reactions: [{by: caio, do: catch, with: {stow: true}}]
        expect: {caio.javelin.owner: caio, caio.held: []}

  - name: A throw that hits cannot be caught
    steps:
      - turn: bruno
      - do: light_attack
        with: {target: ana, weapon: javelin}
        dice: [[4, 4]]
        reactions: [{by: ana, do: catch, refused: true}]

  - name: Catching needs a free hand
    given: {ana.sword.hands: 2}
    steps:
      - turn: bruno
      - do: light_attack
        with: {target: ana, weapon: javelin}
        dice: [[3, 3]]
        reactions: [{by: ana, do: catch, refused: true}]

  - name: A weapon that stays in the hand cannot be caught
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: sword}
        dice: [[2, 1, 1, 1]]                # 5 against 6
        reactions: [{by: bruno, do: catch, refused: true}]

  # Drop or Hand Over

  - name: Two held things are dropped at your feet
    given: {ana.dagger.hands: 1}
    steps:
      - turn: bruno
      - do: short_speech
        reactions: [{by: ana, do: drop_or_hand_over, with: {items: [sword, dagger]}}]
        expect: {ana.held: [], ground.sword.at: [0, 0], ground.dagger.at: [0, 0], ana.reaction: 0}

  - name: Someone touching you can be handed a weapon, unless it is stuck
    given: {caio.at: [0, 0], ana.dagger.hands: 1, ana.dagger.stuck: true}
    steps:
      - turn: bruno
      - do: short_speech
        reactions: [{by: ana, do: drop_or_hand_over, with: {items: [sword, dagger], receiver: caio}}]
        expect: {caio.sword.hands: 0, ground.dagger.at: [0, 0]}

  - name: One thing can be dropped and the other kept
    given: {ana.dagger.hands: 1}
    steps:
      - turn: bruno
      - do: short_speech
        reactions: [{by: ana, do: drop_or_hand_over, with: {items: [sword]}}]
        expect: {ana.held: [dagger]}

  - name: A metre is too far to hand something over
    steps:
      - turn: bruno
      - do: short_speech
        reactions: [{by: ana, do: drop_or_hand_over, with: {items: [sword], receiver: caio}, refused: true}]

  - name: A fist cannot be dropped or put away
    given: {ana.sword.natural: true}
    steps:
      - turn: ana
      - {do: draw, with: {item: sword}, refused: true}
      - turn: bruno
      - do: short_speech
        reactions: [{by: ana, do: drop_or_hand_over, refused: true}]

  - name: A Double Draw of two two-handed weapons gives each a hand
    given: {ana.sword.hands: 0, ana.sword.qualities: {two_handed: true}}
    steps:
      - turn: ana
      - do: double_draw
        with: {items: [sword, pike]}
        expect: {ana.sword.hands: 1, ana.pike.hands: 1}

  - name: A Double Draw takes an arrow only for a bow that will be in hand
    combatants:
      ana:
        items:
          bow: {from: hunting_bow, hands: 1}
          arrows: {from: arrows}
          barbs: {from: barbed_arrows}
          bolts: {from: bolts}
          dagger: {from: dagger}
      bruno: {at: [9, 0]}
    steps:
      - turn: ana
      - {do: double_draw, with: {items: [dagger, bolts]}, refused: no empty bow}
      - {do: double_draw, with: {items: [bow, arrows]}, refused: no empty bow}
      - {do: double_draw, with: {items: [arrows, barbs]}, refused: no empty bow}
      - do: double_draw
        with: {items: [dagger, arrows]}
        expect: {ana.dagger.hands: 1, ana.bow.loaded: true}

  - name: A stuck two-handed weapon can be let go in your own turn
    given: {ana.sword.hands: 0, ana.pike.hands: 2, ana.pike.stuck: true}
    steps:
      - turn: ana
      - do: draw
        with: {item: pike, hands: 0}
        expect: {ana.free_hands: 2, ana.primary: 1}

  - name: An ally's throw can be caught however well it is aimed, but only within reach
    given: {caio.side: blue, caio.at: [5, 0]}
    steps:
      - turn: bruno
      - do: light_attack
        with: {target: caio, weapon: javelin}
        dice: [[6, 6]]
        reactions: [{by: ana, do: catch, refused: true}, {by: caio, do: catch}]
        expect: {caio.javelin.hands: 1, caio.injuries: 0, caio.wounds: 0}

  - name: A shot cannot be caught, however near it passes
    given: {bruno.javelin.specialty: bows}
    steps:
      - turn: bruno
      - {do: light_attack, with: {target: ana}, dice: [[2, 2]], reactions: [{by: ana, do: catch, refused: true}]}

  - name: Whoever is handed more than they can bear drops it at once
    given: {caio.at: [0, 0], ana.sword.bulk: 12}
    steps:
      - turn: bruno
      - do: deflect
        reactions: [{by: ana, do: drop_or_hand_over, with: {items: [sword], receiver: caio}}]
        expect: {caio.overloaded: false, ana.held: []}
