chapter:
  name: Damage and the life bars
  text: >
    Damage that gets past your armor must all be taken, on three bars, in whatever mix you choose.
    Health costs you nothing until it runs out. Injuries take more damage each, and weigh on every test.
    Wounds weigh more, do further harm by the kind of blow, and in the end kill you.
  describes: [procedures.take_damage.steps, procedures.collapse.steps, values.strain.terms.injuries]

choices:
  harm: {name: kinds of harm, members: [cut, pierce, impact, burn, poison]}

stats:
  tough:
    name: Tough
    text: You have more health than your Endurance gives.
    default: false
    rulings:
      toughness:
        text: The source gives Tough only as +14 health. That is read as twice an Endurance of 7.
        describes: values.toughness
        option: tough_health
  flaws: {text: "Lasting flaws, each of the narrator's choosing.", min: 0}
  hours_unconscious: {text: How long after the fight you wake., min: 0}
  has_bled: {name: has bled in this round, default: false, reset: start of round, quiet: true}

options:
  tough_health: {name: Health for Tough, default: 2, min: 0}

resources:
  health:
    text: Your wind, and your will to go on.
    params: {per_rank: 3}
    max: life_bars[endurance].health + toughness
  injuries:
    text: Hurts that nag, and cannot kill. They count in your FFF.
    describes: values.strain.terms.injuries
    params: {absorbs: 3}
    max: endurance
    start: 0
  wounds:
    text: Grave hurts, which are long in mending.
    max: endurance
    start: 0

tables:
  life_bars:
    name: Life Bars
    text: The damage that each bar can take, short of death.
    key: endurance
    key_name: Endurance
    columns:
      health: {formula: resources.health.per_rank * endurance}
      injuries: {formula: resources.injuries.absorbs * endurance}
      per_wound: {name: each wound, formula: endurance}
      wounds: {formula: per_wound * (endurance - 1)}
      whole: {name: total, formula: health + injuries + wounds}
    rows: {1: , 2: , 3: , 4: , 5: , 6: , 7: }
    rulings:
      rank_five:
        text: The source prints 46 for Endurance 5 beside a bar that is 50 long. The bar is right.
        departs: true

values:
  out_of_the_fight:
    decides: out
    formula: defeated or dead or gone or health == 0 or slain

  slain: {name: mortally wounded, formula: wounds >= endurance}

  toughness: {name: health from Tough, formula: options.tough_health * endurance if tough else 0}

  life_bar:
    name: whole life bar
    text: The most damage that you can survive when you are unhurt.
    formula: life_bars[endurance].whole + toughness

  life_left:
    name: damage that can still be survived
    terms:
      health: health
      injuries: (endurance - injuries) * resources.injuries.absorbs
      wounds: (endurance - 1 - wounds) * life_bars[endurance].per_wound

  wounds_for:
    inputs: {damage: number}
    formula: ceil(damage / life_bars[endurance].per_wound)
    min: 0
    hidden: true

  injuries_for:
    inputs: {damage: number}
    formula: ceil(damage / resources.injuries.absorbs)
    min: 0
    hidden: true

