"""Choices that are in order, such as sizes. Their members count as their places in it."""

from __future__ import annotations

from .._base.source import Span
from .._model import expressions as e
from .._model import types as t
from .._model.expressions import Expr
from .context import Checker
from .members import required
from .syntax import COMPARISONS
from .typing_rules import coerce


def is_ordered(checker: Checker, kind: t.Type) -> bool:
    return kind.base == "choice" and kind.name in checker.ordered


def placed(checker: Checker, expr: Expr) -> Expr:
    if not is_ordered(checker, expr.type):
        return expr
    return e.Function(t.WHOLE, expr.span, e.PLACE, (required(expr),))


def in_order(checker: Checker, operator: str, left: Expr, right: Expr, span: Span) -> Expr:
    """Two are compared, or are so many steps apart; or one is moved by so many."""
    if operator in COMPARISONS or (operator == "-" and not right.type.is_number):
        places = placed(checker, left), placed(checker, coerce(checker, right, left.type))
        return e.Binary(t.FLAG if operator in COMPARISONS else t.WHOLE, span, operator, *places)
    steps = coerce(checker, right, t.WHOLE)
    moved = e.Binary(t.WHOLE, span, operator, placed(checker, left), steps)
    return e.Function(left.type, span, e.AT_PLACE, (moved,))


def extreme(checker: Checker, name: str, members: list[Expr], span: Span) -> Expr:
    kind = members[0].type.required
    places = tuple(placed(checker, coerce(checker, one, kind)) for one in members)
    return e.Function(kind, span, e.AT_PLACE, (e.Function(t.WHOLE, span, name, places),))
