chapter:
  name: Tactics for the narrator
  text: How combatants behave when nobody plays them.

values:
  nearest_enemy:
    hidden: true
    formula: first(one for one in enemies by distance(self, one))
  fighting_distance:
    hidden: true
    formula: max([values.can_reach.bare_hands] + [one.reach for one in held])

tactics:
  ninja:
    name: Ninja
    text: Close in, and attack and defend with your best skill.
    default: true
    habits:
      - do: foresee
        if: >
          actor.read_movement > actor.evasion and actor.partial_action + actor.move_action > 0
          and actor.read_movement > actor.close_combat
      - {do: block, if: actor.close_combat > actor.evasion}
      - {do: deflect_projectile, if: actor.close_combat > actor.evasion}
      - do: dodge
      - {do: draw, if: count(actor.held) == 0, best: weapon.damage}
      - {do: pick_up, if: count(actor.items) == 0}
      - {do: melee_attack, if: actor.close_combat >= actor.ranged_combat}
      - {do: ranged_attack, if: weapon.missile, best: weapon.damage}
      - do: melee_attack
      - do: move
        if: distance(actor, actor.nearest_enemy) > actor.fighting_distance
        with:
          to: >
            toward(actor, actor.nearest_enemy,
            min(maneuvers.move.metres, distance(actor, actor.nearest_enemy) - actor.fighting_distance))
    wording: |
      Against an attack: {foresee} if Read Movement is higher than both Evasion and Close Combat, and you have a partial or a move action left. {block} or {deflect_projectile} if Close Combat is higher than Evasion. Otherwise {dodge}.
      In your turn: if your hands are empty, draw your most damaging weapon. If you carry none, pick one up.
      Make a {melee_attack} if Close Combat is at least as high as Ranged Combat. Otherwise shoot your most damaging Missile weapon, or failing that fight in melee.
      If the nearest enemy is out of reach, {move} until it is within the longest reach that you have in hand.
