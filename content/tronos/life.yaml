chapter:
  name: Damage and the life bars
  text: >
    Damage that gets past your armor must all be taken, on three bars, in whatever mix you choose.
    Health costs you nothing until it runs out. Injuries take more damage each, and weigh on every test.
    Wounds cost you dice, do further harm by the kind of blow, and in the end kill you.
  describes:
    - procedures.damage.steps.amount
    - procedures.take_damage.steps.take_wounds
    - procedures.take_damage.steps.take_injuries
    - procedures.take_damage.steps.actor.health
    - procedures.take_damage.steps.wounded
    - procedures.collapse.steps
    - values.strain.terms.injuries
    - procedures.test.steps.kept_dice
    - procedures.test.steps.total

choices:
  harm:
    name: kinds of harm
    members: [cut, pierce, impact, burn, poison]

stats:
  tough:
    name: Tough
    text: You have more health than your Endurance alone gives.
    describes: [values.toughness, resources.health.max]
    default: false
    rulings:
      toughness:
        text: The source gives Tough only as +14 health. That is read as twice an Endurance of 7.
        describes: values.toughness
        option: tough_health
  flaws:
    text: Lasting flaws, each of the narrator's choosing.
    min: 0
  hours_unconscious:
    text: How long after the fight you wake.
    min: 0
    hidden: true
  has_bled: {name: bled in this round, default: false, reset: start of round, quiet: true, hidden: true}

options:
  tough_health:
    name: Health for Tough
    text: The health that Tough adds for each rank of Endurance.
    default: 2
    min: 0

resources:
  health:
    text: Each point takes one damage. At none you are defeated.
    describes: [procedures.take_damage.steps.actor.health, procedures.collapse.steps]
    params: {per_rank: 3}
    max: life_bars[endurance].health + toughness
    stat_line:
      most: "{per_rank} × your Endurance, and more if you are Tough"
      start: ""
  injuries:
    text: >
      Each takes {absorbs} damage, and is −1 on tests and passive results. It also counts in your FFF,
      which lowers combat defense.
    describes:
      - procedures.take_damage.steps.actor.health
      - values.strain.terms.injuries
      - procedures.test.steps.strain
      - procedures.test.steps.total
      - values.passive.terms.injuries
      - values.combat_defense.terms.strain
    params: {absorbs: 3}
    max: endurance
    start: 0
  wounds:
    text: >
      Each takes as much damage as your Endurance. It is −1D on tests, −{values.passive.per_wound} on
      passive results and −{values.combat_defense.per_wound} on combat defense. With as many wounds as
      Endurance, you die.
    describes:
      - procedures.take_damage.steps.past_wounds
      - procedures.test.steps.kept_dice
      - values.passive.terms.wounds
      - values.combat_defense.terms.wounds
      - values.slain
      - procedures.collapse.steps.dead
    max: endurance
    start: 0

tables:
  life_bars:
    name: Life Bars
    text: The damage that each bar can take, short of death.
    describes:
      - procedures.take_damage.steps
      - resources.health
      - resources.injuries
      - resources.wounds
      - values.slain
    key: endurance
    key_name: Endurance
    columns:
      health: {formula: resources.health.per_rank * endurance}
      injuries: {formula: resources.injuries.absorbs * endurance}
      wounds: {formula: endurance * (endurance - 1)}
      whole:
        name: all bars
        formula: (resources.health.per_rank + resources.injuries.absorbs + endurance - 1) * endurance
    rows: {1: , 2: , 3: , 4: , 5: , 6: , 7: }
    rulings:
      rank_five:
        text: The source prints 46 for Endurance 5 beside a bar that is 50 long. It is 50.
        describes:
          - tables.life_bars.columns.whole
          - resources.health.params.per_rank
          - resources.injuries.params.absorbs

