"""Measures each row of docs/performance.md beside its baseline, and writes that table.

python benchmarks/bench.py                    # all of them
python benchmarks/bench.py skirmish homebrew  # the rows with any of these words; writes nothing
python benchmarks/bench.py --quick release    # one try, of a tenth of the fights; nor does this

A command's cost is that of its whole process. Odds, simulations, decisions and edits are timed
inside a new process, after its imports and after the pack is compiled. Against a commit, both sides
run on that commit's own packs and scenarios.
"""

from __future__ import annotations

import argparse
import csv
import json
import re
import shutil
import subprocess
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import count
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from measuring import HERE, ROOT, Cost, Tree, Work, best_of, by_the_clock, new_folder, today_and
from tallies import disagreements
from visiting import Visit, visit

RELEASE = "aeef636"
TODAY = Tree(ROOT)
# The pack corrects their rows by their ids, so copies of them would be wrong.
CORRECTED_CREATURES = ("Dragon Turtle", "Roper", "Shambling Mound")
# One run gives both a time and a memory.
_WITH_MORE_CREATURES: dict[str, list[Cost]] = {}
PARSER_ALONE = """
import gc, pathlib, sys
from ruamel.yaml import YAML
gc.set_threshold(1_000_000)
for path in pathlib.Path(sys.argv[1]).rglob("*.yaml"):
    for event in YAML(typ="safe", pure=True).parse(path.read_text(encoding="utf-8")):
        pass
"""
TYPST_ALONE = "import sys, typst; typst.compile(sys.argv[1], sys.argv[2], ignore_system_fonts=True)"


