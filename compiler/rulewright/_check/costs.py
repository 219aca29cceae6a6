"""What a maneuver costs."""

from __future__ import annotations

import re
from typing import Any

from rulewright_runtime.tooling import nearest, spellings

from .._load.nodes import Scalar, entries, listed
from .._model import types as t
from .._model.expressions import Constant, Expr
from .._model.rules import Price
from .context import Checker, Scope
from .formulas import formula, infer, optional_formula
from .members import by_of
from .stats import spendable
from .typing_rules import coerce

_WORD = r"(?!or\b)[^\W\d]\w*"
_SEVERAL_WORDS = re.compile(rf"\b{_WORD}( +{_WORD})+")


def prices_of(checker: Checker, node: Any, scope: Scope) -> tuple[Price, ...]:
    prices = []
    for written in listed(node):
        if isinstance(written, dict):
            parts = [
                (
                    *_paid(checker, name, 0, len(name), scope),
                    formula(checker, amount, scope, t.WHOLE),
                )
                for name, amount in entries(written)
                if name != "if"
            ]
            prices.append(_price(parts, optional_formula(checker, written, "if", scope, t.FLAG)))
        else:
            prices += _spelt_prices(checker, written, scope)
    return tuple(prices) or (Price((), None),)


def _price(parts: list[tuple[str, Expr | None, Expr]], test: Expr | None) -> Price:
    indexes = tuple((name, which) for name, which, _ in parts if which is not None)
    return Price(tuple((name, amount) for name, _, amount in parts), test, indexes)


def _spelt_prices(checker: Checker, text: Scalar, scope: Scope) -> list[Price]:
    """`primary + secondary`, `primary or secondary`, `2 readiness`, `slots[level]` or `free`."""
    if _has_a_printed_name(checker, text):
        return []
    ways: list[dict[tuple[str, Expr | None], int]] = [{}]
    for found in re.finditer(r"(?:([0-9]{1,9}) +)?((?:[^\s+\[]|\[[^\]]*\]?)+)", text):
        if found[2] == "or":
            ways.append({})
        elif found[2] != "free":
            paid = _paid(checker, text, *found.span(2), scope)
            if any(name == paid[0] and which != paid[1] for name, which in ways[-1]):
                checker.error(
                    "duplicate.key", text.part(found.start(2), len(found[2])), name=paid[0]
                )
            ways[-1][paid] = ways[-1].get(paid, 0) + int(found[1] or 1)
    return [
        _price([(*paid, Constant(t.WHOLE, text.span, count)) for paid, count in way.items()], None)
        for way in ways
    ]


def _paid(
    checker: Checker, text: Scalar, start: int, end: int, scope: Scope
) -> tuple[str, Expr | None]:
    """The resource; and which one, if it is by a choice."""
    found = re.fullmatch(r"(\w+)(?:\[(.+)\]|\.(\w+))", text[start:end])
    name = _resource(checker, text, start, start + len(found[1]) if found else end)
    rule, span = checker.sections["resources"].get(name), text.part(start, end - start)
    if rule is None or not rule.is_sound or ("by" not in rule.body and found is None):
        return name, None
    if found is None or "by" not in rule.body:
        return name, checker.error(
            "type.paid-whole" if found else "type.paid-by-a-choice", span, name=name
        )
    kind = t.choice(by) if (by := by_of(checker, rule)) else t.INVALID
    first, last = (start + at for at in found.span(found.lastindex or 0))
    return name, coerce(checker, infer(checker, text, scope, kind, first, last), kind)


def _has_a_printed_name(checker: Checker, text: Scalar) -> bool:
    """Reports a name of several words, such as `primary action`, as one mistake."""
    known, is_reported = {*spendable(checker), "free"}, False
    for found in _SEVERAL_WORDS.finditer(text):
        if not set(found[0].split()) <= known and _resource_meant(checker, found[0]):
            _resource(checker, text, *found.span())
            is_reported = True
    return is_reported


def _resource_meant(checker: Checker, typed: str) -> str | None:
    """The id of the resource that prints as this, or nearly so, in any language."""
    other_names = checker.stack.other_names
    ids = {name: one for one in spendable(checker) for name in spellings([one], other_names)}
    return ids.get(nearest(typed, ids) or "")


def _resource(checker: Checker, text: Scalar, start: int, end: int) -> str:
    span, known = text.part(start, end - start), spendable(checker)
    if (name := checker.renames.current(Scalar.at(text[start:end], span), known)) not in known:
        meant = _resource_meant(checker, name)
        checker.error("unknown-name.resource", span, name=name, known=known, meant=meant)
    return str(name)