procedures:
  damage:
    name: Damage
    doer: victim
    phrase: "{actor} {actor:you=take|takes} {per_degree} as damage for each of {degrees}"
    inputs:
      per_degree: {name: damage per degree}
      degrees: number
      bonus: {default: 0, name: bonus damage}
      armor: {default: actor.armor_value}
      harm: optional harm
      weapon: optional item
      may_use_health: {default: true, name: whether it can be taken as health}
      may_take_injuries: {default: true, name: whether it can be taken as injuries}
    steps:
      - {let: amount, name: damage, be: per_degree * degrees + bonus - armor, min: 0}
      - say: "Damage to {actor}: {per_degree} × {degrees} + {bonus} − {armor} armor = {amount}."
      - take_damage: [amount, harm, weapon, may_use_health, may_take_injuries]
        if: amount > 0
        as: taken

  take_damage:
    name: Taking Damage
    doer: victim
    phrase: "{actor} {actor:you=take|takes} {amount} as in Taking Damage"
    inputs:
      amount: {name: damage}
      harm: optional harm
      weapon: optional item
      may_use_health: {default: true, name: whether it can be taken as health}
      may_take_injuries: {default: true, name: whether it can be taken as injuries}
    steps:
      - {let: usable_health, be: actor.health if may_use_health else 0}
      - {let: spare_health, be: "min(usable_health, actor.health - 1)", min: 0}
      - {let: wounds_left, be: actor.endurance - actor.wounds}
      - {let: injuries_left, be: actor.endurance - actor.injuries if may_take_injuries else 0}
      - {let: past_injuries, be: amount - resources.injuries.absorbs * injuries_left}
      - {let: wounds_to_stand, be: actor.wounds_for(past_injuries - spare_health)}
      - ask: take_wounds
        name: wounds taken
        text: How many wounds, against {amount} damage?
        min: min(actor.wounds_for(past_injuries - usable_health), wounds_left)
        max: wounds_left
        default: wounds_to_stand if wounds_to_stand < wounds_left else 0
      - let: past_wounds
        name: damage left after wounds
        be: amount - take_wounds * life_bars[actor.endurance].per_wound
        min: 0
      - ask: take_injuries
        name: injuries taken
        text: How many injuries, against {past_wounds} damage?
        min: min(actor.injuries_for(past_wounds - usable_health), injuries_left)
        max: injuries_left
        default: actor.injuries_for(past_wounds - spare_health)
      - {change: actor.wounds, by: take_wounds}
      - {change: actor.injuries, by: take_injuries}
      - {change: actor.health, by: "-max(past_wounds - take_injuries * resources.injuries.absorbs, 0)"}
      - {moment: wounded, name: you take wounds against damage, if: take_wounds > 0}
      - collapse:
    wording: >
      Share the damage out as you like, so long as all of it is taken. Each wound takes
      {life_bars[actor.endurance].per_wound} off it, and each injury {resources.injuries.absorbs}. What is
      left comes off your health, and cannot be more than you have.

      A rule may bar you from health or from injuries. If no mix can take it all, you die. Last, see
      Defeat and Death.
    rulings:
      split:
        text: Injuries and wounds may take more than the damage; the rest is lost.
        describes: procedures.take_damage.steps

  take_wound:
    phrase: "{actor} {actor:you=take|takes} a wound"
    steps: [{change: actor.wounds, by: +1}, collapse: ]
    hidden: true

  suffer:
    name: An Injury or a Wound
    phrase: "{actor} {actor:you=take|takes} an injury or a wound"
    steps:
      - ask: take_a_wound
        name: whether you choose the wound
        if: actor.injuries < actor.endurance
        text: A wound, instead of an injury?
        default: false
      - if: take_a_wound or actor.injuries >= actor.endurance
        then: [take_wound: ]
        else: [{change: actor.injuries, by: +1}]
    wording: Take one or the other, as you choose. With no room for another injury, it is a wound.
    rulings:
      who_picks:
        text: The victim picks. Such a wound takes no damage, so it does not stun, impale or bleed.
        describes: procedures.suffer.steps

  lose_an_action:
    phrase: lose an action or reaction of your choice
    steps:
      - let: in_hand
        type: list of resource
        be: >
          ([reaction] if actor.reaction > 0 else []) + ([secondary] if actor.secondary > 0 else [])
          + ([primary] if actor.primary > 0 else [])
      - stop_if: count(in_hand) == 0
      - ask: lose_action
        name: the lost action
        text: Which action does the stun cost?
        type: resource
        from: in_hand
        default: reaction
      - {change: actor.reaction, by: -1, if: lose_action == reaction}
      - {change: actor.secondary, by: -1, if: lose_action == secondary}
      - {change: actor.primary, by: -1, if: lose_action == primary}
    hidden: true

  bleed:
    name: Losing Blood
    phrase: bleed
    steps:
      - {take_damage: conditions.bleeding.per_wound * actor.bleeding, if: not actor.dead}
      - {set: actor.has_bled, to: true}

  collapse:
    name: Defeat and Death
    phrase: "check whether {actor} {actor:you=are|is} defeated"
    steps:
      - {give: dead, if: actor.slain}
      - if: not actor.defeated and (actor.health == 0 or actor.dead)
        then: [give: defeated, give: prone, {moment: fallen, name: you are defeated}]

  come_round:
    phrase: your defeat and death follow your health and wounds
    steps:
      - {remove: dead, if: not actor.slain}
      - {remove: defeated, if: actor.health > 0 and not actor.dead}
    hidden: true

