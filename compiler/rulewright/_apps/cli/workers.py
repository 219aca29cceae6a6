"""What `sim`, `search` and `balance` share: their workers, and being stopped."""

from __future__ import annotations

import os
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib.util import find_spec
from typing import Any, NamedTuple

import click

from ..._base.diagnostics import ContentError, diagnose
from ..._base.progress import tracked
from ..._base.source import Source, Span
from ..._play.odds.farming import Job, cluster, farmed_out, handling, processes
from .speech import words

# Windows allows no more in one pool.
_MOST_JOBS = 61


def workers_options(function: Callable[..., None]) -> Callable[..., None]:
    jobs = click.option("--jobs", type=click.IntRange(1), metavar="N", help=words("option.jobs"))
    scheduler = click.option("--scheduler", metavar="ADDRESS", help=words("option.scheduler"))
    return jobs(scheduler(function))


def seconds_option(function: Callable[..., None]) -> Callable[..., None]:
    kind, about = click.FloatRange(0, 1e6), words("option.time")
    return click.option("--seconds", type=kind, default=60, metavar="N", help=about)(function)


class Workers(NamedTuple):
    # None for as many as the machine has cores.
    jobs: int | None
    scheduler: str | None

    @property
    def processes(self) -> int:
        return min(self.jobs or os.cpu_count() or 1, _MOST_JOBS)

    @property
    def are_others(self) -> bool:
        return self.scheduler is not None or self.processes > 1

    @contextmanager
    def playing(
        self, job: Job, here: Callable[[Any], Any]
    ) -> Iterator[Callable[[Sequence[Any]], Iterator[Any]]]:
        """Gives a function from parts of the job to their results. `here` plays one locally."""
        where = Span(Source(self.scheduler or "--jobs"))
        if self.scheduler is not None and find_spec("distributed") is None:
            raise ContentError([diagnose("missing-extra.plain", where, extra="cluster")])
        with handling(signal.SIGTERM, signal.default_int_handler), ExitStack() as stack:
            if not self.are_others:
                yield partial(map, here)
                return
            with _blaming(where):
                address = self.scheduler
                place = processes(job, self.processes) if address is None else cluster(job, address)
                farm = stack.enter_context(place)

            def play(parts: Sequence[Any]) -> Iterator[Any]:
                with _blaming(where):
                    yield from farmed_out(parts, farm)

            yield play


@contextmanager
def _blaming(where: Span) -> Iterator[None]:
    """A worker passes on whatever went wrong there."""
    try:
        yield
    except ContentError:
        raise
    except Exception as error:
        reason = str(error) or type(error).__name__
        raise ContentError([diagnose("workers", where, reason=reason)]) from error


@contextmanager
def until_stopped() -> Iterator[Callable[[], bool]]:
    """Gives a function that tells whether Ctrl-C has been pressed. A second press ends all."""
    pressed: list[int] = []

    def note(number: int, _: object) -> None:
        if pressed:
            raise KeyboardInterrupt
        pressed.append(number)

    with handling(signal.SIGINT, note), handling(signal.SIGTERM, note):
        yield lambda: bool(pressed)
    if pressed:
        click.echo(words("sim.stopped"), err=True)


def timed(task: str, work: Iterator[None], seconds: float) -> Iterator[None]:
    """With a bar that fills by the clock."""
    start, shown = time.monotonic(), 0
    bar = iter(tracked(task, range(100)))
    for _ in work:
        while shown < min(100 * (time.monotonic() - start) / max(seconds, 1), 100):
            shown = next(bar) + 1
        yield
    list(bar)
