chapter:
  name: Wounds and aid
  text: Each success of an attack is a wound, unless the attacker turns it into help for a friend.
  describes:
    - procedures.take_wounds.steps
    - procedures.take_wounds.params.per_success
    - maneuvers.attack.steps.take_wounds
    - procedures.attack_roll.steps.aid
    - procedures.attack_roll.steps.successes

options:
  usual_wound_limit:
    name: Usual wound limit
    text: The wounds that put a character out, where the sheet gives no limit of its own.
    describes: values.incapacitated
    default: 7
    min: 1
  wounds_per_die:
    name: Wounds for each lost die
    text: How many wounds cost one die on every roll, or 0 for no penalty.
    describes: [values.wound_penalty, values.pool.terms.wounds]
    default: 2
    min: 0

stats:
  wounds: {min: 0, text: The harm that you have taken so far.}
  wound_limit:
    text: "The wounds that put you out, or 0 for the usual limit."
    describes: values.incapacitated
    min: 0

values:
  wound_penalty:
    formula: floor(wounds / options.wounds_per_die) if options.wounds_per_die > 0 else 0
    wording: >
      Divide your wounds by the option “Wounds for each lost die”, and round down. Every roll that you
      make loses that many dice. If the option is 0, there is no penalty.
    rulings:
      penalty:
        text: Wounds cost dice on every roll, rounding down, and never lower a defense.
        describes:
          - values.wound_penalty
          - values.pool.terms.wounds
          - values.physical_defense
          - values.damage_reduction
          - values.mental_defense
        option: wounds_per_die

  incapacitated:
    decides: out
    formula: wounds >= (wound_limit if wound_limit > 0 else options.usual_wound_limit)
    wording: >
      You are out of the fight once your wounds reach your wound limit, or the usual limit if you have
      none of your own.
    rulings:
      limit:
        text: The chapter gives no health track. You are out when your wounds reach your limit.
        describes: values.incapacitated
        option: usual_wound_limit

procedures:
  take_wounds:
    name: Taking Wounds
    params: {per_success: 1}
    inputs: {successes: number}
    steps:
      - {change: actor.wounds, by: per_success * successes}
    stat_line: {inputs: ""}
    wording: Each success against you adds {per_success} to your wounds.

  hazard:
    name: Unavoidable Harm
    text: A fall, or anything else that cannot be dodged. The narrator says how many dice it has.
    inputs: {dice: number}
    steps:
      - {roll: harm, dice: dice - actor.damage_reduction, sides: 6}
      - {do: take_wounds, with: {successes: successes_on(harm)}}
    stat_line: {inputs: ""}
    wording: >
      Take your Damage Reduction off those dice, and roll the rest. You take wounds for the successes.
    rulings:
      falls:
        text: Such harm is an attack with no attacker. Only Damage Reduction comes off its dice.
        describes: procedures.hazard.steps.harm

  channel_aid:
    name: Channeling Aid
    inputs: {successes: number}
    steps:
      - ask: give_up_successes
        name: successes given up
        if: count(actor.allies) > 0
        text: How many successes become aid dice?
        min: 0
        max: successes
        default: 0
      - if: give_up_successes > 0
        then:
          - ask: aided_ally
            text: Who gets the aid dice?
            type: combatant
            from: actor.allies
            default: first(actor.allies)
          - give: aid_dice
            to: aided_ally
            level: give_up_successes
            until: after test
    stat_line: {inputs: ""}
    wording: >
      After an Attack Roll, you may give up any of its successes to help one ally. Each becomes an aid
      die on that ally's next roll.

conditions:
  aid_dice:
    text: You have X more dice on your next roll.
    describes: [values.pool.terms.aid, procedures.channel_aid.steps.aid_dice]
    level: X
    stacks: true
    rulings:
      exchange:
        text: >
          Each success given up is one die on an ally's next roll, whatever that roll is and however
          far off the ally stands. Aid from several attacks adds up.
        describes:
          - conditions.aid_dice.stacks
          - values.pool.terms.aid
          - procedures.channel_aid.steps.aided_ally
          - procedures.channel_aid.steps.aid_dice
