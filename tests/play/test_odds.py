"""Exact odds, against brute force, icepool and the sources' own figures."""

import csv
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import baselines
import pytest
from hypothesis import given
from hypothesis import strategies as st

from brawl import DUEL, brawl
from conftest import ROOT, run, write
from rulewright._base.diagnostics import Report
from rulewright._play.examples.script import Script
from rulewright._play.fights.setup import from_scenario
from rulewright._play.odds.chains import resting_places
from rulewright._play.odds.pools import Pool, Reading, ways_to_read
from rulewright_runtime._core.fight import Fight
from rulewright_runtime._core.tactics import TacticsDriver
from rulewright_runtime._core.turns import Clock
from rulewright_runtime._encounter.setup import set_up

SMALL_DUEL = ROOT / "benchmarks/duel/duel.yaml"
PUNCH = f"{DUEL}steps:\n  - turn: ana\n  - do: punch\n    with: {{target: bruno}}\n"


def odds(file, of, *options):
    ran = run("odds", file, "--of", of, *options, "--json")
    assert ran.status == 0, ran.err
    found = {value: Fraction(chance) for value, chance in ran.json["distribution"].items()}
    assert sum(found.values()) + Fraction(ran.json["unresolved"]) == 1
    return found


def shares(ways):
    return {value: Fraction(count) / sum(ways.values()) for value, count in ways.items()}


def hands_of(pool):
    """Every way for the dice to fall, with each unused re-roll rolled and ignored."""
    for dice in product(range(1, pool.sides + 1), repeat=pool.dice + pool.rerolls):
        first, spare = sorted(dice[: pool.dice]), dice[pool.dice :]
        again = min(sum(face <= pool.low for face in first), pool.rerolls)
        yield sorted([*first[again:], *spare[:again]], reverse=True)


@st.composite
def small_pools(draw):
    dice, sides = draw(st.integers(1, 4)), draw(st.integers(1, 5))
    rerolls = draw(st.integers(0, min(dice, 2)))
    pool = Pool(
        dice, sides, draw(st.integers(1, dice)), rerolls and draw(st.integers(1, sides)), rerolls
    )
    reading = st.builds(Reading, st.tuples(*[st.integers(-3, 3)] * sides), st.booleans())
    return pool, draw(reading), draw(reading)


@given(small_pools())
def test_small_pools_agree_with_brute_force(case):
    pool, first, second = case

    def read(reading, hand):
        return sum(
            reading.worths[face - 1] for face in hand[: None if reading.of_all else pool.keep]
        )

    pairs = Counter((read(first, hand), read(second, hand)) for hand in hands_of(pool))
    assert shares(pairs) == {
        (a, b): chance * given_a
        for a, chance in shares(ways_to_read(pool, first, ())).items()
        for b, given_a in shares(ways_to_read(pool, second, ((first, a),))).items()
    }


@given(st.integers(1, 7), st.integers(0, 5), st.integers(0, 2))
def test_large_pools_agree_with_icepool(keep, bonus, rerolls):
    rerolls = min(rerolls, keep)
    pool = Pool(keep + bonus, 6, keep, int(rerolls > 0), rerolls)
    ours = shares(ways_to_read(pool, Reading((1, 2, 3, 4, 5, 6)), ()))
    assert ours == baselines.chances(baselines.pool_total(keep + bonus, keep, rerolls))


FORMULAS = {
    "min(a.total, 5) * 2 - b.total": lambda a, b: min(sum(a[:2]), 5) * 2 - b,
    "floor(7 / a.total) + ceil(a.total / b.total)": lambda a, b: (
        7 // sum(a[:2]) - (-sum(a[:2]) // b)
    ),
    "floor(12 / (a.total - 4)) if a.total != 4 else -1": lambda a, b: (
        12 // (t - 4) if (t := sum(a[:2])) != 4 else -1
    ),
    "abs(b.total - a.total) * a.total": lambda a, b: abs(b - sum(a[:2])) * sum(a[:2]),
    "floor(a.total * 50% + b.total / 3)": lambda a, b: (3 * sum(a[:2]) + 2 * b) // 6,
    "a.total + count(d for d in a.rolled if d <= b.total)": lambda a, b: (
        sum(a[:2]) + sum(d <= b for d in a)
    ),
    "max(a.kept) - min(a.rolled) + sum(d * d for d in a.kept)": lambda a, b: (
        a[0] - a[2] + a[0] ** 2 + a[1] ** 2
    ),
    "count(numbers(b.total, a.total)) + (1 if a.total in [3, b.total] else 0)": lambda a, b: (
        len(range(b, sum(a[:2]) + 1)) + (sum(a[:2]) in (3, b))
    ),
    "distance(position(a.total, 0, 0), position(0, b.total, 0))": lambda a, b: round(
        (sum(a[:2]) ** 2 + b**2) ** 0.5
    ),
    "steps[a.total].worth": lambda a, b: (
        0 if sum(a[:2]) < 4 else 1 if sum(a[:2]) == 4 else sum(a[:2])
    ),
}


