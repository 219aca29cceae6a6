"""sim."""

from __future__ import annotations

import secrets
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from ..._base.diagnostics import ContentError, diagnose
from ..._base.progress import tracked
from ..._base.source import Source, Span
from ..._play.fights.setup import from_scenario
from ..._play.odds.farming import cluster, farmed_out, handling, processes
from ..._play.odds.inquiry import Inquiry
from ..._play.odds.queries import typed
from ..._play.odds.simulation import WINNER, Job, Worker, job_of
from ..._play.odds.statistics import Totals
from .common import Output, command, path_type
from .odds import axis, cases_of
from .sim_reports import Row, as_json, comparison, ignored_traits, report
from .speech import words

# Windows allows no more in one pool.
_MOST_JOBS = 61


@command("sim")
@click.argument("file", type=path_type)
@click.option(
    "--fights",
    type=click.IntRange(1, 10**15),
    default=1000,
    metavar="N",
    help=words("option.fights"),
)
@click.option("--seed", type=int, help=words("option.seed"))
@click.option("--jobs", type=click.IntRange(1), default=1, metavar="N", help=words("option.jobs"))
@click.option("--scheduler", metavar="ADDRESS", help=words("option.scheduler"))
@click.option("--of", "expression", default=WINNER, metavar="EXPRESSION", help=words("option.of"))
@click.option("--vary", multiple=True, metavar="PATH=VALUES", help=words("option.vary"))
def sim(
    output: Output,
    file: Path,
    fights: int,
    seed: int | None,
    jobs: int,
    scheduler: str | None,
    expression: str,
    vary: tuple[str, ...],
) -> None:
    axes, seed = list(map(axis, vary)), secrets.randbelow(10**6) if seed is None else seed
    setup = from_scenario(file, seed, output.spoken, output.report)
    inquiry = Inquiry.about(setup.compiled, setup.scenario, typed(expression, "--of"))
    rows, ignored = list[Row](), dict[str, list[str]]()
    for values, case in cases_of(inquiry, axes, setup, file):
        job = job_of(setup, fights, scheduler is not None or jobs > 1, case)
        # Made in any case, so that a wrong sheet is reported before any worker starts.
        worker = Worker(job, case.playable.game)
        combatants = worker.machine.fight.combatants
        for one in combatants:
            if traits := case.playable.game.form.left_to_the_narrator(one.traits):
                ignored[one.name] = [*dict.fromkeys([*ignored.get(one.name, ()), *traits])]
        totals = _totals(output, job, worker, jobs, scheduler)
        rows.append(Row(values, totals, list(dict.fromkeys(one.side for one in combatants))))
        if totals.fights < fights:
            break
    paths, of = [path for path, _ in axes], "" if expression == WINNER else expression
    output.document |= {
        "seed": seed,
        "finished": rows[-1].totals.fights == fights,
        "of": expression,
    }
    output.document |= {"ignored": ignored, "rows": [as_json(row, paths) for row in rows]}
    output.document |= {} if axes else as_json(rows[0], paths)
    if rows[0].totals.fights:
        output.say(words("sim.heading", fights=rows[0].totals.fights, seed=seed))
        parts = comparison(rows, paths, of) if axes else report(rows[0], setup.compiled.game, of)
        for part in (*parts, *ignored_traits(ignored)):
            output.say(part)


def _totals(output: Output, job: Job, worker: Worker, jobs: int, scheduler: str | None) -> Totals:
    totals = Totals()
    if scheduler is not None and find_spec("distributed") is None:
        raise ContentError([diagnose("missing-extra.plain", job.span, extra="cluster")])
    try:
        with handling(signal.SIGTERM, signal.default_int_handler):
            output.report.extend(worker.check_steps())
            _play(job, worker, totals, min(jobs, _MOST_JOBS, len(job.batches)), scheduler)
    except KeyboardInterrupt:
        click.echo(words("sim.stopped"), err=True)
    except Exception as error:
        # A worker passes on whatever went wrong there.
        if not job.code or isinstance(error, ContentError):
            raise
        reason = str(error) or type(error).__name__
        output.report.error("workers", Span(Source(scheduler or "--jobs")), reason=reason)
    return totals


def _play(job: Job, worker: Worker, totals: Totals, jobs: int, scheduler: str | None) -> None:
    with ExitStack() as stack:
        if scheduler is None and jobs == 1:
            batches: Iterator[Any] = map(worker.play, job.batches)
        else:
            place = processes(job, jobs) if scheduler is None else cluster(job, scheduler)
            batches = farmed_out(job, stack.enter_context(place))
        for endings, deeds in tracked("fights", batches, len(job.batches)):
            with _uninterrupted():
                totals.add(endings, deeds)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C back, so that a batch is counted whole or not at all."""
    pressed: list[int] = []

    def note(number: int, _: object) -> None:
        pressed.append(number)

    with handling(signal.SIGINT, note), handling(signal.SIGTERM, note):
        yield
    if pressed:
        raise KeyboardInterrupt
