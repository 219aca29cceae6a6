"""Questions that branch too much to be gone through run by run, and the odds of dice alone."""

from fractions import Fraction

import icepool
import pytest
from baselines import chances

from conftest import ROOT, run, write
from rulewright._base.diagnostics import Report
from rulewright._play.allowance import FOR_ODDS, Allowance
from rulewright._play.fights.setup import from_scenario
from rulewright._play.odds.inquiry import Inquiry
from rulewright._play.odds.queries import typed

PACKS = ROOT / "tests/play/branching"


def asked(file, of):
    """The odds within the default limit, and the work that they took."""
    setup, allowance = from_scenario(file, 0, None, Report()), Allowance(FOR_ODDS)
    found = Inquiry.about(setup.compiled, setup.scenario, typed(of, "--of")).exact(allowance)
    return found.distribution, allowance.spent


def scenario(pack, sheets, *steps):
    text = f"pack: {(PACKS / pack).as_posix()}\ncombatants: {sheets}\n"
    text += f"steps: [{{turn: ana}}, {', '.join(steps)}]"
    return write(".", {"scenario.yaml": text}) / "scenario.yaml"


PUSHED = icepool.Die([1, *[icepool.d6] * 4, 6])
SIXES = PUSHED.map(lambda face: int(face == 6))


@pytest.mark.parametrize("maneuver", ["by_counting", "die_by_die", "by_lists"])
def test_a_pushed_pool_of_nine_plain_dice(maneuver):
    file = scenario("pushed", "{ana: {}, bruno: {}}", f"{{do: {maneuver}}}")
    assert asked(file, "result.successes")[0] == chances(9 @ SIXES)


def test_with_the_harm_that_its_ones_do():
    file = scenario("pushed", "{ana: {}, bruno: {}}", "{do: by_counting}")
    either = PUSHED.map(lambda face: int(face in (1, 6)))
    wanted = 6 @ either + 3 @ SIXES - 6
    assert asked(file, "result.successes - ana.strength - ana.gear")[0] == chances(wanted)


def test_the_margin_of_an_exchange_does_not_follow_the_rolls_after_it():
    margin, work = asked(PACKS / "opposed/pack.yaml", "result.hit.margin")
    assert margin == chances((60 - icepool.d100) - (45 - icepool.d100))
    assert work < FOR_ODDS / 50


def test_and_what_those_rolls_do_is_exact_too():
    margin = (60 - icepool.d100) - (45 - icepool.d100)
    is_wounded = icepool.map(lambda m, harm: m > 0 and harm + m // 10 >= 8, margin, 2 @ icepool.d6)
    reeling, _ = asked(PACKS / "opposed/pack.yaml", "bruno.reeling")
    assert reeling[True] == is_wounded.probability(True) / 2


def test_three_attacks_in_one_maneuver_cost_about_what_three_steps_do():
    sheets = "{ana: {from: raider, side: red}, bruno: {from: soldier, side: blue, at: [1, 0]}}"
    step = "{do: %s, with: {target: bruno, weapon: axe}, reactions: tactics}"
    apart, their_work = asked(scenario("flurry", sheets, *[step % "one_blow"] * 3), "bruno.wounds")
    together, its_work = asked(scenario("flurry", sheets, step % "flurry"), "bruno.wounds")
    assert together == apart
    assert its_work < 2 * their_work


def test_a_reaction_that_comes_only_after_dice_that_do_not_matter_is_no_error():
    pack = """
        id: late
        stats: {score: {}}
        procedures:
          go:
            steps:
              - {let: sum, be: 0}
              - {repeat: 7, steps: [{roll: r, dice: d2}, {change: sum, by: 1, if: r.total == 2}]}
              - {roll: luck, dice: d6}
              - {moment: lucky, if: luck.total == 6}
        maneuvers: {cheer: {when: go.lucky, steps: [{change: actor.score, by: 1}]}}
        combatants: {ana: {}, bruno: {}}
        steps: [{do: go, by: ana, reactions: [{by: bruno, do: cheer}]}]
    """
    file = write("late", {"pack.yaml": pack}) / "pack.yaml"
    assert asked(file, "result.sum")[0] == chances(7 @ (icepool.d(2) - 1))


@pytest.mark.parametrize(
    ("dice", "die"),
    [
        ("2d6+3", 2 @ icepool.d6 + 3),
        ("-1d4", -icepool.d4),
        ("2к6 + D3", 2 @ icepool.d6 + icepool.d(3)),
        ("d%", icepool.d100),
        ("4dF", 4 @ icepool.Die([-1, 0, 1])),
        ("1d8 + 1d6 fire", icepool.d8 + icepool.d6),
        ("4d6kh3", icepool.d6.highest(4, 3)),
        ("2d20kl1 + 5", icepool.d20.lowest(2) + 5),
        (
            "max(d8!, d6!)",
            icepool.highest(icepool.d8.explode(depth=20), icepool.d6.explode(depth=20)),
        ),
        ("floor(3d[0,1,4] / 2) * d2", (3 @ icepool.Die([0, 1, 4])) // 2 * icepool.d(2)),
    ],
)
def test_the_odds_of_dice_alone(dice, die):
    found = run("odds", dice, "--json").json["distribution"]
    assert {int(value): Fraction(chance) for value, chance in found.items()} == chances(die)


@pytest.mark.parametrize(
    ("dice", "code"),
    [
        ("2d", "bad-dice"),
        ("0d0", "bad-dice"),
        ("999999d6", "bad-dice"),
        ("1000d1000", "limit-odds"),
        ("2d6+", "syntax"),
    ],
)
def test_bad_dice_alone(dice, code):
    assert [one["code"] for one in run("odds", dice, "--json").json["diagnostics"]] == [code]


def test_exploding_dice_print_as_a_short_table_with_a_tail():
    *rows, tail, mean = run("odds", "d6!").out.splitlines()[1:]
    assert (len(rows), tail.split()[:4], mean) == (14, ["≥", "17", "0.93%", "1/108"], "Mean: 4.20")
    assert len(run("odds", "3d6").out.splitlines()) == 18
