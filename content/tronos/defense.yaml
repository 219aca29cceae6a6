chapter:
  name: Defense
  text: >
    Combat defense keeps a blow from landing, and armor value takes from one that does. Work out both
    before the fight, and again when you are hurt or tired. A shield or a parrying weapon is in neither:
    its Defensive is added when you are attacked.
  describes: [qualities.defensive.modify, procedures.attack.steps.standing_guard, procedures.attack.steps.armor]

stats:
  cover: {text: The obstacle that you are behind., type: obstacles, default: open}
  shattered: {name: armor shattered away, min: 0}
  thin_air: {name: whether the air is thin or hot, of: scene, default: false}

tables:
  obstacles:
    name: Obstacles
    text: >
      A minor obstacle is smaller than you and a medium one larger, both within your own size.
      A major one is of a greater size, though you can still be seen.
    columns:
      defense: number
      hiding: {name: Stealth, notation: "+{n}B"}
    rows:
      open: {name: none, defense: 0, hiding: 0}
      minor: {defense: 2, hiding: 0}
      medium: {defense: 4, hiding: 1}
      major: {defense: 8, hiding: 2}

values:
  combat_defense:
    text: What an attack must reach to hit you.
    params: {per_wound: 3, strain_per_point: 2, bulk_per_point: 2}
    terms:
      agility: agility
      athletics: athletics
      awareness: awareness
      strain: -1 per strain_per_point strain
      wounds: -per_wound * felt_wounds
      bulk: -1 per bulk_per_point felt_bulk
      armor_penalty: -felt_armor_penalty
    min: 0
    rulings:
      own_penalties:
        text: >
          Combat defense, MOV and flight take only the penalties that their own rules name. An ability
          that is given up leaves the sum once, however many rules take it away.
        describes: [values.combat_defense.terms, values.pace.terms, values.flight_rate.terms]

  armor_value:
    text: What comes off the damage of each blow.
    formula: max(worn_armor - shattered, 0)

  worn_armor:
    phrase: the armor of every unbroken piece that you wear
    formula: sum(item.graded_armor for item in items if item.worn and item.durability > 0)
    hidden: true

  is_on_guard:
    name: on guard
    of: item
    formula: hands > 0 and not has_attacked and owner.grappled == 0 and owner.can_wield(self)
    rulings:
      grappled:
        text: In a grapple, nothing that you hold is on guard, whichever limb is caught.
        describes: values.is_on_guard

procedures:
  evade:
    name: Getting Out of the Way
    phrase: "{result} replaces your guard against {blow}"
    inputs: {blow: attack, result: number}
    steps:
      - {set: blow.evaded, to: true}
      - {adjust: blow, modify: {guard: {set: result}}}
    hidden: true

  narrow_escape:
    name: A Narrow Escape
    phrase: pay for a narrow escape
    steps:
      - ask: take_fatigue
        name: whether you pay with fatigue
        if: actor.can_tire
        text: Take a fatigue, instead of falling and being hurt?
        default: true
      - {if: take_fatigue, then: [tire: ], else: [go_down: , suffer: ]}
    wording: >
      Take a fatigue, if you can and you wish to. Otherwise you fall prone, and take an injury or a
      wound.

conditions:
  off_balance:
    modify: {combat_defense: {drop: agility}}
    hidden: true

  blinkered:
    modify: {combat_defense: {drop: awareness}}
    hidden: true

  deflecting:
    params: {large_shield: 4}
    modify:
      attack.cover:
        as: target
        if: is_ranged
        add: >
          sum(obstacles[medium if shield.defensive >= large_shield else minor].defense for shield in bearer.held
          if shield.specialty == shields and bearer.can_wield(shield) and bearer.grappled == 0)
        wording: >
          Against shots and throws, each shield that you hold, and are free and strong enough to move,
          is a minor obstacle, or a medium one if it has Defensive {large_shield} or more.
    rulings:
      shields:
        text: >
          A shield is a minor obstacle, or a medium one from Defensive {large_shield}. It adds to other
          obstacles.
        describes: conditions.deflecting.modify

  catching_breath:
    level: X
    carries: {health_regained: number, wounds_mended: number}
    triggers:
      - when: after tire
        if: catch_breath in bearer.done
        steps:
          - {change: bearer.health, by: "-min(health_regained, bearer.health - 1)"}
          - {change: bearer.wounds, by: wounds_mended}
          - {change: bearer.choke_wounds, by: wounds_mended}
          - remove: catching_breath
          - collapse:
        wording: >
          X counts the turns in a row that you have spent on it. If you take fatigue in the round in which
          you caught your breath, it is undone: you lose the health regained, down to 1 at worst, your
          wounds from strangling come back, and the count starts again.

