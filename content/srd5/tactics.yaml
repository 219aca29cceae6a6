chapter:
  name: Tactics
  text: How a combatant fights when no person plays it.

values:
  quarry:
    name: nearest enemy
    formula: first(foe for foe in enemies by way(self, foe))
  promise:
    of: item
    inputs: {other: combatant}
    name: likely harm
    cases:
      - {if: damage == none, then: 0}
      - {if: reaches(other) or not owner.is_engaged, then: damage_dealt.average}
      - {else: damage_dealt.average / 2}
  is_engaged:
    formula: any(distance(self, foe) <= 5 for foe in enemies)
  fights_up_close:
    name: a close fighter
    formula: >
      not spellcaster and max(one.damage_dealt.average for one in items if one.damage != none and one.melee_reach != none)
      >= max(one.damage_dealt.average for one in items if one.damage != none)
  gain:
    inputs: {caught: list of combatant}
    phrase: "the gain of catching {caught}"
    formula: >
      count(one for one in caught if one in enemies)
      - 2 * count(one for one in caught if one.side == side and not one.dead)

tactics:
  straightforward:
    default: true
    habits:
      - {do: opportunity_attack, best: weapon.promise(trigger.actor)}
      - {do: shield, if: trigger.total < actor.armor_class + maneuvers.shield.bonus}
      - do: uncanny_dodge
      - do: stand_up
      - {do: second_wind, if: 2 * actor.hit_points <= actor.hit_points.max}
      - follow: casting
      - do: attack
        if: target in actor.enemies and not weapon.is_rolled and weapon.recharge != none and not weapon.is_open and actor.gain(actor.caught_by(weapon, target)) > 0
        best: actor.gain(actor.caught_by(weapon, target))
      - {do: rush, with: {target: actor.quarry}, if: "distance(actor, target) > actor.movement + 5"}
      - do: move
        with: {to: "toward(actor, actor.quarry, actor.movement)"}
        if: actor.fights_up_close and not actor.is_engaged
      - do: multiattack
        if: target in actor.enemies and all(one.can_attack(target) or one.spent for one in actor.multiattack)
        best: -target.hit_points
      - do: attack
        if: target in actor.enemies and weapon.is_rolled
        best: 100 * weapon.promise(target) - target.hit_points
      - {do: off_hand_attack, if: target in actor.enemies and weapon.reaches(target), best: -target.hit_points}
      - {do: action_surge, if: actor.action == 0 and actor.is_engaged}
      - {do: attack, if: target in actor.enemies and weapon.condition not in target.conditions}
      - do: escape
      - do: quick_hide
      - do: move
        with: {to: "toward(actor, actor.quarry, actor.movement)"}
        if: actor.action > 0 and not actor.is_engaged
      - do: dash
        if: not actor.is_engaged and toward(actor, actor.quarry, actor.pace) != actor.at
  casting:
    habits:
      - {do: healing_word, if: target.side == actor.side and target.hit_points == 0}
      - {do: healing_word, with: {slot: second}, if: target.side == actor.side and target.hit_points == 0}
      - {do: cure_wounds, if: target.side == actor.side and target.hit_points == 0}
      - do: fireball
        if: fireball in actor.spells and actor.spell_slots.third > 0 and actor.gain(burst(centre, maneuvers.fireball.radius)) > 1
        best: actor.gain(burst(centre, maneuvers.fireball.radius))
      - do: lightning_bolt
        if: lightning_bolt in actor.spells and actor.gain(line(actor, target, maneuvers.lightning_bolt.length)) > 0
        best: target.hit_points
      - do: burning_hands
        if: burning_hands in actor.spells and actor.gain(cone(actor, target, maneuvers.burning_hands.length)) > 1
      - {do: hold_person, if: not actor.concentrating and target.hit_points > 20, best: target.hit_points}
      - do: bless
        with: {targets: "[one for one in actor.allies if one in burst(actor, maneuvers.bless.range)]"}
        if: actor.spell_slots.first == actor.spell_slots.first.max and count(targets) > 1
      - {do: magic_missile, with: {slot: second}, if: target in actor.enemies, best: -target.hit_points}
      - {do: magic_missile, if: target in actor.enemies and actor.spell_slots.first > 1, best: -target.hit_points}
      - {do: fire_bolt, if: target in actor.enemies, best: -target.hit_points}
      - {do: sacred_flame, if: target in actor.enemies, best: -target.hit_points}
