chapter:
  name: Miracles and blood magic
  text: >
    These rules say what magic costs, and leave what it does to the narrator. A homebrew can add real
    miracles and spells, as the two sample qualities do.

choices:
  magic_effect:
    name: effects of magic
    members: [story, harm, restore]

resources:
  concentration:
    text: What miracles are paid with. A sheet says how much you bring to the fight.
    describes: maneuvers.miracle.cost
  blood:
    text: What blood magic is paid with. A sheet says how many points you have.
    describes: maneuvers.blood_magic.cost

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
    name: cost of a miracle
    hidden: true
    inputs: {rank: miracle_costs}
    formula: miracle_costs[rank].concentration

conditions:
  inspired:
    situation: true
    text: Your next miracle needs no concentration. It still takes your action.
    describes: [conditions.inspired.modify, maneuvers.miracle.cost, maneuvers.miracle.steps.inspired]
    modify:
      miracle_cost: {set: 0, wording: ""}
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
    text: A sample. While you carry it, your basic miracle gives its target X stamina.
    describes: qualities.healing.triggers
    triggers:
      - when: miracle.worked
        if: rank == basic
        wording: This takes the place of the narrator's choice of effect.
        steps:
          - {change: target.stamina, by: X}
          - {set: trigger.narrated, to: false}

  withering:
    level: X
    text: A sample. While you carry it, your blood magic deals X damage to an enemy.
    describes: qualities.withering.triggers
    triggers:
      - when: blood_magic.worked
        if: target in bearer.enemies
        wording: This takes the place of the narrator's choice of effect.
        steps:
          - {do: drain, with: {target: target, amount: X}}
          - {set: trigger.narrated, to: false}

procedures:
  narrate_magic:
    name: What Magic Does
    params: {most: 20}
    inputs: {target: combatant}
    stat_line: {inputs: ""}
    steps:
      - ask: effect
        who: narrator
        text: What does the magic do to {target}?
        type: magic_effect
        default: story
        wording: >
          The narrator decides whether the magic harms its target, restores them, or only affects the
          story.
      - ask: amount
        if: effect != story
        who: narrator
        text: How much stamina?
        min: 1
        max: most
        default: 1
        wording: To harm or restore, the narrator names an amount from 1 to {most}.
      - do: drain
        if: effect == harm
        wording: Harm deals that much Damage. Restoring gives that much stamina.
      - {change: target.stamina, by: amount, if: effect == restore, wording: ""}
    rulings:
      narrator:
        text: >
          The source lists no miracles or spells. The narrator may have one take or restore up to
          {most} stamina, even in a wrestler; otherwise its effect belongs to the story.
        describes: procedures.narrate_magic.steps

maneuvers:
  miracle:
    name: Miracle
    text: Call on a higher power for a basic, a mighty or a divine miracle.
    type: magic
    cost: {action: 1, concentration: actor.miracle_cost(rank)}
    inputs:
      rank: {type: miracle_costs, default: basic}
      target: {type: combatant, from: combatants, default: actor}
    stat_line:
      cost: action + concentration, by the Cost of Miracles
      inputs: the miracle's rank; any target, yourself included
    steps:
      - remove: inspired
        wording: If you are inspired, it costs no concentration, and the inspiration is spent.
      - {let: narrated, name: left to the narrator, be: true, wording: ""}
      - moment: worked
        name: a miracle takes effect
        wording: ""
      - do: narrate_magic
        if: narrated
        wording: The miracle takes effect. Unless another rule says how, see What Magic Does.

  blood_magic:
    name: Blood Magic
    text: Work a spell, and pay for it in blood.
    describes: maneuvers.blood_magic.cost
    type: magic
    cost: action + blood
    inputs:
      target: {type: combatant, from: combatants, default: actor}
    stat_line: {inputs: "any target, yourself included"}
    steps:
      - {let: narrated, name: left to the narrator, be: true, wording: ""}
      - moment: worked
        name: blood magic takes effect
        wording: ""
      - do: narrate_magic
        if: narrated
        wording: The spell takes effect. Unless another rule says how, see What Magic Does.
