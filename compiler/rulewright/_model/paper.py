"""The trimmed size of a book's pages."""

from __future__ import annotations

import re
from typing import NamedTuple

# In millimetres.
SHORTEST_SIDE, LONGEST_SIDE = 70, 600
_UNITS = {"mm": 1.0, "мм": 1.0, "cm": 10.0, "см": 10.0}
_UNITS |= dict.fromkeys(("in", "inch", "inches", "pol", '"'), 25.4)
NAMED_SIZES = {
    "a4": "210x297mm",
    "a5": "148x210mm",
    "a6": "105x148mm",
    "b5": "176x250mm",
    "letter": "8.5x11in",
    "digest": "5.5x8.5in",
    "6x9": "6x9in",
}
_SIDE = r"(\d{1,4}(?:[.,]\d{1,3})?)"
_UNIT = f"({'|'.join(_UNITS)})?"
_SIZE = re.compile(rf"{_SIDE}{_UNIT}(?:x|х|×|by){_SIDE}{_UNIT}")


class Paper(NamedTuple):
    width: float = 210
    height: float = 297
    is_in_inches: bool = False

    @property
    def of_a_printer(self) -> Paper:
        """What cards and loose sheets go on, whatever the size of the book."""
        return Paper(215.9, 279.4, True) if self.is_in_inches else Paper()


def paper_of(written: str) -> Paper | None:
    """None for what is no size, or is out of bounds. With no unit, it is in millimetres."""
    name = "".join(written.lower().split())
    if not (found := _SIZE.fullmatch(NAMED_SIZES.get(name.replace("×", "x"), name))):
        return None
    units = [_UNITS[one or "mm"] for one in (found[2] or found[4], found[4] or found[2])]
    width, height = (
        round(float(side.replace(",", ".")) * unit, 2)
        for side, unit in zip((found[1], found[3]), units, strict=True)
    )
    is_in_bounds = SHORTEST_SIDE <= min(width, height) <= max(width, height) <= LONGEST_SIDE
    return Paper(width, height, units[0] == _UNITS["in"]) if is_in_bounds else None
