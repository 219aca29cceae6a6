chapter: Shooting and throwing

choices:
  ammunition_kind:
    name: kinds of ammunition
    members: [arrow, bolt]

stats:
  fires:
    of: item
    name: ammunition needed
    type: optional ammunition_kind
    rulings:
      uncounted:
        text: >
          A weapon that names no ammunition, such as a sling, is taken to have enough at hand, and
          needs no Draw between shots.
        describes: passives.shooting.forbid
  ammunition_kind: {of: item, name: kind of ammunition, type: optional ammunition_kind}
  quantity:
    of: item
    text: How many arrows or bolts are left in a bundle. Its bulk is that of the whole bundle.
    describes: values.gear_bulk
    default: 1
    min: 0
    quiet: true
  loaded:
    of: item
    default: false
    quiet: true
    text: Ready to shoot. A weapon starts empty unless its sheet says otherwise.
    describes: stats.loaded.default
  missile: {of: item, type: optional item, quiet: true, hidden: true, text: The bundle that the arrow or bolt on it came from.}
  slow_to_load:
    of: item
    default: false
    text: Reloading it takes a primary action.
    describes: maneuvers.reload.cost

tables:
  ranges:
    name: Ranges
    params: {defense: 2}
    text: >
      The target has +{defense} defense up to the first distance, and as much again for each step past
      it. Distance adds nothing against a weapon that has no range quality.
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
  short_range:
    modify:
      range_step: {at_least: 1, wording: It uses the short row of Ranges.}
  medium_range:
    modify:
      range_step: {at_least: 2, wording: It uses the medium row of Ranges.}
  long_range:
    modify:
      range_step: {at_least: 3, wording: It uses the long row of Ranges.}

  reloading:
    forbid:
      - what: attack
        if: not item.loaded
        because: "{item} must be reloaded"
        wording: It must be reloaded before each shot.

values:
  range_step:
    name: range
    text: A weapon's row of Ranges. Without a quality that gives it one, distance adds no defense.
    describes: [values.range_step, passives.shooting.modify.attack.standing_guard.if]
    of: item
    formula: 0
    hidden: true

  range_defense:
    name: defense from range
    of: scene
    inputs:
      step: {type: number, name: range}
      metres: number
    formula: >
      tables.ranges.defense * (1 + ceil(max(metres - ranges[step].first, 0) / ranges[step].step))
    hidden: true

  is_ammunition:
    name: ammunition
    of: item
    formula: ammunition_kind != none
    hidden: true

  takes:
    name: able to be loaded with
    of: item
    inputs: {bundle: item}
    formula: bundle.is_ammunition and bundle.ammunition_kind == fires and bundle.quantity > 0
    hidden: true

  bow_for:
    name: empty bow
    text: The weapon in your hands that a Draw would put this ammunition on.
    describes: values.bow_for
    inputs: {ammunition: item}
    formula: first(one for one in held if one.takes(ammunition) and not one.loaded and not one.reloading)
    hidden: true

passives:
  shooting:
    name: Shooting
    text: >
      A bow shoots only after an arrow is drawn, and a crossbow after it is reloaded. The bonus
      ability is the bow's alone; the damage and qualities of bow and missile both count.
    describes:
      - passives.shooting.forbid
      - passives.shooting.modify.attack.base_damage
      - qualities.reloading
      - procedures.attack.steps.bonus_ability
      - procedures.attack.steps.weapons
    modify:
      attack.standing_guard:
        add: range_defense(range_step, distance(actor, target))
        if: is_ranged and range_step > 0
        wording: The target of a shot or a throw adds its defense from range.
      attack.base_damage:
        add: weapon.missile.damage + weapon.missile.grade.damage
        if: weapon.missile != none
        wording: The missile's damage, with its own grade, is added to the weapon's.
    forbid:
      - what: attack
        if: weapon.fires != none and not weapon.loaded
        because: "{weapon} has no {weapon.fires} on it"
        wording: A weapon that needs ammunition cannot attack until it is loaded.
      - what: attack
        if: weapon.is_ranged and distance(actor, target) > weapon.grade.range
        because: "{target} is beyond the longest range of {weapon}"
        wording: Nothing can be shot or thrown past the longest range of its grade.
    triggers:
      - when: after attack
        if: is_ranged
        wording: A shot leaves the weapon empty. A thrown weapon ends up where its target is.
        steps:
          - {set: weapon.loaded, to: false}
          - {set: weapon.missile, to: none}
          - {move: weapon, to: target.at, if: weapon.specialty == thrown and not weapon.natural}
    rulings:
      thrown:
        text: A weapon is thrown if its specialty is Thrown, and it leaves your hand hit or miss.
        describes: passives.shooting.triggers
      missile_grade:
        text: >
          A missile's grade changes its own damage, Piercing and Shattering. The roll and the longest
          range go by the grade of the bow.
        describes:
          - passives.shooting.modify.attack.base_damage
          - passives.shooting.forbid
          - values.graded_piercing
          - values.graded_shattering
          - procedures.attack.steps.fresh_roll.with.modifier

procedures:
  load:
    name: Loading
    inputs: {weapon: item, missile: optional item}
    requires:
      - {that: weapon.takes(missile), if: missile != none, else: "{weapon} cannot be loaded from {missile}"}
    steps:
      - {set: weapon.loaded, to: true}
      - {set: weapon.missile, to: missile}
      - if: missile != none
        then:
          - {change: missile.quantity, by: -1}
          - say: "{actor} loads {weapon} from {missile}, and has {missile.quantity} left."
    stat_line: {inputs: "", requires: ""}
    wording: >
      The weapon is ready to shoot. If it takes ammunition, one arrow or bolt leaves the bundle and goes
      on it.
    rulings:
      spent:
        text: >
          An arrow or bolt leaves its bundle as it is loaded, stays on the weapon until it is shot, and
          is not found again during the fight. Loading takes no free hand.
        describes: [procedures.load, passives.shooting.triggers]

maneuvers:
  reload:
    text: Span the weapon, and put the missile of your choice on it in the same action.
    describes: maneuvers.reload.steps
    type: draw
    cost:
      - {primary: 1, if: weapon.slow_to_load}
      - {secondary: 1, if: not weapon.slow_to_load}
    inputs:
      weapon: held item
      missile:
        type: optional item
        from: "[one for one in actor.at_hand if weapon.takes(one)]"
    requires:
      - that: weapon.reloading and not weapon.loaded
        else: "{weapon} needs no reloading"
      - if: weapon.fires != none
        that: missile != none
        else: you have no {weapon.fires} at hand
    steps:
      - {do: load, with: {missile: missile}}
    stat_line:
      cost: secondary action, or primary action if the weapon is slow to load
      inputs: an empty Reloading weapon in your hands
      requires: you have its ammunition at hand, if it needs any
    wording: The weapon is loaded.
