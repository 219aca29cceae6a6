chapter:
  name: Defense
  text: >
    Combat defense keeps a blow from landing, and armor value takes from one that does. Work out both
    before the fight, and again when you are hurt or tired. A shield or a parrying weapon is in neither:
    its Defensive is added when you are attacked.
  describes:
    - values.combat_defense.terms
    - values.armor_value
    - qualities.defensive.modify
    - procedures.attack.steps.standing_guard
    - procedures.attack.steps.armor

stats:
  cover:
    text: The obstacle that you are behind.
    type: obstacles
    default: open
  shattered:
    name: armor shattered away
    min: 0
    text: Armor that Power Attacks have cost you in this fight.
    describes: [maneuvers.power_attack.steps.3.then, values.armor_value]
  choke_wounds:
    name: wounds from strangling
    min: 0
    text: These go when you catch your breath.
    describes: maneuvers.catch_breath.steps.actor.wounds
  thin_air:
    name: thin or hot air
    text: It makes catching your breath harder.
    describes: maneuvers.catch_breath.steps.rest_dice.terms.air
    of: scene
    default: false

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
    params: {per_wound: 3, strain_per_point: 2, bulk_per_point: 2}
    terms:
      agility: agility
      athletics: athletics
      awareness: awareness
      strain: -floor(strain / strain_per_point)
      wounds: -per_wound * felt_wounds
      bulk: -floor(felt_bulk / bulk_per_point)
      armor_penalty: -felt_armor_penalty
    min: 0
    rulings:
      own_penalties:
        text: >
          Combat defense, MOV and flight take only the penalties that their own rules name. An ability
          that is given up leaves the sum once, however many rules take it away.
        describes: [values.combat_defense.terms, values.pace.terms, values.flight_rate.terms]

  armor_value:
    formula: max(sum(item.graded_armor for item in items if item.worn and item.durability > 0) - shattered, 0)
    wording: >
      Add up the armor of everything unbroken that you wear, each piece as its grade changes it. Take
      off what has been shattered away, down to 0.
    rulings:
      pieces:
        text: Several worn pieces add up.
        describes: values.armor_value

conditions:
  off_balance:
    modify:
      combat_defense: {drop: agility}
    wording: Leave your Agility out of your combat defense.
    rulings:
      return:
        text: An ability given up for a maneuver is back at the start of your next turn.
        describes:
          - maneuvers.raise_guard.steps.off_balance
          - maneuvers.counter_attack.steps.off_balance
          - maneuvers.protect.steps.off_balance
          - maneuvers.aim.steps.blinkered

  blinkered:
    modify:
      combat_defense: {drop: awareness}
    wording: Leave your Awareness out of your combat defense.

  guarding:
    carries: {weapon: item}
    modify:
      armor_value:
        add: bearer.athletics + bearer[weapon.specialty]
        if: weapon in bearer.held
        wording: While you hold that weapon, add your Athletics and its specialty to your armor value.

  deflecting:
    params: {large_shield: 4}
    modify:
      attack.cover:
        as: target
        if: is_ranged
        add: >
          sum(obstacles[medium if shield.defensive >= large_shield else minor].defense
          for shield in bearer.held if shield.specialty == shields and bearer.can_wield(shield) and not shield.is_pinned)
        wording: >
          Against shots and throws, each shield that you hold, and are free and strong enough to move,
          is a minor obstacle, or a medium one if it has Defensive {large_shield} or more.
    rulings:
      shields:
        text: >
          A shield is a minor obstacle, or a medium one from Defensive {large_shield}. It adds to other
          obstacles.
        describes: conditions.deflecting.modify

  evading:
    carries: {result: number}
    modify:
      attack.guard:
        set: result
        as: target
        if: not bearer.prone
        wording: >
          Until you fall, the result of your Evasive Maneuvers replaces your guard against every attack.

  catching_breath:
    level: X
    text: X counts the turns in a row that you have spent on it.
    describes: maneuvers.catch_breath.steps.catching_breath
    carries: {regained: number}
    triggers:
      - when: after tire
        if: catch_breath in bearer.done
        steps:
          - change: bearer.health
            by: -min(regained, bearer.health - 1)
          - remove: catching_breath
        wording: >
          If you take fatigue in the round in which you caught your breath, you lose the health
          regained, down to 1 at worst, and the count starts again.
    stat_line:
      carries: health regained

