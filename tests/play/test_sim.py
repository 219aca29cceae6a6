"""Simulation: its figures, its workers, and its end."""

import gc
import json
import os
import signal
import subprocess
import sys
import tracemalloc
from fractions import Fraction
from pathlib import Path

import pytest

from brawl import DUEL, brawl
from conftest import EXAMPLE_OF, PACKS, ROOT, run, write
from rulewright import Encounter
from rulewright._base.diagnostics import Report
from rulewright._play.fights.setup import from_scenario
from rulewright._play.odds import farming, sampling, simulation
from rulewright._play.odds.statistics import Totals
from wilds import wilds

SMALL_DUEL = ROOT / "benchmarks/duel/duel.yaml"
LOCAL = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}


def sim(file, fights, *options):
    ran = run("sim", file, "--fights", fights, "--seed", 1, *options, "--json")
    assert ran.status == 0, ran.err
    assert sum(ran.json["wins"].values()) + ran.json["draws"] == ran.json["fights"] == fights
    return ran.json


def test_its_intervals_hold_the_exact_figures():
    found = sim(SMALL_DUEL, 20_001)
    assert found["chances"]["red"]["low"] < 0.57623 < found["chances"]["red"]["high"]
    assert found["chances"]["red"]["high"] - found["chances"]["red"]["low"] == pytest.approx(
        0.0137, abs=2e-4
    )
    strike, rounds = found["maneuvers"]["strike"], found["rounds"]
    assert rounds["low"] < 6.34 < rounds["high"]
    # Red strikes in every round, and blue in all but a last one that red wins.
    assert strike["uses"] == round(2 * rounds["value"] * 20_001) - found["wins"]["red"]
    # The loser loses all 24, and the winner fewer.
    assert -48 < strike["harm"]["hit_points"]["value"] * strike["per_fight"]["value"] < -24


@pytest.mark.slow
@pytest.mark.parametrize("pack", PACKS)
def test_it_agrees_with_ordinary_fights(pack):
    file = ROOT / f"examples/{EXAMPLE_OF.get(pack, pack)}.yaml"
    found, setup = sim(file, 100), from_scenario(file, 0, None, Report())
    outcomes = [
        Encounter(setup.compiled.game, setup.scenario.top, seed=n).outcome for n in range(100)
    ]
    for side, wins in found["wins"].items():
        assert abs(wins - sum(one.winner == side for one in outcomes)) <= 22
    margin = found["rounds"]["high"] - found["rounds"]["value"]
    assert abs(found["rounds"]["value"] - sum(one.rounds for one in outcomes) / 100) <= 2.5 * margin


def test_the_result_depends_on_neither_jobs_nor_memory(monkeypatch):
    brawl()
    usual = sim("duel.yaml", 700)
    assert sim("duel.yaml", 700, "--jobs", 2) == usual
    for room in (0, 3000):
        monkeypatch.setattr(sampling, "_MOST_REMEMBERED", room)
        assert sim("duel.yaml", 700) == usual
    assert sim("duel.yaml", 700, "--seed", 2)["wins"] != usual["wins"]


def test_any_question_is_counted_whatever_the_jobs():
    exact = run("odds", SMALL_DUEL, "--of", "rounds > 5", "--json").json["distribution"]["true"]
    one, two = (sim(SMALL_DUEL, 3000, "--of", "rounds > 5", "--jobs", jobs) for jobs in (1, 2))
    assert one == two
    assert one["counts"]["true"] / 3000 == pytest.approx(float(Fraction(exact)), abs=0.03)


def test_a_count_makes_a_group_that_can_be_varied_and_asked_about():
    wilds()
    sides = "{ox: {from: moss_ox}, hound: {from: hound, count: 2, side: pack}}"
    write(".", {"it.yaml": f"pack: ./wilds\ncombatants: {sides}"})
    asked = "--of", "count(pack.health)", "--vary", "hound.count=1..3"
    rows = run("sim", "it.yaml", "--fights", 60, "--seed", 1, *asked, "--json").json["rows"]
    assert [one["counts"] for one in rows] == [{str(n): 60} for n in (1, 2, 3)]
    assert rows[0]["wins"]["ox"] > rows[1]["wins"]["ox"] > rows[2]["wins"]["ox"]


def test_the_last_round_makes_a_draw():
    brawl()
    write(".", {"short.yaml": f"{DUEL}max_rounds: 1"})
    found = sim("short.yaml", 50)
    assert (found["draws"], found["rounds"]["value"]) == (50, 1)


def test_a_faulty_rule_in_a_worker_is_a_diagnostic():
    brawl({"be: target.guard": "be: floor(target.guard / (dice.total - 2))"})
    ran = run("sim", "duel.yaml", "--fights", 200, "--seed", 1, "--jobs", 2)
    assert (ran.status, "error[division-by-zero]" in ran.err, "actions.yaml" in ran.err) == (
        1,
        True,
        True,
    )


