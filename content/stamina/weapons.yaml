chapter:
  name: Weapons and armor
  text: A weapon counts while it is in your hands, and armor while you wear it.
  describes: values.armor

stats:
  damage: {of: item, min: 0}
  reach: {of: item, default: 1, min: 0}
  min_reach: {of: item, name: shortest reach, min: 0, text: Any closer and it is too long to use.}
  skill: {of: item, type: skill, default: blades}
  worn: {of: item, default: false}
  protection: {of: item, min: 0}
  load: {of: item, min: 0}

qualities:
  paired:
    text: Two paired weapons are drawn together and attack together.
    describes: [maneuvers.ready_weapon.steps, maneuvers.attack.steps]
  two_handed: {name: Two-handed, text: It takes both hands., describes: values.grip}
  missile:
    text: It shoots as far as its reach, and is no use for a blow.
    describes: [values.can_strike, maneuvers.shoot.requires]
  shield:
    text: It counts as armor while you hold it, and is hard to knock away.
    describes: [values.armor, maneuvers.disarm.steps.hold]
  well_fitted:
    name: Well Fitted
    level: X
    text: Armor made to your measure.
    modify: {effort: {add: -X, if: item in bearer.armor}}

values:
  armor:
    name: armor in use
    formula: "[one for one in items if one.worn or (one.shield and one in held)]"
    wording: Your armor in use is whatever you wear, and any shield in your hands.
  armor_load:
    hidden: true
    phrase: the total load of your armor in use
    formula: sum(piece.load for piece in armor)
  armor_protection:
    hidden: true
    phrase: the total protection of your armor in use
    formula: sum(piece.protection for piece in armor)

  grip: {name: hands needed, hidden: true, of: item, formula: 2 if two_handed else 1}
  free_hands:
    params: {hands: 2}
    formula: hands - sum(one.hands for one in held)
    wording: You have {hands} hands. A Two-handed item fills two of them, and any other fills one.
    describes: values.grip
  has_hands_for:
    hidden: true
    inputs: {weapon: item}
    phrase: "you have the hands free for {weapon}"
    denial: "you have no hand free for {weapon}"
    formula: weapon.grip <= free_hands

  mates:
    name: weapons of a pair
    of: item
    formula: >
      [one for one in all_items
      if paired and one.paired and one != self and one.owner == owner and one.hands == hands]
    wording: Any two Paired weapons of yours make a pair, while both are in hand or both put away.
  with_its_mate:
    hidden: true
    of: item
    phrase: "{self} and any weapon paired with it"
    formula: "[self, first(mates)]"

procedures:
  take_in_hand:
    hidden: true
    phrase: "take {weapon} in hand"
    inputs: {weapon: item}
    steps: [{set: weapon.hands, to: weapon.grip}]

  put_away:
    hidden: true
    phrase: "put {weapon} away"
    inputs: {weapon: item}
    steps: [{set: weapon.hands, to: 0}]

  fall:
    hidden: true
    phrase: "{weapon} falls at {who:possessive} feet"
    inputs: {weapon: item, who: combatant}
    steps: [{move: weapon, to: who.at}]

maneuvers:
  ready_weapon:
    name: Ready a Weapon
    text: Draw a weapon, or strap it back in place.
    type: handling
    cost: action
    inputs:
      weapon: {type: item, from: "[one for one in actor.items if not one.worn]"}
    requires:
      - {that: weapon in actor.held or actor.has_hands_for(weapon), else: "you have no hand free for {weapon}"}
    steps:
      - for_each: piece
        in: weapon.with_its_mate
        steps:
          - if: piece in actor.held
            then: [put_away: piece]
            else: [{take_in_hand: piece, if: actor.has_hands_for(piece)}]

  drop_weapon:
    name: Drop a Weapon
    type: handling
    cost: free
    inputs: {weapon: held item}
    steps: [fall: [weapon, actor]]

  pick_up:
    name: Pick Up a Weapon
    type: handling
    cost: action
    params: {reach: 1}
    inputs:
      weapon: {type: item, from: "[one for one in loose_items if distance(actor, one) <= reach]"}
    requires: [that: actor.has_hands_for(weapon)]
    steps:
      - ask: leaves_an_opening
        name: whether you leave an opening
        who: narrator
        text: Does stooping leave {actor} open to attack?
        default: true
      - {expose: , if: leaves_an_opening}
      - stop_if: actor.is_stopped
      - {move: weapon, to: actor}
      - take_in_hand: weapon
    rulings:
      stooping:
        text: >
          Picking a weapon up takes your action, as drawing one does. The source says only that it may
          give an opening, so the narrator decides.
        describes: [maneuvers.pick_up.cost, maneuvers.pick_up.steps]

  disarm:
    name: Disarm
    text: Strike at what an enemy holds.
    type: attack
    cost: {action: 1, stamina: actor.effort}
    params: {grip_dice: 2, firm_grip_dice: 3}
    inputs:
      target: enemy
      weapon: {type: optional held item, default: actor.best_weapon(target)}
      item: {type: item, from: target.held}
    requires: [that: "actor.can_strike(target, weapon)"]
    steps:
      - {brace: , by: target, as: stand}
      - let: hold
        name: opposing dice
        cases:
          - {if: not stand.holds, then: 0}
          - {if: item.hands > 1 or item.shield, then: target.pool(fitness) + firm_grip_dice}
          - {else: target.pool(fitness) + grip_dice}
      - {contest: [target, actor.attack_dice(weapon), hold], as: blow}
      - {fall: [item, target], if: blow.margin >= 0}
      - {collapse: , by: target, if: stand.holds}
    rulings:
      a_defense:
        text: >
          Keeping hold is a defense: it costs stamina, and the attacker wins a tie. Its bonus is in
          dice, and takes the place of those from armor and tactic.
        describes: [maneuvers.disarm.steps, procedures.brace.steps]
