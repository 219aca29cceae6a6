"""One roll from start to end: the throw, its re-rolls, and then its explosions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol

from .dice import Dice, Roll


class Roller(Protocol):
    def roll(self, dice: Dice) -> Sequence[int] | int:
        """The faces; or, where `dice.total_is_enough`, just the total."""

    def faces(self, dice: Dice, total: int) -> Sequence[int]:
        """The faces of a roll that was given as a total."""


def throw_quietly(roller: Roller, dice: Dice) -> Roll:
    """With nobody to tell, and nothing to throw again."""
    if isinstance(faces := roller.roll(dice), int):
        return Roll(faces, dice.keep, partial(roller.faces, dice, faces), dice.lowest, dice.sides)
    return Roll(dice.total_of(faces), dice.keep, faces, dice.lowest, dice.sides)


def throw(
    roller: Roller,
    report: Callable[..., None],
    dice: Dice,
    reroll_showing: int,
    reroll_up_to: int,
    explode: int,
    is_summed: bool,
) -> Roll:
    """Each throw is told before the next is asked for, and only the last tells the total."""
    faces = roller.roll(dice)
    if isinstance(faces, int):
        total = faces
        report("roll", **_thrown(dice, None), total=total)
        return Roll(total, dice.keep, lambda: roller.faces(dice, total), dice.lowest, dice.sides)
    kind, details = "roll", _thrown(dice, faces)

    def again(next_kind: str, old: list[int]) -> Sequence[int]:
        nonlocal kind, details
        report(kind, **details, total=None)
        new = roller.roll(Dice(dice.who, dice.label, len(old), dice.sides, len(old)))
        assert not isinstance(new, int)
        kind, details = next_kind, {"old": old, "new": new}
        return new

    if reroll_up_to > 0 and (low := sorted(one for one in faces if one <= reroll_showing)):
        fresh = again("reroll", low[:reroll_up_to])
        faces = [*sorted(faces)[len(fresh) :], *fresh]
    for depth in range(1, explode + 1):
        highest = depth * dice.sides
        if highest not in faces:
            break
        more = again("explode", [dice.sides] * faces.count(highest))
        faces = [*(one for one in faces if one < highest), *(highest + one for one in more)]
    total = dice.total_of(faces)
    report(kind, **details, total=total if is_summed else None)
    return Roll(total, dice.keep, faces, dice.lowest, dice.sides)


def _thrown(dice: Dice, faces: Sequence[int] | None) -> dict[str, Any]:
    return {
        "label": dice.label,
        "count": dice.number,
        "sides": dice.sides,
        "keep": dice.keep,
        "lowest": dice.lowest,
        "faces": faces,
    }
