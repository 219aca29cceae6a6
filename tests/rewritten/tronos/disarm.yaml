changes:
  - remove: conditions.disarming_blow
  - change: maneuvers.disarm.steps
    to:
      - give: disarming_blow
        name: {en: set to disarm, pt-BR: pronto para desarmar}
        until: [after attack, end of this turn]
        triggers:
          - when: attack.weighed
            if: target.main_weapon != none
            steps:
              - ask: prize
                name: {en: prize, pt-BR: arma visada}
                type: item
                from: "[one for one in target.held if not one.natural]"
                default: target.main_weapon
              - if: roll.total >= target.passive(fighting, prize.specialty)
                then:
                  - owe_degrees: trigger
                  - afterwards:
                      - ladder: trigger.give_up_degrees
                        rungs:
                          1: [{loosen: prize}]
                          2: [{fling: [trigger, prize]}]
                          3: [{fling: [trigger, prize, true]}]
                          4: [{seize: [trigger, prize]}]
