"""The odds of dice alone, with no game: `2d6+3`, `4d6kh3`, `max(d8!, d6!) >= 4`."""

from __future__ import annotations

import re
from collections import defaultdict
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any

from rulewright_runtime.tooling import Handling, RuleError, SheetError, read_dice

from ..._base.diagnostics import ContentError, diagnose, from_problem
from ..._check.syntax import Syntax, parse_formula
from ..._load.nodes import Scalar
from ..allowance import Allowance, TooLarge, spend
from .draws import Draws, spread
from .exact import Odds
from .queries import formula_of, worked_out
from .unseen import unseen_throw

# After dice: keep the highest, or the lowest, so many.
_KEEPING = re.compile(r"(?<=[0-9%!\]F])k([hl]?)([0-9]{0,4})\b", re.IGNORECASE)
Ways = dict[Any, int]


def odds_of_dice(text: Scalar, allowance: Allowance) -> Odds:
    keeping = {
        found.start() + 1: Handling(keep=int(found[2] or 1), lowest=found[1].lower() == "l")
        for found in _KEEPING.finditer(text)
    }
    plain = Scalar.at(_KEEPING.sub(lambda found: " " * len(found[0]), text), text.span)
    try:
        with allowance.paying():
            ways = _ways(parse_formula(plain), keeping)
    except TooLarge:
        raise ContentError([diagnose("limit-odds.dice", text.span)]) from None
    except RuleError:
        raise ContentError([diagnose("odds.formula", text.span)]) from None
    whole = sum(ways.values())
    return Odds({value: Fraction(number, whole) for value, number in ways.items()})


def _ways(syntax: Syntax, keeping: dict[int, Handling]) -> Ways:
    """Each of the dice is rolled once, so the parts of a formula are independent."""
    if syntax.form == "tagged":
        return _ways(syntax.parts[0], keeping)
    if syntax.form in ("dice", "name"):
        return _of_a_roll(syntax, keeping.get(syntax.span.column + syntax.span.length, Handling()))
    operands = syntax.parts[syntax.form == "call" :]
    names = [one._replace(form="name", text=f"x{n}", parts=()) for n, one in enumerate(operands)]
    formula = formula_of(syntax._replace(parts=(*syntax.parts[: syntax.form == "call"], *names)))
    parts = [_ways(one, keeping) for one in operands]
    spend(2 * prod(map(len, parts)))
    found: Ways = defaultdict(int)
    for case in product(*(part.items() for part in parts)):
        values = {name.text: value for name, (value, _) in zip(names, case, strict=True)}
        found[worked_out(formula, values)] += prod(ways for _, ways in case)
    return found


def _of_a_roll(syntax: Syntax, how: Handling) -> Ways:
    try:
        code = read_dice(syntax.text)
    except SheetError as error:
        raise ContentError([from_problem(error.problems[0], syntax.span)]) from None
    total = unseen_throw(code, how, Draws(lambda _: 0, may_join=True)).total
    return {value: ways for (value,), ways in spread([total])}
