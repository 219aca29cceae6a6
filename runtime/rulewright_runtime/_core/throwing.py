"""One roll from start to end: the throw, its re-rolls, and then its explosions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from .dice import Dice, Roll

if TYPE_CHECKING:
    from .fight import Fight
    from .pieces import Combatant


def throw(
    fight: Fight,
    who: Combatant,
    dice: Dice,
    reroll_showing: int,
    reroll_up_to: int,
    explode: int,
    is_summed: bool,
) -> Roll:
    """Each throw is told before the next is asked for, and only the last tells the total."""
    faces = fight.driver.roll(dice)
    if isinstance(faces, int):
        total = faces
        fight.report("roll", who=who, **_thrown(dice, None), total=total)
        return Roll(total, dice.keep, lambda: fight.driver.faces(dice, total), dice.lowest)
    kind, details = "roll", _thrown(dice, faces)

    def again(next_kind: str, old: list[int]) -> Sequence[int]:
        nonlocal kind, details
        fight.report(kind, who=who, **details, total=None)
        new = fight.driver.roll(Dice(dice.who, dice.label, len(old), dice.sides, len(old)))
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
    if fight.listener is not None:
        fight.report(kind, who=who, **details, total=total if is_summed else None)
    return Roll(total, dice.keep, faces, dice.lowest)


def _thrown(dice: Dice, faces: Sequence[int] | None) -> dict[str, Any]:
    return {
        "label": dice.label,
        "count": dice.number,
        "sides": dice.sides,
        "keep": dice.keep,
        "lowest": dice.lowest,
        "faces": faces,
    }
