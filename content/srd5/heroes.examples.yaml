combatants:
  ana: {from: fighter_3, side: heroes, at: [0, 0], hit_points: 5}
  bia: {from: rogue_5, side: heroes, at: [10, 0]}
  ogre: {from: ogre, side: monsters, at: [5, 0]}

examples:
  - name: Second Wind and Action Surge come once a fight
    steps:
      - turn: ana
      - {do: second_wind, dice: [[10]], expect: {ana.hit_points: 18}}
      - {do: action_surge, expect: {ana.action: 2}}
      - turn: ana
      - {do: second_wind, refused: true}
      - {do: action_surge, refused: true}

  - name: Sneak Attack comes once a turn, with an ally beside the target
    print: true
    text: A rogue strikes twice at an ogre that the fighter has engaged.
    steps:
      - turn: bia
      - {do: attack, with: {target: ogre, weapon: shortsword}, dice: [[10], [1, 2, 3, 4]], expect: {ogre.hit_points: 45}}
      - {do: off_hand_attack, with: {target: ogre, weapon: dagger}, dice: [[10], [2]], expect: {ogre.hit_points: 43}}

  - name: Alone, it takes advantage; and disadvantage always spoils it
    given: {ana.at: [-5, 0], bia.club: {from: club}}
    steps:
      - turn: bia
      - {do: strike, with: {target: ogre, weapon: shortsword}, dice: [[10], [1]], expect: {ogre.hit_points: 54}}
      - set: {ogre.prone: true}
      - {do: strike, with: {target: ogre, weapon: club}, dice: [[10, 10], [2]], expect: {ogre.hit_points: 53}}
      - {do: strike, with: {target: ogre, weapon: shortbow}, dice: [[10], [1]], expect: {ogre.hit_points: 48}}
      - {do: strike, with: {target: ogre, weapon: shortsword}, dice: [[10, 10], [1, 1, 1, 1]], expect: {ogre.hit_points: 40}}

  - name: A shot can be a Sneak Attack, but an incapacitated ally is no help
    given: {bia.at: [30, 0]}
    steps:
      - turn: bia
      - {do: strike, with: {target: ogre, weapon: shortbow}, dice: [[10], [1, 1, 1, 1]], expect: {ogre.hit_points: 51}}
      - {turn: bia, set: {ana.incapacitated: true}}
      - {do: strike, with: {target: ogre, weapon: shortbow}, dice: [[10], [1]], expect: {ogre.hit_points: 46}}

  - name: Uncanny Dodge halves a hit that you see coming
    steps:
      - do: strike
        by: ogre
        with: {target: bia, weapon: greatclub}
        dice: [[15], [4, 5]]
        reactions: [{by: bia, do: uncanny_dodge}]
        expect: {bia.hit_points: 32}
      - {turn: bia, set: {bia.blinded: true}}
      - do: strike
        by: ogre
        with: {target: bia, weapon: greatclub}
        dice: [[15, 15], [4, 5]]
        reactions: [{by: bia, do: uncanny_dodge, refused: true}]

  - name: Cunning Action dashes or disengages as a bonus action
    steps:
      - turn: bia
      - {do: quick_dash, expect: {bia.movement: 60, bia.action: 1}}
      - turn: bia
      - {do: quick_disengage, expect: {bia.provokes: false}}
      - turn: ana
      - {do: quick_dash, refused: Cunning Action}

  - name: The sample heroes are as well armored as their gear makes them
    combatants:
      fighter: {from: fighter_5}
      rogue: {from: rogue_5}
      cleric: {from: cleric_5}
      wizard: {from: wizard_5}
    steps:
      - expect: {fighter.armor_class: 18, rogue.armor_class: 15, cleric.armor_class: 16, wizard.armor_class: 12}
