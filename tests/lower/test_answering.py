"""Inputs that may be left out, and the moments at which an action can be answered."""

import pytest

from brawl import TURN, brawl, maneuver, passes
from conftest import run, write

SHOVE = """
procedures:
  shove:
    inputs: {target: combatant, tool: {type: item, dispensable: true}}
    steps:
      - slots: {force: 1}
      - {change: target.grit, by: -force}
passives:
  leverage: {modify: {shove.force: +tool.damage}}
  bare_hands: {modify: {shove.force: {add: 10, if: tool == none}}}
"""


@pytest.mark.parametrize(("tool", "grit"), [("first(actor.held)", 17), ("none", 9)])
def test_a_rule_that_needs_an_input_keeps_out_where_it_is_dispensed_with(tool, grit):
    steps = f"{TURN}- {{do: it, expect: {{bruno.grit: {grit}}}}}"
    passes(SHOVE + maneuver(f"shove: [target, {tool}]"), steps)


PACING = (
    """
procedures:
  pace:
    steps: [{change: actor.grit, by: -1}, {moment: during maneuver}]
"""
    + maneuver("pace: ", "pace: ")
    + """
  jeer:
    cost: reaction
    when: [before maneuver, during maneuver]
    steps: [{set: actor.grit, to: trigger.actor.grit}]
"""
)


@pytest.mark.parametrize(("chance", "grit"), [(1, 15), (2, 14), (3, 13)])
def test_a_maneuver_can_be_answered_before_it_and_midway(chance, grit):
    taken = f"reactions: [{{by: bruno, do: jeer, chance: {chance}}}]"
    passes(PACING, f"{TURN}- {{do: it, {taken}, expect: {{bruno.grit: {grit}}}}}")


@pytest.mark.parametrize(
    ("terrain", "answer"), [("{zone: 3, zones: [bar, yard]}", True), ("none", False)]
)
def test_a_rule_can_ask_whether_the_fight_is_in_zones(terrain, answer):
    brawl(more="values: {loose: {formula: in_zones}}")
    steps = f"steps: [{{turn: a, expect: {{a.loose: {answer}}}}}]"
    write(
        ".",
        {"it.yaml": f"pack: brawl\nterrain: {terrain}\ncombatants: {{a: {{}}, b: {{}}}}\n{steps}"},
    )
    assert run("test", "it.yaml", "--json").json["passed"] == 1
