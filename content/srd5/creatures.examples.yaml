examples:
  - name: A creature has the figures of its row
    combatants:
      goblin: {from: goblin}
      roper: {from: roper}
      mound: {from: shambling_mound}
    steps:
      - expect: {goblin.armor_class: 15, goblin.hit_points: 7, goblin.challenge: 1/4, goblin.type: humanoid}
      - expect: {roper.multiattack: [tendril, tendril, tendril, tendril, bite], roper.reel: true, mound.engulf: true}
