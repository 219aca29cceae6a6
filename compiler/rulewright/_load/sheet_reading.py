"""What reading any spreadsheet takes: its rows by their columns, and its cells by their types."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any

from rulewright_runtime.tooling import identify_key, is_nothing, words_in

from .._base.diagnostics import Report
from .._base.source import Source
from .assets import asset_path
from .cells import Cells, without_notation
from .declarations import Declaration
from .glossary import Glossary
from .grids import read_grid
from .headings import Headings, Record
from .nodes import Node, Scalar, entries
from .nodes import Sequence as List
from .packs import Pack, with_bases_in
from .patterns import is_a_pattern
from .renames import Renames

# By a pack's id and a file's path in it: the cells that became rules.
CellsRead = dict[tuple[str, str], list[Scalar]]
_LONGEST_ID = 64


def names_a_file(node: object) -> bool:
    return isinstance(node, Scalar) and not node.is_null


def id_from(name: Scalar, kind: str) -> Scalar:
    """An id cannot start with a digit, so that of a 9mm pistol starts with its kind."""
    words = words_in(name)
    words = [kind, *words] if not words or words[0][0].isdigit() else words
    return Scalar.at("_".join(words)[:_LONGEST_ID].rstrip("_"), name.span)


def _is_a_flag(details: dict[str, Any]) -> bool:
    default = str(details.get("default")).lower()
    return details.get("type") == "flag" or default in ("true", "false", "yes", "no")


def _is_whole(details: dict[str, Any]) -> bool:
    return bool(details.get("type", "number") in ("number", "optional number"))


def _headings_of(pack: Pack) -> dict[str, Any]:
    return {
        str(heading): None if is_nothing(meant) else meant
        for file in pack.files
        if file.sound("headings")
        for heading, meant in entries(file.top.get("headings"))
    }


class SheetReading:
    def __init__(
        self,
        packs: list[Pack],
        rules: list[Declaration],
        glossary: Glossary,
        cells_read: CellsRead,
        report: Report,
        headings: Callable[..., Headings] = Headings,
    ) -> None:
        self._cells_read, self._headings = cells_read, headings
        self.rules, self._glossary, self._report = list(rules), glossary, report
        self._packs = {pack.id: pack for pack in packs}
        self._ids, self._members = cache(self._ids_in), cache(self._members_of)

    def _forget(self) -> None:
        """Whoever changes the rules calls this."""
        self._ids.cache_clear()
        self._members.cache_clear()

    @cached_property
    def _units(self) -> list[str]:
        """A distance may be written with the game's unit."""
        written = (one.manifest["unit"] for one in self._packs.values() if "unit" in one.manifest)
        texts = (x for one in written for x in self._glossary.versions(one, "pack").values())
        return [f"{{n}} {form.rpartition('=')[2]}" for text in texts for form in text.split("|")]

    @cached_property
    def _names(self) -> dict[str, Sequence[str]]:
        names: dict[str, Sequence[str]] = dict(self._glossary.other_names(self.rules))
        for old, new in Renames(list(self._packs.values())).new.items():
            names[new] = (*names.get(new, ()), old)
        return names

    @cached_property
    def _cells(self) -> Cells:
        return Cells(self._names, self._report)

    def _ids_in(self, section: str) -> dict[str, Declaration]:
        return {str(rule.id): rule for rule in self.rules if rule.section == section}

    def _inherited(self, pack: Pack, known: dict[str, Sequence[str]]) -> dict[str, Any]:
        """Its bases' headings, where they fit this sheet and hide nothing of the pack's own."""
        bases = [x for x in with_bases_in([*self._packs.values()], pack) if x is not pack]
        own = {str(one.id) for one in self.rules if one.id.span.source.pack == pack.id}

        def column(name: str) -> str | None:
            return found if (found := str(identify_key(name, known, known))) in known else None

        return {
            heading: meant
            for base in bases
            for heading, meant in _headings_of(base).items()
            if column(heading) not in own
            if (not column(heading) if meant is None else is_a_pattern(meant) or column(meant))
        }

    def _records(
        self, named: Scalar, title: str, known: dict[str, Sequence[str]], *naming: str
    ) -> list[Record]:
        """A first column of words under some other heading is taken for the last of `naming`."""
        home, path = named.span.source, asset_path(named)
        pack = self._packs[home.pack]
        if (raw := pack.assets.get(path)) is None:
            return []
        source = Source(home.path.removesuffix(home.inside) + path, "", home.pack, path)
        chosen = self._inherited(pack, known) | _headings_of(pack)
        headings, language = (
            self._headings(known, naming, chosen, self._report),
            pack.manifest.get("language", ""),
        )
        grid = read_grid(raw, source, named, title, headings.fit, language, self._report)
        records = [] if grid is None else headings.records(grid, source)
        self._cells_read.setdefault((pack.id, path), []).extend(headings.cells_read)
        return records

    def _value(self, cell: Scalar, declared: Any, where: str, is_stat: bool = False) -> Node:
        """`declared` is the body of the cell's stat or column."""
        details = declared if isinstance(declared, dict) else {"type": declared}
        kind, notation = str(details.get("type")), details.get("notation")
        if kind.removeprefix("optional ") == "text" and not self._members("text"):
            return self._cells.text(cell)
        if kind == "list of own item" and not cell.startswith("["):
            return List.at(cell.span, self._cells.entries(cell, ()))
        if kind.startswith("list of ") and not cell.startswith("["):
            listed = self._cells.listing(
                cell, known := self._members(kind.removeprefix("list of "))
            )
            if is_stat or all(name in known for name, _ in listed):
                return List.at(cell.span, (name for name, _ in listed))
        if notation and not cell.style:
            cell = without_notation(cell, self._glossary.versions(notation, where).values())
        if is_stat and _is_whole(details):
            cell = without_notation(cell, ["{n}%", *self._units])
        return self._cells.value(cell, _is_a_flag(details), is_stat)

    def _members_of(self, kind: str) -> list[str]:
        own = self._ids("choices").get(kind) or self._ids("tables").get(kind)
        members = own.body.get("members", own.body.get("rows")) if own and own.is_sound else None
        others = (one.id for one in self.rules if kind in (one.kind, one.body.get("group")))
        return list(map(str, members if isinstance(members, list | dict) else others))
