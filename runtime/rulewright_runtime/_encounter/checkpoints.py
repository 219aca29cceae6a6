"""A fight between two turns, kept so that a later decision need not replay all before it."""

from __future__ import annotations

from .._core.saved_state import SavedState
from .._core.turns import Clock
from .recorder import Recorder


class Checkpoint:
    def __init__(self, clock: Clock, recorder: Recorder, entries: int, events: int) -> None:
        """`entries` and `events` are how many of each came before it."""
        self.clock, self.recorder, self.entries, self.events = clock, recorder, entries, events
        self.request, self._dice = recorder.request, recorder.dice.random.getstate()
        self._state, self._muted = SavedState(clock), recorder.muted.copy()

    def restore(self) -> None:
        self._state.restore()
        self.recorder.request, self.recorder.muted = self.request, self._muted.copy()
        self.recorder.dice.random.setstate(self._dice)
