"""The few operations of the rules language that Python has no spelling for."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NoReturn, TypeVar

from . import limits
from .actions import Action, Maneuver, Mod, Text
from .bounds import bounded
from .errors import RuleError
from .fight import Fight
from .form import Kind
from .pieces import Combatant

T = TypeVar("T")


def need(value: T | None, what: str, place: str) -> T:
    return missing(what, place) if value is None else value


def missing(what: str, place: str) -> NoReturn:
    raise RuleError("no-value", place, what=what)


def present(*values: T | None) -> tuple[T, ...]:
    return tuple([value for value in values if value is not None])


def joined(one: Iterable[T], other: Iterable[T]) -> tuple[T, ...]:
    if type(one) is not tuple or type(other) is not tuple:
        return one + other  # type: ignore[operator,no-any-return]
    return bounded(one + other)


# For exact odds, the faces of a roll are no tuple, and do these two without being looked at.


def tally(fight: Fight, numbers: Any, worth: Callable[[int], int]) -> int:
    if type(numbers) is not tuple:
        return numbers.tally(worth)  # type: ignore[no-any-return]
    return sum(map(worth, fight.through(numbers)))


def sifted(fight: Fight, numbers: Any, test: Callable[[int], bool]) -> tuple[int, ...]:
    if type(numbers) is not tuple:
        return numbers.sifted(test)  # type: ignore[no-any-return]
    return tuple(filter(test, fight.through(numbers)))


def without(entries: Iterable[T], unwanted: Sequence[object]) -> tuple[T, ...]:
    return tuple(entry for entry in entries if entry not in unwanted)


def first(values: Iterable[T]) -> T | None:
    return next(iter(values), None)


def nth(members: Sequence[T], place: int) -> T:
    """Past either end, the one at that end."""
    return members[max(min(place, len(members) - 1), 0)]


def divide(dividend: int | Fraction, by: int | Fraction, place: str) -> Fraction:
    if type(dividend) is type(divisor(by, place)) is int:
        return Fraction(dividend, by)
    return bounded(Fraction(1) * dividend / by)


def floor_of(share: int | Fraction, whole: int) -> int:
    """Their product, rounded down, with no fraction made on the way."""
    numerator, denominator = share.as_integer_ratio()
    return whole * numerator // denominator


def divisor(number: T, place: str) -> T:
    if number == 0:
        raise RuleError("division-by-zero", place)
    return number


def numbers(least: int, most: int, place: str) -> tuple[int, ...]:
    if most - least >= limits.MOST_REPEATS:
        raise RuleError("limit-repeats", place, times=most - least + 1, limit=limits.MOST_REPEATS)
    return tuple(range(least, most + 1))


def no_row(table: str, key: object, place: str) -> RuleError:
    return RuleError("no-row", place, table=table, key=key)


class _Unfit(Maneuver):
    """Stands in for a chosen maneuver that cannot take the inputs at hand."""

    def why_not(self) -> Text | None:
        return lambda: self.fight.phrases("refusal.unfit")


def chosen(
    name: str,
    actor: Combatant,
    caller: Action,
    mods: tuple[Mod, ...],
    offered: Mapping[str, tuple[Kind, Any]],
) -> Maneuver:
    """The maneuver that a value names, with those of the offered inputs that it takes."""
    kind: type[Maneuver] = actor.fight.game.maneuvers[name]
    given = {}
    for spec in kind.inputs:
        offered_kind, value = offered.get(spec.name, (None, None))
        fits = offered_kind is not None and value is not None
        if fits and offered_kind == spec.kind._replace(optional=False):
            given[spec.attribute] = value
        elif spec.default is None:
            break
    else:
        if not kind.moments:
            return kind(actor, caller, mods, **given)
    unfit = _Unfit(actor, caller)
    unfit.__dict__.update(id=kind.id, name=kind.name)
    return unfit


def why_not_chosen(maneuver: Maneuver) -> Text | None:
    maneuver.fight.enter(maneuver)
    reason = maneuver.why_not()
    maneuver.fight.chain.pop()
    return reason


def call_chosen(maneuver: Maneuver) -> Maneuver:
    """Runs it under the depth limit, since no check can see whether it leads back to its caller."""
    maneuver.fight.enter(maneuver)
    maneuver.call()
    maneuver.fight.chain.pop()
    return maneuver
