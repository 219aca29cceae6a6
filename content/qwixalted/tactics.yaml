chapter:
  name: Tactics
  text: What a combatant does when nobody plays it. This is advice, and no part of the rules.

values:
  gap:
    hidden: true
    formula: >
      min(distance(self, enemy) for enemy in enemies)
      - max([values.can_reach.bare_hands] + [item.reach for item in items])
  approach:
    hidden: true
    inputs: {steps: number}
    formula: toward(self, first(enemy for enemy in enemies by distance(self, enemy)), min(steps, gap))
  attack_dice:
    hidden: true
    inputs: {target: combatant, weapon: optional item}
    terms:
      pool: pool(melee) if weapon == none else pool(weapon.ability) + weapon.damage
      complications: -complication_penalty(0)
      physical_defense: 0 if target.surprised or target.grabbed else -target.physical_defense
      damage_reduction: 0 if weapon != none and weapon.piercing else -target.damage_reduction

tactics:
  fighter:
    text: At each choice, do the first of these that you can.
    default: true
    params: {stunt_dice: 2}
    habits:
      - {do: defensive_stunt, if: actor.fighting_style > 0}
      - {do: ride, if: actor.gap > 0, with: {to: actor.approach(actor.gap)}}
      - {do: move, if: actor.gap > 0, with: {to: actor.approach(maneuvers.move.steps)}}
      - do: attack
        if: actor.attack_dice(target, weapon) > 0
        best: actor.attack_dice(target, weapon)
      - do: attack
        with: {bonus_dice: stunt_dice}
        if: actor.exalt or actor.attack_dice(target, weapon) + stunt_dice > 0
        best: actor.attack_dice(target, weapon)
      - {do: sprint, if: actor.gap > 0, with: {to: actor.approach(actor.gap)}}
      - {do: grab, if: not target.grabbed, with: {bonus_dice: stunt_dice}}
      - do: unnerve
    wording: |
      Against an attack: make a {defensive_stunt} if you have a fighting style.
      In your turn: if no enemy is within reach, {ride} or {move} toward the nearest. {attack} with the weapon and the target that give the most dice.
      If that leaves no dice, attack with a stunt, taking the narrator to award {stunt_dice} bonus dice. Unless you are Exalted, do so only if it gives you a die to roll.
      If you are still too far away, {sprint}. Otherwise {grab} someone who is not yet held, with the same stunt. When all else fails, {unnerve}.
