"""A spreadsheet or pasted cells, as edits to items, creatures or the rows of a table."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from rulewright_runtime.tooling import identify

from .._base.diagnostics import Report
from .._base.source import Source, Span
from .._load.declarations import BLOCKS, Declaration
from .._load.edits import spelt
from .._load.nodes import Mapping, Scalar, entries
from .._load.packs import File, Pack
from .._load.spreadsheets import fill_from_spreadsheets
from .data import ABSENT, data_of, refusal
from .project import Project


@dataclass(frozen=True)
class Row:
    """`old` and `new` are the whole rule or row. `cells` are the keys that the sheet gives."""

    id: str
    old: Any
    new: Any
    cells: tuple[str, ...]

    @property
    def status(self) -> Literal["added", "removed", "changed", "same"]:
        if self.old is ABSENT or self.new is ABSENT:
            return "added" if self.old is ABSENT else "removed"
        return "same" if self.old == self.new else "changed"


def _only_headings(pack: Pack, span: Span) -> File:
    sound = (one for one in pack.files if one.sound("headings"))
    headings = [pair for one in sound for pair in entries(one.top.get("headings"))]
    file = File(span.source, Mapping.at(span))
    file.top["headings"] = Mapping.at(span, headings)
    return file


class Pasted:
    """`target` is `items`, `creatures` or `tables.ID`. Raises ContentError for a doubtful cell."""

    def __init__(self, project: Project, raw: bytes, name: str, target: str) -> None:
        self._section, _, self._table = target.partition(".")
        self._project, self._report = project, Report()
        pack = project.packs[-1]
        file = name.replace("\\", "/").rpartition("/")[2].replace("#", "").strip(". ") or "-"
        span = Span(Source(file, "", pack.id, file))
        self._named, self._file = Scalar.at(file, span), _only_headings(pack, span)
        self._packs = [replace(x, files=[_only_headings(x, span)]) for x in project.packs[:-1]]
        self._packs.append(replace(pack, files=[self._file], assets={file: raw}))
        if target in BLOCKS:
            self.rows = list(self._blocks())
        elif self._section == "tables":
            self.rows = list(self._table_rows())
        else:
            raise refusal("nowhere", target)
        self.warnings = self._report.diagnostics

    def _read(self, rules: list[Declaration]) -> list[Declaration]:
        read = fill_from_spreadsheets(
            self._packs, rules, self._project.stack.glossary, {}, self._report
        )
        self._report.raise_errors()
        return read

    def _others(self) -> list[Declaration]:
        return [rule for rule in self._project.stack.rules if rule.kind != "table"]

    def _blocks(self) -> Iterator[Row]:
        self._file.top[self._section] = self._named
        stack, others = self._project.stack, self._others()
        there, seen = stack.sections[self._section], dict[str, Span]()
        for block in self._read(others)[len(others) :]:
            cells = data_of(block.body)
            name = str(identify(block.id, there, stack.other_names))
            if name in seen:
                details = {"name": name, "section": self._section, "also": [seen[name]]}
                self._report.error("duplicate.rule", block.id.span, **details)
                self._report.raise_errors()
            seen[name] = block.id.span
            old = self._project.get((self._section, name)) if name in there else ABSENT
            yield self._row(name, old, cells)

    def _row(self, name: str, old: Any, cells: dict[str, Any]) -> Row:
        """What the sheet leaves out stays, and so does what it only spells differently."""
        if not isinstance(old, dict):
            return Row(name, old, cells, tuple(cells))
        other_names = self._project.stack.other_names
        # A name that only says which row this is does not rename it.
        if "name" in cells and identify(cells["name"], [name], other_names) == name:
            del cells["name"]

        def differs(key: str) -> bool:
            was = old.get(key)
            meant = identify(cells[key], [was], other_names) if isinstance(was, str) else cells[key]
            return bool(spelt(meant) != spelt(was))

        return Row(name, old, old | {k: v for k, v in cells.items() if differs(k)}, tuple(cells))

    def _table_rows(self) -> Iterator[Row]:
        old = self._project.get(("tables", self._table, "rows"))
        table = self._project.stack.sections["tables"][self._table]
        old = old if isinstance(old, dict) else {}
        asking = replace(
            table, body=Mapping.at(table.body.span, {**table.body, "rows": self._named})
        )
        read = self._read([*self._others(), replace(asking, is_sound=True)])[-1]
        names = []
        for typed, cells in data_of(read.body["rows"]).items():
            names.append(name := identify(typed, old, self._project.stack.other_names))
            yield self._row(name, old.get(name, ABSENT), cells)
        yield from (Row(name, row, ABSENT, ()) for name, row in old.items() if name not in names)

    @property
    def usual(self) -> list[str]:
        """The rows to take unless told otherwise. Nothing is removed unless asked."""
        return [row.id for row in self.rows if row.status in ("added", "changed")]

    def apply(self, project: Project, chosen: Collection[str]) -> int:
        """To the project, or to a scratch copy of it. Gives how many rows were taken."""
        bodies = {row.id: row.new for row in self.rows if row.id in chosen and row.status != "same"}
        if not self._table:
            project.set_rules({(self._section, name): body for name, body in bodies.items()})
        elif bodies:
            path = "tables", self._table, "rows"
            old = project.get(path)
            rows = (old if isinstance(old, dict) else {}) | bodies
            project.set(path, {name: row for name, row in rows.items() if row is not ABSENT})
        return len(bodies)
