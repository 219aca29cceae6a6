"""A formula or a sum of named terms, as values and `let` steps both have."""

from __future__ import annotations

from typing import Any

from .._load.nodes import Scalar, entries, listed
from .._model import types as t
from .._model.expressions import Conditional, Expr
from .._model.steps import Sum
from .._model.types import Type
from .context import Checker, Scope, invalid
from .formulas import formula, infer, optional_formula
from .labels import check_id
from .spellings import read_type
from .syntax import DEEPEST_FORMULA
from .typing_rules import alike, coerce, number


def check_sum(
    checker: Checker, body: Any, key: str, name: Scalar, scope: Scope
) -> tuple[Sum, Type]:
    """`key` is where the lone formula is written."""
    declared = read_type(checker, body["type"], results=True) if "type" in body else None
    if (key in body) + bool(body.get("terms")) + ("cases" in body) != 1:
        one, other = (
            ("terms" if key not in body else key, "cases") if "cases" in body else (key, "terms")
        )
        checker.error("missing-key.either", name.span, one=one, other=other)
        return Sum((("", invalid(name.span)),)), t.INVALID
    if key in body or "cases" in body:
        if key in body:
            lone = infer(checker, body[key], scope, declared)
        else:
            lone = _cases(checker, listed(body["cases"]), scope, declared)
        if declared == t.DICE and lone.type.base in ("whole", "unrolled"):
            declared = t.UNROLLED
        lone = coerce(checker, lone, declared) if declared else lone
        terms, kind = [("", lone)], declared or lone.type
    else:
        declared = t.UNROLLED if declared == t.DICE else declared
        terms, kind = [], declared or t.WHOLE
        for term, written in entries(body["terms"]):
            check_id(checker, term)
            part = infer(checker, written, scope, t.WHOLE)
            part = part if part.type == t.UNROLLED else number(checker, part)
            terms.append((str(term), coerce(checker, part, declared) if declared else part))
            kind = declared or t.join(kind, part.type) or coerce(checker, part, kind).type
        terms = [(term, alike(checker, part, kind)) for term, part in terms]
    if kind == t.NONE or (kind.base == "list" and kind.entry is None):
        kind = checker.error("type.unknown", name.span, name=name).type
    if (
        ("min" in body or "max" in body)
        and not kind.is_invalid
        and (not kind.is_number or kind.optional)
    ):
        kind = checker.error("type.limits", name.span, found=checker.describe(kind)).type
    least, most = (optional_formula(checker, body, end, scope, kind) for end in ("min", "max"))
    return Sum(tuple(terms), least, most), kind


def _cases(checker: Checker, cases: list[Any], scope: Scope, hint: Type | None) -> Expr:
    if len(cases) > DEEPEST_FORMULA:
        return checker.error("limit-formula", cases[DEEPEST_FORMULA].span, limit=DEEPEST_FORMULA)
    for case in cases:
        if case.keys() != ({"else"} if case is cases[-1] else {"if", "then"}):
            # While it is being written, its names are still checked, and so offered.
            for written in (part for one in cases for part in one.values()):
                infer(checker, written, scope)
            return checker.error("wrong-shape.cases", case.span)
    values: list[Expr] = []
    for case in cases:
        written = case["then" if "then" in case else "else"]
        values.append(infer(checker, written, scope, hint or (values[0].type if values else None)))
    found = values[-1]
    for case, value in reversed(list(zip(cases[:-1], values, strict=False))):
        if (kind := t.join(value.type, found.type)) is None:
            one, other = checker.describe(value.type), checker.describe(found.type)
            return checker.error("type.unlike", value.span, one=one, other=other)
        value, found = alike(checker, value, kind), alike(checker, found, kind)
        found = Conditional(
            kind, case.span, formula(checker, case["if"], scope, t.FLAG), value, found
        )
    return found
