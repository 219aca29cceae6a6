"""What modifiers do, in words."""

from __future__ import annotations

from collections.abc import Callable

from .._base.grammar import Noun
from .._model import expressions as e
from .._model import steps as s
from .._model.folding import fold
from .._model.types import UNROLLED
from .._model.walking import find
from .formulas import PRODUCT, WORD, as_a_rate, without_its_minus
from .names import bare
from .speaker import Speaker
from .text import Clause, words_of


def passed_modifiers(say: Speaker, modifiers: tuple[s.Modifier, ...], host: str = "") -> list[str]:
    """`host` is the action that they are passed to. Others are inside it."""
    said = []
    for modifier in (one for one in modifiers if one.wording is None):
        change = change_words(say, modifier, target_noun(say, modifier), say.the)
        if (inner := modifier.target.hook.partition(".")[0]) != host and host:
            change = say.words("modifier.inside", change=change, action=say.the(say.action(inner)))
        test = modifier.test and say(modifier.test)
        said.append(say.words("modifier.if", change=change, test=test) if test else change)
    return said


def target_noun(say: Speaker, modifier: s.Modifier) -> Noun:
    """A roll goes by what its own steps call it."""
    target, host = modifier.target, say.rules.actions.get(modifier.target.hook.partition(".")[0])
    rolls = find(s.Roll, host) if host and target.type == UNROLLED else []
    if any(one.named.name == target.name for one in rolls):
        return say.roll_among(rolls, target.name)
    return say.noun(target.label, target.type)


def worded_modifiers(say: Speaker, modifiers: tuple[s.Modifier, ...]) -> list[Clause]:
    return [Clause(say.text(one.wording)) for one in modifiers if one.wording]


def change_words(
    say: Speaker, modifier: s.Modifier, name: Noun, whose: Callable[[Noun], Noun]
) -> str:
    """What something has by a modifier, such as `−2D` or `+1 to its damage`."""
    amount, what, operation = modifier.amount, whose(name), modifier.operation
    if operation == "drop":
        return say.words(
            "modifier.drop", what=what, term=say.term(str(getattr(amount, "value", "")))
        )
    if amount.type.base == "flag":
        if (clause := say.grammar.clause_in(name)) and (known := say.known(amount)) is not None:
            return say.words("step.given_that", clause=clause if known else say.untrue(clause))
        if (known := say.known(amount)) is None:
            return say.words("modifier.flag_if", what=name, test=say(amount))
        return say.words("modifier.flag" if known else "modifier.flag_not", what=name)
    if operation == "multiply" and modifier.target.type == UNROLLED:
        return say.words("modifier.more_dice", what=what, amount=say.phrase(amount))
    if operation == "add" and (dice := _dice_added(say, amount)):
        return say.words("modifier.add", what=what, amount=dice)
    if operation != "add":
        return say.words(f"modifier.{operation}", what=what, amount=say.phrase(amount))
    is_loss = without_its_minus(amount) is not None
    amount, notation = without_its_minus(amount) or amount, words_of(modifier.target.notation)
    rate = as_a_rate(amount)
    figure, counted = rate[0] if rate else amount, None
    if (
        notation
        and not rate
        and isinstance(amount, e.Binary)
        and amount.operator == "*"
        and fold(amount.left) is not None
    ):
        figure, counted = amount.left, amount.right
    size = 1 if figure is None else say.known(figure)
    is_loss ^= size is not None and size < 0
    is_a_level = getattr(amount, "storage", "") == "level"
    if size is None and not is_a_level and not notation:
        return say.words(
            "modifier.lower" if is_loss else "modifier.raise", what=what, amount=say.phrase(amount)
        )
    if counted is not None and getattr(counted, "storage", "") == "level" and size is not None:
        sign = "−" if is_loss ^ notation.startswith(("-", "−")) else "+"
        return sign + notation.lstrip("+-−").replace("{n}", f"({abs(size)} × {say(counted)})")
    written = (
        say(amount)
        if is_a_level
        else "1"
        if size is None
        else say.value(size if size >= 0 else -size, amount.type)
    )
    # A notation such as `−{n}D` counts something bad, so more of it prints as a minus.
    sign = "−" if is_loss ^ notation.startswith(("-", "−")) else "+"
    said = sign + (notation.lstrip("+-−") or "{n}").replace("{n}", written)
    if not notation or _has_a_namesake(say, modifier.target):
        said = say.words("modifier.add", what=what, amount=said)
    if counted is not None or (size is None and not is_a_level):
        counted = counted or amount
        each = say.phrase(counted) if isinstance(counted, e.ValueOf) else say.factor(counted)
        return say.words("modifier.times", change=said, amount=each)
    if rate is None:
        return said
    return say.words(
        "formula.rate", amount=said, step=say(rate[1], WORD), counted=say(rate[2], PRODUCT)
    )


