chapter:
  name: Dueling
  text: A duelist wins by distance and timing, and is at a loss in a brawl.

intentions:
  duel:
    text: Giving one opponent all of your attention.
    params: {dice: 1, defense_lost: 2, near: 3}
    allows: [draw, attack, defense]
    modify:
      attack.bonus_dice:
        add: dice
        if: count(one for one in bearer.enemies if distance(bearer, one) <= near) == 1
      combat_defense:
        add: -defense_lost
        if: count(one for one in bearer.enemies if distance(bearer, one) <= near) > 1

maneuvers:
  lunge:
    text: Throw yourself behind the point, to strike from where you seemed to be no threat.
    type: attack
    cost: primary
    params: {reach_gained: 1}
    inputs: {target: other combatant, weapon: held item}
    requires:
      - that: weapon.harm == pierce and not weapon.is_ranged
        else: "{weapon} is not a thrusting weapon"
    steps:
      - attack: [target, weapon, weapon.reach + reach_gained]
      - {give: off_balance, until: start of next turn}

qualities:
  keen:
    text: Its point finds whoever has overreached.
    level: X
    as: weapons                       # so it does not count for the weapon in your other hand
    modify:
      attack.bonus_damage:
        add: X
        if: target.off_balance

items:
  smallsword:
    specialty: fencing
    damage: 3
    bonus_from: agility
    harm: pierce
    qualities: {keen: 3}

creatures:
  fencing_master:
    intention: duel
    tactics: fencer
    agility: 4
    athletics: 3
    awareness: 3
    endurance: 4
    fighting: 4
    fencing: 1
    items:
      sword: {from: smallsword, hands: 1}

tactics:
  fencer:
    text: A fighter who lunges at an enemy just out of reach.
    describes: tactics.fencer.habits
    habits:
      - do: lunge
        if: target in actor.enemies and distance(actor, target) > weapon.reach
      - follow: fighter