class Effort(NamedTuple):
    is_quick: bool

    def size(self, whole: int) -> int:
        return max(whole // 10, 1) if self.is_quick else whole

    def best_of(self, tries: int, *works: Work) -> list[Cost]:
        return best_of(1 if self.is_quick else tries, *works)


class Row(NamedTuple):
    """`measure` gives our cost and the baseline's, and `most` is the goal for their ratio."""

    work: str
    against: str
    most: float
    measure: Callable[[Effort], list[Cost]]
    unit: str = "ms"

    def measured(self, effort: Effort) -> str:
        ours, theirs = (cost.amount for cost in self.measure(effort))
        scale = {"ms": 1e3, "µs": 1e6, "MB": 1e-6}[self.unit]
        costs = [f"{figure(amount * scale)} {self.unit}" for amount in (ours, theirs)]
        holds = "yes" if ours / theirs <= self.most else "**no**"
        cells = self.work, self.against, *costs, figure(ours / theirs), figure(self.most), holds
        return f"| {' | '.join(cells)} |"


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


trial = partial(TODAY.trial, "trials.py")


def warmed(*works: Work) -> tuple[Work, ...]:
    """Runs each once, for Python's bytecode and whatever else a user's second run would find."""
    best_of(1, *works)
    return works


def same_fights(effort: Effort, tries: int, *works: Work) -> list[Cost]:
    """The sides must agree on wins and mean rounds, within four standard errors."""
    ours, theirs = effort.best_of(tries, *works)
    faults = disagreements(ours.answer, theirs.answer)
    assert not faults, f"The two sides play different games: {faults}"
    return [ours, theirs]


def sim_since_release(file: str, fights: int, effort: Effort) -> list[Cost]:
    """One fight's cost. `sim` remembers its runs, so a duel costs less the more there are."""
    arguments = "simulating.py", "fight", file, effort.size(fights)
    return same_fights(effort, 2, *(tree.trial(*arguments) for tree in today_and(RELEASE)))


def homebrew_since_release(command: str, effort: Effort) -> list[Cost]:
    """With an earlier run's cache. A number changes each time, so no kept result can answer."""

    def after_an_edit(tree: Tree) -> Work:
        folder, edits = new_folder(), count(5)
        pack = shutil.copytree(tree.folder / "examples/friday_table", folder / "friday_table")
        text = (pack / "changes.yaml").read_text(encoding="utf-8")
        assert "to: 4" in text
        rest = {"show": ["catch_breath"], "build": ["-o", folder / "build"]}.get(command, [])

        def work() -> Cost:
            edited = text.replace("to: 4", f"to: {next(edits)}")
            (pack / "changes.yaml").write_text(edited, encoding="utf-8")
            return tree.command(command, pack, *rest)()

        return work

    return effort.best_of(2, *warmed(*map(after_an_edit, today_and(RELEASE))))


def before_the_lowering() -> str:
    """The last commit with the former layout."""
    added = [
        "git",
        "log",
        "--diff-filter=A",
        "--format=%H",
        "--",
        "compiler/rulewright/_base/__init__.py",
    ]
    return subprocess.check_output(added, cwd=ROOT, text=True).split()[-1] + "^"


def cold_check_since_the_lowering(effort: Effort) -> list[Cost]:
    trees = today_and(before_the_lowering())
    warmed(*(tree.command("check", "stamina") for tree in trees))
    return effort.best_of(2, *(tree.command("check", "tronos", is_cold=True) for tree in trees))


def crowd(effort: Effort) -> list[Cost]:
    """All the time of the fights is shared among their attacks."""

    def two_lines(size: int) -> Work:
        sheets = {
            f"fighter_{n}": {"from": "soldier", "side": "ab"[n % 2], "at": [n % 2, n // 2]}
            for n in range(size)
        }
        file = new_folder() / "crowd.yaml"
        file.write_text(json.dumps({"pack": "tronos", "combatants": sheets}), encoding="utf-8")
        return TODAY.trial("simulating.py", "attack", file, effort.size(200 // size))

    return effort.best_of(2, two_lines(40), two_lines(4))


def late_decision(effort: Effort) -> list[Cost]:
    """The first ten are left out, since they would hide the growth behind what is set up once."""
    tries = [trial("decisions", 400)().answer for _ in range(1 if effort.is_quick else 2)]
    return [
        Cost(min(fmean(one[part]) for one in tries)) for part in (slice(-40, None), slice(10, 50))
    ]


def odds(name: str, arguments: tuple[object, ...], effort: Effort) -> list[Cost]:
    """Of the Tronos attack, icepool has only the arithmetic: no quality, reaction or condition."""
    sides = (trial(f"{side}_{name}", *arguments) for side in ("our", "icepool"))
    ours, theirs = effort.best_of(1 if name == "winner" else 7, *sides)
    assert ours.answer == theirs.answer
    return [ours, theirs]


def sim_by_hand(file: Path, by_hand: str, effort: Effort) -> list[Cost]:
    fights = effort.size(2_000)
    ours = TODAY.trial("simulating.py", "fight", file, fights)
    return same_fights(effort, 2, ours, trial(by_hand, fights))


def two_jobs(effort: Effort) -> list[Cost]:
    sim = partial(TODAY.command, "sim", "examples/skirmish.yaml", "--seed", 1, "--fights")
    warmed(sim(2, "--jobs", 2))
    runs = (by_the_clock(sim(effort.size(500), "--jobs", jobs)) for jobs in (2, 1))
    two, one = effort.best_of(1, *runs)
    assert two.answer == one.answer
    return [two, one]


def cold_check(effort: Effort) -> list[Cost]:
    check = TODAY.command("check", "tronos", is_cold=True)
    parse = partial(TODAY.python, "-c", PARSER_ALONE, "content/tronos")
    warmed(TODAY.command("check", "stamina"))
    return effort.best_of(2, check, parse)


def cached_fight(effort: Effort) -> list[Cost]:
    fight = partial(TODAY.command, "fight", "examples/duel.yaml", "--seed", 1)
    return effort.best_of(1, *warmed(fight()), fight(is_cold=True))


def pdf(effort: Effort) -> list[Cost]:
    folder = new_folder()
    trial("typst_source", folder)()
    build, check, typst = effort.best_of(
        2,
        lambda: TODAY.command("build", "tronos", "--to", "pdf", "-o", new_folder())(),
        TODAY.command("check", "tronos"),
        partial(TODAY.python, "-c", TYPST_ALONE, folder / "main.typ", folder / "alone.pdf"),
    )
    return [Cost(build.amount - check.amount), typst]


def editing(is_a_copy: bool, effort: Effort) -> list[Cost]:
    pack = new_folder() / "copy" if is_a_copy else "tronos"
    if is_a_copy:
        TODAY.command("new", pack, "--copy", "tronos")()
    check = today_and(RELEASE)[1].command("check", "tronos", is_cold=True)
    edit, checked = effort.best_of(3, *warmed(trial("edit_and_preview", pack), check))
    assert edit.answer == [0, "Counter-Attack", True]
    return [edit, checked]


@cache
def visits(effort: Effort) -> Visit:
    """The least of each figure."""
    subprocess.run(["make", "--quiet", "web"], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    tries = [visit() for _ in range(1 if effort.is_quick else 3)]
    return Visit(*map(min, zip(*tries, strict=True)))


def on_the_site(what: str, effort: Effort) -> list[Cost]:
    """Served from this machine. The first edit includes loading Python and opening Tronos."""
    seen, check = visits(effort), today_and(RELEASE)[1].command("check", "tronos", is_cold=True)
    baseline = {
        "book": lambda: Cost(seen.python),
        "first_edit": by_the_clock(check),
        "later_edit": trial("edit_and_preview", "tronos"),
        "downloaded": lambda: Cost(20e6),
    }[what]
    return [Cost(getattr(seen, what)), *effort.best_of(3, *warmed(baseline))]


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


def growth(command: str, of: str, effort: Effort) -> list[Cost]:
    """What the rules add to the cost of a pack that has next to none. Linear growth gives 10.

    Memory is the peak that `tracemalloc` sees.
    """

    def pack_of(rules: int) -> Path:
        (file := new_folder() / "pack.yaml").write_text(_many_rules(rules), encoding="utf-8")
        return file.parent

    def work(rules: int) -> Cost:
        flags = ["-o", new_folder(), "--force"] if command == "build" else []
        arguments = f"command_{of}", pack_of(4), pack_of(rules), command, *flags
        # A new tree has an empty cache.
        return Tree(ROOT).trial("trials.py", *arguments)()

    works = (partial(work, rules) for rules in (1_008, 108, 8))
    *costs, least = effort.best_of(3 if of == "time" else 1, *works)
    return [Cost(cost.amount - least.amount) for cost in costs]


def more_creatures(kind: str, of: str, effort: Effort) -> list[Cost]:
    """The cost of the whole command. Memory is the process's peak, Typst's included."""

    def work(times: int) -> Cost:
        pack = shutil.copytree(ROOT / "content/srd5", new_folder() / "srd5")
        for file in (pack / f"{name}.csv" for name in ("monsters", "attacks", "traits")):
            rows = list(csv.reader(file.read_text(encoding="utf-8").splitlines()))
            plain = [row for row in rows[1:] if row[0] not in CORRECTED_CREATURES]
            rows += ([f"{row[0]} {n}", *row[1:]] for n in range(2, times + 1) for row in plain)
            with file.open("w", encoding="utf-8", newline="") as output:
                csv.writer(output).writerows(rows)
        command = ["check"] if kind == "check" else ["build", "--to", kind, "-o", new_folder()]
        return Tree(ROOT).trial("trials.py", "command_whole", *command, pack)()

    if kind not in _WITH_MORE_CREATURES:
        _WITH_MORE_CREATURES[kind] = [work(3 if effort.is_quick else 10), work(1)]
    return [one if of == "time" else Cost(one.answer) for one in _WITH_MORE_CREATURES[kind]]


def rows() -> Iterator[Row]:
    release = f"The release, {RELEASE}"
    for name, fights in (("duel", 1_000), ("duel", 100), ("skirmish", 100)):
        measure = partial(sim_since_release, f"examples/{name}.yaml", fights)
        yield Row(f"A simulated Tronos {name}, of {fights:,}", release, 1 / 4, measure)
    for command in ("check", "show", "list", "build"):
        measure = partial(homebrew_since_release, command)
        yield Row(f"`{command}` of an edited homebrew", release, 1 / 3, measure)
    before = "Before the lowering"
    yield Row("`check tronos`, cold", before, 1, cold_check_since_the_lowering)
    yield Row("A simulated Tronos attack among 40", "One among 4", 2, crowd)
    yield Row("A played fight's decisions 361 to 400", "Its 11 to 50", 1.5, late_decision)

    for work, most, name, arguments in (
        ("Odds of 4D+2B", 1, "pool", (4, 2, 0)),
        ("Odds of 7D+7B", 1, "pool", (7, 7, 0)),
        ("Odds of 7D+7B with two re-rolls", 1, "pool", (7, 7, 2)),
        ("Odds of a d20 with advantage", 2, "mechanic", ("advantage",)),
        ("Odds of a hit with criticals", 2, "mechanic", ("critical",)),
        ("Odds of damage with a resistance", 2, "mechanic", ("resistance",)),
        ("Odds of a trait die with a wild die", 2, "mechanic", ("wild_die",)),
        ("Odds of a pushed pool of 4 + 3 + 2", 2, "mechanic", ("pushed_pool",)),
        ("Odds of one whole Tronos attack", 2, "attack", ()),
        ("The small duel's exact winner", 1 / 20, "winner", ()),
    ):
        yield Row(work, "icepool", most, partial(odds, name, arguments))
    measure = partial(sim_by_hand, HERE / "duel/duel.yaml", "small_duel_by_hand")
    yield Row("A simulated small duel, of 2,000", "The same, by hand", 4, measure, "µs")
    measure = partial(sim_by_hand, ROOT / "examples/duel.yaml", "tronos_duel_by_hand")
    yield Row("A simulated Tronos duel, of 2,000", "The same, by hand", 30, measure, "µs")
    yield Row("`sim --jobs 2`, of 500 skirmishes", "`--jobs 1`", 1 / 1.6, two_jobs)

    yield Row("`check tronos`, cold", "Its YAML parser alone", 1.5, cold_check)
    yield Row("`fight` with unchanged packs", "An empty cache", 1 / 3, cached_fight)
    yield Row("The Tronos PDF, less `check`", "Typst alone", 3, pdf)
    for name, is_a_copy in (("a homebrew", False), ("a copy", True)):
        work = f"An edit to {name} of Tronos: sentences, diagnostics and print"
        yield Row(work, f"`check tronos`, cold, by {RELEASE}", 1 / 10, partial(editing, is_a_copy))
    for what, work, against, most, unit in (
        ("book", "Tronos's book is open", "Python has loaded", 1, "ms"),
        ("first_edit", "the first edit of Tronos", f"`check tronos`, cold, by {RELEASE}", 3, "ms"),
        ("later_edit", "a later edit", "The same, natively", 4, "ms"),
        ("downloaded", "a first visit, with one book", "The budget", 1, "MB"),
    ):
        yield Row(f"The static site: {work}", against, most, partial(on_the_site, what), unit)
    for command in ("check", "build"):
        for of, unit in (("time", "ms"), ("memory", "MB")):
            measure = partial(growth, command, of)
            yield Row(f"`{command}` of 1,000 rules: {of}", "100 rules", 12, measure, unit)
    for kind, work in (("check", "`check`"), ("pdf", "The PDF"), ("sheets", "The sheets")):
        for of, unit in (("time", "ms"), ("memory", "MB")):
            measure = partial(more_creatures, kind, of)
            yield Row(f"{work} of ten times srd5's creatures: {of}", "srd5", 10, measure, unit)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("words", nargs="*")
    parser.add_argument("--quick", action="store_true")
    asked, lines = parser.parse_args(), []
    for row in rows():
        title = f"{row.work} {row.against}".replace("`", "").lower()
        if not asked.words or any(word.lower() in title for word in asked.words):
            lines.append(row.measured(Effort(asked.quick)) + "\n")
            print(lines[-1], end="", flush=True)
    if not lines:
        parser.error("no row has any of those words")
    if not asked.words and not asked.quick:
        page = ROOT / "docs/performance.md"
        text = page.read_text(encoding="utf-8")
        start, end = re.search(r"^\|-.*\n((?:\|.*\n)*)", text, re.M).span(1)
        page.write_text(text[:start] + "".join(lines) + text[end:], encoding="utf-8")


if __name__ == "__main__":
    main()
