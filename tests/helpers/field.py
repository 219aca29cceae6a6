"""A game with nothing but walking, shoving, shooting and areas, for tests of terrain."""

from textwrap import dedent, indent

from conftest import run, write

RULES = """
id: field
stats:
  arm: {default: 1}
  entered: {default: 0}
  left: {default: 0}
  passed: {default: 0}
resources:
  life: {max: 3}
  action: {start: 1, reset: start of turn}
  movement: {start: 6, reset: start of turn}
values:
  down: {decides: out, formula: life == 0}
  armspan: {decides: reach, formula: arm}
  apart: {inputs: {other: combatant}, formula: "distance(self, other)"}
passives:
  watching:
    as: watcher
    triggers:
      - {when: entering reach, steps: [{change: bearer.entered, by: 1}]}
      - {when: leaving reach, steps: [{change: bearer.left, by: 1}]}
      - {when: passing by, steps: [{change: bearer.passed, by: 1}]}
maneuvers:
  walk:
    cost: {movement: "way(actor, to)"}
    inputs: {to: {type: position, within: actor.movement}}
    requires: [{that: to != actor.at}]
    steps: [{move: actor, to: to}]
  blink:
    inputs: {to: {type: position, within: 9}}
    steps: [{move: actor, to: to, how: jump}]
  shove:
    inputs: {target: enemy}
    steps: [{move: target, to: "away(target, actor, 3)"}]
  hit:
    cost: action
    inputs: {target: enemy}
    requires: [{that: "distance(actor, target) <= 1"}]
    steps:
      - {roll: blow, dice: d6}
      - {if: blow.total > 3, then: [{change: target.life, by: -1}]}
  shoot:
    inputs: {target: enemy}
    requires: [{that: "sees(actor, target)"}]
    steps: [{change: target.life, by: -1}]
  halt:
    when: passing by
    steps: [{cancel: trigger}]
  bomb:
    inputs: {centre: {type: position, within: 9}}
    steps: [{for_each: one, in: "burst(centre, 2)", steps: [{change: one.life, by: -1}]}]
  breathe:
    inputs: {target: enemy}
    steps: [{for_each: one, in: "cone(actor, target, 3)", steps: [{change: one.life, by: -1}]}]
  bolt:
    inputs: {target: enemy}
    steps: [{for_each: one, in: "line(actor, target, 4)", steps: [{change: one.life, by: -1}]}]
tactics:
  eager:
    default: true
    habits:
      - do: hit
      - do: walk
        with: {to: "toward(actor, first(actor.enemies), actor.movement)"}
        if: "distance(actor, first(actor.enemies)) > 1"
"""


def drawn(rows, **more):
    """A scenario in which each letter is someone. Capitals are one side, and the rest another."""
    letters = sorted((one for one in rows if one.isalpha()), key=str.lower)
    sheets = {
        one.lower(): {"at": one, "side": "red" if one.isupper() else "blue"} for one in letters
    }
    return {"terrain": {"map": rows.split(), **more}, "combatants": sheets}


def field(table, steps=None):
    """Writes the pack, and `it.yaml` with this scenario and these steps."""
    script = f"steps:\n{indent(dedent(steps).strip(chr(10)), '  ')}\n" if steps else ""
    top = "".join(f"{key}: {value!r}\n" for key, value in table.items())
    write(".", {"field/pack.yaml": RULES, "it.yaml": f"pack: ./field\n{top}{script}"})


def played(table, steps):
    field(table, "- turn: a\n" + dedent(steps).strip("\n"))
    ran = run("test", "it.yaml", "--narrate")
    assert (ran.status, ran.err) == (0, ""), ran.out + ran.err
    return ran.out
