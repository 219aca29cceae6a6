"""Numbers that the rules note down, such as a roll for turn order, kept apart from a fight's state.

They have many values, and most runs ask little of them: only which of two is higher, say. So a
remembered run serves every fight whose notes give the same answers to what that run asked.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from rulewright_runtime.tooling import Fight, attribute_name

from .uncertain import Uncertain, Work

Notes = tuple[int, ...]
# A longer formula is asked in parts.
_MOST_OPERATIONS = 24


class Formula(NamedTuple):
    """With no `work`, it is the note whose number is `own`."""

    own: Any
    work: Work | None = None
    other: Any = None
    operations: int = 0

    def of(self, notes: Notes) -> Any:
        own, work, other, _ = self
        if work is None:
            return notes[own]
        return work(
            own.of(notes) if type(own) is Formula else own,
            other.of(notes) if type(other) is Formula else other,
        )


class Notebook:
    """The source of the uncertain numbers that stand for the notes during a run."""

    was_a_key = False
    heir: Any = None

    def __init__(self, fight: Fight, stats: Collection[str]) -> None:
        self._fight = fight
        self._places = [(one, attribute_name(x)) for one in fight.combatants for x in sorted(stats)]
        self.first = self._notes = tuple(getattr(*place) for place in self._places)
        self._on_asking: Callable[[Formula, Any], None] = lambda *_: None

    def lay_open(self, notes: Notes, on_asking: Callable[[Formula, Any], None]) -> None:
        """Until the notes are next set, each question about them is told, with its answer."""
        self._notes, self._on_asking = notes, on_asking
        self.set([Uncertain(self, Formula(number)) for number in range(len(notes))])

    def set(self, notes: Collection[Any]) -> None:
        if self.was_a_key:
            self._fight.forget_all()
            self.was_a_key = False
        for (piece, attribute), note in zip(self._places, notes, strict=True):
            piece.__dict__[attribute] = note
            self._fight.forget(piece, attribute)

    def written(self) -> dict[int, int]:
        """The notes that the run has changed, by number."""
        found = enumerate(getattr(*place) for place in self._places)
        return {number: one for number, one in found if type(one) is not Uncertain}

    def work(self, values: Formula, work: Work, other: Any) -> Formula:
        size = 1 + values.operations + (other.operations if type(other) is Formula else 0)
        if size <= _MOST_OPERATIONS:
            return Formula(values, work, other, size)
        return Formula(
            self.settle(values), work, self.settle(other) if type(other) is Formula else other, 1
        )

    def meet(self, other: object) -> Notebook:
        return self

    def settle(self, values: Formula) -> Any:
        self._on_asking(values, answer := values.of(self._notes))
        return answer

    def one_of(self, values: Formula) -> Any:
        return values.of(self._notes)
