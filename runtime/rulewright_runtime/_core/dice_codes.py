"""Dice that have yet to be rolled, such as `2d10+6 piercing + 1d6 fire`, and their arithmetic."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from . import limits
from .bounds import bounded
from .errors import RuleError

# The dice with faces of their own that have a name. Of a d66, one die gives the tens.
NAMED_DICE = {
    "F": (-1, 0, 1),
    "66": tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7)),
}
USUAL_STEPS = (4, 6, 8, 10, 12)


class Part(NamedTuple):
    """So many like dice, subtracted if that is below zero. With no sides, it is a plain number."""

    number: int
    sides: int = 0
    # Empty where they run from 1 to `sides`.
    own_faces: tuple[int, ...] = ()
    explodes: bool = False
    tag: str = ""

    @property
    def faces(self) -> Sequence[int]:
        return self.own_faces or range(1, self.sides + 1)

    @property
    def sign(self) -> int:
        return -1 if self.number < 0 else 1

    def written(self) -> str:
        """Without its sign and its tag."""
        if not self.sides:
            return str(abs(self.number))
        return f"{abs(self.number)}d{die_name(self.sides, self.own_faces)}{'!' * self.explodes}"


def die_name(sides: int, own_faces: tuple[int, ...]) -> str:
    """What follows the `d`."""
    names = (name for name, faces in NAMED_DICE.items() if faces == own_faces)
    return next(names, f"[{','.join(map(str, own_faces))}]") if own_faces else str(sides)


@dataclass(frozen=True, eq=False)
class DiceCode:
    """Like parts are kept as one."""

    parts: tuple[Part, ...] = ()

    @staticmethod
    def of(value: DiceCode | int) -> DiceCode:
        return value if isinstance(value, DiceCode) else _joined([Part(operator.index(value))])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DiceCode) and {*self.parts} == {*other.parts}

    def __hash__(self) -> int:
        return hash(frozenset(self.parts))

    def __bool__(self) -> bool:
        return bool(self.parts)

    def __add__(self, other: DiceCode | int) -> DiceCode:
        """What is added with no tag is of the first kind here. A bare number takes its dice's."""
        more = DiceCode.of(other).parts
        is_bare = not any(one.sides or one.tag for one in self.parts)
        usual = next((one.tag for one in (more if is_bare else self.parts)), "")
        own = (one._replace(tag=usual) for one in self.parts) if is_bare and usual else self.parts
        return _joined(
            [*own, *(one._replace(tag=one.tag or usual) if usual else one for one in more)]
        )

    def __radd__(self, other: int) -> DiceCode:
        return DiceCode.of(other) + self

    def __neg__(self) -> DiceCode:
        return DiceCode(tuple(one._replace(number=-one.number) for one in self.parts))

    def __sub__(self, other: DiceCode | int) -> DiceCode:
        return self + -other

    def __mul__(self, times: int) -> DiceCode:
        """So many times the dice. Its plain numbers count once."""
        times = max(operator.index(times), 0)
        return _joined(x._replace(number=x.number * times) if x.sides else x for x in self.parts)

    def tagged(self, tag: str) -> DiceCode:
        return _joined(one._replace(tag=tag) for one in self.parts)

    def stepped(self, steps: int = 1, sizes: Sequence[int] = USUAL_STEPS) -> DiceCode:
        """Each plain die is so many sizes larger, or smaller. It stops at the last size."""
        steps, sizes = operator.index(steps), sorted(set(map(operator.index, sizes)))

        def resized(part: Part) -> Part:
            larger, smaller = ([x for x in sizes if (x - part.sides) * n > 0] for n in (1, -1))
            passed = (larger if steps > 0 else smaller[::-1])[: abs(steps)]
            is_plain = part.sides and not part.own_faces
            return part._replace(sides=passed[-1]) if passed and is_plain else part

        return _joined(map(resized, self.parts))

    @property
    def count(self) -> int:
        return sum(abs(one.number) for one in self.parts if one.sides)

    @property
    def max(self) -> int:
        """With no die exploding, as with `min` and `average`."""
        return sum(max(_ends(one)) for one in self.parts)

    @property
    def min(self) -> int:
        return sum(min(_ends(one)) for one in self.parts)

    @property
    def average(self) -> Fraction:
        means = (x.number * Fraction(sum(x.faces or [1]), x.sides or 1) for x in self.parts)
        return sum(means, Fraction(0))

    def written(self, label: Callable[[str], str] = str) -> str:
        """A tag stands for one kind of die and the number after it, so that it reads back."""
        terms: list[str] = []
        for tag in sorted(dict.fromkeys(one.tag for one in self.parts), key=bool):
            runs: list[str] = []
            for one in (one for one in self.parts if one.tag == tag):
                runs += [""] * (not runs or bool(tag and one.sides))
                runs[-1] += "+-"[one.number < 0] + one.written()
            if tag and len(terms) == 1 and "d" not in runs[0] and not self.parts[0].tag:
                terms[0] = f"+ ({terms[0].removeprefix('+ ')})"
            terms += (f"{x[0]} {x[1:]} {tag and label(tag)}".rstrip() for x in runs)
        said = " ".join(terms) or "+ 0"
        return said[0].strip("+") + said[2:]

    def __str__(self) -> str:
        return self.written()


def _ends(part: Part) -> list[int]:
    return [part.number * end(part.faces or [1]) for end in (min, max)]


def _joined(parts: Iterable[Part]) -> DiceCode:
    # A die that is subtracted does not undo one that is added.
    numbers: dict[Part, int] = {}
    for one in parts:
        like = one._replace(number=one.sign if one.sides else 0)
        numbers[like] = bounded(numbers.get(like, 0) + one.number)
    found = [like._replace(number=number) for like, number in numbers.items() if number]
    if len(found) > limits.MOST_PARTS_OF_DICE:
        raise RuleError("limit-parts", limit=limits.MOST_PARTS_OF_DICE)
    return DiceCode(tuple(sorted(found, key=lambda one: not one.sides)))


def dice_of(number: int, die: Any) -> DiceCode:
    """`die` is a number of sides, or dice to have so many times, plain numbers and all."""
    if not isinstance(die, DiceCode):
        if (sides := operator.index(die)) < 1:
            raise RuleError("limit-dice", dice=f"{number}d{sides}", limit=limits.LARGEST_ROLL)
        die = DiceCode((Part(1, sides),))
    times = max(operator.index(number), 0)
    return _joined(one._replace(number=one.number * times) for one in die.parts)
