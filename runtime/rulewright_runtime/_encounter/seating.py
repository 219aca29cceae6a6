"""Finds a place on the terrain for each combatant whose sheet gives it none of its own."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from .._core.errors import Problem
from .._core.fight import Fight
from .._core.form import read_mapping
from .sheets import CombatantSheet


def give_places(
    fight: Fight,
    sheets: Mapping[str, CombatantSheet],
    written: Mapping[str, Any],
    grouped: Collection[str],
) -> Iterator[Problem]:
    """A group stands around its place, and any other sheet with none beside those of its side."""
    terrain, taken = fight.terrain, {fight.terrain.cell(one.at) for one in fight.combatants}
    sides = [one.side for one in fight.combatants] + [x.side or name for name, x in sheets.items()]
    numbers = {side: number for number, side in enumerate(dict.fromkeys(sides))}
    camps = {one.side: one.at for one in reversed(fight.combatants)}
    for name, sheet in sheets.items():
        if sheet.at is None:
            continue
        if closed := terrain.why_closed(sheet.at):
            where = read_mapping(written[name]).get("at", name)
            yield Problem(f"terrain.{closed}", where, {"who": name})
            return
        sheet.at = terrain.named(sheet.at)
        camps.setdefault(sheet.side or name, sheet.at)
        taken.update([] if name in grouped else [terrain.cell(sheet.at)])
    for name, sheet in sheets.items():
        if sheet.at is None or name in grouped:
            side = sheet.side or name
            places = terrain.lined_up(numbers[side], sheet.at or camps.get(side))
            free = (one for one in places if not terrain.square or terrain.cell(one) not in taken)
            if (place := next(free, None)) is None:
                yield Problem("terrain.full", name)
                return
            sheet.at = place
            taken.add(terrain.cell(place))
