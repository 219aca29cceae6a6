"""Items, creatures and the rows of tables, read from the spreadsheets that a pack names."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from rulewright_runtime.tooling import fold, identify

from .._base.diagnostics import Report
from .._base.source import Source, Span
from .cells import Cells, spreadsheet_words, without_notation
from .declarations import BLOCKS, KIND_OF_SECTION, Declaration, is_well_shaped, label_of
from .glossary import Glossary
from .grids import read_grid
from .headings import Headings, Record
from .nodes import Mapping, Node, Scalar, entries
from .nodes import Sequence as List
from .packs import Pack, asset_path
from .renames import Renames
from .tables import OF_A_ROW, columns_of, is_a_verb

# By a pack's id and a file's path in it: the cells that became rules.
CellsRead = dict[tuple[str, str], list[Scalar]]
_LONGEST_ID = 64
_TOTALS = re.compile(
    r"((grand |sub-?)?tota(ls?|is)( geral)?|sum|soma|(общий )?итого?|всего|сумма):?"
)
_BY_MEMBER = ("{0} ({1})", "{0} [{1}]", "{0} {1}", "{1} {0}", "{0}: {1}", "{0}, {1}", "{0} - {1}")
_OWN_HEADINGS = {
    "items": ("id", "name", "text", "from", "hands", "qualities"),
    "creatures": ("id", "name", "text", "from", "side", "at", "intention", "tactics", "items"),
}


def fill_from_spreadsheets(
    packs: list[Pack],
    written: list[Declaration],
    glossary: Glossary,
    cells_read: CellsRead,
    report: Report,
) -> list[Declaration]:
    reader = _Reader(packs, written, glossary, cells_read, report)
    # Their rows are headings in other sheets. Any other table's cells may name an item.
    reader.fill_tables(lambda rule: rule.id in reader.choices_used and "across" not in rule.body)
    for section in BLOCKS:
        for file in (file for pack in packs for file in pack.files):
            if _names_a_file(name := file.top.get(section)):
                reader.rules += reader.blocks(section, name)  # type: ignore[arg-type]
    reader.fill_tables(lambda _: True)
    return reader.rules


def _names_a_file(node: object) -> bool:
    return isinstance(node, Scalar) and not node.is_null


def _id_from(name: Scalar, kind: str) -> Scalar:
    """An id cannot start with a digit, so that of a 9mm pistol starts with its kind."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower())
    words = [kind, *words] if not words or words[0][0].isdigit() else words
    return Scalar.at("_".join(words)[:_LONGEST_ID].rstrip("_"), name.span)


def _is_a_flag(details: dict[str, Any]) -> bool:
    default = str(details.get("default")).lower()
    return details.get("type") == "flag" or default in ("true", "false", "yes", "no")


def _is_whole(details: dict[str, Any]) -> bool:
    return bool(details.get("type", "number") == "number")


