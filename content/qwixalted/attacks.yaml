chapter:
  name: Attacks
  text: An attack is one roll, and the target's defenses come off its dice.
  describes: procedures.attack_roll.steps.roll

stats:
  ability: {of: item, name: attack ability, type: ability, default: melee}
  damage:
    of: item
    text: How much a weapon hurts.
    rulings:
      weapons:
        text: Bare hands add no dice and use Melee. A light weapon adds one die, and a heavy one two.
        describes: [procedures.attack_roll, items.light_weapon.damage, items.heavy_weapon.damage]
  reach: {of: item, default: 1, min: 1}

qualities:
  piercing:
    text: No flesh withstands it. Holy and unholy attacks are of this kind.
    modify: {attack_roll.defenses: {drop: damage_reduction}}

values:
  can_reach:
    name: within reach
    params: {bare_hands: 1}
    inputs: {target: combatant, weapon: optional item}
    phrase: "{target} is within {self:possessive} reach"
    formula: range_bands[distance(self, target)].reach <= (bare_hands if weapon == none else weapon.reach)
    wording: >
      A target is within reach if your weapon has the reach that its range band needs. Bare hands have
      a reach of {bare_hands}.
  holds:
    name: keeping a hold
    inputs: {target: combatant}
    phrase: "{self} {self:you=keep|keeps} hold of {target}"
    formula: not is_out and can_reach(target, none)

procedures:
  attack_roll:
    name: Attack Roll
    phrase: "make an Attack Roll against {target}[ with {weapon}]"
    doer: attacker
    inputs:
      target: combatant
      weapon: optional item
      ability: {type: ability, default: weapon.ability if weapon != none else melee}
      bonus_dice: number
      complications: {type: number, name: added complications}
      penalties: number
    steps:
      - {moment: declared, name: an attack is declared}
      - let: defenses
        terms: {physical_defense: target.physical_defense, damage_reduction: target.damage_reduction}
      - {let: weapon_damage, be: weapon.damage if weapon != none else 0}
      - test: [ability, weapon_damage + bonus_dice, complications, penalties + defenses]
        as: roll
      - ask: give_up_successes
        name: successes given up
        text: How many successes become aid dice?
        if: count(actor.allies) > 0
        max: roll.successes
        default: 0
      - {channel_aid: {successes: give_up_successes}, if: give_up_successes > 0}
      - {let: successes, name: successes kept, be: roll.successes - give_up_successes}

  harmless_attack:
    name: Harmless Attack
    text: An attack that is not meant to hurt.
    phrase: "make a Harmless Attack against {target}[ with {weapon}]"
    inputs:
      target: combatant
      weapon: {type: optional item, default: none}
      bonus_dice: number
      complications: number
      penalties: number
    requires: [&in_reach {that: "actor.can_reach(target, weapon)", else: "{target} is out of reach"}]
    steps:
      - {attack_roll: [target, weapon], modify: {defenses: {drop: damage_reduction}}, as: attempt}

maneuvers:
  attack:
    text: Try to hurt someone, with a weapon or without.
    cost: action
    inputs:
      target: enemy
      weapon: optional own item
      bonus_dice: &bonus {default: 0, min: 0}
      complications: &added {default: 0, min: 0, name: added complications}
      penalties: &penalties {default: 0, min: 0}
    requires: [*in_reach]
    steps:
      - {do: attack_roll, with: {weapon: weapon}, as: blow}
      - {do: take_wounds, by: target, with: {successes: blow.successes}}
    rulings:
      drawing:
        text: Drawing a weapon is part of attacking with it.
        describes: maneuvers.attack.inputs.weapon
      narrator: The narrator gives any attack its bonus dice, added complications and penalties.

  grab:
    text: Seize someone.
    cost: action
    inputs: &unarmed {target: enemy, bonus_dice: *bonus, complications: *added, penalties: *penalties}
    steps:
      - {harmless_attack: [target, none], as: hold}
      - give: grabbed
        if: hold.attempt.successes > 0
        to: target
        with: {holder: actor}
        until: end of next turn of actor
    rulings:
      effect: The chapter names the grab and the trip, and gives them no effects. These are this pack's own.

  trip:
    text: Sweep someone's feet.
    cost: action
    inputs: &harmless
      target: other combatant
      weapon: {type: optional own item, default: none}
      bonus_dice: *bonus
      complications: *added
      penalties: *penalties
    steps:
      - {harmless_attack: [target, weapon], as: sweep}
      - {give: hindered, to: target, level: sweep.attempt.successes, until: end of next turn}

  spar:
    name: Training Blow
    text: Land a touch that does no harm.
    cost: action
    inputs: *harmless
    steps:
      - {harmless_attack: [target, weapon], as: touch}
      - {say: "{actor} scores a touch on {target}.", if: touch.attempt.successes > 0}

  unnerve:
    text: Shake someone's resolve.
    cost: action
    inputs: *unarmed
    steps:
      - attack_roll: {ability: presence}
        modify: {defenses: {set: target.mental_defense}}
        as: threat
      - {give: hindered, to: target, level: threat.successes, until: end of next turn}
    rulings:
      mental_attacks: The chapter has a Mental Defense and no attack that meets it. This one is a sample.

conditions:
  grabbed:
    phrase: "grabbed by {holder}"
    carries: {holder: combatant}
    if: holder.holds(bearer)
    modify: {attack_roll.defenses: {drop: physical_defense, as: target}}
    forbid: [{what: maneuver, if: "maneuver in [move, sprint, ride]", because: "{holder} is holding you"}]
