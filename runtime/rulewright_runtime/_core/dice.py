"""Dice: what is asked for, and what came up."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from . import limits
from .dice_codes import Part, die_name
from .errors import RuleError
from .phrases import Phrases


class Dice(NamedTuple):
    """A handful to roll. The highest `keep` of them, or the `lowest`, make the total."""

    who: str
    label: str
    number: int
    sides: int
    keep: int
    # False when a re-roll or an explosion is about to look at the faces.
    total_is_enough: bool = False
    lowest: bool = False
    own_faces: tuple[int, ...] = ()

    @property
    def faces(self) -> Sequence[int]:
        return self.own_faces or range(1, self.sides + 1)

    @property
    def die(self) -> str:
        return die_name(self.sides, self.own_faces)

    def drawn(self, draw: Callable[[], float]) -> list[int]:
        sides, own = self.sides, self.own_faces
        faces = [int(draw() * sides) + 1 for _ in range(self.number)]
        return [own[face - 1] for face in faces] if own else faces

    def fits(self, faces: Sequence[int]) -> bool:
        return len(faces) == self.number and all(face in self.faces for face in faces)

    def can_total(self, total: int) -> bool:
        return self.keep <= total <= self.keep * self.sides

    def total_of(self, faces: Sequence[int]) -> int:
        return sum(sorted(faces, reverse=not self.lowest)[: self.keep])


def dice_words(phrases: Phrases, dice: str, count: int, keep: int, lowest: bool) -> str:
    key = "dice.lowest" if lowest else "dice.some"
    return dice if keep >= count else phrases(key, dice=dice, keep=keep)


# Some like dice of a roll, and how they fell.
Share = tuple[Part, "Roll"]


class Roll:
    """Dice that have been rolled. Known by total alone, it asks for faces once a rule reads one."""

    __slots__ = ("_faces", "_keep", "_lowest", "_sides", "total")

    def __init__(
        self,
        total: int = 0,
        keep: int = 0,
        faces: Sequence[int] | Callable[[], Sequence[int]] = (),
        lowest: bool = False,
        sides: int = 0,
    ) -> None:
        self.total = total
        self._sides = sides
        self._keep = keep
        self._faces = faces
        self._lowest = lowest

    @property
    def is_seen(self) -> bool:
        return not callable(self._faces)

    @property
    def shares(self) -> list[Share]:
        return [(Part(len(self.rolled), self._sides), self)] if self._sides else []

    def tagged(self, tag: str) -> Roll:
        """The part of it that has this tag."""
        return Roll()

    @property
    def rolled(self) -> tuple[int, ...]:
        """Every face, highest first. A die that exploded shows the sum of its throws."""
        if callable(self._faces):
            self._faces = self._faces()
        return tuple(sorted(self._faces, reverse=True))

    @property
    def kept(self) -> tuple[int, ...]:
        rolled = self.rolled
        return rolled[len(rolled) - self._keep :] if self._lowest else rolled[: self._keep]

    def tally(self, key: Callable[[int], int], of_all: bool = False) -> int:
        """Adds up what each kept face is worth. Exact odds can tell that without the faces."""
        return sum(map(key, self.rolled if of_all else self.kept))


def check_size(count: int, sides: int, explode: int, place: str) -> None:
    if explode > limits.MOST_EXPLOSIONS:
        raise RuleError("limit-explosions", place, times=explode, limit=limits.MOST_EXPLOSIONS)
    if count > limits.MOST_DICE or not 1 <= sides <= limits.MOST_SIDES:
        raise RuleError("limit-dice", place, dice=f"{count}d{sides}", limit=limits.LARGEST_ROLL)
