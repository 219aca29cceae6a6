"""Many fights, in batches that each have a seed of their own, wherever it is played."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from rulewright_runtime.tooling import Game, reader_language, speaking

from ..._base.diagnostics import ContentError, Diagnostic, diagnosing
from ..._base.source import Source, Span
from ..._load.nodes import listed
from ..._model.reach import Reach
from ..._python.importing import compiled_code, import_game
from ..examples.scenarios import table_of
from ..fights.setup import Setup
from .chance import Deed
from .machine import Machine, Plan, max_rounds_of
from .sampling import Sampler

_MOST_TRIES = 100

Batch = tuple[Counter[tuple[Any, int]], Counter[Deed]]


@dataclass(frozen=True)
class Job:
    """All that a worker needs. Its code is source, since a worker may run another Python."""

    code: dict[str, str]
    reach: Reach
    plan: Plan
    max_rounds: int | None
    fights: int
    seed: int
    sources: list[Source]
    span: Span
    language: str

    @property
    def batch_size(self) -> int:
        """It depends on nothing but the number of fights, so neither does the result."""
        return max(1, min(self.fights // 100, 100), min(self.fights // 2_000, 2_000))

    @property
    def batches(self) -> range:
        return range(-(-self.fights // self.batch_size))


def job_of(setup: Setup, fights: int, is_sent_away: bool = True) -> Job:
    top, compiled = setup.scenario.top, setup.compiled
    with setup.diagnosing():
        max_rounds = max_rounds_of(top)
    plan = Plan(table_of(top), listed(top.get("steps")), None)
    return Job(
        compiled.package if is_sent_away else {},
        compiled.reach,
        plan,
        max_rounds,
        fights,
        setup.seed,
        compiled.sources,
        top.span,
        reader_language.get(),
    )


class Worker:
    def __init__(self, job: Job, game: Game | None = None) -> None:
        self._job = job
        with diagnosing(job.sources, job.span):
            machine = Machine(
                game or import_game(compiled_code(job.code)), job.reach, job.plan, is_sampled=True
            )
        self.machine = machine
        self._sampler = Sampler(machine, lambda _: machine.clock.winner(), job.max_rounds)

    def play(self, number: int) -> Batch:
        job = self._job
        size = min(job.batch_size, job.fights - number * job.batch_size)
        with speaking(job.language), diagnosing(job.sources, job.span):
            return self._sampler.play(f"{job.seed}:{number}", size)

    def check_steps(self) -> list[Diagnostic]:
        """As the machine's, after enough fights to have met even a rare reaction."""
        for number in range(_MOST_TRIES if self._job.plan.steps else 0):
            with diagnosing(self._job.sources, self._job.span):
                self._sampler.play(f"steps:{number}", 10)
            with suppress(ContentError):
                if not self.machine.check_steps():
                    break
        return self.machine.check_steps()
