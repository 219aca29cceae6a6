chapter:
  name: Traits
  text: >
    These traits run by themselves. A stat block prints each with that creature's own figures, and
    leaves any other to the narrator, by its name.

stats:
  in_sunlight: {of: scene, name: a fight in sunlight, default: false}
  turn_began_at:
    name: place at the start of the turn
    only_with: [charge, trampling_charge, pounce]
    type: optional position
    quiet: true

resources:
  legendary_resistances: {name: uses of Legendary Resistance, only_with: legendary_resistance, max: legendary_resistance}
  last_stand: {name: uses of Relentless, only_with: relentless, max: 1}

values:
  has_charged:
    inputs: {target: combatant, run: number}
    phrase: "{self} has come {run} ft nearer to {target} in this turn"
    formula: >
      active == self and turn_began_at != none
      and distance(turn_began_at, target) - distance(self, target) >= run

passives:
  run_up:
    name: Run-Up
    triggers: [{when: start of turn, steps: [{set: bearer.turn_began_at, to: bearer.at}]}]

traits:
  aggressive:
  angelic_weapons: {from: magic_weapons}
  blood_frenzy:
    modify:
      attack_roll.advantage: {set: true, if: not ranged and target.hit_points < target.hit_points.max}
  brave:
    modify: {saving_throw.advantage: {set: true, if: condition == frightened}}
  charge:
    carries:
      distance: number
      attack: item
      damage: optional dice
      save: optional ability
      difficulty: optional number
      condition: optional condition
    triggers:
      - when: strike.landed
        if: weapon == attack and bearer.has_charged(target, distance)
        steps:
          - {adjust: trigger, modify: {dice: +damage}, if: damage != none}
          - afterwards: [{force_save: {targets: "[target]", ability: save, dc: difficulty, condition: condition}}]
            if: save != none
  dark_devotion:
    modify: {saving_throw.advantage: {set: true, if: "condition in [charmed, frightened]"}}
  fey_ancestry:
    modify: {saving_throw.advantage: {set: true, if: condition == charmed}}
  flyby:
    modify: {provokes: false}
  legendary_resistance:
    level: amount
    wording: When you fail a saving throw, you may spend one of your {amount} uses to succeed instead.
    triggers:
      - when: saving_throw.judged
        if: not success and bearer.legendary_resistances > 0
        steps:
          - {ask: resist, who: bearer, text: "Succeed instead?", default: true}
          - if: resist
            then: [{change: bearer.legendary_resistances, by: -1}, {set: trigger.success, to: true}]
  magic_resistance:
    modify: {saving_throw.advantage: {set: true, if: magical}}
  magic_weapons:
    modify: {strike.magical: true}
  nimble_escape:
  pack_tactics:
    modify: {attack_roll.advantage: {set: true, if: target.is_beset(bearer)}}
  pounce:
    text: The bonus attack on a target that falls is the narrator's.
    carries: {distance: number, attack: item, save: ability, difficulty: number, condition: condition}
    if: weapon == attack and bearer.has_charged(target, distance) and trigger.attack.hit
    triggers:
      - when: after strike
        steps: [{force_save: {targets: "[target]", ability: save, dc: difficulty, condition: condition}}]
  regeneration:
    level: amount
    carries: {stopped_by: list of damage_type}
    triggers:
      - when: start of turn
        after: [dying, grappled, recharging]
        if: not bearer.seared
        steps: [{heal: amount}]
      - when: after deal_damage
        as: target
        if: any(deals(damage_roll, bane) for bane in stopped_by)
        steps: [{give: seared, until: end of next turn}]
    rulings:
      at_zero: The table does not say which creatures rise again from 0 hit points, so none does.
  relentless:
    level: amount
    wording: Once, damage of {amount} or less that would leave you no hit points leaves you 1.
    triggers:
      - when: deal_damage.falling
        as: target
        if: damage <= amount and bearer.last_stand > 0
        steps: [{change: bearer.last_stand, by: -1}, {set: trigger.spared, to: true}]
  sunlight_sensitivity:
    modify: {attack_roll.disadvantage: {set: true, if: in_sunlight}}
  sure_footed:
    name: Sure-Footed
    modify: {saving_throw.advantage: {set: true, if: condition == prone}}
  trampling_charge:
    from: pounce
    triggers:
      - when: after strike
        after: pounce
        steps: [{force_save: {targets: "[target]", ability: save, dc: difficulty, condition: condition}}]
  undead_fortitude:
    params: {dc: 5}
    triggers:
      - when: deal_damage.falling
        as: target
        after: relentless
        if: not critical and not deals(damage_roll, radiant)
        steps:
          - {saving_throw: [constitution, dc + damage], as: save}
          - {set: trigger.spared, to: true, if: save.success}

conditions:
  seared: {hidden: true}

maneuvers:
  quick_disengage:
    only_with: [nimble_escape, cunning_action]
    type: feature
    cost: bonus_action
    steps: [{disengage: }]
  quick_hide:
    only_with: [nimble_escape, cunning_action]
    type: feature
    cost: bonus_action
    steps: [{hide: }]
  rush:
    only_with: aggressive
    type: feature
    cost: bonus_action
    inputs: {target: enemy}
    requires: [{that: actor.can_see(target)}]
    steps: [{move: actor, to: "toward(actor, target, actor.pace)"}]
