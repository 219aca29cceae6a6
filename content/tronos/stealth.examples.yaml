combatants:
  ana:      # sneaks with 4D+2B, passive Sneak 18; attacks with 3D, A 3, B 2
    side: red
    at: [0, 0]
    intention: surprise
    initiative: 14
    stealth: 4
    sneak: 2
    fighting: 3
    items:
      knife: {hands: 1, damage: 3, harm: cut}
      sack: {}
  bruno:    # looks with 3D+1B, passive Notice 13; combat defense 7, or 4 without Awareness; health 21
    side: blue
    at: [1, 0]
    intention: restrain
    initiative: 5
    awareness: 3
    notice: 1
    endurance: 7
    items:
      club: {hands: 1, damage: 2}
      cosh: {hands: 1, damage: 2}
  caio: {side: red, at: [1, 1], intention: guard}

ground:
  key: {at: [3, 0]}

examples:
  - name: Someone whose passive Notice is below your initiative cannot target you
    steps:
      - turn: bruno
      - {do: light_attack, with: {target: ana, weapon: club}, refused: not noticed}
      - set: {ana.initiative: 13}
      - do: light_attack
        with: {target: ana, weapon: club}
        dice: [[3, 3]]                      # 6 against 6; (2 - 1) + 2
        expect: {ana.health: 3}

  - name: Nor can they make you the second target of a Double Attack
    given: {bruno.intention: kill}
    steps:
      - turn: bruno
      - do: double_attack
        with: {target: caio, weapon: club, second_weapon: cosh, second_target: ana}
        refused: not noticed
      - set: {ana.exposed: true}
      - do: double_attack
        with: {target: caio, weapon: club, second_weapon: cosh, second_target: ana}
        dice: [[2], [6]]                    # a miss, then 6 against 6; (2 - 1) + 2
        expect: {ana.health: 3}

  - name: Your own side knows where you are
    steps:
      - expect: {caio.unnoticed: [], bruno.unnoticed: [ana]}
      - turn: ana
      - do: draw
        with: {item: sack}
        reactions: [{by: bruno, do: exclaim, refused: true}]
      - do: deflect
        reactions: [{by: caio, do: exclaim}]

  - name: A held turn can be taken after that of someone unnoticed
    steps:
      - turn: bruno
      - do: pass_turn
      - turn: ana
      - turn: caio
        reactions: [{by: bruno, do: resume_turn}]
        expect: {bruno.waiting: false}

  - name: A sneak attack has a die more, ignores Awareness, draws no reaction, and gives you away
    steps:
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: knife}
        reactions: [{by: bruno, do: dodge, refused: true}]
        dice: [[3, 2, 2, 2]]                # 9 against 4: 2 degrees; (3 - 1) x 2 + 2
        expect: {bruno.health: 15, bruno.unnoticed: []}
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: knife}
        dice: [[3, 3, 3]]                   # 9 against 7: 1 degree
        expect: {bruno.health: 11}

  - name: Speaking gives you away, and drawing a weapon does not
    steps:
      - turn: ana
      - {do: draw, with: {item: sack}, expect: {ana.exposed: false}}
      - {do: short_speech, expect: {ana.exposed: true}}

  - name: The narrator may judge otherwise
    steps:
      - turn: ana
      - {do: short_speech, answers: {given_away: false}, expect: {ana.exposed: false}}
      - {do: draw, with: {item: sack}, answers: {given_away: true}, expect: {ana.exposed: true}}

  - name: Someone who is not hiding has nothing to give away
    given: {ana.intention: kill}
    steps:
      - turn: ana
      - {do: short_speech, expect: {ana.exposed: false, bruno.unnoticed: []}}

  - name: Taking up the Intention to surprise hides you afresh
    given: {ana.exposed: true, bruno.spotted: [ana], bruno.at: [2, 0]}
    steps:
      - do: change_intention
        by: ana
        with: {intention: focus}
        expect: {ana.exposed: true}
      - do: change_intention
        by: ana
        with: {intention: surprise}
        dice: [[4, 4, 3, 3, 1, 1]]          # 14 against passive Notice 13
        expect: {bruno.unnoticed: [ana]}

  - name: The concealed go unnoticed whatever their initiative, until they give themselves away
    given: {ana.intention: kill, ana.concealed: true, ana.initiative: 3}
    steps:
      - turn: ana
        expect: {bruno.unnoticed: [ana]}
      - {do: short_speech, expect: {ana.concealed: false, bruno.unnoticed: []}}

  # Light, sound, obstacles and bulk

  - name: Light and sound move bonus dice between Stealth and Notice
    given: {ana.sneak: 1, bruno.notice: 2}
    steps:
      - set: {scene.light: harsh_light}
      - {do: test, by: ana, with: {ability: stealth, specialty: sneak}, dice: [[1, 1, 1, 1]], expect: {result.total: 4}}
      - {do: test, by: bruno, with: {ability: awareness, specialty: notice}, dice: [[1, 1, 1, 1, 1, 1]]}
      - set: {scene.light: dim_light}
      - {do: test, by: ana, with: {ability: stealth, specialty: sneak}, dice: [[1, 1, 1, 1, 1, 1]]}
      - {do: test, by: bruno, with: {ability: awareness, specialty: notice}, dice: [[1, 1, 1, 1]]}
      - set: {scene.light: darkness}
      - {do: test, by: ana, with: {ability: stealth, specialty: sneak}, dice: [[1, 1, 1, 1, 1, 1, 1]]}
      - set: {scene.light: ordinary, scene.sound: noisy}
      - {do: test, by: ana, with: {ability: stealth, specialty: sneak}, dice: [[1, 1, 1, 1, 1, 1]]}
      - set: {scene.sound: echoing}
      - {do: test, by: ana, with: {ability: stealth, specialty: sneak}, dice: [[1, 1, 1, 1]], expect: {result.total: 4}}
      - {do: test, by: bruno, with: {ability: awareness, specialty: notice}, dice: [[1, 1, 1, 1, 1, 1]]}
      - {do: test, by: bruno, with: {ability: will}, dice: [[1, 2]], expect: {result.total: 3}}

  - name: An obstacle helps Stealth, and every two bulk hinder it
    given: {ana.cover: major, ana.sack.bulk: 5}
    steps:
      - do: initiative
        by: ana
        dice: [[5, 4, 3, 3, 2, 1]]          # 2B + 2B - 5/2
        expect: {ana.initiative: 15}

  # Search

  - name: Search needs a new angle, and finds whoever's passive Sneak it reaches
    steps:
      - turn: bruno
      - {do: search, refused: new angle}
      - {do: move, with: {to: [2, 0]}}
      - do: search
        dice: [[6, 6, 5, 1]]                # 17 against 18
        expect: {bruno.unnoticed: [ana]}
      - turn: bruno
      - {do: move, with: {to: [1, 0]}}
      - do: search
        dice: [[6, 6, 6, 1]]
        expect: {bruno.unnoticed: [], ana.exposed: false}

  - name: The least of the obstacles takes dice from a Search
    given: {ana.cover: major, caio.concealed: true, caio.cover: medium}
    steps:
      - turn: bruno
      - {do: move, with: {to: [2, 0]}}
      - do: search
        dice: [[3, 3, 2]]                   # 1B - 1B: 8 against passives of 18 and 8
        expect: {bruno.unnoticed: [ana]}

  - name: Search turns up a hidden item, at the narrator's difficulty
    given: {ground.key.out_of_sight: true, bruno.cosh.hands: 0}
    steps:
      - turn: bruno
      - {do: move, with: {to: [2, 0]}}
      - do: search
        answers: {search_difficulty: formidable}
        dice: [[4, 4, 3, 1]]                # 11 against 12
      - turn: bruno
      - {do: pick_up, with: {items: [key]}, refused: true}
      - {do: move, with: {to: [3, 0]}}
      - do: search
        dice: [[3, 3, 3, 1]]                # 9 against 9
      - turn: bruno
      - {do: pick_up, with: {items: [key]}, expect: {bruno.key.hands: 1}}

  - name: Nobody vanishes from an enemy who can reach them, unless the narrator allows it
    combatants:
      ana: {side: red, stealth: 4}
      bruno: {side: blue, at: [1, 0]}
      caio: {side: blue, at: [0, 3], items: {pike: {hands: 2, reach: 3}}}
      dora: {side: blue, at: [2, 0]}
    steps:
      - do: change_intention
        by: ana
        with: {intention: surprise}
        dice: [[6, 6, 6, 6]]
        expect: {bruno.unnoticed: [], caio.unnoticed: [], dora.unnoticed: [ana]}
      - {do: change_intention, by: ana, with: {intention: focus}}
      - do: change_intention
        by: ana
        with: {intention: surprise}
        answers: {slips_away: true}
        dice: [[6, 6, 6, 6]]
        expect: {bruno.unnoticed: [ana]}
