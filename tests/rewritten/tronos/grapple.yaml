changes:
  - remove: maneuvers.grapple.wording
  - remove: maneuvers.grapple.stat_line
  - change: maneuvers.grapple.requires
    to: [{that: not weapon.is_ranged, else: "{weapon} is not for close combat"}]
  - change: maneuvers.grapple.steps
    to:
      - {give: pinning, with: {victim: target}, until: end of this turn}
      - attack: {reach: "actor.grappling_reach(target, weapon)"}
        as: blow
        modify:
          extra_dice:
            add: dice_per_degree * actor.initiative_degrees(target)
            if: actor.intention == restrain
        during:
          declared:
            - {cancel: blow, if: actor.pins(target)}
          weighed:
            - if: actor.intention == kill or weapon.claws
              then: [{owe_degrees: [blow, degrees_kept]}]
              else: [{owe_degrees: blow}]
      - take_hold: {target: blow.target, level: blow.give_up_degrees}
