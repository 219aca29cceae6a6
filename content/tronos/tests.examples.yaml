combatants:
  ana:
    side: red
    agility: 3
    athletics: 3
    awareness: 3
    endurance: 4
    fighting: 4
    long_blades: 2
    will: 3
    items:
      mail: {worn: true}
  bruno: {side: blue, at: [1, 0]}

examples:
  - name: A test while hurt
    print: true
    text: >
      Ana tests Athletics 4 with Climb 2 against a Challenging (9) wall. She rolls six dice, but her
      wound lets her keep only three, and her injury takes 1 off their sum.
    combatants:
      Ana: {athletics: 4, climbing: 2, endurance: 3, wounds: 1, injuries: 1}
    steps:
      - do: test
        by: Ana
        with: {ability: athletics, specialty: climbing, difficulty: 9}
        dice: [[6, 5, 4, 3, 2, 1]]
        expect: {result.total: 14, result.degrees: 2}

  - name: A test rolls both kinds of dice and keeps the highest
    steps:
      - do: test
        by: ana
        with: {ability: fighting, specialty: long_blades, difficulty: 12}
        dice: [[1, 6, 2, 5, 3, 4]]      # 4D+2B: 6 + 5 + 4 + 3
        expect: {result.total: 18, result.degrees: 2, result.critical_failure: false}

  - name: Extra dice are kept, bonus dice are not, and the flat modifier comes last
    steps:
      - do: test
        by: ana
        with: {ability: will, extra_dice: 1, bonus_dice: 2, modifier: 3}
        dice: [[6, 5, 4, 3, 2, 1]]      # 4D+2B: 18 + 3, against 0
        expect: {result.total: 21, result.degrees: 5}

  - name: A penalty die is still rolled
    steps:
      - do: test
        by: ana
        with: {ability: fighting, penalty_dice: 1}
        dice: [[6, 5, 3, 2]]            # 4D-1D: 6 + 5 + 3
        expect: {result.total: 14}

  - name: Bonus dice stop at the test dice, extra dice included
    steps:
      - do: test
        by: ana
        with: {ability: will, extra_dice: 1, bonus_dice: 9, penalty_dice: 2}
        dice: [[6, 5, 4, 4, 3, 2, 1, 1]]    # 4D+4B-2D: 6 + 5
        expect: {result.total: 11}

  - name: Bonus dice below none become penalty dice
    steps:
      - do: test
        by: ana
        with: {ability: fighting, specialty: long_blades, bonus_dice: -3}
        dice: [[6, 5, 3, 2]]            # 2B - 3B: 4D-1D
        expect: {result.total: 14}

  - name: A Fast weapon's dice pass the cap in a Double Attack
    given:
      ana.fighting: 2
      ana.items:
        sword: {hands: 1, specialty: long_blades, damage: 2, qualities: {fast: 2}}
        knife: {hands: 1, specialty: long_blades, damage: 2}
    steps:
      - turn: ana
      - do: double_attack
        with: {target: bruno, weapon: sword, second_weapon: knife}
        dice: [[6, 1, 1, 1], [5, 1]]    # 1D+1B+2B hits defense 6 for 1 + 3; 1D+1B misses
        expect: {bruno.health: 2}

  - name: With no die to keep none is rolled, and the result may be negative
    given: {ana.fatigue: 2}
    steps:
      - do: test
        by: ana
        with: {ability: will, penalty_dice: 3, modifier: 1}
        expect: {result.total: -1, result.degrees: 0}

  - name: Re-rolls take only ones, once each
    steps:
      - do: test
        by: ana
        with: {ability: fighting, rerolls: 3}
        dice: [[1, 1, 2, 5], [1, 6]]    # 6 + 5 + 2 + 1
        expect: {result.total: 14}

  - name: Re-rolls are limited in number, and come before dice are kept
    steps:
      - do: test
        by: ana
        with: {ability: will, bonus_dice: 1, rerolls: 1}
        dice: [[1, 1, 2, 3], [6]]       # 6 + 3 + 2
        expect: {result.total: 11}

  - name: Meeting the difficulty is one degree, and every five over it is another
    steps:
      - {do: test, by: bruno, with: {ability: will, difficulty: 6}, dice: [[3, 2]], expect: {result.degrees: 0}}
      - {do: test, by: bruno, with: {ability: will, difficulty: 6}, dice: [[3, 3]], expect: {result.degrees: 1}}
      - {do: test, by: bruno, with: {ability: will, difficulty: 6}, dice: [[5, 5]], expect: {result.degrees: 1}}
      - {do: test, by: bruno, with: {ability: will, difficulty: 6}, dice: [[6, 5]], expect: {result.degrees: 2}}

  - name: Missing by five is a critical failure, and by four is not
    steps:
      - do: test
        by: bruno
        with: {ability: will, difficulty: 12}
        dice: [[4, 4]]
        expect: {result.critical_failure: false}
      - do: test
        by: bruno
        with: {ability: will, difficulty: 12}
        dice: [[4, 3]]
        expect: {result.critical_failure: true}
      - do: test
        by: bruno
        with: {ability: will, difficulty: 12}
        dice: [[1, 1]]
        expect: {result.critical_failure: true, result.degrees: 0}

  - name: Degrees have no cap
    steps:
      - do: test
        by: ana
        with: {ability: fighting}
        dice: [[6, 6, 6, 6]]            # 1 + 24 / 5
        expect: {result.degrees: 5}

  - name: A table can cap degrees at four
    options: {degree_cap: 4}
    steps:
      - {do: test, by: ana, with: {ability: fighting}, dice: [[6, 6, 6, 6]], expect: {result.degrees: 4}}
      - {do: test, by: ana, with: {ability: fighting}, dice: [[3, 3, 3, 3]], expect: {result.degrees: 3}}

  - name: A cap of one makes every success alike
    options: {degree_cap: 1}
    steps:
      - {do: test, by: ana, with: {ability: fighting}, dice: [[6, 6, 6, 6]], expect: {result.degrees: 1}}

  - name: FFF comes off the result, and each wound is a penalty die
    given: {ana.injuries: 1, ana.fatigue: 2, ana.frustration: 3, ana.wounds: 2}
    steps:
      - do: test
        by: ana
        with: {ability: fighting}
        dice: [[6, 5, 4, 3]]            # 6 + 5 - 6
        expect: {result.total: 5, ana.strain: 6}

  - name: Bulk weighs on three abilities, and armor penalty on Agility alone
    given: {ana.mail.bulk: 2, ana.mail.armor_penalty: 3}
    steps:
      - {do: test, by: ana, with: {ability: agility}, dice: [[4, 4, 4]], expect: {result.total: 7}}
      - {do: test, by: ana, with: {ability: athletics}, dice: [[4, 4, 4]], expect: {result.total: 10}}
      - {do: test, by: ana, with: {ability: awareness}, dice: [[4, 4, 4]], expect: {result.total: 10}}
      - {do: test, by: ana, with: {ability: will}, dice: [[4, 4, 4]], expect: {result.total: 12}}

  - name: A passive result counts injuries, wounds and load, but not fatigue or frustration
    given: {ana.agility: 5, ana.quickness: 2, ana.mail.bulk: 1, ana.mail.armor_penalty: 2}
    steps:
      - expect: {ana.passive_initiative: 19}        # Agility (Quickness): 20 + 2 - 1 - 2
      - set: {ana.fatigue: 2, ana.frustration: 1}
        expect: {ana.passive_initiative: 19}
      - set: {ana.injuries: 3, ana.wounds: 2}
        expect: {ana.passive_initiative: 8}         # 19 - 3 - 8

  - name: A passive result is never below 0
    given: {ana.agility: 1, ana.wounds: 2}
    steps:
      - expect: {ana.passive_initiative: 0}

  - name: The named difficulties run from 0 to 21
    # A leader whose initiative is 5 over the difficulty has exactly two degrees.
    combatants:
      ana: {side: red, intention: lead}
      caio: {side: red}
      bruno: {side: blue}
    steps:
      - {turn: ana, set: {scene.battle_complexity: automatic, ana.initiative: 5}}
      - {do: short_speech, expect: {caio.coordinated: 2}}
      - {turn: ana, set: {scene.battle_complexity: easy, ana.initiative: 8}}
      - {do: short_speech, expect: {caio.coordinated: 2}}
      - {turn: ana, set: {scene.battle_complexity: routine, ana.initiative: 11}}
      - {do: short_speech, expect: {caio.coordinated: 2}}
      - {turn: ana, set: {scene.battle_complexity: challenging, ana.initiative: 14}}
      - {do: short_speech, expect: {caio.coordinated: 2}}
      - {turn: ana, set: {scene.battle_complexity: formidable, ana.initiative: 17}}
      - {do: short_speech, expect: {caio.coordinated: 2}}
      - {turn: ana, set: {scene.battle_complexity: hard, ana.initiative: 20}}
      - {do: short_speech, expect: {caio.coordinated: 2}}
      - {turn: ana, set: {scene.battle_complexity: very_hard, ana.initiative: 23}}
      - {do: short_speech, expect: {caio.coordinated: 2}}
      - {turn: ana, set: {scene.battle_complexity: heroic, ana.initiative: 26}}
      - {do: short_speech, expect: {caio.coordinated: 2}}

  - name: A blank sheet rolls two dice for every ability and specialty
    steps:
      - {do: test, by: bruno, with: {ability: agility, specialty: acrobatics}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: agility, specialty: balance}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: agility, specialty: quickness}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: animal_handling, specialty: riding}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: athletics, specialty: climbing}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: athletics, specialty: flying}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: athletics, specialty: jumping}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: athletics, specialty: running}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: athletics, specialty: strength}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: athletics, specialty: swimming}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: awareness, specialty: notice}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: endurance, specialty: stamina}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: fighting, specialty: axes}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: fighting, specialty: bludgeons}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: fighting, specialty: brawling}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: fighting, specialty: fencing}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: fighting, specialty: long_blades}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: fighting, specialty: polearms}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: fighting, specialty: shields}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: fighting, specialty: short_blades}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: fighting, specialty: spears}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: healing, specialty: treat_injury}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: marksmanship, specialty: bows}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: marksmanship, specialty: crossbows}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: marksmanship, specialty: thrown}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: stealth, specialty: sneak}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: thievery, specialty: contortions}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: thievery, specialty: sleight_of_hand}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: warfare, specialty: coordinate}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: will, specialty: courage}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: will, specialty: dedication}, dice: [[4, 3]]}
      - {do: test, by: bruno, with: {ability: will}, dice: [[4, 3]], expect: {result.total: 7}}

  - name: A test that names no difficulty is Automatic
    combatants: {ana: {}}
    steps: [{do: test, by: ana, with: {ability: agility}, dice: [[4, 1]], expect: {result.degrees: 2}}]