def test_memory_stops_growing(monkeypatch):
    monkeypatch.setattr(sampling, "_MOST_REMEMBERED", 20_000)
    brawl()
    job = simulation.job_of(from_scenario(Path("duel.yaml"), 1, None, Report()), 2_000)
    worker, totals, sizes = simulation.Worker(job), Totals(), []
    tracemalloc.start()
    for number in job.batches[:20]:
        totals.add(*worker.play(number))
        if number % 10 == 9:
            gc.collect()
            sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert sizes[-1] < 1.3 * sizes[0]


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_gives_what_is_finished(jobs):
    # It says when a batch is in, so that the test need not guess at a time.
    code = (
        "import sys; from rulewright._play.odds.statistics import Totals; add = Totals.add\n"
        "Totals.add = lambda *a: (add(*a), print('in', file=sys.stderr, flush=True))\n"
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from rulewright._apps.cli.main import main; main()"
    )
    command = [sys.executable, "-c", code, "sim", SMALL_DUEL, "--fights", "1000000000", "--json"]
    with subprocess.Popen(
        [*command, "--jobs", str(jobs)], stdout=-1, stderr=-1, text=True
    ) as process:
        assert process.stderr.readline() == "in\n"
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=60)
    found = json.loads(out)
    assert 0 < sum(found["wins"].values()) == found["fights"] < 10**9
    assert not found["finished"]
    assert "Traceback" not in err


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_gives_the_same_result(monkeypatch):
    from distributed import Client, LocalCluster

    usual, add, killed = sim(SMALL_DUEL, 60_000), Totals.add, []
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, scheduler_kwargs={"dashboard": False}, **LOCAL
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        victim = min(client.run(os.getpid).values())

        def add_and_kill(totals, *batch):
            add(totals, *batch)
            if totals.batches == 20:
                killed.append(os.kill(victim, signal.SIGKILL))

        monkeypatch.setattr(Totals, "add", add_and_kill)
        assert sim(SMALL_DUEL, 60_000, "--scheduler", cluster.scheduler_address) == usual
    assert killed


@pytest.mark.parametrize(("workers", "words"), [(0, "no workers"), (1, "does not have Rulewright")])
def test_a_cluster_that_cannot_work_says_so(workers, words, monkeypatch):
    from distributed import Client, LocalCluster

    def uninstall():
        import importlib.metadata

        importlib.metadata.distribution = lambda name: importlib.metadata.Distribution.from_name(
            "-"
        )

    monkeypatch.setattr(farming, "SECONDS_OF_PATIENCE", 2)
    with (
        LocalCluster(n_workers=workers, scheduler_kwargs={"dashboard": False}, **LOCAL) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        client.run(uninstall)
        ran = run("sim", SMALL_DUEL, "--scheduler", cluster.scheduler_address)
    assert (ran.status, "error[workers]" in ran.err, words in ran.err) == (1, True, True)


def test_a_worker_is_sent_source_which_any_python_can_run():
    job = simulation.job_of(from_scenario(SMALL_DUEL, 1, None, Report()), 1)
    assert "GAME = rt.Game(" in job.code["game.py"]


@pytest.mark.skipif(os.name == "nt", reason="it has no groups of processes")
@pytest.mark.parametrize("how", ["SIGTERM", "SIGKILL", "Ctrl-C"])
def test_workers_that_are_starting_end_quietly_with_the_command(how):
    code = (
        "import sys, signal; from rulewright._apps.cli import workers as s\n"
        "usual = s.farmed_out\n"
        "s.farmed_out = lambda *a: (print('in', file=sys.stderr, flush=True), usual(*a))[1]\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from rulewright._apps.cli.main import main; main()"
    )
    command = [
        sys.executable,
        "-c",
        code,
        "sim",
        SMALL_DUEL,
        "--fights",
        "1000000000",
        "--jobs",
        "2",
    ]
    with subprocess.Popen(
        command, stdout=-1, stderr=-1, text=True, start_new_session=True
    ) as process:
        assert process.stderr.readline() == "in\n"
        if how == "Ctrl-C":
            os.killpg(process.pid, signal.SIGINT)
        else:
            process.send_signal(getattr(signal, how))
        # The pipes close only when every worker has ended.
        _, err = process.communicate(timeout=60)
    assert "Traceback" not in err


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ("any(pack.helth == 0)", "unknown-name"),
        ("any(small)", "odds"),
        ("count(pack) > 1", "odds"),
        ("not ox or true", "odds"),
        ("count(ox.size)", "odds"),
    ],
)
def test_a_question_that_means_nothing_is_refused(question, code):
    wilds()
    sides = "{ox: {from: moss_ox}, hound: {from: hound, side: pack}}"
    write(".", {"it.yaml": f"pack: ./wilds\ncombatants: {sides}"})
    for command in (("sim", "--fights", 2), ("odds",)):
        (found,) = run(*command, "it.yaml", "--of", question, "--json").json["diagnostics"]
        assert found["code"] == code
