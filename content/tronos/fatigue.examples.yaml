combatants:
  ana:
    side: red
    agility: 4
    athletics: 4
    awareness: 4
    endurance: 4
    items:
      mail: {worn: true}
      spare_mail: {armor_penalty: 5}
  bruno:
    side: blue
    at: [1, 0]
    items:
      club: {hands: 1, damage: 2}

examples:
  - name: Fatigue ignores half of your bulk, rounded down, until your next turn
    given: {ana.mail.bulk: 5}
    steps:
      - turn: ana
      - {do: exert, with: {relief: bulk}, expect: {ana.felt_bulk: 3, ana.fatigue: 1}}
      - {do: test, with: {ability: athletics}, dice: [[4, 4, 4, 4]], expect: {result.total: 12}}    # 16 - 3 - 1
      - {turn: bruno, expect: {ana.combat_defense: 11}}     # 12 - 3 / 2
      - {turn: ana, expect: {ana.combat_defense: 10, ana.fatigue: 1}}

  - name: Fatigue ignores the penalty of the armor that you wear
    given: {ana.mail.armor_penalty: 3}
    steps:
      - {turn: ana, expect: {ana.combat_defense: 9}}
      - {do: exert, with: {relief: armor}, expect: {ana.combat_defense: 12}}
      - {do: test, with: {ability: agility}, dice: [[4, 4, 4, 4]], expect: {result.total: 15}}
      - {turn: ana, expect: {ana.combat_defense: 9}}

  - name: Fatigue ignores one wound
    given: {ana.wounds: 2}
    steps:
      - turn: ana
      - {do: exert, with: {relief: wound}, expect: {ana.combat_defense: 9, ana.wounds: 2}}
      - {do: test, with: {ability: agility}, dice: [[4, 4, 4, 4]], expect: {result.total: 11}}      # three dice - 1
      - {turn: ana, expect: {ana.combat_defense: 6}}

  - name: Ignoring a wound that you do not have gains nothing
    steps:
      - turn: ana
      - {do: exert, with: {relief: wound}, expect: {ana.combat_defense: 12}}

  - name: Fatigue ignores all injuries
    given: {ana.injuries: 4}
    steps:
      - turn: ana
      - do: exert
        with: {relief: injuries}
        expect: {ana.strain: 1, ana.passive_initiative: 16, ana.injuries: 4}
      - {turn: ana, expect: {ana.strain: 5, ana.passive_initiative: 12}}

  - name: Fatigue buys a secondary action, but no second maneuver of a type
    steps:
      - turn: ana
      - do: deflect
      - do: aim
      - {do: exert, with: {relief: action}, expect: {ana.primary: 0, ana.secondary: 1, ana.reaction: 1}}
      - {do: deflect, refused: already used a defense maneuver}
      - {do: short_speech, expect: {ana.secondary: 0}}

  - name: Fatigue buys a reaction out of turn
    steps:
      - turn: bruno
      - {do: deflect, reactions: [{by: ana, do: exclaim}]}
      - do: aim
        reactions:
          - {by: ana, do: exert_out_of_turn, with: {relief: response}}
          - {by: ana, do: quick_adapt, with: {intention: focus}}
        expect: {ana.fatigue: 1, ana.reaction: 0, ana.secondary: 1, ana.intention: focus}

  - name: Fatigue taken out of turn counts against the attack that is coming
    given: {ana.mail.armor_penalty: 3}
    steps:
      - turn: bruno
      - do: light_attack
        with: {target: ana, weapon: club}
        reactions: [{by: ana, do: exert_out_of_turn, with: {relief: armor}}]
        dice: [[6, 5]]                  # 11 against 12 instead of 9
        expect: {ana.health: 12, ana.reaction: 1}
      - {turn: ana, expect: {ana.combat_defense: 9}}

  - name: A secondary action cannot be bought out of turn
    steps:
      - turn: bruno
      - {do: deflect, reactions: [{by: ana, do: exert_out_of_turn, with: {relief: action}, refused: true}]}

  - name: Someone else's exertion is no action to answer
    steps:
      - turn: bruno
      - do: exert
        with: {relief: action}
        reactions:
          - {by: ana, do: exert_out_of_turn, with: {relief: armor}, refused: true}
          - {by: ana, do: quick_adapt, with: {intention: focus}, refused: true}

  - name: One fatigue in each of your rounds
    steps:
      - turn: ana
      - {do: exert, with: {relief: response}, expect: {ana.reaction: 2}}
      - {do: exert, with: {relief: action}, refused: already took fatigue}
      - turn: bruno
      - {do: deflect, reactions: [{by: ana, do: exert_out_of_turn, with: {relief: armor}, refused: true}]}
      - {turn: ana, expect: {ana.reaction: 1}}
      - {do: exert, with: {relief: action}, expect: {ana.fatigue: 2}}

  - name: Fatigue that a maneuver demands is the round's one fatigue
    steps:
      - turn: bruno
      - do: light_attack
        with: {target: ana, weapon: club}
        reactions: [{by: ana, do: block}]
        dice: [[5, 5]]
        expect: {ana.fatigue: 1, ana.can_tire: false}

  - name: No more fatigue than Endurance
    given: {ana.fatigue: 3}
    steps:
      - turn: ana
      - {do: exert, with: {relief: action}, expect: {ana.fatigue: 4}}
      - turn: ana
      - {do: exert, with: {relief: action}, refused: no more fatigue}

  - name: Frustration starts at none and stops at Will
    given: {ana.will: 3}
    steps:
      - expect: {ana.frustration: 0, ana.frustration.max: 3, ana.fatigue: 0}
