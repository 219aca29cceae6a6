"""Reads the `terrain` of a pack and of a scenario."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import Any

from .._core.errors import Problem, SheetError
from .._core.form import is_nothing, read_flag, read_mapping, read_whole, wrong_type
from .._core.grid import DIAGONALS, TRUE_LENGTHS, Lines, Squares
from .._core.ground_plan import GroundPlan
from .._core.limits import FARTHEST_SQUARE, MOST_SQUARES, MOST_ZONES
from .._core.spelling import identify
from .._core.terrain import Cell, Terrain
from .._core.zones import ZonePlan, Zones

_KINDS = "lines", "squares", "zones"
_KEYS = "kind", "square", "diagonals", "pass", "apart", "map", "zone", "zones"
_PASSES = "allies", "anyone", "nobody"
_OPEN, _WALL, _DIFFICULT = ".", "#", "~"


def _one_of(raw: object, known: Collection[str], choice: str) -> str:
    if not isinstance(name := identify(raw, known, {}), str) or name not in known:
        raise SheetError(Problem("unknown-choice", raw, {"choice": choice}, known))
    return str(name)


def _keyed(raw: object, known: Collection[str], what: str) -> dict[str, Any]:
    return {_one_of(key, known, what): one for key, one in read_mapping(raw).items()}


def merged(*layers: object) -> dict[str, Any]:
    """Each layer over the one before. `none` clears them; a map or zones replace the others'."""
    found: dict[str, Any] = {}
    for raw in (one for one in layers if one is not None):
        if is_nothing(raw):
            found = {}
            continue
        own = {"kind": raw} if isinstance(raw, str) else _keyed(raw, _KEYS, "terrain")
        usual = {"zones": "zones", "map": "lines" if found.get("kind") == "lines" else "squares"}
        kind = next((kind for key, kind in usual.items() if key in own), found.get("kind"))
        kind = _one_of(own.get("kind", kind or "squares"), _KINDS, "kind")
        stray = "map" if kind == "zones" else "zones"
        if stray in own:
            raise SheetError(Problem("terrain.stray", own[stray], {"key": stray, "kind": kind}))
        found = found | own | {"kind": kind}
        found.pop(stray, None)
        if kind == "zones":
            found["zones"] = found.get("zones", raw if isinstance(raw, str) else {})
    return found


def _length(settings: Mapping[str, Any], key: str, usual: int, least: int = 1) -> int:
    if re.fullmatch(r"[0-9]+[.,/][0-9]*[1-9][0-9]*( \w+)?", str(settings.get(key))):
        raise SheetError(Problem("terrain.fraction", settings[key], {"what": key}))
    if not least <= (length := read_whole(settings.get(key, usual))) <= FARTHEST_SQUARE:
        end, side = (least, "low") if length < least else (FARTHEST_SQUARE, "high")
        raise SheetError(Problem(f"out-of-range.{side}", settings[key], {"what": key, "end": end}))
    return length


def read_terrain(*layers: object) -> Terrain:
    if not (settings := merged(*layers)):
        return Terrain()
    terrain = _zones(settings) if settings["kind"] == "zones" else _squares(settings)
    terrain.apart = _length(settings, "apart", 0, least=0)
    return terrain


def _squares(settings: Mapping[str, Any]) -> Squares:
    is_of_lines = settings["kind"] == "lines"
    diagonals = DIAGONALS[_one_of(settings.get("diagonals", "equal"), DIAGONALS, "diagonals")]
    weights = TRUE_LENGTHS if is_of_lines else diagonals
    plan = _drawn(settings["map"], *weights) if "map" in settings else GroundPlan(*weights)
    terrain = (Lines if is_of_lines else Squares)(plan, _length(settings, "square", 1))
    terrain.passes = _one_of(settings.get("pass", _PASSES[0]), _PASSES, "pass")
    return terrain


def _rows(raw: object) -> list[tuple[object, str]]:
    """Each after what an error in it points at. Spaces between squares are only for the eye."""
    if isinstance(raw, list):
        if any(is_nothing(one) or not isinstance(one, str) for one in raw):
            raise SheetError(Problem("terrain.row", raw))
        return [(one, "".join(one.split())) for one in raw]
    if not isinstance(raw, str):
        raise wrong_type(raw, "text")
    lines = raw.strip().splitlines()
    # Without a `|`, YAML joins the rows with spaces.
    lines = raw.split() if len(lines) == 1 and len(raw.split()[0]) > 1 else lines
    return [(raw, "".join(line.split())) for line in lines if line.strip()]


def _drawn(raw: object, side: int, diagonal: int) -> GroundPlan:
    if not (rows := _rows(raw)):
        raise SheetError(Problem("terrain.row", raw))
    width, height = max(len(row) for _, row in rows), len(rows)
    if width * height > MOST_SQUARES:
        details: dict[str, object] = {"width": width, "height": height, "limit": MOST_SQUARES}
        raise SheetError(Problem("limit-map", raw, details))
    found: dict[str, list[Cell]] = {_OPEN: [], _WALL: [], _DIFFICULT: []}
    for number, (where, row) in enumerate(rows, 1):
        if len(row) != len(rows[0][1]):
            details = {"row": number, "found": len(row), "wanted": len(rows[0][1])}
            raise SheetError(Problem("terrain.ragged", where, details))
        for x, sign in enumerate(row):
            if sign not in (_OPEN, _WALL, _DIFFICULT) and (sign in found or not sign.isalnum()):
                key = "terrain.mark" if sign in found else "terrain.sign"
                raise SheetError(
                    Problem(key, where, {"sign": sign, "row": number, "square": x + 1})
                )
            found.setdefault(sign, []).append((x, height - number))
    _, walls, difficult = (frozenset(found.pop(sign)) for sign in (_OPEN, _WALL, _DIFFICULT))
    marks = {sign: cells[0] for sign, cells in found.items()}
    return GroundPlan(side, diagonal, (width, height), walls, difficult, marks)


def _zones(settings: Mapping[str, Any]) -> Zones:
    raw = settings["zones"]
    if isinstance(raw, list) and all(isinstance(one, str) for one in raw):
        written: Mapping[str, Any] = {x: raw[n + 1 : n + 2] for n, x in enumerate(raw)}
    else:
        written = raw if isinstance(raw, Mapping) else {}
    if not written:
        raise SheetError(Problem("terrain.no-zones", raw))
    if len(written) > MOST_ZONES:
        raise SheetError(Problem("limit-zones", raw, {"limit": MOST_ZONES}))
    if "zone" not in settings:
        raise SheetError(Problem("terrain.no-width", raw))
    numbers = {str(name): number for number, name in enumerate(written)}
    neighbours: list[set[int]] = [set() for _ in numbers]
    flags = []
    for number, one in enumerate(written.values()):
        keys = "next_to", "difficult", "enclosed"
        body = _keyed(one, keys, "zone") if isinstance(one, Mapping) else {"next_to": one}
        others = [] if is_nothing(listed := body.get("next_to")) else listed
        for name in others if isinstance(others, list) else [others]:
            other = numbers[_one_of(name, numbers, "zones")]
            neighbours[number].add(other)
            neighbours[other].add(number)
        flags.append([read_flag(body.get(key, False)) for key in keys[1:]])
    plans = [ZonePlan(name, sorted(neighbours[n] - {n}), *flags[n]) for name, n in numbers.items()]
    return Zones(plans, _length(settings, "zone", 1))
