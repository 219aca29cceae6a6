"""Follows a change's dotted path to a part of a rule."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from collections.abc import Mapping as AnyMapping
from dataclasses import dataclass, replace
from typing import Any

from rulewright_runtime.tooling import fold, identify, identify_key, nearest

from .._base.diagnostics import ContentError, diagnose
from .declarations import BLOCKS, KIND_OF_SECTION, Declaration, RuleId
from .edits import Key, origin_of
from .nodes import Mapping, Scalar, entries, listed
from .pins import NUMBERED, index_of, names_of, pin_of
from .renames import Renames
from .schema import A_PROCEDURE, own_schema, schema_of_part, schema_of_section
from .tables import columns_of
from .verbs import inputs_after, procedures_in

# Mappings whose keys are the ids of other things. The checker refuses a misspelt one, so `to`
# may create it; anywhere else, a new name takes `add`.
_KEYED_BY_IDS = ("qualities", "traits", "modify", "with", "cost", "answers", "during")


@dataclass(frozen=True)
class Place:
    """`node` is None where nothing is written yet."""

    rule: Declaration
    path: tuple[Key, ...]
    shown: str
    node: Any
    schema: Any

    def inner(self, key: Key, shown: object, node: Any) -> Place:
        schema = schema_of_part(self.schema, self.node, key if isinstance(key, str) else None)
        return Place(self.rule, (*self.path, key), f"{self.shown}.{shown}", node, schema)

    def allows(self, shape: str) -> bool:
        return shape in listed(self.schema.get("type"))

    @property
    def is_list(self) -> bool:
        is_single = self.allows("array") and not isinstance(self.node, Mapping)
        return isinstance(self.node, list) or is_single


class Paths:
    def __init__(
        self,
        rules: AnyMapping[RuleId, Declaration],
        other_names: AnyMapping[str, Sequence[str]],
        renames: Renames,
    ) -> None:
        self._rules, self._other_names, self._renames = rules, other_names, renames
        self._ids: dict[str, set[str]] = defaultdict(set)
        for section, name in rules:
            self._ids[section].add(name)
        # Each number that an entry has been looked up by, with a pin for the entry that was found.
        self.numbers_followed: list[tuple[Scalar, str]] = []

    def _unknown(self, name: Scalar, known: Collection[str]) -> ContentError:
        details = {"name": name, "known": known, "other_names": self._other_names}
        return ContentError([diagnose("unknown-path", name.span, **details)])  # type: ignore[arg-type]

    def identify(self, typed: Scalar, known: Collection[str]) -> Scalar:
        name = Scalar.at(identify(typed, known, self._other_names), typed.span, typed.style)
        return self._renames.current(name, known)

    def _pick(self, typed: Scalar, known: Collection[str]) -> Scalar:
        if (name := self.identify(typed, known)) not in known:
            raise self._unknown(typed, known)
        return name

    def find(self, path: Scalar, may_be_new: bool) -> Place:
        """Raises ContentError where it leads nowhere."""
        parts = path.split_at(".")
        if fold(parts[0]) == "rulings" and len(parts) > 1:
            parts = [*self._home_of_ruling(parts[1]), *parts]
        if self.identify(parts[0], KIND_OF_SECTION) not in KIND_OF_SECTION:
            name = self.identify(parts[0], [name for _, name in self._rules])
            if homes := [one.path for one in self._rules.values() if one.id == name]:
                raise ContentError([diagnose("missing-key.section", name.span, path=homes[0])])
        section = self._pick(parts[0], KIND_OF_SECTION)
        if not parts[1:]:
            raise ContentError([diagnose("missing-key.rule", path.span, section=section)])
        rule = self._rules[section, self._pick(parts[1], self._ids[section])]
        place = Place(rule, (), rule.path, rule.body, schema_of_section(section))
        parts = parts[2:] if rule.is_sound else []
        while parts:
            place, parts = self._descend(place, parts, may_be_new)
        return place

    def _home_of_ruling(self, name: Scalar) -> list[Scalar]:
        homes: dict[str, list[Declaration]] = {}
        for rule in self._rules.values():
            for ruling, _ in entries(rule.body.get("rulings")):
                homes.setdefault(ruling, []).append(rule)
        found = homes[self._pick(name, homes)]
        if len(found) > 1:
            paths = ", ".join(f"{rule.path}.rulings.{name}" for rule in found)
            raise ContentError([diagnose("ambiguous.path", name.span, name=name, options=paths)])
        return [Scalar.at(part, name.span) for part in found[0].key]

    def _descend(
        self, place: Place, parts: list[Scalar], may_be_new: bool
    ) -> tuple[Place, list[Scalar]]:
        # A hook or a moment has a dot in its own name.
        pair = Scalar.at(".".join(parts[:2]), parts[0].span.through(parts[:2][-1].span))
        if (
            place.rule.section == "tables"
            and place.path[:-1] == ("rows",)
            and isinstance(place.node, list)
        ):
            columns = self._columns(place.rule)[: len(place.node)]
            if (name := identify(parts[0], columns, self._other_names)) in columns:
                return list(_entries_under(place))[columns.index(name)], parts[1:]
        if place.path[-2:-1] == ("modify",) and isinstance(place.node, Scalar) and parts == ["add"]:
            # A lone formula is short for `{add: it}`.
            return place, []
        if place.is_list:
            every = list(_entries_under(place))
            if parts[1:] and (entry := self._among(every, place, pair)):
                return entry, parts[2:]
            return self.entry(place, parts[0], every), parts[1:]
        if parts[0] == "with" and parts[1:] and (given := self._after_the_verb(place, parts[1])):
            return given, parts[2:]
        written = dict(entries(place.node))
        if parts[1:] and (pair := self._renames.current(pair, written)) in written:
            return place.inner(pair, pair, written[pair]), parts[2:]
        creatable = self._creatable(place) if may_be_new else []
        known = {*written, *(creatable or ())}
        first = self._renames.current(parts[0], known)
        if place.path[-1:] == ("modify",) and may_be_new and first not in written:
            actions = self._ids["procedures"] | self._ids["maneuvers"]
            is_dotted = self._renames.current(first, actions) in actions
            name = pair if is_dotted else parts[0]
            return place.inner(name, name, None), parts[1 + is_dotted :]
        key = Scalar.at(identify_key(first, known, self._other_names), parts[0].span)
        if key not in written and creatable is not None and key not in creatable:
            raise self._not_in(place, parts[0], [*written, *creatable])
        return place.inner(key, key, written.get(key)), parts[1:]

    def _after_the_verb(self, step: Place, typed: Scalar) -> Place | None:
        """`with.NAME` is that input of a call, however the call is spelt."""
        verbs = procedures_in(step.node) if _is_a_step(step) else []
        if not verbs or (callee := callee_of(verbs[0], self._rules)) is None:
            return None
        after = step.inner(verbs[0], verbs[0], step.node[verbs[0]])
        given = inputs_after(after.node, callee.body)
        if (name := self.identify(typed, given)) not in given:
            return None
        key = name if isinstance(after.node, Mapping) else origin_of(given[name])
        found = after if given[name] is after.node else after.inner(key, name, given[name])
        return replace(found, shown=f"{step.shown}.with.{name}")

    def _not_in(self, place: Place, typed: Scalar, known: list[str]) -> ContentError:
        """A path may have skipped a level, most often `params`."""
        unknown = self._unknown(typed, known)
        parts = sorted(entries(place.node), key=lambda part: part[0] == "params")
        inner = {str(name): f"{key}.{name}" for key, node in parts for name, _ in entries(node)}
        name = identify(typed, inner, self._other_names)
        if name not in inner and not unknown.diagnostics[0]._meant:
            name = nearest(typed, inner)
        if name not in inner:
            return unknown
        whole = f"{place.shown}.{inner[name]}"
        found = diagnose("unknown-path", typed.span, name=typed, known=known, meant=whole)
        return ContentError([replace(found, _meant=inner[name])])

    def _creatable(self, place: Place) -> list[str] | None:
        """The keys that may be new here. None when only the checker can tell."""
        if isinstance(place.node, Scalar) and not place.node.is_null:
            return []
        last, own = (
            place.path[-1:],
            list(own_schema(place.schema, place.node).get("properties", ())),
        )
        if place.rule.section in BLOCKS and place.path[:1] not in (("name",), ("text",)):
            sections = [*last] if last in (("qualities",), ("traits",)) else ["stats", "resources"]
            sections += [] if last else ["conditions"]
            is_named_by_author = last in (("items",), ("rulings",))
            ids = [name for section, name in self._rules if section in sections]
            return [] if is_named_by_author else own + ids
        if place.rule.section == "tables" and place.path[:-1] == ("rows",):
            return own + self._columns(place.rule)
        return None if last and last[0] in _KEYED_BY_IDS else own

    def _columns(self, table: Declaration) -> list[str]:
        homes = (self._rules.get((x, table.body.get("across", ""))) for x in ("choices", "tables"))
        bodies = [one.body for one in homes if one is not None]
        members = bodies[0].get("members", bodies[0].get("rows")) if bodies else ()
        return list(columns_of(table.body, members if isinstance(members, list | dict) else ()))

    def entry(self, place: Place, typed: Scalar, every: list[Place] | None = None) -> Place:
        """An entry of a list, by its number or its name; a step inside another counts too."""
        every = every or list(_entries_under(place))
        if found := self._among(every, place, typed):
            return found
        known = {name for one in every for name in _names_at(one)}
        raise self._unknown(typed, known or [str(n + 1) for n in range(len(listed(place.node)))])

    def _among(self, every: list[Place], place: Place, typed: Scalar) -> Place | None:
        own = [one for one in every if len(one.path) == len(place.path) + 1]
        if numbered := NUMBERED.fullmatch(typed):
            nodes, (number, whole, kind) = [one.node for one in own], numbered.groups()
            index = index_of(nodes, whole, kind) if whole else int(number) - 1
            if index is None:
                details = {"number": number, "path": place.shown, "also": [place.rule.id.span]}
                raise ContentError([diagnose("base-moved.entry", typed.span, **details)])  # type: ignore[arg-type]
            if 0 <= index < len(own):
                self.numbers_followed.append((typed, pin_of(nodes, index)))
                return own[index]
        names = list(map(_names_at, every))
        name = self.identify(typed, {name for own_names in names for name in own_names})
        named = [one for one, own_names in zip(every, names, strict=True) if name in own_names]
        by_id = [one for one in named if dict(entries(one.node)).get("id") == name]
        direct = [one for one in named if len(one.path) == len(place.path) + 1]
        # A call also goes by its lone input, which is most often another step's name.
        own_name = [one for one in named if not _is_only_handed(one, name)]
        named = own_name or named
        direct = [one for one in direct if one in named]
        for found in (by_id, direct, named):
            if len(found) > 1:
                options = ", ".join(one.shown for one in found)
                raise ContentError(
                    [diagnose("ambiguous.path", typed.span, name=typed, options=options)]
                )
            if found:
                return replace(found[0], shown=f"{place.shown}.{name}")
        return None


def callee_of(verb: str, rules: AnyMapping[RuleId, Declaration]) -> Declaration | None:
    return rules.get(("procedures", verb)) or rules.get(("maneuvers", verb))


def _is_a_step(place: Place) -> bool:
    return A_PROCEDURE in place.schema.get("byVerb", ())


def _is_only_handed(place: Place, name: str) -> bool:
    verbs = procedures_in(place.node) if _is_a_step(place) else []
    return bool(verbs) and place.node[verbs[0]] == name != place.node.get("as")


def _names_at(place: Place) -> list[str]:
    return [*names_of(place.node), *(procedures_in(place.node) if _is_a_step(place) else ())]


def _entries_under(place: Place) -> Iterator[Place]:
    if isinstance(place.node, Mapping):
        for key, node in place.node.items():
            if isinstance(node, Scalar):
                continue
            inner = place.inner(key, key, node)
            if isinstance(node, Mapping) or "byVerb" in inner.schema.get("items", ()):
                yield from _entries_under(inner)
        return
    for number, node in enumerate(listed(place.node), 1):
        yield (inner := place.inner(origin_of(node), number, node))
        if "byVerb" in inner.schema:
            yield from _entries_under(inner)
