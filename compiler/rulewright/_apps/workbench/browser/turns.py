"""Jobs where there are no threads: one at a time, pausing for the page's calls."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager
from traceback import walk_stack
from types import FrameType
from typing import Any

from ..jobs import Jobs


class Turns(Jobs):
    patience = 0

    def __init__(self, calls: AbstractContextManager[Any]) -> None:
        super().__init__(calls)
        self.waiting: deque[Callable[[], None]] = deque()

    def _launch(self, run: Callable[[], None]) -> None:
        self.waiting.append(run)


def on_alarm(pause: Callable[[], object]) -> Callable[[int, FrameType | None], object]:
    """The worker raises the alarm whenever a job has run for a while."""
    return lambda _, frame: frame and _may_pause(frame) and pause()


def _may_pause(frame: FrameType) -> bool:
    """Not in a library, which may hold a lock, nor in a module that is only half imported."""
    is_ours = frame.f_globals.get("__name__", "").startswith(("rulewright", "_rulewright"))
    return is_ours and all(one.f_code.co_name != "<module>" for one, _ in walk_stack(frame))
