chapter:
  name: Gear
  text: A weapon must be in your hands. Armor only has to be on your sheet.
  describes:
    - maneuvers.strike.inputs.weapon
    - maneuvers.jab.inputs.weapon
    - values.armor_class.terms.armor

stats:
  dice:
    of: item
    text: How many dice of damage it deals.
    describes: procedures.attack.steps.damage_dice
  sides:
    of: item
    default: 4
    text: The size of those dice.
    describes: procedures.attack.steps.wound
  damage_type: {of: item, type: damage_type, default: steel, name: type}
  ability:
    of: item
    type: ability
    default: might
    text: What you add to hit and to damage.
    describes: [procedures.attack.steps.to_hit, procedures.attack.steps.harm]
  reach: {of: item, default: 1}
  armor: {of: item}

qualities:
  freezing:
    triggers:
      - when: after attack
        if: hit
        steps:
          - {give: chilled, to: target, level: 1, until: end of next turn of actor}
  unwieldy:
    params: {close: 1}
    modify:
      attack.disadvantage: {set: true, if: "distance(actor, target) <= close"}

items:
  sword: {dice: 1, sides: 8, damage_type: steel, ability: might}
  maul: {dice: 2, sides: 6, damage_type: steel, ability: might}
  brand: {dice: 1, sides: 6, damage_type: fire, ability: might}
  bow:
    {dice: 1, sides: 6, damage_type: steel, ability: agility, reach: 10, qualities: {unwieldy: true}}
  rime_knife:
    {dice: 1, sides: 4, damage_type: frost, ability: agility, qualities: {freezing: true}}
  leathers: {armor: 2}
  mail: {armor: 4}
