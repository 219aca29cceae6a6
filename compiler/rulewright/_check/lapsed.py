"""Leaves out the texts and tables that describe rules which have since changed."""

from __future__ import annotations

from dataclasses import replace

from .._load.stacking import Stack
from .._model.expressions import Cell
from .._model.rules import Rules, Table
from .._model.walking import find


def without_stale_texts(rules: Rules, stack: Stack) -> Rules:
    lapses, changed = stack.lapses, {}
    if not lapses.causes:
        return rules
    keys = {one.path: (one.kind, str(one.id)) for one in stack.rules}
    cells = find(Cell, list(rules.by_key.values()))
    for declared in (one for one in stack.rules if lapses.has(one, one.body, "text")):
        rule = rules.by_key.get(keys[declared.path])
        # The text of a rule that is left to the narrator is that rule.
        if rule is not None and rule.head.is_automated:
            head = replace(rule.head, text=())
            if isinstance(rule, Table) and _only_illustrates(rule, cells):
                head = replace(head, is_hidden=True, is_left_out=True, rulings=())
            changed[head.key] = replace(rule, head=head)
    return replace(
        rules,
        by_key=rules.by_key | changed,
        lapsed={
            keys[path]: tuple(keys[one] for one in sorted(causes))
            for path, causes in lapses.causes.items()
            if path
        },
    )


def _only_illustrates(table: Table, cells: list[Cell]) -> bool:
    """What rules read from it is one formula all the way down, which they can say instead."""
    read = {cell.column for cell in cells if cell.table == table.head.id}
    return all(
        len({row.cells.get(column) if column else row.span for row in table.rows}) == 1
        for column in read
    )
