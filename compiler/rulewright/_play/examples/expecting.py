"""`expect`: reads a path from the fight, and compares it with what was written."""

from __future__ import annotations

import json
from fractions import Fraction
from typing import Any

from rulewright_runtime.tooling import (
    Action,
    DiceCode,
    Fight,
    Kind,
    Piece,
    Position,
    Problem,
    Roll,
    SheetError,
    attribute_name,
    is_nothing,
    piece_reference,
    plain,
    read_flag,
    read_member,
    read_path,
    read_position,
    read_value,
)

from ..._load import nodes
from ..._model.rules import Rules


def value_at(fight: Fight, rules: Rules | None, result: Action | None, path: str) -> Any:
    first, *rest = path.split(".")
    if first == "fight":
        known = {"round": fight.round, "order": fight.order, "active": fight.active}
        return _pick(known, ".".join(rest))
    if first != "result":
        return read_path(fight, path)
    assert rules is not None
    found: Any = result
    for number, name in enumerate(rest):
        if isinstance(found, Piece):
            return read_member(found, rest[number:])
        attributes = {key: key for key in ("total", "kept", "rolled") if isinstance(found, Roll)}
        if isinstance(found, Action):
            action = rules.actions[found.id]
            named = (*(one.named for one in action.inputs), *action.named)
            attributes = {key: key for key in ("cancelled", "actor")}
            attributes |= {one.name: attribute_name(one.name) for one in named}
        if isinstance(found, Roll) and name in rules.tags and name not in attributes:
            found = found.tagged(name)
        else:
            found = getattr(found, _pick(attributes, name))
    return found


def _pick(known: dict[str, Any], name: str) -> Any:
    if name not in known:
        raise SheetError(Problem("unknown-name.result", name, known=known))
    return known[name]


def matches(fight: Fight, found: Any, written: Any) -> bool:
    """What was written is read as the kind of thing that was found."""
    match found:
        case None:
            return is_nothing(written)
        case bool():
            return found == read_flag(written)
        case int() if str(written).lower() in ("true", "false") and found in (0, 1):
            return bool(found) == read_flag(written)
        case int() | Fraction():
            return not is_nothing(written) and bool(
                found == read_value(fight.game.form, Kind("fraction"), written)
            )
        case DiceCode():
            return found == fight.game.form.read_dice(written)
        case Roll():
            return matches(fight, found.total, written)
        case Position():
            return found == read_position(fight.form, written)
        case Piece():
            return written in (found.name, piece_reference(found))
        case tuple():
            is_alike = isinstance(written, list) and len(written) == len(found)
            return is_alike and all(
                matches(fight, *pair) for pair in zip(found, written, strict=True)
            )
        case dict():
            is_alike = isinstance(written, dict) and set(written) == set(found)
            return is_alike and all(matches(fight, found[key], written[key]) for key in found)
    return bool(found == fight.game.form.identify(written, [str(found)]))


def shown(value: Any) -> str:
    is_node = isinstance(value, nodes.Scalar | nodes.Mapping | nodes.Sequence)
    data = nodes.plain(value) if is_node else plain(value)
    return json.dumps(data, ensure_ascii=False).replace('"', "").replace("null", "none")
