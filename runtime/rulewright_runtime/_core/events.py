"""What a fight reports as it goes."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from .dice import Roll
from .geometry import Position
from .pieces import Effect, Piece


@dataclass(frozen=True)
class Event:
    """One thing that happened: its `kind`, its `data` as JSON values, and a line of `text`.

    `depth` counts the maneuvers that it happened inside.
    """

    kind: str
    data: dict[str, Any]
    text: str
    depth: int


def plain(value: object) -> Any:
    """A value of the fight as JSON holds it."""
    match value:
        case Piece():
            return piece_reference(value)
        case Position():
            return value.plain()
        case Fraction():
            return int(value) if value.denominator == 1 else str(value)
        case Roll():
            return list(value.rolled)
        case Effect():
            return value.id
        case tuple() | list():
            return [plain(entry) for entry in value]
        case dict():
            return {str(key): plain(entry) for key, entry in value.items()}
        case None | bool() | int():
            return value
    return str(getattr(value, "id", value))


def piece_reference(piece: Piece) -> str:
    """A name that finds the piece again: `ana`, `ana.sword`, or `ground.sword`."""
    if not hasattr(piece, "qualities"):
        return piece.name
    owner = getattr(piece, "owner", None)
    return f"{'ground' if owner is None else owner.name}.{piece.name}"