def _dice_added(say: Speaker, amount: e.Expr) -> str:
    """With their sign, where they are dice that can be written out."""
    size = without_its_minus(amount)
    dice = bare(size or amount)
    if dice.type != UNROLLED and amount.type != UNROLLED:
        return ""
    if getattr(dice, "storage", "") == "level":
        return ("−" if size else "+") + say(dice)
    if (known := say.known(dice)) is None:
        return ""
    said = say.value(-known if size else known, dice.type)
    return said if said.startswith("−") else f"+{said}"


def _has_a_namesake(say: Speaker, target: s.Named) -> bool:
    """Another of its action's numbers has the same notation, which so tells neither."""
    host = say.rules.actions.get(target.hook.partition(".")[0])
    named = (*(one.named for one in host.inputs), *host.named) if host else ()
    return sum(one.notation == target.notation for one in named) > 1


def _verb_for(modifier: s.Modifier) -> str:
    """For the changes that read badly after "has"."""
    amount = bare(without_its_minus(modifier.amount) or modifier.amount)
    if modifier.operation == "multiply" and modifier.target.type == UNROLLED:
        return ""
    is_a_figure = fold(amount) is not None or getattr(amount, "storage", "") == "level"
    if modifier.operation == "add" and not (
        is_a_figure or modifier.target.notation or as_a_rate(amount)
    ):
        return "lowers" if without_its_minus(modifier.amount) else "raises"
    return {"drop": "drops", "multiply": "multiplies"}.get(modifier.operation, "")


def change_clause(
    say: Speaker, modifier: s.Modifier, who: str, name: Noun, whose: Callable[[Noun], Noun]
) -> str:
    if not (verb := _verb_for(modifier)):
        if modifier.amount.type.base == "flag" and fold(modifier.amount):
            say.known(modifier.amount)
            return say.words(
                "state.is_a" if say.is_a_thing(name) else "modifier.gains", who=who, what=name
            )
        key = "modifier.gets" if modifier.operation == "add" else "modifier.has"
        return say.words(key, who=who, change=change_words(say, modifier, name, whose))
    amount = without_its_minus(modifier.amount) if verb == "lowers" else modifier.amount
    assert amount is not None
    said = say.term(str(getattr(amount, "value", ""))) if verb == "drops" else say.phrase(amount)
    return say.words(f"modifier.{verb}", who=who, what=whose(name), amount=said)


def bound_clause(say: Speaker, modifier: s.Modifier, what: str) -> str:
    """That something is so much, or at most so much. Nothing for any other change."""
    operator = {"set": "==", "at_least": ">=", "at_most": "<="}.get(modifier.operation)
    clause = say.grammar.clause_in(words_of(modifier.target.label))
    if clause and (known := say.known(modifier.amount)) is not None:
        return clause if known else say.untrue(clause)
    if operator is None or modifier.amount.type.base == "flag":
        return ""
    return say.words(f"compare.{operator}", who=what, right=say.phrase(modifier.amount))


def adjustments(say: Speaker, adjust: s.Adjust) -> list[str]:
    """A clause for each modifier that a reaction leaves on what it answers."""
    action, said = say(adjust.action), []
    for modifier in (one for one in adjust.modifiers if one.wording is None):
        name = target_noun(say, modifier)
        if modifier.target.hook.partition(".")[0] != adjust.action.type.name:
            (change,) = passed_modifiers(say, (modifier,), adjust.action.type.name)
            said.append(say.words("modifier.has", who=action, change=change))
            continue
        if modifier.amount.type.base == "flag" and (bound := bound_clause(say, modifier, name)):
            clause = bound
        elif modifier.operation == "set" and modifier.amount.type.base != "flag":
            value = say.phrase(modifier.amount)
            clause = say.words("modifier.against", action=action, what=say.the(name), value=value)
        else:
            clause = change_clause(say, modifier, action, name, say.the)
        test = modifier.test and say(modifier.test)
        said.append(say.words("modifier.if", change=clause, test=test) if test else clause)
    return said
