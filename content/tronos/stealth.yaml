chapter:
  name: Stealth
  text: You cannot target someone whom you have not noticed, or react to what they do.
  describes: passives.stealthy_action.forbid

stats:
  light: {of: scene, type: stealth_conditions, default: ordinary}
  sound: {of: scene, type: stealth_conditions, default: ordinary}
  concealed:
    default: false
    text: "Hidden in some way other than a Stealthy Action, so that only a Search finds you."
    describes: [values.notices, maneuvers.search.steps.actor.spotted]
  exposed: {default: false, text: You have given away where you are.}
  spotted: {name: spotted enemies, type: list of combatant, text: The hidden enemies that you have found or been shown.}
  out_of_sight:
    of: item
    default: false
    text: "Hidden in the scene, until a Search turns it up."
    describes: maneuvers.search.steps.thing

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
  is_hiding:
    name: hiding
    formula: (intention == surprise or concealed) and not exposed
    wording: >
      You are hiding if your Intention is Surprise or you are concealed, until you give away where you
      are.

  notices:
    name: noticing someone
    inputs: {other: combatant}
    formula: >
      not other.is_hiding or other.side == side or other in spotted
      or (not other.concealed and passive(awareness, notice) >= other.initiative)
    stat_line: {given: ""}
    wording: >
      You notice your own side, anyone who is not hiding, and anyone whom you have found or been shown.
      You also notice a hiding enemy whose initiative is no higher than your passive Awareness (Notice),
      unless that enemy is concealed.
    rulings:
      allies:
        text: Your own side always knows where you are.
        describes: values.notices

  unnoticed:
    name: unnoticed enemies
    formula: "[one for one in enemies if not notices(one)]"
    hidden: true

passives:
  stealthy_action:
    name: Stealthy Action
    text: >
      If your Intention is Surprise, you go unnoticed by those whose passive Notice is below your
      initiative.
    describes: [values.is_hiding, values.notices]
    params: {bulk_per_die: 2}
    modify:
      test.bonus_dice:
        - add: light.hiding + sound.hiding + bearer.cover.hiding - floor(bearer.felt_bulk / bulk_per_die)
          if: ability == stealth
          wording: >
            A test of Stealth gains the bonus dice of the light, the sound and your obstacle, and
            loses one for every {bulk_per_die} bulk.
        - add: -light.hiding - sound.hiding
          if: specialty == notice
          wording: A test of Notice loses the bonus dice of the light and the sound.
    forbid:
      - what: maneuver
        if: target != none and not bearer.notices(target)
        because: you have not noticed {target}
        wording: You cannot target someone whom you have not noticed.
      - what: double_attack
        if: not bearer.notices(second_target)
        because: you have not noticed {second_target}
        wording: ""
      - what: maneuver
        if: reaction in cost and responds_to != none and not bearer.notices(responds_to.actor)
        because: you have not noticed {responds_to.actor}
        wording: You cannot spend a reaction on what someone unnoticed does.
    triggers:
      - when: after maneuver
        before: coordinate_battlefield
        if: bearer.is_hiding and type != none
        wording: >
          Once your attack is over, everyone has noticed you. After any other maneuver, the narrator
          says whether it gave you away.
        steps:
          - ask: given_away
            name: given away
            if: type != attack
            who: narrator
            text: Does {maneuver} give away where {bearer} is?
            default: type == intrigue
          - if: type == attack or given_away
            then: [{set: bearer.exposed, to: true}, {set: bearer.concealed, to: false}]
      - when: after change_intention
        if: bearer.intention == surprise
        wording: When you change your Intention to Surprise, you hide afresh, even from those who had found you.
        steps:
          - {set: bearer.exposed, to: false}
          - for_each: watcher
            in: bearer.others
            steps: [{set: watcher.spotted, to: "watcher.spotted - [bearer]"}]
    rulings:
      exposure:
        text: >
          An attack gives you away once the whole maneuver is over. The narrator judges any other
          maneuver; usually speaking does, and the rest do not.
        describes: passives.stealthy_action.triggers.after_maneuver
      hiding_again:
        text: To hide again, Adapt to another Intention and then back to Surprise.
        describes:
          - passives.stealthy_action.triggers.after change_intention
          - procedures.change_intention.requires

  sneak_attack:
    params: {dice: 1}
    if: not target.notices(actor)
    modify:
      attack.unseen: {set: true}
      attack.extra_dice: {add: dice}
    wording: >
      Against a target that has not noticed you, attack at +{dice}D. Its Awareness does not count toward
      its defense.

maneuvers:
  search:
    text: From a new angle, look for whoever is hiding, and for anything hidden in the scene.
    describes: maneuvers.search.requires
    type: focus
    cost: primary
    requires:
      - that: actor.on_the_move
        else: you have not moved to a new angle
        wording: you have moved in this turn
    steps:
      - do: test
        with:
          ability: awareness
          specialty: notice
          bonus_dice: -min(one.cover.hiding for one in actor.unnoticed)
        as: look
        wording: Test Awareness (Notice), less the bonus dice of the obstacle that hides your enemies.
      - set: actor.spotted
        to: actor.spotted + [one for one in actor.unnoticed if look.total >= one.passive(stealth, sneak)]
        wording: You notice each hidden enemy whose passive Stealth (Sneak) your result reaches.
      - for_each: thing
        in: "[one for one in loose_items if one.out_of_sight]"
        wording: You find each hidden item whose difficulty, set by the narrator, your result reaches.
        steps:
          - ask: search_difficulty
            who: narrator
            text: How hard is it to find {thing}?
            type: difficulties
            default: challenging
          - {set: thing.out_of_sight, to: false, if: look.total >= search_difficulty.number}
    rulings:
      new_angle:
        text: Any movement in the same turn gives a new angle.
        describes: [maneuvers.search.requires, procedures.travel.steps.on_the_move]
      one_roll:
        text: >
          One roll is compared with everyone and everything hidden. Where their obstacles differ, it
          takes the least of them.
        describes: maneuvers.search.steps
      things:
        text: A hidden item is Challenging to find, unless the narrator says otherwise.
        describes: maneuvers.search.steps.search_difficulty