@pytest.mark.parametrize("formula", FORMULAS)
def test_any_use_of_the_dice_agrees_with_brute_force(formula):
    pack = f"""
        id: dice
        stats: {{score: {{}}}}
        tables:
          steps:
            key: n
            columns: {{worth: number}}
            rows: {{up to 3: {{worth: 0}}, 4: {{worth: 1}}, 5+: {{worth: n}}}}
        procedures:
          throw:
            steps:
              - {{roll: a, dice: 3, sides: 4, keep: 2}}
              - {{roll: b, dice: 1, sides: 3}}
              - {{let: worked, be: "{formula}"}}
              - {{set: actor.score, to: worked, if: "b.total > 1"}}
        combatants: {{ana: {{}}}}
        steps: [{{do: throw, by: ana}}]
    """
    write("dice", {"pack.yaml": pack})
    cases = [(FORMULAS[formula](a, b), b) for a in hands_of(Pool(3, 4, 2)) for b in (1, 2, 3)]
    assert odds("dice/pack.yaml", "result.worked") == shares(Counter(str(n) for n, _ in cases))
    assert odds("dice/pack.yaml", "ana.score") == shares(
        Counter(str(n * (b > 1)) for n, b in cases)
    )


@pytest.mark.parametrize(
    ("dice", "inputs", "chance"),
    [(4, "penalty_dice: 1, difficulty: 12", "799/1296"), (3, "difficulty: 9", "20/27")],
)
def test_the_chances_of_a_tronos_test(dice, inputs, chance):
    steps = f"steps: [{{do: test, by: ana, with: {{ability: agility, {inputs}}}}}]"
    write(".", {"test.yaml": f"pack: tronos\ncombatants: {{ana: {{agility: {dice}}}}}\n{steps}"})
    assert odds("test.yaml", "result.degrees > 0")["true"] == Fraction(chance)


def test_a_whole_tronos_attack_agrees_with_icepool():
    theirs = baselines.chances(baselines.health_after_an_attack())
    ours = odds(ROOT / "benchmarks/attack.yaml", "bruno.health")
    assert ours == {str(health): chance for health, chance in theirs.items()}


@pytest.mark.slow
def test_the_small_duel_agrees_with_icepool():
    found = odds(SMALL_DUEL, "winner")
    assert found["red"] == baselines.chance_that_red_wins() == 1 - found["blue"]


def test_a_fight_with_no_last_round_leaves_little_unresolved():
    coin = """
        id: coin
        resources: {life: {max: 1}, action: {start: 1, reset: start of turn}}
        values: {fallen: {decides: out, formula: life == 0}}
        maneuvers:
          toss:
            cost: action
            inputs: {target: enemy}
            steps: [{roll: die, dice: 1, sides: 2}, {change: target.life, by: 1 - die.total}]
        combatants: {ana: {}, bruno: {}}
    """
    write("coin", {"pack.yaml": coin})
    assert odds("coin/pack.yaml", "winner") == {"ana": Fraction(2, 3), "bruno": Fraction(1, 3)}
    rounds = odds("coin/pack.yaml", "rounds")
    assert [rounds["1"], rounds["2"]] == [Fraction(3, 4), Fraction(3, 16)]
    assert 0 <= 1 - sum(rounds.values()) < 1e-9
    assert odds("coin/pack.yaml", "winner", "--rounds", 1)["none"] == Fraction(1, 4)
    write("coin", {"pack.yaml": coin.replace("1 - die.total", "0 * die.total")})
    assert odds("coin/pack.yaml", "winner") == {}
    write("coin", {"pack.yaml": coin + "    max_rounds: 2\n"})
    assert odds("coin/pack.yaml", "winner == none")["true"] == Fraction(1, 16)


@pytest.mark.parametrize("size", [5, 40])
def test_loops_of_any_size_give_the_gamblers_ruin(size):
    half = Fraction(1, 2)
    edges = {0: {3: 1}} | {n: {n - 1: half, n + 1: half} for n in range(2, size + 1)}
    mass = resting_places(edges, 1e-12)
    assert 0 <= Fraction(2, size) - mass[size + 1] <= (size > 5) * 1e-12


def test_listed_reactions_dice_and_later_steps():
    brawl()
    duck = "    reactions: [{by: bruno, do: duck}]\n"
    write(
        ".",
        {
            "plain.yaml": PUNCH,
            "duck.yaml": PUNCH + duck,
            "fixed.yaml": PUNCH + "    dice: [[2, 3]]",
        },
    )
    write(".", {"later.yaml": PUNCH.replace("punch", "swing") + "  - turn: bruno"})
    # 2d6 + 4 against 6, or against 8 for one who ducks.
    assert "20" not in odds("plain.yaml", "bruno.grit")
    assert odds("duck.yaml", "bruno.grit")["20"] == Fraction(3, 36)
    assert odds("fixed.yaml", "bruno.grit") == {"18": 1}
    assert odds("later.yaml", "result.total")["10"] == Fraction(1, 6)


