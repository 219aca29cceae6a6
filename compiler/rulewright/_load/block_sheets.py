"""Items and creatures, read from spreadsheets."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cached_property

from rulewright_runtime.tooling import TRAITS, fold, identify, nearest, spellings

from .assets import asset_path
from .cells import spreadsheet_words
from .declarations import KIND_OF_SECTION, Declaration, is_well_shaped, label_of
from .headings import Record
from .nodes import Mapping, Node, Scalar, as_nodes, entries
from .nodes import Sequence as List
from .sheet_reading import SheetReading, id_from

Fields = dict[str, Declaration]
_TOTALS = re.compile(
    r"((grand |sub-?)?tota(ls?|is)( geral)?|sum|soma|(общий )?итого?|всего|сумма):?"
)
_NEARLY_THE_SAME = 0.85
_BY_MEMBER = ("{0} ({1})", "{0} [{1}]", "{0} {1}", "{1} {0}", "{0}: {1}", "{0}, {1}", "{0} - {1}")
_OWN_HEADINGS = {
    "items": ("id", "name", "text", "from", "hands", "qualities"),
    "creatures": (
        "id",
        "name",
        "text",
        "from",
        "side",
        "at",
        "intention",
        "tactics",
        "items",
        TRAITS,
    ),
}


def _is_a_slip(typed: str, name: str) -> bool:
    """One letter apart, or two swapped. Games have many traits with much the same name."""
    matcher = SequenceMatcher(None, one := fold(typed), other := fold(name))
    unmatched = len(one + other) - 2 * sum(block.size for block in matcher.get_matching_blocks())
    return unmatched <= 2 and matcher.ratio() >= _NEARLY_THE_SAME


class BlockSheets(SheetReading):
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

    def _columns_of(self, section: str, *own: str) -> tuple[Fields, dict[str, Sequence[str]]]:
        """The rules that its columns may be, and what each column may be headed."""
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
        for key in (key for key in (*_OWN_HEADINGS[section], *own) if key not in fields):
            headings[key] = [one for one in spreadsheet_words()[key] if fold(one) not in taken]
        return fields, headings

    def _rows(
        self, named: Scalar, title: str, headings: dict[str, Sequence[str]], *naming: str
    ) -> list[Record]:
        errors_before = self._report.errors
        records = self._records(named, title, headings, *naming)
        is_there = asset_path(named) in self._packs[named.span.source.pack].assets
        if is_there and not records and self._report.errors == errors_before:
            self._report.warning("empty", named.span)
        return records

    def add_blocks(self, section: str, named: Scalar) -> None:
        fields, headings = self._columns_of(section)
        records = self._rows(named, section, headings, "id", "name")
        found = [self._block(section, record, fields) for record in records if record]
        blocks = [block for block in found if block is not None]
        # Cells of a later sheet may name these.
        self._names.update(self._glossary.other_names(blocks))
        self.rules += blocks
        self._forget()

    def _block(self, section: str, record: Record, fields: Fields) -> Declaration | None:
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
            elif key == TRAITS and key not in fields:
                body[key] = self._traits(cell)
            elif (rule := fields.get(key.partition(".")[0])) and rule.kind != "condition":
                body[key] = self._stat(cell, rule, "." not in key)
            else:
                body[key] = cells.value(cell, bool(rule and "level" not in rule.body), is_stat=True)
        name = body.pop("id", None) or id_from(body["name"], KIND_OF_SECTION[section])
        block = Declaration(section, name, body)
        return replace(block, is_sound=is_well_shaped(block, self._report))

    @cached_property
    def _declared_traits(self) -> dict[str, Declaration]:
        """As against those that a spreadsheet only names."""
        return {x: one for x, one in self._ids("traits").items() if "hidden" not in one.body}

    def _traits(self, cell: Scalar) -> Node:
        """A name that no rule has becomes a trait of that name, which is left to the narrator."""
        if cell.startswith("{"):
            found = self._cells.value(cell)
            return Mapping.at(cell.span, ((self._trait(x), one) for x, one in entries(found)))
        known, found = self._ids("traits"), Mapping.at(cell.span)
        for part in self._cells.entries(cell, self._declared_traits):
            name, level = self._cells.entry(part, known)
            is_level = level and name in known and "level" in known[name].body
            if not (is_level and re.fullmatch(r"[-+0-9dDкКдД% ]+( \w+)?", level or "")):
                name, level = self._trait(part), None
            if name in found:
                self._report.error("duplicate.key", part.span, name=name)
            found[Scalar.at(name, part.span)] = level or Scalar.at("true", part.span)
        return found

    def _trait(self, typed: Scalar) -> Scalar:
        known, made = self._ids("traits"), id_from(typed, "trait")
        name = made if made in known else identify(typed.rstrip("."), known, self._names)
        if name in known:
            return Scalar.at(name, typed.span)
        # One that is nearly the name of a rule may be a slip, which would leave that rule out.
        rules = self._declared_traits
        if (meant := nearest(typed, spellings(rules, self._names))) and _is_a_slip(typed, meant):
            self._report.error("spreadsheet.trait", typed.span, name=typed, rule=meant, id=made)
        words = {"name": typed.rstrip(".").replace("_", " "), "hidden": "true"}
        known[made] = Declaration("traits", made, as_nodes(words, typed.span))
        self.rules.append(known[made])
        return made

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