values:
  out_of_the_fight:
    decides: out
    formula: defeated or dead or gone or health == 0 or slain
    wording: You are out when you are defeated, dead or gone from the field.

  slain:
    name: mortally wounded
    formula: wounds >= endurance
    hidden: true

  life_bar:
    name: whole life bar
    text: The most damage that you can survive when you are unhurt.
    describes:
      - procedures.take_damage.steps
      - resources.health
      - resources.injuries
      - resources.wounds
      - values.slain
    formula: life_bars[endurance].whole + toughness
    wording: Read it under “All bars” in the Life Bars table, and add any health from Tough.

  toughness:
    name: health from Tough
    formula: options.tough_health * endurance if tough else 0
    wording: If you are Tough, add your Endurance × {options.tough_health} to your full health.

  life_left:
    name: damage that can still be survived
    terms:
      health: health
      injuries: life_bars[endurance].injuries - injuries * resources.injuries.absorbs
      wounds: life_bars[endurance].wounds - wounds * endurance
    hidden: true

  wounds_for:
    name: wounds needed
    inputs: {damage: number}
    formula: ceil(damage / endurance)
    min: 0
    hidden: true

  injuries_for:
    name: injuries needed
    inputs: {damage: number}
    formula: ceil(damage / resources.injuries.absorbs)
    min: 0
    hidden: true

