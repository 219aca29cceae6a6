"""What many fights add up to. Everything is exact, so the order of the batches cannot matter."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt
from typing import Any, NamedTuple

from .chance import Deed
from .sampling import Cut

# For intervals that hold the true value 95 times in 100.
USUAL_Z = 1.959964
# A side, or None for all of them; and a maneuver.
Use = tuple[str | None, str]


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Ending(NamedTuple):
    """Of a fight of which more is asked than who wins."""

    winner: Any
    value: Any


def share(hits: int, runs: int, z: float = USUAL_Z) -> Estimate:
    """Wilson's interval, which is sound for rare events too."""
    if not runs:
        return Estimate(0, 0, 1)
    middle = (hits + z**2 / 2) / (runs + z**2)
    margin = z * sqrt(hits * (runs - hits) / runs + z**2 / 4) / (runs + z**2)
    return Estimate(hits / runs, max(middle - margin, 0), min(middle + margin, 1))


def _mean(
    total: int, squares: int | Fraction, size: int, groups: int, z: float = USUAL_Z
) -> Estimate:
    mean = float(total / max(size, 1))
    spread = (squares - Fraction(total**2, size)) / (groups - 1) if groups > 1 else 0
    margin = z * sqrt(spread / max(size, 1))
    return Estimate(mean, mean - margin, mean + margin)


@dataclass
class Totals:
    fights: int = 0
    batches: int = 0
    winners: Counter[Any] = field(default_factory=Counter)
    # What was asked, in the fights that were played to their end.
    values: Counter[Any] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    uses: Counter[Use] = field(default_factory=Counter)
    # Uses are counted by batch, not by fight, so their spread is known from that of the batches.
    use_squares: dict[Use, Fraction] = field(default_factory=lambda: defaultdict(Fraction))
    # For each maneuver and resource.
    harm: dict[tuple[Use, str], int] = field(default_factory=lambda: defaultdict(int))
    harm_squares: dict[tuple[Use, str], int] = field(default_factory=lambda: defaultdict(int))

    def add(self, endings: Counter[tuple[Any, int]], deeds: Counter[Deed]) -> None:
        size, uses = endings.total(), Counter[Use]()
        self.fights, self.batches = self.fights + size, self.batches + 1
        for (winner, rounds), times in endings.items():
            if isinstance(winner, Ending):
                self.values[winner.value] += times
                winner = winner.winner
            self.winners[winner] += times
            if winner is not Cut.UNDECIDED:
                self.lengths[rounds] += times
        for (side, name, changes), times in deeds.items():
            for use in ((side, name), (None, name)):
                uses[use] += times
                for resource, change in changes:
                    self.harm[use, resource] += change * times
                    self.harm_squares[use, resource] += change**2 * times
        self.uses.update(uses)
        for maneuver, times in uses.items():
            self.use_squares[maneuver] += Fraction(times**2, size)

    @property
    def rounds(self) -> Estimate:
        """Of the fights that were decided."""
        total, squares = (sum(r**power * n for r, n in self.lengths.items()) for power in (1, 2))
        return _mean(total, squares, self.lengths.total(), self.lengths.total())

    def mean_within(self, z: float = USUAL_Z) -> Estimate | None:
        """Of what was asked, if that is a number; or its chance, if it is a yes or no."""
        values, size = self.values, self.values.total()
        if not values or not all(isinstance(one, int | Fraction) for one in values):
            return None
        if all(isinstance(one, bool) for one in values):
            return share(values[True], size, z)
        total, squares = (sum(x**power * n for x, n in values.items()) for power in (1, 2))
        return _mean(total, squares, size, size, z)

    def used_by(self, side: str | None) -> list[str]:
        """The most used first."""
        own = sorted((-times, name) for (whose, name), times in self.uses.items() if whose == side)
        return [name for _, name in own]

    def uses_per_fight(self, maneuver: Use) -> Estimate:
        return _mean(self.uses[maneuver], self.use_squares[maneuver], self.fights, self.batches)

    def harm_per_use(self, maneuver: Use) -> dict[str, Estimate]:
        uses = self.uses[maneuver]
        return {
            key[1]: _mean(total, self.harm_squares[key], uses, uses)
            for key, total in sorted(self.harm.items(), key=lambda pair: pair[0][1])
            if key[0] == maneuver
        }
