combatants:
  ana:
    side: red
    items:
      club: {hands: 1, damage: 2}
  bruno:
    side: blue
    at: [1, 0]
    items:
      club: {hands: 1, damage: 2}

examples:
  - name: A turn has a primary and a secondary action
    steps:
      - {turn: ana, expect: {ana.primary: 1, ana.secondary: 1, ana.reaction: 1}}
      - {do: raise_guard, with: {weapon: club}, expect: {ana.primary: 0, ana.secondary: 1}}
      - {do: short_speech, expect: {ana.secondary: 0, ana.reaction: 1}}
      - {do: aim, refused: true}
      - {turn: bruno, expect: {ana.primary: 0, ana.secondary: 0}}
      - {turn: ana, expect: {ana.primary: 1, ana.secondary: 1}}

  - name: A second secondary action takes the place of the primary, whatever the Intention
    given: {ana.intention: unaware}
    steps:
      - turn: ana
      - do: deflect
      - {do: aim, expect: {ana.primary: 0, ana.secondary: 0}}
      - {do: short_speech, refused: true}

  - name: The Intention must allow a primary action
    steps:
      - turn: ana
      - {do: concentrate, refused: allows no primary focus maneuver}
      - set: {ana.intention: restrain}
      - {do: concentrate, expect: {ana.primary: 0}}

  - name: A maneuver that takes both actions needs its Intention too
    steps:
      - turn: ana
      - {do: complex_speech, refused: allows no primary intrigue maneuver}
      - set: {ana.intention: lead}
      - {do: complex_speech, expect: {ana.primary: 0, ana.secondary: 0}}

  - name: One maneuver of a type, whichever actions pay
    steps:
      - turn: ana
      - do: deflect
      - {do: deflect, refused: already used a defense maneuver}
      - {do: raise_guard, with: {weapon: club}, refused: already used a defense maneuver}
      - turn: ana
      - do: short_speech
      - {do: short_speech, refused: already used an intrigue maneuver}
      - {do: deflect, expect: {ana.primary: 0}}

  - name: A type used on your turn is closed to your reaction
    steps:
      - turn: ana
      - do: deflect
      - turn: bruno
      - do: light_attack
        with: {target: ana, weapon: club}
        reactions: [{by: ana, do: block, refused: true}]
        dice: [[2, 2]]
        expect: {ana.reaction: 1}

  - name: Everyone has a reaction before their first turn, and their turn renews it and its type
    steps:
      - turn: bruno
      - do: deflect
        reactions: [{by: ana, do: exclaim}]
        expect: {ana.reaction: 0}
      - do: aim
        reactions: [{by: ana, do: quick_adapt, with: {intention: focus}, refused: true}]
      - {turn: ana, expect: {ana.reaction: 1}}
      - {do: short_speech, expect: {ana.secondary: 0}}

  - name: A maneuver done as part of another is neither paid for nor counted
    steps:
      - turn: ana
      - {do: aim, expect: {ana.primary: 1, ana.done: [aim]}}

  - name: Passing holds both actions, and leaves only reactions
    steps:
      - turn: ana
      - {do: pass_turn, expect: {ana.waiting: true}}
      - {do: deflect, refused: you have passed the turn}
      - turn: bruno
      - do: deflect
        reactions: [{by: ana, do: exclaim}]
        expect: {ana.primary: 1, ana.secondary: 1, ana.reaction: 0}

  - name: A held turn is taken after someone else's, and starts no new round
    given: {ana.bleeding: 1}
    steps:
      - turn: ana
      - do: pass_turn
      - {turn: bruno, expect: {ana.health: 5}}
      - {do: deflect, reactions: [{by: ana, do: exclaim}]}
      - turn: ana
        reactions: [{by: ana, do: resume_turn}]
        expect: {fight.round: 1, ana.waiting: false, ana.poised: false, ana.reaction: 0}
      - {do: raise_guard, with: {weapon: club}}
      - {do: short_speech, refused: already used an intrigue maneuver}
      - {turn: ana, expect: {fight.round: 2, ana.poised: false, ana.health: 5}}

  - name: A held turn can be passed again, even after a reaction
    steps:
      - turn: ana
      - do: pass_turn
      - turn: bruno
      - {do: deflect, reactions: [{by: ana, do: exclaim}]}
      - {turn: ana, reactions: [{by: ana, do: resume_turn}]}
      - {do: pass_turn, expect: {ana.waiting: true}}

  - name: Only someone who has passed can take a held turn
    steps:
      - turn: bruno
      - {turn: ana, reactions: [{by: ana, do: resume_turn, refused: true}]}

  - name: You cannot pass after an action, even with another bought by fatigue
    steps:
      - turn: ana
      - do: deflect
      - {do: pass_turn, refused: already spent an action}
      - {do: exert, with: {relief: action}}
      - {do: pass_turn, refused: already spent an action}

  - name: You cannot pass with an action lost to a stun
    given: {ana.stunned: 1, bruno.stunned: 1}
    steps:
      - {turn: ana, answers: {lose_action: primary}}
      - {do: pass_turn, refused: true}
      - {turn: bruno, answers: {lose_action: secondary}}
      - {do: pass_turn, refused: true}

  - name: A turn that is never taken earns +2B on one test
    steps:
      - turn: ana
      - do: pass_turn
      - turn: bruno
      - {turn: ana, expect: {ana.waiting: false}}
      - {do: test, with: {ability: endurance, extra_dice: 1}, dice: [[6, 5, 4, 1, 1]], expect: {result.total: 15}}
      - {do: test, with: {ability: endurance}, dice: [[2, 1]], expect: {result.total: 3}}

  - name: The bonus for waiting can be saved for a new initiative
    steps:
      - turn: ana
      - do: pass_turn
      - turn: ana
      - {do: test, with: {ability: will}, answers: {use_poise: false}, dice: [[2, 1]]}
      - turn: bruno
        reactions: [{by: ana, do: adapt, with: {intention: kill}}]
        dice: [[6, 5, 1, 1]]
        expect: {ana.initiative: 11, ana.poised: false}

  - name: The bonus for waiting lasts one round
    steps:
      - turn: ana
      - do: pass_turn
      - {turn: ana, expect: {ana.poised: true}}
      - {turn: ana, expect: {ana.poised: false}}

  - name: A helper spends its attack to lower the defense and add to the damage
    combatants:
      ana:
        side: red
        items:
          club: {hands: 1, damage: 3}
      caio:
        side: red
        at: [2, 0]
        fighting: 3
        athletics: 2
        items:
          club: {hands: 1, damage: 2}
      bruno: {side: blue, at: [1, 0], endurance: 5}
    steps:
      - turn: caio
      - {do: assist, with: {target: bruno, weapon: club}}
      - {do: light_attack, with: {target: bruno, weapon: club}, refused: already used an attack maneuver}
      - turn: ana
      - do: light_attack
        with: {target: bruno, weapon: club}
        dice: [[2, 1]]                  # 3 against 6 - 3: one degree; (3 - 1) + 2 + 2
        expect: {bruno.health: 9}
