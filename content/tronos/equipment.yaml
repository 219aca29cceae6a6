chapter:
  name: Equipment
  text: An item is held in one hand or two, worn, or carried. Only a held item attacks or defends.
  describes: [procedures.attack.requires, qualities.defensive.modify]

stats:
  worn:
    of: item
    default: false
    text: Only what is worn counts as armor.
    describes: values.armor_value
  packed:
    of: item
    default: false
    text: "Kept in a pack or chest, where only Unpack gets at it."
    describes: [values.at_hand, maneuvers.pick_up.inputs.items, maneuvers.unpack.inputs.items]
  natural:
    of: item
    default: false
    text: "Part of the body, such as a fist. It takes no hand and cannot be lost."
    describes:
      - values.free_hands
      - maneuvers.drop_or_hand_over.inputs.items
      - conditions.disarming_blow.triggers.attack.weighed.steps.prize
  ability: {of: item, type: ability, default: fighting, text: Fighting or Marksmanship.}
  specialty:
    of: item
    type: optional specialty
    text: It gives the bonus dice of an attack with the item.
    describes: [procedures.attack.steps.fresh_roll.with.specialty, procedures.test.steps.net_bonus]
  damage:
    of: item
    min: 0
    text: Dealt once for each degree of a hit.
    describes: [procedures.attack.steps.dealt.with.per_degree, procedures.damage.steps.amount]
  bonus_from:
    of: item
    name: bonus ability
    text: Your rank in it is where your bonus damage starts.
    describes:
      - procedures.attack.steps.bonus_ability
      - procedures.attack.steps.bonus_damage.terms.ability
    type: ability
    default: athletics
  harm: {of: item, type: harm, default: impact, text: It decides what else a wound does.}
  reach: {of: item, default: 1, min: 0, text: In metres.}
  bulk: {of: item, min: 0, text: How much it hampers whoever carries it.}
  grade: {of: item, type: grades, default: standard, text: How well it is made. See Grades.}
  armor:
    of: item
    min: 0
    text: "Taken off the damage of each hit, while it is worn."
    describes: [values.armor_value, procedures.damage.steps.amount]
  armor_shed: {of: item, min: 0, text: The armor of the pieces that have been thrown off.}
  armor_penalty:
    text: Taken off combat defense and Agility tests and passives, while it is worn.
    describes: [values.combat_defense.terms.armor_penalty, values.hindrance.terms.armor_penalty]
    of: item
    min: 0
  stuck: {of: item, default: false, text: "Caught in someone or something, until it is pulled free."}
  has_attacked: {of: item, name: spent on an attack, default: false, reset: start of turn, quiet: true, hidden: true}

resources:
  durability:
    of: item
    text: An object's defense, armor and health, all in one. At none it is broken.
    describes: [procedures.strike_object.steps.degrees, procedures.wear_down.steps]
    max: grade.durability
    stat_line:
      most: that of its grade
      start: ""

tables:
  grades:
    name: Grades
    text: >
      A grade counts before any maneuver or quality does. Add its damage to the weapon damage, its
      attack to the result of the test, and its bulk to the item's, down to 0. Add each share of the
      item's own figure to that figure, dropping any fraction of the change.
    describes: procedures.attack.steps.weapon_damage
    key_name: grade
    columns:
      rank: number
      damage: number
      attack: number
      bulk: number
      armor: {type: fraction, name: share of armor}
      edge: {type: fraction, name: share of Piercing and Shattering}
      range: {name: longest range, notation: "{n} m"}
      durability: number
    rows:
      improvised: {rank: 0, damage: -1, attack: -1, bulk: 1, armor: -1/3, edge: -1/2, range: 50, durability: 6}
      standard: {rank: 1, damage: 0, attack: 0, bulk: 0, armor: 0, edge: 0, range: 100, durability: 12}
      superior: {rank: 2, damage: 1, attack: 1, bulk: -1, armor: 1/3, edge: 1/4, range: 200, durability: 15}
      extraordinary: {rank: 3, damage: 2, attack: 2, bulk: -2, armor: 2/3, edge: 1/2, range: 400, durability: 21}
    rulings:
      rounding:
        text: >
          A grade's share is rounded toward no change, so armor 10 is 7 when improvised, 13 when
          superior and 16 when extraordinary. Bulk is never below 0.
        describes:
          - values.graded
          - values.graded_bulk
          - tables.grades.rows.improvised.armor
          - tables.grades.rows.superior.armor
          - tables.grades.rows.extraordinary.armor
      armor_range: >
        Beside its armor formula the source says that a grade is worth −2 to +12. Its own table
        disagrees, and the table stands.

