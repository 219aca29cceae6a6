"""Works out the formulas that no generated code does: constant ones, and questions of odds."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from rulewright_runtime.tooling import MOST_DIGITS, DiceCode, RuleError, dice_of

from .expressions import (
    AS_DICE,
    WITH_TAG,
    Binary,
    Conditional,
    Constant,
    Expr,
    Function,
    ListOf,
    Name,
    Param,
    Unary,
)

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
    AS_DICE: DiceCode.of,
    WITH_TAG: DiceCode.tagged,
    "dice": dice_of,
    "doubled": lambda dice: dice * 2,
    "stepped": DiceCode.stepped,
}
_SIGNS: Mapping[str, Callable[..., Any]] = {"-": operator.neg, "not": operator.not_}


class Unworkable(Exception):
    """A part of a formula was given values that it cannot take."""

    def __init__(self, part: Expr) -> None:
        self.part = part


def evaluate(
    expr: Expr,
    value_of: Callable[[Expr], Any],
    vetted: Callable[[Any], Any],
    operators: Mapping[str, Callable[..., Any]] = OPERATORS,
) -> Any:
    """`value_of` reads the fight. Each result goes through `vetted`, which may raise."""

    def walk(part: Expr) -> Any:
        parts: tuple[Expr, ...]
        match part:
            case Constant() | Param():
                return "" if part.value is None else part.value
            case Conditional():
                return walk(part.then if walk(part.test) else part.otherwise)
            case Unary():
                apply, parts = _SIGNS[part.operator], (part.operand,)
            case Binary() if part.type.base != "list":
                apply, parts = operators.get(part.operator, _refuse), (part.left, part.right)
            case Function():
                apply, parts = operators.get(part.name, _refuse), part.arguments
            case ListOf():
                apply, parts = (lambda *entries: entries), part.entries
            case _:
                return value_of(part)
        values = list(map(walk, parts))
        # Python would add texts, and multiply lists.
        if (
            isinstance(part, Binary)
            and part.operator in "+-*/"
            and not all(_is_number(one) or isinstance(one, DiceCode) for one in values)
        ):
            raise Unworkable(part)
        try:
            return vetted(apply(*values))
        except (TypeError, ValueError, AttributeError):
            raise Unworkable(part) from None

    return walk(expr)


def fold(expr: Expr, known: Mapping[str, int] | None = None) -> Any:
    """Its number, flag or dice; None when it depends on anything but params and `known`."""

    def local(leaf: Expr) -> int | None:
        is_local = known and isinstance(leaf, Name) and leaf.storage == "local"
        return known.get(leaf.name) if is_local else None  # type: ignore[union-attr]

    value = fold_with(expr, local)
    return None if isinstance(value, str | tuple) else value


def fold_with(expr: Expr, value_of: Callable[[Expr], Any]) -> Any:
    """`value_of` gives what it knows of the fight, or None. A choice is its id, and none is ""."""

    def known(leaf: Expr) -> Any:
        if (value := value_of(leaf)) is None:
            raise Unworkable(leaf)
        return value

    try:
        return evaluate(expr, known, _foldable)
    except (Unworkable, RuleError):
        return None


def _foldable(value: Any) -> Any:
    """A division by zero, a huge number and a list with none in it are left to the fight."""
    is_huge = _is_number(value) and max(abs(value.numerator), value.denominator) >= _HUGE
    if value is None or is_huge or (isinstance(value, tuple) and "" in value):
        raise ValueError
    return value


def _refuse(*_: Any) -> None:
    raise TypeError


def _is_number(value: object) -> bool:
    return isinstance(value, int | Fraction)
