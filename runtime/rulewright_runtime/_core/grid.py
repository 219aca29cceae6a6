"""Terrain of squares, and of straight lines over a map. Positions are in the game's own unit."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import count, islice, pairwise

from . import geometry
from .geometry import Position
from .ground_plan import GroundPlan, line_between
from .terrain import NOBODY, Cell, Crowd, Path, Step, Terrain, last_stop

# What a step along a side and a diagonal step weigh.
DIAGONALS = {"equal": (2, 2), "alternating": (2, 3), "double": (2, 4)}
TRUE_LENGTHS = 12, 17
_AROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


class Squares(Terrain):
    has_paths = True

    def __init__(self, plan: GroundPlan, square: int) -> None:
        super().__init__()
        self.plan, self.square = plan, square
        self.places = {name: self.centre(cell) for name, cell in plan.marks.items()}

    def cell(self, place: Position) -> Cell:
        size = self.square
        return (place.x + size // 2) // size, (place.y + size // 2) // size

    def centre(self, cell: Cell, z: int = 0) -> Position:
        return Position(cell[0] * self.square, cell[1] * self.square, z)

    def _length(self, weight: int) -> int:
        return weight // self.plan.side * self.square

    def distance(self, start: Position, end: Position) -> int:
        size, half = self.square, self.square // 2
        across = abs((start.x + half) // size - (end.x + half) // size)
        along = abs((start.y + half) // size - (end.y + half) // size)
        if start.z != end.z:
            across = self.plan.weight(across, along) // self.plan.side
            along = (abs(start.z - end.z) + half) // size
        return self.plan.weight(across, along) // self.plan.side * size

    def is_a_stop(self, place: Position) -> bool:
        return place == self.centre(self.cell(place), place.z)

    def why_closed(self, place: Position) -> str:
        cell = self.cell(place)
        return "wall" if cell in self.plan.walls else "" if self.plan.has(cell) else "off-the-map"

    def sees(self, start: Position, end: Position) -> bool:
        return not self.plan.walls or self.plan.is_clear(self.cell(start), self.cell(end))

    def straight(self, start: Position, goal: Position, crowd: Crowd = NOBODY) -> Path:
        return self._line(start, goal, crowd)

    def _line(self, start: Position, goal: Position, crowd: Crowd, most: int | None = None) -> Path:
        """`most` is a number of squares."""
        first, last = self.cell(start), self.cell(goal)
        steps, extra, here = [], 0, first
        whole = max(abs(last[0] - first[0]), abs(last[1] - first[1]))
        is_aloft = bool(start.z or goal.z)
        for number, cell in enumerate(islice(line_between(first, last), most), 1):
            if not self.plan.may_step(here, cell) or (cell in crowd.barred and not is_aloft):
                break
            place = self.centre(cell, start.z + (goal.z - start.z) * number // whole)
            place = goal if cell == last else place
            if cell in self.plan.difficult and not is_aloft:
                extra += self.plan.weight(abs(cell[0] - here[0]), abs(cell[1] - here[1]))
            steps.append(Step(place, self.distance(start, place) + self._length(extra)))
            here = cell
        self.pay(len(steps))
        return tuple(steps) if whole else (Step(goal, self.distance(start, goal)),)

    def toward(self, start: Position, goal: Position, length: int) -> Position:
        goal = goal if self.is_a_stop(goal) else self.centre(self.cell(goal), goal.z)
        line = self._line(start, goal, NOBODY, max(length, 0) // self.square + 1)
        places = (place for place, _ in reversed(line))
        return next((one for one in places if self.distance(start, one) <= length), start)

    def away(self, start: Position, threat: Position, length: int) -> Position:
        return self.toward(start, geometry.away(start, threat, 2 * length + self.square), length)

    def _searched(self, start: Position, ends: list[Position], crowd: Crowd) -> Path | None:
        by_cell = {self.cell(one): one for one in ends}
        found, work = self.plan.search(self.cell(start), frozenset(by_cell), crowd.barred)
        self.pay(work)
        if found is None:
            return None
        steps = ((by_cell.get(x) or self.centre(x, start.z), weight) for x, weight in found)
        return tuple(Step(place, self._length(weight)) for place, weight in steps)

    def path(self, start: Position, goal: Position, crowd: Crowd = NOBODY) -> Path | None:
        if self.why_closed(goal):
            return None
        crowd = crowd._replace(barred=crowd.barred - {self.cell(goal)})
        line = self.straight(start, goal, crowd)
        is_whole = bool(line) and line[-1].to == goal
        if is_whole and line[-1].length == self.distance(start, goal):
            return line
        found = self._searched(start, [goal], crowd)
        if found and start.z != goal.z:
            found = (*found[:-1], Step(goal, found[-1].length + abs(start.z - goal.z)))
        return line if is_whole and (not found or line[-1].length <= found[-1].length) else found

    def approach(self, start: Position, goal: Position, length: int, crowd: Crowd) -> Position:
        x, y = cell = self.cell(goal)
        goal = goal if self.is_a_stop(goal) else self.centre(cell, goal.z)
        if cell not in crowd.taken and not self.why_closed(goal):
            found = self.path(start, goal, crowd)
        elif self.distance(start, goal) <= self.square and self.sees(start, goal):
            return start
        else:
            beside = (self.centre((x + dx, y + dy), goal.z) for dx, dy in _AROUND)
            ends = [
                one
                for one in beside
                if self.distance(one, goal) <= self.square and self.sees(one, goal)
                if not self.why_closed(one) and self.cell(one) not in crowd.taken
            ]
            found = self._searched(start, ends, crowd) if ends else None
            found = found and self.path(start, found[-1].to, crowd)
        # With no free way there, it goes as far as it can along the one that others block.
        found = found or self.path(start, goal) or self.straight(start, goal)
        return last_stop(self, start, found, length, crowd)

    def within(self, start: Position, length: int, crowd: Crowd) -> Mapping[Position, int]:
        heaviest = (length // self.square + 1) * self.plan.side
        weights = self.plan.spread(self.cell(start), heaviest, crowd.barred)
        self.pay(len(weights) * len(_AROUND))
        return {
            self.centre(cell, start.z): far
            for cell, weight in weights.items()
            if cell not in crowd.taken and (far := self._length(weight)) <= length
        }

    def retreat(self, start: Position, threat: Position, length: int, crowd: Crowd) -> Position:
        direct = self.away(start, threat, length)
        found = self.path(start, direct, crowd)
        is_free = found and found[-1].length <= length and self.cell(direct) not in crowd.taken
        if is_free and self.distance(start, direct) + self.square > length:
            return direct
        places = {**self.within(start, length, crowd), start: 0}

        def merit(place: Position) -> tuple[int, ...]:
            return self.distance(threat, place), -places[place], geometry.distance(threat, place)

        return max(places, key=merit)

    def lined_up(self, side: int, near: Position | None) -> Iterator[Position]:
        plan = self.plan
        x, y = self.cell(near) if near else (side * (self.apart // self.square or 1), 0)
        if plan.size is not None and near is None:
            x, y = min(x, plan.size[0] - 1), plan.size[1] // 2
        yield from [near] if near else ()
        # A side stands in a column, and then in the ranks behind it.
        for ring in count():
            if ring > 4 * max(plan.size or (ring,)):
                return
            for back in range(-(ring // 3), ring // 3 + 1)[:: 1 if side == 0 else -1]:
                aside = ring - 3 * abs(back)
                for cell in dict.fromkeys([(x + back, y + aside), (x + back, y - aside)]):
                    is_hidden = near and ring < 12 and not plan.is_clear((x, y), cell)
                    if plan.has(cell) and cell not in plan.walls and not is_hidden:
                        yield self.centre(cell, near.z if near else 0)


class Lines(Squares):
    """Distances are true ones. The squares are there for what is in the way."""

    def distance(self, start: Position, end: Position) -> int:
        return geometry.distance(start, end)

    def is_a_stop(self, place: Position) -> bool:
        return True

    def _length(self, weight: int) -> int:
        return (2 * weight * self.square + self.plan.side) // (2 * self.plan.side)

    def _searched(self, start: Position, ends: list[Position], crowd: Crowd) -> Path | None:
        """Someone who stands off the middle of a square has that much farther to go."""
        if (found := super()._searched(start, ends, crowd)) is None:
            return None
        places = (start, *(step.to for step in found))
        least = (self.distance(start, after) for _, after in pairwise(places))
        return tuple(Step(x.to, max(x.length, far)) for x, far in zip(found, least, strict=True))
