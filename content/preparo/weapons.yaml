chapter:
  name: Weapons and spells
  text: A spell is held like a bow, and conjuring it is the same as reloading.

choices:
  weapon_kind: {name: kinds of weapon, members: [melee, ranged]}
  reload_time:
    name: reloading times
    members:
      no_action: no action
      either_action: either action
      simple_only: the simple action
      move_only: the move action
      both_actions: both actions

stats:
  damage: {of: item, text: How hard it hits (DA).}
  kind: {of: item, type: optional weapon_kind}
  reach: {of: item, default: 1, min: 0, notation: "{n} m"}
  throwing_range: {of: item, min: 0, notation: "{n} m"}
  grip: {of: item, text: The hands that it needs., default: 1, min: 1, max: 2}
  reload: {of: item, name: time to reload, type: reload_time, default: either_action}
  loaded: {of: item, default: true, quiet: true}

values:
  is_ranged:
    of: item
    name: ranged weapon
    phrase: "{self} is a ranged weapon"
    denial: "{self} is a melee weapon"
    params: {longest_melee: 3}
    formula: kind == ranged or (kind == none and reach > longest_melee)
    rulings:
      ranged:
        text: A spell counts as a ranged weapon. A weapon of no stated kind is judged by its reach.
        describes: values.is_ranged
  is_ready:
    of: item
    name: ready weapon
    phrase: "{self} is ready"
    denial: "{self} is not ready"
    formula: loaded or reload == no_action
  range: {of: item, formula: "max(reach, throwing_range)"}
  striking_reach:
    params: {bare_hands: 1}
    inputs: {weapon: optional item}
    phrase: "{self:possessive} striking reach"
    formula: weapon.reach if weapon != none else bare_hands
    wording: You strike as far as your weapon reaches, or {bare_hands} m with bare hands.
  free_hands:
    params: {all_hands: 2}
    formula: all_hands - sum(item.hands for item in held)
    wording: You have {all_hands} hands. Those that hold nothing are free.
  within_grasp:
    name: items within grasp
    params: {metres: 1}
    formula: (items - held) + [item for item in loose_items if distance(self, item) <= metres]
    wording: You can grasp any item that you have stowed, or that lies on the ground within {metres} m.

maneuvers:
  swap_item:
    name: Swap Weapon or Take Item
    cost: move_action or simple_action
    inputs:
      item: {type: item, from: actor.within_grasp}
      stow: {type: flag, name: whether you stow what you hold, default: item.grip > actor.free_hands}
    requires:
      - {that: stow or item.grip <= actor.free_hands, else: "you have no hand free for {item}"}
    steps:
      - {for_each: old, in: actor.held, if: stow, steps: [{set: old.hands, to: 0}]}
      - {move: item, to: actor}
      - {set: item.hands, to: item.grip}
    stat_line: {inputs: an item within grasp}
    wording: You may first stow everything that you hold. Take the item in as many hands as its grip needs.
    rulings:
      stowing:
        text: Putting away what you held is part of the same action. So is picking something up.
        describes: [maneuvers.swap_item.steps.old, values.within_grasp]

  reload_or_conjure:
    name: Reload or Conjure
    text: Nock an arrow, wind a crossbow or gather a spell.
    cost:
      - {move_action: 1, if: "weapon.reload in [either_action, move_only]"}
      - {simple_action: 1, if: "weapon.reload in [either_action, simple_only]"}
      - {simple_action: 1, if: weapon.reload == move_only and actor.undecided}
      - {simple_action: 1, move_action: 1, if: weapon.reload == both_actions}
    inputs: {weapon: held item}
    requires: [{that: weapon.is_ranged, else: "{weapon} is not a ranged weapon or a spell"}]
    steps: [{set: weapon.loaded, to: true}]
    stat_line: {cost: the weapon's time to reload}
    rulings:
      one_turn:
        text: Both actions of a slow reload are spent in the same turn.
        describes: maneuvers.reload_or_conjure.cost
