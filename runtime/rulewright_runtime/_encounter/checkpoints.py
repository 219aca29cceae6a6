"""A fight between two turns, kept so that a later decision need not replay all before it."""

from __future__ import annotations

from typing import Any

from .._core.turns import Clock
from .recorder import Recorder


def _copied(attributes: dict[str, Any]) -> dict[str, Any]:
    """Nothing inside these containers is ever changed in place, but for a condition's end."""
    return {
        name: one.copy() if isinstance(one, dict | list | set) else one
        for name, one in attributes.items()
    }


class Checkpoint:
    def __init__(self, clock: Clock, recorder: Recorder, entries: int, events: int) -> None:
        """`entries` and `events` are how many of each came before it."""
        self.clock, self.recorder, self.entries, self.events = clock, recorder, entries, events
        self.request, self._dice = recorder.request, recorder.dice.random.getstate()
        fight = clock.fight
        self._states = [
            (one, _copied({k: v for k, v in vars(one).items() if k not in remembered}))
            for some, remembered in (
                ((*fight.combatants, *fight.items, fight.scene), fight.keepers),
                ((fight, clock), ()),
            )
            for one in some
        ]
        self._muted = recorder.muted.copy()
        effects = (x for one in fight.combatants for some in one.conditions.values() for x in some)
        self._ends = [(one, one.until) for one in effects]

    def restore(self) -> None:
        for one, state in self._states:
            vars(one).clear()
            vars(one).update(_copied(state))
        for effect, until in self._ends:
            effect.until = until
        self.clock.fight.keepers.clear()
        self.recorder.request, self.recorder.muted = self.request, self._muted.copy()
        self.recorder.dice.random.setstate(self._dice)
