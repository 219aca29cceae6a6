combatants:
  ana: {strength: 15, dexterity: 7, constitution: 12, intelligence: 14, wisdom: 12, charisma: 18, saves: [strength], skills: [athletics, perception]}

examples:
  - name: A check adds the skill's ability, and proficiency if it is trained
    steps:
      - {do: ability_check, by: ana, with: {skill: athletics}, dice: [[10]], expect: {result.total: 14}}
      - {do: ability_check, by: ana, with: {skill: acrobatics}, dice: [[10]], expect: {result.total: 8}}
      - {do: ability_check, by: ana, with: {skill: stealth}, dice: [[20]], expect: {result.total: 18}}
      - expect: {ana.passive_perception: 13}

  - name: A saving throw succeeds if it meets the DC
    steps:
      - {do: saving_throw, by: ana, with: {ability: strength, dc: 14}, dice: [[10]], expect: {result.success: true}}
      - {do: saving_throw, by: ana, with: {ability: charisma, dc: 14}, dice: [[9]], expect: {result.success: false}}
      - {do: saving_throw, by: ana, with: {ability: intelligence, dc: 14}, dice: [[9]], expect: {result.total: 11}}

  - name: Advantage keeps the higher die, disadvantage the lower, and together they cancel
    steps:
      - {do: d20, by: ana, with: {advantage: true, disadvantage: false}, dice: [[4, 20]], expect: {result.natural: 20}}
      - {do: d20, by: ana, with: {advantage: false, disadvantage: true}, dice: [[4, 20]], expect: {result.natural: 4}}
      - {do: d20, by: ana, with: {advantage: true, disadvantage: true}, dice: [[7]], expect: {result.natural: 7}}
