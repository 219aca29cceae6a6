"""The terrain as the map draws it: walls and zones, ways, areas, and what is out of sight."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product, takewhile
from typing import Any

from rulewright_runtime import Event
from rulewright_runtime.tooling import (
    Area,
    Combatant,
    Fight,
    Position,
    Squares,
    Zones,
    plain,
    read_position,
)

Data = dict[str, Any]
# In squares, each way. A map shows no more of an area, or of where a walk may end.
_FARTHEST_DRAWN = 40
_ZONES_APART = 4


def terrain_of(fight: Fight) -> Data | None:
    terrain = fight.terrain
    if isinstance(terrain, Zones):
        return {"zones": list(_zones(terrain))}
    if not isinstance(terrain, Squares):
        return None
    plan = terrain.plan
    cells = {"walls": sorted(plan.walls), "difficult": sorted(plan.difficult), "marks": plan.marks}
    return {"square": terrain.square, "size": plan.size, **cells}


def _zones(terrain: Zones) -> Iterator[Data]:
    """In columns, by how far each is from the first."""
    depths: dict[int, int] = {}
    for first in (one for one in range(len(terrain.plans)) if one not in depths):
        depths[first], waiting = max(depths.values(), default=-1) + 1, [first]
        for here in waiting:
            for there in (one for one in terrain.plans[here].neighbours if one not in depths):
                depths[there] = depths[here] + 1
                waiting.append(there)
    for number, plan in enumerate(terrain.plans):
        column = [one for one, depth in depths.items() if depth == depths[number]]
        row = (len(column) - 1) / 2 - column.index(number)
        yield {
            "name": plan.name,
            "at": [depths[number] * _ZONES_APART, row * _ZONES_APART],
            "next_to": plan.neighbours,
            "difficult": plan.is_difficult,
            "enclosed": plan.is_enclosed,
        }


def traces(fight: Fight, events: Sequence[Event]) -> Data:
    """The ways and areas of the last turn in which anything was done."""
    done = max((n for n, one in enumerate(events) if one.kind == "maneuver"), default=0)
    start = done - len(list(takewhile(lambda one: one.kind != "turn", reversed(events[:done]))))
    lately = events[start:]
    areas = [_area(fight, one.data) for one in lately if one.kind == "area"]
    return {
        "paths": [one.data["path"] for one in lately if one.kind == "move" and "path" in one.data],
        "area": [
            plain(place)
            for area in areas[-1:]
            for place in _around(fight, area.origin, area.size)
            if fight.terrain.covers(area, place)
        ],
        "unseen": plain(list(_unseen(fight, fight.active))) if fight.active else [],
    }


def _area(fight: Fight, data: Any) -> Area:
    origin, aim = (read_position(fight.form, data[key]) for key in ("origin", "aim"))
    return Area(data["shape"], origin, aim, data["size"])


def _around(fight: Fight, middle: Position, far: int) -> Sequence[Position]:
    terrain = fight.terrain
    if isinstance(terrain, Zones):
        return terrain.zones
    (x, y), reach = terrain.cell(middle), min(far // terrain.square + 1, _FARTHEST_DRAWN)
    cells = product(range(x - reach, x + reach + 1), range(y - reach, y + reach + 1))
    places = (Position(a * terrain.square, b * terrain.square, middle.z) for a, b in cells)
    return [one for one in places if not terrain.why_closed(one)]


def _unseen(fight: Fight, who: Combatant) -> Iterator[Position]:
    terrain = fight.terrain
    if isinstance(terrain, Zones) or (isinstance(terrain, Squares) and terrain.plan.walls):
        places = _around(fight, who.at, _FARTHEST_DRAWN * terrain.square)
        yield from (one for one in places if not terrain.sees(who.at, one))


def walk_of(who: Combatant, goal: Position | None, length: int | None) -> Data:
    """Where a walk may end, and its way to the place that is chosen."""
    fight = who.fight
    if not fight.terrain.has_paths:
        return {}
    steps = goal is not None and fight.route(who.at, goal, who)
    found = {"path": plain([who.at, *(step.to for step in steps or ())])}
    if length is not None and length <= _FARTHEST_DRAWN * (fight.terrain.square or length):
        found["ends"] = plain(list(fight.terrain.within(who.at, length, fight.crowd_for(who))))
    return found
