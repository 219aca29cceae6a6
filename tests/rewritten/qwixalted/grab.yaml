changes:
  - change: procedures.harmless_attack.phrase
    to:
      en: "make a Harmless Attack on {target}"
      pt-BR: "faça um Ataque Não Danoso contra {target}"
  - remove: conditions.grabbed
  - remove: maneuvers.grab.wording
  - remove: maneuvers.grab.stat_line
  - change: maneuvers.grab.steps
    to:
      - {harmless_attack: target, as: hold}
      - give: grabbed
        if: hold.attempt.successes > 0
        to: target
        with: {holder: actor}
        until: end of next turn of actor
        modify:
          attack_roll.defenses: {drop: physical_defense, as: target, if: holder.holds(bearer)}
        forbid:
          - what: maneuver
            if: maneuver in [move, sprint, ride] and holder.holds(bearer)
            because: "{holder} is holding you"

values:
  holds:
    name: {en: keeping a hold, pt-BR: mantendo o agarrão}
    phrase:
      en: "{self} can still reach {other}"
      pt-BR: "{self} ainda alcança {other}"
    inputs: {other: combatant}
    formula: not is_out and can_reach(other, none)
