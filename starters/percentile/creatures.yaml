chapter: Weapons and creatures

items:
  sword: {damage: 1d8+1}
  spear: {damage: 2d4, reach: 2}

creatures:
  guard: {melee: 60, armor: {body: 2, head: 3}, items: {spear: {from: spear, hands: 2}}}
  bandit: {melee: 55, evasion: 40, armor: 1, items: {sword: {from: sword, hands: 1}}}

# What a combatant does when no person plays it: the first habit that it can, until none is left.
tactics:
  fighter:
    default: true
    habits:
      - do: strike
      - {do: walk, if: actor.action > 0, with: {to: "toward(actor, actor.quarry, actor.approach)"}}

values:
  quarry: {formula: "first(foe for foe in enemies by distance(self, foe))"}
  approach: {formula: "min(maneuvers.walk.paces, distance(self, quarry) - 1)"}
