"""The outcomes of rolls that a run could still be in, and all the arithmetic done on them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import product
from math import prod
from typing import Any

from ..allowance import spend
from .pools import AnyPool, Reading, Ways, pay_to_read, ways_to_read
from .uncertain import Source, Uncertain, Work

# Is given the weights of some cases, and says which one this run follows.
Pick = Callable[[Sequence[int]], int]
# In numbers: a few tens of megabytes.
_MOST_REMEMBERED = 600_000
# Two d100 are gone through together. Of larger pairs, one is settled first.
_MOST_JOINED = 12_000
_OUTCOMES_IN_AN_OPERATION = 8


class Values:
    """A number for each outcome. One object stands for each, so that it is quick to look up."""

    __slots__ = ("of",)

    def __init__(self, of: dict[int, Any]) -> None:
        self.of = of


Split = tuple[list[int], list[tuple[Any, "Outcomes"]]]


class Outcomes:
    """Some outcomes with their weights, and all that has been worked out from them."""

    __slots__ = ("splits", "ways", "worked")

    def __init__(self, ways: Ways) -> None:
        self.ways = ways
        self.worked: dict[Any, Any] = {}
        self.splits: dict[Values, Split] = {}


class Draws:
    """Those of one fight. What it remembers serves every run."""

    def __init__(self, pick: Pick, may_join: bool) -> None:
        self.pick, self.may_join = pick, may_join
        # Of the run under way.
        self.made: list[Draw] = []
        self.rolls = 0
        self._first: dict[Any, tuple[Outcomes, Values]] = {}
        self._remembered = 0

    def start_a_run(self) -> None:
        self.made, self.rolls = [], 0
        if self._remembered > _MOST_REMEMBERED:
            self._first, self._remembered = {}, 0

    def pay(self, outcomes: int) -> None:
        self._remembered += outcomes + 10
        if outcomes > _OUTCOMES_IN_AN_OPERATION:
            spend(outcomes // _OUTCOMES_IN_AN_OPERATION)

    def read(
        self, roll: int, pool: AnyPool, reading: Reading, known: tuple[tuple[Reading, int], ...]
    ) -> Uncertain:
        """`roll` counts the rolls of this run that came before."""
        pay_to_read(pool, reading, known)
        if (found := self._first.get(key := (pool, reading, known))) is None:
            ways = ways_to_read(pool, reading, known)
            found = self._first[key] = Outcomes(ways), Values({n: n for n in ways})
            self._remembered += len(ways) + 10
        return Uncertain(Draw(self, found[0], ((roll, len(known)),)), found[1])


class Draw:
    """`readings` says which it is of: each one's roll, and how often that was read before."""

    __slots__ = ("draws", "heir", "number", "outcomes", "readings", "was_a_key")

    def __init__(
        self, draws: Draws, outcomes: Outcomes, readings: tuple[tuple[int, int], ...]
    ) -> None:
        self.draws, self.outcomes, self.readings = draws, outcomes, readings
        self.heir: tuple[Source, Callable[[Any], Any]] | None = None
        self.was_a_key, self.number = False, len(draws.made)
        draws.made.append(self)

    def work(self, values: Values, work: Work, other: Any) -> Values:
        outcomes, key = self.outcomes, (values, work, other, type(other))
        if (found := outcomes.worked.get(key)) is None:
            own, ways = values.of, outcomes.ways
            self.draws.pay(len(ways))
            theirs = other.of if type(other) is Values else dict.fromkeys(ways, other)
            found = outcomes.worked[key] = Values({n: work(own[n], theirs[n]) for n in ways})
        return found

    def split(self, values: Values) -> Split:
        """The weight of each value that they give; and that value, with the outcomes that do."""
        outcomes = self.outcomes
        if (found := outcomes.splits.get(values)) is None:
            self.draws.pay(len(outcomes.ways))
            groups: dict[Any, Ways] = {}
            for outcome, ways in outcomes.ways.items():
                groups.setdefault(values.of[outcome], {})[outcome] = ways
            parts = [(v, outcomes if len(groups) == 1 else Outcomes(x)) for v, x in groups.items()]
            found = outcomes.splits[values] = [sum(x.values()) for x in groups.values()], parts
        return found

    def settle(self, values: Values) -> Any:
        weights, parts = self.outcomes.splits.get(values) or self.split(values)
        value, self.outcomes = parts[self.draws.pick(weights) if len(parts) > 1 else 0]
        return value

    def one_of(self, values: Values) -> Any:
        return values.of[next(iter(self.outcomes.ways))]

    def together(self, columns: Iterable[Values]) -> Values:
        """A tuple of them for each outcome."""
        first, *others = columns
        rows = self.work(first, _alone, None)
        for column in others:
            rows = self.work(rows, _appended, column)
        return rows

    def meet(self, other: Any) -> Source | None:
        if not self.draws.may_join or type(other) is not Draw:
            return other  # type: ignore[no-any-return]
        mine, theirs = self.outcomes, other.outcomes
        sizes = len(mine.ways), len(theirs.ways)
        if min(sizes) == 1 or prod(sizes) > _MOST_JOINED:
            return self if sizes[0] < sizes[1] else other
        if (joint := mine.worked.get(theirs)) is None:
            self.draws.pay(prod(sizes))
            weights = (a * b for a in mine.ways.values() for b in theirs.ways.values())
            joint = mine.worked[theirs] = Outcomes(dict(enumerate(weights)))
        heir = Draw(self.draws, joint, self.readings + other.readings)
        self.heir = heir, partial(heir.inherited, joint, mine.ways, sizes[1], 1)
        other.heir = heir, partial(heir.inherited, joint, theirs.ways, 1, sizes[0])
        return None

    def inherited(self, joint: Outcomes, ways: Ways, each: int, laps: int, old: Values) -> Values:
        if (found := joint.worked.get(key := (old, each))) is None:
            self.draws.pay(len(joint.ways))
            lap = [old.of[outcome] for outcome in ways for _ in range(each)]
            found = joint.worked[key] = Values(dict(enumerate(lap * laps)))
        return found


def _alone(value: Any, _: None) -> tuple[Any]:
    return (value,)


def _appended(values: tuple[Any, ...], value: Any) -> tuple[Any, ...]:
    return (*values, value)


class Spread(list[tuple[Any, int]]):
    """Each value that something may have, with its weight."""


def spread(values: Sequence[Any]) -> Iterator[tuple[list[Any], int]]:
    """Each way for them all to be plain, with its weight. The run does not fork."""
    places: dict[Any, list[int]] = {}
    for place, value in enumerate(values):
        if type(value) is Uncertain:
            places.setdefault(value.source(), []).append(place)
    splits = (
        draw.split(draw.together(values[n].values for n in at)) for draw, at in places.items()
    )
    for cases in product(*(list(zip(*one, strict=True)) for one in splits)):
        plain, weight = list(values), 1
        for at, (ways, (row, _)) in zip(places.values(), cases, strict=True):
            weight *= ways
            for place, value in zip(at, row, strict=True):
                plain[place] = value
        yield plain, weight
