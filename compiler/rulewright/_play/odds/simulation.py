"""Many fights, in batches that each have a seed of their own, wherever it is played."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any

from rulewright_runtime.tooling import Game, reader_language, speaking

from ..._base.diagnostics import Diagnostic, diagnosing
from ..._base.source import Source, Span
from ..._model.reach import Reach
from ..._python.importing import compiled_code, import_game
from ..fights.setup import Setup
from .chance import Deed
from .inquiry import Inquiry
from .machine import Machine, Plan, State
from .queries import Query, typed
from .sampling import Sampler
from .statistics import Ending
from .uncertain import settled

_MOST_TRIES = 100
WINNER = "winner"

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
    query: Query | None = None

    @property
    def batch_size(self) -> int:
        """It depends on nothing but the number of fights, so neither does the result."""
        return max(1, min(self.fights // 100, 100), min(self.fights // 2_000, 2_000))

    @property
    def batches(self) -> range:
        return range(-(-self.fights // self.batch_size))

    def worker(self) -> Worker:
        return Worker(self)


def job_of(
    setup: Setup, fights: int, is_sent_away: bool = True, case: Inquiry | None = None
) -> Job:
    """`case` is the scenario as it is varied, with what is asked of it besides who wins."""
    case = case or Inquiry.about(setup.compiled, setup.scenario, typed(WINNER, ""))
    compiled = case.playable
    with case.diagnosing():
        query = None if case.of == WINNER else case.query
        # A fight that is cut short by its scenario must still be read.
        plan = Plan(case.table, case.scenario.steps, case.max_rounds if query else None)
    return Job(
        compiled.package if is_sent_away else {},
        compiled.reach,
        plan,
        case.max_rounds,
        fights,
        setup.seed,
        compiled.sources,
        case.scenario.span,
        reader_language.get(),
        query,
    )


class Worker:
    def __init__(self, job: Job, game: Game | None = None) -> None:
        self._job, query = job, job.query
        with diagnosing(job.sources, job.span):
            game = game or import_game(compiled_code(job.code))
            counts_rounds = query is not None and query.counts_rounds
            self.machine = machine = Machine(game, job.reach, job.plan, counts_rounds, True)
            answer = query and query.attach(machine)

        def read(state: State) -> Any:
            winner = machine.clock.winner()
            return Ending(winner, settled(answer(state))) if answer else winner

        self._sampler = Sampler(machine, read, job.max_rounds)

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
            if self.machine.has_used_its_steps():
                break
        return self.machine.check_steps()
