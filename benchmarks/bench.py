"""Measures each row of docs/performance.md beside its baseline, and writes that table.

    python benchmarks/bench.py            # all of them
    python benchmarks/bench.py odds sim   # only these, without writing

Every figure is a ratio within this run, of the best of a few tries on each side.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
HERE = Path(__file__).parent
ROUND_TRIP = """
import pathlib, sys
from ruamel.yaml import YAML
for path in pathlib.Path(sys.argv[1]).rglob("*.yaml"):
    YAML().load(path)
"""
TYPST_ALONE = "import sys, typst; typst.compile(sys.argv[1], sys.argv[2], ignore_system_fonts=True)"


class Row(NamedTuple):
    """`ratio` is our cost over the baseline's, so less is better."""

    work: str
    against: str
    most: float
    ratio: float

    def __str__(self) -> str:
        holds = "yes" if self.ratio <= self.most else "**no**"
        ratio = f"{self.ratio:,.0f}" if self.ratio >= 100 else f"{self.ratio:.3g}"
        return f"| {self.work} | {self.against} | {self.most:.3g} | {ratio} | {holds} |"


class Cost(NamedTuple):
    seconds: float
    memory: int
    out: str
    processor_seconds: float


Work = Callable[[], Cost]


def process(*arguments: object, cache: str | None = None) -> Work:
    """With no `cache`, each try has an empty one."""

    def work() -> Cost:
        with TemporaryDirectory() as empty:
            environment = os.environ | {"RULEWRIGHT_CACHE": cache or empty}
            command, start = [sys.executable, *map(str, arguments)], time.perf_counter()
            with subprocess.Popen(
                command, stdout=subprocess.PIPE, env=environment, cwd=ROOT
            ) as run:
                out = run.stdout.read().decode()
                _, status, usage = os.wait4(run.pid, 0)
            assert status == 0, command
            busy = usage.ru_utime + usage.ru_stime
            return Cost(time.perf_counter() - start, usage.ru_maxrss, out, busy)

    return work


def rulewright(*arguments: object, cache: str | None = None) -> Work:
    return process("-m", "rulewright", *arguments, cache=cache)


def trial(name: str, *arguments: object) -> Work:
    """One of `trials.py`, which times itself. A new process each time keeps every cache cold."""

    def work() -> Cost:
        cost = process(HERE / "trials.py", name, *arguments, cache=WARM)()
        seconds, answer = json.loads(cost.out)
        return cost._replace(seconds=seconds, out=json.dumps(answer))

    return work


def best_of(tries: int, *works: Work) -> list[Cost]:
    """They take turns, so that a slow spell of the machine falls on all of them."""
    rounds = [[work() for work in works] for _ in range(tries)]
    return [min(costs) for costs in zip(*rounds, strict=True)]


def odds() -> Iterator[Row]:
    questions = {
        "Odds of 4D+2B": ("pool", 4, 2, 0),
        "Odds of 7D+7B": ("pool", 7, 7, 0),
        "Odds of 7D+7B with two re-rolls": ("pool", 7, 7, 2),
        "Odds of one whole Tronos attack": ("attack",),
        "The small duel's exact winner": ("winner",),
    }
    for work, (name, *arguments) in questions.items():
        ours, theirs = best_of(
            5, trial(f"our_{name}", *arguments), trial(f"icepool_{name}", *arguments)
        )
        assert ours.out == theirs.out, work
        goal = 1 / 20 if name == "winner" else 1
        yield Row(work, "icepool", goal, ours.seconds / theirs.seconds)


def sim() -> Iterator[Row]:
    by_hand, small, whole = (
        cost.seconds
        for cost in best_of(
            3,
            trial("attack_by_hand", 200_000),
            trial("our_attack_in", HERE / "duel/duel.yaml", 200_000),
            trial("our_attack_in", ROOT / "examples/duel.yaml", 1_000),
        )
    )
    yield Row("Simulating the small duel", "Hand-written classes", 4, small / by_hand)
    yield Row(
        "One attack in a simulated Tronos duel", "One in the hand-written duel", 30, whole / by_hand
    )
    command = ("sim", "examples/skirmish.yaml", "--seed", 1, "--fights", 500, "--jobs")
    one, two = best_of(2, *(rulewright(*command, jobs, cache=WARM) for jobs in (1, 2)))
    assert one.out == two.out
    yield Row("`sim --jobs 2`, on the skirmish", "`--jobs 1`", 1 / 1.6, two.seconds / one.seconds)


