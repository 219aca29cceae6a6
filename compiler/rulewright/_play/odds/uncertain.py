"""Dice that are not looked at until a rule depends on them.

A roll's total is an `Uncertain` number, which does its arithmetic for every outcome at once. The
run forks only where outcomes part ways: at a comparison, or where a value has to be stored. So an
attack is run once for a miss and once for each degree, not once for each total.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import Any, Protocol

from rulewright_runtime.tooling import MOST_DIGITS, Roll, RuleError

from ..allowance import spend
from .pools import Pool, Reading, Ways, pay_to_read, ways_to_read

# Is given the weights of some cases, and says which one this run follows.
Pick = Callable[[Sequence[int]], int]
Work = Callable[[Any, Any], Any]
_HUGE = 10 ** (4 * MOST_DIGITS)
# In numbers: about ten megabytes.
_MOST_REMEMBERED = 200_000
# Arithmetic on so few costs about as much as on one number.
_FEW_OUTCOMES = 32
_PLAIN = frozenset((int, str))


class _Values:
    """A number for each outcome. One object stands for each, so that it is quick to look up."""

    __slots__ = ("of",)

    def __init__(self, of: dict[int, Any]) -> None:
        self.of = of


class _Outcomes:
    """Some outcomes of one reading of a roll, and all the arithmetic that has been done on them."""

    __slots__ = ("splits", "ways", "worked")
    remembered = 0

    def __init__(self, ways: Ways) -> None:
        self.ways = ways
        self.worked: dict[tuple[Any, ...], _Values] = {}
        self.splits: dict[_Values, tuple[list[int], list[tuple[Any, _Outcomes]]]] = {}

    def work(self, key: tuple[_Values, Work, Any, type]) -> _Values:
        own, work, other, _ = key
        theirs = other.of if type(other) is _Values else dict.fromkeys(self.ways, other)
        self.worked[key] = _Values({n: work(own.of[n], theirs[n]) for n in self.ways})
        _Outcomes.remembered += len(self.ways) + 10
        return self.worked[key]

    def split(self, values: _Values) -> tuple[list[int], list[tuple[Any, _Outcomes]]]:
        """The weight of each value that they give; and that value, with the outcomes that do."""
        groups: dict[Any, Ways] = {}
        for outcome, ways in self.ways.items():
            groups.setdefault(values.of[outcome], {})[outcome] = ways
        parts = [(v, self if len(groups) == 1 else _Outcomes(ways)) for v, ways in groups.items()]
        self.splits[values] = [sum(ways.values()) for ways in groups.values()], parts
        return self.splits[values]


@cache
def _all_outcomes(
    pool: Pool, reading: Reading, known: tuple[tuple[Reading, int], ...]
) -> tuple[_Outcomes, _Values]:
    ways = ways_to_read(pool, reading, known)
    _Outcomes.remembered += len(ways) + 10
    return _Outcomes(ways), _Values({n: n for n in ways})


class Source(Protocol):
    """What some uncertain numbers all depend on. It alone knows what their `values` are."""

    # Of two sources in one sum, this one is settled, and the other stays open.
    gives_way: bool
    # One of its numbers has been a key, and so may be in what a piece remembers.
    was_a_key: bool

    def work(self, values: Any, work: Work, other: Any) -> Any:
        """`other` is a plain number, or more values of this source."""

    def settle(self, values: Any) -> Any: ...

    def one_of(self, values: Any) -> Any: ...


class _Draw:
    """The outcomes that this run could still be in."""

    __slots__ = ("outcomes", "pick", "was_a_key")
    gives_way = False
    was_a_key: bool

    def __init__(self, outcomes: _Outcomes, pick: Pick) -> None:
        self.outcomes, self.pick = outcomes, pick

    def work(self, values: _Values, work: Work, other: Any) -> _Values:
        outcomes, key = self.outcomes, (values, work, other, type(other))
        if (width := len(outcomes.ways)) > _FEW_OUTCOMES:
            spend(width // 4)
        return outcomes.worked.get(key) or outcomes.work(key)

    def settle(self, values: _Values) -> Any:
        weights, parts = self.outcomes.splits.get(values) or self.outcomes.split(values)
        value, self.outcomes = parts[self.pick(weights) if len(parts) > 1 else 0]
        return value

    def one_of(self, values: _Values) -> Any:
        return values.of[next(iter(self.outcomes.ways))]


def _operation(work: Work, forks: bool) -> Any:
    def method(self: Uncertain, other: Any = None) -> Any:
        draw = self.draw
        if type(other) is Uncertain:
            if other.draw is not draw and draw.gives_way:
                return work(self.settled(), other)
            other = other.values if other.draw is draw else other.settled()
        values = draw.work(self.values, work, other)
        return draw.settle(values) if forks else Uncertain(draw, values)

    return method


_arithmetic, _comparison = partial(_operation, forks=False), partial(_operation, forks=True)


def _product(one: Any, other: Any) -> Any:
    """The runtime cannot see these numbers to bound them, and only products grow fast."""
    product = one * other
    if type(product) is not Uncertain and max(abs(product), product.denominator) >= _HUGE:
        raise RuleError("limit-digits", limit=MOST_DIGITS)
    return product


class Uncertain:
    """A number for each outcome of a draw. It is no `int`, so that nothing can peek at it."""

    __slots__ = ("draw", "values")

    def __init__(self, draw: Source, values: Any) -> None:
        self.draw, self.values = draw, values

    def settled(self) -> Any:
        return self.draw.settle(self.values)

    def spread(self) -> list[tuple[Any, int]]:
        """Each value that it may still have, with its weight. The run does not fork."""
        assert isinstance(self.draw, _Draw)
        weights, parts = self.draw.outcomes.split(self.values)
        return [(value, weight) for weight, (value, _) in zip(weights, parts, strict=True)]

    __add__ = __radd__ = _arithmetic(operator.add)
    __mul__ = __rmul__ = _arithmetic(_product)
    __sub__, __rsub__ = _arithmetic(operator.sub), _arithmetic(lambda a, b: b - a)
    __truediv__, __rtruediv__ = _arithmetic(operator.truediv), _arithmetic(lambda a, b: b / a)
    __floordiv__, __rfloordiv__ = _arithmetic(operator.floordiv), _arithmetic(lambda a, b: b // a)
    __neg__, __abs__ = _arithmetic(lambda a, _: -a), _arithmetic(lambda a, _: abs(a))
    __floor__ = _arithmetic(lambda a, _: math.floor(a))
    __ceil__ = _arithmetic(lambda a, _: math.ceil(a))
    __lt__, __le__, __eq__ = map(_comparison, (operator.lt, operator.le, operator.eq))
    __gt__, __ge__, __ne__ = map(_comparison, (operator.gt, operator.ge, operator.ne))

    def __pow__(self, power: int) -> Any:
        return self.settled() ** power

    def __bool__(self) -> bool:
        return bool(self != 0)

    def __index__(self) -> int:
        return operator.index(self.settled())

    def __hash__(self) -> int:
        self.draw.was_a_key = True
        return hash(self.settled())

    def __str__(self) -> str:
        """One of its values. Words change no fight, so they are not worth a fork."""
        return str(self.draw.one_of(self.values))


def settled(value: Any) -> Any:
    """The same value with nothing uncertain in it."""
    if type(value) is Uncertain:
        return value.settled()
    if isinstance(value, tuple) and not _PLAIN.issuperset(map(type, value)):
        return getattr(value, "_make", tuple)(map(settled, value))
    return value


@lru_cache(maxsize=256)
def _face_values(pool: Pool) -> Reading:
    return Reading(tuple(pool.faces))


class UnseenRoll(Roll):
    """Each reading of it is drawn given those before it."""

    __slots__ = ("_pick", "_pool", "_read")

    def __init__(self, pool: Pool, pick: Pick) -> None:
        self._pool, self._pick = pool, pick
        self._read: dict[Reading, Uncertain] = {}

    def _sum(self, reading: Reading) -> Any:
        if reading not in self._read:
            known = tuple([(one, total.settled()) for one, total in self._read.items()])
            pay_to_read(self._pool, reading, known)
            if _Outcomes.remembered > _MOST_REMEMBERED:
                _Outcomes.remembered = 0
                _all_outcomes.cache_clear()
            outcomes, values = _all_outcomes(self._pool, reading, known)
            self._read[reading] = Uncertain(_Draw(outcomes, self._pick), values)
        return self._read[reading]

    @property
    def total(self) -> Any:  # type: ignore[override]
        reading = _face_values(self._pool)
        return self._read[reading] if reading in self._read else self._sum(reading)

    def tally(self, key: Callable[[int], int], of_all: bool = False) -> Any:
        worths = tuple(settled(key(face)) for face in self._pool.faces)
        if len(set(worths)) == 1:
            return worths[0] * (self._pool.dice if of_all else self._pool.keep)
        return self._sum(Reading(worths, of_all))

    def _seen(self, of_all: bool) -> tuple[int, ...]:
        """How often each face shows is read as the digits of one number."""
        base = self._pool.dice + 1
        units = {face: base**n for n, face in enumerate(self._pool.faces)}
        digits = settled(self.tally(units.__getitem__, of_all))
        return tuple(face for face in reversed(units) for _ in range(digits // units[face] % base))

    @property
    def rolled(self) -> tuple[int, ...]:
        return self._seen(of_all=True)

    @property
    def kept(self) -> tuple[int, ...]:
        return self._seen(of_all=False)
