chapter:
  name: Defenses
  text: Slip the blow, meet it, or see it coming.

values:
  undefended:
    of: scene
    hidden: true
    phrase: you have chosen no other defense against it
    denial: you have already chosen a defense
    inputs: {blow: attack}
    formula: blow.reactions == 0

procedures:
  oppose:
    name: Opposing an Attack
    hidden: true
    phrase: "turn the attack into an Opposed Test against {skill}"
    inputs: {blow: attack, skill: number}
    steps: [{adjust: blow, modify: {opposed: true, opposing_skill: +skill}}]

maneuvers:
  dodge:
    text: Get out of the way.
    type: defense
    cost: free
    when: attack.declared
    by: target
    requires: [that: undefended(trigger)]
    steps:
      - adjust: trigger
        modify: {difficulty: +actor.evasion}
        wording: Add your Evasion to the attack's difficulty.
    rulings:
      one_defense:
        text: Each attack allows one defense, declared before the roll. There is no limit on defenses in a round.
        describes: [values.undefended, maneuvers.dodge, maneuvers.block, maneuvers.deflect_projectile, maneuvers.foresee]

  block:
    text: Stop a blow with your weapon or your arm.
    type: defense
    cost: free
    when: attack.declared
    by: target
    requires:
      - that: undefended(trigger)
      - {that: not trigger.ranged, else: only a melee attack can be blocked}
    steps: [oppose: [trigger, actor.close_combat]]
    rulings:
      opposed:
        text: Blocking is an opposed test, and needs no weapon.
        describes: maneuvers.block

  deflect_projectile:
    name: Deflect Projectile
    text: Knock an arrow or a thrown blade aside.
    type: defense
    cost: free
    when: attack.declared
    by: target
    requires:
      - that: undefended(trigger)
      - {that: trigger.projectile, else: only a projectile can be deflected}
    steps: [oppose: [trigger, actor.close_combat]]
    rulings:
      opposed:
        text: Deflecting is an opposed test, and needs no weapon. A technique is not a projectile.
        describes: [maneuvers.deflect_projectile, procedures.attack.steps.projectile]

  foresee:
    text: Read an attack as it forms, and be elsewhere when it arrives.
    type: defense
    cost: partial_action or move_action or standard_action
    when: attack.declared
    by: target
    requires: [that: undefended(trigger)]
    steps: [oppose: [trigger, actor.read_movement]]
    rulings:
      an_action:
        text: >
          Foreseeing is an opposed test. It spends the smallest action that you have left in this round,
          whether or not it works.
        describes: maneuvers.foresee
