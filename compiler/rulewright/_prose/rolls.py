"""A roll of dice, in words."""

from __future__ import annotations

from dataclasses import replace
from itertools import product
from typing import Any

from .._model import expressions as e
from .._model import steps as s
from .._model.expressions import Expr
from .._model.folding import fold, fold_with
from .._model.types import DICE, FLAG, WHOLE
from .._model.walking import find
from .formulas import cases_of
from .names import key_of
from .speaker import Speaker


def roll_words(say: Speaker, roll: s.Roll) -> list[str]:
    """Its clauses, each for a sentence. The first is the throw itself."""
    said = _by_flags(say, roll) or [_throw(say, roll)]
    if roll.reroll is not None:
        said.append(_rerolling(say, roll.reroll))
    if roll.explode is not None:
        times = say.known(roll.explode)
        key = "dice.explode_counted" if times is None else "dice.explode"
        key = key if roll.explode.span.length else "dice.explode_freely"
        said.append(say.words(key, count=say.phrase(roll.explode)))
    if roll.keep is not None and (roll.reroll or roll.explode):
        said.append(_keeping(say, roll))
    return said


def _rerolling(say: Speaker, again: s.Reroll) -> str:
    if again.showing is not None and again.up_to is not None:
        return say.words(
            "dice.reroll", face=say.phrase(again.showing), count=say.phrase(again.up_to)
        )
    if again.where is None:
        assert again.showing is not None
        return say.words("dice.reroll_all", face=say.phrase(again.showing))
    if faces := _faces_named(say, again.where):
        said = say.words(f"dice.reroll_{faces[0]}", faces=say.words.join(faces[1], "or"))
    else:
        said = say.words("dice.reroll_where", test=say(again.where))
    if again.up_to is None:
        return said
    return say.words("dice.reroll_up_to", clause=said, count=say.phrase(again.up_to))


def _faces_named(say: Speaker, test: Expr) -> tuple[str, list[str]] | None:
    """Where it is only that a face is, or is not, one of some numbers."""
    if not isinstance(test, e.Binary):
        return None
    if test.operator in ("and", "or"):
        one, other = (_faces_named(say, side) for side in (test.left, test.right))
        wanted = "but" if test.operator == "and" else "only"
        return (
            (wanted, one[1] + other[1]) if one and other and one[0] == other[0] == wanted else None
        )
    key = {"==": "only", "in": "only", "!=": "but", "not in": "but"}.get(test.operator)
    faces = getattr(test.right, "entries", [test.right])
    is_plain = key_of(test.left) == ("local", "it") and None not in map(fold, faces)
    return (key, [*map(say.phrase, faces)]) if key and faces and is_plain else None


def _dice_thrown(say: Speaker, roll: s.Roll) -> str:
    (test, count), *others = cases_of(roll.count)
    if roll.sides is None:
        if test is None or others[1:]:
            return say(roll.count)
        plain = others[0][1]
        if (
            isinstance(count, e.Function)
            and count.name == "doubled"
            and key_of(count.arguments[0]) == key_of(plain)
        ):
            return say.words("dice.doubled_if", dice=say(plain), test=say(test))
        return say.words("dice.or_else", usual=say(plain), other=say(count), test=say(test))
    if test is None or len(others) != 1 or None in (fold(count), fold(others[0][1])):
        return say.so_many_dice(roll.count, roll.sides)
    if say.is_a_figure(roll.sides):
        other = say.so_many_dice(count, roll.sides)
    else:
        other = say.words("dice.such", count=say.phrase(count))
    usual = say.so_many_dice(others[0][1], roll.sides)
    return say.words("dice.or_else", usual=usual, other=other, test=say(test))


def _throw(say: Speaker, roll: s.Roll) -> str:
    dice = _dice_thrown(say, roll)
    if roll.has_own_label and key_of(_name_of(roll)) not in say.called:
        dice = say.detailed(dice, say.noun(roll.named.label))
    clause = say.about(
        "step.roll_again" if roll.count.type == DICE else "step.roll", roll.by, dice=dice
    )
    kept, number = roll.keep and fold(roll.keep), _how_many(roll)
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


def _how_many(roll: s.Roll) -> Any:
    known = fold(roll.count)
    return getattr(known, "count", known)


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
        if _how_many(roll) == 2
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
    if len(flags) != 2 or roll.reroll or roll.explode or roll.sides is None:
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