maneuvers:
  raise_guard:
    text: Plant your feet and take the blows on your weapon.
    type: defense
    cost: primary
    inputs: {weapon: held item}
    steps:
      - do: deflect
        wording: Deflect.
      - give: off_balance
        until: start of next turn
        wording: Until your next turn starts, leave your Agility out of your combat defense.
      - give: guarding
        with: {weapon: weapon}
        until: start of next turn
        wording: >
          Until then, add your Athletics and the weapon's specialty to your armor value, while you hold
          the weapon.
    rulings:
      changing_weapons:
        text: You have changed weapons when the one that you guard with leaves your hands.
        describes: conditions.guarding.modify.armor_value.if

  deflect:
    text: Bring your weapons back on guard, and your shield up against missiles.
    describes: maneuvers.deflect.steps
    type: defense
    cost: secondary
    steps:
      - for_each: weapon
        in: actor.held
        steps: [{set: weapon.has_attacked, to: false}]
        wording: The Defensive of everything that you hold counts again, even if it has attacked.
      - give: deflecting
        until: start of next turn
        wording: >
          Until your next turn starts you are deflecting: your shields are obstacles against shots and
          throws.
    rulings:
      later_attack:
        text: A weapon that attacks after you Deflect loses its Defensive again.
        describes:
          - maneuvers.deflect.steps.weapon
          - qualities.defensive.modify
          - procedures.attack.steps.weapon.has_attacked

  block:
    text: Snatch your weapons back on guard as the blow comes.
    type: defense
    cost: reaction
    when: attack.declared
    by: target
    steps:
      - do: deflect
        wording: Deflect.
      - if: actor.can_tire
        then: [{do: tire}]
        else: [{do: suffer}]
        wording: Take a fatigue. If you cannot, take an injury or a wound.
    stat_line:
      when: you are attacked, before the roll
      who: ""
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
      - that: actor.at_speed > first_metres + last_metres and not actor.prone
        else: you are not in the middle of a run or a flight
        wording: you have run or flown more than {first_metres + last_metres} m in this round, and have not fallen
      - that: active != actor
        else: you are too near the start or the end of your move
        wording: it is not your turn
    steps:
      - do: test
        with:
          ability: agility
          specialty: flying if actor.airborne or actor.in_flight else running
          difficulty: difficulties[formidable].number
        as: zigzag
        wording: Make a Formidable test of Agility, with Fly in the air or in flight, and otherwise with Run.
      - adjust: trigger
        modify:
          guard: {set: zigzag.total}
        wording: Pass or fail, the result replaces your guard against this attack.
      - give: evading
        with: {result: zigzag.total}
        until: start of next turn
        wording: It does the same against every other attack, until your next turn starts or you fall.
      - {do: go_down, if: zigzag.critical_failure, wording: "On a critical failure, you fall."}
      - afterwards:
          - stop_if: trigger.cancelled or trigger.critical_failure or actor.is_out
          - if: actor.can_tire
            then: [{do: tire}]
            else: [{do: go_down}, {do: suffer}]
        wording: >
          After the attack, take a fatigue; if you cannot, you fall and take an injury or a wound. You
          pay nothing if the attack was stopped, was a critical failure or put you out of the fight.
    stat_line:
      when: you are attacked, before the roll
      who: ""
    rulings:
      middle:
        text: >
          A run or flight fills your round, so an attack before your next turn comes in the middle of
          it. One in your own turn finds you in the first {first_metres} m or the last {last_metres} m.
        describes: maneuvers.evasive_maneuvers.requires
      one_price:
        text: Only the attack that you react to can cost you the fatigue.
        describes: [maneuvers.evasive_maneuvers.steps, conditions.evading]

  catch_breath:
    text: Pause and recover health. Taking fatigue in the same round undoes it.
    describes: [maneuvers.catch_breath.steps.actor.health, conditions.catching_breath.triggers]
    type: defense
    cost: primary + secondary
    params: {per_degree: 3, bulk_per_die: 2, lying_dice: 2, seated_dice: 1, thin_air_dice: 1}
    requires:
      - that: not actor.tired
        else: you took fatigue this round
    steps:
      - ask: seated
        if: not actor.prone and actor.mount == none
        who: narrator
        text: Is {actor} sitting down?
        default: false
        wording: If you are on your feet, the narrator says whether you can sit down for it.
      - let: rest_dice
        terms:
          posture: lying_dice if actor.prone else seated_dice if seated or actor.mount != none else 0
          bulk: -floor(actor.felt_bulk / bulk_per_die)
          air: -thin_air_dice if thin_air else 0
        wording: >
          Take +{lying_dice}B lying down, or +{seated_dice}B seated or mounted. Lose one bonus die for
          every {bulk_per_die} bulk, and take −{thin_air_dice}B in thin or hot air.
      - {change: actor.wounds, by: -actor.choke_wounds, wording: Your wounds from strangling are gone.}
      - {set: actor.choke_wounds, to: 0, wording: ""}
      - do: test
        with:
          ability: endurance
          specialty: stamina
          difficulty: difficulties[automatic].number
          extra_dice: actor.catching_breath
          bonus_dice: rest_dice
        as: breath
        wording: >
          With those dice, make an Automatic test of Endurance (Stamina). Add one test die for each turn
          in a row that you have already spent on this.
      - let: regained
        be: min(per_degree * breath.degrees, actor.health.max - actor.health)
        wording: Regain {per_degree} health for each degree, up to your full health.
      - {change: actor.health, by: regained, wording: ""}
      - give: catching_breath
        level: actor.catching_breath + 1
        with: {regained: regained}
        until: end of next turn
        wording: You are catching breath, at one level more, until the end of your next turn.
    stat_line:
      requires: you have taken no fatigue in this round
    rulings:
      lying:
        text: Being prone counts as lying down.
        describes: maneuvers.catch_breath.steps.rest_dice.terms.posture
      undone:
        text: >
          Fatigue later in the round takes the health back, but never your last point. Wounds from
          strangling go before the test, and do not come back.
        describes: [conditions.catching_breath.triggers, maneuvers.catch_breath.steps.actor.wounds]
