changes:
  - remove: maneuvers.counter_attack.stat_line
  - change: maneuvers.counter_attack.requires
    to:
      - {that: trigger.type != none, else: there is no action to answer}
      - {if: trigger.is_over, that: trigger.type == movement, else: there is no action to answer}
  - change: maneuvers.counter_attack.steps
    to:
      - {give: off_balance, until: start of next turn}
      - attack: trigger.actor
        as: blow
        modify: {penalty_dice: +penalty_dice, bonus_damage: +trigger.actor.charge(actor)}
      - stop_if: trigger.is_over
      - ask: stop_action
        if: blow.wounds > 0 or (blow.injuries > 0 and primary not in trigger.cost)
        default: true
      - {cancel: trigger, if: stop_action}