values:
  graded:
    name: amount after its grade
    of: scene
    inputs: {amount: number, share: fraction}
    formula: amount + (ceil(amount * share) if share < 0 else floor(amount * share))
    hidden: true
  graded_armor:
    of: item
    formula: graded(armor, grade.armor) - armor_shed
    min: 0
    hidden: true
  graded_piercing:
    name: graded Piercing
    of: item
    formula: graded(piercing, grade.edge)
    hidden: true
  graded_shattering:
    name: graded Shattering
    of: item
    formula: graded(shattering, grade.edge)
    hidden: true
  graded_bulk:
    of: item
    formula: bulk + grade.bulk
    min: 0
    hidden: true
  is_ranged:
    name: shot or thrown
    of: item
    formula: ability == marksmanship
    wording: A weapon whose ability is Marksmanship is shot or thrown. Any other is for close combat.

  gear_bulk:
    name: bulk of gear
    text: Everything that you hold, wear or carry counts, but for ammunition that has run out.
    describes: values.gear_bulk
    formula: sum(item.graded_bulk for item in items if item.quantity > 0)
    hidden: true
  carried_bulk:
    terms:
      gear: gear_bulk
      body: 0 if burden == none else burden.bulk_as_a_body(self)
    wording: >
      Add up the bulk of everything that you hold, wear or carry, each item as its grade changes it.
      Ammunition that has run out does not count. Add the bulk of any body that you carry.
  free_hands:
    params: {hands: 2}
    formula: hands - sum(item.hands for item in held if not item.natural)
    min: 0
    wording: You have {hands} hands, less those that hold something. Parts of the body take none.
  can_wield:
    name: strong enough to wield
    inputs: {item: item}
    formula: item.graded_bulk <= athletics + strength
    stat_line: {given: ""}
    wording: You can wield an item whose bulk, after its grade, is no more than your Athletics + Strength.
    phrase: you are strong enough to wield {item}
    denial: you are not strong enough to wield {item}
  ballast:
    name: items that you could drop
    text: The bulkiest comes first.
    describes: values.ballast
    formula: >
      [one for one in items if not one.worn and not one.natural and one.graded_bulk > 0
      by -one.graded_bulk]
    hidden: true

passives:
  carrying:
    name: Carrying
    text: A load that takes your MOV below 0 must be dropped until it does not.
    describes: [passives.carrying.triggers, values.overloaded, procedures.lighten_load.steps]
    forbid:
      - what: attack
        if: not actor.can_wield(weapon)
        because: "{weapon} is too bulky for you to wield"
        wording: You cannot attack with a weapon that you are not strong enough to wield.
    triggers:
      - when: start of turn
        after: [falling]
        steps: [{do: lighten_load}]
        wording: "As your turn starts, check your load: see Lightening the Load."

procedures:
  lighten_load:
    name: Lightening the Load
    steps:
      - set: actor.burden
        to: none
        if: actor.overloaded
        wording: If you are overloaded, put down any body that you carry.
      - repeat: count(actor.ballast)
        wording: >
          While you are still overloaded, drop an item of your choice that has bulk and is not worn.
        steps:
          - stop_if: not actor.overloaded
          - ask: dropped
            name: item dropped
            text: You are overloaded. What do you drop?
            type: item
            from: actor.ballast
            default: first(actor.ballast)
          - {move: dropped, to: actor.at}
    rulings:
      when_and_what:
        text: >
          Your load is checked as your turn starts, and when you gather something up. A body goes down
          first, and worn items stay on. Left to itself, a combatant drops its bulkiest item.
        describes:
          - procedures.lighten_load.steps
          - passives.carrying.triggers
          - procedures.gather.steps.lighten_load
