"""Odds and simulations say what they have not found out, and use all that a step gives."""

from pathlib import Path

import pytest

from brawl import DUEL, brawl
from conftest import run, write
from inn import inn, only

# Half the fights stall for good; in the others Ana wins at once, unhurt.
STALLING = """
stats: {keen: {default: false}}
passives:
  mood:
    triggers:
      - when: start of fight
        if: bearer.brawn == 5
        steps: [{roll: coin, dice: 1, sides: 2}, {set: bearer.keen, to: coin.total == 2}]
changes: [{change: tactics.rowdy.habits, to: [{do: punch, if: actor.keen}]}]
"""
FIGHT = "pack: house\ncombatants: {ana: {brawn: 5}, bruno: {grit: 1}}\n"


@pytest.fixture
def stalling():
    inn(STALLING, {"duel.yaml": FIGHT})


@pytest.mark.parametrize("more", [(), ("--vary", "ana.grit=9,10"), ("--estimate", 200)])
def test_there_is_no_mean_of_what_is_unresolved(stalling, more):
    command = ("odds", "duel.yaml", "--of", "ana.grit", *more)
    found = run(*command, "--json", "--csv", "a.csv", "--svg", "a.svg").json
    for row in found.get("rows", [found]):
        assert row["mean"] is None and row["unresolved"] != "0"
    for output in (run(*command).out, *(Path(n).read_text("utf-8") for n in ("a.csv", "a.svg"))):
        assert "unresolved" in output and "Mean" not in output


def test_within_the_tolerance_the_mean_is_of_what_is_resolved(stalling):
    found = run("odds", "duel.yaml", "--of", "ana.grit", "--tolerance", 0.5, "--json").json
    assert (found["unresolved"], found["mean"]) == ("1/2", "10")


def test_a_fight_that_meets_the_usual_cap_is_undecided_and_no_draw(stalling):
    command = ("sim", "duel.yaml", "--fights", 100, "--seed", 1)
    found = run(*command, "--json").json
    assert (found["draws"], found["undecided"] + found["wins"]["ana"]) == (0, 100)
    assert found["undecided"] > 30 and found["rounds"]["value"] == 1
    assert "stopped after 100 rounds" in run(*command).out
    write(".", {"duel.yaml": FIGHT + "max_rounds: 100"})
    capped = run(*command, "--json").json
    assert (capped["draws"], capped["undecided"]) == (found["undecided"], 0)


BLOW = "      - change: target.grit\n"
ASKING = {BLOW: "      - {ask: shrug, text: How much?, max: 2, default: 0}\n" + BLOW}


@pytest.mark.parametrize(
    "step",
    [
        "{do: step, with: {to: [0, 1]}, reactions: [{by: bruno, do: duck}]}",
        "{do: step, with: {to: [0, 1]}, answers: {shrug: 1}}",
        "{do: step, with: {to: [0, 1]}, dice: [[1, 1]]}",
        "{do: punch, dice: [[6, 6]], answers: {shrug: 9}}",
    ],
)
def test_what_a_step_gives_in_vain_gets_the_diagnostic_of_a_fight(step):
    brawl(ASKING)
    write(".", {"it.yaml": f"{DUEL}steps: [{{turn: ana}}, {step}]"})
    expected = only("fight", "it.yaml", "--seed", 1)
    assert expected["code"] == "example"
    assert only("odds", "it.yaml", "--of", "bruno.grit") == expected
    assert only("sim", "it.yaml", "--fights", 2) == expected
