"""A formula or a sum of named terms, as values and `let` steps both have."""

from __future__ import annotations

from typing import Any

from .._load.nodes import Scalar, entries
from .._model import types as t
from .._model.steps import Sum
from .._model.types import Type
from .context import Checker, Scope, invalid
from .formulas import formula, infer, optional_formula
from .labels import check_id
from .spellings import read_type
from .typing_rules import coerce, number


def check_sum(
    checker: Checker, body: Any, key: str, name: Scalar, scope: Scope
) -> tuple[Sum, Type]:
    """`key` is where the lone formula is written."""
    declared = read_type(checker, body["type"], results=True) if "type" in body else None
    if (key in body) == bool(body.get("terms")):
        checker.error("missing-key.either", name.span, one=key, other="terms")
        return Sum((("", invalid(name.span)),)), t.INVALID
    if key in body:
        lone = (
            formula(checker, body[key], scope, declared)
            if declared
            else infer(checker, body[key], scope)
        )
        terms, kind = [("", lone)], declared or lone.type
    else:
        terms, kind = [], declared or t.WHOLE
        for term, written in entries(body["terms"]):
            check_id(checker, term)
            part = number(checker, infer(checker, written, scope, t.WHOLE))
            terms.append((str(term), coerce(checker, part, declared) if declared else part))
            kind = declared or t.join(kind, part.type) or t.INVALID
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
