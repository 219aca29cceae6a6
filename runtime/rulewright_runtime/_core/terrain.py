"""What a fight asks of the ground. This class is the lack of terrain: nothing is in the way."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from . import geometry
from .geometry import Position

# A square; or a zone's number, and 0.
Cell = tuple[int, int]


class Crowd(NamedTuple):
    """Where someone who walks may not stop, and where it may not even pass."""

    taken: frozenset[Cell] = frozenset()
    barred: frozenset[Cell] = frozenset()


NOBODY = Crowd()


class Step(NamedTuple):
    to: Position
    # Of the whole way so far.
    length: int


Path = tuple[Step, ...]


class Terrain:
    has_paths = False
    # The width of a square, and so the reach of anyone whose rules give none.
    square = 1
    # How far apart the sides start, where their sheets say nothing.
    apart = 0
    passes = "allies"

    def __init__(self) -> None:
        self.places: Mapping[str, Position] = {}
        # Is told how much work a search has taken.
        self.pay: Callable[[int], None] = lambda _: None

    def distance(self, start: Position, end: Position) -> int:
        return geometry.distance(start, end)

    def cell(self, place: Position) -> Cell:
        return place.x, place.y

    def named(self, place: Position) -> Position:
        """The same place, under its name if it goes by one."""
        return place

    def is_a_stop(self, place: Position) -> bool:
        """Whether someone may choose to walk to just there."""
        return True

    def why_closed(self, place: Position) -> str:
        """`wall` or `off-the-map`; nothing where one can stand."""
        return ""

    def sees(self, start: Position, end: Position) -> bool:
        return True

    def toward(self, start: Position, goal: Position, length: int) -> Position:
        """Straight, as far as nothing fixed is in the way."""
        return geometry.toward(start, goal, length)

    def away(self, start: Position, threat: Position, length: int) -> Position:
        return geometry.away(start, threat, length)

    def straight(self, start: Position, goal: Position, crowd: Crowd = NOBODY) -> Path:
        """It ends before the first thing in the way."""
        return (Step(goal, self.distance(start, goal)),)

    def path(self, start: Position, goal: Position, crowd: Crowd = NOBODY) -> Path | None:
        """The shortest way, whoever stands at its end."""
        return self.straight(start, goal)

    def approach(self, start: Position, goal: Position, length: int, crowd: Crowd) -> Position:
        """As `toward`, for someone who finds a way round."""
        return self.toward(start, goal, length)

    def retreat(self, start: Position, threat: Position, length: int, crowd: Crowd) -> Position:
        return self.away(start, threat, length)

    def within(self, start: Position, length: int, crowd: Crowd) -> Mapping[Position, int]:
        """Each place where a walk that long may end, with the length of the way."""
        return {}

    def lined_up(self, side: int, near: Position | None) -> Iterator[Position]:
        """Places to start in, the best first."""
        yield near or Position(0, 0)

    def covers(self, area: Area, place: Position) -> bool:
        shape, origin, aim, size = area
        if self.distance(origin, place) > size or not self.sees(origin, place):
            return False
        if shape == "burst" or self.cell(place) == self.cell(aim):
            return True
        one, other = (
            [there - here for here, there in zip(origin, end, strict=True)] for end in (aim, place)
        )
        along = sum(a * b for a, b in zip(one, other, strict=True))
        aim_squared = sum(a * a for a in one)
        aside_squared = aim_squared * sum(b * b for b in other) - along**2
        # A cone is as wide as it is long, and a line is one square wide.
        widest = along**2 if shape == "cone" else self.square**2 * aim_squared
        return along > 0 and 4 * aside_squared <= widest


class Area(NamedTuple):
    """A `burst`, a `cone` or a `line`."""

    shape: str
    origin: Position
    aim: Position
    size: int


def last_stop(terrain: Terrain, start: Position, path: Path, length: int, crowd: Crowd) -> Position:
    """The farthest place along a path where a walk that long may end."""
    end = start
    for place, so_far in path:
        if so_far > length or terrain.cell(place) in crowd.barred:
            break
        end = end if terrain.cell(place) in crowd.taken else place
    return end
