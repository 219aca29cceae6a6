chapter:
  name: Wounds and aid

options:
  usual_wound_limit: {default: 7, min: 1}
  wounds_per_die: {name: wounds per lost die, default: 2, min: 0}

stats:
  wounds: {text: The harm that you have taken so far., min: 0}
  wound_limit: {text: "Your own limit, or 0 for the usual one.", describes: values.incapacitated, min: 0}

values:
  wound_penalty:
    formula: floor(wounds / options.wounds_per_die) if options.wounds_per_die > 0 else 0
    rulings:
      penalty:
        text: Wounds cost dice on every roll, and never lower a defense.
        describes: [values.wound_penalty, values.pool.terms.wounds]
        option: wounds_per_die
  incapacitated:
    decides: out
    formula: wounds >= (wound_limit if wound_limit > 0 else options.usual_wound_limit)
    rulings:
      limit:
        text: The chapter gives no health track. You are out when your wounds reach your limit.
        describes: values.incapacitated
        option: usual_wound_limit

procedures:
  take_wounds:
    name: Taking Wounds
    phrase: "{actor} {actor:you=take|takes} wounds for {successes}"
    params: {per_success: 1}
    inputs: {successes: number}
    steps: [{change: actor.wounds, by: per_success * successes}]

  hazard:
    name: Unavoidable Harm
    text: A fall, or anything else that cannot be dodged. The narrator says how many dice it has.
    inputs: {dice: {type: number, name: dice of harm}}
    steps:
      - {roll: harm, dice: dice - actor.damage_reduction, sides: 6}
      - take_wounds: successes_on(harm)
    rulings:
      falls:
        text: Such harm is an attack with no attacker. Only Damage Reduction comes off its dice.
        describes: procedures.hazard.steps.harm

  channel_aid:
    name: Channeling Aid
    phrase: "channel {successes} to an ally as aid"
    inputs: {successes: {type: number, name: successes given up}}
    steps:
      - ask: aided_ally
        text: Who gets the aid dice?
        type: combatant
        from: actor.allies
        default: first(actor.allies)
      - give: aid_dice
        to: aided_ally
        level: successes
        until: after test
        wording: That ally has one aid die for each success given up, on its next roll only.

conditions:
  aid_dice:
    level: X
    stacks: true
    modify: {pool: +X}
    rulings:
      exchange:
        text: Each success given up is one die on an ally's next roll, of any kind and at any range.
        describes: [conditions.aid_dice, procedures.channel_aid]
