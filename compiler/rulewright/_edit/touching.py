"""Which parts of a rule an edit has touched, by where they are written."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from .._base.source import Span
from .._load.edits import Edit, origin_of
from .._load.nodes import Mapping, Scalar, entries, listed
from .data import data_of


def _nodes(node: Any) -> Iterator[Any]:
    yield node
    for inner in node.values() if isinstance(node, dict) else listed(node) if node else ():
        if inner is not node:
            yield from _nodes(inner)


def _holding(edit: Edit, body: Any) -> Iterator[Any]:
    """The parts of the edited body that have what the edit wrote."""
    written = [data_of(one) for one in listed(edit.new)]
    for one in (node for node in _nodes(body) if isinstance(node, Mapping)):
        if data_of(one) in written:
            yield from _nodes(one)
        elif edit.action == "put" and edit.path and data_of(one.get(str(edit.path[-1]))) in written:
            yield from (one, *one.values())


def _on_the_way(edit: Edit, body: Any) -> Iterator[Any]:
    """The parts of the body as it was that lead to the edit's place, or lie under it."""
    way = [body]
    for key in edit.path:
        by_origin = {origin_of(one): one for one in listed(way[-1])}
        way.append(by_origin.get(key) if isinstance(key, Span) else dict(entries(way[-1])).get(key))
    yield from (*way[1:], *_nodes(way[-1]))
    # A modifier or a requirement is known by one of its values.
    if way[2:] and edit.path[-2] != "modify":
        yield from (one for _, one in entries(way[-2]) if isinstance(one, Scalar))


def touched(edit: Edit, old: Any, new: Any) -> set[Span]:
    """`old` and `new` are the rule's body without its edits and with them."""
    nodes = [*_holding(edit, new), *(() if edit.action == "insert" else _on_the_way(edit, old))]
    return {one.span for one in nodes if one is not None}
