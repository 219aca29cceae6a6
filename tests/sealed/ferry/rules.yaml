chapter:
  name: On deck
  text: A shove costs the target some footing.
  describes: maneuvers.shove.steps

stats:
  brawn: {default: 2}
  nerve: {default: 1}

resources:
  footing:
    text: Each blow takes its force from it.
    describes: procedures.blow.steps
    max: 10
  action: {max: 1, reset: start of turn}

tables:
  forces:
    name: Force by brawn
    describes: [values.heave]
    key: brawn
    columns:
      force: {formula: 2 * brawn}
    rows: {1: , 2: , 3: }

values:
  overboard:
    decides: out
    formula: footing == 0
    phrase: "{self} is overboard"
    denial: "{self} is on deck"
  heave: {formula: 2 * brawn, hidden: true}

conditions:
  soaked:
    text: {en: Wet through., pt-BR: Encharcado.}
    params: {chill: 1}
    modify:
      blow.force: {add: -chill, wording: "Your blows have {chill} less force."}
  seasick:
    text: You can do nothing at all.
    forbid: [{what: maneuver, because: you are seasick, wording: ""}]

procedures:
  blow:
    inputs: {target: combatant}
    steps:
      - {let: force, be: actor.heave, wording: ""}
      - {change: target.footing, by: -force, wording: The target loses twice your brawn in footing.}
      - {moment: landed}
      - {give: soaked, to: target, if: target.footing < 5}

maneuvers:
  shove:
    text: Put your shoulder into it.
    cost: action
    inputs: {target: enemy}
    requires:
      - {that: not actor.overboard, else: you are in the water}
    steps:
      - {do: blow, with: {target: target}}
    stat_line: {requires: you are aboard}
    wording: Land a Blow on an enemy.
    rulings:
      enemies: {text: Friends cannot be shoved., describes: maneuvers.shove.inputs}
  brace:
    cost: action
    params: {paces: 2}
    steps:
      - {change: actor.footing, by: paces, wording: "Regain {paces} footing."}
      - {give: seasick, if: actor.nerve < 1, until: end of round}
      - {remove: soaked}

translations:
  - {en: "Regain {paces} footing.", pt-BR: Recupere dois de equilíbrio.}
  - {en: Land a Blow on an enemy., pt-BR: Acerte um golpe num inimigo.}
