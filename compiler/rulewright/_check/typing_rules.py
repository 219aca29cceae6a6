"""Which values may stand where."""

from __future__ import annotations

from dataclasses import replace

from .._base.source import Span
from .._model import types as t
from .._model.expressions import AS_DICE, Binary, Constant, Expr, Function, ListOf, Member
from .._model.types import Type
from .context import Checker
from .members import required


def whole_span(expr: Expr) -> Span:
    """An operation is placed at its operator; this covers its operands too."""
    if not isinstance(expr, Binary):
        return expr.span
    left, right = whole_span(expr.left), whole_span(expr.right)
    # A param's place is where it is declared, which may be far away.
    start = left if left.line == expr.span.line and left.source is expr.span.source else expr.span
    return start.through(expr.span).through(right)


def fits(checker: Checker, found: Type, wanted: Type) -> bool:
    if found.is_invalid or wanted.is_invalid:
        return True
    if found.optional and not wanted.optional:
        return False
    if found.base == wanted.base == "list":
        return found.entry is None or (
            wanted.entry is not None and fits(checker, found.entry, wanted.entry)
        )
    if found.base == "action" and wanted.required == t.action(t.ANY_MANEUVER):
        return found.name == t.ANY_MANEUVER or found.name in checker.sections["maneuvers"]
    return t.join(found, wanted) == wanted and (found.base, wanted.base) != ("whole", "unrolled")


def coerce(checker: Checker, expr: Expr, wanted: Type) -> Expr:
    if fits(checker, expr.type, wanted):
        return expr
    if fits(checker, expr.type.required, wanted):
        return required(expr)
    if wanted.base == "unrolled" and expr.type.base == "whole":
        return Function(t.UNROLLED, expr.span, AS_DICE, (required(expr),))
    if wanted.base == "position" and expr.type.base in ("combatant", "item"):
        # It has no label, since a reader is not told of it.
        return Member(t.POSITION, expr.span, required(expr), "built_in", "at", "")
    fits_a_place = wanted.base == "position" and expr.type.entry == t.WHOLE
    if fits_a_place and isinstance(expr, ListOf) and len(expr.entries) in (2, 3):
        parts = (*expr.entries, Constant(t.WHOLE, expr.span, 0))[:3]
        return Function(t.POSITION, expr.span, "position", parts)
    span = whole_span(expr)
    if expr.type.base == "fraction" and wanted.base == "whole":
        return checker.error("fraction.plain", span)
    key = "type.plain"
    if wanted.is_number and expr.type.base in ("unrolled", "dice"):
        key = f"type.{expr.type.base}-as-number"
    if wanted.is_number and expr.type.base == "choice" and expr.type.name in checker.tag_choices:
        key = "type.choice-as-number"
    if getattr(expr, "access", "") in ("stat", "maximum") and expr.type.entry == wanted:
        key = "type.by-a-choice" if _is_by_a_choice(checker, vars(expr)["name"]) else key
    if (expr.type.base, wanted.base) == ("unrolled", "dice"):
        key = "type.unrolled-as-roll"
    if (expr.type.base, wanted.base, expr.type.name) == ("action", "choice", wanted.name):
        key = "type.result-as-row"
    if wanted.base == "flag" and (expr.type.is_number or expr.type.optional):
        key = "type.number-as-flag" if expr.type.is_number else "type.optional-as-flag"
    return checker.error(
        key, span, found=checker.describe(expr.type), wanted=checker.describe(wanted)
    )


def _is_by_a_choice(checker: Checker, stat: str) -> bool:
    found = checker.sections["stats"].get(stat) or checker.sections["resources"].get(stat)
    return found is not None and "by" in found.body


def alike(checker: Checker, expr: Expr, kind: Type) -> Expr:
    """One of several that have been joined in this type."""
    return coerce(checker, expr, kind) if kind.base == "unrolled" else expr


def number(checker: Checker, expr: Expr) -> Expr:
    return required(expr) if expr.type.is_number else coerce(checker, expr, t.WHOLE)


def listed_entries(checker: Checker, expr: Expr) -> Expr:
    """A list. Where one is wanted, a condition stands for each time that it was given."""
    is_borne = isinstance(expr, Member) and expr.access in ("has", "level")
    is_a_condition = is_borne and vars(expr)["name"] in checker.sections["conditions"]
    if isinstance(expr, Member) and is_a_condition and expr.owner.type.base == "combatant":
        return replace(expr, type=t.list_of(Type("effect", expr.name)), access="givings")
    if expr.type.base == "list" or expr.type.is_invalid:
        return required(expr)
    return checker.error("type.not-a-list", whole_span(expr), found=checker.describe(expr.type))