procedures:
  damage:
    name: Damage
    inputs:
      per_degree: {name: damage per degree}
      degrees: number
      bonus: {default: 0, name: bonus damage}
      armor: {default: actor.armor_value}
      harm: optional harm
      weapon: optional item
      may_use_health: {default: true}
      may_take_injuries: {default: true}
    steps:
      - let: amount
        name: damage
        be: per_degree * degrees + bonus - armor
        min: 0
      - say: "Damage to {actor}: {per_degree} × {degrees} + {bonus} − {armor} armor = {amount}."
      - do: take_damage
        if: amount > 0
        with:
          harm: harm
          weapon: weapon
          may_use_health: may_use_health
          may_take_injuries: may_take_injuries
        as: taken
        wording: "If any damage is left, the victim takes it: see Taking Damage."
    stat_line: {inputs: ""}

  take_damage:
    name: Taking Damage
    text: >
      Share the damage out among wounds, injuries and health, as you like, so long as all of it is
      taken. A Precise Attack or strangling may bar you from some of the three. If no mix can take it
      all, you die.
    describes:
      - procedures.take_damage.steps.take_wounds
      - procedures.take_damage.steps.take_injuries
      - procedures.take_damage.steps.actor.health
      - procedures.take_damage.steps.usable_health
      - procedures.take_damage.steps.injuries_left
      - procedures.take_damage.steps.collapse
      - maneuvers.precise_attack.steps.blow.give_up_degrees
      - maneuvers.strangle.steps.blow.modify
    inputs:
      amount: {name: damage}
      harm: optional harm
      weapon: optional item
      may_use_health: {default: true}
      may_take_injuries: {default: true}
    steps:
      - let: usable_health
        be: actor.health if may_use_health else 0
        wording: ""
      - let: spare_health
        name: health that you can lose and still stand
        be: min(usable_health, actor.health - 1)
        min: 0
        wording: ""
      - {let: wounds_left, be: actor.endurance - actor.wounds, wording: ""}
      - let: injuries_left
        be: actor.endurance - actor.injuries if may_take_injuries else 0
        wording: ""
      - let: past_injuries
        be: amount - resources.injuries.absorbs * injuries_left
        wording: ""
      - {let: wounds_to_stand, be: actor.wounds_for(past_injuries - spare_health), wording: ""}
      - ask: take_wounds
        name: wounds taken
        text: How many wounds, against {amount} damage?
        min: min(actor.wounds_for(past_injuries - usable_health), wounds_left)
        max: wounds_left
        default: wounds_to_stand if wounds_to_stand < wounds_left else 0
        wording: >
          Mark any wounds that you choose to take. Each takes away as much damage as your Endurance. You
          must take at least enough that injuries and health can bear the rest.
      - let: past_wounds
        name: damage left after wounds
        be: amount - take_wounds * actor.endurance
        min: 0
        wording: ""
      - ask: take_injuries
        name: injuries taken
        text: How many injuries, against {past_wounds} damage?
        min: min(actor.injuries_for(past_wounds - usable_health), injuries_left)
        max: injuries_left
        default: actor.injuries_for(past_wounds - spare_health)
        wording: >
          Mark any injuries that you choose to take, up to your Endurance in all. Each takes away
          {resources.injuries.absorbs} damage. You must take at least enough that your health can bear
          the rest.
      - {change: actor.wounds, by: take_wounds, wording: ""}
      - {change: actor.injuries, by: take_injuries, wording: ""}
      - change: actor.health
        by: -max(past_wounds - take_injuries * resources.injuries.absorbs, 0)
        wording: Take the damage that is left off your health.
      - moment: wounded
        name: a wound is taken against damage
        if: take_wounds > 0
        wording: >
          If you took a wound, the kind of harm matters: impact brings Stun; piercing, Impale; and a
          cut, a burn or poison, Vorpal.
      - do: collapse
        wording: With no health left you are defeated, and with as many wounds as Endurance you are dead.
        describes: procedures.collapse.steps
    stat_line: {inputs: ""}
    rulings:
      split:
        text: >
          Injuries and wounds may take more than the damage; the rest is lost. When no split lets you
          live, you die. Left to itself, a combatant takes the fewest wounds, and then the fewest
          injuries, that keep it alive and standing; failing that, the fewest that it may.
        describes: procedures.take_damage.steps

  suffer:
    name: An Injury or a Wound
    steps:
      - ask: take_a_wound
        name: a wound is chosen
        text: A wound, instead of an injury?
        from: "[false, true] if actor.injuries < actor.endurance else [true]"
        default: false
      - if: take_a_wound
        then: [{change: actor.wounds, by: +1}]
        else: [{change: actor.injuries, by: +1}]
      - do: collapse
    wording: >
      When a rule deals you “an injury or a wound”, choose which, and mark it. With as many injuries as
      Endurance, it must be a wound. If that gives you as many wounds as Endurance, you die.
    rulings:
      who_picks:
        text: >
          Where a rule deals "an injury or a wound", the victim picks; left to itself, it takes an
          injury if it can. Such a wound takes no damage, so it does not stun, impale or bleed.
        describes: procedures.suffer.steps

  lose_an_action:
    name: Losing an Action
    steps:
      - let: in_hand
        type: list of resource
        be: >
          ([reaction] if actor.reaction > 0 else []) + ([secondary] if actor.secondary > 0 else [])
          + ([primary] if actor.primary > 0 else [])
        wording: ""
      - {stop_if: count(in_hand) == 0, wording: ""}
      - ask: lose_action
        name: the lost action
        text: Which action does the stun cost?
        type: resource
        from: in_hand
        default: reaction
        wording: Choose one that you still have, of your reaction, secondary action and primary action.
      - {change: actor.reaction, by: -1, if: lose_action == reaction}
      - {change: actor.secondary, by: -1, if: lose_action == secondary}
      - {change: actor.primary, by: -1, if: lose_action == primary}
    hidden: true

  bleed:
    name: Losing Blood
    steps:
      - do: take_damage
        if: not actor.dead
        with: {amount: conditions.bleeding.per_wound * actor.bleeding}
      - {set: actor.has_bled, to: true, wording: ""}
    hidden: true

  collapse:
    name: Defeat and Death
    steps:
      - give: dead
        if: actor.slain
      - stop_if: actor.defeated or (actor.health > 0 and not actor.dead)
      - give: defeated
      - give: prone
      - give: helpless
      - moment: fallen
        name: someone is defeated
    wording: >
      At 0 health you are defeated: you fall prone, and are helpless. With as many wounds as Endurance
      you fall in the same way, and are dead.
    rulings:
      the_dead:
        text: The dead count as defeated too.
        describes: procedures.collapse.steps

