"""A rule's params: the plain numbers, flags and dice that a designer tunes."""

from __future__ import annotations

import re
from fractions import Fraction

from rulewright_runtime.tooling import DiceCode, Form, Kind, SheetError, read_value

from .._load.declarations import Declaration
from .._load.nodes import Scalar, entries
from .._model import types as t
from .._model.expressions import Param
from .context import Checker, Scope
from .dice import looks_like_dice, read_code
from .labels import check_id

_NO_FORM = Form({}, {}, {}, {}, (), (), {}, {})


def params_of(checker: Checker, rule: Declaration) -> dict[str, Param]:
    rule = rule.host or rule
    key = rule.kind, str(rule.id)
    if key not in checker.params:
        written = entries(rule.body.get("params")) if rule.is_sound else []
        checker.params[key] = {str(name): _param(checker, rule, name, raw) for name, raw in written}
    return checker.params[key]


def scope_of(checker: Checker, rule: Declaration) -> Scope:
    return Scope(rule, params_of(checker, rule))


def _param(checker: Checker, rule: Declaration, name: Scalar, raw: Scalar) -> Param:
    check_id(checker, name, hides_roles=True)
    for kind in (t.FRACTION,) if raw.endswith("%") else (t.WHOLE, t.FLAG, t.FRACTION):
        try:
            value = read_value(_NO_FORM, Kind(kind.base), raw.removesuffix("%"))
        except SheetError:
            continue
        if raw.endswith("%"):
            kind, value = t.FRACTION, Fraction(value) / 100
        return Param(kind, raw.span, rule.kind, str(rule.id), str(name), value)
    if looks_like_dice(raw):
        code = read_code(checker, raw)
        kind = t.INVALID if code is None else t.UNROLLED
        return Param(kind, raw.span, rule.kind, str(rule.id), str(name), code or DiceCode())
    is_decimal = re.fullmatch(r"\W?[0-9]+,[0-9]+%?", raw)
    checker.error("syntax.decimal" if is_decimal else "type.param", raw.span, found=raw)
    return Param(t.INVALID, raw.span, rule.kind, str(rule.id), str(name), 0)
