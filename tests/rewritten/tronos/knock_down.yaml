changes:
  - remove: conditions.tripping
  - remove: maneuvers.knock_down.stat_line
  - change: maneuvers.knock_down.inputs.fall_too.name
    to: {en: to follow it down, pt-BR: cair junto}
  - change: maneuvers.knock_down.params
    to: {grabbing_dice: 1}
  - change: maneuvers.knock_down.steps
    to:
      - give: tripping
        name: {en: set to knock down, pt-BR: pronto para derrubar}
        with: {fall_too: fall_too}
        until: end of this turn
        modify:
          attack.extra_dice: {add: grabbing_dice, if: fall_too and grabs(weapons)}
          attack.armor: {add: target.agility, if: give_up_degrees == 1 and roll.total >= target.footing}
        triggers:
          - when: attack.weighed
            after: disarming_blow
            if: roll.total >= target.footing
            steps:
              - owe_degrees: trigger
              - afterwards:
                  - if: trigger.give_up_degrees > 0
                    then:
                      - knock_over: trigger
                      - {go_down: [], if: fall_too and grabs(weapons)}
          - when: after attack
            before: shooting
            if: origin == none or origin.maneuver != sweeping_attack
            steps: [{remove: tripping}]
