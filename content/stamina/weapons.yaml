chapter:
  name: Weapons and armor
  text: A weapon counts while it is in your hands, and armor while you wear it.
  describes: values.armor

stats:
  damage:
    of: item
    min: 0
    text: "The stamina that a hit with it takes, before the margin is added."
    describes: procedures.hit.steps.damage
  reach:
    of: item
    text: The greatest distance at which it strikes or shoots.
    describes: [values.can_strike, maneuvers.shoot.requires]
    default: 1
    min: 0
  min_reach:
    of: item
    name: shortest reach
    text: Any closer and it is too long to use.
    describes: values.can_strike
    min: 0
  skill:
    of: item
    type: skill
    default: blades
    text: The skill that you attack with when you use it.
    describes: values.attack_dice.terms.pool
  worn: {of: item, default: false, text: Armor counts only while it is worn., describes: values.armor}
  protection:
    of: item
    text: The dice that it adds to a defense.
    describes: values.defense_dice.terms.armor
    min: 0
  load:
    of: item
    text: The stamina that it adds to each attack and defense.
    describes: values.effort.terms.load
    min: 0

qualities:
  paired:
    text: Two paired weapons are drawn together and attack together.
    describes: [values.mates, maneuvers.ready_weapon.steps, maneuvers.attack.inputs.off_hand]
  two_handed: {name: Two-handed, text: It takes both hands to ready., describes: values.grip}
  missile:
    text: "It shoots as far as its reach, and is no use for a blow."
    describes: [values.can_strike, maneuvers.shoot.requires]
  shield:
    text: "It counts as armor while you hold it, and is hard to knock away."
    describes: [values.armor, maneuvers.disarm.steps.hold.with]
  well_fitted:
    name: Well Fitted
    level: X
    text: Armor made to your measure.
    modify:
      effort:
        add: -X
        if: item in bearer.armor
        wording: While you use it, your effort is X lower.

values:
  armor:
    name: armor in use
    formula: "[one for one in items if one.worn or (one.shield and one in held)]"
    wording: The armor that you wear and any shield in your hands give their protection and their load.

  grip:
    name: hands needed
    hidden: true
    of: item
    formula: 2 if two_handed else 1

  free_hands:
    params: {hands: 2}
    formula: hands - sum(one.hands for one in held)
    wording: >
      You have {hands} hands. A two-handed item fills both when you take it up, and anything else
      fills one.

  mates:
    name: weapons of a pair
    text: Paired weapons go together while both are in hand, or both put away.
    describes: values.mates
    of: item
    formula: >
      [one for one in all_items
      if paired and one.paired and one != self and one.owner == owner and one.hands == hands]
    wording: Any two paired weapons that you own can make a pair.

maneuvers:
  ready_weapon:
    name: Ready a Weapon
    text: Draw a weapon, or strap it back in place. A pair is handled as one. It costs no stamina.
    describes: [maneuvers.ready_weapon.cost, maneuvers.ready_weapon.steps]
    type: handling
    cost: action
    inputs:
      weapon: {type: item, from: "[one for one in actor.items if not one.worn]"}
    requires:
      - that: weapon in actor.held or weapon.grip <= actor.free_hands
        else: you have no hand free for {weapon}
        wording: to draw it, you have the hands free
    stat_line: {inputs: an item of yours that is not worn}
    steps:
      - for_each: piece
        in: "[weapon, first(weapon.mates)]"
        wording: >
          If it is in hand, put it away; if not, draw it. The other weapon of a pair goes with it, and
          is drawn only if a hand is left for it.
        steps:
          - if: piece in actor.held
            then: [{set: piece.hands, to: 0}]
            else: [{set: piece.hands, to: piece.grip, if: piece.grip <= actor.free_hands}]

  drop_weapon:
    name: Drop a Weapon
    text: Letting something fall takes no action.
    describes: maneuvers.drop_weapon.cost
    type: handling
    cost: free
    inputs: {weapon: held item}
    stat_line: {inputs: an item in your hands}
    steps:
      - {move: weapon, to: actor.at, wording: It falls to the ground where you stand.}

  pick_up:
    name: Pick Up a Weapon
    text: Stoop for a weapon on the ground, at the risk of an Opportunity Attack.
    describes: maneuvers.pick_up.steps.expose
    type: handling
    cost: action
    params: {reach: 1}
    inputs:
      weapon: {type: item, from: "[one for one in loose_items if distance(actor, one) <= reach]"}
    requires:
      - that: weapon.grip <= actor.free_hands
        else: you have no hand free for {weapon}
        wording: you have the hands free for it
    stat_line: {inputs: "an item on the ground, at distance {reach} or less"}
    steps:
      - ask: leaves_an_opening
        who: narrator
        text: Does stooping leave {actor} open to attack?
        default: true
        wording: The narrator decides whether stooping leaves you open.
      - do: expose
        if: leaves_an_opening
        wording: If it does, each enemy who can reach you may make an Opportunity Attack.
      - stop_if: actor.is_stopped
        wording: ""
      - {move: weapon, to: actor, wording: ""}
      - set: weapon.hands
        to: weapon.grip
        wording: Unless that leaves you helpless or out, the item is now yours, and in your hands.
    rulings:
      stooping:
        text: >
          Picking a weapon up takes your action, as drawing one does. The source says only that it may
          give an opening, so the narrator decides.
        describes:
          - maneuvers.pick_up.cost
          - maneuvers.ready_weapon.cost
          - maneuvers.pick_up.steps.leaves_an_opening

  disarm:
    name: Disarm
    text: Strike at what an enemy holds, to knock it to the ground.
    type: attack
    cost: {action: 1, stamina: actor.effort}
    params: {grip_dice: 2, firm_grip_dice: 3}
    inputs:
      target: enemy
      weapon: {type: optional item, from: actor.held, default: actor.best_weapon(target)}
      item: {type: item, name: item struck at, from: target.held}
    requires:
      - that: actor.can_strike(target, weapon)
        else: you cannot strike {target} with that from here
    stat_line:
      cost: action + your effort in stamina
      inputs: an enemy within striking distance; an item in their hands; your weapon, or bare hands
      requires: ""
    steps:
      - {do: brace, by: target, as: stand, wording: "The target must brace, if able."}
      - {do: test, with: {size: actor.attack_dice(weapon)}, as: blow, wording: Roll your attack dice.}
      - do: test
        if: stand.holds
        by: target
        with:
          size: target.pool(fitness) + (firm_grip_dice if item.hands > 1 or item.shield else grip_dice)
        as: hold
        wording: >
          A braced target rolls their pool for Fitness with {grip_dice} more dice, or {firm_grip_dice}
          more for a shield or an item held in both hands. Any other has no successes.
      - say: "Successes: {blow.successes} against {hold.successes}."
      - move: item
        to: target.at
        if: blow.successes >= hold.successes
        wording: If you have as many successes or more, the item falls at the target's feet.
      - do: collapse
        by: target
        if: stand.holds
        wording: If bracing took the target's last stamina, see Running Out of Stamina.
    rulings:
      a_defense:
        text: >
          Keeping hold is a defense: it costs stamina, and the attacker wins a tie. Its bonus is in
          dice, and takes the place of those from armor and tactic. Nobody is hurt.
        describes: [maneuvers.disarm.steps, procedures.brace.steps]
