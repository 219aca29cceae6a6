"""Sheets that stand for several combatants."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .._core.errors import Problem, SheetError
from .._core.form import Form, read_mapping, read_whole
from .._core.limits import MOST_COMBATANTS
from .sheets import COUNT


def groups_in(form: Form, sheets: object) -> dict[str, list[str]]:
    """For each sheet with a `count`, the names of its combatants: `goblin_1`, `goblin_2`."""
    groups: dict[str, list[str]] = {}
    is_taken = COUNT in form.stats_of("combatant") or COUNT in form.conditions
    for name, sheet in () if is_taken else read_mapping(sheets).items():
        if isinstance(sheet, Mapping) and COUNT in sheet:
            if (count := read_whole(sheet[COUNT])) < 0:
                raise SheetError(
                    Problem("out-of-range.low", sheet[COUNT], {"what": COUNT, "end": 0})
                )
            if count + sum(map(len, groups.values())) > MOST_COMBATANTS:
                raise SheetError(
                    Problem("limit-combatants", sheet[COUNT], {"limit": MOST_COMBATANTS})
                )
            groups[name] = [f"{name}_{number}" for number in range(1, count + 1)]
    return groups


def one_by_one(form: Form, sheets: object) -> Mapping[str, Any]:
    """With a sheet for each of a group. They are on one side, by default that of its name."""
    written, found = read_mapping(sheets), {}
    groups = groups_in(form, written)
    for name, sheet in written.items():
        if name not in groups:
            found[name] = sheet
        for member in groups.get(name, ()):
            if member in written:
                raise SheetError(Problem("bad-name.taken", next(x for x in written if x == member)))
            found[member] = {key: one for key, one in sheet.items() if key != COUNT}
    return found
