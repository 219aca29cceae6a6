combatants:
  ana: {side: red}
  bruno: {side: blue, at: [1, 0]}

examples:
  - name: Defend, Kill and Restrain roll Agility (Quickness)
    given: {ana.agility: 3, ana.quickness: 1}
    steps:
      - {do: initiative, by: ana, dice: [[6, 4, 3, 2]], expect: {ana.initiative: 13, ana.intention: defend}}
      - set: {ana.intention: kill}
      - {do: initiative, by: ana, dice: [[6, 5, 3, 2]], expect: {ana.initiative: 14}}
      - set: {ana.intention: restrain}
      - {do: initiative, by: ana, dice: [[6, 6, 3, 2]], expect: {ana.initiative: 15}}

  - name: Kill allows a primary attack, and no primary defense
    given: {ana.intention: kill, ana.items: {club: {hands: 1, damage: 2}}}
    steps:
      - turn: ana
      - {do: raise_guard, with: {weapon: club}, refused: allows no primary defense maneuver}
      - {do: precise_attack, with: {target: bruno, weapon: club}, dice: [[3, 3]], expect: {bruno.health: 2}}

  - name: Guard rolls Awareness (Notice)
    given: {ana.intention: guard, ana.awareness: 3, ana.notice: 1}
    steps:
      - {do: initiative, by: ana, dice: [[6, 4, 3, 2]], expect: {ana.initiative: 13}}

  - name: Flee rolls Athletics (Run)
    given: {ana.intention: flee, ana.athletics: 3, ana.running: 1}
    steps:
      - {do: initiative, by: ana, dice: [[6, 4, 3, 2]], expect: {ana.initiative: 13}}

  - name: Surprise rolls Stealth (Sneak)
    given: {ana.intention: surprise, ana.stealth: 3, ana.sneak: 1}
    steps:
      - {do: initiative, by: ana, dice: [[6, 4, 3, 2]], expect: {ana.initiative: 13}}

  - name: Lead rolls Warfare (Coordinate)
    given: {ana.intention: lead, ana.warfare: 3, ana.coordinate: 1}
    steps:
      - {do: initiative, by: ana, dice: [[6, 4, 3, 2]], expect: {ana.initiative: 13}}

  - name: Unaware takes passive Awareness (Notice)
    given: {ana.intention: unaware, ana.awareness: 3, ana.notice: 1, ana.fatigue: 1}
    steps:
      - {do: initiative, by: ana, expect: {ana.initiative: 13}}     # 4 x 3 + 1

  - name: Focus takes passive Will (Dedication)
    given: {ana.intention: focus, ana.will: 4, ana.dedication: 2}
    steps:
      - {do: initiative, by: ana, expect: {ana.initiative: 18}}     # 4 x 4 + 2

  - name: The higher initiative goes first, and one on the sheet is not rolled
    given: {ana.initiative: 1}
    steps:
      - {open: start of fight, dice: [[4, 3]]}
      - {turn: bruno, expect: {ana.initiative: 1, bruno.initiative: 7, fight.order: [bruno, ana]}}

  - name: Initiative degrees are counted against the opponent's initiative
    combatants:
      ana:
        side: red
        initiative: 12
        items:
          club: {hands: 1, damage: 2}
      bruno:
        side: blue
        initiative: 7
        items:
          club: {hands: 1, damage: 2}
    steps:
      - turn: ana
      - do: quick_attack
        with: {target: bruno, weapon: club}
        dice: [[3, 3, 1, 1]]            # 12 against 7: two degrees, so 2D+2B; 2 + 2 damage
        expect: {bruno.health: 2}
      - turn: bruno
      - do: quick_attack
        with: {target: ana, weapon: club}
        dice: [[3, 3]]
        expect: {ana.health: 2}

  - name: A tie goes first to the discarded bonus dice
    given: {ana.quickness: 2, bruno.quickness: 1}
    steps:
      - open: start of fight
        dice: [[6, 5, 2, 1], [6, 5, 4]]     # 11 each; 2 + 1 against 4
        expect: {ana.discards: 3, bruno.discards: 4}
      - {turn: bruno, expect: {fight.order: [bruno, ana]}}

  - name: A die lost to a wound is no discarded bonus die
    given: {ana.quickness: 1, ana.wounds: 1}
    steps:
      - {do: initiative, by: ana, dice: [[6, 5, 2]], expect: {ana.initiative: 6, ana.discards: 2}}
      - set: {ana.agility: 1}
      - {do: initiative, by: ana, expect: {ana.initiative: 0, ana.discards: 0}}

  - name: Then the test is repeated, which leaves the initiative as it was
    given: {ana.agility: 3}
    steps:
      - open: start of fight
        dice: [[3, 2, 2], [4, 3], [1, 1, 1], [2, 2]]    # 7 each; then 3 against 4
      - turn: bruno
        expect: {fight.order: [bruno, ana], ana.initiative: 7, bruno.initiative: 7}

  - name: Then the higher passive result wins, before the higher ability
    given: {ana.agility: 3, ana.wounds: 1, ana.injuries: 1}
    steps:
      - open: start of fight
        dice: [[4, 4, 1], [4, 3], [3, 3, 1], [3, 2]]    # 7 each; 5 each; 12 - 5 against 8
      - {turn: bruno, expect: {fight.order: [bruno, ana]}}

  - name: Then the higher ability wins, before the higher specialty
    given: {ana.initiative: 9, ana.quickness: 4, bruno.initiative: 9, bruno.agility: 3}
    steps:
      - open: start of fight
        dice: [[3, 3, 1, 1], [2, 2, 2]]     # 6 each; passive 12 each; Agility 2 against 3
      - {turn: bruno, expect: {fight.order: [bruno, ana]}}

  - name: Then the higher specialty wins
    given: {ana.initiative: 9, bruno.initiative: 9, bruno.quickness: 1, bruno.injuries: 1}
    steps:
      - open: start of fight
        dice: [[3, 3], [4, 3, 1]]           # 6 each; passive 8 each; Quickness 0 against 1
      - {turn: bruno, expect: {fight.order: [bruno, ana]}}

  - name: Then the test is rolled once more
    steps:
      - open: start of fight
        dice: [[4, 3], [5, 2], [3, 3], [5, 1], [2, 2], [3, 2]]      # 7 each; 6 each; 4 against 5
      - {turn: bruno, expect: {fight.order: [bruno, ana]}}

  - name: A lot settles what is left, for the later sheet
    steps:
      - open: start of fight
        dice: [[4, 3], [4, 3], [3, 3], [3, 3], [2, 2], [2, 2], [2]]
      - {turn: bruno, expect: {fight.order: [bruno, ana]}}

  - name: A lot settles what is left, for the earlier sheet
    steps:
      - open: start of fight
        dice: [[4, 3], [4, 3], [3, 3], [3, 3], [2, 2], [2, 2], [1]]
      - {turn: ana, expect: {fight.order: [ana, bruno], ana.precedence: 1, bruno.precedence: 0}}

  - name: Three draw lots, and the last to draw takes the middle
    combatants:
      ana: {side: red, initiative: 9}
      bruno: {side: blue, initiative: 9}
      caio: {side: blue, initiative: 9}
    steps:
      - open: start of fight
        dice: [[3, 3], [3, 3], [3, 3], [2, 2], [2, 2], [2, 2], [2], [2]]
      - {turn: bruno, expect: {fight.order: [bruno, caio, ana]}}

  - name: Three draw lots, and the last to draw goes first
    combatants:
      ana: {side: red, initiative: 9}
      bruno: {side: blue, initiative: 9}
      caio: {side: blue, initiative: 9}
    steps:
      - open: start of fight
        dice: [[3, 3], [3, 3], [3, 3], [2, 2], [2, 2], [2, 2], [1], [3]]
      - {turn: caio, expect: {fight.order: [caio, ana, bruno]}}

  - name: Only those who are still tied roll again
    combatants:
      ana: {side: red, initiative: 9}
      bruno: {side: blue, initiative: 9}
      caio: {side: blue, initiative: 9}
      dora: {side: red, initiative: 10}
    steps:
      - open: start of fight
        dice: [[4, 4], [1, 1], [4, 4], [2, 2], [3, 3]]      # bruno drops out; then 4 against 6
      - {turn: dora, expect: {fight.order: [dora, caio, ana, bruno]}}

  - name: A tie with a passive result skips the dice
    given: {ana.quickness: 1, ana.injuries: 2, bruno.intention: unaware}
    steps:
      - open: start of fight
        dice: [[5, 5, 5]]                   # 10 - 2 ties with 8; passive 9 - 2 against 8
      - {turn: bruno, expect: {fight.order: [bruno, ana]}}

  - name: Two who rolled go back to the dice once the passive result has left their tie
    combatants:
      ana: {side: red, initiative: 12}
      bruno: {side: blue, initiative: 12}
      caio: {side: blue, intention: unaware, awareness: 3}
    steps:
      - open: start of fight
        dice: [[1, 1], [2, 2]]              # passive 12 against 8 and 8; then the last roll
        expect: {caio.precedence: 2, bruno.precedence: 1, ana.precedence: 0}

  - name: Two passive results go on to the ability and the specialty
    combatants:
      ana: {side: red, intention: unaware, awareness: 3}
      bruno: {side: blue, intention: focus, will: 3, dedication: 1, injuries: 1}
      caio: {side: blue, intention: unaware, awareness: 4, wounds: 1}
    steps:
      - open: start of fight                # 12 each
      - {turn: caio, expect: {fight.order: [caio, bruno, ana]}}

  - name: Two equal passive results keep the order of the sheets
    given: {ana.intention: unaware, bruno.intention: unaware}
    steps:
      - open: start of fight
      - {turn: ana, expect: {fight.order: [ana, bruno]}}

  - name: Adapting is free, counts at once, and changes the order from the next round
    given: {ana.initiative: 12, bruno.initiative: 9, ana.athletics: 3}
    steps:
      - turn: ana
      - turn: bruno
        reactions: [{by: ana, do: adapt, with: {intention: flee}}]
        dice: [[2, 2, 1]]
        expect: {ana.intention: flee, ana.initiative: 5, ana.reaction: 1, fight.order: [ana, bruno]}
      - {turn: bruno, expect: {fight.order: [bruno, ana]}}

  - name: Adapting needs a different Intention, and your own turn's end
    steps:
      - turn: ana
      - turn: bruno
        reactions:
          - {by: ana, do: adapt, with: {intention: defend}, refused: true}
          - {by: bruno, do: adapt, with: {intention: kill}, refused: true}

  - name: A new initiative that ties is settled afresh
    given: {ana.initiative: 12, bruno.initiative: 9, bruno.precedence: 1}
    steps:
      - turn: ana
      - turn: bruno
        reactions: [{by: ana, do: adapt, with: {intention: kill}}]
        dice: [[5, 4], [6, 6], [1, 1]]
        expect: {ana.precedence: 1, bruno.precedence: 0}

  - name: Quick Adaptation answers someone else's action, for a reaction
    given: {bruno.will: 3}
    steps:
      - turn: ana
      - do: deflect
        reactions: [{by: bruno, do: quick_adapt, with: {intention: focus}}]
        expect: {bruno.intention: focus, bruno.initiative: 12, bruno.reaction: 0}

  - name: Whoever flees can Get Away, usually at 60 m from every enemy
    combatants:
      ana: {side: red, intention: flee, at: [59, 0]}
      bruno: {side: blue}
      caio: {side: blue, at: [-20, 0]}
    steps:
      - turn: ana
      - {turn: bruno, reactions: [{by: ana, do: get_away}], expect: {ana.gone: false}}
      - {turn: ana, set: {ana.at: [60, 0]}, reactions: [{by: bruno, do: get_away, refused: true}]}
      - {turn: bruno, reactions: [{by: ana, do: get_away}], expect: {ana.gone: true, ana.is_out: true}}

  - name: A guard runs farther to reach its ward
    combatants:
      ana: {side: red, intention: guard, ward: caio}
      caio: {side: red, at: [30, 0]}
      bruno: {side: blue, at: [-5, 0]}
    steps:
      - turn: ana
      - {do: run, with: {to: [16, 0]}, expect: {ana.at: [16, 0]}}       # 4 x MOV 4

  - name: A leader's words give allies a re-roll for each degree of initiative
    combatants:
      ana: {side: red, intention: lead, initiative: 14}
      caio: {side: red}
      bruno: {side: blue}
    steps:
      - turn: ana
      - do: short_speech                # 14 against 9: two degrees
      - {do: test, by: caio, with: {ability: will}, dice: [[1, 1], [5, 4]], expect: {result.total: 9}}
      - {do: test, by: bruno, with: {ability: will}, dice: [[1, 1]], expect: {result.total: 2}}
      - turn: ana
      - {do: test, by: caio, with: {ability: will}, dice: [[1, 1]], expect: {result.total: 2}}
