"""The player that looks ahead."""

from pathlib import Path
from statistics import fmean

import pytest

from brawl import brawl
from conftest import PACKS, compiled, run, scenario_of, write
from gambit import DUEL, gambit, solved
from rulewright import Encounter
from rulewright._base.diagnostics import Report
from rulewright._pipeline.compiling import compile_packs
from rulewright_runtime._core import futures
from rulewright_runtime._core.tactics import SeededDice

SHEETS = {"combatants": {"red": {"side": "red"}, "blue": {"side": "blue"}}}


def choices_of_red(encounter):
    """Each with the state that it was made in."""
    life, is_primed, potions = {"red": 11, "blue": 11}, False, 1
    turns = [[]]
    for event in encounter.events:
        turns += [[]] * (event.kind == "turn")
        turns[-1] = [*turns[-1], event]
    for turn in turns[1:]:
        state = life["red"], life["blue"], is_primed, potions
        taken = next((one.data["rule"] for one in turn if one.kind == "maneuver"), None)
        life |= {one.data["who"]: one.data["new"] for one in turn if one.kind == "change"}
        if turn[0].data["who"] == "red":
            is_primed = {"prime": True, "smash": False}.get(taken, is_primed)
            potions -= taken == "quaff"
            yield state, taken


@pytest.mark.parametrize(
    ("more", "effort", "fights", "most_lost"),
    [
        (("lunge",), 400, 8, 0.03),
        pytest.param(("prime", "smash", "stumble"), 400, 40, 0.03, marks=pytest.mark.slow),
        # Its choices are all close, and so many futures cannot tell them apart any better.
        pytest.param(("lunge", "prime", "quaff", "smash"), 1600, 20, 0.05, marks=pytest.mark.slow),
    ],
)
def test_it_comes_close_to_the_best_play(more, effort, fights, most_lost):
    """What each choice gives away adds up to the loss, with far less noise than its wins have."""
    gambit(*more)
    game, worths, losses = compile_packs(["gambit"], Report()).game, solved(*more), []
    for seed in range(fights):
        fight = Encounter(game, SHEETS | {"lookahead": {"red": effort}}, seed=seed)
        made = list(choices_of_red(fight))
        losses.append(sum(max(worths[at].values()) - worths[at][name] for at, name in made))
    assert fmean(losses) < most_lost < max(worths[11, 11, False, 1].values()) - 0.62


def test_it_never_sees_the_coming_dice(monkeypatch):
    gambit("lunge")
    game, firsts = compile_packs(["gambit"], Report()).game, set()
    for face in (1, 6):
        monkeypatch.setattr(SeededDice, "roll", lambda _, dice, face=face: [face] * dice.number)
        fight = Encounter(game, SHEETS | {"lookahead": {"red": 50}, "max_rounds": 4}, seed=1)
        firsts.add(next(choices_of_red(fight))[1])
    assert len(firsts) == 1


@pytest.mark.parametrize(
    "pack", [x if x == "stamina" else pytest.param(x, marks=pytest.mark.slow) for x in PACKS]
)
def test_looking_ahead_leaves_no_trace_on_the_fight(pack, monkeypatch):
    lost = []
    monkeypatch.setattr(futures.Lost, "__init__", lambda *_: lost.append(1))
    game, scenario = compiled(pack).game, scenario_of(pack) | {"max_rounds": 3}
    first = next(iter(scenario["combatants"]))
    fight = Encounter(game, scenario | {"lookahead": {first: 4}}, seed=2)
    again = Encounter(game, scenario, seed=2, _wiring=type(fight._wiring)(fight._entries))
    assert (again.events, again.sheets()["combatants"]) == (
        fight.events,
        fight.sheets()["combatants"],
    )
    assert not lost


def test_it_takes_up_what_a_homebrew_adds_and_sim_names_what_nobody_used():
    brawl()
    house = """
    id: house
    extends: {brawl: "1"}
    maneuvers:
      headbutt: {cost: action, inputs: {target: enemy}, steps: [{change: target.grit, by: -6}]}
      sidestep: {cost: reaction, when: swing.declared, by: target, steps: [cancel: trigger]}
    """
    sheets = "pack: house\ncombatants: {ana: {side: red}, bruno: {side: blue, at: [1, 0]}}\n"
    write("", {"house/pack.yaml": house, "duel.yaml": sheets})
    usual = run("sim", "duel.yaml", "--fights", 20)
    assert "nobody used them: Headbutt and Sidestep" in usual.out
    ran = run(
        "sim", "duel.yaml", "--fights", 6, "--seed", 1, "--vary", "lookahead.red=0,60", "--json"
    )
    ahead = ran.json["rows"][1]
    assert (ahead["wins"]["red"], ran.json["unused"]) == (6, [])
    assert "headbutt" not in ahead["sides"]["blue"]


def test_a_logged_fight_against_it_can_be_undone_and_replayed():
    gambit("lunge")
    Path("duel.yaml").write_text(DUEL + "lookahead: {blue: 30}\n")
    played = run(
        "fight",
        "duel.yaml",
        "--seed",
        1,
        "--play",
        "red",
        "--log",
        "it.log",
        typed="jab\n\njab\nundo\nquit\n",
    )
    assert played.status == 0
    ended = run("resume", "it.log", "--auto", "--json").json
    assert ended["finished"]
    assert run("replay", "it.log", "--json").json["events"] == ended["events"]


@pytest.mark.parametrize(
    ("written", "command", "said"),
    [("{rde: 9}", "sim", "red"), ("{red: -1}", "fight", "0"), ("{red: 9}", "odds", "only `sim`")],
)
def test_a_wrong_setting_is_refused(written, command, said):
    Path(gambit()).write_text(f"{DUEL}lookahead: {written}\n")
    ran = run(command, "duel.yaml")
    assert (ran.status, said in ran.err, "duel.yaml:" in ran.err) == (1, True, True)
