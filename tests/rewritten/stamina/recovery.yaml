changes:
  - {change: procedures.drain.name, to: {en: blow, ru: удар}}
  - remove: conditions.resting
  - change: procedures.recover.params
    add: {extra_damage: 2}
  - change: procedures.recover.steps
    to:
      - {change: actor.stamina, by: base + actor.meditation}
      - give: resting
        until: start of next turn
        modify:
          drain.amount: {add: extra_damage, as: target, if: origin == none or origin.type != magic}
        forbid: [{what: maneuver, because: you are resting}]
