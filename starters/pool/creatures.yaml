chapter:
  name: Weapons and creatures

items:
  sword: {damage: 4}
  spear: {damage: 3, reach: 2}

creatures:
  guard:
    fighting: 3
    training: 1
    endurance: 3
    armor: 1
    items:
      spear: {from: spear, hands: 2}
  bandit:
    fighting: 3
    agility: 3
    endurance: 3
    items:
      sword: {from: sword, hands: 1}

# What a combatant does when no person plays it: the first habit that it can, until none is left.
tactics:
  fighter:
    default: true
    habits:
      - do: parry
      - do: reckless_strike
        if: actor.health == actor.health.max
      - do: strike
        best: -target.health                  # the weakest enemy in reach
      - do: walk                              # up to the nearest enemy
        if: actor.action > 0
        with:
          to: toward(actor, actor.quarry, actor.approach)

values:
  quarry:
    formula: first(foe for foe in enemies by distance(self, foe))
  approach:
    formula: min(maneuvers.walk.paces, distance(self, quarry) - 1)