passives:
  wound_penalty:
    name: The Weight of Wounds
    modify: {test.penalty_dice: +bearer.felt_wounds}

  already_down:
    name: Starting the Fight Down
    triggers:
      - {when: start of fight, before: opening_initiative, steps: [collapse: ]}
      - when: after ruling
        steps: [{come_round: , if: "resource in [health, wounds]"}, collapse: ]
    hidden: true

  stun:
    name: Stun
    text: A heavy blow leaves you winded and dazed.
    params: {health_lost: 1/2}
    triggers:
      - when: take_damage.wounded
        if: harm == impact and not bearer.slain
        steps:
          - {repeat: take_wounds, steps: [{change: bearer.health, by: -ceil(bearer.health * health_lost)}]}
          - {give: stunned, level: bearer.stunned + take_wounds}
    rulings:
      halving:
        text: >
          Health is halved once for each wound, after the damage has been taken. The loss is rounded
          up, so a stun takes your last point.
        describes: [passives.stun.triggers, passives.stun.params.health_lost]

  impale:
    name: Impale
    text: The point goes through, and stays in.
    params: {bulk_factor: 2, least_bulk: 1}
    triggers:
      - when: take_damage.wounded
        after: stun
        if: harm == pierce and weapon != none
        steps:
          - {give: impaled, level: "max(bulk_factor * weapon.graded_bulk, least_bulk)", with: {weapon: weapon}}
          - {set: weapon.stuck, to: true, if: not weapon.is_ammunition}
          - let: behind
            be: "[one for one in bearer.others if distance(bearer, one) == 0 and one != weapon.owner]"
          - ask: run_through
            if: count(behind) > 0
            who: narrator
            text: Who, right behind {bearer}, is struck too?
            type: optional combatant
            from: behind
            default: none
          - {damage: {per_degree: amount, degrees: 1, harm: harm}, by: run_through, if: run_through != none}
        wording: >
          When you take a wound against a weapon's piercing damage, you are impaled. The level is
          {bulk_factor} × the weapon's bulk, and at least {least_bulk}. The weapon is stuck, unless it
          is an arrow or a bolt. The narrator may have it also strike someone who is touching you, for
          the damage that got past your armor, less their own armor.
    rulings:
      bulk:
        text: The weapon weighs on its victim once, however many wounds it dealt.
        describes: passives.impale.triggers.take_damage.wounded.steps.impaled

  vorpal:
    name: Vorpal
    text: Some wounds mark you for life.
    triggers:
      - when: take_damage.wounded
        after: impale
        if: harm in [cut, burn, poison] and not bearer.slain
        steps:
          - {change: bearer.flaws, by: take_wounds}
          - {give: bleeding, level: bearer.bleeding + take_wounds}
    rulings:
      flaws: The list of flaws is outside these rules, so the sheet counts them and the narrator names them.

  recovery:
    name: After the Fight
    params: {dice: 2, longest_bleeding: 100}
    triggers:
      - when: end of fight
        if: not bearer.dead
        steps:
          - ask: bleeding_turns
            name: turns of bleeding
            if: bearer.bleeding > 0
            who: narrator
            text: How many more turns of bleeding pass before help reaches {bearer}?
            max: longest_bleeding
            default: 0
          - {repeat: bleeding_turns, steps: [bleed: ]}
          - stop_if: bearer.dead
          - {set: bearer.shattered, to: 0}
          - if: bearer.health > 0
            then: [{set: bearer.health, to: bearer.health.max}, mend_throat: ]
            else:
              - {roll: hours, name: hours unconscious, dice: dice, sides: 6}
              - {set: bearer.hours_unconscious, to: hours.total}
    wording: >
      If you are bleeding, the narrator says how many turns pass before help reaches you: usually none,
      and at most {longest_bleeding}. You bleed once for each.

      If you live, your shattered armor is made good. With any health left, you regain all of it, and
      lose your wounds from strangling. With none, you wake after {dice}d6 hours.
    rulings:
      what_stays: Injuries, other wounds and fatigue stay. Mending them is outside these rules.

conditions:
  defeated: {permanent: true, includes: [helpless], text: "Unconscious, and out of the fight."}
  dead: {permanent: true}
  gone: {permanent: true, name: gone from the field, text: "Fled or surrendered, and so out of the fight."}

  stunned:
    level: X
    triggers:
      - when: start of turn
        before: falling
        steps: [{repeat: X, steps: [lose_an_action: ]}, remove: stunned]
    rulings:
      lost_actions:
        text: The stuns of several blows add up, but none carries past your next turn.
        describes: [conditions.stunned.triggers, passives.stun.triggers]

  bleeding:
    permanent: true
    level: X
    params: {per_wound: 1}
    triggers:
      - {when: end of turn, steps: [bleed: ]}
      - {when: end of round, if: bearer.defeated and not bearer.has_bled, steps: [bleed: ]}
    rulings:
      no_armor:
        text: The bleeding of all your wounds is taken as one amount, and armor does not stop it.
        describes: procedures.bleed

  impaled:
    level: X
    text: A weapon is lodged in you.
    stacks: true
    carries: {weapon: item}
    modify: {carried_bulk: +X}
