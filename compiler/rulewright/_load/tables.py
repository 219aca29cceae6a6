"""What kind of table some YAML is, as far as that shows before it is checked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from .nodes import Mapping, Scalar, entries, is_true, listed

# What a row may have beside its cells. A column of the same name comes first.
OF_A_ROW = ("text", "on", "requires", "steps", "repeats")


def has_named_rows(table: Any) -> bool:
    """Those of a table that is rolled on say what they come up `on`."""
    is_by_number = "roll" in table and not any("on" in row for row in _rows(table))
    return "key" not in table and not is_by_number


def _rows(table: Any) -> Iterator[dict[Any, Any]]:
    return (parts_of_a_row(table, row) for _, row in entries(table.get("rows")))


def parts_of_a_row(table: Any, row: Any) -> dict[Any, Any]:
    columns = table.get("columns") or ()
    return {key: one for key, one in entries(row) if key in OF_A_ROW and key not in columns}


def is_a_verb(table: Any) -> bool:
    has_effects = any(row.keys() & {"requires", "steps"} for row in _rows(table))
    return has_effects or is_true(table.get("menu")) or "roll" in table or "inputs" in table


def columns_of(table: Any, members: Iterable[str] = ()) -> dict[Any, Any]:
    """With two keys, `members` are those of the second, and the table says every cell's type."""
    if isinstance(written := table.get("columns"), Mapping):
        return dict(written)
    names = listed(written) or [
        Scalar.at(x, table["across"].span) for x in members if "across" in table
    ]
    return dict.fromkeys(names, table.get("type"))
