chapter: Shooting and throwing

choices:
  ammunition_kind: {name: kinds of ammunition, members: [arrow, bolt]}

stats:
  fires:
    of: item
    name: kind of missile
    text: What a bow or a crossbow is loaded with.
    type: optional ammunition_kind
    rulings:
      uncounted:
        text: >
          A weapon that names no ammunition, such as a sling, is taken to have enough at hand, and
          needs no Draw between shots.
        describes: passives.shooting.forbid
        departs: true
  ammunition_kind: {of: item, name: kind of ammunition, type: optional ammunition_kind}
  quantity: {of: item, default: 1, min: 0, quiet: true, text: How many arrows or bolts are left in a bundle.}
  loaded: {of: item, default: false, quiet: true}
  missile: {of: item, type: optional item, quiet: true, text: The bundle that the arrow or bolt on it came from.}
  slow_to_load: {of: item, default: false}

tables:
  ranges:
    name: Ranges
    params: {defense: 2}
    text: >
      The target has +{defense} defense up to the first distance, and as much again for each step past it, or part of one. Distance adds nothing against a weapon that has no range quality.
    describes: values.range_defense
    key: range_step
    key_name: range
    columns:
      first: {name: first distance, notation: "{n} m"}
      step: {notation: "{n} m"}
    rows:
      1: {name: short, first: 10, step: 5}
      2: {name: medium, first: 20, step: 10}
      3: {name: long, first: 40, step: 20}
    rulings:
      part_steps:
        text: Part of a step counts as a whole one.
        describes: values.range_defense

qualities:
  short_range: {text: For a throw., modify: {range_step: {at_least: 1}}}
  medium_range: {text: For a javelin or a light bow., modify: {range_step: {at_least: 2}}}
  long_range: {text: For a war bow., modify: {range_step: {at_least: 3}}}
  reloading:
    forbid: [{what: attack, if: not item.loaded, because: "{item} must be reloaded"}]

values:
  range_step:
    name: row of Ranges
    of: item
    formula: 0

  range_defense:
    of: scene
    phrase: the defense from range
    inputs: {step: number, metres: number}
    formula: tables.ranges.defense * (1 + ceil(max(metres - ranges[step].first, 0) / ranges[step].step))
    hidden: true

  is_ranged: {name: shot or thrown, of: item, formula: ability == marksmanship}

  flies_to:
    name: shooting or throwing
    of: item
    phrase: "{self} is shot or thrown"
    denial: "{self} is used in close combat"
    inputs: {spot: position, attack_reach: number}
    formula: is_ranged or (range_step > 0 and owner != none and not owner.can_reach(spot, attack_reach))
    wording: >
      A weapon whose ability is Marksmanship is always shot or thrown. One for close combat that has a
      range is thrown at what it cannot reach.

  leaves_the_hand:
    of: item
    phrase: "{self} leaves your hand"
    formula: (specialty == thrown or not is_ranged) and not natural
    hidden: true

  business_end:
    of: item
    phrase: "{self} or its missile"
    formula: self if missile == none else missile
    hidden: true

  is_ammunition: {of: item, phrase: "{self} is ammunition", formula: ammunition_kind != none, hidden: true}

  takes:
    of: item
    phrase: "{self} can be loaded from {bundle}"
    inputs: {bundle: item}
    formula: bundle.is_ammunition and bundle.ammunition_kind == fires and bundle.quantity > 0
    hidden: true

  ammunition_for:
    phrase: the bundles at hand that fit {weapon}
    inputs: {weapon: item}
    formula: "[one for one in at_hand if weapon.takes(one)]"
    hidden: true

  bow_for:
    inputs: {ammunition: item}
    formula: first(one for one in held if one.takes(ammunition) and not one.loaded and not one.reloading)
    hidden: true

passives:
  shooting:
    name: Shooting
    modify:
      attack.standing_guard: {add: "range_defense(range_step, distance(actor, spot))", if: range_step > 0}
      attack.base_damage: {add: weapon.missile.damage + weapon.missile.grade.damage, if: weapon.missile != none}
    forbid:
      - {what: attack, if: weapon.fires != none and not weapon.loaded, because: "{weapon} has no {weapon.fires} on it"}
      - what: attack
        if: is_ranged and distance(actor, spot) > weapon.grade.range
        because: the target is beyond the longest range of {weapon}
    triggers:
      - when: after attack
        if: is_ranged
        steps:
          - {set: weapon.loaded, to: false}
          - {set: weapon.missile, to: none}
          - {move: weapon, to: spot, if: weapon.leaves_the_hand}
    wording: >
      A weapon that needs ammunition cannot attack until it is loaded: a bow by drawing an arrow, and a
      crossbow by reloading. The missile's damage, with its own grade, is added to the weapon's.

      The target of a shot or a throw adds its defense from Ranges. Nothing can be shot or thrown past the
      longest range of its grade.

      A shot leaves the weapon empty. A thrown weapon ends up where its target is.
    rulings:
      missile_grade:
        text: >
          A missile's grade changes its own damage, Piercing and Shattering. The roll, the bonus ability and
          the longest range go by the bow.
        describes: [passives.shooting.modify, procedures.attack.steps.fresh_roll]

procedures:
  load:
    name: Loading
    phrase: "load {weapon}[ with {missile}]"
    inputs: {weapon: item, missile: optional item}
    requires: [{that: weapon.takes(missile), if: missile != none, else: "{weapon} cannot be loaded from {missile}"}]
    steps:
      - {set: weapon.loaded, to: true}
      - {set: weapon.missile, to: missile}
      - if: missile != none
        then:
          - {change: missile.quantity, by: -1}
          - say: "{actor} loads {weapon} from {missile}, and has {missile.quantity} left."
    rulings:
      spent:
        text: An arrow or bolt that is shot is not found again during the fight. Loading takes no free hand.
        describes: procedures.load

maneuvers:
  reload:
    text: Span the weapon, and put a missile on it.
    type: draw
    cost: [{primary: 1, if: weapon.slow_to_load}, {secondary: 1, if: not weapon.slow_to_load}]
    inputs:
      weapon: held item
      missile: {type: optional item, from: actor.ammunition_for(weapon)}
    requires:
      - {that: weapon.reloading and not weapon.loaded, else: "{weapon} needs no reloading"}
      - {if: weapon.fires != none, that: missile != none, else: "you have no {weapon.fires} at hand"}
    steps: [load: [weapon, missile]]

  heft:
    name: Heft to Throw
    text: Anything can be thrown, if you are willing to part with it.
    inputs: {weapon: {type: item, from: actor.arms}}
    requires: [{that: weapon.range_step == 0 and not weapon.is_ranged, else: "{weapon} already has a range"}]
    steps:
      - {give: hefting, with: {weapon: weapon}, until: end of this turn}
    wording: Until the end of this turn, the weapon has short range, so an attack can throw it.
    rulings:
      any_item:
        text: The source lets any item be thrown, and gives no range for one. It is short.
        describes: maneuvers.heft.steps

conditions:
  hefting:
    stacks: true
    carries: {weapon: item}
    modify: {range_step: {at_least: 1, if: self == weapon}}
    hidden: true
