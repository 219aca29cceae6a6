"""The smallest edits that turn a base's rule into another, each with its entry for `changes`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from .._base.diagnostics import ContentError, Report
from .._base.source import Source, Span
from .._load.changes import ChangeReader
from .._load.declarations import Declaration, RuleId
from .._load.edits import Edit, Key, origin_of
from .._load.nodes import Mapping, Scalar, as_nodes, entries, listed
from .._load.packs import Pack
from .._load.paths import Place
from .._load.pins import names_of, pin_of
from .._load.schema import own_schema, schema_of_section
from .._load.stacking import Stack
from .data import ABSENT, data_of, matched

_NOWHERE = Span(Source(""))


@dataclass(frozen=True)
class Wanted:
    """What a change does, and one way to write it."""

    path: tuple[Key, ...]
    action: str
    new: Any
    before: Span | None
    entry: dict[str, Any]


class _NoWayToSayError(Exception):
    """No path leads there, so a larger part must be replaced."""


class Reader(ChangeReader):
    """Reads a pack's changes one at a time, against a stack that lacks them."""

    def __init__(self, pack: Pack, stack: Stack, instead: Iterable[Declaration] = ()) -> None:
        rules = {rule.key: rule for rule in (*stack.rules, *instead)}
        super().__init__(pack, rules, stack.other_names, stack.renames, Report())

    def edits_of(self, change: Any) -> list[Edit]:
        """Empty for one that is wrong."""
        try:
            return self._change(as_nodes(change, _NOWHERE))
        except ContentError:
            return []

    def place_at(self, path: str) -> Place | None:
        try:
            return self._paths.find(Scalar.at(path, _NOWHERE), may_be_new=False)
        except ContentError:
            return None

    def edits_of_option(self, name: Scalar, value: Scalar) -> list[Edit]:
        return self._option(name, value)

    @property
    def rule_ids(self) -> list[RuleId]:
        return list(self._rules)

    def has(self, rule: RuleId) -> bool:
        return rule in self._rules

    def root(self, key: RuleId) -> Place:
        rule = self._rules[key]
        return Place(rule, (), rule.path, rule.body, schema_of_section(rule.section))

    def entry(self, place: Place, node: Any) -> tuple[Place, str]:
        """An entry of a list, by a name if it has one, and else by a pinned number."""
        origins = [origin_of(one) for one in listed(place.node)]
        if origins.count(origin_of(node)) != 1:
            raise _NoWayToSayError
        number = origins.index(origin_of(node))
        node = listed(place.node)[number]
        names = [name for name in names_of(node) if name.replace(".", "_", 1).isidentifier()]
        for name in (*names, pin_of(listed(place.node), number)):
            try:
                found = self._paths.entry(place, Scalar.at(name, _NOWHERE))
            except ContentError:
                continue
            if found and found.path == (*place.path, origins[number]):
                return place.inner(origins[number], name, node), str(name)
        raise _NoWayToSayError


class Differ:
    """At the paths in `whole`, the pack replaces all that is there, and goes on doing so."""

    def __init__(self, reader: Reader, whole: Collection[tuple[Key, ...]] = ()) -> None:
        self._reader, self._whole = reader, whole

    def of_rule(self, rule: RuleId, old: Any, new: Any) -> list[Wanted]:
        root = self._reader.root(rule)
        return [self.replacement(root, new)] if new is ABSENT else self.between(root, old, new)

    def between(self, place: Place, old: Any, new: Any) -> list[Wanted]:
        """`old` is not the place's own node where the pack also changes the rule's parent."""
        if repr(data_of(old)) == repr(new):
            return []
        try:
            if place.path not in self._whole:
                if isinstance(old, Mapping) and isinstance(new, dict):
                    return list(self._in_mapping(place, old, new))
                if isinstance(old, list) and isinstance(new, list) and new:
                    return list(self._in_list(place, old, new))
        except _NoWayToSayError:
            pass
        return [self.replacement(place, new)]

    def replacement(self, place: Place, new: Any) -> Wanted:
        was = {} if place.node is None else {"was": data_of(place.node)}
        if new is ABSENT:
            entry = {"remove": place.shown, **(was if place.path else {})}
            return self._tried(Wanted(place.path, "delete", None, None, entry))
        entry = {"change": place.shown, **was, "to": new}
        return self._tried(Wanted(place.path, "put", new, None, entry))

    def _tried(self, wanted: Wanted) -> Wanted:
        edits = self._reader.edits_of(wanted.entry)
        if wanted.path and [(e.path, e.before) for e in edits] != [(wanted.path, wanted.before)]:
            raise _NoWayToSayError
        return wanted

    def _in_mapping(self, place: Place, old: Mapping, new: dict[str, Any]) -> Iterator[Wanted]:
        in_order = [key for key in old if key in new] + [key for key in new if key not in old]
        if place.path == ("rows",) and in_order != list(new):
            raise _NoWayToSayError
        written = dict(entries(place.node))
        for key in dict.fromkeys([*old, *new]):
            inner = place.inner(key, key, written.get(key))
            if key not in new:
                yield self.replacement(inner, ABSENT)
            elif key in old:
                yield from self.between(inner, old[key], new[key])
            else:
                yield self._addition(place, inner, key, new[key])

    def _addition(self, place: Place, inner: Place, key: str, new: Any) -> Wanted:
        if not place.path or key in own_schema(place.schema, place.node).get("properties", ()):
            try:
                return self.replacement(inner, new)
            except _NoWayToSayError:
                pass
        entry = {"change": place.shown, "add": {key: new}}
        return self._tried(Wanted(inner.path, "put", new, None, entry))

    def _in_list(self, place: Place, old: list[Any], new: list[Any]) -> Iterator[Wanted]:
        sources = matched(data_of(old), new)
        for number in sorted(set(range(len(old))) - set(sources)):
            yield self.replacement(self._reader.entry(place, old[number])[0], ABSENT)
        waiting: list[Any] = []
        for source, data in zip(sources, new, strict=True):
            if source is None:
                waiting.append(data)
                continue
            if waiting:
                yield self._insertion(place, old, waiting, old[source])
                waiting = []
            if data_of(old[source]) != data:
                yield from self.between(
                    self._reader.entry(place, old[source])[0], old[source], data
                )
        if waiting:
            yield self._insertion(place, old, waiting, None)

    def _insertion(self, place: Place, old: list[Any], new: list[Any], follower: Any) -> Wanted:
        entry: dict[str, Any] = {"change": place.shown}
        wanted = Wanted(place.path, "insert", new, None, entry)
        if follower is not None:
            entry["before"] = self._reader.entry(place, follower)[1]
            wanted = replace(wanted, before=origin_of(follower))
        entry["add"] = new[0] if len(new) == 1 and isinstance(new[0], str) else new
        (edit,) = self._reader.edits_of(self._tried(wanted).entry)
        # Where order makes no difference, adding what is already there does nothing.
        if not edit.is_ordered and any(one in data_of(old) for one in new):
            raise _NoWayToSayError
        return wanted
