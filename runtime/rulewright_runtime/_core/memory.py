"""Values that a piece remembers for as long as nothing that they read has changed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, Protocol, TypeVar, cast

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
P = ParamSpec("P")
_MOST_RECALLED = 2_000


class Reads(NamedTuple):
    """Names, with spaces between: what a value reads of its owner, and what of any piece."""

    own: str = ""
    anyones: str = ""


class Kept(Generic[T]):
    """An attribute that is worked out when it is first read."""

    def __init__(self, compute: Callable[[Any], T], own: str = "", anyones: str = "") -> None:
        self._compute, self.reads = compute, Reads(own, anyones)

    def __set_name__(self, owner: type, name: str) -> None:
        self.key = name

    def __get__(self, piece: Any, owner: type | None = None) -> T:
        if piece is None:
            return cast(T, self)
        value = piece.__dict__[self.key] = self._compute(piece)
        piece.fight.keepers[self.key].add(piece)
        return value


class Method(Protocol[P, T_co]):
    def __get__(self, piece: Any, owner: type | None = None) -> Callable[P, T_co]: ...


def method(compute: Callable[Concatenate[Any, P], T]) -> Method[P, T]:
    """A value with inputs that is not worth remembering."""
    return cast(Method[P, T], compute)


def recalled(
    compute: Callable[Concatenate[Any, P], T], own: str = "", anyones: str = ""
) -> Method[P, T]:
    """The same for a value with inputs: a method that keeps each of its answers."""
    key, work_out = compute.__qualname__, cast(Callable[..., T], compute)

    def recall(piece: Any, *inputs: Any) -> Any:
        if (known := piece.__dict__.get(key)) is None:
            known = piece.__dict__[key] = {}
            piece.fight.keepers[key].add(piece)
        if (found := known.get(inputs, known)) is known:
            found = work_out(piece, *inputs)
            if len(known) < _MOST_RECALLED and _are_settled(inputs):
                known[inputs] = found
        return found

    vars(recall).update(key=key, reads=Reads(own, anyones))
    return cast(Method[P, T], recall)


def unless_hopeless(
    search: Callable[[Any, Any], T], own: str = "", anyones: str = ""
) -> Method[[Any], T]:
    """A habit's search for a legal way. It is not made again while it would fail as it did."""
    key = search.__qualname__

    def attempt(actor: Any, trigger: Any) -> Any:
        if key in actor.__dict__:
            return None
        # A price or a ban on all maneuvers is no part of what it reads.
        fight, barred = actor.fight, actor.fight.times_barred
        if (found := search(actor, trigger)) is None and fight.times_barred == barred:
            actor.__dict__[key] = True
            fight.keepers[key].add(actor)
        return found

    vars(attempt).update(key=key, reads=Reads(own, anyones))
    return cast(Method[[Any], T], attempt)


class Unsettled:
    """The base of numbers that stand for many. They mean nothing after their run."""

    __slots__ = ()


_MAY_BE_UNSETTLED = (Unsettled, tuple)


def _are_settled(inputs: tuple[Any, ...]) -> bool:
    for one in inputs:
        if isinstance(one, _MAY_BE_UNSETTLED) and not (
            isinstance(one, tuple) and _are_settled(one)
        ):
            return False
    return True


class Readers(NamedTuple):
    """What is forgotten when something of a piece changes: on that piece, and on all."""

    own: frozenset[str]
    anyones: frozenset[str]


def readers_of(kinds: Iterable[type], out: Reads) -> dict[str, Readers]:
    """`is_out` is not followed further, since what it reads often changes and it seldom does."""
    members = (pair for kind in kinds for base in kind.__mro__ for pair in vars(base).items())
    kept = {name: one for name, one in members if hasattr(one, "reads") and name != "is_out"}

    def followed(reads: Reads) -> tuple[set[str], set[str]]:
        own, anyones = set(reads.own.split()), set(reads.anyones.split())
        for names, inner in ((own, "own"), (anyones, "anyones")):
            for name in kept.keys() & getattr(reads, inner).split():
                theirs, others = of_value(name)
                names |= theirs
                anyones |= others
        return own, anyones

    @cache
    def of_value(name: str) -> tuple[set[str], set[str]]:
        return followed(kept[name].reads)

    found: dict[str, tuple[set[str], set[str]]] = defaultdict(lambda: (set(), set()))
    for key, (own, anyones) in [
        *((one.key, of_value(name)) for name, one in kept.items()),
        ("is_out", followed(out)),
    ]:
        for side, names in enumerate((own - anyones, anyones)):
            for name in names:
                found[name][side].add(key)
    return {name: Readers(*map(frozenset, sides)) for name, sides in found.items()}
