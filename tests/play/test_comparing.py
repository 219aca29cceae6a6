"""`--vary`, of whole fights and of one exchange."""

from fractions import Fraction
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from brawl import brawl
from conftest import run, write
from gambit import gambit
from rulewright._base.diagnostics import Report
from rulewright._play.contests.arena import Contest, Played, Result
from rulewright._play.contests.comparing import Comparison
from rulewright._play.fights.setup import from_scenario
from rulewright._play.odds.inquiry import Inquiry
from rulewright._play.odds.queries import typed

SHEETS = (
    "pack: brawl\ncombatants: {ana: {from: sailor, side: red}, bruno: {side: blue, at: [1, 0]}}\n"
)
SMASH = "steps: [turn: ana, {do: smash, with: {target: bruno, weapon: bottle}}]\n"
HOUSE = "id: house\nextends: {brawl: '1'}\nchanges: [{change: maneuvers.punch.params.bonus, to: 4}]"


def rows(command, file, *flags):
    ran = run(command, file, *flags, "--json")
    assert ran.status == 0, ran.err
    return ran.json["rows"]


def exact(file, *flags):
    return [Fraction(one["mean"]) for one in rows("odds", file, *flags)]


def test_one_command_varies_the_maneuver_the_reaction_and_the_pack():
    brawl()
    write("", {"swing.yaml": SHEETS + SMASH, "house/pack.yaml": HOUSE})
    varied = ["do=punch,smash", "reaction=none,duck", "pack=brawl,house"]
    harms = exact("swing.yaml", *(x for one in varied for x in ("--vary", one)))
    punch, better_punch, ducked, _, smash, same_smash, *_ = harms
    assert ducked < punch < better_punch
    assert (
        smash
        == same_smash
        == exact("swing.yaml", "--of", "10 - bruno.grit", "--vary", "ana.wits=2")[0]
    )


def test_an_answer_and_the_tactics_are_varied_for_a_step_or_a_side():
    bet = "  bet: {cost: action, inputs: {target: enemy}, steps: [{ask: stake, text: How much?, min: 1, max: 5, default: 1}, {change: target.life, by: -stake}]}\n"  # noqa: E501
    file = gambit(
        extra=bet + "tactics: {meek: {habits: []}, bold: {default: true, habits: [do: jab]}}\n"
    )
    write(
        "",
        {
            "bet.yaml": Path(file).read_text()
            + "steps: [turn: blue, {do: bet, with: {target: red}}]"
        },
    )
    assert exact("bet.yaml", "--vary", "answers.stake=2,5") == [2, 5]
    flags = (
        "--of",
        "winner == red",
        "--vary",
        "red.always=bet",
        "--vary",
        "red.answers.stake=least,most",
    )
    assert exact(file, *flags)[0] < 0.05 < 0.99 < exact(file, *flags)[1]
    assert exact(file, "--of", "winner == red", "--vary", "blue.tactics=meek") == [1]
    assert exact(
        file, "--of", "winner == red", "--vary", "red.never=bet", "--vary", "red.never=jab"
    ) == [0]


def test_never_holds_against_the_tactics_that_are_followed():
    brawl(more="tactics: {sober: {habits: [follow: rowdy], never: [smash]}}")
    write("", {"duel.yaml": SHEETS})
    rowdy, sober = rows("sim", "duel.yaml", "--fights", 30, "--vary", "red.tactics=rowdy,sober")
    assert ("smash" in rowdy["sides"]["red"], "smash" in sober["sides"]["red"]) == (True, False)
    assert "Never use Smash." in run("show", "brawl", "sober").out


def test_rows_share_their_dice_and_stop_when_they_are_settled():
    file, flags = gambit("lunge", "stumble"), ("--seed", 1, "--vary", "red.always=none,jab,stumble")
    usual, same, worse = rows("sim", file, *flags)
    assert (same["difference"]["value"], same["fights"], worse["fights"]) == (0, 400, 200)
    assert (usual["difference"], usual["wins"]) == (None, same["wins"])
    assert worse["difference"]["high"] < -0.4
    assert rows("sim", file, *flags, "--jobs", 2) == [usual, same, worse]
    assert [one["fights"] for one in rows("sim", file, *flags, "--fights", 30)] == [30] * 3


def test_plain_measures_and_who_went_first():
    file = gambit()
    ran = run(
        "sim",
        file,
        "--of",
        "harm done + allies_out - enemies_out",
        "--fights",
        40,
        "--seed",
        1,
        "--json",
    )
    spelt = run(
        "sim",
        file,
        "--of",
        "11 - blue.life + (1 if winner == blue else -1)",
        "--fights",
        40,
        "--seed",
        1,
        "--json",
    )
    assert ran.json["counts"] == spelt.json["counts"]
    first = run("sim", file, "--of", "winner == first", "--fights", 40, "--json").json
    assert first["counts"]["true"] == first["wins"]["red"]
    jab = first["sides"]["red"]["jab"]
    assert jab["puts_out"]["value"] * jab["uses"] == pytest.approx(first["wins"]["red"])


@pytest.mark.parametrize(
    ("varied", "said"),
    [
        ("do=jab", "SIDE.always"),
        ("red.always=jba", "jab"),
        ("rde.never=jab", "red"),
        ("pack=gambti", "gambit"),
    ],
)
def test_what_cannot_be_varied_is_refused(varied, said):
    ran = run("sim", gambit(), "--vary", varied)
    assert (ran.status, said in ran.err) == (1, True), ran.err


def case_of(file):
    setup = from_scenario(Path(file), 0, None, Report())
    return Inquiry.about(setup.compiled, setup.scenario, typed("winner", ""))


def coverage(compare, truths):
    """How often a difference's interval holds the truth, and how often it stopped early."""
    found = [(compare(seed).rows[1], truth) for seed, truth in enumerate(truths)]
    held = fmean(row.difference.low <= truth <= row.difference.high for row, truth in found)
    return held, fmean(len(row.series) < 3200 for row, _ in found)


def test_intervals_hold_the_truth_about_as_often_as_they_say_though_they_stop_early():
    """Coins stand in for the fights, with differences around those at which it stops."""
    contest, truths = Contest(), [0, 0.02, 0.04, 0.06, 0.1, 0.2] * 40
    cases = [contest.add(case_of(gambit())) for _ in range(2)]
    ends = Result("blue", 1), Result("red", 1)

    def compare(seed):
        def tossed(bout):
            draw, chance = Random(f"{seed} {bout}").random, 0.4 + truths[seed] * bout.case
            return Played(bout, [ends[draw() < chance] for _ in bout.numbers], {})

        compared = Comparison(contest, cases, seed)
        compared._bout_size = 3200
        list(compared.play(lambda bouts: map(tossed, bouts)))
        return compared

    held, stopped_early = coverage(compare, truths)
    assert 0.935 <= held <= 0.99
    assert 0.2 < stopped_early < 0.8


@pytest.mark.slow
def test_so_do_those_of_real_fights():
    file, path = gambit(), typed("blue.life", "")
    contest, lives = Contest(), ("11", "10")
    cases = [contest.add(case_of(file).varied(path, typed(x, ""))) for x in lives]
    before, after = exact(file, "--of", "winner == red", "--vary", "blue.life=11,10")

    def compare(seed):
        list((compared := Comparison(contest, cases, seed)).play(contest.run_here))
        return compared

    held, stopped_early = coverage(compare, [float(after - before)] * 200)
    assert (held >= 0.935, stopped_early > 0.5) == (True, True)
