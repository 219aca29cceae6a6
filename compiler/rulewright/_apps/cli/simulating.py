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

from rulewright_runtime.tooling import DEFAULT_ROUNDS, Game

from ..._base.diagnostics import ContentError, diagnose
from ..._base.progress import tracked
from ..._base.source import Source, Span
from ..._play.fights.setup import from_scenario
from ..._play.odds.farming import cluster, farmed_out, handling, processes
from ..._play.odds.sampling import Cut
from ..._play.odds.showing import decimal, percent
from ..._play.odds.simulation import Job, Worker, job_of
from ..._play.odds.statistics import Estimate, Totals, share
from .common import Output, aligned, command, path_type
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
def sim(
    output: Output, file: Path, fights: int, seed: int | None, jobs: int, scheduler: str | None
) -> None:
    setup = from_scenario(
        file, secrets.randbelow(10**6) if seed is None else seed, output.spoken, output.report
    )
    is_sent_away = scheduler is not None or jobs > 1
    job, totals = job_of(setup, fights, is_sent_away), Totals()
    # Made in any case, so that a wrong sheet is reported before any worker starts.
    worker = Worker(job, setup.compiled.game)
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
        if not is_sent_away or isinstance(error, ContentError):
            raise
        reason = str(error) or type(error).__name__
        output.report.error("workers", Span(Source(scheduler or "--jobs")), reason=reason)
    sides = list(dict.fromkeys(one.side for one in worker.machine.fight.combatants))
    output.document |= {"seed": setup.seed, "finished": totals.fights == fights}
    output.document |= _as_json(totals, sides)
    for part in _report(totals, sides, setup.compiled.game, setup.seed) if totals.fights else ():
        output.say(part)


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


def _as_json(totals: Totals, sides: list[str]) -> dict[str, Any]:
    return {
        "fights": totals.fights,
        "wins": {side: totals.winners[side] for side in sides},
        "draws": totals.winners[None],
        "undecided": totals.winners[Cut.UNDECIDED],
        "chances": {side: share(totals.winners[side], totals.fights)._asdict() for side in sides},
        "rounds": totals.rounds._asdict() if totals.lengths else None,
        "maneuvers": {
            name: {
                "uses": totals.uses[name],
                "per_fight": totals.uses_per_fight(name)._asdict(),
                "harm": {key: one._asdict() for key, one in totals.harm_per_use(name).items()},
            }
            for name in sorted(totals.uses)
        },
    }


def _give_or_take(estimate: Estimate) -> str:
    return f"{decimal(estimate.value)} ± {decimal(estimate.high - estimate.value)}"


def _report(totals: Totals, sides: list[str], game: Game, seed: int) -> Iterator[str]:
    yield words("sim.heading", fights=totals.fights, seed=seed)
    results = []
    names: dict[Any, str] = {side: words("sim.wins", side=side) for side in sides}
    names[None] = words("sim.draws")
    if undecided := totals.winners[Cut.UNDECIDED]:
        names[Cut.UNDECIDED] = words("sim.undecided")
    for side, name in names.items():
        chance, low, high = share(totals.winners[side], totals.fights)
        between = words("sim.between", low=percent(low, 1), high=percent(high, 1))
        results.append([name, str(totals.winners[side]), percent(chance, 1), between])
    yield aligned(results)
    if lengths := totals.lengths:
        mean = _give_or_take(totals.rounds)
        yield words("sim.rounds", mean=mean, least=min(lengths), most=max(lengths))
    if undecided:
        yield words("sim.cut_off", limit=DEFAULT_ROUNDS)
    resources = sorted({resource for _, resource in totals.harm})
    table = [
        [
            words("sim.maneuver"),
            words("sim.uses"),
            *(game.form.fields[one].label for one in resources),
        ]
    ]
    for name in sorted(totals.uses, key=lambda name: (-totals.uses[name], name)):
        harm = totals.harm_per_use(name)
        cells = (_give_or_take(harm[one]) if one in harm else "" for one in resources)
        table.append([game.actions[name].name, _give_or_take(totals.uses_per_fight(name)), *cells])
    yield f"\n{aligned(table)}\n\n{words('sim.legend')}"
