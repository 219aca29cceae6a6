"""Dice: what is asked for, and what came up."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from . import limits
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

    def fits(self, faces: Sequence[int]) -> bool:
        return len(faces) == self.number and all(1 <= face <= self.sides for face in faces)

    def can_total(self, total: int) -> bool:
        return self.keep <= total <= self.keep * self.sides

    def total_of(self, faces: Sequence[int]) -> int:
        return sum(sorted(faces, reverse=not self.lowest)[: self.keep])


def dice_words(phrases: Phrases, count: int, sides: int, keep: int, lowest: bool) -> str:
    key = "all" if keep >= count else "lowest" if lowest else "some"
    return phrases(f"dice.{key}", count=count, sides=sides, keep=keep)


class Roll:
    """Dice that have been rolled. Known by total alone, it asks for faces once a rule reads one."""

    __slots__ = ("_faces", "_keep", "_lowest", "total")

    def __init__(
        self,
        total: int = 0,
        keep: int = 0,
        faces: Sequence[int] | Callable[[], Sequence[int]] = (),
        lowest: bool = False,
    ) -> None:
        self.total = total
        self._keep = keep
        self._faces = faces
        self._lowest = lowest

    @property
    def rolled(self) -> tuple[int, ...]:
        """Every face, highest first. A die that exploded shows the sum of its throws."""
        if callable(self._faces):
            self._faces = self._faces()
        return tuple(sorted(self._faces, reverse=True))

    @property
    def kept(self) -> tuple[int, ...]:
        return self.rolled[-self._keep :] if self._lowest else self.rolled[: self._keep]

    def tally(self, key: Callable[[int], int], of_all: bool = False) -> int:
        """Adds up what each kept face is worth. Exact odds can tell that without the faces."""
        return sum(map(key, self.rolled if of_all else self.kept))


def check_size(count: int, sides: int, explode: int, place: str) -> None:
    if explode > limits.MOST_EXPLOSIONS:
        raise RuleError("limit-explosions", place, times=explode, limit=limits.MOST_EXPLOSIONS)
    if count > limits.MOST_DICE or not 1 <= sides <= limits.MOST_SIDES:
        most = f"{limits.MOST_DICE}d{limits.MOST_SIDES}"
        raise RuleError("limit-dice", place, dice=f"{count}d{sides}", limit=most)
