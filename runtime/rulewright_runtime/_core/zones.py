"""Terrain with no coordinates: named zones, each next to some others."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from heapq import heappop, heappush
from itertools import repeat
from typing import NamedTuple

from .geometry import Position, Zone
from .terrain import NOBODY, Area, Cell, Crowd, Path, Step, Terrain, last_stop

# How many zones apart two count as, where no way joins them.
_CUT_OFF = 1_000


class ZonePlan(NamedTuple):
    name: str
    neighbours: Sequence[int]
    is_difficult: bool = False
    # It is seen into, and out of, only from the zones next to it.
    is_enclosed: bool = False


class Zones(Terrain):
    """All who share a zone are beside each other, and nobody is in anyone's way."""

    has_paths = True
    square = 0
    passes = "anyone"

    def __init__(self, plans: Sequence[ZonePlan], across: int) -> None:
        super().__init__()
        self.plans, self.across = plans, across
        self.zones = [Zone(number, 0) for number in range(len(plans))]
        for zone, plan in zip(self.zones, plans, strict=True):
            zone.name = plan.name
        self.places = {zone.name: zone for zone in self.zones}
        self._ways = cache(self._ways_from)

    def cell(self, place: Position) -> Cell:
        return place.x, 0

    def _number(self, place: Position) -> int:
        return min(max(place.x, 0), len(self.zones) - 1)

    def named(self, place: Position) -> Position:
        return place if place.z else self.zones[self._number(place)]

    def why_closed(self, place: Position) -> str:
        return "" if place.x == self._number(place) and place.y == 0 else "off-the-map"

    def _ways_from(self, start: int, is_walked: bool) -> dict[int, Path]:
        found: dict[int, Path] = {}
        waiting: list[tuple[int, int, Path]] = [(0, start, ())]
        while waiting:
            length, here, path = heappop(waiting)
            if found.setdefault(here, path) is path:
                for there in (one for one in self.plans[here].neighbours if one not in found):
                    is_slow = is_walked and self.plans[there].is_difficult
                    total = length + self.across * (1 + is_slow)
                    heappush(waiting, (total, there, (*path, Step(self.zones[there], total))))
        return found

    def _between(self, start: Position, end: Position, is_walked: bool = False) -> Path | None:
        return self._ways(self._number(start), is_walked).get(self._number(end))

    def distance(self, start: Position, end: Position) -> int:
        path = self._between(start, end)
        return (_CUT_OFF if path is None else len(path)) * self.across + abs(start.z - end.z)

    def sees(self, start: Position, end: Position) -> bool:
        first, last = sorted((self._number(start), self._number(end)))
        if (path := self._ways(first, False).get(last)) is None:
            return False
        crossed = (first, *(step.to.x for step in path))
        return not path[1:] or not any(self.plans[one].is_enclosed for one in crossed)

    def _ending_at(self, start: Position, goal: Position, path: Path) -> Path:
        length = (path[-1].length if path else 0) + abs(start.z - goal.z)
        return (*path[:-1], Step(self.named(goal), length))

    def straight(self, start: Position, goal: Position, crowd: Crowd = NOBODY) -> Path:
        path = self._between(start, goal)
        return () if path is None else self._ending_at(start, goal, path)

    def path(self, start: Position, goal: Position, crowd: Crowd = NOBODY) -> Path | None:
        path = None if self.why_closed(goal) else self._between(start, goal, is_walked=True)
        return None if path is None else self._ending_at(start, goal, path)

    def toward(self, start: Position, goal: Position, length: int) -> Position:
        return last_stop(self, start, self.straight(start, goal), length, NOBODY)

    def approach(self, start: Position, goal: Position, length: int, crowd: Crowd) -> Position:
        path = self.path(start, goal) or ()
        # To stop one short of someone is to be beside it, and here that is in its zone.
        is_short = bool(path) and length + 1 == self.distance(start, goal)
        return last_stop(self, start, path, length + is_short, NOBODY)

    def _reached(self, start: Position, length: int, is_walked: bool) -> dict[Position, int]:
        ways = self._ways(self._number(start), is_walked).items()
        lengths = {self.zones[number]: path[-1].length if path else 0 for number, path in ways}
        return {zone: far for zone, far in lengths.items() if far <= max(length, 0)}

    def within(self, start: Position, length: int, crowd: Crowd) -> Mapping[Position, int]:
        return self._reached(start, length, is_walked=True)

    def away(self, start: Position, threat: Position, length: int) -> Position:
        return max(self._reached(start, length, False), key=lambda x: self.distance(threat, x))

    def retreat(self, start: Position, threat: Position, length: int, crowd: Crowd) -> Position:
        return max(self._reached(start, length, True), key=lambda x: self.distance(threat, x))

    def lined_up(self, side: int, near: Position | None) -> Iterator[Position]:
        first, wanted = self.zones[0], side * self.apart
        usual = min(self.zones, key=lambda one: abs(self.distance(first, one) - wanted))
        return repeat(near or usual)

    def covers(self, area: Area, place: Position) -> bool:
        """A cone or a line takes in the zones on the way to its aim, or its own if aimed there."""
        shape, origin, aim, size = area
        if self.distance(origin, place) > size or not self.sees(origin, place):
            return False
        crossed = [step.to.x for step in self.straight(origin, aim)]
        return shape == "burst" or place.x in crossed
