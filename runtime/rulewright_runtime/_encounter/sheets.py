"""Reads plain sheets against a game's form, and finds everything wrong with them at once."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from .._core.conditions import in_rounds
from .._core.errors import Problem, SheetError
from .._core.form import (
    Form,
    Kind,
    Trait,
    by_member,
    is_nothing,
    read_field,
    read_level,
    read_mapping,
    read_position,
    read_value,
    read_whole,
)
from .._core.geometry import Position
from .._core.limits import DEEPEST_DERIVATION
from .._core.phrases import runtime_phrases
from .._core.spelling import identify_key
from .own_items import own_items

ITEM_KEYS = ("from", "hands", "qualities")
COMBATANT_KEYS = ("from", "side", "at", "intention", "tactics", "items")
# A pack may have a stat of one of these names, and the key is then that stat's.
TRAITS, COUNT = "traits", "count"


@dataclass
class ItemSheet:
    block: str = ""
    hands: int = 0
    at: Position | None = None
    stats: dict[str, Any] = field(default_factory=dict)
    qualities: dict[str, Any] = field(default_factory=dict)


@dataclass
class ConditionSheet:
    id: str
    level: Any
    carries: dict[str, Any] = field(default_factory=dict)
    # Each moment, and whose it is: None for anyone's, and empty for the bearer's own.
    until: list[tuple[str, str | None]] = field(default_factory=list)


@dataclass
class CombatantSheet:
    block: str = ""
    side: str | None = None
    at: Position | None = None
    intention: str | None = None
    tactics: str | None = None
    stats: dict[str, Any] = field(default_factory=dict)
    items: dict[str, ItemSheet] = field(default_factory=dict)
    conditions: list[ConditionSheet] = field(default_factory=list)
    traits: dict[str, ConditionSheet] = field(default_factory=dict)


def overlay(base: Mapping[str, Any], top: Mapping[str, Any]) -> dict[str, Any]:
    """`top` over `base`; items, qualities and traits are merged by name."""
    merged = {key: value for key, value in base.items() if key not in top} | dict(top)
    for key in ("items", "qualities", TRAITS):
        below, above = base.get(key), top.get(key)
        if isinstance(below, Mapping) and isinstance(above, Mapping):
            merged[key] = {**below, **above}
            for name, entry in above.items():
                if isinstance(entry, Mapping) and isinstance(below.get(name), Mapping):
                    merged[key][name] = overlay(below[name], entry)
    return merged


class SheetReader:
    def __init__(self, form: Form) -> None:
        self.form = form
        self.problems: list[Problem] = []
        # Each stat block that a sheet started from, as (kind, id).
        self.templates_used: set[tuple[str, str]] = set()
        # Each name that was typed in place of an id, with that id.
        self.respelt: list[tuple[Any, str]] = []
        self._keys = {
            "item": {*form.stats_of("item"), *ITEM_KEYS, "at"},
            "creature": {*form.stats_of("combatant"), *form.conditions, *COMBATANT_KEYS},
        }
        self._keys["creature"].update([TRAITS] if form.traits else ())

    @contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except SheetError as error:
            self.problems.extend(error.problems)

    def raise_problems(self) -> None:
        if self.problems:
            raise SheetError(*self.problems)

    def _note(self, typed: Any, name: Any) -> None:
        if typed != name:
            self.respelt.append((typed, name))

    def _keyed(self, raw: object, known: Collection[str]) -> dict[str, Any]:
        """A mapping with ids for its keys, wherever they are recognised."""
        keyed: dict[str, Any] = {}
        for typed, entry in read_mapping(raw).items():
            name = identify_key(typed, known, self.form.other_names)
            self._note(typed, name)
            if name in keyed:
                self.problems.append(Problem("duplicate.spelling", typed, {"what": name}))
            keyed[name] = entry
        for stat in [name for name in keyed if name in self.form.indexed and name in known]:
            with self.collecting():
                # What is said of one member stands, beside what is said of all.
                keyed = by_member(self.form, stat, keyed.pop(stat)) | keyed
        return keyed

    def by_ids(self, kind: str, raw: object) -> dict[str, Any]:
        sheet = self._keyed(raw, self._keys[kind])
        if kind == "item" and isinstance(sheet.get("qualities"), Mapping):
            sheet["qualities"] = self._keyed(sheet["qualities"], self.form.qualities)
        if kind == "creature" and self.form.traits and TRAITS in sheet:
            sheet[TRAITS] = self._keyed(_by_name(sheet[TRAITS]), self.form.traits)
        if kind == "creature" and isinstance(sheet.get("items"), Mapping):
            sheet["items"] = {
                name: self.by_ids("item", item) if isinstance(item, Mapping) else item
                for name, item in sheet["items"].items()
            }
        return sheet

    def expand(self, kind: str, raw: object, seen: tuple[str, ...] = ()) -> dict[str, Any]:
        """A sheet with the stat block that it starts `from` filled in."""
        sheet: dict[str, Any] = {}
        blocks = self.form.items if kind == "item" else self.form.creatures
        with self.collecting():
            sheet = self.by_ids(kind, raw)
            if "from" in sheet:
                typed = sheet.pop("from")
                name = self.form.pick(typed, blocks, f"unknown-name.{kind}-block")
                self._note(typed, name)
                if name not in seen and len(seen) > DEEPEST_DERIVATION:
                    raise SheetError(Problem("limit-dependencies", typed, {"limit": len(seen) - 1}))
                if name in seen:
                    raise SheetError(Problem("circular", typed, {"chain": " → ".join(seen)}))
                self.templates_used.add((kind, str(name)))
                sheet = overlay(self.expand(kind, blocks[name], (*seen, name)), sheet)
        return sheet

    def _block_of(self, raw: object, blocks: Collection[str]) -> str:
        typed = raw.get("from", "") if isinstance(raw, Mapping) else ""
        return str(self.form.identify(typed, blocks)) if typed else ""

    def stats(self, owner: str, raw: object, also: tuple[str, ...] = ()) -> dict[str, Any]:
        fields, values = self.form.fields_of(owner), {}
        known = {*self.form.stats_of(owner), *also}
        with self.collecting():
            for key, entry in self._keyed(raw, known).items():
                with self.collecting():
                    if self.form.pick(key, known, f"unknown-name.on-{owner}") in fields:
                        values[key] = read_field(self.form, fields[key], entry)
                        if fields[key].kind.base == "choice" and isinstance(entry, str):
                            self._note(entry, values[key])
        return values

    def item(self, raw: object, on_ground: bool = False) -> ItemSheet:
        given = self.expand("item", raw)
        keys = (*ITEM_KEYS, "at") if on_ground else ITEM_KEYS
        sheet = ItemSheet(
            self._block_of(raw, self.form.items), stats=self.stats("item", given, keys)
        )
        with self.collecting():
            sheet.hands = read_whole(given.get("hands", 0))
            if sheet.hands < 0:
                details = {"what": "hands", "end": 0}
                raise SheetError(Problem("out-of-range.low", given["hands"], details))
        with self.collecting():
            sheet.at = (
                read_position(self.form, given["at"]) if "at" in given.keys() & keys else None
            )
        with self.collecting():
            for name, entry in read_mapping(given.get("qualities")).items():
                with self.collecting():
                    qualities = self.form.qualities
                    self.form.pick(name, qualities, "unknown-name.quality")
                    if (level := read_level(self.form, qualities[name], name, entry)) is not None:
                        sheet.qualities[str(name)] = level
        self._refuse_what_it_lacks(given, sheet.stats, sheet.qualities, self.form.qualities)
        return sheet

    def _refuse_what_it_lacks(
        self,
        given: Mapping[str, Any],
        stats: Collection[str],
        own: Collection[str],
        known: Mapping[str, Trait],
    ) -> None:
        for key in (key for key in given if key in stats):
            marks = self.form.fields[key].only_with
            if marks and not any(one in own for one in marks):
                labels = runtime_phrases().join([known[one].label for one in marks], "or")
                lack = Problem("only-with.on-a-sheet", given[key], {"what": key, "marks": labels})
                self.problems.append(lack)

    def combatant(self, raw: object) -> CombatantSheet:
        given = self.expand("creature", raw)
        keys = (*COMBATANT_KEYS, *self.form.conditions, *[TRAITS] * bool(self.form.traits))
        sheet = CombatantSheet(self._block_of(raw, self.form.creatures))
        sheet.stats = self.stats("combatant", given, keys)
        for key, entry in given.items():
            with self.collecting():
                self._combatant_key(sheet, key, entry)
        self._refuse_what_it_lacks(given, sheet.stats, sheet.traits, self.form.traits)
        self._find_own_items(sheet)
        return sheet

    def _find_own_items(self, sheet: CombatantSheet) -> None:
        places = [(sheet.stats, x) for x in sheet.stats if self.form.fields[x].is_of_own_items]
        for name, trait in sheet.traits.items():
            kinds = self.form.traits[name].carries
            places += [(trait.carries, key) for key in kinds if kinds[key].base == "item"]
        for holder, key in places:
            with self.collecting():
                holder[key] = own_items(self.form, holder[key], sheet.items)

    def _combatant_key(self, sheet: CombatantSheet, key: str, raw: Any) -> None:
        if key == "side":
            sheet.side = str(read_value(self.form, Kind("combatant"), raw))
        elif key == "at":
            sheet.at = read_position(self.form, raw)
        elif key == "intention":
            sheet.intention = read_value(self.form, Kind("choice", "intention"), raw)
            self._note(raw, sheet.intention)
        elif key == "tactics":
            sheet.tactics = self.form.pick(raw, self.form.tactics, "unknown-name.tactics")
            self._note(raw, sheet.tactics)
        elif key == "items":
            sheet.items = {name: self.item(entry) for name, entry in read_mapping(raw).items()}
        elif key in self.form.conditions:
            sheet.conditions += self.conditions(key, raw)
        elif key == TRAITS and self.form.traits:
            for name, entry in raw.items():
                with self.collecting():
                    trait = self.form.traits[
                        self.form.pick(name, self.form.traits, "unknown-name.trait")
                    ]
                    lists: dict[str, Any] = {
                        key: [] for key, kind in trait.carries.items() if kind.is_list
                    }
                    if found := self._giving(trait, name, entry, {"level": None, **lists}):
                        sheet.traits[str(name)] = found

    def _giving(
        self, trait: Trait, name: str, raw: Any, usual: Mapping[str, Any]
    ) -> ConditionSheet | None:
        """`usual` has its keys besides what it carries, with their defaults."""
        given = raw if isinstance(raw, Mapping) else {"level": raw}
        level = given.get("level", usual["level"] if trait.has_level else True)
        if trait.has_level and usual["level"] is None and (level is None or level is True):
            raise SheetError(Problem("level.missing", name, {"what": name}))
        if not (level := read_level(self.form, trait, name, level)):
            return None
        known = [*dict.fromkeys((*usual, *trait.carries))]
        for key in given:
            if key not in known:
                raise SheetError(Problem("unknown-name.on-condition", key, known=known))
        sheet = ConditionSheet(str(name), level)
        for key, kind in trait.carries.items():
            if key not in given and key not in usual and not kind.optional:
                where = name if raw is True else raw
                raise SheetError(Problem("missing.carried", where, {"what": name, "key": key}))
            sheet.carries[key] = read_value(self.form, kind, given.get(key, usual.get(key)))
        return sheet

    def conditions(self, name: str, raw: Any) -> list[ConditionSheet]:
        """`true`, a level, a mapping of level, duration and what it carries, or a list of those."""
        if isinstance(raw, list):
            return [one for entry in raw for one in self.conditions(name, entry)]
        usual = {"level": 1, "until": None}
        if not (sheet := self._giving(self.form.conditions[name], name, raw, usual)):
            return []
        given = raw if isinstance(raw, Mapping) else {}
        if isinstance(until := given.get("until"), str) and _IN_ROUNDS.fullmatch(until):
            sheet.until.append((in_rounds(int(until.split()[0])), ""))
            return [sheet]
        for moment, who in read_mapping(until).items():
            if who and _IN_ROUNDS.fullmatch(moment):
                moment = in_rounds(int(moment.split()[0]))
            elif moment not in self.form.moments:
                raise SheetError(Problem("unknown-name.moment", moment, known=self.form.moments))
            sheet.until.append((str(moment), read_value(self.form, _ANYONE, who)))
        return [sheet]


def _by_name(traits: object) -> Mapping[str, Any]:
    """They may be one name, or a list of names and of names with their figures."""
    if isinstance(traits, Mapping) or is_nothing(traits):
        return read_mapping(traits)
    listed = traits if isinstance(traits, list) else [traits]
    parts = ({one: True} if isinstance(one, str) else read_mapping(one) for one in listed)
    return {name: figures for part in parts for name, figures in part.items()}


_IN_ROUNDS = re.compile("[1-9][0-9]{0,3} rounds?")
_ANYONE = Kind("combatant", optional=True)
