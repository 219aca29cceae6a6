"""The fights of one case and play, in the order of their numbers, and what two such differ by."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import sqrt
from statistics import fmean

from ..odds.sampling import Cut
from ..odds.statistics import USUAL_Z, Ending, Estimate, Totals, share
from .arena import Played, Result

# None for a fight that has no such figure.
Measure = Callable[[Result], float | None]


def wins_of(side: str) -> Measure:
    return lambda result: result.winner == side


def length(result: Result) -> float | None:
    return None if result.winner is Cut.UNDECIDED else result.rounds


def value_asked(result: Result) -> float | None:
    is_a_number = isinstance(result.value, int | Fraction)
    return (
        (result.value if isinstance(result.value, bool) else float(result.value))
        if is_a_number
        else None
    )


class Series:
    """A bout that ends before an earlier one waits for it, so that slow fights are not left out."""

    def __init__(self, counts_values: bool = False) -> None:
        self.results: list[Result] = []
        self.totals, self.is_broken = Totals(), False
        self._waiting: dict[int, Played] = {}
        self._counts_values = counts_values

    def __len__(self) -> int:
        return len(self.results)

    def add(self, played: Played) -> None:
        self._waiting[played.bout.numbers.start] = played
        while (due := self._waiting.pop(len(self), None)) is not None:
            if due.results is None:
                self.is_broken = True
                return
            self.results += due.results
            self.totals.add(Counter(map(self._ending, due.results)), due.deeds)

    def _ending(self, one: Result) -> tuple[object, int]:
        is_counted = self._counts_values and one.winner is not Cut.UNDECIDED
        return Ending(one.winner, one.value) if is_counted else one.winner, one.rounds

    def mean(self, measure: Measure, z: float = USUAL_Z) -> Estimate:
        values = [one for one in map(measure, self.results) if one is not None]
        if all(isinstance(one, bool) for one in values):
            return share(int(sum(values)), len(values), z)
        return _mean(values, [], z)


def difference(
    measure: Measure, terms: Sequence[tuple[int, Series]], z: float = USUAL_Z
) -> Estimate:
    """The mean of a sum of series, each with its sign, fight by fight."""
    signs = [sign for sign, _ in terms]
    fights = zip(*(map(measure, one.results) for _, one in terms), strict=False)
    sums = [
        sum(sign * (x or 0) for sign, x in zip(signs, one, strict=True))
        for one in fights
        if None not in one
    ]
    # One fight each way that was not played, so that no differences at all is no certainty.
    widest = max(map(abs, sums), default=0) or 1
    return _mean(sums, [-widest, widest], z)


def _mean(values: Sequence[float], doubts: Sequence[float], z: float) -> Estimate:
    if len(values) < 2:
        return Estimate(fmean(values or [0]), float("-inf"), float("inf"))
    mean, count = fmean(values), len(values)
    squares = sum((one - mean) ** 2 for one in values) + sum(one**2 for one in doubts) / 2
    # Student's allowance for a spread that is itself estimated.
    margin = (z + (z**3 + z) / (4 * (count - 1))) * sqrt(squares / (count - 1) / count)
    return Estimate(mean, mean - margin, mean + margin)
