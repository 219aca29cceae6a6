chapter:
  name: Weapons and spells
  text: A spell is held like a bow, and conjuring it is the same as reloading.

choices:
  reload_time:
    name: reloading times
    hidden: true
    members:
      no_action: no action
      either_action: either action
      simple_only: the simple action
      move_only: the move action
      both_actions: both actions

stats:
  damage:
    of: item
    name: weapon damage
    text: Added to the offensive test (DA).
    describes: values.attack_bonus.terms.weapon
  reach:
    of: item
    text: "How far it strikes or, if it is ranged, shoots."
    describes: [values.striking_reach, values.range]
    default: 1
    min: 0
  throwing_range:
    of: item
    text: "How far it can be thrown, if that is more than its reach."
    describes: values.range
    min: 0
  grip: {of: item, text: The hands that it needs., default: 1, min: 1, max: 2}
  reload:
    of: item
    name: time to reload
    type: reload_time
    default: either_action
    text: >
      What it takes to reload or conjure: no action, either action, the simple action, the move action
      or both actions.
    describes: maneuvers.reload_or_conjure.cost
  loaded:
    text: Whether it is ready to shoot. One that takes no action to reload always is.
    describes: values.is_ready
    of: item
    name: loaded or conjured
    default: true
    quiet: true
    rulings:
      at_the_start:
        text: A weapon starts the fight loaded, unless its sheet says otherwise.
        describes: stats.loaded.default

values:
  is_ranged:
    name: ranged weapon
    of: item
    params: {longest_melee: 3}
    formula: reach > longest_melee
    wording: >
      Anything with a reach of more than {longest_melee} m is a ranged weapon or a spell. The rest are
      melee weapons.
    rulings:
      ranged:
        text: >
          Whatever reaches more than {longest_melee} m is a ranged weapon or a spell. It shoots and
          cannot strike. Anything else strikes, or is thrown.
        describes: [values.is_ranged, maneuvers.strike.requires, maneuvers.shoot.steps]

  is_ready:
    name: ready to shoot
    hidden: true
    of: item
    formula: loaded or reload == no_action

  range:
    of: item
    formula: max(reach, throwing_range)
    wording: A weapon's range is its reach or its throwing range, whichever is greater.

  striking_reach:
    params: {bare_hands: 1}
    inputs: {weapon: optional item}
    formula: weapon.reach if weapon != none else bare_hands
    stat_line: {given: ""}
    wording: You strike as far as your weapon reaches, or {bare_hands} m with bare hands.

  free_hands:
    params: {all_hands: 2}
    formula: all_hands - sum(item.hands for item in held)
    wording: You have {all_hands} hands. Those that hold nothing are free.

  within_grasp:
    name: items within grasp
    params: {metres: 1}
    formula: (items - held) + [item for item in loose_items if distance(self, item) <= metres]
    wording: >
      You can take up any item that you have stowed, or that lies on the ground within {metres} m.
    rulings:
      ground:
        text: You can also take up what lies on the ground within {metres} m.
        describes: values.within_grasp

maneuvers:
  swap_item:
    name: Swap Weapon or Take Item
    text: Ready a weapon or some other item.
    cost: move_action or simple_action
    inputs:
      item: {type: item, from: actor.within_grasp}
      stow: {type: flag, name: stowing what you hold, default: item.grip > actor.free_hands}
    requires:
      - that: stow or item.grip <= actor.free_hands
        else: you have no hand free for {item}
    steps:
      - for_each: old
        if: stow
        in: actor.held
        steps: [{set: old.hands, to: 0}]
        wording: You may first stow everything that you hold.
      - {move: item, to: actor, wording: ""}
      - {set: item.hands, to: item.grip, wording: Take the item in as many hands as it needs.}
    stat_line:
      inputs: an item within grasp
      requires: you have enough free hands for it, or stow what you hold
    rulings:
      stowing:
        text: Putting away what you held is part of the same action.
        describes: maneuvers.swap_item.steps.old

  reload_or_conjure:
    name: Reload or Conjure
    text: Nock an arrow, wind a crossbow or gather a spell.
    cost:
      - {move_action: 1, if: "weapon.reload in [either_action, move_only]"}
      - {simple_action: 1, if: "weapon.reload in [either_action, simple_only]"}
      - {simple_action: 1, if: weapon.reload == move_only and actor.undecided}
      - {simple_action: 1, move_action: 1, if: weapon.reload == both_actions}
    inputs:
      weapon: held item
    requires:
      - that: weapon.is_ranged
        else: "{weapon} is not a ranged weapon or a spell"
    steps:
      - {set: weapon.loaded, to: true}
    stat_line: {cost: the weapon's time to reload, inputs: a ranged weapon or a spell in hand, requires: ""}
    wording: The weapon or spell is ready to shoot.
    rulings:
      one_turn:
        text: Both actions of a slow reload are spent in the same turn.
        describes: maneuvers.reload_or_conjure.cost
