chapter: Intrigue maneuvers

choices:
  sway:
    name: effects of words
    members:
      yields: gives up the fight
      takes_flight: turns to flee
      is_shaken: is frustrated

stats:
  troop: {default: false, text: A body of soldiers in an epic battle.}
  battle_complexity:
    of: scene
    text: How hard the field is to command, given the ground and the enemy. The narrator decides.
    type: difficulties
    default: challenging

maneuvers:
  complex_speech:
    text: Make a threat, an offer or an argument that reaches beyond the scene.
    type: intrigue
    cost: primary + secondary
    steps: [speak: ]

  short_speech:
    text: Say one sentence about what is in front of you, such as where an enemy is hiding.
    type: intrigue
    cost: secondary
    steps: [speak: , point_out: ]

  exclaim:
    text: Shout a word or two.
    type: intrigue
    cost: reaction
    when: [before maneuver, after maneuver]
    steps: [speak: ]

procedures:
  speak:
    name: Speaking
    phrase: your words may sway an enemy
    params: {frustration: 1}
    steps:
      - ask: swayed
        name: swayed enemy
        who: narrator
        text: Which enemy, if any, is swayed by these words?
        type: optional combatant
        from: actor.enemies
        default: none
      - stop_if: swayed == none
      - {ask: effect_of_words, who: narrator, text: "What do the words do to {swayed}?", type: sway, default: yields}
      - {give: gone, to: swayed, if: effect_of_words == yields}
      - {change_intention: flee, by: swayed, if: effect_of_words == takes_flight}
      - {change: swayed.frustration, by: frustration, if: effect_of_words == is_shaken}
    wording: >
      The narrator says whether your words sway an enemy. One who is swayed gives up the fight, changes
      Intention to Flee, or takes {frustration} frustration, as the narrator chooses.
    rulings:
      intrigue: >
        The rules of intrigue, survival and mass battle are outside these. Where a rule points at them,
        the narrator decides. Words usually sway nobody.

  point_out:
    name: Pointing Out
    phrase: you may point out a hidden enemy
    steps:
      - let: lurkers
        be: "[one for one in actor.enemies - actor.unnoticed if not all(ally.notices(one) for ally in actor.allies)]"
      - ask: pointed_out
        if: count(lurkers) > 0
        name: enemy pointed out
        text: Whom do you point out?
        type: optional combatant
        from: lurkers
        default: first(lurkers)
      - {for_each: ally, in: actor.allies, steps: [{set: ally.spotted, to: "ally.spotted + [pointed_out]"}]}
    wording: Choose one hidden enemy whom you have noticed. All your allies then notice it too.

passives:
  coordinate_battlefield:
    name: Coordinate the Battlefield
    params: {rerolls_per_degree: 1}
    triggers:
      - when: after maneuver
        if: bearer.intention == lead and type == intrigue and maneuver != ride
        steps:
          - {ask: commands, text: "Are the words meant to direct your allies?", default: true}
          - for_each: ally
            if: commands
            in: "[one for one in bearer.allies if maneuver == complex_speech or not one.troop]"
            steps:
              - {ask: follows_orders, who: ally, text: "Do you follow {bearer}'s orders?", default: true}
              - give: coordinated
                if: follows_orders
                to: ally
                level: rerolls_per_degree * degrees_of(bearer.initiative, battle_complexity.number)
                until: start of next turn of bearer
    wording: >
      When you give an order with an intrigue maneuver and your Intention is Lead, each ally who
      follows it has +{rerolls_per_degree}R1 on every test, for each degree of your initiative
      against the battle's complexity. A troop heeds only a Complex Speech.
    rulings:
      how_long:
        text: >
          Each ally who follows you has all of the re-rolls, on every test until your next turn. New
          orders replace old ones. A command to your mount directs nobody else.
        describes: [passives.coordinate_battlefield.triggers, conditions.coordinated]

conditions:
  coordinated:
    text: You are following a leader's orders.
    level: X
    modify: {test.rerolls: +X}