maneuvers:
  raise_guard:
    text: Plant your feet and take the blows on your weapon.
    type: defense
    cost: primary
    inputs: {weapon: held item}
    steps:
      - deflect:
      - {give: off_balance, until: start of next turn}
      - give: guarding
        with: {weapon: weapon}
        until: start of next turn
        modify:
          armor_value: {add: "bearer.athletics + bearer[weapon.specialty]", if: weapon in bearer.held}
    rulings:
      return:
        text: An ability given up for a maneuver is back at the start of your next turn.
        describes: [maneuvers.raise_guard.steps.off_balance, maneuvers.aim.steps, maneuvers.protect.steps.off_balance]

  deflect:
    text: Bring your weapons back on guard, and your shield up against missiles.
    phrase: do as in Deflect
    type: defense
    cost: secondary
    steps:
      - {for_each: weapon, in: actor.held, steps: [{set: weapon.has_attacked, to: false}]}
      - {give: deflecting, until: start of next turn}

  block:
    text: Snatch your weapons back on guard as the blow comes.
    type: defense
    cost: reaction
    when: attack.declared
    by: target
    steps:
      - deflect:
      - {if: actor.can_tire, then: [tire: ], else: [suffer: ]}
    rulings:
      timing:
        text: Block is declared before the attack is rolled.
        describes: maneuvers.block.when

  evasive_maneuvers:
    text: Zigzag as you run or fly.
    type: defense
    cost: reaction
    params: {first_metres: 2, last_metres: 2}
    when: attack.declared
    by: target
    requires:
      - that: actor.is_in_mid_run(first_metres, last_metres)
        else: you are not in the middle of a run or a flight
    steps:
      - {test: [agility, actor.gait, "difficulties[formidable].number"], as: zigzag}
      - evade: [trigger, zigzag.total]
      - give: evading
        with: {result: zigzag.total}
        until: start of next turn
        modify: {attack.guard: {set: result, as: target, if: not bearer.prone}}
      - {go_down: , if: zigzag.critical_failure}
      - afterwards:
          - stop_if: trigger.cancelled or trigger.critical_failure or actor.is_out
          - {if: actor.can_tire, then: [tire: ], else: [go_down: , suffer: ]}
    rulings:
      middle:
        text: >
          A run or flight fills your round, so an attack in someone else's turn comes in the middle of
          it, and the result serves until your next turn. Only the attack that you answer has a price.
        describes: [values.is_in_mid_run, maneuvers.evasive_maneuvers.steps]

  catch_breath:
    text: Pause, and get your wind back.
    type: defense
    cost: primary + secondary
    params: {per_degree: 3, bulk_per_die: 2, lying_dice: 2, seated_dice: 1, thin_air_dice: 1}
    requires: [{that: not actor.tired, else: you took fatigue this round}]
    steps:
      - ask: seated
        name: whether you are seated
        if: not actor.prone and actor.mount == none
        who: narrator
        text: Is {actor} sitting down?
        default: false
      - {mend_throat: , as: throat}
      - test: [endurance, stamina, "difficulties[automatic].number"]
        as: breath
        modify:
          extra_dice: +actor.catching_breath
          bonus_dice:
            - {add: lying_dice, if: actor.prone}
            - {add: seated_dice, if: seated or actor.mount != none}
            - {add: -1 per bulk_per_die actor.felt_bulk}
            - {add: -thin_air_dice, if: thin_air}
      - {let: regained, name: health regained, be: per_degree * breath.degrees, max: actor.health.max - actor.health}
      - {change: actor.health, by: regained}
      - give: catching_breath
        level: actor.catching_breath + 1
        with: {health_regained: regained, wounds_mended: throat.wounds_mended}
        until: end of next turn
    rulings:
      lying:
        text: Being prone counts as lying down.
        describes: maneuvers.catch_breath.steps.breath
      undone:
        text: Fatigue later in the round takes the health back, but never your last point.
        describes: conditions.catching_breath.triggers
        departs: true
