"""How large a stack of packs is, once all that its rules borrow from each other is written out."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rulewright_runtime.tooling import fold

from .._base.diagnostics import ContentError, diagnose
from .declarations import BLOCKS, Declaration
from .nodes import MOST_NODES, Scalar, entries, listed, size_of


def refuse_if_too_large(rules: Iterable[Declaration]) -> None:
    """Raises ContentError at the rule that takes the stack past the limit."""
    sound = [rule for rule in rules if rule.is_sound]
    by_name = {(rule.section, fold(rule.id)): rule for rule in sound}
    size = 0
    for rule in sound:
        seen, waiting = {rule.key}, [rule]
        size += _filled_cells(rule) if rule.section == "tables" else 0
        while waiting:
            one = waiting.pop()
            if (size := size + size_of(one.body)) > MOST_NODES:
                raise ContentError([diagnose("limit-nodes.pack", rule.id.span, limit=MOST_NODES)])
            for name in _borrowed(one):
                other = by_name.get((one.section, fold(name))) if isinstance(name, Scalar) else None
                if other is not None and other.key not in seen:
                    seen.add(other.key)
                    waiting.append(other)


def _borrowed(rule: Declaration) -> list[Any]:
    """Any other kind of rule already holds what it starts `from`."""
    if rule.section == "tactics":
        return [dict(entries(one)).get("follow") for one in listed(rule.body.get("habits"))]
    return [rule.body.get("from")] if rule.section in BLOCKS else []


def _filled_cells(table: Declaration) -> int:
    """A column's formula stands in every row."""
    columns = entries(table.body.get("columns"))
    row = sum(size_of(dict(entries(one)).get("formula", "")) for _, one in columns)
    return row * len(entries(table.body.get("rows")))