def test_an_answer_that_is_illegal_in_some_outcomes_gives_way_there():
    steps = (
        "[{roll: die, dice: 1, sides: 4}, {ask: sip, text: How much, max: die.total, default: 0}]"
    )
    brawl(more=f"procedures: {{drink: {{steps: {steps}}}}}")
    write(".", {"drink.yaml": f"{DUEL}steps: [{{do: drink, by: ana, answers: {{sip: 3}}}}]"})
    assert odds("drink.yaml", "result.sip") == {"0": Fraction(1, 2), "3": Fraction(1, 2)}


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--of", "bruno.grti"], "did you mean `grit`"),
        (["--of", "bruno.grit +"], "error[syntax]"),
        (["--of", "bruno.grit + bruno.side"], "error[odds]"),
        (["--of", "1 + sqrt(bruno.grit)"], "--of:1:5"),
        (["--of", "bruno.grit * 999999999999999999"], "error[limit-digits]"),
        (["--of", "bruno.grit", "--vary", "ana.brawn=1..9"], "error[out-of-range]"),
        (["--of", "bruno.grit", "--vary", "ana.brawn=5..1"], "error[odds]"),
        (["--of", "bruno.grit", "--vary", "maneuvers.punch.params.bonsu=1"], "`bonus`"),
        (["--of", "bruno.grit", "--vary", "bruno.at.x=9"], "error["),
        (["--of", "bruno.grit", "--vary", "with.target=ana"], "error[example]"),
        (["--seconds", "0"], "--estimate"),
    ],
)
def test_a_wrong_question_is_an_error(options, said):
    brawl()
    write(".", {"punch.yaml": PUNCH})
    ran = run("odds", "punch.yaml", *options)
    assert (ran.status, said in ran.err) == (1, True), ran.err


def test_a_sweep_over_a_stat_and_a_param():
    brawl()
    write(".", {"punch.yaml": PUNCH})
    sweep = ("--vary", "bruno.wits=4..5", "--vary", "maneuvers.punch.params.bonus=0,1")
    ran = run(
        "odds",
        "punch.yaml",
        "--of",
        "bruno.grit < 20",
        *sweep,
        "--json",
        "--csv",
        "o.csv",
        "--svg",
        "o.svg",
    )
    chances = [row["distribution"]["true"] for row in ran.json["rows"]]
    assert chances == ["5/6", "11/12", "13/18", "5/6"]
    records = list(csv.reader(Path("o.csv").read_text("utf-8-sig").splitlines()))
    assert ["5", "0", "true", "0.722222222222", "13/18", "true"] in records
    assert len(ElementTree.parse("o.svg").findall("{*}polyline")) == 2


def test_an_estimate_is_never_called_exact():
    ran = run("odds", SMALL_DUEL, "--estimate", 2000, "--json")
    assert ran.json["exact"] is False
    assert abs(Fraction(ran.json["distribution"]["red"]) - 0.576) < 0.04
    assert "Exact" not in run("odds", SMALL_DUEL, "--estimate", 10).out


ATTACKS = {
    "tronos": ("raider", "soldier", "power_attack", "health"),
    "preparo": ("duelist", "shield_bearer", "strike", "hit_points"),
    "qwixalted": ("sun_champion", "bandit", "attack", "wounds"),
    "shinobi": ("ronin", "scout", "melee_attack", "vitality"),
    "stamina": ("knight", "duelist", "attack", "stamina"),
}


@pytest.mark.parametrize("pack", ATTACKS)
def test_seeded_dice_and_simulation_agree_with_the_odds(pack):
    attacker, target, attack, resource = ATTACKS[pack]
    scenario = f"""
        pack: {pack}
        combatants:
          ana: {{from: {attacker}, side: red}}
          bruno: {{from: {target}, side: blue, at: [{int(pack != "qwixalted")}, 0]}}
        steps:
          - turn: ana
          - {{do: {attack}, with: {{target: bruno}}, reactions: tactics}}
    """
    write(".", {"attack.yaml": scenario})
    exact = odds("attack.yaml", f"bruno.{resource}")
    estimate = odds("attack.yaml", f"bruno.{resource}", "--estimate", 3000)
    setup, seen = from_scenario(Path("attack.yaml"), 0, None, Report()), Counter()
    for seed in range(300):
        fight = Fight(setup.compiled.game, TacticsDriver(seed))
        set_up(fight, setup.scenario.top)
        Script(Clock(fight), setup.compiled.rules, fight.driver).play(setup.scenario.top["steps"])
        seen[str(fight.combatants[1].stat(resource))] += 1
    assert len(exact) > 1
    for found, runs in ((estimate, 3000), (shares(seen), 300)):
        assert set(found) <= set(exact)
        for value, chance in exact.items():
            assert (
                abs(found.get(value, 0) - chance)
                <= 4 * float(chance * (1 - chance) / runs) ** 0.5 + 2 / runs
            )
