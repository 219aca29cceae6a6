chapter:
  name: Bestiary
  text: Three who go down into the halls, and two who wait there.

creatures:
  warden:
    text: First through every door.
    might: 3
    vigor: 24
    items:
      sword: {from: sword, hands: 1}
      mail: {from: mail}
  scout:
    text: Counts the arrows, and the ways out.
    agility: 3
    vigor: 16
    items:
      bow: {from: bow, hands: 2}
      leathers: {from: leathers}
  rime_witch:
    text: Carries winter in one hand and a furnace in the other.
    agility: 2
    will: 3
    vigor: 14
    sorcery: 4
    resistances: [frost]
    items:
      knife: {from: rime_knife, hands: 1}
  cinder_imp:
    text: Small, quick and never alone.
    agility: 2
    vigor: 11
    sorcery: 2
    resistances: [fire]
    weaknesses: [frost]
    items:
      brand: {from: brand, hands: 1}
  slag_brute:
    text: A spill from the old forges that stood up.
    might: 3
    agility: -1
    vigor: 28
    resistances: [steel]
    weaknesses: [frost]
    items:
      maul: {from: maul, hands: 2}

tactics:
  delver:
    name: How They Fight
    default: true
    habits:
      - do: parry
        if: >-
          trigger.to_hit.total >= actor.armor_class
          and trigger.to_hit.total < actor.armor_class + maneuvers.parry.bonus
      - do: smother
        if: actor.burning > 1
      - do: cinder_burst
        if: actor.gain_at(center) > 1
        best: caught(actor.enemies, center)
      - do: aim
        if: actor.action_points == actor.action_points.max and actor.has_a_target
      - do: strike
        best: -target.hit_points
      - do: stride
        if: not actor.has_a_target
        with:
          to: toward(actor, actor.quarry, actor.approach)
      - do: jab
        if: target.hit_points <= 3

values:
  has_a_target:
    formula: any(distance(self, foe) <= max(weapon.reach for weapon in held) for foe in enemies)
  gain_at:
    name: gain
    inputs: {center: position}
    formula: caught(enemies, center) - caught(allies + [self], center)
  caught:
    of: scene
    phrase: "the number caught around {center} among {group}"
    inputs: {group: list of combatant, center: position}
    formula: count(one for one in group if distance(one, center) <= maneuvers.cinder_burst.radius)
  quarry:
    formula: first(enemies)
  approach:
    formula: min(maneuvers.stride.paces, distance(self, quarry) - 1)