def start_up() -> Iterator[Row]:
    fight = ("fight", "examples/duel.yaml", "--seed", 1)
    with TemporaryDirectory() as folder:
        trial("typst_source", folder)()
        check, loading, warm, cold, typst, pdf, parsed_check = (
            cost.seconds
            for cost in best_of(
                3,
                rulewright("check", "tronos"),
                process("-c", ROUND_TRIP, "content/tronos"),
                rulewright(*fight, cache=WARM),
                rulewright(*fight),
                process("-c", TYPST_ALONE, f"{folder}/main.typ", f"{folder}/alone.pdf"),
                # Parsing is long and uneven, and would drown the difference of these two.
                rulewright("build", "tronos", "--to", "pdf", "-o", folder, cache=WARM),
                rulewright("check", "tronos", cache=WARM),
            )
        )
    yield Row("`check tronos`, cold", "Loading its files with ruamel.yaml", 1.5, check / loading)
    yield Row("`fight` with unchanged packs", "An empty cache", 1 / 3, warm / cold)
    yield Row("The Tronos PDF, less `check`", "Typst alone", 3, (pdf - parsed_check) / typst)


def editing() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        rulewright("new", f"{folder}/copy", "--copy", "tronos")()
        for name, pack in (("a homebrew", "tronos"), ("a copy", f"{folder}/copy")):
            edit, check = best_of(3, trial("edit_and_preview", pack), rulewright("check", "tronos"))
            assert json.loads(edit.out) == [0, "Counter-Attack"]
            work = f"An edit to {name} of Tronos: diagnostics and preview"
            yield Row(work, "`check tronos`, cold", 1 / 5, edit.seconds / check.processor_seconds)


def _many_rules(count: int) -> str:
    """Each maneuver has a condition and a quality, and all of them modify one procedure."""
    sections = {"maneuvers": "", "conditions": "", "qualities": "", "values": ""}
    for n in range(count // 4):
        sections["maneuvers"] += (
            f"  move_{n}: {{cost: action, params: {{more: {n}}}, inputs: {{target: enemy}}, steps: "
            f"[{{do: blow, modify: {{harm: +more}}}}, {{give: state_{n}, until: end of round}}]}}\n"
        )
        sections["conditions"] += f"  state_{n}: {{modify: {{blow.harm: +actor.worth_{n}}}}}\n"
        sections["qualities"] += f"  trait_{n}: {{modify: {{blow.harm: +1}}}}\n"
        sections["values"] += f"  worth_{n}: {{formula: life + {n}}}\n"
    return (
        "id: many\nresources: {life: {max: 9}, action: {start: 1, reset: start of turn}}\n"
        "procedures: {blow: {inputs: {target: combatant, weapon: optional item}, steps: "
        "[{let: harm, be: 1}, {change: target.life, by: -harm}]}}\n"
    ) + "".join(f"{name}:\n{rules}" for name, rules in sections.items())


def growth() -> Iterator[Row]:
    with TemporaryDirectory() as small, TemporaryDirectory() as large:
        for folder, count in ((small, 100), (large, 1000)):
            Path(folder, "pack.yaml").write_text(_many_rules(count), encoding="utf-8")
        for command, *flags in (("check",), ("build", "-o", Path(small, ".out"))):
            few, many = best_of(3, *(rulewright(command, one, *flags) for one in (small, large)))
            work = f"`{command}` of 1,000 rules"
            yield Row(f"{work}: time", "100 rules", 12, many.seconds / few.seconds)
            yield Row(f"{work}: memory", "100 rules", 12, many.memory / few.memory)
    for name, pack in (("the small duel's rules", HERE / "duel"), ("Tronos", "tronos")):
        four, forty = best_of(3, *(trial("attack_in_a_crowd", pack, size) for size in (4, 40)))
        work = f"An attack in a fight of 40, by {name}"
        yield Row(work, "A fight of 4", 3, forty.seconds / four.seconds)


GROUPS: dict[str, Callable[[], Iterator[Row]]] = {
    one.__name__: one for one in (odds, sim, start_up, editing, growth)
}

if __name__ == "__main__":
    with TemporaryDirectory() as WARM:
        rows = []
        for group in sys.argv[1:] or GROUPS:
            for row in GROUPS[group]():
                print(row, flush=True)
                rows.append(f"{row}\n")
    if not sys.argv[1:]:
        page = ROOT / "docs/performance.md"
        text = page.read_text(encoding="utf-8")
        table = re.search(r"^\|-.*\n((?:\|.*\n)*)", text, re.M)
        page.write_text(
            text[: table.start(1)] + "".join(rows) + text[table.end(1) :], encoding="utf-8"
        )
