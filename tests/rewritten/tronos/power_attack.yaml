changes:
  - change: maneuvers.power_attack.steps
    to:
      - attack: target
        as: blow
        during:
          ready:
            - trade: blow.bonus_dice
              as: give_up_dice
              name: {en: dice given up, pt-BR: dados cedidos}
              max: actor.dice_to_spare(blow)
          hit:
            - {change: blow.bonus_damage, by: "actor.force(give_up_dice, weapon)"}
      - stop_if: blow.cancelled
      - if: blow.degrees > 0
        then: [{shatter: blow}]
        else:
          - ask: struck_guard
            name: {en: blocking item, pt-BR: item atingido}
            who: narrator
            type: optional item
            from: "[one for one in blow.target.held if one.defensive > 0]"
            default: first(one for one in blow.target.held if one.defensive > 0)
          - strike_object:
              {object: struck_guard, total: blow.roll.total, force: "actor.force(give_up_dice, weapon)"}
            if: struck_guard != none
