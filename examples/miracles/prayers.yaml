chapter:
  name: Prayers
  text: Each is a Miracle of its rank, at the usual cost. For any other, ask the narrator.
  describes: [maneuvers.ward.cost, maneuvers.smite.cost, maneuvers.mend.cost, procedures.pray.steps]

# Going through Stamina's own `miracle` spends inspiration, and lets prayer beads do their part.
procedures:
  pray:
    name: Prayer
    phrase: "pray over {target} for a {rank} miracle"
    params: {range: 8}
    inputs: {rank: miracle_costs, target: combatant}
    requires: [{that: "distance(actor, target) <= range", else: "{target} is too far away"}]
    steps:
      - miracle: [rank, target]
        modify: {narrated: false}
        wording: Work a Miracle of that rank. The narrator does not choose what it does.

values:
  flock:
    hidden: true
    phrase: your side
    formula: "[self] + allies"

maneuvers:
  ward:
    text: Blows slide away from you or a friend.
    type: magic
    cost: {action: 1, concentration: actor.miracle_cost(basic)}
    params: {dice: 3}
    inputs: {target: {type: combatant, from: actor.flock}}
    steps:
      - pray: [basic, target]
      - {give: warded, to: target, until: end of next turn, modify: {defense_dice: +dice}}

  smite:
    text: A blow from above.
    type: magic
    cost: {action: 1, concentration: actor.miracle_cost(mighty)}
    params: {damage: 4}
    inputs: {target: enemy}
    steps:
      - pray: [mighty, target]
      - {test: actor.pool(meditation), as: prayer}
      - drain: [target, damage + prayer.successes]

  mend:
    text: Wounds close, and the fallen stand.
    type: magic
    cost: {action: 1, concentration: actor.miracle_cost(divine)}
    params: {lethality_healed: 2}
    inputs: {target: {type: combatant, from: actor.flock}}
    steps:
      - pray: [divine, target]
      - {change: target.lethality, by: -lethality_healed}
      - {set: target.stamina, to: target.max_stamina}
      - {remove: helpless, from: target}
    rulings:
      too_late:
        text: Someone who is already out of the fight cannot be mended.
        describes: values.flock

creatures:
  priest:
    wits: 3
    stance: cunning
    meditation: 3
    max_stamina: 14
    concentration: 30
    tactics: devout
    items:
      club: {from: club, hands: 1}

tactics:
  devout:
    text: Prays first, and fights only when there is nothing to pray for.
    describes: tactics.devout.habits
    habits:
      - {do: mend, if: target.helpless or target.nearly_finished}
      - {do: smite, if: target.stamina > 0, best: -target.stamina}
      - {do: ward, if: target.lethality >= 1 and not target.warded}
      - follow: fighter
