"""Plays a machine with seeded dice, and remembers each run so that none is played twice.

A remembered run draws the same random numbers as a fresh one, so what is remembered changes only
the speed. A large game seldom comes to one state twice, so there a fight that has taken an unlikely
way is played out with plain dice. Where that is depends on the way alone, for the same reason.
"""

from __future__ import annotations

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Sequence
from enum import Enum
from itertools import accumulate
from random import Random
from typing import Any

from rulewright_runtime.tooling import DEFAULT_ROUNDS, MOST_ROUNDS

from .chance import Deed
from .machine import Machine, State
from .notes import Formula, Notes
from .uncertain import settled

# In values of snapshots: a few tens of megabytes.
_MOST_REMEMBERED = 2_000_000
# A snapshot of more values than this is of a large game.
_LARGE = 60
_SIZE_OF_A_PLACE = 30
_UNLIKELY = 1 / 10_000


class Cut(Enum):
    """In place of the value of a fight that was not followed to its end."""

    UNDECIDED = "undecided"


class _Place:
    """A point in a run: a fork with `bounds`, a question about the notes, a way into another
    state, an ending, or unknown."""

    __slots__ = (
        "asked", "asks", "bounds", "branches", "chance", "deeds", "onward", "path", "rounds",
        "state", "value", "written",
    )  # fmt: skip

    def __init__(
        self,
        state: State | None,
        path: tuple[int, ...] = (),
        chance: float = 1,
        asked: tuple[Formula, ...] = (),
    ) -> None:
        # The state that the run started from; the forks taken since, and the chance of those.
        self.state, self.path, self.chance, self.asked = state, path, chance, asked
        self.bounds: list[float] | None = None
        self.asks: Formula | None = None
        # By the number of a fork's case, or by the answer to a question.
        self.branches: dict[Any, _Place] = {}
        self.onward: _Place | None = None
        self.deeds: _Deeds | None = None
        self.written: dict[int, int] | None = None
        self.rounds = 0
        self.value: Any = None


class _Deeds:
    """Counted by identity, which is quicker than by value."""

    __slots__ = ("listed",)

    def __init__(self, listed: tuple[Deed, ...]) -> None:
        self.listed = listed


class Sampler:
    def __init__(
        self, machine: Machine, read: Callable[[State], Any], max_rounds: int | None = None
    ) -> None:
        """A fight that outlasts `max_rounds` is a draw. With none, and no last round in the
        machine's plan, one that outlasts the usual limit is undecided."""
        self._machine, self._read = machine, read
        usual = DEFAULT_ROUNDS if machine.plan.rounds is None else MOST_ROUNDS
        self._max_rounds = max_rounds or usual
        self._cut_off = None if max_rounds else Cut.UNDECIDED
        self._start = _Place(machine.start)
        self._roots = {machine.start: self._start}
        self._deeds: dict[tuple[Deed, ...], _Deeds] = {}
        self._room = _MOST_REMEMBERED
        values = sum(map(len, machine.start.snapshot[0]))
        self._size, self._least_chance = 60 + values, _UNLIKELY if values > _LARGE else 0
        # The dice of a fight's start mostly go into the notes, so its crowd counts in their place.
        crowd = min(len(machine.fight.combatants), 10)
        self._first_chance = 1 / crowd**crowd

    def play(self, seed: str, count: int) -> tuple[Counter[tuple[Any, int]], Counter[Deed]]:
        """How often each value came with each number of rounds; and each deed."""
        # Only random() is promised to give the same numbers in every version of Python.
        draw, most = Random(seed).random, self._max_rounds
        endings, done, least, deeds = [], [], self._least_chance, Counter[Deed]()
        machine = self._machine
        for _ in range(count):
            place, rounds, chance = self._start, 0, self._first_chance
            notes = machine.notebook.first
            while True:
                if chance < least and (state := place.state) and machine.is_past_the_steps(state):
                    endings.append(self._play_out(state, notes, rounds, draw))
                    deeds.update(machine.fight.deeds)
                    break
                while place.onward is None and place.state is not None:
                    if place.bounds is not None:
                        place = place.branches[bisect(place.bounds, draw())]
                    elif place.asks is not None:
                        place = self._answered(place, place.asks.of(notes))
                    else:
                        place = self._explore(place, notes, draw)
                if place.onward is None:
                    endings.append((place.value, rounds))
                    break
                if place.rounds and (rounds := rounds + place.rounds) > most:
                    endings.append((self._cut_off, most))
                    break
                if place.deeds is not None:
                    done.append(place.deeds)
                if place.written:
                    notes = tuple(map(place.written.get, range(len(notes)), notes))
                chance *= place.chance
                place = place.onward
        for some, times in Counter(done).items():
            for deed in some.listed:
                deeds[deed] += times
        return Counter(endings), deeds

    def _play_out(
        self, state: State, notes: Notes, rounds: int, draw: Callable[[], float]
    ) -> tuple[Any, int]:
        self._machine.notebook.set(notes)
        if (end := self._machine.play_out(state, draw, self._max_rounds - rounds)) is None:
            return self._cut_off, self._max_rounds
        self._machine.pick = lambda weights: bisect([*accumulate(weights)], draw() * sum(weights))
        return settled(self._read(end)), rounds + self._machine.rounds_begun

    def _answered(self, place: _Place, answer: Any) -> _Place:
        if (found := place.branches.get(answer)) is None:
            assert place.asks is not None
            found = _Place(place.state, place.path, place.chance, (*place.asked, place.asks))
            if self._room > 0:
                place.branches[answer] = found
                self._room -= _SIZE_OF_A_PLACE
        return found

    def _explore(self, place: _Place, notes: Notes, draw: Callable[[], float]) -> _Place:
        """Runs the rules from an unknown place to the end of its run."""
        machine, state, replayed = self._machine, place.state, iter(place.path)
        assert state is not None
        if self._room <= 0:
            place = _Place(state, place.path, place.chance, place.asked)

        def ask(formula: Formula, answer: Any) -> None:
            nonlocal place
            if formula not in place.asked:
                place.asks = formula
                place = self._answered(place, answer)

        def pick(weights: Sequence[int]) -> int:
            nonlocal place
            if (chosen := next(replayed, None)) is None:
                total = sum(weights)
                place.bounds = [part / total for part in accumulate(weights[:-1])]
                place.branches = {
                    n: _Place(state, (*place.path, n), place.chance * weight / total, place.asked)
                    for n, weight in enumerate(weights)
                }
                self._room -= _SIZE_OF_A_PLACE * len(weights)
                place = place.branches[chosen := bisect(place.bounds, draw())]
            return chosen

        machine.pick = pick
        machine.notebook.lay_open(notes, ask)
        after = machine.run(state)
        deeds, written = tuple(machine.fight.deeds), machine.notebook.written()
        # Reading may fork too, and so comes before the place is filled in.
        value = settled(self._read(after)) if after.is_final else None
        place.rounds, place.written = machine.rounds_begun, written or None
        if not machine.has_started(state):
            place.chance = 1
        if deeds:
            place.deeds = self._deeds.get(deeds) or _Deeds(deeds)
            if self._room > 0:
                self._deeds[deeds] = place.deeds
        if after.is_final:
            place.onward = _Place(None)
            place.onward.value = value
        elif (known := self._roots.get(after)) is not None:
            place.onward = known
        else:
            place.onward = _Place(after)
            if self._room > 0:
                self._roots[after] = place.onward
                self._room -= self._size
        return place
