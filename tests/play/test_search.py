"""`search`, and the plays that it tries."""

import signal
import subprocess
import sys
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from brawl import brawl
from conftest import ROOT, run, write
from gambit import DUEL, gambit
from rulewright._base.diagnostics import Report
from rulewright._load.finding import load_packs
from rulewright._play.contests.arena import Bout, Contest
from rulewright._play.fights.setup import from_scenario
from rulewright._play.odds.inquiry import Inquiry
from rulewright._play.odds.queries import typed
from rulewright._play.odds.sweeps import with_plays, with_sections
from rulewright._play.plays import Play
from rulewright._play.search import finding, racing
from rulewright._play.search.ideas import Ideas


@pytest.fixture
def a_short_search(monkeypatch):
    """It ends by itself, so that the speed of the machine does not matter."""
    monkeypatch.setattr(racing, "_MOST_FRUITLESS_RACES", 1)
    monkeypatch.setattr(finding, "_MOST_FIGHTS", 1000)

    def searched(file, *flags):
        return run("search", file, "--seconds", 10_000, "--seed", 1, "--jobs", 1, *flags)

    return searched


def test_it_finds_two_maneuvers_in_a_row_and_its_tactics_can_be_pasted(a_short_search):
    found = a_short_search(gambit("prime", "smash", "stumble"), "--side", "blue", "--json").json
    assert found["after"]["low"] > found["before"]["high"]
    assert {"prime", "smash"} <= {*found["maneuvers"]} & {*found["leans_on"]}
    assert "stumble" not in found["tactics"].partition("jab")[0]
    write("gambit", {"found.yaml": found["tactics"]})
    Path("duel.yaml").write_text(
        DUEL.replace("blue}", f"blue, tactics: {found['sheets']['blue']}}}")
    )
    exact = run("odds", "duel.yaml", "--of", "winner == blue", "--json").json["mean"]
    assert found["after"]["low"] < Fraction(exact) < found["after"]["high"]


def test_it_finds_no_gain_where_there_is_none_and_does_not_call_that_balance(a_short_search):
    never = "  soar: {cost: action, requires: [that: actor.life > 99], steps: [give: primed]}\n"
    found = a_short_search(file := gambit("stumble", "prime", extra=never), "--json").json
    assert (found["after"], found["maneuvers"], found["tactics"]) == (found["before"], [], "")
    said = a_short_search(file).out
    assert "does not show that there is none" in said
    assert "not tried: Soar" in said
    assert "balanc" not in said


def test_an_unknown_side_is_refused():
    ran = run("search", gambit(), "--side", "rde")
    assert (ran.status, "`red`" in ran.err) == (1, True)


@pytest.mark.parametrize(
    "file",
    ["brawl", *(pytest.param(x, marks=pytest.mark.slow) for x in ("skirmish", "ogre", "stamina"))],
)
def test_a_play_runs_just_as_its_written_tactics_do(file):
    brawl()
    crowd = "{ana: {from: sailor}, bruno: {side: blue, at: [3, 0]}, eva: {side: blue, at: [1, 1]}}"
    write("", {"brawl.yaml": f"pack: brawl\ncombatants: {crowd}"})
    path = Path("brawl.yaml") if file == "brawl" else ROOT / f"examples/{file}.yaml"
    setup = from_scenario(path, 0, None, Report())
    inquiry = Inquiry.about(setup.compiled, setup.scenario, typed("winner", ""))
    hunt = finding.Hunt(contest := Contest(), inquiry, None, 0)
    search, random = hunt.search, Random(1)
    list(search.scout())
    ideas, plays = Ideas(setup.compiled.game, setup.compiled.rules, search.seen, random), []
    for _ in range(40):
        play = random.choice(ideas.single_changes(Play()))
        plays.append(ideas.changed(ideas.changed(ideas.changed(play))))
    sheets = [name for name, side in inquiry.sides.items() if side == search.side]
    written = [
        with_plays(inquiry, dict.fromkeys(sheets, x), f"play{n}") for n, x in enumerate(plays)
    ]

    packs = load_packs([str(x.place) for x in setup.compiled.packs[-1:]], Path(), Report())
    rules = with_sections(
        packs, "en", {"tactics": {k: x for some, _ in written for k, x in some.items()}}
    )
    for play, (_, case) in zip(plays, written, strict=True):
        number = contest.add(type(case)(rules, case.scenario, case.of))
        ran, compiled = (
            contest.play(Bout(one, 1, range(3), how, 8))
            for one, how in ((0, (search.side, play)), (number, None))
        )
        assert ran.deeds == compiled.deeds, play


PLANTED = {
    "preparo": (
        "shield_bearer",
        {"low_blow"},
        """
        low_blow:
          cost: simple_action
          inputs: {target: enemy, sly: {default: false}}
          steps: [{change: target.hit_points, by: -30, if: sly}]
        """,
    ),
    "qwixalted": (
        "sun_champion",
        {"wind_up", "let_fly"},
        """
        wind_up: {cost: action, steps: [give: wound_up]}
        let_fly:
          cost: action
          inputs: {target: enemy}
          steps: [{change: target.wounds, by: 20, if: actor.wound_up}, remove: wound_up]
        """,
    ),
    "shinobi": (
        "temple_guard",
        {"spite"},
        """
        spite:
          when: end of turn
          by: actor
          inputs: {target: enemy}
          steps: [{change: target.vitality, by: -15}]
        """,
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("pack", PLANTED)
def test_it_finds_an_exploit_that_is_planted(pack):
    creature, wanted, maneuvers = PLANTED[pack]
    rules = "\n".join(line[6:] for line in maneuvers.splitlines())
    house = (
        f"id: house\nextends: {{{pack}: '2'}}\nconditions: {{wound_up: {{}}}}\nmaneuvers:{rules}"
    )
    write("house", {"pack.yaml": house})
    sheets = f"ana: {{from: {creature}, side: a}}, bia: {{from: {creature}, side: b, at: [1, 0]}}"
    write("", {"duel.yaml": f"pack: house\ncombatants: {{{sheets}}}"})
    found = run("search", "duel.yaml", "--seconds", 30, "--seed", 1, "--json").json
    assert wanted <= {*found["maneuvers"]}, found
    assert found["after"]["low"] > found["before"]["high"]


@pytest.mark.slow
def test_it_finds_the_dominant_play_of_the_first_tronos():
    soldier = "from: soldier, stealth: 4"
    sheets = f"{{ana: {{{soldier}, side: red}}, bruno: {{{soldier}, side: blue, at: [1, 0]}}}}"
    write("", {"duel.yaml": f"pack: tronos@1\ncombatants: {sheets}"})
    found = run(
        "search", "duel.yaml", "--side", "red", "--seconds", 280, "--seed", 1, "--json"
    ).json
    assert found["after"]["value"] >= 0.85
    assert "surprise" in found["leans_on"]


@pytest.mark.skipif(sys.platform == "win32", reason="It sends a signal")
def test_ctrl_c_gives_the_best_so_far():
    command = [sys.executable, "-m", "rulewright"]
    flags = ["search", gambit("prime", "smash"), "--seconds", "1000", "--seed", "1", "--jobs", "2"]
    with subprocess.Popen(
        [*command, *flags], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as it:
        assert "best so far" in it.stderr.readline()
        it.send_signal(signal.SIGINT)
        out, err = it.communicate(timeout=120)
    assert (it.returncode, "Stopped" in err) == (0, True)
    assert "do: smash" in out
