"""Reads the dice that someone has rolled at the table."""

from __future__ import annotations

import re

from rulewright_runtime import IllegalMove
from rulewright_runtime.tooling import Dice

from ...._base.data import catalog

_LONGEST_NUMBER = 9
_DASHES = str.maketrans("−–—", "---")


def read_roll(text: str, dice: Dice, takes_a_total: bool) -> list[int] | int:
    """The faces, or their total. Raises IllegalMove with what is wrong."""
    words, text = catalog("workbench_fight"), text.translate(_DASHES)
    conjunctions = words("dice.conjunctions").split()
    if stray := [one for one in re.findall(r"[^\W\d_]+", text) if one.lower() not in conjunctions]:
        raise IllegalMove(words("dice.not_a_number", text=stray[0]))
    typed = _figures(text, dice)
    if not typed:
        raise IllegalMove(words("dice.nothing"))
    if len(typed) == 1 < dice.number:
        could_be_total = len(typed[0]) <= _LONGEST_NUMBER and dice.can_total(int(typed[0]))
        if could_be_total and takes_a_total:
            return int(typed[0])
        if not could_be_total and len(typed[0]) == dice.number and typed[0].isdigit():
            typed = list(typed[0])
        elif takes_a_total:
            ends = {"least": dice.keep, "most": dice.keep * dice.sides}
            raise IllegalMove(words("dice.no_such_total", total=typed[0], **ends))
    if len(typed) != dice.number:
        raise IllegalMove(words("dice.wrong_count", wanted=dice.number, given=len(typed)))
    return [_face(one, dice) for one in typed]


def _figures(text: str, dice: Dice) -> list[str]:
    """A dash only separates, unless the die has a face below zero."""
    if min(dice.own_faces, default=1) >= 0:
        return re.findall(r"\d+", text)
    signs = {"+": "1", "-": "-1"}
    pattern = r"-?\d+" if re.search("[1-9]", text) else "[-+0]"
    return [signs.get(one, one) for one in re.findall(pattern, text)]


def _face(typed: str, dice: Dice) -> int:
    face = int(typed) if len(typed) <= _LONGEST_NUMBER else None
    # A real d10 shows 0 for ten, and a pair of them 00 for a hundred.
    if face == 0 and not dice.own_faces and dice.sides in (10, 100):
        return dice.sides
    if face is None or face not in dice.faces:
        faces = ", ".join(map(str, sorted({*dice.own_faces}))) or f"1–{dice.sides}"
        raise IllegalMove(catalog("workbench_fight")("dice.no_such_face", face=typed, faces=faces))
    return face
