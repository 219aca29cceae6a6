"""Positions on a grid of whole units, and straight lines between them."""

from __future__ import annotations

from math import dist, hypot, isqrt
from typing import NamedTuple

# Below it, no root of a whole number is near enough to a half for a float to round it wrongly.
_SAFE_FOR_FLOATS = 100_000.0


class Position(NamedTuple):
    x: int
    y: int
    z: int = 0

    def plain(self) -> list[int] | str:
        return list(self) if self.z else [self.x, self.y]


class Zone(Position):
    """It goes by its name. Its `x` is its number among the zones."""

    name: str

    def plain(self) -> list[int] | str:
        return self.name


def _squared(start: Position, end: Position) -> int:
    return (start.x - end.x) ** 2 + (start.y - end.y) ** 2 + (start.z - end.z) ** 2


def distance(start: Position, end: Position) -> int:
    """The straight line, rounded to the nearest whole number."""
    if (far := dist(start, end)) + hypot(*start) < _SAFE_FOR_FLOATS:
        return round(far)
    return (isqrt(4 * _squared(start, end)) + 1) // 2


def toward(start: Position, goal: Position, steps: int) -> Position:
    """The farthest point on the way to the goal that is within so many steps."""
    if steps >= distance(start, goal):
        return goal
    return _along(start, goal, steps)


def away(start: Position, threat: Position, steps: int) -> Position:
    """The point so many steps straight away from the threat; along x when on top of it."""
    if start == threat:
        return Position(start.x + max(steps, 0), start.y, start.z)
    behind = Position(*(2 * here - there for here, there in zip(start, threat, strict=True)))
    return _along(start, behind, steps)


def _along(start: Position, through: Position, steps: int) -> Position:
    length_squared = _squared(start, through)
    offsets = [there - here for here, there in zip(start, through, strict=True)]
    for tried in range(steps, 0, -1):
        # Each axis is rounded by its size, so that mirrored fighters move alike.
        sizes = [(isqrt(4 * (part * tried) ** 2 // length_squared) + 1) // 2 for part in offsets]
        end = Position(
            *(
                here + (size if part > 0 else -size)
                for here, size, part in zip(start, sizes, offsets, strict=True)
            )
        )
        if distance(start, end) <= steps:
            return end
    return start