class _Reader:
    def __init__(
        self,
        packs: list[Pack],
        rules: list[Declaration],
        glossary: Glossary,
        cells_read: CellsRead,
        report: Report,
    ) -> None:
        self._cells_read = cells_read
        self.rules, self._glossary, self._report = list(rules), glossary, report
        self._packs = {pack.id: pack for pack in packs}

    @cached_property
    def _names(self) -> dict[str, Sequence[str]]:
        names: dict[str, Sequence[str]] = dict(self._glossary.other_names(self.rules))
        for old, new in Renames(list(self._packs.values())).new.items():
            names[new] = (*names.get(new, ()), old)
        return names

    @cached_property
    def _cells(self) -> Cells:
        return Cells(self._names, self._report)

    @cached_property
    def choices_used(self) -> set[str]:
        bodies = [rule.body for rule in self.rules if rule.is_sound]
        found = (body.get(key) for body in bodies for key in ("by", "across", "key", "type"))
        return {one.rpartition(" ")[2] for one in found if isinstance(one, str)}

    def fill_tables(self, is_wanted: Callable[[Declaration], bool]) -> None:
        for number, rule in enumerate(self.rules):
            is_a_sheet = (
                rule.kind == "table" and rule.is_sound and _names_a_file(rule.body.get("rows"))
            )
            if is_a_sheet and is_wanted(rule):
                self.rules[number] = self._table(rule)
                self._names.update(
                    self._glossary.other_names(self.rules[number : number + 1]) | self._names
                )

    def _ids(self, section: str) -> dict[str, Declaration]:
        return {str(rule.id): rule for rule in self.rules if rule.section == section}

    def _records(
        self, named: Scalar, title: str, known: dict[str, Sequence[str]], *naming: str
    ) -> list[Record]:
        """A first column of words under some other heading is taken for the last of `naming`."""
        home, path = named.span.source, asset_path(named)
        pack = self._packs[home.pack]
        if (raw := pack.assets.get(path)) is None:
            return []
        source = Source(home.path.removesuffix(home.inside) + path, "", home.pack, path)
        chosen = {
            str(heading): None if meant.is_null or meant == "none" else meant
            for file in pack.files
            if file.sound("headings")
            for heading, meant in entries(file.top.get("headings"))
        }
        headings, language = (
            Headings(known, naming, chosen, self._report),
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
        if kind.startswith("list of ") and not cell.startswith("["):
            listed = self._cells.listing(
                cell, known := self._members(kind.removeprefix("list of "))
            )
            if is_stat or all(name in known for name, _ in listed):
                return List.at(cell.span, (name for name, _ in listed))
        if notation and not cell.style:
            cell = without_notation(cell, self._glossary.versions(notation, where).values())
        if is_stat and _is_whole(details):
            cell = without_notation(cell, ["{n}%"])
        return self._cells.value(cell, _is_a_flag(details), is_stat)

    def _members(self, kind: str) -> list[str]:
        own = self._ids("choices").get(kind) or self._ids("tables").get(kind)
        members = own.body.get("members", own.body.get("rows")) if own and own.is_sound else None
        others = (one.id for one in self.rules if kind in (one.kind, one.body.get("group")))
        return list(map(str, members if isinstance(members, list | dict) else others))

    def _by_member(self, name: str, stat: Declaration) -> dict[str, Sequence[str]]:
        """The headings of a stat that is by a choice: `Skill (left)`, `Left skill` and the like."""

        def called(one: str) -> list[str]:
            return [label_of(one), *self._names.get(one, ())]

        return {
            f"{name}.{member}": [
                shape.format(a, b)
                for a in called(name)
                for b in called(member)
                for shape in _BY_MEMBER
            ]
            for member in (self._members(stat.body["by"]) if stat.is_sound else ())
        }

    def _stat(self, cell: Scalar, rule: Declaration, is_whole: bool) -> Node:
        """All the members of a stat that is by a choice may be in one cell: `head 2, chest 4`."""
        body = rule.body if rule.is_sound else {}
        if is_whole and "by" in body and not cell.startswith(("{", "[")):
            members = self._members(body["by"])
            if cell.count("/") == len(members) - 1 > 0 and body.get("type") != "fraction":
                return List.at(
                    cell.span, (self._value(x, body, rule.path, True) for x in cell.split_at("/"))
                )
            if cell[0].isalpha() and re.search(r"\w[ :=(]+[-−+]?[0-9]", cell):
                pairs = self._cells.listing(cell, members)
                return Mapping.at(cell.span, ((k, x or Scalar.at("", k.span)) for k, x in pairs))
        return self._value(cell, body, rule.path, True)

    def blocks(self, section: str, named: Scalar) -> list[Declaration]:
        owner = "item" if section == "items" else "combatant"
        fields = {
            name: rule
            for name, rule in (self._ids("stats") | self._ids("resources")).items()
            if rule.body.get("of", "combatant") == owner
        }
        fields |= self._ids("conditions") if section == "creatures" else {}
        headings: dict[str, Sequence[str]] = {name: self._names.get(name, ()) for name in fields}
        for name, rule in fields.items():
            headings |= self._by_member(name, rule) if "by" in rule.body else {}
        taken = {fold(name) for names in headings.values() for name in names}
        for key in _OWN_HEADINGS[section]:
            headings[key] = [one for one in spreadsheet_words()[key] if fold(one) not in taken]
        errors_before = self._report.errors
        records = self._records(named, section, headings, "id", "name")
        is_there = asset_path(named) in self._packs[named.span.source.pack].assets
        if is_there and not records and self._report.errors == errors_before:
            self._report.warning("empty", named.span)
        found = [self._block(section, record, fields) for record in records if record]
        blocks = [block for block in found if block is not None]
        # Cells of a later sheet may name these.
        self._names.update(self._glossary.other_names(blocks))
        return blocks

    def _block(
        self, section: str, record: Record, fields: dict[str, Declaration]
    ) -> Declaration | None:
        cells, first = self._cells, next(iter(record.values()))
        if "id" not in record and "name" not in record:
            self._report.error("spreadsheet.no-name", first.span)
            return None
        if len(record) == 1 and "id" not in record:
            self._report.error("spreadsheet.only-name", first.span, name=first)
            return None
        if "id" not in record and _TOTALS.fullmatch(record["name"].lower()):  # type: ignore[index]
            self._report.error("spreadsheet.total", first.span)
            return None
        body = Mapping.at(first.span)
        for key, cell in record.items():
            if key in ("name", "text", "id"):
                body[key] = cells.text(cell)
            elif key in ("qualities", "items") and not cell.startswith("{"):
                body[key] = self._listed(key, cell)
            elif (rule := fields.get(key.partition(".")[0])) and rule.kind != "condition":
                body[key] = self._stat(cell, rule, "." not in key)
            else:
                body[key] = cells.value(cell, bool(rule and "level" not in rule.body), is_stat=True)
        name = body.pop("id", None) or _id_from(body["name"], KIND_OF_SECTION[section])
        block = Declaration(section, name, body)
        return replace(block, is_sound=is_well_shaped(block, self._report))

    def _listed(self, key: str, cell: Scalar) -> Mapping:
        """The number after a quality is its level; after an item, the hands that hold it."""
        found = Mapping.at(cell.span)
        for name, number in self._cells.listing(cell, self._ids(key)):
            if key == "qualities":
                found[name] = number or Scalar.at("true", name.span)
                continue
            pairs = (("from", name), ("hands", number))
            found[name] = Mapping.at(name.span, ((Scalar.at(k, v.span), v) for k, v in pairs if v))
        return found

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
                name = _id_from(record.pop("id"), "row")  # type: ignore[call-overload]
            if name is None and key == "id" and "name" in record:
                name = _id_from(record["name"], "row")  # type: ignore[index]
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
            return _id_from(self._cells.text(cell), "row")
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
