combatants:
  ana:      # health 12, four injuries of 3, three wounds of 4
    side: red
    endurance: 4
  bruno:
    side: blue
    at: [1, 0]
    items:
      spear: {hands: 1, damage: 4, harm: pierce, bulk: 2}

examples:
  - name: Sharing out a heavy blow
    print: true
    text: >
      Bruno has Endurance 4 and 12 health, and a cut deals him 17 damage after armor. He takes one
      wound, which is worth 4, and two injuries, worth 3 each. The other 7 come off his health.
    combatants:
      Bruno: {endurance: 4}
    steps:
      - do: take_damage
        by: Bruno
        with: {amount: 17, harm: cut}
        answers: {take_wounds: 1, take_injuries: 2}
        expect: {Bruno.health: 5, Bruno.injuries: 2, Bruno.wounds: 1, Bruno.bleeding: 1, Bruno.flaws: 1}

  - name: The life bars for each rank of Endurance
    combatants:
      one: {endurance: 1}
      two: {endurance: 2}
      three: {endurance: 3}
      four: {endurance: 4}
      five: {endurance: 5}
      six: {endurance: 6}
      seven: {endurance: 7}
    steps:
      - expect: {one.health: 3, one.life_bar: 6, one.life_left: 6}
      - expect: {two.health: 6, two.life_bar: 14, two.life_left: 14}
      - expect: {three.health: 9, three.life_bar: 24, three.life_left: 24}
      - expect: {four.health: 12, four.life_bar: 36, four.life_left: 36}
      - expect: {five.health: 15, five.life_bar: 50, five.life_left: 50}
      - expect: {six.health: 18, six.life_bar: 66, six.life_left: 66}
      - expect: {seven.health: 21, seven.life_bar: 84, seven.life_left: 84}

  - name: What is left of the bars
    given: {ana.health: 5, ana.injuries: 1, ana.wounds: 2}
    steps:
      - expect: {ana.life_left: 18, ana.life_bar: 36}       # 5 + 3 x 3 + 1 x 4

  - name: Tough adds twice Endurance to health
    given: {ana.tough: true, ana.endurance: 7}
    steps:
      - expect: {ana.health: 35, ana.life_bar: 98}          # 21 + 14; 84 + 14

  - name: A table can make Tough worth less
    options: {tough_health: 1}
    given: {ana.tough: true}
    steps:
      - expect: {ana.health: 16}

  - name: Damage is the weapon's for each degree, plus the bonus, less armor
    given: {ana.items: {mail: {worn: true, armor: 5}}}
    steps:
      - {do: damage, by: ana, with: {per_degree: 4, degrees: 3, bonus: 2}, expect: {ana.health: 3}}
      - {do: damage, by: ana, with: {per_degree: 2, degrees: 3}, expect: {ana.health: 2}}
      - {do: damage, by: ana, with: {per_degree: 2, degrees: 1}, expect: {ana.health: 2, result.amount: 0}}

  - name: Unscripted, injuries and wounds are taken only to stay standing
    steps:
      - {do: damage, by: ana, with: {per_degree: 11, degrees: 1}, expect: {ana.health: 1, ana.injuries: 0}}
      - do: damage
        by: ana
        with: {per_degree: 4, degrees: 1}       # two injuries; the surplus is lost
        expect: {ana.health: 1, ana.injuries: 2, ana.wounds: 0}
      - do: damage
        by: ana
        with: {per_degree: 7, degrees: 1}       # two injuries would leave 1: a wound and one injury
        expect: {ana.health: 1, ana.injuries: 3, ana.wounds: 1, ana.defeated: false}

  - name: Damage equal to health takes one injury
    steps:
      - {do: take_damage, by: ana, with: {amount: 12}, expect: {ana.health: 3, ana.injuries: 1}}

  - name: One point short of the whole bar leaves you standing
    steps:
      - do: take_damage
        by: ana
        with: {amount: 35}
        expect: {ana.health: 1, ana.injuries: 4, ana.wounds: 3, ana.is_out: false}

  - name: The whole bar is defeat, which is chosen over death
    steps:
      - do: take_damage
        by: ana
        with: {amount: 36}
        expect:
          {ana.health: 0, ana.wounds: 3, ana.defeated: true, ana.prone: true, ana.helpless: true, ana.dead: false}

  - name: More than the whole bar is death
    steps:
      - do: take_damage
        by: ana
        with: {amount: 99}
        expect: {ana.health: 0, ana.injuries: 4, ana.wounds: 4, ana.dead: true, ana.defeated: true}

  - name: With no way to stand, no needless wound is taken
    given: {ana.injuries: 4, ana.wounds: 3}
    steps:
      - {do: take_damage, by: ana, with: {amount: 12}, expect: {ana.health: 0, ana.wounds: 3, ana.dead: false}}

  - name: The target may take more wounds and injuries than it needs
    steps:
      - do: take_damage
        by: ana
        with: {amount: 2}
        answers: {take_wounds: 1, take_injuries: 2}
        expect: {ana.health: 12, ana.wounds: 1, ana.injuries: 2}

  - name: The target may fall instead of being hurt
    steps:
      - do: take_damage
        by: ana
        with: {amount: 12}
        answers: {take_wounds: 0, take_injuries: 0}
        expect: {ana.health: 0, ana.injuries: 0, ana.defeated: true, ana.is_out: true}

  - name: The target may fall instead of taking a wound
    steps:
      - do: take_damage
        by: ana
        with: {amount: 24}              # four injuries and all 12 health
        answers: {take_wounds: 0}
        expect: {ana.health: 0, ana.injuries: 4, ana.wounds: 0}

  - name: The last wound kills, whatever health is left
    given: {ana.wounds: 3}
    steps:
      - do: take_damage
        by: ana
        with: {amount: 4, harm: cut}
        answers: {take_wounds: 1}
        expect: {ana.health: 12, ana.dead: true, ana.defeated: true, ana.bleeding: 0}

  - name: Damage that health may not take
    steps:
      - do: damage
        by: ana
        with: {per_degree: 13, degrees: 1, may_use_health: false}       # 4 + 3 x 3
        expect: {ana.health: 12, ana.wounds: 1, ana.injuries: 3}

  - name: Damage that only wounds may take
    steps:
      - do: damage
        by: ana
        with: {per_degree: 5, degrees: 1, may_use_health: false, may_take_injuries: false}
        expect: {ana.health: 12, ana.wounds: 2, ana.injuries: 0}

  - name: The defeated take damage as injuries and wounds
    given: {ana.health: 0, ana.defeated: true}
    steps:
      - {do: take_damage, by: ana, with: {amount: 3}, expect: {ana.injuries: 1, ana.wounds: 0}}

  - name: A sheet can start out of the fight
    combatants:
      spent: {health: 0}
      maimed: {wounds: 2}
      beaten: {defeated: true}
      slain: {dead: true}
      hurt: {health: 1, wounds: 1}
    steps:
      - expect: {spent.is_out: true, maimed.is_out: true, beaten.is_out: true, slain.is_out: true, hurt.is_out: false}

  - name: An injury or a wound is an injury while there is room for one
    given: {ana.injuries: 3, ana.wounds: 2}
    steps:
      - {do: suffer, by: ana, expect: {ana.injuries: 4, ana.wounds: 2}}
      - {do: suffer, by: ana, expect: {ana.injuries: 4, ana.wounds: 3, ana.dead: false}}
      - {do: suffer, by: ana, expect: {ana.dead: true}}

  - name: An injury or a wound may be taken as a wound
    steps:
      - {do: suffer, by: ana, answers: {take_a_wound: true}, expect: {ana.injuries: 0, ana.wounds: 1}}
      - {do: suffer, by: ana, expect: {ana.injuries: 1, ana.wounds: 1}}

  - name: A defeated rider falls from the saddle
    combatants:
      ana: {side: red, mount: horse}
      horse: {side: red, size: 1}
    steps:
      - {do: take_damage, by: ana, with: {amount: 14}, expect: {ana.defeated: true, ana.mount: none}}

  - name: Each impact wound halves health, after the damage, and costs an action
    steps:
      - do: take_damage
        by: ana
        with: {amount: 9, harm: impact}
        answers: {take_wounds: 2}       # 12 - 1 = 11; loses 6, then 3
        expect: {ana.health: 2, ana.stunned: 2, ana.bleeding: 0}
      - {turn: ana, expect: {ana.reaction: 0, ana.secondary: 0, ana.primary: 1, ana.stunned: 0}}
      - {turn: ana, expect: {ana.reaction: 1, ana.secondary: 1}}

  - name: An injury does not stun
    steps:
      - do: take_damage
        by: ana
        with: {amount: 3, harm: impact}
        answers: {take_injuries: 1}
        expect: {ana.health: 12, ana.stunned: 0}

  - name: A stun takes the last point of health
    given: {ana.health: 1}
    steps:
      - do: take_damage
        by: ana
        with: {amount: 4, harm: impact}
        answers: {take_wounds: 1}
        expect: {ana.health: 0, ana.defeated: true}

  - name: Stuns add up, and the victim picks what each one costs
    given: {ana.stunned: 1}
    steps:
      - {do: take_damage, by: ana, with: {amount: 4, harm: impact}, answers: {take_wounds: 1}}
      - turn: ana
        answers: {lose_action: [primary, secondary]}
        expect: {ana.primary: 0, ana.secondary: 0, ana.reaction: 1}

  - name: A stun costs one action, even to someone who has two of a kind
    given: {ana.primary: 2, ana.secondary: 2, ana.reaction: 2}
    steps:
      - {do: lose_an_action, by: ana, answers: {lose_action: primary}}
      - {do: lose_an_action, by: ana, answers: {lose_action: secondary}}
      - {do: lose_an_action, by: ana, expect: {ana.primary: 1, ana.secondary: 1, ana.reaction: 1}}

  - name: Three stuns cost the whole turn, and a fourth costs nothing more
    given: {ana.stunned: 3, bruno.stunned: 4}
    steps:
      - {turn: ana, expect: {ana.primary: 0, ana.secondary: 0, ana.reaction: 0}}
      - {turn: bruno, expect: {bruno.primary: 0, bruno.secondary: 0, bruno.reaction: 0}}
      - {turn: bruno, expect: {bruno.primary: 1, bruno.secondary: 1, bruno.reaction: 1}}

  - name: A piercing wound leaves the weapon in, at twice its bulk
    given: {bruno.spear.bulk: 3}
    steps:
      - do: damage
        by: ana
        with: {per_degree: 8, degrees: 1, harm: pierce, weapon: bruno.spear}
        answers: {take_wounds: 2}
        expect: {bruno.spear.stuck: true, ana.carried_bulk: 6, ana.health: 12, ana.bleeding: 0, ana.stunned: 0}

  - name: An impaled weapon with no bulk counts as one
    given: {bruno.spear.bulk: 0}
    steps:
      - do: take_damage
        by: ana
        with: {amount: 4, harm: pierce, weapon: bruno.spear}
        answers: {take_wounds: 1}
        expect: {ana.carried_bulk: 1}

  - name: An arrow stays in its victim, and the rest of the quiver is free
    given: {bruno.items: {arrows: {ammunition_kind: arrow, harm: pierce}}}
    steps:
      - do: take_damage
        by: ana
        with: {amount: 4, harm: pierce, weapon: bruno.arrows}
        answers: {take_wounds: 1}
        expect: {ana.impaled: 1, bruno.arrows.stuck: false}

  - name: Only a piercing weapon impales
    steps:
      - do: take_damage
        by: ana
        with: {amount: 4, harm: impact, weapon: bruno.spear}
        answers: {take_wounds: 1}
        expect: {ana.impaled: 0, bruno.spear.stuck: false}

  - name: A thrust can run through to someone right behind
    combatants:
      ana: {side: red, endurance: 4}
      caio:
        side: red
        items:
          coat: {worn: true, armor: 3}
      bruno:
        side: blue
        items:
          spear: {hands: 1, harm: pierce}
    steps:
      - do: take_damage
        by: ana
        with: {amount: 7, harm: pierce, weapon: bruno.spear}
        answers: {take_wounds: [1, 0], run_through: caio}
        expect: {ana.health: 9, caio.health: 2}     # 7 - 4; 7 - 3 armor
      - do: take_damage
        by: ana
        with: {amount: 4, harm: pierce, weapon: bruno.spear}
        answers: {take_wounds: 1}       # unless the narrator says so, it stops at the victim
        expect: {caio.health: 2}

  - name: Each cutting wound leaves a flaw, and bleeds past armor as the victim's turn ends
    given: {ana.items: {mail: {worn: true, armor: 5}}}
    steps:
      - do: take_damage
        by: ana
        with: {amount: 8, harm: cut}
        answers: {take_wounds: 2}
        expect: {ana.health: 12, ana.flaws: 2, ana.bleeding: 2}
      - {turn: ana, expect: {ana.health: 12}}
      - {turn: bruno, expect: {ana.health: 10}}
      - {turn: bruno, expect: {ana.health: 10}}
      - {turn: bruno, expect: {ana.health: 10}}

  - name: Burns and poison bleed too, and all of it comes as one amount
    given: {ana.health: 1}
    steps:
      - {do: take_damage, by: ana, with: {amount: 4, harm: burn}, answers: {take_wounds: 1}}
      - {do: take_damage, by: ana, with: {amount: 4, harm: poison}, answers: {take_wounds: 1}}
      - {turn: ana, expect: {ana.bleeding: 2, ana.flaws: 2}}
      - {turn: bruno, expect: {ana.health: 1, ana.injuries: 1}}

  - name: The defeated bleed once in each round
    given: {ana.health: 1, ana.bleeding: 1}
    steps:
      - turn: ana
      - {turn: bruno, answers: {take_injuries: 0}, expect: {ana.defeated: true}}
      - {turn: bruno, expect: {ana.injuries: 0}}
      - {turn: bruno, expect: {ana.injuries: 1}}

  - name: The dead do not bleed or wake
    given: {ana.health: 0, ana.wounds: 4, ana.dead: true, ana.defeated: true, ana.bleeding: 1}
    steps:
      - turn: bruno
      - {turn: bruno, expect: {ana.injuries: 0}}
      - {open: end of fight, expect: {ana.hours_unconscious: 0}}

  - name: After the fight health returns, and the rest stays
    given: {ana.health: 1, ana.injuries: 2, ana.wounds: 1, ana.fatigue: 1, ana.bleeding: 1}
    steps:
      - open: end of fight
        expect: {ana.health: 12, ana.injuries: 2, ana.wounds: 1, ana.fatigue: 1, ana.bleeding: 1}

  - name: Wounds from strangling and the harm of Shattering end with the fight
    given: {ana.wounds: 3, ana.choke_wounds: 2, ana.shattered: 2, ana.items: {mail: {worn: true, armor: 5}}}
    steps:
      - {open: end of fight, expect: {ana.wounds: 1, ana.choke_wounds: 0, ana.armor_value: 5}}

  - name: The defeated wake 2d6 hours later
    given: {ana.health: 0, ana.defeated: true}
    steps:
      - {open: end of fight, dice: [[6, 3]], expect: {ana.hours_unconscious: 9, ana.health: 0}}

  - name: Bleeding goes on after the fight for as long as the narrator says
    given: {ana.health: 0, ana.defeated: true, ana.wounds: 1, ana.bleeding: 1}
    steps:
      - open: end of fight
        answers: {bleeding_turns: 5}    # four injuries, then a wound
        dice: [[1, 1]]
        expect: {ana.injuries: 4, ana.wounds: 2, ana.dead: false}

  - name: Bleeding that nobody tends is death
    given: {ana.wounds: 1, ana.bleeding: 1}
    steps:
      - {open: end of fight, answers: {bleeding_turns: 100}, expect: {ana.dead: true, ana.hours_unconscious: 0}}

  - name: A sheet with no health starts defeated, and one with every wound starts dead
    combatants:
      ana: {initiative: 3, health: 0}
      bruno: {initiative: 2, wounds: 2}
      caio: {initiative: 1}
      dora: {initiative: 4}
    steps:
      - open: start of fight
        expect: {ana.defeated: true, ana.helpless: true, ana.dead: false, bruno.dead: true, caio.defeated: false}

  - name: A referee who gives health back brings the defeated round, but not the dead
    given: {ana.health: 0, ana.wounds: 4, ana.defeated: true, ana.dead: true}
    steps:
      - {do: come_round, by: ana, set: {ana.health: 1}, expect: {ana.dead: true, ana.defeated: true}}
      - {do: come_round, by: ana, set: {ana.health: 0, ana.wounds: 3}, expect: {ana.dead: false, ana.defeated: true}}
      - {do: come_round, by: ana, set: {ana.health: 1}, expect: {ana.defeated: false, ana.helpless: false}}
