"""Spreadsheets whose rows each belong to a creature: its own items, or the figures of a trait."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rulewright_runtime.tooling import TRAITS, fold, identify

from .block_sheets import BlockSheets
from .cells import spreadsheet_words
from .declarations import Declaration
from .headings import Record
from .nodes import Mapping, Scalar, entries, listed
from .sheet_reading import id_from

_CREATURE, _TRAIT = "creature", "trait"


def by_name(traits: Any) -> Mapping:
    """They may be written as one name, or as a list of names and of names with their figures."""
    if isinstance(traits, Mapping):
        return traits
    found = Mapping.at(traits.span)
    for one in listed(traits):
        found.update(entries(one) if isinstance(one, Mapping) else {})
        found.update({one: Scalar.at("true", one.span)} if isinstance(one, Scalar) else {})
    return found


class Belongings(BlockSheets):
    def _of_creatures(self, named: Scalar, records: list[Record]) -> Iterator[tuple[Any, Record]]:
        """Each row, less its creature, after a copy of that creature's body."""
        pack, bodies = named.span.source.pack, dict[str, Mapping]()
        places = {
            str(rule.id): number
            for number, rule in enumerate(self.rules)
            if (rule.kind, rule.pack) == (_CREATURE, pack)
        }
        for record in filter(None, records):
            if self._report.is_full:
                return
            if (typed := record.pop(_CREATURE, None)) is None:  # type: ignore[call-overload]
                self._report.error("spreadsheet.no-creature", next(iter(record.values())).span)
                continue
            name = id_from(self._cells.text(typed), _CREATURE)
            if name not in places and (name := identify(typed, places, self._names)) not in places:
                details = {"name": typed, "known": places, "other_names": self._names}
                self._report.error("unknown-name.owning-creature", typed.span, **details)
                continue
            if name not in bodies:
                rule = self.rules[places[name]]
                body = bodies[name] = Mapping.at(rule.body.span, rule.body)
                self.rules[places[name]] = replace(rule, body=body)
                if TRAITS in body:
                    body[TRAITS] = Mapping.at(body[TRAITS].span, by_name(body[TRAITS]))
                if "items" in body:
                    body["items"] = Mapping.at(body["items"].span, entries(body["items"]))
            if record:
                yield bodies[name], record
            else:
                self._report.error("spreadsheet.no-name", typed.span)

    def add_items(self, named: Scalar) -> None:
        fields, headings = self._columns_of("items", _CREATURE)
        del headings["text"]
        records = self._rows(named, "creature_items", headings, "id", "name")
        for body, record in self._of_creatures(named, records):
            if (item := self._block("items", record, fields)) is None:
                continue
            own = body.setdefault(Scalar.at("items", item.id.span), Mapping.at(item.id.span))
            if item.id in own:
                also = [own.key(item.id).span]
                self._report.error("duplicate.key", item.id.span, name=item.id, also=also)
            own[item.id] = item.body
        self._forget()

    def add_traits(self, named: Scalar) -> None:
        known = [one for one in self._ids("traits").values() if one.is_sound]
        figures = {str(name) for one in known for name in self._figures_of(one)}
        headings: dict[str, Sequence[str]] = {x: self._names.get(x, ()) for x in sorted(figures)}
        taken = {fold(name) for names in headings.values() for name in names}
        for key in (_CREATURE, _TRAIT):
            headings[key] = [one for one in spreadsheet_words()[key] if fold(one) not in taken]
        records, filled = self._rows(named, "creature_traits", headings, _TRAIT), set()
        for body, record in self._of_creatures(named, records):
            if (typed := record.pop(_TRAIT, None)) is None:  # type: ignore[call-overload]
                self._report.error("spreadsheet.no-name", next(iter(record.values())).span)
                continue
            name = self._trait(self._cells.text(typed))
            own = body.setdefault(Scalar.at(TRAITS, name.span), Mapping.at(name.span))
            if (id(body), name) in filled:
                self._report.error("duplicate.key", name.span, name=name)
            filled.add((id(body), name))
            own[name] = self._figures(self._ids("traits")[name], record, own.get(name), name)
        self._forget()

    @staticmethod
    def _figures_of(trait: Declaration) -> dict[Any, Any]:
        """Each with its type. A level goes by its own name too."""
        kind = trait.body.get("level_type", "number")
        level = dict.fromkeys(("level", trait.body["level"]), kind) if "level" in trait.body else {}
        return level | dict(entries(trait.body.get("carries")))

    def _figures(self, trait: Declaration, record: Record, given: Any, name: Scalar) -> Any:
        seen = {trait.id}
        # What it starts `from` has not been laid under it yet.
        while (
            parent := self._ids("traits").get(trait.body.get("from", ""))
        ) and parent.id not in seen:
            seen.add(parent.id)
            trait = replace(trait, body=Mapping.at(name.span, parent.body | _less_from(trait.body)))
        kinds, found = self._figures_of(trait), Mapping.at(name.span, entries(given))
        if isinstance(given, Scalar) and given != "true":
            found[Scalar.at("level", given.span)] = given
        for key, cell in record.items():
            if key not in kinds:
                self._report.error("spreadsheet.no-figure", cell.span, name=name, key=key)
                continue
            own = Scalar.at("level", key.span) if key == trait.body.get("level") else key
            found[own] = self._value(cell, kinds[key], trait.path, is_stat=True)
        return found or Scalar.at("true", name.span)


def _less_from(body: Mapping) -> dict[Any, Any]:
    return {key: one for key, one in body.items() if key != "from"}
