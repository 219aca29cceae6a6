"""Numbers that are not looked at until a rule depends on them.

A roll's total is an `Uncertain` number, which does its arithmetic for every outcome at once. The
run forks only where outcomes part ways: at a comparison, or where a value has to be stored. So an
attack is run once for a miss and once for each degree, not once for each total.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from rulewright_runtime.tooling import MOST_DIGITS, RuleError

Work = Callable[[Any, Any], Any]
_HUGE = 10 ** (4 * MOST_DIGITS)
_PLAIN = frozenset((int, str))


class Source(Protocol):
    """What some uncertain numbers all depend on. It alone knows what their `values` are."""

    # One of its numbers has been a key, and so may be in what a piece remembers.
    was_a_key: bool
    # The source that has taken its place, and what its values become there.
    heir: tuple[Source, Callable[[Any], Any]] | None

    def work(self, values: Any, work: Work, other: Any) -> Any:
        """`other` is a plain number, or more values of this source."""

    def meet(self, other: Any) -> Source | None:
        """Of two sources in one sum, the one that is settled. None if both now have one heir."""

    def settle(self, values: Any) -> Any: ...

    def one_of(self, values: Any) -> Any: ...


def _operation(work: Work, forks: bool) -> Any:
    def method(self: Uncertain, other: Any = None) -> Any:
        draw = self.source()
        if type(other) is Uncertain:
            if other.source() is not draw and (giving_way := draw.meet(other.draw)) is not None:
                if giving_way is draw:
                    return work(self.settled(), other)
                other = other.settled()
            else:
                draw, _ = self.source(), other.source()
                other = other.values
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


def _between(number: Any, ends: tuple[int | None, int | None]) -> Any:
    number = number if ends[1] is None else min(number, ends[1])
    return number if ends[0] is None else max(number, ends[0])


class Uncertain:
    """A number for each outcome of a draw. It is no `int`, so that nothing can peek at it."""

    __slots__ = ("draw", "values")

    def __init__(self, draw: Source, values: Any) -> None:
        self.draw, self.values = draw, values

    def source(self) -> Source:
        """Its `draw`, once that and its `values` are brought up to date."""
        while (heir := self.draw.heir) is not None:
            self.draw, self.values = heir[0], heir[1](self.values)
        return self.draw

    def settled(self) -> Any:
        return self.source().settle(self.values)

    def one_of(self) -> Any:
        return self.source().one_of(self.values)

    def held_between(self, least: int | None, most: int | None) -> Uncertain:
        """As `min` and `max` would have it, with no fork."""
        return Uncertain(self.source(), self.draw.work(self.values, _between, (least, most)))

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
        self.source().was_a_key = True
        return hash(self.settled())

    def __str__(self) -> str:
        """One of its values. Words change no fight, so they are not worth a fork."""
        return str(self.one_of())


class Unsettled:
    """A list whose entries depend on dice that nobody has seen."""

    def settled(self) -> Any:
        raise NotImplementedError


def settled(value: Any) -> Any:
    """The same value with nothing uncertain in it."""
    if isinstance(value, (Uncertain, Unsettled)):
        return value.settled()
    if isinstance(value, tuple) and not _PLAIN.issuperset(map(type, value)):
        return getattr(value, "_make", tuple)(map(settled, value))
    return value
