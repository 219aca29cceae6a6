"""The time that a book's examples and tables of chances may take between them."""

from __future__ import annotations

import time

from .._base.diagnostics import ContentError, diagnose
from .._base.source import Span

SECONDS_FOR_A_BOOK = 6


class Allowance:
    """It counts the processor's time for this thread, so other work on the machine costs none."""

    def __init__(self) -> None:
        self._end = time.thread_time() + SECONDS_FOR_A_BOOK

    def seconds_left(self, span: Span) -> float:
        """Raises ContentError when there are none."""
        if (left := self._end - time.thread_time()) <= 0:
            raise ContentError([diagnose("limit-book", span, limit=SECONDS_FOR_A_BOOK)])
        return left