passives:
  already_down:
    name: Starting the Fight Down
    triggers:
      - when: start of fight
        before: opening_initiative
        steps: [{do: collapse}]
        wording: Whoever starts the fight with no health is defeated, and with as many wounds as Endurance, dead.
      - when: after ruling
        steps:
          - if: resource in [health, wounds]
            then:
              - {remove: dead, if: not bearer.slain}
              - if: bearer.defeated and bearer.health > 0 and not bearer.dead
                then: [{remove: defeated}, {remove: helpless}]
          - do: collapse
    hidden: true

  stun:
    name: Stun
    text: A wound from an impact weapon leaves you winded and dazed.
    describes: passives.stun.triggers.take_damage.wounded.if
    params: {health_lost: 1/2}
    triggers:
      - when: take_damage.wounded
        if: harm == impact and not bearer.slain
        steps:
          - repeat: take_wounds
            steps:
              - change: bearer.health
                by: -ceil(bearer.health * health_lost)
          - {give: stunned, level: bearer.stunned + take_wounds}
        wording: >
          When you take wounds against impact damage and live, lose {health_lost} of your remaining
          health, rounded up, for each of them in turn. You are also stunned, by one level more for
          each.
    rulings:
      halving:
        text: >
          Health is halved once for each wound, after the damage has been taken. The loss is rounded
          up, so a stun takes your last point.
        describes: [passives.stun.triggers, passives.stun.params.health_lost]

  impale:
    name: Impale
    text: A piercing weapon that wounds you goes through, and stays in.
    describes:
      - passives.impale.triggers.take_damage.wounded.if
      - passives.impale.triggers.take_damage.wounded.steps.impaled
    params: {bulk_factor: 2, least_bulk: 1}
    triggers:
      - when: take_damage.wounded
        after: stun
        if: harm == pierce and weapon != none
        steps:
          - give: impaled
            level: max(bulk_factor * weapon.graded_bulk, least_bulk)
            with: {weapon: weapon}
          - {set: weapon.stuck, to: true, if: weapon.ammunition_kind == none}
          - let: behind
            be: "[one for one in bearer.others if distance(bearer, one) == 0 and one != weapon.owner]"
          - stop_if: count(behind) == 0
          - ask: run_through
            who: narrator
            text: Who, right behind {bearer}, is struck too?
            type: optional combatant
            from: behind
            default: none
          - do: damage
            if: run_through != none
            by: run_through
            with: {per_degree: amount, degrees: 1, harm: harm}
        wording: >
          When you take a wound against a weapon's piercing damage, you are impaled. The level is
          {bulk_factor} × the weapon's bulk, and at least {least_bulk}. The weapon is stuck, unless it
          is an arrow or a bolt. The narrator may have it also strike someone who is touching you, for
          the damage that got past your armor, less their own armor.
    rulings:
      behind:
        text: >
          If the narrator says so, someone right behind takes the damage that got past the victim's
          armor, less their own.
        describes:
          - passives.impale.triggers.take_damage.wounded.steps.behind
          - passives.impale.triggers.take_damage.wounded.steps.run_through
          - passives.impale.triggers.take_damage.wounded.steps.damage
      bulk:
        text: >
          The weapon weighs on its victim once, however many wounds it dealt. One with no bulk counts
          as {least_bulk}, which is not multiplied.
        describes: passives.impale.triggers.take_damage.wounded.steps.impaled

  vorpal:
    name: Vorpal
    text: A wound that cuts, burns or poisons marks you for life, and bleeds.
    describes: passives.vorpal.triggers
    triggers:
      - when: take_damage.wounded
        after: impale
        if: harm in [cut, burn, poison] and not bearer.slain
        steps:
          - ask: lasting_flaws
            who: narrator
            text: How many lasting flaws are left on {bearer}?
            max: take_wounds
            default: take_wounds
          - {change: bearer.flaws, by: lasting_flaws}
          - {give: bleeding, level: bearer.bleeding + take_wounds}
        wording: >
          When you take wounds against a cut, a burn or poison and live, each adds one level of
          bleeding. Each also leaves a lasting flaw, unless the narrator spares you.
    rulings:
      flaws:
        text: >
          The list of flaws is outside these rules, so the sheet counts them and the narrator names
          them.
        describes: passives.vorpal.triggers.take_damage.wounded.steps.bearer.flaws

  recovery:
    name: After the Fight
    text: Whoever is still conscious gets their breath back in moments. The defeated wake hours later.
    describes: passives.recovery.triggers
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
          - repeat: bleeding_turns
            steps: [{do: bleed}]
          - stop_if: bearer.dead
          - {set: bearer.shattered, to: 0}
          - if: bearer.health > 0
            then:
              - {set: bearer.health, to: bearer.health.max}
              - {change: bearer.wounds, by: -bearer.choke_wounds}
              - {set: bearer.choke_wounds, to: 0}
            else:
              - {roll: hours, name: hours unconscious, dice: dice, sides: 6}
              - {set: bearer.hours_unconscious, to: hours.total}
    wording: >
      If you are bleeding, the narrator says how many turns pass before help reaches you: usually none,
      and at most {longest_bleeding}. You bleed once for each.

      If you live, your shattered armor is made good. With any health left, you regain all of it, and
      lose your wounds from strangling. With none, you wake after {dice}d6 hours.
    rulings:
      what_stays:
        text: >
          Health returns, and wounds from strangling go, as with Catch Breath. Injuries, other wounds
          and fatigue stay; mending them is outside these rules.
        describes: passives.recovery.triggers
      still_bleeding:
        text: >
          Bleeding outlasts the fight. The narrator says how many turns of it come before there is help
          and rest; usually none do.
        describes: passives.recovery.triggers

