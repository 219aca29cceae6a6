"""A map as bare squares: what is on each, what can be seen, and the lightest ways across."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from heapq import heappop, heappush

from .errors import RuleError
from .limits import FARTHEST_SQUARE, MOST_SQUARES
from .terrain import Cell

_DIRECTIONS = (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)
_MOST_REMEMBERED = 4096
# Each square of a way, with the weight of the way so far.
Way = tuple[tuple[Cell, int], ...]


def line_between(start: Cell, end: Cell) -> Iterator[Cell]:
    """The squares after the first, each beside the one before."""
    offsets = end[0] - start[0], end[1] - start[1]
    steps = max(map(abs, offsets))
    for number in range(1, steps + 1):
        # Rounded by size, so that mirrored fighters move alike.
        x, y = (
            (2 * abs(part) * number + steps) // (2 * steps) * (1 if part > 0 else -1)
            for part in offsets
        )
        yield start[0] + x, start[1] + y


@dataclass(eq=False)
class GroundPlan:
    """`side` and `diagonal` are what a step weighs. With no `size`, it is open ground."""

    side: int
    diagonal: int
    size: tuple[int, int] | None = None
    walls: frozenset[Cell] = frozenset()
    difficult: frozenset[Cell] = frozenset()
    marks: Mapping[str, Cell] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.search = lru_cache(_MOST_REMEMBERED)(self._search)
        self.is_clear = lru_cache(_MOST_REMEMBERED)(self._is_clear)

    def has(self, cell: Cell) -> bool:
        if self.size is None:
            return max(abs(cell[0]), abs(cell[1])) <= FARTHEST_SQUARE
        return 0 <= cell[0] < self.size[0] and 0 <= cell[1] < self.size[1]

    def weight(self, across: int, along: int) -> int:
        """Of the lightest way over open ground."""
        if across < along:
            across, along = along, across
        return (across - along) * self.side + along * self.diagonal

    def may_step(self, here: Cell, there: Cell) -> bool:
        """Nobody cuts the corner of a wall."""
        touched = there, (here[0], there[1]), (there[0], here[1])
        return self.has(there) and self.walls.isdisjoint(touched)

    def _is_clear(self, start: Cell, end: Cell) -> bool:
        """From middle to middle. Sight may graze a corner, but not pass between two."""
        if not (self.has(start) and self.has(end)):
            return False
        (x, y), across, along = start, abs(end[0] - start[0]), abs(end[1] - start[1])
        dx, dy = (1 if end[0] > x else -1), (1 if end[1] > y else -1)
        lead = across - along
        while (x, y) != end:
            if (x, y) in self.walls:
                return False
            if lead == 0 and {(x + dx, y), (x, y + dy)} <= self.walls:
                return False
            x, y = x + dx * (lead >= 0), y + dy * (lead <= 0)
            lead += 2 * across * (lead <= 0) - 2 * along * (lead >= 0)
        return end not in self.walls

    def _outward(
        self,
        start: Cell,
        is_barred: Callable[[Cell], bool],
        estimate: Callable[[Cell], tuple[int, int]],
    ) -> Iterator[tuple[Cell, Cell, int]]:
        """Each square that can be reached, the one before it, and the weight of the way there."""
        waiting, best = [(0, 0, 0, start, start)], {start: 0}
        while waiting:
            _, _, negated, here, before = heappop(waiting)
            if (weight := -negated) > best[here]:
                continue
            yield here, before, weight
            if len(best) > 4 * MOST_SQUARES:
                raise RuleError("limit-way", limit=4 * MOST_SQUARES)
            for dx, dy in _DIRECTIONS:
                there = here[0] + dx, here[1] + dy
                step = self.diagonal if dx and dy else self.side
                total = weight + step * (2 if there in self.difficult else 1)
                is_better = total < best.get(there, total + 1)
                if is_better and self.may_step(here, there) and not is_barred(there):
                    best[there], (rest, aside) = total, estimate(there)
                    heappush(waiting, (total + rest, aside, -total, there, here))

    def spread(self, start: Cell, heaviest: int, barred: frozenset[Cell]) -> dict[Cell, int]:
        found = {}
        for cell, _, weight in self._outward(start, barred.__contains__, lambda _: (0, 0)):
            if weight > heaviest:
                break
            found[cell] = weight
        return found

    def _search(
        self, start: Cell, ends: frozenset[Cell], barred: frozenset[Cell]
    ) -> tuple[Way | None, int]:
        """The lightest way to any of the ends, the straightest among equals; and its work."""
        xs, ys = zip(start, *ends, *barred, strict=True)
        left, right, low, high = min(xs) - 1, max(xs) + 1, min(ys) - 1, max(ys) + 1
        aim_x, aim_y = (sum(end[n] - start[n] for end in ends) for n in (0, 1))

        def is_barred(cell: Cell) -> bool:
            # Open ground has no way round that goes wider than this.
            is_inside = self.size or (left <= cell[0] <= right and low <= cell[1] <= high)
            return cell in barred or not is_inside

        def estimate(cell: Cell) -> tuple[int, int]:
            rest = min([self.weight(abs(x - cell[0]), abs(y - cell[1])) for x, y in ends])
            return rest, abs((cell[0] - start[0]) * aim_y - (cell[1] - start[1]) * aim_x)

        came: dict[Cell, tuple[Cell, int]] = {}
        for cell, before, weight in self._outward(start, is_barred, estimate):
            came[cell] = before, weight
            if cell in ends:
                way = []
                while cell != start:
                    way.append((cell, came[cell][1]))
                    cell = came[cell][0]
                return tuple(reversed(way)), len(came) * len(_DIRECTIONS)
        return None, len(came) * len(_DIRECTIONS)
