"""Reads a pack's `changes` as edits, against the rules as the packs that it extends leave them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from collections.abc import Mapping as AnyMapping
from dataclasses import replace
from typing import Any

from .._base.diagnostics import ContentError, Report, diagnose
from .._base.source import Span
from .._base.yaml_text import yaml_inline
from .declarations import BLOCKS, Declaration, RuleId
from .edits import Edit, origin_of, spelt
from .moves import relocated
from .nodes import Mapping, Scalar, entries, is_true, listed
from .packs import Pack
from .paths import Paths, Place
from .renames import Renames

# What each kind of change has, and what else it may have.
_FORMS = {
    ("change", "to"): {"was"},
    ("change", "add"): {"before", "after"},
    ("change", "prefer"): set(),
    ("remove",): {"was"},
}
_PIN = re.compile(r"@[-0-9a-f]+")
_BORNE = (("items", "qualities"), ("creatures", "traits"))
# Lists in which the place of an entry makes no difference.
_UNORDERED = ("allows", "members", "requires", "triggers", "forbid", "when", "until", "drop")


def changes_of(pack: Pack) -> Iterator[Mapping]:
    for file in pack.files:
        yield from listed(file.top.get("changes")) if file.sound("changes") else ()


def pin_names(change: Mapping) -> dict[str, str]:
    """For each of its texts that may have numbers, the key that `pinned` has for it."""
    verb = "change" if "change" in change else "remove"
    sides = (side for side in ("before", "after") if side in change)
    return {verb: str(change[verb])} | {x: f"{change[verb]} {x} {change[x]}" for x in sides}


def _in_new_names(node: Any, renames: Renames) -> Any:
    if isinstance(node, dict):
        return {_in_new_names(k, renames): _in_new_names(v, renames) for k, v in node.items()}
    if isinstance(node, list):
        return [_in_new_names(entry, renames) for entry in node]
    return renames.reworded(node)


class ChangeReader:
    def __init__(
        self,
        pack: Pack,
        rules: AnyMapping[RuleId, Declaration],
        other_names: AnyMapping[str, Sequence[str]],
        renames: Renames,
        report: Report,
    ) -> None:
        self._renames = renames
        self._pack, self._rules, self._other_names, self._report = pack, rules, other_names, report
        self._paths = Paths(rules, other_names, renames)
        self._pinned = {
            str(written): pinned
            for file in pack.files
            if file.sound("pinned")
            for written, pinned in entries(file.top.get("pinned"))
        }
        # What `pinned` should now say, for the changes that have been read.
        self.pins: dict[Scalar, str] = {}

    def edits(self) -> list[Edit]:
        found: list[Edit] = []
        for name, value in entries(self._pack.manifest.get("options")):
            found += self._option(name, value)
        for change in changes_of(self._pack):
            try:
                found += self._change_wherever_it_is(change)
            except ContentError as error:
                is_alone = all(rule.pack == self._pack.id for rule in self._rules.values())
                if is_alone and not self._pack.bases and error.diagnostics[0]._name:
                    self._report.error("missing-key.extends", self._pack.manifest["id"].span)
                else:
                    self._report.extend(error.diagnostics)
        return found

    def _edit(self, span: Span, place: Place, action: Any, new: Any = None, **more: Any) -> Edit:
        where = place.rule.key, place.path, place.shown
        return Edit(self._pack.id, span, *where, action, new, place.node, **more)

    def _option(self, typed: Scalar, value: Scalar) -> list[Edit]:
        known = [name for section, name in self._rules if section == "options"]
        if (name := self._paths.identify(typed, known)) not in known:
            details = {"name": typed, "known": known, "other_names": self._other_names}
            self._report.error("unknown-name.option", typed.span, **details)
            return []
        place = self._paths.find(Scalar.at(f"options.{name}.default", typed.span), True)
        return [self._edit(typed.span, place, "put", value)] if place.rule.is_sound else []

    def _change_wherever_it_is(self, change: Mapping) -> list[Edit]:
        """As a former id, a former path is followed only where it now leads nowhere."""
        try:
            return self._change(change)
        except ContentError as error:
            is_lost = error.diagnostics[0].code == "unknown-path"
            if not (move := is_lost and relocated(change, self._renames.moved)):
                raise
        old, there = move
        self._renames.moves_followed.add((there.get("change", there.get("remove", old)).span, old))
        return self._change(there)

    def _change(self, change: Mapping) -> list[Edit]:
        keys = set(change)
        if not any(set(own) <= keys <= {*own, *more} for own, more in _FORMS.items()):
            raise ContentError([diagnose("missing-key.change", change.span)])
        if "prefer" in change:
            return []
        self._paths.numbers_followed.clear()
        verb = "change" if "change" in change else "remove"
        texts = pin_names(change)
        followed = Mapping.at(change.span, change)
        followed |= {key: self._with_pins(change[key], name) for key, name in texts.items()}
        edits = self._edits_of(followed, followed[verb])
        for key, name in texts.items():
            self._note_pins(change[key], followed[key], name)
        return edits

    def _with_pins(self, written: Scalar, name: str) -> Scalar:
        """The pins of `pinned` count only for the very text that they were made for."""
        pinned = self._pinned.get(name, written)
        if _PIN.sub("", pinned) != _PIN.sub("", written) or pinned == written:
            return written
        return Scalar.at(pinned, written.span, written.style)

    def _note_pins(self, written: Scalar, followed: Scalar, name: str) -> None:
        found = {(typed, typed.span.column): pin for typed, pin in self._paths.numbers_followed}
        parts = []
        for own, typed in zip(written.split("."), followed.split_at("."), strict=True):
            number, _, pin = found.get((typed, typed.span.column), "").partition("@")
            is_bare = pin and own.strip().isdigit()
            parts.append(f"{own.strip()}@{pin}" if is_bare else own)
            if is_bare and int(own) != int(number):
                self._report.warning("base-moved.followed", written.span, old=own, new=number)
        if ".".join(parts) != written:
            self.pins[Scalar.at(name, written.span)] = ".".join(parts)

    def _edits_of(self, change: Mapping, path: Scalar) -> list[Edit]:
        if "remove" in change and (heir := self._with_an_inherited_quality(path)):
            if "was" in change:
                self._check_was(heir, change["was"])
            return [self._edit(path.span, heir, "put", Scalar.at("false", path.span))]
        place = self._paths.find(path, may_be_new="change" in change)
        if not place.rule.is_sound:
            return []
        if "add" in change:
            return list(self._additions(path.span, place, change))
        if place.rule.section == "options" and not place.path and "to" in change:
            is_value = not isinstance(change["to"], Mapping)
            key = place.node.key("default")
            place = place.inner(key, key, place.node[key]) if is_value else place
        if "was" in change:
            self._check_was(place, change["was"])
        if "remove" in change:
            return [self._edit(path.span, place, "delete")]
        if not place.path and not isinstance(change["to"], Mapping):
            raise ContentError([diagnose("wrong-shape.rule", change["to"].span)])
        return [self._edit(path.span, place, "put", change["to"])]

    def _with_an_inherited_quality(self, path: Scalar) -> Place | None:
        """Deleting it would do nothing, since the item that this starts from still has it."""
        if "qualities" not in path.lower() and "traits" not in path.lower():
            return None
        place = self._paths.find(path, may_be_new=True)
        is_quality = (place.rule.section, *place.path[:-1]) in _BORNE
        return place if is_quality and self._inherited(replace(place, node=None)) else None

    def _inherited(self, place: Place) -> Any:
        """What an item or creature has from the one that it starts from."""
        rule, node = place.rule, place.node
        for _ in self._rules if rule.section in BLOCKS else ():
            parent = self._rules.get((rule.section, str(rule.body.get("from"))))
            if node is not None or parent is None:
                break
            rule, node = parent, parent.body
            for key in place.path:
                node = dict(entries(node)).get(key)
        return node

    def _check_was(self, place: Place, was: Any) -> None:
        node = self._inherited(place)
        if _undescribed(spelt(was)) == _undescribed(spelt(node)):
            return
        if spelt(_in_new_names(was, self._renames)) == spelt(node):
            for word in re.findall(r"\w+", yaml_inline(was)):
                self._renames.successor(word, was.span)
        else:
            also = [(node if node is not None else place.rule.id).span]
            self._report.error("base-moved.value", was.span, found=yaml_inline(node), also=also)

    def _additions(self, span: Span, place: Place, change: Mapping) -> Iterator[Edit]:
        new, sides = change["add"], [side for side in ("before", "after") if side in change]
        if len(sides) > 1:
            details = {"one": "before", "other": "after"}
            raise ContentError([diagnose("missing-key.either", change.span, **details)])  # type: ignore[arg-type]
        if not listed(new) or new == {}:
            raise ContentError([diagnose("empty", change.key("add").span)])
        # A second entry under `cost` is another way to pay, which is not what "add" suggests.
        if place.path == ("cost",) and isinstance(place.node, Scalar):
            raise ContentError([diagnose("misplaced.add", span, path=place.shown)])
        if place.is_list:
            yield self._insertion(span, place, change, sides)
            return
        is_value = isinstance(place.node, Scalar) and not place.node.is_null
        is_traits = (place.rule.section, *place.path) == ("creatures", "traits")
        if sides or is_value or not (is_traits or place.allows("object")):
            raise ContentError([diagnose("misplaced.add", span, path=place.shown)])
        is_qualities = is_traits or place.path[-1:] == ("qualities",)
        if is_qualities and all(isinstance(one, Scalar) for one in listed(new)):
            new = Mapping.at(new.span, ((one, Scalar.at("true", one.span)) for one in listed(new)))
        if not isinstance(new, Mapping):
            raise ContentError([diagnose("wrong-shape.addition", new.span, path=place.shown)])
        there = dict(entries(place.node))
        is_block = place.rule.section in BLOCKS and not place.path
        kinds = place.path[-1:] if is_qualities else ("stats", "resources", "conditions") * is_block
        known = [name for section, name in self._rules if section in kinds]
        for typed, node in new.items():
            if (key := self._paths.identify(typed, known)) in there:  # type: ignore[arg-type]
                also = [place.node.key(key).span]
                self._report.error("duplicate.added", key.span, name=key, also=also)
            else:
                yield self._edit(key.span, place.inner(key, key, None), "put", node)

    def _insertion(self, span: Span, place: Place, change: Mapping, sides: list[str]) -> Edit:
        before = None
        if sides:
            anchor = self._paths.entry(place, change[sides[0]])
            place = self._list_around(anchor, place)
            origins = [*map(origin_of, listed(place.node)), None]
            before = origins[origins.index(origin_of(anchor.node)) + (sides[0] == "after")]
        is_modifiers = place.path[-2:-1] == ("modify",)
        is_ordered = place.path[-1] not in _UNORDERED and not is_modifiers
        is_ordered |= place.path == ("members",) and is_true(place.rule.body.get("ordered"))
        return self._edit(
            span, place, "insert", change["add"], before=before, is_ordered=is_ordered
        )

    @staticmethod
    def _list_around(anchor: Place, outer: Place) -> Place:
        """The list that an entry is in, which may be inside another step."""
        node = outer.node
        for key in anchor.path[len(outer.path) : -1]:
            is_entry = isinstance(key, Span)
            node = next(one for one in node if origin_of(one) == key) if is_entry else node[key]
        return Place(outer.rule, anchor.path[:-1], outer.shown, node, outer.schema)


def _undescribed(data: Any) -> Any:
    """A base has not moved just because its texts now say what they describe."""
    if not isinstance(data, dict):
        return list(map(_undescribed, data)) if isinstance(data, list) else data
    rest = {key: _undescribed(one) for key, one in data.items() if key != "describes"}
    return rest["text"] if set(rest) == {"text"} else rest
