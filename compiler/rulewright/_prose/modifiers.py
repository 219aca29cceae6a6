"""What modifiers do, in words."""

from __future__ import annotations

from dataclasses import replace

from .._model import expressions as e
from .._model import steps as s
from .._model.expressions import Expr
from .._model.folding import fold
from .formulas import Speaker, number_words
from .text import Clause, words_of


def without_its_minus(term: Expr) -> Expr | None:
    if isinstance(term, e.Binary) and term.operator in "*/":
        left = without_its_minus(term.left)
        return left and replace(term, left=left)
    return term.operand if isinstance(term, e.Unary) else None


def passed_modifiers(say: Speaker, modifiers: tuple[s.Modifier, ...]) -> str:
    said = []
    for modifier in (one for one in modifiers if one.wording is None):
        change = change_words(say, modifier, words_of(modifier.target.label))
        test = modifier.test and say(modifier.test)
        said.append(say.words("modifier.if", change=change, test=test) if test else change)
    return say.words.join(said)


def worded_modifiers(say: Speaker, modifiers: tuple[s.Modifier, ...]) -> list[Clause]:
    return [Clause(say.text(one.wording)) for one in modifiers if one.wording]


def change_words(say: Speaker, modifier: s.Modifier, what: str) -> str:
    """What a modifier does, such as `−2D` or `+1 to bonus damage`."""
    amount, notation = modifier.amount, words_of(modifier.target.notation)
    if modifier.operation == "drop":
        return say.words(
            "modifier.drop", what=what, term=say.term(str(getattr(amount, "value", "")))
        )
    if modifier.operation != "add":
        return say.words(f"modifier.{modifier.operation}", what=what, amount=say.phrase(amount))
    is_loss = without_its_minus(amount) is not None
    amount = without_its_minus(amount) or amount
    if not notation:
        is_short = fold(amount) is not None or getattr(amount, "storage", "") == "level"
        keys = ("add", "subtract") if is_short else ("raise", "lower")
        said = say.factor(amount)
        is_loss ^= said.startswith("−")
        return say.words(f"modifier.{keys[is_loss]}", what=what, amount=said.removeprefix("−"))
    # A notation such as `−{n}D` counts something bad, so more of it prints as a minus.
    is_loss ^= notation[0] in "-−"
    size = say.known(amount)
    written = notation.lstrip("+-−").replace(
        "{n}", "1" if size is None else number_words(abs(size))
    )
    written = ("−" if is_loss ^ (size is not None and size < 0) else "+") + written
    return (
        written
        if size is not None
        else say.words("modifier.times", change=written, amount=say.factor(amount))
    )
