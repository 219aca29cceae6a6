chapter:
  name: Prayers
  text: Each is a Miracle of its rank, at the usual cost. For any other, ask the narrator.

# Going through Stamina's own `miracle` spends inspiration, and lets prayer beads do their part.
procedures:
  pray:
    name: Prayer
    params: {range: 8}
    inputs: {rank: miracle_costs, target: combatant}
    requires:
      - that: distance(actor, target) <= range
        else: "{target} is too far away"
    steps:
      - do: miracle
        with: {rank: rank, target: target}
        modify: {narrated: {set: false}}
        wording: Work a Miracle of that rank. The narrator does not choose what it does.

maneuvers:
  ward:
    text: A basic miracle. Blows slide away from you or a friend.
    type: magic
    cost: {action: 1, concentration: actor.miracle_cost(basic)}
    inputs:
      target: {type: combatant, from: "[actor] + actor.allies"}
    steps:
      - {do: pray, with: {rank: basic}}
      - {give: warded, to: target, until: end of next turn}

  smite:
    text: A mighty miracle. No armor or parry can turn it.
    type: magic
    cost: {action: 1, concentration: actor.miracle_cost(mighty)}
    params: {damage: 4}
    inputs: {target: enemy}
    steps:
      - {do: pray, with: {rank: mighty}}
      - {do: test, with: {size: actor.pool(meditation)}, as: prayer}
      - {do: drain, with: {amount: damage + prayer.successes}}

  mend:
    text: A divine miracle. Wounds close, and the fallen stand.
    type: magic
    cost: {action: 1, concentration: actor.miracle_cost(divine)}
    params: {lethality_healed: 2}
    inputs:
      target: {type: combatant, from: "[actor] + actor.allies"}
    steps:
      - {do: pray, with: {rank: divine}}
      - {change: target.lethality, by: -lethality_healed}
      - {set: target.stamina, to: target.max_stamina}
      - {remove: helpless, from: target}
    rulings:
      too_late: Someone who is already out of the fight cannot be mended.

conditions:
  warded:
    params: {dice: 3}
    modify: {defense_dice: +dice}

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
    text: Mends the fallen, smites, wards whoever has been hurt, and then fights.
    habits:
      - {do: mend, if: target.helpless or target.nearly_finished}
      - {do: smite, if: target.stamina > 0, best: -target.stamina}
      - {do: ward, if: target.lethality > 0 and not target.warded}
      - follow: fighter
