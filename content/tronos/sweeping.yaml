chapter: {joins: attack_maneuvers}

choices:
  sweep:
    name: ways to sweep
    members: {leftward: from right to left, rightward: from left to right, downward: from above to below}

values:
  swept:
    name: others in the way
    inputs: {target: combatant, weapon: item, way: sweep}
    formula: >
      [one for one in others if one != target and not one.is_out and can_reach(one, weapon.reach)
      and in_arc(target, one, way) by (-one.at.z if way == downward else -alignment(target, one))]
    wording: >
      A sweep comes to everyone within the weapon's reach, and still in the fight, in the half circle
      that starts at the target. It takes them in the order that the weapon passes them. A downward
      sweep finds those in line with the target and no higher, from the top down.

  busier_side:
    phrase: toward the side with more enemies
    type: sweep
    inputs: {target: combatant, weapon: item}
    formula: >
      rightward if count(swept(target, weapon, rightward) - allies) > count(swept(target, weapon, leftward) - allies)
      else leftward
    hidden: true

  in_arc:
    inputs: {target: combatant, other: combatant, way: sweep}
    cases:
      - {if: way == leftward, then: "leftward_of(target, other) >= 0"}
      - {if: way == rightward, then: "leftward_of(target, other) <= 0"}
      - else: leftward_of(target, other) == 0 and ahead_of(target, other) >= 0 and other.at.z <= target.at.z
    hidden: true

  # As you face the target, these are above 0 for someone on your left, and for someone in front.
  leftward_of:
    inputs: {target: combatant, other: combatant}
    formula: (target.at.x - at.x) * (other.at.y - at.y) - (target.at.y - at.y) * (other.at.x - at.x)
    hidden: true
  ahead_of:
    inputs: {target: combatant, other: combatant}
    formula: (target.at.x - at.x) * (other.at.x - at.x) + (target.at.y - at.y) * (other.at.y - at.y)
    hidden: true

  # It falls from 1 for someone straight ahead to -1 for someone straight behind.
  alignment:
    inputs: {target: combatant, other: combatant}
    formula: ahead_of(target, other) / max(abs(ahead_of(target, other)) + abs(leftward_of(target, other)), 1)
    hidden: true
