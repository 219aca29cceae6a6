"""A roll of dice, in words."""

from __future__ import annotations

from dataclasses import replace
from itertools import product
from typing import Any

from .._model import expressions as e
from .._model import steps as s
from .._model.expressions import Expr
from .._model.folding import fold, fold_with
from .._model.types import FLAG, WHOLE
from .._model.walking import find
from .formulas import cases_of
from .names import is_role, key_of, number_words
from .speaker import Speaker
from .text import link


def roll_words(say: Speaker, roll: s.Roll) -> list[str]:
    """Its clauses, each for a sentence. The first is the throw itself."""
    said = _by_flags(say, roll) or [_throw(say, roll)]
    if roll.reroll is not None:
        face, count = map(say.phrase, roll.reroll)
        said.append(say.words("dice.reroll", face=face, count=count))
    if roll.explode is not None:
        times = say.known(roll.explode)
        key = "dice.explode_counted" if times is None else "dice.explode"
        said.append(say.words(key, count=say.phrase(roll.explode)))
    if roll.keep is not None and (roll.reroll or roll.explode):
        said.append(_keeping(say, roll))
    return said


def _figure(say: Speaker, expr: Expr) -> str | None:
    """An option is told as it is set, with a link to it."""
    if isinstance(expr, e.Member) and is_role(expr.owner, "options"):
        option = say.rules.stats[expr.name]
        said = say.value(option.default, option.type)
        return said if option.head.is_hidden else link(option.head.key, said)
    return (
        None
        if say.known(expr) is None
        else say.factor(expr)
        if isinstance(expr, e.Constant | e.Param)
        else number_words(fold(expr))
    )


def _dice(say: Speaker, count: Expr, sides: Expr) -> str:
    number, faces = say.known(count), _figure(say, sides)
    if faces is None:
        key = "one_sided" if number == 1 else "sided" if number is None else "few_sided"
    else:
        key = "one" if number == 1 else "counted" if number is None else "fixed"
    said = (
        say(count)
        if key == "counted"
        else say.phrase(count)
        if number is None
        else number_words(number)
    )
    return say.words(f"dice.{key}", count=said, sides=faces or say.factor(sides))


def _throw(say: Speaker, roll: s.Roll) -> str:
    (test, count), *others = cases_of(roll.count)
    if test is not None and len(others) == 1 and None not in (fold(count), fold(others[0][1])):
        is_sized = _figure(say, roll.sides) is not None
        other = (
            _dice(say, count, roll.sides)
            if is_sized
            else say.words("dice.such", count=say.phrase(count))
        )
        dice = say.words(
            "dice.or_else", usual=_dice(say, others[0][1], roll.sides), other=other, test=say(test)
        )
    else:
        dice = _dice(say, roll.count, roll.sides)
    if roll.has_own_label and key_of(_name_of(roll)) not in say.called:
        dice = say.detailed(dice, say.noun(roll.named.label))
    clause = say.about("step.roll", roll.by, dice=dice)
    kept, number = (None if one is None else fold(one) for one in (roll.keep, roll.count))
    if (
        roll.keep is None
        or roll.reroll
        or roll.explode
        or (kept is not None and number is not None and kept >= number)
    ):
        say.known(roll.keep or roll.count)
        return clause
    return say.words(
        "dice.and_keep", roll=clause + "," * (len(dice.split()) > 2), keep=_keeping(say, roll)
    )


def _name_of(roll: s.Roll) -> e.Name:
    return e.Name(roll.named.type, roll.by.span, "own", roll.named.name, roll.named.label)


def _keeping(say: Speaker, roll: s.Roll) -> str:
    assert roll.keep is not None
    is_lowest = roll.lowest is not None and say.known(roll.lowest)
    end, kept = "lowest" if is_lowest else "highest", say.known(roll.keep)
    key = (
        "counted"
        if kept is None
        else "several"
        if kept != 1
        else "of_two"
        if fold(roll.count) == 2
        else "one"
    )
    said = say.about(
        "dice.keep", roll.by, which=say.words(f"dice.{end}_{key}", count=say.phrase(roll.keep))
    )
    if roll.lowest is not None and is_lowest is None:
        return say.words("dice.lowest_if", keep=said, test=say(roll.lowest))
    return said


def _by_flags(say: Speaker, roll: s.Roll) -> list[str]:
    """Where it turns on two flags, as with advantage, each way is told as a plain roll."""
    parts = (roll.count, roll.keep, roll.lowest)
    flags = list({key_of(one): one for one in find(e.Name, parts) if one.type == FLAG}.values())
    if len(flags) != 2 or roll.reroll or roll.explode:
        return []
    ways: dict[tuple[bool, ...], tuple[Any, ...]] = {}
    for values in product((True, False), repeat=2):
        known = dict(zip(map(key_of, flags), values, strict=True))
        found = [None if one is None else _value_with(one, known) for one in parts]
        if any(value is None for one, value in zip(parts, found, strict=True) if one):
            return []
        count, keep, lowest = found
        is_all = keep is None or keep >= count
        ways[values] = (count, None, False) if is_all else (count, keep, bool(lowest))
    say.notes.heard.update(find(e.Param, parts))
    usual, names = ways[False, False], [say.noun(one.label) for one in flags]

    def thrown(way: tuple[Any, ...]) -> str:
        count, keep, lowest = (e.Constant(WHOLE, roll.by.span, one) for one in way)
        plain = replace(
            roll,
            count=count,
            keep=keep if way[1] is not None else None,
            lowest=lowest if way[2] else None,
        )
        return _throw(say, plain)

    cases: list[tuple[str, str, tuple[Any, ...]]] = [
        ("alone", names[0], ways[True, False]),
        ("alone", names[1], ways[False, True]),
    ]
    cases.append(("both", say.listed(list(names)), ways[True, True]))
    said = [
        say.words(f"dice.with_{key}", what=what, roll=thrown(way))
        for key, what, way in cases
        if way != usual
    ]
    return [*said, say.words("step.otherwise", clause=thrown(usual))] if said else [thrown(usual)]


def _value_with(expr: Expr, known: dict[object, bool]) -> Any:
    return fold_with(expr, lambda part: known.get(key_of(part)))
