chapter:
  name: Equipment
  text: An item is held in one hand or two, worn, or carried. Only a held item attacks or defends.
  describes: [procedures.attack.requires, values.is_on_guard]

stats:
  worn: {of: item, default: false}
  packed: {of: item, default: false, text: Kept in a pack or a chest.}
  natural: {of: item, name: part of the body, default: false, text: Such as a fist.}
  ability: {of: item, type: ability, default: fighting, text: The one that a weapon is used with (Fighting or Marksmanship).}
  specialty: {of: item, type: optional specialty}
  damage: {of: item, min: 0}
  bonus_from: {of: item, name: bonus ability, type: ability, default: athletics}
  harm: {of: item, type: harm, default: impact, text: It decides what else a wound does.}
  reach: {of: item, default: 1, min: 0, text: How many metres away a weapon can strike.}
  bulk: {of: item, min: 0, text: How much an item hampers whoever carries it.}
  grade: {of: item, type: grades, default: standard, text: How well an item is made.}
  armor: {of: item, min: 0}
  armor_shed: {of: item, min: 0, text: The armor of the pieces that have been thrown off.}
  armor_penalty: {of: item, min: 0}
  stuck: {of: item, default: false, text: "Caught in someone or something, until it is pulled free."}
  has_attacked: {of: item, name: spent on an attack, default: false, reset: start of turn, quiet: true}

resources:
  durability: {text: "How much it takes to break an item.", of: item, max: grade.durability}

tables:
  grades:
    name: Grades
    text: >
      A grade counts before any maneuver or quality does. Add its damage to the weapon damage, its
      attack to the result of the test, and its bulk to the item's, down to 0. Add each share of the
      item's own figure to that figure, dropping any fraction of the change.
    describes: [procedures.attack.steps.weapon_damage, values.graded]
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
        describes: [values.graded, values.graded_bulk, tables.grades.rows]
      armor_range:
        text: >
          Beside its armor formula the source says that a grade is worth −2 to +12. Its own table
          disagrees, and the table stands.
        departs: true

values:
  graded:
    of: scene
    inputs: {amount: number, share: fraction}
    formula: amount + (ceil(amount * share) if share < 0 else floor(amount * share))
    hidden: true
  graded_armor:
    {of: item, phrase: "{self:possessive} armor", formula: "graded(armor, grade.armor) - armor_shed", min: 0, hidden: true}
  graded_piercing:
    {of: item, phrase: "{self:possessive} Piercing", formula: "graded(piercing, grade.edge)", hidden: true}
  graded_shattering:
    {of: item, phrase: "{self:possessive} Shattering", formula: "graded(shattering, grade.edge)", hidden: true}
  graded_bulk:
    {of: item, phrase: "{self:possessive} bulk", formula: bulk + grade.bulk, min: 0, hidden: true}

  gear_bulk:
    name: bulk of gear
    formula: sum(item.graded_bulk for item in items if item.quantity > 0)
    wording: >
      Add up the bulk of everything that you hold, wear or carry. Ammunition that has run out does not
      count.
  carried_bulk:
    text: All that weighs on you.
    terms: {gear: gear_bulk, body: burden.bulk_as_a_body(self) if burden != none else 0}

  hands_in_use:
    phrase: "the hands that {self:possessive} items take"
    formula: sum(item.hands for item in held if not item.natural)
    hidden: true
  free_hands:
    text: Those that hold nothing. Parts of the body take none.
    describes: values.hands_in_use
    params: {hands: 2}
    formula: hands - hands_in_use
    min: 0
  longest_reach:
    phrase: "{self:possessive} longest reach"
    formula: max(one.reach for one in held if not one.is_ranged)
    hidden: true
  can_wield:
    name: strong enough to wield
    phrase: "{self} is strong enough to wield {item}"
    inputs: {item: item}
    formula: item.graded_bulk <= athletics + strength
  ballast:
    formula: "[one for one in items if not one.worn and not one.natural and one.graded_bulk > 0 by -one.graded_bulk]"
    hidden: true

passives:
  carrying:
    name: Carrying
    forbid:
      - {what: attack, if: not actor.can_wield(weapon), because: "{weapon} is too bulky for you to wield"}
      - what: sheet
        if: bearer.hands_in_use > values.free_hands.hands
        because: it holds more than {values.free_hands.hands} hands can
    triggers: [{when: start of turn, after: falling, if: bearer.overloaded, steps: [lighten_load: ]}]

procedures:
  lighten_load:
    name: Lightening the Load
    phrase: "{actor} must lighten the load"
    steps:
      - put_down:
      - repeat: count(actor.ballast)
        steps:
          - stop_if: not actor.overloaded
          - ask: dropped
            name: item dropped
            text: You are overloaded. What do you drop?
            type: item
            from: actor.ballast
            default: first(actor.ballast)
          - {move: dropped, to: actor.at}
        wording: While you are still overloaded, drop an item of your choice that has bulk and is not worn.
