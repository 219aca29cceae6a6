# Can these four heroes beat an ogre and two goblins, and how often does someone die?
pack: srd5
combatants:
  fighter: {from: fighter_1, side: heroes}
  rogue: {from: rogue_1, side: heroes}
  cleric: {from: cleric_1, side: heroes}
  wizard: {from: wizard_1, side: heroes}
  ogre: {from: ogre, side: monsters, at: [30, 0]}
  goblin: {from: goblin, side: monsters, count: 2}
