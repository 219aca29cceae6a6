"""Rows of fights with common dice, each played until its difference from the first is settled."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..odds.statistics import USUAL_Z, Estimate
from ..plays import Play
from .arena import Bout, Contest, Runner, in_parts
from .series import Measure, Series, difference, value_asked, wins_of

# Each look is a chance to be wrong. The early ones share 1.5 in 100, and the last has 3.5.
_LOOKS, _EARLY_Z, _LAST_Z = (200, 400, 800, 1600, 3200), 2.9, 2.11
_NEGLIGIBLE = 0.01


@dataclass
class Row:
    case: int
    series: Series
    sides: list[str]
    # How many standard errors its intervals take in.
    z: float
    difference: Estimate | None = None
    is_over: bool = False


class Comparison:
    """Of what the cases ask, if that is a number; or else of a side's wins."""

    def __init__(
        self,
        contest: Contest,
        cases: Sequence[int],
        seed: int,
        fights: int | None = None,
        side: str = "",
        plays: Sequence[Play | None] = (),
    ) -> None:
        """With `fights`, every row has just so many. `plays` are those of `side` in each row."""
        self._looks, self._seed = (fights,) if fights else _LOOKS, seed
        self._asks = contest.cases[cases[0]].query is not None
        z = USUAL_Z if fights else _EARLY_Z
        self.rows = [Row(one, Series(self._asks), contest.sides(one), z) for one in cases]
        self._side = side or self.rows[0].sides[0]
        self._plays = {case: (side, play) for case, play in zip(cases, plays, strict=False) if play}
        is_slow = any(any(contest.arena(one).fight.efforts.values()) for one in cases)
        self._bout_size = 1 if is_slow else max(min(self._looks[0] // 10, 100), 1)

    @property
    def most_fights(self) -> int:
        return self._looks[-1] * len(self.rows)

    @property
    def is_of_wins(self) -> bool:
        results = (one for row in self.rows for one in row.series.results[:50])
        return not self._asks or all(value_asked(one) is None for one in results)

    @property
    def measure(self) -> Measure:
        return wins_of(self._side) if self.is_of_wins else value_asked

    def play(self, run: Runner) -> Iterator[int]:
        """Gives how many fights each bout has added. The rows may be read after any of them."""
        by_case, (first, *others) = {row.case: row for row in self.rows}, self.rows
        for look in self._looks:
            going = [row for row in self.rows if not row.is_over]
            wholes = (
                Bout(x.case, self._seed, range(len(x.series), look), self._plays.get(x.case))
                for x in going
            )
            parts = zip(*(in_parts(one, self._bout_size) for one in wholes), strict=True)
            for played in run([bout for some in parts for bout in some]):
                by_case[played.bout.case].series.add(played)
                yield len(played.bout.numbers)
            is_last = look == self._looks[-1]
            for row in going:
                row.z = _LAST_Z if is_last and self._looks[1:] else row.z
            self.work_out_differences()
            for row in others:
                row.is_over = is_last or row.is_over or self._is_settled(row)
            first.is_over = is_last or all(row.is_over for row in others)
            if first.is_over:
                return

    def work_out_differences(self) -> None:
        first, measure = self.rows[0], self.measure
        for row in (one for one in self.rows[1:] if not one.is_over):
            terms = (1, row.series), (-1, first.series)
            found = difference(measure, terms, row.z)
            row.difference = found if found.high < float("inf") else None

    def _is_settled(self, row: Row) -> bool:
        """Its size is known within a half, or there is next to none."""
        if row.difference is None:
            return False
        value, _, high = row.difference
        usual = 1 if self.is_of_wins else abs(self.rows[0].series.mean(self.measure).value)
        return high - value <= max(abs(value) / 2, _NEGLIGIBLE * usual)
