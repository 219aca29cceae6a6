chapter:
  name: Miracles and blood magic
  text: >
    These rules say what magic costs, and leave what it does to the narrator. A homebrew can add real
    miracles and spells, as the two sample qualities do.

choices:
  magic_effect: {name: effects of magic, members: [story, harm, restore]}

resources:
  concentration: {text: A sheet says how much you bring to the fight.}
  blood: {text: A sheet says how many points you have.}

tables:
  miracle_costs:
    name: Cost of Miracles
    columns: {concentration: number}
    rows:
      basic: {concentration: 5}
      mighty: {concentration: 10}
      divine: {concentration: 15}

values:
  miracle_cost:
    inputs: {rank: miracle_costs}
    formula: miracle_costs[rank].concentration

conditions:
  inspired:
    situation: true
    modify: {miracle_cost: {set: 0}}
    triggers: [{when: after miracle, steps: [remove: inspired]}]
    rulings:
      usually:
        text: >
          The source says that a miracle usually needs concentration. The narrator makes an exception
          by giving this condition.
        describes: conditions.inspired.modify

# A homebrew copies these: a trigger at `worked` that sets `trigger.narrated` to false. Where two
# triggers could both apply, one of them says which comes first, as in `after: healing`.
qualities:
  healing:
    level: X
    text: A sample miracle, for whoever carries it.
    triggers:
      - when: miracle.worked
        if: rank == basic
        steps:
          - {change: target.stamina, by: X}
          - {set: trigger.narrated, to: false}

  withering:
    level: X
    text: A sample spell, for whoever carries it.
    triggers:
      - when: blood_magic.worked
        if: target in bearer.enemies
        steps:
          - drain: [target, X]
          - {set: trigger.narrated, to: false}

procedures:
  narrate_magic:
    name: What Magic Does
    phrase: "ask what the magic does to {target}"
    params: {most: 20}
    inputs: {target: combatant}
    steps:
      - ask: effect
        who: narrator
        text: What does the magic do to {target}?
        type: magic_effect
        default: story
      - {ask: amount, if: effect != story, who: narrator, text: "How much stamina?", min: 1, max: most, default: 1}
      - {drain: [target, amount], if: effect == harm}
      - {change: target.stamina, by: amount, if: effect == restore}
    rulings:
      narrator:
        text: >
          The source lists no miracles or spells. The narrator may have one take or restore stamina,
          even in a wrestler; otherwise its effect belongs to the story.
        describes: procedures.narrate_magic.steps

maneuvers:
  miracle:
    name: Miracle
    text: Call on a higher power.
    type: magic
    cost: {action: 1, concentration: actor.miracle_cost(rank)}
    inputs:
      rank: {type: miracle_costs, default: basic}
      target: {type: combatant, from: combatants, default: actor}
    steps:
      - {let: narrated, name: a matter for the narrator, be: true}
      - {moment: worked, name: it takes effect}
      - {narrate_magic: target, if: narrated}

  blood_magic:
    name: Blood Magic
    text: Work a spell, and pay for it in blood.
    type: magic
    cost: action + blood
    inputs:
      target: {type: combatant, from: combatants, default: actor}
    steps:
      - {let: narrated, name: a matter for the narrator, be: true}
      - {moment: worked, name: it takes effect}
      - {narrate_magic: target, if: narrated}
