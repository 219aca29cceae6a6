combatants:
  ana:
    side: heroes
    at: [0, 0]
    strength: 12
    dexterity: 18
    items:
      sword: {from: longsword}
      maul: {from: maul}
      dagger: {from: dagger}
      club: {from: club}
      sling: {from: sling}
  foe: {side: monsters, at: [5, 0], max_hit_points: 50}

examples:
  - name: Armor lets all of Dexterity count, some of it, or none
    combatants:
      bare: {dexterity: 18}
      light: {dexterity: 18, items: {armor: {from: leather_armor}}}
      medium: {dexterity: 18, items: {armor: {from: breastplate}, shield: {from: shield}}}
      heavy: {dexterity: 6, items: {armor: {from: plate_armor}}}
    steps:
      - expect: {bare.armor_class: 14, light.armor_class: 15, medium.armor_class: 18, heavy.armor_class: 18}
      - {do: ability_check, by: heavy, with: {skill: stealth}, dice: [[3, 12]], expect: {result.total: 1}}
      - {do: ability_check, by: heavy, with: {skill: athletics}, dice: [[3]]}

  - name: A blow uses Strength, a shot Dexterity, and Finesse the better
    steps:
      - expect: {ana.club.attack_bonus: 3, ana.sling.attack_bonus: 6, ana.dagger.damage_dealt: 1d4+4 piercing}

  - name: With no shield a Versatile weapon has a larger die
    steps:
      - expect: {ana.sword.damage_dealt: 1d10+1 slashing}
      - {do: strike, by: ana, with: {target: foe, weapon: maul}, dice: [[2]]}

  - name: A shield leaves one hand
    given: {ana.shield: {shield_bonus: 1}}
    steps:
      - expect: {ana.sword.damage_dealt: 1d8+1 slashing}
      - turn: ana
      - {do: strike, with: {target: foe, weapon: maul}, refused: Two-Handed}
      - {do: attack, with: {target: foe, weapon: club}, dice: [[2]]}
      - {do: off_hand_attack, with: {target: foe, weapon: dagger}, refused: shield}

  - name: The small swing a Heavy weapon with disadvantage
    given: {ana.size: small}
    steps:
      - {do: strike, by: ana, with: {target: foe, weapon: maul}, dice: [[20, 2]], expect: {foe.hit_points: 50}}

  - name: A second Light weapon strikes as a bonus action, with no bonus to damage
    steps:
      - turn: ana
      - {do: off_hand_attack, with: {target: foe, weapon: dagger}, refused: poised}
      - {do: attack, with: {target: foe, weapon: club}, dice: [[2]]}
      - {do: off_hand_attack, with: {target: foe, weapon: club}, refused: true}
      - {do: off_hand_attack, with: {target: foe, weapon: sword}, refused: Light}
      - {do: off_hand_attack, with: {target: foe, weapon: dagger}, dice: [[10], [3]], expect: {foe.hit_points: 47}}

  - name: A penalty to damage stays
    given: {ana.strength: 8}
    steps:
      - turn: ana
      - {do: attack, with: {target: foe, weapon: dagger}, dice: [[2]]}
      - {do: off_hand_attack, with: {target: foe, weapon: club}, dice: [[10], [3]], expect: {foe.hit_points: 48}}