conditions:
  defeated:
    permanent: true
    text: Unconscious, and out of the fight.
  dead:
    permanent: true
    text: You have as many wounds as Endurance.
    describes: [values.slain, procedures.collapse.steps.dead]
  gone:
    permanent: true
    name: gone from the field
    text: Fled or surrendered, and so out of the fight.

  stunned:
    level: X
    triggers:
      - when: start of turn
        before: falling
        steps:
          - repeat: X
            steps: [{do: lose_an_action}]
          - remove: stunned
    wording: >
      As your next turn starts, you lose X of your primary action, secondary action and reaction, as you
      choose. Then the stun is over.
    rulings:
      lost_actions:
        text: >
          The stuns of several blows add up, but none carries past your next turn. Left to itself, a
          combatant gives up its reaction first and its primary action last.
        describes:
          - conditions.stunned.triggers
          - passives.stun.triggers.take_damage.wounded.steps.stunned

  bleeding:
    permanent: true
    level: X
    text: X is the number of your vorpal wounds.
    describes: passives.vorpal.triggers.take_damage.wounded.steps.bleeding
    params: {per_wound: 1}
    triggers:
      - when: end of turn
        steps: [{do: bleed}]
      - when: end of round
        if: bearer.defeated and not bearer.has_bled
        steps: [{do: bleed}]
    wording: >
      As each of your turns ends, take {per_wound} damage for each level, with no armor. While you are
      defeated, take it as each round of the fight ends instead, unless you have already bled in that
      round.
    rulings:
      no_armor:
        text: The bleeding of all your wounds is taken as one amount, and armor does not stop it.
        describes: procedures.bleed
      unconscious:
        text: The defeated have no turn, so they bleed as each round of the fight ends.
        describes: conditions.bleeding.triggers

  impaled:
    level: X
    text: A weapon is lodged in you, until it is pulled free or removed.
    describes: [procedures.come_loose, procedures.ease_out]
    stacks: true
    carries: {weapon: item}
    modify:
      carried_bulk: +X
    wording: You carry X more bulk.
