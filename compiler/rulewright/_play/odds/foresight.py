"""What a question needs of the runs that lead to it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from ..._model.footprints import Footprint
from ..._pipeline.compiling import Playable
from .machine import Machine, State
from .needs import NOTHING, Need, Needs
from .ways import Guide

# What may stand in a path and reads nothing more than what is before it.
_IDLE_WORDS = {"total", "kept", "rolled", "max", "qualities"}
_BUILT_IN = {"at", "side", "intention", "held", "is_out", "hands", "owner"}


class Foresight:
    """`paths` are all that the question reads. With none given, it may read anything."""

    def __init__(
        self, playable: Playable, machine: Machine, paths: Sequence[list[str]] | None = None
    ) -> None:
        self._playable, self._machine, self._paths = playable, machine, paths
        # Whether some run may have been left out, as of no account to the question.
        self.has_skipped = False

    @cached_property
    def _needs(self) -> Needs:
        return Needs(self._playable.rules, self._playable.index)

    def __call__(self, state: State) -> Guide:
        machine, end = self._machine, Need(None)
        if machine.is_its_last_do(state):
            end = self._of_the_question()
            # The steps that follow can change nothing that is noted as this one ends.
            is_noted_here = machine.plan.rounds == 0 and end.fight == NOTHING.fight
            end |= NOTHING if machine.ends_after(state) or is_noted_here else Need(None)
        self.has_skipped |= end.fight is not None
        return Guide(machine, self._needs, self._needs.once_chosen(end))

    def _of_the_question(self) -> Need:
        if self._paths is None:
            return Need(None, frozenset({()}))
        need = NOTHING
        for first, *rest in self._paths:
            if first == "result":
                need |= Need(own=frozenset({self._of_the_result(rest)}))
                rest = rest[len(self._of_the_result(rest)) :]
            for name in rest:
                need |= self._of_a_name(name)
        return need

    def _of_the_result(self, names: list[str]) -> tuple[str, ...]:
        """As far as it leads through the results of calls."""
        ends = (n for n, name in enumerate(names, 1) if name not in self._playable.index.results)
        return tuple(names[: next(ends, len(names))])

    def _of_a_name(self, name: str) -> Need:
        rules, fight = self._playable.rules, self._machine.fight
        found = Footprint({name})
        if name in rules.values or name in rules.stats:
            found.uses.add(("value" if name in rules.values else "maximum", name))
        elif not any(one.head.id == name for one in rules.effects):
            members = (member for choice in rules.choices.values() for member in choice)
            known = {*_IDLE_WORDS, *members, *(item.name for item in fight.items)}
            return NOTHING if name in known and name not in _BUILT_IN else Need(None)
        return self._needs.reading(self._needs.footprints.closed(found))
