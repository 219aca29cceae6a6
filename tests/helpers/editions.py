"""A small game in two editions, and homebrews of the first."""

from pathlib import Path

from conftest import write

FIRST = """
id: moor
version: 1.2.0
stats: {muscle: {default: 2}, done: {default: false, hidden: true}}
resources: {grit: {max: 10}, action: {max: 1, reset: start of turn}}
values: {down: {decides: out, formula: grit == 0}}
tables:
  hurts: {key: force, columns: {harm: number}, rows: {up to 2: [1], 3+: [4]}}
maneuvers:
  punch:
    cost: action
    params: {bonus: 1, reach: 1}
    inputs: {target: enemy}
    requires: [{that: "distance(actor, target) <= reach"}]
    steps:
      - {let: force, be: actor.muscle + bonus}
      - {let: damage, be: "hurts[force].harm"}
      - {change: target.grit, by: -damage}
  kick:
    cost: action
    inputs: {target: enemy}
    steps:
      - {change: actor.grit, by: -1}
      - {change: target.grit, by: -3}
  rest: {cost: action, steps: [{change: actor.grit, by: 1}, {set: actor.done, to: true}]}
  shout: {cost: action, steps: [{change: actor.grit, by: 0}]}
"""
SECOND = """
id: moor
version: 2.0.0
renamed:
  muscle: brawn
  maneuvers.punch.steps.damage: procedures.land.steps.damage
  tables.hurts.rows.3+: tables.blows.rows.3+
stats: {brawn: {default: 2}}
resources: {grit: {max: 10}, action: {max: 1, reset: start of turn}}
values: {down: {decides: out, formula: grit == 0}}
tables:
  hurts: {key: force, columns: {harm: number}, rows: {up to 2: [1]}}
  blows: {key: force, columns: {harm: number}, rows: {3+: [4]}}
procedures:
  land:
    inputs: {target: combatant, force: number}
    steps:
      - {let: damage, name: harm done, be: "hurts[force].harm"}
      - {change: target.grit, by: -damage}
maneuvers:
  punch:
    cost: action
    params: {bonus: 1, reach: 2}
    inputs: {target: enemy}
    requires: [{that: "distance(actor, target) <= reach"}]
    steps:
      - {let: force, be: actor.brawn + bonus}
      - if: force < 3
        then: [{land: [target, force]}]
        else: [{change: target.grit, by: "-blows[force].harm"}]
  kick:
    cost: action
    inputs: {target: enemy}
    steps:
      - {change: target.grit, by: -3}
      - {change: actor.grit, by: -1}
  rest: {cost: action, steps: [{change: actor.grit, by: 2}]}
"""


def editions(second=SECOND):
    write(".", {"moor-1/pack.yaml": FIRST, "moor-2/pack.yaml": second})


def house(*changes, more="", name="house", extends='{moor: "1"}'):
    listed = "changes:\n" * bool(changes) + "".join(f"  - {one}\n" for one in changes)
    manifest = f"# Ours.\nid: {name}\nextends: {extends}\n"
    write(
        name,
        {
            "pack.yaml": manifest,
            "rules.yaml": f"# Agreed.\n{listed}{more}" if listed or more else "{}",
        },
    )


def on_disk():
    return {str(one): one.read_bytes() for one in Path().rglob("*") if one.is_file()}
