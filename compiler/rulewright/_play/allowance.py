"""How much work a result may take. It is counted, so a slow machine refuses no more than a fast."""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rulewright_runtime.tooling import Fight

from .._base.diagnostics import ContentError, diagnose
from .._base.source import Span

# In operations. Each kind of work is weighed so that a million take a few seconds at most.
FOR_A_BOOK = 4_000_000
FOR_ODDS = 7_000_000
FOR_A_MATCHUP = 15_000_000
FOR_A_FIGURE_OF_BALANCE = 2_000_000


class TooLarge(Exception):
    """The question has too many cases to go through."""


class Allowance:
    def __init__(self, most: float, watch: Callable[[], None] = lambda: None) -> None:
        """`watch` is called as the work goes on, and may raise to stop it."""
        self.most, self.spent, self._watch = most, 0, watch
        # Work that is cached is paid for once by each allowance, whoever really did it.
        self.paid_for: set[Hashable] = set()

    def spend(self, operations: int, foreseen: float = 0) -> None:
        """Raises TooLarge, as soon as the work that is known to be left would not fit."""
        self.spent += operations
        self._watch()
        if self.spent + foreseen > self.most:
            raise TooLarge

    def refusal(self, span: Span) -> ContentError:
        return ContentError([diagnose("limit-odds.operations", span, limit=self.most)])

    @contextmanager
    def paying(self) -> Iterator[None]:
        token = payer.set(self)
        try:
            yield
        finally:
            payer.reset(token)


class BookAllowance(Allowance):
    """A book's printed examples and tables of chances share it."""

    def __init__(self) -> None:
        super().__init__(FOR_A_BOOK)

    def check(self, span: Span, operations: int = 0) -> None:
        self.spent += operations
        if self.spent > self.most:
            raise ContentError([diagnose("limit-book", span, limit=self.most)])


class Stopwatch(Allowance):
    """For someone who says how long they will wait. It spends the processor's microseconds."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds * 1e6)
        self._start = time.process_time_ns()

    def spend(self, operations: int, foreseen: float = 0) -> None:
        super().spend((time.process_time_ns() - self._start) // 1000 - self.spent, foreseen)

    def refusal(self, span: Span) -> ContentError:
        return ContentError([diagnose("limit-odds.seconds", span, limit=f"{self.most / 1e6:.3g}")])


payer: ContextVar[Allowance | None] = ContextVar("payer", default=None)


def spend(operations: int) -> None:
    """A simulation runs the same code as exact odds do, and nobody pays for that."""
    if (allowance := payer.get()) is not None:
        allowance.spend(operations)


def cost_of_seating(fight: Fight) -> int:
    return (10 + len(fight.combatants) + len(fight.items)) * (50 + len(fight.game.form.fields))


def cost_of_a_run(fight: Fight) -> int:
    """Besides what its rules do: the fight is put back as it was, and its picture is taken."""
    return 20 + cost_of_seating(fight) // 20
