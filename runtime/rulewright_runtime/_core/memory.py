"""Values that a piece remembers for as long as nothing that they read has changed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, Protocol, TypeVar, cast

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
P = ParamSpec("P")
_MOST_RECALLED = 2_000

# Of whom a value reads something. Each reaches further than the one before.
OWN, CARRIED, ANYONES = range(3)


class Reads(NamedTuple):
    """Names, with spaces between: what a value reads of its owner, of the items that its owner
    carries or that it is given, and of any piece."""

    own: str = ""
    carried: str = ""
    anyones: str = ""


class Kept(Generic[T]):
    """An attribute that is worked out when it is first read.

    One that `is_steady` seldom changes with what it reads. It is then worked out again at once,
    and those that read it are forgotten only if it has changed.
    """

    def __init__(self, compute: Callable[[Any], T], is_steady: bool = False, **reads: str) -> None:
        self._compute, self.is_steady, self.reads = compute, is_steady, Reads(**reads)
        self.has_inputs = False

    def __set_name__(self, owner: type, name: str) -> None:
        self.key = name

    def __get__(self, piece: Any, owner: type | None = None) -> T:
        if piece is None:
            return cast(T, self)
        value = piece.__dict__[self.key] = self._compute(piece)
        piece.fight.keepers[self.key].add(piece)
        return value


def recalled(compute: Callable[Concatenate[Any, P], T], **reads: str) -> Kept[Callable[P, T]]:
    """The same for a value with inputs: a method that keeps each of its answers."""

    def emptied(piece: Any) -> Any:
        if (answers := piece.memos.get(compute)) is None:
            answers = piece.memos[compute] = lru_cache(_MOST_RECALLED)(partial(compute, piece))
        answers.cache_clear()
        return answers

    kept = Kept(emptied, False, **reads)
    kept.has_inputs = True
    return kept


class Method(Protocol[P, T_co]):
    def __get__(self, piece: Any, owner: type | None = None) -> Callable[P, T_co]: ...


def method(compute: Callable[Concatenate[Any, P], T]) -> Method[P, T]:
    """A value with inputs that is not worth remembering."""
    return cast(Method[P, T], compute)


class Readers(NamedTuple):
    """What is forgotten when something of a piece changes: on it, on its carrier, and on all."""

    own: set[str]
    carried: set[str]
    anyones: set[str]
    # The steady ones among them, each with which of the three it is in.
    steady: list[tuple[str, int]]


def readers_of(kinds: Iterable[type], out: Reads) -> Callable[[str], Readers | None]:
    """`out` is what the game reads to tell who is out."""
    members = (pair for kind in kinds for base in kind.__mro__ for pair in vars(base).items())
    kept = {name: one for name, one in members if isinstance(one, Kept)}
    direct: dict[str, list[tuple[str, int]]] = defaultdict(list)
    for key, one in kept.items():
        for reach, names in enumerate(out if key == "is_out" else one.reads):
            for name in names.split():
                direct[name].append((key, reach))

    @cache
    def followed(name: str) -> dict[str, int]:
        found: dict[str, int] = {}
        for key, reach in direct.get(name, ()):
            further = {} if kept[key].is_steady else followed(key)
            for reader, its_reach in (*further.items(), (key, OWN)):
                found[reader] = max(found.get(reader, OWN), reach, its_reach)
        return found

    @cache
    def readers(name: str) -> Readers | None:
        sides: tuple[set[str], set[str], set[str]] = set(), set(), set()
        for key, reach in followed(name).items():
            # It may have been given anyone's item.
            sides[ANYONES if kept[key].has_inputs and reach == CARRIED else reach].add(key)
        steady = [pair for pair in followed(name).items() if kept[pair[0]].is_steady]
        return Readers(*sides, steady) if any(sides) else None

    return readers
