chapter:
  name: Weapons and creatures

items:
  sword: {damage: 1d8}
  spear: {damage: 1d6, reach: 2}

creatures:
  guard:
    strength: 2
    armor: 3
    items:
      spear: {from: spear, hands: 2}
  bandit:
    strength: 1
    dexterity: 2
    armor: 1
    items:
      sword: {from: sword, hands: 1}

# What a combatant does when no person plays it: the first habit that it can, until none is left.
tactics:
  fighter:
    default: true
    habits:
      - do: second_wind
        if: actor.hit_points <= actor.hit_points.max / 3
      - do: power_attack
        if: target.armor_class < 14
      - do: strike
        best: -target.hit_points              # the weakest enemy in reach
      - do: walk                              # up to the nearest enemy
        if: actor.action > 0
        with:
          to: toward(actor, actor.quarry, actor.approach)

values:
  quarry:
    formula: first(foe for foe in enemies by distance(self, foe))
  approach:
    formula: min(maneuvers.walk.paces, distance(self, quarry) - 1)
