"""What tells one run from another at a step: all that its later steps may read, as one key."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from math import gcd, prod
from types import FunctionType
from typing import Any

from rulewright_runtime.tooling import Action, Effect, MixedRoll, Roll, attribute_name

from .draws import Draw, Draws, Outcomes, Values
from .needs import Path
from .uncertain import Uncertain
from .unseen import Faces, UnseenRoll

# The outcomes that some of a run's draws, by number, are cut down to.
Narrowing = tuple[tuple[int, Outcomes], ...]
# What the runtime reads of any action.
_ALWAYS = ("actor", "cancelled", "reactions", "mods", "later")
_AS_THEY_ARE = frozenset((int, bool, str, type(None)))


class _Open:
    """Stands for an uncertain number until it is known which of its outcomes are left."""

    __slots__ = ("column", "draw")

    def __init__(self, draw: Draw, column: int) -> None:
        self.draw, self.column = draw, column


class Likeness:
    """Of the rolls made since `first_roll`, only what is seen here counts. The earlier ones may
    be held by code that is further out, so they count whole."""

    def __init__(self, draws: Draws, first_roll: int) -> None:
        self._draws, self._first_roll = draws, first_roll
        self._parts: list[Any] = []
        self._columns: dict[Draw, list[Values]] = {}
        self._numbers: dict[Any, int] = {}

    def _is_seen_again(self, thing: Any) -> bool:
        if is_known := thing in self._numbers:
            self._parts.append(("again", self._numbers[thing]))
        else:
            self._numbers[thing] = len(self._numbers)
        return is_known

    def see(self, value: Any) -> None:
        parts, kind = self._parts, type(value)
        if kind in _AS_THEY_ARE:
            parts.append(value)
        elif kind is Uncertain:
            self._see_open(value)
        elif isinstance(value, tuple | list):
            parts.append((len(value),))
            for entry in value:
                self.see(entry)
        elif isinstance(value, Action):
            self._see_action(value)
        elif isinstance(value, Roll):
            self._see_roll(value)
        elif kind is Faces:
            self.see(value.runs)
        elif kind is dict:
            self.see(list(value.items()))
        elif kind is FunctionType:
            parts.append(value.__code__)
            self.see([cell.cell_contents for cell in value.__closure__ or ()])
        elif kind is Effect or kind.__hash__ is None:
            self.see([getattr(value, name) for name in kind.__slots__])
        else:
            parts.append(value)

    def _see_open(self, number: Uncertain) -> None:
        draw = number.source()
        assert isinstance(draw, Draw)
        if len(draw.outcomes.ways) == 1:
            self._parts.append(number.one_of())
        elif self._is_older(draw):
            self._parts.append((draw.readings, number.values))
        else:
            (columns := self._columns.setdefault(draw, [])).append(number.values)
            self._parts.append(_Open(draw, len(columns) - 1))

    def _is_older(self, draw: Draw) -> bool:
        return min(draw.readings)[0] < self._first_roll

    def _see_roll(self, roll: Roll) -> None:
        if isinstance(roll, MixedRoll):
            self.see(roll.shares)
        elif not isinstance(roll, UnseenRoll):
            self._parts.append((roll.total, roll.rolled, roll.kept))
        else:
            self._parts.append((roll.kinds, roll.stage))
            if not self._is_seen_again(("roll", (fall := roll.fall).number)):
                older = fall.number if fall.number < self._first_roll else None
                pushes = tuple(map(tuple, fall.stages)) if fall.stages[1:] else ()
                self._parts.append((fall.pool, older, tuple(fall.read), pushes))
                self.see(list(fall.read.values()))

    def see_the_one_under_way(self, action: Action, paths: list[Path]) -> None:
        """Its other names are dead, even where a caller or callee leads back to it. Of the actions
        further out, nothing is known to be."""
        self._is_seen_again(action)
        self._see_part_of(action, paths)
        self.see([action.caller, action.trigger, action.origin])

    def _see_action(self, action: Action) -> None:
        if not self._is_seen_again(action):
            self._see_part_of(action, [()])

    def _see_part_of(self, action: Action, paths: list[Path]) -> None:
        own = action.__dict__
        self._parts.append(type(action))
        if () in paths:
            self.see([pair for pair in own.items() if pair[0] not in ("fight", "given")])
            return
        self.see([own[name] for name in _ALWAYS])
        for name in sorted({path[0] for path in paths}):
            value, inside = own.get(attribute_name(name)), [x[1:] for x in paths if x[0] == name]
            if isinstance(value, Action) and () not in inside:
                self._see_part_of(value, inside)
            else:
                self.see(value)

    def cases(self, is_settled: bool) -> Iterator[tuple[Any, Narrowing, int]]:
        """The key, with one outcome left for each way that the numbers seen can fall. Or, if they
        are to be settled, a key for each of those ways, with its weight."""
        draws = (one for one in self._draws.made if one.heir is None and self._is_older(one))
        older = tuple((one.readings, one.outcomes) for one in draws)
        options = [_ways_left(draw, rows, is_settled) for draw, rows in self._columns.items()]
        for case in product(*options):
            left = dict(zip(self._columns, case, strict=True))
            order = {draw: n for n, draw in enumerate(x for x in left if not left[x].is_plain)}
            parts = (
                part
                if type(part) is not _Open
                else left[part.draw].fixed.get(part.column, (order.get(part.draw), part.column))
                for part in self._parts
            )
            key = older, tuple(parts), tuple(left[draw].chances for draw in order)
            narrowing = tuple((draw.number, one.outcomes) for draw, one in left.items())
            yield key, narrowing, prod(one.weight for one in case)


class _Left:
    """Some of the ways for the numbers of one draw to fall, with one outcome standing for each."""

    def __init__(self, ways: list[tuple[int, tuple[Any, Outcomes]]]) -> None:
        self.weight, shared = sum(n for n, _ in ways), gcd(*(n for n, _ in ways))
        self.outcomes = Outcomes({next(iter(some.ways)): n // shared for n, (_, some) in ways})
        self.chances = frozenset((row, n // shared) for n, (row, _) in ways)
        columns = enumerate(map(set, zip(*(row for _, (row, _) in ways), strict=True)))
        self.fixed = {n: values.pop() for n, values in columns if len(values) == 1}
        self.is_plain = len(ways) == 1


def _ways_left(draw: Draw, columns: list[Values], is_settled: bool) -> list[_Left]:
    rows, known = draw.together(columns), draw.outcomes.worked
    if (rows, is_settled) not in known:
        ways = list(zip(*draw.split(rows), strict=True))
        draw.draws.pay(len(ways) * len(columns))
        known[rows, is_settled] = [_Left([one]) for one in ways] if is_settled else [_Left(ways)]
    return known[rows, is_settled]  # type: ignore[no-any-return]
