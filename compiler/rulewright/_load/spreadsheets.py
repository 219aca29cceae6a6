"""Fills in what a pack keeps in spreadsheets, and reads the rows of its tables."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from rulewright_runtime.tooling import fold, identify

from .._base.diagnostics import Report
from .._base.source import Span
from .belongings import Belongings
from .cells import spreadsheet_words
from .declarations import BLOCKS, Declaration, is_well_shaped, label_of
from .glossary import Glossary
from .headings import Headings, Record
from .nodes import Mapping, Scalar
from .packs import Pack
from .sheet_reading import CellsRead, id_from, names_a_file
from .tables import OF_A_ROW, columns_of, is_a_verb


def fill_from_spreadsheets(
    packs: list[Pack],
    written: list[Declaration],
    glossary: Glossary,
    cells_read: CellsRead,
    report: Report,
    headings: Callable[..., Headings] = Headings,
) -> list[Declaration]:
    reader = _Reader(packs, written, glossary, cells_read, report, headings)
    # Their rows are headings in other sheets. Any other table's cells may name an item.
    reader.fill_tables(lambda rule: rule.id in reader.choices_used and "across" not in rule.body)
    for section in BLOCKS:
        for file in (file for pack in packs for file in pack.files):
            if names_a_file(name := file.top.get(section)):
                reader.add_blocks(section, name)  # type: ignore[arg-type]
    for file in (file for pack in packs for file in pack.files):
        for key, add in (
            ("creature_items", reader.add_items),
            ("creature_traits", reader.add_traits),
        ):
            if isinstance(name := file.top.get(key), Scalar) and file.sound(key):
                add(name)
    reader.fill_tables(lambda _: True)
    return reader.rules


class _Reader(Belongings):
    @cached_property
    def choices_used(self) -> set[str]:
        bodies = [rule.body for rule in self.rules if rule.is_sound]
        found = (body.get(key) for body in bodies for key in ("by", "across", "key", "type"))
        return {one.rpartition(" ")[2] for one in found if isinstance(one, str)}

    def fill_tables(self, is_wanted: Callable[[Declaration], bool]) -> None:
        for number, rule in enumerate(self.rules):
            is_a_sheet = (
                rule.kind == "table" and rule.is_sound and names_a_file(rule.body.get("rows"))
            )
            if is_a_sheet and is_wanted(rule):
                self.rules[number] = self._table(rule)
                self._forget()
                self._names.update(
                    self._glossary.other_names(self.rules[number : number + 1]) | self._names
                )

    def _table(self, rule: Declaration) -> Declaration:
        body, words = rule.body, spreadsheet_words()
        columns = self._columns(rule)
        if not columns and not is_a_verb(body):
            self._report.error("missing-key.plain", rule.id.span, name="columns")
            return replace(rule, is_sound=False)
        headings: dict[str, Sequence[str]] = {
            name: self._labels(name, column, rule) for name, column in columns.items()
        }
        for name in columns if "across" in body else ():
            headings[name] = [*headings[name], *self._names.get(name, ())]
        key = str(body.get("key", "roll" if "roll" in body else "id"))
        label = body.get("key_name") or Scalar.at(key.replace("_", " "), rule.id.span)
        labels = self._glossary.versions(label, rule.path).values()
        is_numbered, members = key != "id", self._members(key)
        own = {key: [*labels, *words.get(key, ()), *words["id"]], "name": words["name"]}
        if "roll" in body:
            own[key] += [body["roll"], body["roll"].removeprefix("1")]
        if is_a_verb(body):
            own |= {part: words.get(part, []) for part in OF_A_ROW if part not in (*columns, "on")}
        if key == "roll" and "key" not in body:
            own["id"] = words["id"]
            own[key] = [*(x for x in own[key] if x not in words["id"]), "on"]
        # Then the names of whatever else has a column's id, where they mean nothing here yet.
        for more in (own, {name: self._names.get(name, ()) for name in columns}):
            taken = {fold(name) for names in headings.values() for name in names}
            for name, names in more.items():
                free = (one for one in names if fold(one) not in taken)
                headings[name] = [*headings.get(name, ()), *free]
        rows, errors_before = Mapping.at(body["rows"].span), self._report.errors
        naming = (key,) if key != "id" else (key, "name")
        for record in self._records(body["rows"], rule.id, headings, *naming):
            first = next(iter(record.values()))
            name = record.pop(key, None)  # type: ignore[call-overload]
            if key == "roll" and rule.id in self.choices_used and "name" in record:
                record.setdefault(Scalar.at("id", first.span), record["name"])  # type: ignore[index]
            if key == "roll" and name is not None and "id" in record:
                # Its rows have ids too, and come up on these numbers.
                record[Scalar.at("on", name.span)] = self._row_key(name, True, [], record)
                name = id_from(record.pop("id"), "row")  # type: ignore[call-overload]
            if name is None and key == "id" and "name" in record:
                name = id_from(record["name"], "row")  # type: ignore[index]
            if name is None:
                self._report.error("spreadsheet.no-key", first.span, name=key)
            elif (name := self._row_key(name, is_numbered, members, record)) in rows:
                self._report.error(
                    "duplicate.key", name.span, name=name, also=[rows.key(name).span]
                )
            else:
                rows[name] = self._row(record, rule, name.span)
        if not rows and self._report.errors == errors_before:
            self._report.error("empty", body["rows"].span)
        filled = Mapping.at(body.span, {**body, "rows": rows})
        rule = replace(rule, body=filled)
        is_sound = self._report.errors == errors_before and is_well_shaped(rule, self._report)
        return replace(rule, is_sound=is_sound)

    def _columns(self, table: Declaration) -> dict[Any, Any]:
        return columns_of(
            table.body,
            self._members(table.body.get("across", "")) if "across" in table.body else (),
        )

    def _labels(self, name: Scalar, column: Any, table: Declaration) -> list[str]:
        """Those that this table prints for it."""
        label = column.get("name") if isinstance(column, dict) else None
        glossary, usual = self._glossary, Scalar.at(label_of(name), name.span)
        own = glossary.versions(label, table.path) if label else glossary.labels(usual, table.path)
        return list(own.values())

    def _row_key(
        self, cell: Scalar, is_numbered: bool, members: list[str], record: Record
    ) -> Scalar:
        if not is_numbered:
            return id_from(self._cells.text(cell), "row")
        if (member := identify(cell, members, self._names)) in members:
            return Scalar.at(member, cell.span)
        # The book prints a row's name after its numbers.
        if named := re.fullmatch(r"(.+?) \((.+)\)", cell):
            record.setdefault(Scalar.at("name", cell.span), Scalar.at(named[2], cell.span))
            cell = Scalar.at(named[1], cell.span)
        if re.fullmatch(r"[0-9]+(, ?[0-9]*[1-9][0-9]*)+", cell):
            return Scalar.at(cell, cell.span)
        value = self._cells.value(cell)
        return value if isinstance(value, Scalar) else cell

    def _row(self, record: Record, table: Declaration, span: Span) -> Mapping:
        row, columns = Mapping.at(span), self._columns(table)
        for key, cell in record.items():
            if key in columns:
                row[key] = self._value(cell, columns[key], table.path)
            elif key in ("name", "text", "on"):
                row[key] = self._cells.text(cell)
            else:
                row[key] = self._cells.value(cell, is_flag=key == "repeats")
        return row
