chapter:
  name: Tactics
  text: What a combatant does when nobody plays it. This is advice, and no part of the rules.

values:
  gap:
    hidden: true
    formula: >
      min(distance(self, enemy) for enemy in enemies)
      - max([striking_reach(none)] + [item.reach for item in held])
  approach:
    hidden: true
    inputs: {metres: number}
    formula: toward(self, first(enemy for enemy in enemies by distance(self, enemy)), min(metres, gap))
  might_beat:
    name: worth a test
    params: {highest_face: 12}
    inputs: {attack_total: number}
    phrase: "{attack_total} is worth a test"
    formula: attack_total > armor and attack_total < highest_face + reflexes

tactics:
  fighter:
    text: At each choice, do the first of these that you can.
    default: true
    params: {badly_hurt: 1/4, low_readiness: 3}
    habits:
      - do: counter_attack
        if: actor.can_strike(target, weapon) or weapon.is_ranged
        best: actor.attack_bonus(weapon)
      - {do: evade, if: actor.hit_points <= badly_hurt * actor.hit_points.max and trigger.is_strike}
      - do: parry
        if: parry in actor.reaction_abilities and actor.activation > 0 and actor.might_beat(trigger.total)
      - {do: dodge, if: actor.might_beat(trigger.total)}
      - do: protect
        if: actor.hit_points + actor.armor > trigger.target.hit_points + trigger.target.armor + trigger.total
      - {do: parry, if: actor.might_beat(trigger.total)}
      - {do: swap_item, if: count(actor.held) == 0, best: item.damage}
      - {do: shoot, if: weapon.is_ranged, best: weapon.damage}
      - {do: reload_or_conjure, if: not weapon.is_ready and actor.gap <= 0}
      - {do: strike, best: actor.attack_bonus(weapon)}
      - {do: run, if: actor.gap > actor.speed, with: {to: actor.approach(maneuvers.run.moves * actor.speed)}}
      - {do: move, if: actor.gap > 0, with: {to: actor.approach(actor.speed)}}
      - {do: prepare, if: actor.readiness < low_readiness}
    wording: |
      Against an attack: {counter_attack} with your best weapon, but do not throw it. {evade} a strike if you are down to {badly_hurt} of your hit points.
      If the attack is worth a test, {parry} when an ability pays for it, or else {dodge}. {protect} an ally if your hit points and Armor exceed the ally's by more than the attack's total. Failing that, {parry} what is worth a test.
      In your turn: if your hands are empty, take up the most damaging weapon. Shoot your most damaging ranged weapon, or reload if an enemy is in reach. {strike} with your best weapon.
      If no enemy is in reach, close with the nearest, and {run} if one {move} is not enough. Last, {prepare} if your Readiness is below {low_readiness}.
