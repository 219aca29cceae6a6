chapter:
  name: Defenses
  text: Choose one defense before the attack is rolled. Only Foresee takes an action.
  describes:
    - maneuvers.dodge.cost
    - maneuvers.dodge.when
    - maneuvers.dodge.requires
    - maneuvers.block.cost
    - maneuvers.block.when
    - maneuvers.deflect_projectile.cost
    - maneuvers.deflect_projectile.when
    - maneuvers.foresee.cost
    - maneuvers.foresee.when

maneuvers:
  dodge:
    name: Dodge
    text: Get out of the way.
    type: defense
    cost: free
    when: attack.declared
    by: target
    requires:
      - &only_defense
        that: trigger.reactions == 0
        else: you have already chosen a defense
        wording: you have taken no other defense against it
    steps:
      - adjust: trigger
        modify: {difficulty: +actor.evasion}
    stat_line: {when: an attack on you is declared, who: ""}
    wording: Add your Evasion to the attack's difficulty. You roll nothing.
    rulings:
      one_defense:
        text: >
          Each attack allows one defense, declared before the roll. There is no limit on defenses in a
          round.
        describes:
          - maneuvers.dodge.cost
          - maneuvers.dodge.when
          - maneuvers.dodge.requires
          - maneuvers.block.requires
          - maneuvers.deflect_projectile.requires
          - maneuvers.foresee.requires

  block:
    name: Block
    text: Stop a blow with your weapon or your arm.
    type: defense
    cost: free
    when: attack.declared
    by: target
    requires:
      - *only_defense
      - that: not trigger.ranged
        else: only a melee attack can be blocked
        wording: it is a melee attack
    steps:
      - adjust: trigger
        modify: {opposed: {set: true}, opposing_skill: +actor.close_combat}
    stat_line: {when: an attack on you is declared, who: ""}
    wording: The attack becomes an Opposed Test against your Close Combat.
    rulings:
      opposed:
        text: Blocking is an opposed test, and needs no weapon.
        describes: [maneuvers.block.requires, maneuvers.block.steps]

  deflect_projectile:
    name: Deflect Projectile
    text: Knock an arrow or a thrown blade aside.
    type: defense
    cost: free
    when: attack.declared
    by: target
    requires:
      - *only_defense
      - that: trigger.ranged and trigger.weapon != none and not trigger.weapon.technique
        else: only a projectile can be deflected
        wording: it is a ranged attack with a weapon, not a technique
    steps:
      - adjust: trigger
        modify: {opposed: {set: true}, opposing_skill: +actor.close_combat}
    stat_line: {when: an attack on you is declared, who: ""}
    wording: The attack becomes an Opposed Test against your Close Combat.
    rulings:
      opposed:
        text: Deflecting is an opposed test, and needs no weapon. A technique is not a projectile.
        describes: [maneuvers.deflect_projectile.requires, maneuvers.deflect_projectile.steps]

  foresee:
    name: Foresee
    text: Read any attack as it forms, and be elsewhere when it arrives.
    describes: maneuvers.foresee.requires
    type: defense
    cost: partial_action or move_action or standard_action
    when: attack.declared
    by: target
    requires: [*only_defense]
    steps:
      - adjust: trigger
        modify: {opposed: {set: true}, opposing_skill: +actor.read_movement}
    stat_line: {when: an attack on you is declared, who: ""}
    wording: The attack becomes an Opposed Test against your Read Movement.
    rulings:
      an_action:
        text: >
          Foreseeing is an opposed test of Read Movement. It spends the smallest action that you have
          left in this round, whether or not it works.
        describes: [maneuvers.foresee.cost, maneuvers.foresee.steps]
