combatants:
  ana: {from: priest, side: red}                # concentration 30; prays with 6 dice
  bruno: {side: red, at: [1, 0]}                # stamina 10; defends with 3 dice
  carla: {side: blue, at: [8, 0]}               # stamina 10

examples:
  - name: A Ward adds defense dice until the end of its bearer's next turn
    steps:
      - turn: ana
      - do: ward
        with: {target: bruno}
        expect: {bruno.defense_dice: 6, ana.concentration: 25, ana.action: 0}
      - {turn: bruno, expect: {bruno.defense_dice: 6}}
      - {turn: carla, expect: {bruno.defense_dice: 3}}

  - name: Prayer beads add their stamina to a Ward
    given: {ana.items: {beads: {from: prayer_beads}}, bruno.stamina: 1}
    steps:
      - turn: ana
      - {do: ward, with: {target: bruno}, expect: {bruno.stamina: 7, bruno.warded: true}}

  - name: Smite takes stamina, and adds no lethality
    steps:
      - turn: ana
      - do: smite
        dice: [[6, 5, 4, 3, 2, 1]]              # 4 + 2 successes
        expect: {carla.stamina: 4, carla.lethality: 0, ana.concentration: 20, ana.action: 0}

  - name: A prayer carries only so far
    given: {carla.at: [9, 0]}
    steps:
      - turn: ana
      - {do: smite, refused: too far away}

  - name: Mend raises a helpless friend
    given: {bruno.stamina: 0, bruno.lethality: 3, bruno.helpless: true}
    steps:
      - turn: ana
      - do: mend
        with: {target: bruno}
        expect: {bruno.stamina: 10, bruno.lethality: 1, bruno.helpless: false, ana.concentration: 15}

  - name: Inspiration pays for one prayer
    given: {ana.inspired: true, ana.concentration: 0}
    steps:
      - turn: ana
      - {do: mend, expect: {ana.inspired: false, ana.action: 0}}
      - turn: ana
      - {do: ward, refused: concentration}

  - name: A devout priest mends before smiting
    given: {bruno.lethality: 4}
    steps:
      - turn: ana
      - {auto: ana, expect: {bruno.lethality: 2, carla.stamina: 10}}
