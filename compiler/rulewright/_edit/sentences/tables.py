"""A table as a grid to type in, and a choice as its members."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from typing import Any

from ..._load.tables import has_named_rows
from ..._model import steps as s
from ..._model.rules import Choice, Table
from ..._model.walking import find
from ..._prose.text import capitalized, unlinked, words_of
from ..data import Path, as_list, refusal
from .blanks import formula_part
from .editing import Editing
from .effects import effect_block
from .fields import action_part, plain_part, text_part
from .parts import Block, Line, Part
from .ranges import by_their_start, making_way
from .sheets import field_line
from .spare_names import free_id
from .steps import StepLines


def _adder(key: str, label: str, typed: Callable[[str], Any]) -> Part:
    return Part(key, label, "text", typed=typed)


def _renamed(written: dict[str, Any], old: str, new: str) -> dict[str, Any]:
    if new != old and new.casefold() in map(str.casefold, written):
        raise refusal("name-taken", new)
    return {new if key == old else key: one for key, one in written.items()}


class TableLines:
    def __init__(self, editing: Editing, table: Table) -> None:
        self._editing, self._table, self._words = editing, table, editing.words
        self._rows, self._is_named = editing.at(("rows",)), has_named_rows(editing.body)

    def blocks(self) -> Iterator[Block]:
        yield self._grid()
        paths = ((("columns", one.name, "formula"), one) for one in self._table.columns)
        lines = [
            field_line(
                at,
                formula_part(self._editing, self._editing.wording.say, at, words_of(x.label)),
                can_go=False,
            )
            for at, x in paths
            if at in self._editing.trial.readings
        ]
        if lines:
            yield Block(("formulas",), lines, self._words("block.formulas"), "facts")

    @cached_property
    def _printed(self) -> list[tuple[str, ...]]:
        """Each row's cells as the book has them, with what the columns' formulas come to."""
        grid = self._editing.wording.fresh_entry(self._table).grid
        rows = grid.rows if grid and len(grid.rows) == len(self._table.rows) else ()
        return [one[1:] for one in rows if len(one) == len(self._table.columns) + 1]

    def _worked_out(self, path: Path, column: s.Named) -> str:
        places = (self._editing.trial.path_of(one.span) for one in self._table.rows)
        row = next((x for at, x in zip(places, self._printed, strict=False) if at == path[:2]), ())
        return unlinked(row[self._table.columns.index(column)]) if row else ""

    def _grid(self) -> Block:
        editing, words = self._editing, self._words
        if not isinstance(self._rows, dict):
            return Block(("rows",), [], adders=[Part("yaml", words("in_yaml"), "yaml")])
        headings = [self._heading(one.name, one.label) for one in self._table.columns]
        headings[:0] = [self._heading("on", editing.key_label("on"))] * self._has_ranges
        top = Line(
            ("columns",),
            lambda: capitalized(words_of(self._table.key.label)),
            blocks=lambda: [Block(("columns",), headings)],
            can_go=False,
        )
        rows = [self._row(key) for key in self._rows]
        adders = [
            _adder("add", words("add.row" if self._is_named else "add.range"), self._with_a_row)
        ]
        if isinstance(editing.at(("columns",)), dict) and self._table.across is None:
            adders.append(_adder("column", words("add.column"), self._with_a_column))
        return Block(("rows",), [top, *rows], style="grid", adders=adders)

    @property
    def _has_ranges(self) -> bool:
        """Whether its rows have names, and also say which results they are for."""
        return any(isinstance(one, dict) and "on" in one for one in self._rows.values())

    def _heading(self, name: str, label: str) -> Line:
        return Line(("columns", name), lambda: capitalized(words_of(label)), can_go=False)

    def _row(self, key: str) -> Line:
        editing, path = self._editing, ("rows", key)
        row = next((x for x in self._table.rows if editing.trial.path_of(x.span) == path), None)
        label = self._words("part.row")
        if self._is_named and not isinstance(editing.at(path), list):
            name = text_part(
                editing, (*path, "name"), label, shown=words_of(row.label if row else key)
            )
            name.value, name.typed = (
                name.value or name.text,
                partial(self._with_a_name, key, name.typed),
            )
        else:
            name = Part("key", label, "text", key, None, key, partial(self._with_a_key, key))
        parts = [name]
        if ranges := self._ranges:
            without = partial(self._with_a_range, key, "")
            parts += [action_part("remove", self._words("line.remove"), without)]
        blocks = partial(self._blocks, path)
        return Line(path, lambda: name.text, partial(list, parts), blocks, can_go=not ranges)

    @property
    def _ranges(self) -> dict[str, str]:
        if self._has_ranges:
            return {key: one["on"] for key, one in self._rows.items() if "on" in (one or ())}
        return {} if self._is_named else {key: key for key in self._rows}

    def _with_a_key(self, key: str, typed: str) -> Any:
        rows = _renamed(self._editing.roomy.at(("rows",)), key, new := typed.strip() or key)
        return (
            self._editing.having(("rows",), rows)
            if self._is_named
            else self._with_a_range(key, new)
        )

    def _with_a_range(self, key: str, new: str, cells: Any = None) -> Any:
        """Its neighbours make way. Without `new` the row goes, and with `cells` it is added."""
        rows, old = self._editing.roomy.at(("rows",)), self._ranges
        others = making_way({x: old[x] for x in old if x != key}, new, old.get(key, ""))
        ranges = {x: new if x == key else others.get(x, "") for x in (*rows, key)}
        if cells is not None:
            rows = {x: rows.get(x, cells) for x in by_their_start(ranges)}
        kept = {x: one for x, one in rows.items() if new or x != key}
        if self._has_ranges:
            fitted = {x: one | {"on": ranges[x]} if ranges[x] else one for x, one in kept.items()}
        else:
            fitted = {ranges[x]: one for x, one in kept.items()}
        if len(fitted) < len(kept):
            raise refusal("name-taken", new)
        return self._editing.having(("rows",), fitted)

    def _with_its_range(self, key: str, typed: str) -> Any:
        return self._with_a_range(key, typed.strip() or self._ranges.get(key, "?"))

    def _with_a_name(self, key: str, typed: Callable[[str], Any] | None, name: str) -> Any:
        others = (one.label.casefold() for one in self._table.rows if one.id != key)
        if name.strip().casefold() in others:
            raise refusal("name-taken", name)
        assert typed is not None
        return typed(name)

    def _blocks(self, path: Path) -> Iterator[Block]:
        editing, written = self._editing, self._editing.at(path)
        keys: Sequence[str | int] = (
            range(len(self._table.columns))
            if isinstance(written, list)
            else [x.name for x in self._table.columns]
        )
        columns = zip(keys, self._table.columns, strict=True)
        cells = [self._cell((*path, key), one) for key, one in columns]
        if self._has_ranges:
            on = plain_part(editing, (*path, "on"), editing.key_label("on"))
            on.typed = partial(self._with_its_range, str(path[-1]))
            cells.insert(0, Line((*path, "on"), lambda: on.text, lambda: [on], can_go=False))
        yield Block((*path, "cells"), cells)
        verb = editing.trial.checked.get(("procedure", self._table.head.id))
        if verb is not None and not isinstance(written, list) and "steps" not in keys:
            own = (*path, "steps")
            steps = (
                x
                for x in find(s.Step, verb)
                if (editing.trial.path_of(x.span) or ())[:-1] == own
                and not isinstance(x.verb, s.Outcome)
            )
            yield StepLines(editing, editing.wording.steps, effect_block).block(own, tuple(steps))

    def _cell(self, path: Path, column: s.Named) -> Line:
        """A figure is typed where it stands. Anything else is a blank."""
        editing, label, value = self._editing, words_of(column.label), self._editing.at(path)
        is_a_figure = column.type.is_number and not any(map(str.isalpha, str(value or "")))
        if column.type.base == "text":
            part = text_part(editing, path, label)
        elif path in editing.trial.readings and not is_a_figure and column.type.base != "unrolled":
            part = formula_part(editing, editing.wording.say, path, label)
        else:
            part = (
                plain_part(editing, path, label)
                if not isinstance(value, list | dict)
                else Part("yaml", label, "yaml")
            )
        if not value and ("columns", column.name, "formula") in editing.trial.readings:
            part.text = self._worked_out(path, column)
        return Line(path, lambda: part.text, lambda: [part], can_go=False)

    def _with_a_row(self, typed: str) -> Any:
        """It starts with the figures of the last."""
        name, last = typed.strip(), next(reversed(self._rows.values()), None)
        if not name or name.casefold() in (
            x.casefold() for one in (self._rows, [r.label for r in self._table.rows]) for x in one
        ):
            raise refusal("name-taken", name)
        columns = [one.name for one in self._table.columns]
        cells = (
            {key: one for key, one in last.items() if key in columns}
            if isinstance(last, dict)
            else last
        )
        if not self._is_named:
            return self._with_a_range(name, name, cells or {})
        named = {"name": name, **cells} if isinstance(cells, dict) else cells or {"name": name}
        key, tops = free_id(name, self._rows, "row"), [one.most for one in self._table.rows]
        if self._has_ranges and isinstance(named, dict):
            # It takes the highest result, from the row that had it.
            top = tops[-1] if tops[-1] is not None else f"{(self._table.rows[-1].least or 0) + 1}+"
            return self._with_a_range(key, str(top), named)
        return self._editing.having(("rows", key), named)

    def _with_a_column(self, typed: str) -> Any:
        body = self._editing.roomy.body
        key = free_id(typed, body["columns"], "column")
        rows = {
            name: [*one, "0"] if isinstance(one, list) else {**(one or {}), key: "0"}
            for name, one in body["rows"].items()
        }
        return body | {"columns": {**body["columns"], key: {"name": typed.strip()}}, "rows": rows}


def members_block(editing: Editing, choice: Choice) -> Block:
    written = editing.at(("members",))
    labelled = (
        written
        if isinstance(written, dict)
        else {x: choice.members.get(x, x) for x in as_list(written)}
    )

    def line(number: int, key: str) -> Line:
        label = choice.members.get(key, key)

        def typed(name: str) -> Any:
            return editing.having(("members",), {**labelled, key: name.strip() or label})

        own = (
            text_part(editing, ("members", key), editing.key_label("name"))
            if labelled is written
            else Part(
                "name", editing.key_label("name"), "text", words_of(label), None, label, typed
            )
        )
        return Line(
            ("members", key if labelled is written else number), lambda: own.text, lambda: [own]
        )

    def added(name: str) -> Any:
        key = free_id(name, labelled, "member")
        is_plain = labelled is not written and key == name.strip()
        return editing.having(
            ("members",), [*labelled, key] if is_plain else {**labelled, key: name.strip()}
        )

    return Block(
        ("members",),
        [line(*pair) for pair in enumerate(labelled)],
        editing.key_label("members"),
        adders=[_adder("add", editing.words("add.member"), added)],
    )
