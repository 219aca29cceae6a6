# friday_table/changes.yaml
changes:
  - change: maneuvers.counter_attack.params.penalty_dice
    was: 2
    to: 1
  - change: items.dagger.qualities
    add: {cruel: 1}
  - change: intentions.surprise.allows
    add: movement
  - change: maneuvers.counter_attack.steps
    after: blow
    add:
      - {change: actor.fatigue, by: +1}
  - change: maneuvers.counter_attack.rulings
    add: {tiring: At our table a Counter-Attack is tiring.}
  - remove: maneuvers.exclaim

maneuvers:
  jab:
    from: light_attack
    params: {damage_penalty: 2}
  taunt:
    cost: secondary
    text: Mock an enemy, who must face you or lose face.
