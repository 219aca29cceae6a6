"""The three things that a change can do to a rule of any kind, and how a rule is derived."""

from __future__ import annotations

import re
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from .._base.source import Span
from .declarations import RuleId
from .nodes import Mapping, Node, Scalar, Sequence, entries, listed
from .pasted import SIGNS

# A mapping's key; or for an entry of a list, where it was first written, which no other pack's
# insertions can shift.
Key = str | Span
# What a derived rule does not take from its parent.
_NOT_INHERITED = ("name", "rulings", "from", "hidden")
# Mappings that are one value, and so are replaced whole.
_WHOLE_VALUES = ("name", "text", "key_name", "notation", "wording", "phrase", "denial", "cost")


@dataclass(frozen=True, eq=False)
class Edit:
    """`path` leads from the rule's body. An insertion's ends at the list, and `before` is the
    entry that is to follow the new ones, if any."""

    pack: str
    span: Span
    rule: RuleId
    path: tuple[Key, ...]
    # The whole path as a reader would write it.
    shown: str
    action: Literal["put", "delete", "insert"]
    new: Node | None = None
    old: Node | None = None
    before: Span | None = None
    # Whether the order of the list matters.
    is_ordered: bool = False

    def overlaps(self, other: Edit) -> bool:
        pairs = zip(self.path, other.path, strict=False)
        return self.rule == other.rule and all(one == two for one, two in pairs)


def origin_of(entry: Node) -> Span:
    origin: Span = getattr(entry, "origin", entry.span)
    return origin


def applied(body: Mapping, edits: list[Edit]) -> Mapping:
    """A copy, since the original may be shared through a YAML alias or with another view."""
    # An entry leaves its list last, so that another pack's insertion beside it keeps its place.
    for edit in sorted(edits, key=lambda e: e.action == "delete" and isinstance(e.path[-1], Span)):
        body = _edited(body, edit.path, edit)
    return body


def _edited(node: Any, path: tuple[Key, ...], edit: Edit) -> Any:
    if not path:
        return edit.new if edit.action != "insert" else _with_insertion(node, edit)
    key, rest = path[0], path[1:]
    if isinstance(key, Span):
        edited = Sequence.at(edit.span if node is None else node.span)
        for entry in listed(node):
            inner = _edited(entry, rest, edit) if origin_of(entry) == key else entry
            if inner is not entry and inner is not None:
                inner = copy(inner)
                inner.origin = key
            edited += [] if inner is None else [inner]
        return edited
    if not isinstance(node, Mapping) and listed(node):
        # Another pack has put something else here, which is reported as a clash.
        return node
    mapping = Mapping.at(edit.span if node is None else node.span, entries(node))
    if key in mapping or edit.action != "delete":
        mapping[key] = _edited(mapping.get(key), rest, edit)
    if mapping.get(key, "") is None:
        del mapping[key]
    return mapping


def _with_insertion(node: Node | None, edit: Edit) -> Sequence:
    old = listed(node)
    place = next((n for n, one in enumerate(old) if origin_of(one) == edit.before), len(old))
    there = [] if edit.is_ordered else [spelt(one) for one in old]
    new = [one for one in listed(edit.new) if spelt(one) not in there]
    return Sequence.at(edit.span if node is None else node.span, old[:place] + new + old[place:])


def derived(parent: Mapping, own: Mapping) -> Mapping:
    dropped = (*_NOT_INHERITED, *(("default",) if {"allows", "habits"} & set(parent) else ()))
    inherited = Mapping.at(own.span, (pair for pair in parent.items() if pair[0] not in dropped))
    merged = _merged(inherited, own)
    del merged["from"]
    return merged


def _merged(below: Mapping, above: Mapping) -> Mapping:
    merged = Mapping.at(above.span, below)
    for key, new in above.items():
        old = merged.get(key)
        are_both = isinstance(old, Mapping) and isinstance(new, Mapping)
        merged[key] = _merged(old, new) if are_both and key not in _WHOLE_VALUES else new  # type: ignore[arg-type]
    return merged


def spelt(node: object) -> Any:
    """A node with the differences of mere spelling taken out."""
    if isinstance(node, dict):
        return {str(key): spelt(value) for key, value in node.items()}
    if isinstance(node, list):
        return [spelt(entry) for entry in node]
    if node is None or (isinstance(node, Scalar) and node.is_null):
        return None
    return _spelt_text(str(node))


@lru_cache(maxsize=16384)
def _spelt_text(text: str) -> str:
    text = _IDLE_SPACE.sub("", " ".join(text.translate(_SIGNS).split())).lstrip("+")
    return _FLAGS.get(text.lower(), text)


_SIGNS = str.maketrans(SIGNS)
_IDLE_SPACE = re.compile(r" (?!\w)|(?<!\w) ")
_FLAGS = {"true": "true", "yes": "true", "false": "false", "no": "false"}
