"""The built-in functions and their types."""

from __future__ import annotations

from dataclasses import replace

from .._base.source import Span
from .._model import types as t
from .._model.expressions import Expr, Function, ValueOf
from .context import Checker, invalid
from .ordered import extreme, is_ordered
from .typing_rules import coerce, listed_entries, number

# Those whose arguments and result have one type each.
_FIXED = {
    "floor": ((t.FRACTION,), t.WHOLE),
    "ceil": ((t.FRACTION,), t.WHOLE),
    "any": ((t.list_of(t.FLAG),), t.FLAG),
    "all": ((t.list_of(t.FLAG),), t.FLAG),
    "distance": ((t.POSITION, t.POSITION), t.WHOLE),
    "toward": ((t.POSITION, t.POSITION, t.WHOLE), t.POSITION),
    "away": ((t.POSITION, t.POSITION, t.WHOLE), t.POSITION),
    "position": ((t.WHOLE, t.WHOLE, t.WHOLE), t.POSITION),
    "way": ((t.POSITION, t.POSITION), t.WHOLE),
    "sees": ((t.POSITION, t.POSITION), t.FLAG),
    "burst": ((t.POSITION, t.WHOLE), t.list_of(t.COMBATANT)),
    "cone": ((t.POSITION, t.POSITION, t.WHOLE), t.list_of(t.COMBATANT)),
    "line": ((t.POSITION, t.POSITION, t.WHOLE), t.list_of(t.COMBATANT)),
    "numbers": ((t.WHOLE, t.WHOLE), t.list_of(t.WHOLE)),
}
# How each is written, for the hint when it is given the wrong number of arguments.
FUNCTIONS = {
    "floor": "x",
    "ceil": "x",
    "abs": "x",
    "min": "a, b",
    "max": "a, b",
    "sum": "list",
    "count": "list",
    "any": "list",
    "all": "list",
    "first": "list",
    "numbers": "least, most",
    "distance": "a, b",
    "toward": "start, goal, steps",
    "away": "start, threat, steps",
    "position": "x, y, z",
    "unlimited": "value",
}
# A value of the game's that has one of these names comes first.
TERRAIN_FUNCTIONS = {
    "way": "start, goal",
    "sees": "a, b",
    "burst": "centre, radius",
    "cone": "origin, aim, length",
    "line": "origin, aim, length",
}


def call_function(checker: Checker, name: str, arguments: list[Expr], span: Span) -> Expr:
    wanted = len(_FIXED[name][0]) if name in _FIXED else 1
    if len(arguments) != wanted and not (name in ("min", "max") and arguments):
        usual = (FUNCTIONS | TERRAIN_FUNCTIONS)[name]
        return checker.error("type.arguments", span, name=name, wanted=usual)
    if any(argument.type.is_invalid for argument in arguments):
        return invalid(span)
    if name in _FIXED:
        kinds, result = _FIXED[name]
        checked = [coerce(checker, one, kind) for one, kind in zip(arguments, kinds, strict=True)]
        return Function(result, span, name, tuple(checked))
    if name == "unlimited":
        if not isinstance(arguments[0], ValueOf):
            return checker.error("type.not-a-value", arguments[0].span, word=name)
        return replace(arguments[0], span=span, unlimited=True)
    if len(arguments) > 1 and is_ordered(checker, arguments[0].type):
        return extreme(checker, name, arguments, span)
    if name == "abs" or len(arguments) > 1:
        numbers = tuple(number(checker, argument) for argument in arguments)
        is_whole = all(one.type.base != "fraction" for one in numbers)
        return Function(t.WHOLE if is_whole else t.FRACTION, span, name, numbers)
    return _over_a_list(checker, name, listed_entries(checker, arguments[0]), span)


def _over_a_list(checker: Checker, name: str, listed: Expr, span: Span) -> Expr:
    entry = listed.type.entry
    if listed.type.is_invalid:
        return listed
    if name == "count":
        return Function(t.WHOLE, span, name, (listed,))
    if name == "first":
        return Function(t.NONE if entry is None else entry.or_none, span, name, (listed,))
    listed = coerce(checker, listed, t.list_of(t.FRACTION))
    return Function(t.FRACTION if entry == t.FRACTION else t.WHOLE, span, name, (listed,))
