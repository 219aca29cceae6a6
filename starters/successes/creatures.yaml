chapter:
  name: Weapons and creatures

items:
  sword: {damage: 1, qualities: {accurate: 1}}
  spear: {damage: 2, reach: 2}

creatures:
  guard:
    melee: 2
    armor: 1
    items:
      spear: {from: spear, hands: 2}
  bandit:
    agility: 3
    melee: 2
    items:
      sword: {from: sword, hands: 1}

# What a combatant does when no person plays it: the first habit that it can, until none is left.
tactics:
  fighter:
    default: true
    habits:
      - do: parry
      - do: heroic_strike
        if: actor.wound_penalty > 0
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
