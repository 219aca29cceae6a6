chapter:
  name: Stealth
  text: You cannot target someone whom you have not noticed, or react to what they do.
  describes: passives.stealthy_action.forbid

stats:
  light: {of: scene, type: stealth_conditions, default: ordinary}
  sound: {of: scene, type: stealth_conditions, default: ordinary}
  concealed: {default: false, text: Hidden in some way other than a Stealthy Action.}
  exposed: {default: false, text: You have given away where you are.}
  spotted: {name: spotted enemies, type: list of combatant, text: The hidden enemies that you have found or been shown.}
  out_of_sight: {of: item, default: false, text: Hidden in the scene.}

tables:
  stealth_conditions:
    name: Light and Sound
    text: >
      Stealth gains these bonus dice, and Notice loses them. The obstacle that hides someone counts
      the same way.
    describes: passives.stealthy_action.modify
    columns:
      hiding: {name: Stealth, notation: "+{n}B"}
    rows:
      ordinary: {hiding: 0}
      harsh_light: {name: strong light and shadow, hiding: -1}
      dim_light: {hiding: 1}
      darkness: {name: total darkness, hiding: 2}
      noisy: {hiding: 1}
      echoing: {name: silent and echoing, hiding: -1}
    rulings:
      tests_only:
        text: These are dice, so they change tests and leave passive results alone.
        describes: [passives.stealthy_action.modify, values.passive.terms]

values:
  is_hiding: {name: hiding, formula: (intention == surprise or concealed) and not exposed}

  notices:
    name: noticing someone
    phrase: "{self} has noticed {other}"
    inputs: {other: combatant}
    formula: >
      not other.is_hiding or other.side == side or other in spotted
      or (not other.concealed and passive(awareness, notice) >= other.initiative)
    wording: >
      You notice your own side, anyone who is not hiding, and anyone whom you have found or been shown.
      You also notice a hiding enemy whose initiative is no higher than your passive Awareness (Notice),
      unless that enemy is concealed.

  unnoticed: {formula: "[one for one in enemies if not notices(one)]", hidden: true}

passives:
  stealthy_action:
    name: Stealthy Action
    params: {bulk_per_die: 2}
    modify:
      test.bonus_dice:
        - add: light.hiding + sound.hiding + bearer.cover.hiding - 1 per bulk_per_die bearer.felt_bulk
          if: ability == stealth
        - {add: -light.hiding - sound.hiding, if: specialty == notice}
    forbid:
      - {what: maneuver, if: target != none and not bearer.notices(target), because: "you have not noticed {target}"}
      - {what: double_attack, if: not bearer.notices(second_target), because: "you have not noticed {second_target}"}
      - what: maneuver
        if: reaction in cost and responds_to != none and not bearer.notices(responds_to.actor)
        because: you have not noticed {responds_to.actor}
    triggers:
      - when: after maneuver
        before: coordinate_battlefield
        if: bearer.is_hiding and type != none
        steps:
          - ask: given_away
            if: type != attack
            who: narrator
            text: Does {maneuver} give away where {bearer} is?
            default: type == intrigue
          - if: type == attack or given_away
            then: [{set: bearer.exposed, to: true}, {set: bearer.concealed, to: false}]
    wording: >
      A test of Stealth gains the bonus dice of the light, the sound and your obstacle, and loses one for
      every {bulk_per_die} bulk. A test of Notice loses those of the light and the sound.

      You cannot target someone whom you have not noticed, or spend a reaction on what they do.

      Once your attack is over, everyone has noticed you. After any other maneuver, the narrator says
      whether it gave you away. Usually speaking does, and the rest do not.

  hiding_again:
    name: Hiding Again
    triggers:
      - when: after change_intention
        if: bearer.intention == surprise
        steps:
          - {set: bearer.exposed, to: false}
          - for_each: watcher
            in: bearer.enemies
            steps:
              - ask: slips_away
                who: narrator
                text: Can {bearer} hide from {watcher}?
                default: not watcher.can_reach(bearer, max(watcher.longest_reach, 1))
              - {set: watcher.spotted, to: "watcher.spotted - [bearer] + ([] if slips_away else [bearer])"}
    wording: >
      When you change your Intention to Surprise, the narrator says from which enemies you can hide
      afresh. Usually you cannot from one who can reach you, or is beside you. Any enemy from whom you cannot hide
      goes on noticing you.
    rulings:
      actions_only:
        text: Surprise hides what you do, and not you. Nobody vanishes in front of an enemy's blade.
        describes: passives.hiding_again.triggers

  sneak_attack:
    params: {dice: 1}
    modify:
      attack.unseen: {set: true, if: not target.notices(actor)}
      attack.extra_dice: {add: dice, if: unseen}

maneuvers:
  search:
    text: From a new angle, look for whoever is hiding, and for anything hidden in the scene.
    type: focus
    cost: primary
    requires: [{that: actor.on_the_move, else: you have not moved to a new angle}]
    steps:
      - test: {ability: awareness, specialty: notice, bonus_dice: -min(one.cover.hiding for one in actor.unnoticed)}
        as: look
      - set: actor.spotted
        to: actor.spotted + [one for one in actor.unnoticed if look.total >= one.passive(stealth, sneak)]
      - for_each: thing
        in: "[one for one in loose_items if one.out_of_sight]"
        steps:
          - ask: search_difficulty
            who: narrator
            text: How hard is it to find {thing}?
            type: difficulties
            default: challenging
          - {set: thing.out_of_sight, to: false, if: look.total >= search_difficulty.number}
    wording: >
      Test Awareness (Notice), less the bonus dice of the least obstacle that hides an enemy. You notice
      each hidden enemy whose passive Stealth (Sneak) your result reaches, and find each hidden item whose
      difficulty it reaches. The narrator sets that, usually at Challenging.
    rulings:
      new_angle:
        text: Any movement in the same turn gives a new angle.
        describes: maneuvers.search.requires
