"""Works out the formulas that need no fight: those in prose, and the cells of computed tables."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from rulewright_runtime.tooling import MOST_DIGITS

from .expressions import Binary, Conditional, Constant, Expr, Function, ListOf, Name, Param, Unary

_HUGE = 10 ** (4 * MOST_DIGITS)
OPERATORS: Mapping[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda dividend, divisor: Fraction(dividend) / divisor if divisor else None,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "and": lambda left, right: left and right,
    "or": lambda left, right: left or right,
    "in": lambda entry, entries: entry in entries,
    "not in": lambda entry, entries: entry not in entries,
    "floor": math.floor,
    "ceil": math.ceil,
    "abs": abs,
    "min": min,
    "max": max,
}


def fold(expr: Expr, known: Mapping[str, int] | None = None) -> Any:
    """The formula's number or flag; None when it depends on anything but params and `known`."""

    def local(leaf: Expr) -> int | None:
        is_local = known and isinstance(leaf, Name) and leaf.storage == "local"
        return known.get(leaf.name) if is_local else None  # type: ignore[union-attr]

    value = fold_with(expr, local)
    return None if isinstance(value, str | tuple) else value


def fold_with(expr: Expr, value_of: Callable[[Expr], Any]) -> Any:
    """`value_of` gives what it knows of the fight, or None. A choice is its id, and none is ""."""
    match expr:
        case Constant() | Param():
            return "" if expr.value is None else expr.value
        case Unary():
            operand = fold_with(expr.operand, value_of)
            if expr.operator == "-":
                return -operand if _is_number(operand) else None
            return None if operand is None else not operand
        case Conditional():
            test = fold_with(expr.test, value_of)
            return (
                None if test is None else fold_with(expr.then if test else expr.otherwise, value_of)
            )
        case Binary() if expr.type.base != "list":
            return _apply(expr.operator, (expr.left, expr.right), value_of)
        case Function():
            return _apply(expr.name, expr.arguments, value_of)
        case ListOf():
            entries = tuple(fold_with(entry, value_of) for entry in expr.entries)
            return None if None in entries or "" in entries else entries
    return value_of(expr)


def _apply(name: str, arguments: tuple[Expr, ...], value_of: Callable[[Expr], Any]) -> Any:
    values = [fold_with(argument, value_of) for argument in arguments]
    if name not in OPERATORS or not _accepts(name, values):
        return None
    result = OPERATORS[name](*values)
    is_huge = _is_number(result) and max(abs(result.numerator), result.denominator) >= _HUGE
    return None if is_huge else result


def _accepts(name: str, values: list[Any]) -> bool:
    """Types alone do not tell: a number may turn out to be none, and so does a part in error."""
    if None in values:
        return False
    if name in ("==", "!=", "and", "or"):
        return True
    if name in ("in", "not in"):
        return isinstance(values[1], tuple)
    if name in ("min", "max") and len(values) == 1:
        entries = values[0]
        return isinstance(entries, tuple) and bool(entries) and all(map(_is_number, entries))
    return all(map(_is_number, values))


def _is_number(value: object) -> bool:
    return isinstance(value, int | Fraction)
