# my_rules/rules.yaml
changes:
  - change: maneuvers.counter_attack.params.penalty_dice
    to: 1

maneuvers:
  wild_swing:
    name: Wild Swing
    text: All of your strength, and none of your care.
    type: attack
    cost: primary
    params:
      extra_damage: 3
    inputs:
      target: enemy
      weapon: held item
    steps:
      - do: attack
        modify:
          bonus_damage: +extra_damage
      - give: off_balance
        until: start of next turn

  taunt:
    cost: secondary
    text: Mock an enemy, who must face you or lose face.
