"""sim."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import starmap
from pathlib import Path

import click

from ..._base.diagnostics import ContentError, Report
from ..._base.progress import tracked
from ..._pipeline.compiling import Compiled, check_packs
from ..._play.contests.arena import Contest, check_steps
from ..._play.contests.comparing import Comparison
from ..._play.contests.homebrew import touched_by_homebrew
from ..._play.fights.setup import Setup, from_scenario
from ..._play.odds.inquiry import Inquiry
from ..._play.odds.machine import Machine
from ..._play.odds.queries import typed
from ..._play.odds.simulation import WINNER, Worker, job_of
from ..._play.odds.statistics import Totals
from ..._play.odds.sweeps import PackFinder, sweep
from ..._prose.text import capitalized, words_of
from .common import Output, command, path_type
from .odds import axis, pack_finder
from .sim_reports import Row, as_json, comparison, ignored_traits, report
from .speech import words
from .workers import Workers, until_stopped, workers_options

_USUAL_FIGHTS, _FIGHTS_AHEAD = 1000, 100
# Each of those fights is kept, to be paired with its like in the first row.
_MOST_COMPARED = 1_000_000


@command("sim")
@click.argument("file", type=path_type)
@click.option("--fights", type=click.IntRange(1, 10**15), metavar="N", help=words("option.fights"))
@click.option("--seed", type=int, help=words("option.seed"))
@workers_options
@click.option("--of", "expression", default=WINNER, metavar="EXPRESSION", help=words("option.of"))
@click.option("--vary", multiple=True, metavar="PATH=VALUES", help=words("option.vary"))
def sim(
    output: Output,
    file: Path,
    fights: int | None,
    seed: int | None,
    jobs: int | None,
    scheduler: str | None,
    expression: str,
    vary: tuple[str, ...],
) -> None:
    axes, seed = list(map(axis, vary)), secrets.randbelow(10**6) if seed is None else seed
    setup = from_scenario(file, seed, output.spoken, output.report)
    inquiry = Inquiry.about(setup.compiled, setup.scenario, typed(expression, "--of"))
    run = _Run(output, Workers(jobs or 1, scheduler), setup)
    cases = list(sweep(inquiry, axes, find := pack_finder(setup, file)))
    try:
        if axes or inquiry.needs_whole_fights:
            if fights and fights > _MOST_COMPARED:
                raise click.BadParameter(
                    words("sim.too_many", limit=_MOST_COMPARED), param_hint="--fights"
                )
            usual = _FIGHTS_AHEAD if inquiry.table.get("lookahead") else _USUAL_FIGHTS
            run.compare(cases, fights or (None if cases[1:] else usual))
        else:
            run.sample(inquiry, fights or _USUAL_FIGHTS)
    except ContentError as error:
        if not any(row.totals.fights for row in run.rows):
            raise
        output.report.extend(error.diagnostics)
    rows, nobodys = run.rows, _unused([case for _, case in cases], run.rows, find)
    paths, of = [path for path, _ in axes], "" if expression == WINNER else expression
    output.document |= {"seed": seed, "finished": run.is_finished, "of": expression}
    output.document |= {"ignored": run.ignored, "unused": list(nobodys)}
    output.document |= {"rows": [as_json(row, paths) for row in rows]}
    output.document |= {} if axes else as_json(rows[0], paths)
    if rows[0].totals.fights:
        output.say(words("sim.heading", fights=rows[0].totals.fights, seed=seed))
        parts = comparison(rows, paths, of) if axes else report(rows[0], setup.compiled.game, of)
        for part in (*parts, *ignored_traits(run.ignored)):
            output.say(part)
        if nobodys:
            output.say("\n" + words("sim.unused", names=words.join(nobodys.values())))


def _unused(cases: list[Inquiry], rows: list[Row], find: PackFinder) -> dict[str, str]:
    """The names of the maneuvers that a homebrew touched, and that no row of its fights used."""
    names: dict[str, str] = {}
    used: set[str] = set()
    stacks = {id(case.playable): case.playable for case in cases}
    for playable in (one for one in stacks.values() if any(pack.bases for pack in one.packs)):
        own = (row for row, case in zip(rows, cases, strict=True) if case.playable is playable)
        used.update(name for row in own for name in row.totals.used_by(None))
        # One from the cache no longer knows which pack wrote what.
        if not isinstance(playable, Compiled):
            playable = check_packs(find(None), playable.rules.language, Report())
        touched = (name for kind, name in touched_by_homebrew(playable) if kind == "maneuver")
        names |= {
            name: capitalized(words_of(playable.rules.actions[name].head.name)) for name in touched
        }
    return {key: name for key, name in names.items() if key not in used}


class _Run:
    """Its rows have whatever was finished, however it ends."""

    def __init__(self, output: Output, workers: Workers, setup: Setup) -> None:
        self._report, self._workers, self._setup = output.report, workers, setup
        self.rows: list[Row] = []
        self.ignored: dict[str, list[str]] = {}
        self.is_finished = False

    def _note_the_ignored(self, machine: Machine) -> None:
        for one in machine.fight.combatants:
            if traits := machine.fight.game.form.left_to_the_narrator(one.traits):
                self.ignored[one.name] = [
                    *dict.fromkeys([*self.ignored.get(one.name, ()), *traits])
                ]

    def sample(self, inquiry: Inquiry, fights: int) -> None:
        job, totals = job_of(self._setup, fights, self._workers.are_others, inquiry), Totals()
        # Made in any case, so that a wrong sheet is reported before any worker starts.
        worker = Worker(job, inquiry.playable.game)
        self._note_the_ignored(worker.machine)
        sides = dict.fromkeys(one.side for one in worker.machine.fight.combatants)
        self.rows = [Row((), totals, list(sides))]
        self._report.extend(worker.check_steps())
        with suppress(KeyboardInterrupt), self._workers.playing(job, worker.play) as play:
            batches = tracked("fights", play(job.batches), len(job.batches))
            self._go_through(starmap(totals.add, batches))

    def compare(self, cases: Sequence[tuple[tuple[str, ...], Inquiry]], fights: int | None) -> None:
        contest = Contest(self._workers.are_others)
        numbers = [contest.add(case) for _, case in cases]
        compared = Comparison(contest, numbers, self._setup.seed, fights)
        for number in numbers:
            self._note_the_ignored(contest.arena(number))
            self._report.extend(check_steps(contest, number))
        try:
            with suppress(KeyboardInterrupt), self._workers.playing(contest, contest.play) as play:
                each_fight = (None for count in compared.play(play) for _ in range(count))
                self._go_through(tracked("fights", each_fight, compared.most_fights))
        finally:
            compared.work_out_differences()
            self.rows = [
                Row(values, x.series.totals, x.sides, x.z, x.difference, compared.is_of_wins)
                for (values, _), x in zip(cases, compared.rows, strict=True)
            ]

    def _go_through(self, work: Iterable[None]) -> None:
        with until_stopped() as is_stopped:
            self.is_finished = not any(is_stopped() for _ in work)
