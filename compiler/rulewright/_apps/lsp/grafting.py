"""Sees what a change writes as the part of a rule that it will become."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..._base.diagnostics import ContentError
from ..._load.edits import origin_of
from ..._load.nodes import Mapping, Scalar, listed
from ..._load.paths import Paths
from ..._load.stacking import Stack
from .shapes import Shape, Spot


def spot_at(path: Scalar, stack: Stack) -> Spot | None:
    """Where a change's path leads."""
    rules = {rule.key: rule for rule in stack.rules}
    try:
        place = Paths(rules, stack.other_names, stack.renames).find(path, may_be_new=True)
    except ContentError:
        return None
    rule, top = place.rule, Spot(None, Shape.of_file("rules"))
    spot = top.inner(Scalar.at(rule.section, path.span), None).inner(rule.id, rule.body)
    for key in place.path:
        if isinstance(key, str):
            spot = spot.inner(Scalar.at(key, path.span), spot.get(key))
        else:
            found = (entry for entry in listed(spot.node) if origin_of(entry) == key)
            spot = spot.inner(None, next(found, None))
    return spot


def _grafted(spot: Spot, stack: Stack) -> Spot | None:
    if spot.key not in ("to", "add", "was") or spot.holder.shape.name != "change":
        return None
    path = spot.holder.get("change") or spot.holder.get("remove")
    if not isinstance(path, Scalar) or (target := spot_at(path, stack)) is None:
        return None
    is_one_entry = isinstance(spot.node, Mapping) and not target.shape.allows("object")
    if is_one_entry and target.shape.allows("array"):
        return target.inner(None, spot.node)
    shape = target.parent.shape.inner(target.key) if target.parent else target.shape
    return replace(target, node=spot.node, shape=shape.fitted(spot.node))


def walk_grafted(spot: Spot, stack: Stack) -> Iterator[tuple[Scalar | None, Spot]]:
    """Each spot, with its key as the file has it."""
    graft = _grafted(spot, stack)
    yield (None, graft) if graft else (spot.key, spot)
    for child in (graft or spot).children():
        yield from walk_grafted(child, stack)
