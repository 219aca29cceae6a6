combatants:
  ana:
    side: red
    at: [0, 0]
    items:
      sword: {hands: 1, damage: 3}
  bruno: {side: blue, at: [1, 0]}

examples:
  - name: Initiative is a die plus Agility
    given: {bruno.agility: 4}
    steps:
      - {open: start of fight, dice: [[4], [3]], expect: {ana.initiative: 6, bruno.initiative: 7}}
      - {turn: bruno, expect: {fight.order: [bruno, ana]}}

  - name: Three who tie roll for their places
    combatants:
      ana: {side: red}
      bruno: {side: blue}
      carla: {side: blue}
    steps:
      # Bruno draws the lower of two places, then Carla the middle one of three.
      - {open: start of fight, dice: [[3], [3], [3], [1], [2]]}
      - turn: ana
        expect: {fight.order: [ana, carla, bruno]}

  - name: The later sheet can win a tie
    combatants:
      ana: {side: red}
      bruno: {side: blue}
    steps:
      - {open: start of fight, dice: [[3], [3], [2]]}
      - {turn: bruno, expect: {fight.order: [bruno, ana]}}

  - name: One action and one movement in a turn
    given: {bruno.at: [2, 0]}
    steps:
      - turn: ana
      - do: advance
      - {do: advance, refused: movement}
      - {do: retreat, refused: movement}
      - {do: attack, dice: [[1, 1, 1]]}
      - {do: attack, refused: action}
      - turn: bruno
      - {turn: ana, expect: {ana.action: 1, ana.movement: 1}}

  - name: Stance and tactic change for free, once
    steps:
      - turn: ana
      - {do: change_stance, with: {stance: forceful, tactic: balanced}, refused: change nothing}
      - do: change_stance
        with: {stance: nimble, tactic: guarded}
        expect: {ana.stance: nimble, ana.tactic: guarded, ana.action: 1}
      - {do: change_stance, with: {stance: cunning}, refused: under way}

  - name: It is too late to change stance after moving
    steps:
      - turn: ana
      - do: advance
      - {do: change_stance, with: {stance: nimble}, refused: under way}

  - name: A table can charge an action for a change of stance
    options: {free_stance_change: false}
    steps:
      - turn: ana
      - {do: change_stance, with: {stance: nimble, tactic: balanced}, expect: {ana.action: 0}}
