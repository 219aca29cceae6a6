"""A spreadsheet or pasted cells, as edits to items, creatures or the rows of a table."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from collections.abc import Mapping as AnyMapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from rulewright_runtime.tooling import fold, identify, nearest

from .._base.diagnostics import Report
from .._base.source import Source, Span
from .._load.declarations import BLOCKS, Declaration
from .._load.edits import spelt
from .._load.grids import sheet_titles
from .._load.nodes import Mapping, Scalar, entries
from .._load.packs import File, Pack
from .._load.spreadsheets import fill_from_spreadsheets
from .._load.tables import has_named_rows
from .columns import Column, Columns
from .data import ABSENT, data_of, refusal
from .project import Project


@dataclass(frozen=True)
class Paste:
    """`target` is `items`, `creatures` or `tables.ID`. The rest is what its owner has said."""

    raw: bytes
    name: str
    target: str
    sheet: str = ""
    columns: AnyMapping[int, str] = field(default_factory=dict)
    # The keys of the rows that are what they are `like`.
    matches: Collection[str] = ()


@dataclass(frozen=True)
class Row:
    """`old` and `new` are the whole rule or row. `cells` are the keys that the sheet gives."""

    id: str
    old: Any
    new: Any
    cells: tuple[str, ...]
    # No two rows have the same, and a match does not change it.
    key: str
    # Its name as the sheet has it, and its line there.
    typed: str = ""
    line: int = 0
    # One that is there already under nearly this name.
    like: str | None = None
    # The line of an earlier row for the same thing.
    repeats: int | None = None

    @property
    def status(self) -> Literal["added", "removed", "changed", "same", "repeated"]:
        if self.repeats is not None:
            return "repeated"
        if self.old is ABSENT or self.new is ABSENT:
            return "added" if self.old is ABSENT else "removed"
        return "same" if self.old == self.new else "changed"


def _only_headings(pack: Pack, span: Span) -> File:
    sound = (one for one in pack.files if one.sound("headings"))
    headings = [pair for one in sound for pair in entries(one.top.get("headings"))]
    file = File(span.source, Mapping.at(span))
    file.top["headings"] = Mapping.at(span, headings)
    return file


def _squashed(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))


class Pasted:
    """It has no rows while `report` has errors, but may have `sheets` and `columns`."""

    def __init__(self, project: Project, paste: Paste) -> None:
        self._section, _, self._table = paste.target.partition(".")
        self._project, self._paste = project, paste
        if paste.target not in BLOCKS and self._section != "tables":
            raise refusal("nowhere", paste.target)
        self.sheets = sheet_titles(paste.raw)
        self._try(paste.sheet if paste.sheet in self.sheets else "")
        if self.sheets and self.columns is None:
            self._try(self.sheets[0])

    def _try(self, sheet: str) -> None:
        pack, paste = self._project.packs[-1], self._paste
        file = paste.name.replace("\\", "/").rpartition("/")[2].replace("#", "").strip(". ") or "-"
        span = Span(Source(file, "", pack.id, file))
        self._named, self._file = Scalar.at(f"{file}#{sheet}", span), _only_headings(pack, span)
        self._packs = [
            replace(x, files=[_only_headings(x, span)]) for x in self._project.packs[:-1]
        ]
        self._packs.append(replace(pack, files=[self._file], assets={file: paste.raw}))
        self.report = Report()
        self.columns: Columns | None = None
        self.rows = list(self._table_rows() if self._table else self._blocks())
        headings = [one.heading for one in self.shown_columns]
        self.sheet = sheet or next((x.span.cell.rpartition("!")[0] for x in headings), "")

    @property
    def shown_columns(self) -> list[Column]:
        return self.columns.columns if self.columns else []

    def _read(self, rules: list[Declaration]) -> list[Declaration] | None:
        made: list[Columns] = []

        def headings(*given: Any) -> Columns:
            made.append(Columns(*given, picked=self._paste.columns))  # type: ignore[misc]
            return made[-1]

        glossary = self._project.stack.glossary
        read = fill_from_spreadsheets(self._packs, rules, glossary, {}, self.report, headings)
        self.columns = next((one for one in made if one.columns), None)
        return None if self.report.errors else read

    def _others(self) -> list[Declaration]:
        return [rule for rule in self._project.stack.rules if rule.kind != "table"]

    def _blocks(self) -> Iterator[Row]:
        self._file.top[self._section] = self._named
        others, there = self._others(), self._project.stack.sections[self._section]
        read = (self._read(others) or [])[len(others) :]
        named = [(one.id, one.body) for one in read if one.section == self._section]
        return self._rows(named, {name: (self._section, name) for name in there}, True)

    def _table_rows(self) -> Iterator[Row]:
        path = "tables", self._table, "rows"
        old = self._project.get(path)
        table = self._project.stack.sections["tables"][self._table]
        old = old if isinstance(old, dict) else {}
        asking = replace(
            table, body=Mapping.at(table.body.span, {**table.body, "rows": self._named})
        )
        if read := self._read([*self._others(), replace(asking, is_sound=True)]):
            there = {name: (*path, name) for name in old}
            rows = [*self._rows(entries(read[-1].body["rows"]), there, has_named_rows(table.body))]
            names = {row.id for row in rows}
            yield from rows
            yield from (Row(x, row, ABSENT, (), x) for x, row in old.items() if x not in names)

    def _rows(
        self, read: Sequence[tuple[Scalar, Any]], there: dict[str, Any], are_named: bool
    ) -> Iterator[Row]:
        """`there` has the path of each that the game has already."""
        other_names, lines = self._project.stack.other_names, dict[str, int]()
        names = [str(identify(typed, there, other_names)) for typed, _ in read]
        free = {
            _squashed(called): name
            for name in (there.keys() - {*names} if are_named else ())
            for called in (name, *other_names.get(name, ()))
        }
        for name, (typed, body) in zip(names, read, strict=True):
            cells, line = data_of(body), typed.span.line
            key, said = f"{name} {line}" if name in lines else name, cells.get("name", typed)
            like = None if name in there else free.get(nearest(_squashed(said), free) or "")
            if like and key in self._paste.matches:
                name, cells = like, {k: one for k, one in cells.items() if k != "name"}
            old = self._project.get(there[name]) if name in there else ABSENT
            new = self._filled(name, old, cells) if isinstance(old, dict) else cells
            yield Row(name, old, new, tuple(cells), key, str(said), line, like, lines.get(name))
            lines.setdefault(name, line)

    def _filled(self, name: str, old: dict[str, Any], cells: dict[str, Any]) -> dict[str, Any]:
        """What the sheet leaves out stays, and so does what it only spells differently."""
        other_names = self._project.stack.other_names

        def differs(key: str) -> bool:
            # A name that only says which row this is does not rename it.
            if key == "name" and identify(cells[key], [name], other_names) == name:
                return False
            was = old.get(key)
            meant = identify(cells[key], [was], other_names) if isinstance(was, str) else cells[key]
            return bool(spelt(meant) != spelt(was))

        return old | {key: cell for key, cell in cells.items() if differs(key)}

    @property
    def usual(self) -> list[str]:
        """The rows to take unless told otherwise. Nothing is removed unless asked."""
        return [row.key for row in self.rows if row.status in ("added", "changed")]

    def apply(self, project: Project, chosen: Collection[str]) -> int:
        """To the project, or to a scratch copy of it. Gives how many rows were taken."""
        rows = (row for row in self.rows if row.status not in ("same", "repeated"))
        bodies = {row.id: row.new for row in rows if row.key in chosen}
        if not self._table:
            project.set_rules({(self._section, name): body for name, body in bodies.items()})
        elif bodies:
            path = "tables", self._table, "rows"
            old = project.get(path)
            whole = (old if isinstance(old, dict) else {}) | bodies
            project.set(path, {name: row for name, row in whole.items() if row is not ABSENT})
        return len(bodies)
