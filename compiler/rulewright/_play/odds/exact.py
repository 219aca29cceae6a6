"""Exact odds: every state that a scenario can reach, each worked out once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from heapq import heappop, heappush
from itertools import islice
from math import lcm
from typing import Any

from ..allowance import Allowance, cost_of_a_run, cost_of_seating
from .chains import resting_places
from .draws import Spread, spread
from .machine import Machine, State
from .ways import Guide, Weighed, each_way

# A graph smaller than this is worked out to its last state, however unlikely that is.
_FIRST_STATES = 4_000
# While states this likely are left, so is most of the work.
_SURELY_NEEDED = 1e-6
# In operations: the work that shows the pace of the rest, and that of noting one outcome.
_SAMPLE_OF_WORK = 1_000_000
_COST_OF_AN_EDGE = 20
_FEW_RUNS = 40
# How much chance may be left unresolved.
TOLERANCE = 1e-9


@dataclass(frozen=True)
class Odds:
    """The true chance of a value is at least what is given, and at most `unresolved` more."""

    distribution: dict[Any, Fraction]
    unresolved: Fraction = Fraction(0)
    # For an estimate, the number of runs that it is from.
    samples: int | None = None
    tolerance: float = TOLERANCE

    @property
    def is_settled(self) -> bool:
        return self.unresolved <= self.tolerance

    @property
    def is_of_numbers(self) -> bool:
        return all(isinstance(one, int | Fraction) for one in self.distribution)

    @property
    def mean(self) -> Fraction | None:
        """None while too much is unresolved, since that might have any value."""
        if not (self.distribution and self.is_of_numbers and self.is_settled):
            return None
        total = sum(value * chance for value, chance in self.distribution.items())
        return total / (1 - self.unresolved)


@lru_cache(maxsize=4096)
def _chance(ways: int, out_of: int) -> Fraction:
    return Fraction(ways, out_of)


def _chances_of(runs: list[tuple[Weighed, int, int]]) -> Iterator[tuple[Any, Any]]:
    for found, ways, out_of in runs:
        whole = out_of * sum(weight for _, weight in found)
        for after, weight in found:
            yield after, 1 if ways * weight == whole else _chance(ways * weight, whole)


class _Graph:
    """States are numbered as they are found. An ending is a state too: the value that it gives."""

    def __init__(
        self,
        machine: Machine,
        read: Callable[[State], Any],
        guide_from: Callable[[State], Guide],
        allowance: Allowance,
    ) -> None:
        self._machine, self._read, self._guide_from = machine, read, guide_from
        self._branching: set[Any] = set()
        self._allowance, self._spent_before = allowance, allowance.spent
        self._cost_of_a_run = cost_of_a_run(machine.fight)
        self._numbers: dict[Any, int] = {machine.start: 0}
        self.edges: dict[int, dict[int, Any]] = {}
        self.endings: dict[int, Any] = {}
        # The likeliest first, by the chance of the path that found each.
        self.waiting: list[tuple[float, int, State]] = [(-1.0, 0, machine.start)]

    def _pay_for_an_edge(self, states_ahead: int) -> None:
        spent = self._allowance.spent - self._spent_before
        pace = spent / len(self.edges) if spent > _SAMPLE_OF_WORK else 0
        self._allowance.spend(_COST_OF_AN_EDGE, foreseen=pace * states_ahead)

    def _step(self, state: State) -> Weighed:
        """The next states; or, at the end, each value, alone in a tuple."""
        fight = self._machine.fight
        work_before = fight.work_done
        try:
            after = self._machine.run(state)
            if not after.is_final or (after is not state and self._machine.has_an_aftermath(after)):
                return self._machine.states_in(after)
            value = self._read(after)
            ways = value if type(value) is Spread else [(x, n) for (x,), n in spread([value])]
            return [((one,), weight) for one, weight in ways]
        finally:
            self._allowance.spend(self._cost_of_a_run + fight.work_done - work_before)

    def _next_of(self, state: State) -> Iterable[tuple[Any, Any]]:
        """Most runs fork a few times, and are not worth looking ahead in."""
        attempt, kind = partial(self._step, state), (state.done, state.chosen and state.chosen[0])
        if kind not in self._branching:
            runs = list(islice(each_way(self._machine, attempt), _FEW_RUNS + 1))
            if len(runs) <= _FEW_RUNS:
                return _chances_of(runs)
            self._branching.add(kind)
        return self._guide_from(state).results(attempt)

    def grow(self, size: int) -> None:
        numbers = self._numbers
        while self.waiting and len(self.edges) < size:
            likelihood, number, state = heappop(self.waiting)
            row = self.edges[number] = {}
            for after, chance in self._next_of(state):
                self._pay_for_an_edge(len(self.waiting) if -likelihood > _SURELY_NEEDED else 0)
                known = len(numbers)
                if (target := numbers.setdefault(after, known)) == known:
                    if type(after) is State:
                        heappush(self.waiting, (likelihood * float(chance), target, after))
                    else:
                        self.endings[target] = after[0]
                row[target] = row[target] + chance if target in row else chance

    def unexplored(self, tolerance: float) -> float:
        rough = {
            s: {t: float(chance) for t, chance in row.items()} for s, row in self.edges.items()
        }
        mass = resting_places(rough, tolerance)
        return sum(float(chance) for state, chance in mass.items() if state not in self.endings)


def exact_odds(
    machine: Machine,
    read: Callable[[State], Any],
    guide_from: Callable[[State], Guide],
    allowance: Allowance,
    tolerance: float = TOLERANCE,
) -> Odds:
    """`read` gives the value of a fight that is in a final state. Raises TooLarge."""
    allowance.spend(cost_of_seating(machine.fight))
    graph, size, part = _Graph(machine, read, guide_from, allowance), _FIRST_STATES, tolerance / 4
    with allowance.paying():
        graph.grow(size)
        while graph.waiting and (machine.plan.rounds == 0 or graph.unexplored(part) > part):
            graph.grow(size := size * 3 // 2)
        mass = resting_places(graph.edges, part)
    endings = graph.endings
    distribution = {endings[n]: Fraction(one) for n, one in mass.items() if one and n in endings}
    # Python refuses to print or read a number of more than 4,300 digits.
    if any(chance.denominator.bit_length() > 12_000 for chance in distribution.values()):
        distribution = {v: Fraction(int(c * 10**30), 10**30) for v, c in distribution.items()}
    whole = lcm(*(chance.denominator for chance in distribution.values()))
    resolved = sum(one.numerator * (whole // one.denominator) for one in distribution.values())
    return Odds(distribution, Fraction(whole - resolved, whole), None, tolerance)
