"""Dice as values: their notation in a formula, their functions, and what a roll is made of."""

from __future__ import annotations

import re
from dataclasses import replace

from rulewright_runtime.tooling import DICE_TERM, DiceCode, SheetError

from .._base.diagnostics import from_problem
from .._base.source import Span
from .._load.nodes import Scalar
from .._model import expressions as e
from .._model import types as t
from .._model.expressions import Expr
from .context import Checker, invalid
from .typing_rules import coerce

# A value of the game that has one of these names comes first.
DICE_FUNCTIONS = {"dice": "number, sides", "doubled": "dice", "stepped": "dice, steps"}


def is_dice(text: str) -> bool:
    return re.fullmatch(DICE_TERM, text) is not None


def looks_like_dice(text: str) -> bool:
    """Even if they are misspelt, so that the error is one about dice."""
    return re.search(rf"(?<!\w)(?:{DICE_TERM}|[0-9]+[dкд]$)", text) is not None


def read_code(checker: Checker, written: Scalar) -> DiceCode | None:
    try:
        return checker.form_so_far.read_dice(written)
    except SheetError as error:
        checker.report.add(from_problem(error.problems[0], written.span))
        return None


def dice_constant(checker: Checker, text: str, span: Span) -> Expr:
    code = read_code(checker, Scalar.at(text, span))
    return invalid(span) if code is None else e.Constant(t.UNROLLED, span, code)


def tag_constant(checker: Checker, typed: str, span: Span) -> Expr:
    tags = checker.form_so_far.tags
    tag = checker.look_up("unknown-name.tag", Scalar.at(typed, span), tags)
    homes = (
        name
        for name in checker.tag_choices
        if tag in checker.choices[name] and name not in checker.ordered
    )
    return e.Constant(t.choice(next(homes)), span, str(tag)) if tag in tags else invalid(span)


def with_tag(checker: Checker, dice: Expr, tag: Expr, span: Span) -> Expr:
    dice = coerce(checker, dice, t.UNROLLED)
    if dice.type.is_invalid or tag.type.is_invalid:
        return invalid(span)
    return e.Function(t.UNROLLED, span, e.WITH_TAG, (dice, tag))


def call_dice_function(checker: Checker, name: str, arguments: list[Expr], span: Span) -> Expr:
    kinds = {
        "dice": [
            t.WHOLE,
            t.UNROLLED if arguments and arguments[-1].type == t.UNROLLED else t.WHOLE,
        ],
        "doubled": [t.UNROLLED],
        "stepped": [t.UNROLLED, t.WHOLE, t.list_of(t.WHOLE)][: max(len(arguments), 1)],
    }[name]
    if len(arguments) != len(kinds):
        return checker.error("type.arguments", span, name=name, wanted=DICE_FUNCTIONS[name])
    checked = (coerce(checker, one, kind) for one, kind in zip(arguments, kinds, strict=True))
    return e.Function(t.UNROLLED, span, name, tuple(checked))


def rolled_at_once(dice: Expr) -> Expr:
    """The number that they come to. Its sign stays outside, so that it prints as a loss."""
    if isinstance(dice, e.Unary):
        return replace(dice, type=t.WHOLE, operand=rolled_at_once(dice.operand))
    return e.Function(t.WHOLE, dice.span, e.ROLLED, (dice,))
