chapter:
  name: Weapons and Armor
  text: >
    Armor and shields on a sheet are worn. Weapons are drawn and put away freely, and ammunition is
    not counted.

stats:
  armor: {of: item, type: optional number}
  most_dexterity: {of: item, name: most from Dexterity, type: optional number}
  shield_bonus: {of: item, notation: "+{n}"}

resources:
  armor_class:
    name: Armor Class
    text: A creature's is given in its stat block.
    quiet: true
    start: worn_armor + max(one.shield_bonus for one in items)

values:
  protection:
    of: item
    type: optional number
    cases:
      - {if: armor == none, then: none}
      - {if: most_dexterity == 0, then: armor}
      - {else: "armor + min([owner.modifier(dexterity), most_dexterity])"}
  worn_armor:
    name: armor worn
    cases:
      - {if: any(one.armor != none for one in items), then: max(one.protection for one in items)}
      - {else: 10 + modifier(dexterity)}
  has_a_shield:
    formula: any(one.shield_bonus > 0 for one in items)

qualities:
  finesse:
    modify:
      weapon_modifier: {set: "max(bearer.modifier(strength), bearer.modifier(dexterity))"}
  heavy:
    modify:
      strike.unwieldy: {set: true, if: bearer.size < medium}
  light:
    triggers:
      - when: after attack
        steps:
          - {give: poised, with: {weapon: item}, until: end of this turn}
  two_handed:
    name: Two-Handed
    forbid: [{what: strike, if: bearer.has_a_shield}]
  versatile:
    modify:
      weapon_dice: {set: "stepped(item.damage, 1)", if: not bearer.has_a_shield}
  noisy:
    modify:
      ability_check.disadvantage: {set: true, if: skill == stealth}

conditions:
  poised:
    name: poised for a second blow
    quiet: true
    carries: {weapon: item}

maneuvers:
  off_hand_attack:
    name: Off-Hand Attack
    type: attack
    cost: bonus_action
    inputs: {target: other combatant, weapon: own item}
    requires:
      - that: actor.poised and not actor.has_a_shield
      - that: weapon.light and weapon != actor.poised.weapon
    steps:
      - strike: [target, weapon]
        modify: {dice: "-max(weapon.weapon_modifier, 0)"}

items: equipment.csv
