"""Reads dice as people type them, in English, Portuguese and Russian."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from . import limits
from .dice_codes import NAMED_DICE, DiceCode, Part
from .errors import Problem, RuleError, SheetError

_NUMBER = f"[0-9]{{1,{limits.MOST_DIGITS}}}"
_FACE = r" *[-+−]?[0-9]{1,6} *"
# Its groups are the number of dice, the die, and the mark of dice that explode.
DICE_TERM = rf"({_NUMBER})?[dDкКдД]({_NUMBER}|%|[fF]|\[(?:{_FACE},)+{_FACE}\])(!(?!=))?"
_TERM = re.compile(
    rf" *([-+]?) *\(?(?:{DICE_TERM}|({_NUMBER}))(?![\w!])((?:[^-+0-9]|\b-\b(?![0-9dк]))*)"
)
_SPACED = re.compile(r"(?<=[0-9]) +(?=[dDкКдД] *[0-9%])|(?<=[0-9 ][dDкКдД]) +(?=[0-9])")
_SIGNS = {"+": r"\b(plus|mais|плюс)\b", "-": "[−–—‒]"}
_AROUND_A_TAG = re.compile(r"\b(damage|dmg|de|dano|урона?)\b", re.IGNORECASE)
_LONGEST_TEXT = 1_000


def read_dice(raw: object, tag_of: Callable[[str], str] | None = None) -> DiceCode:
    """`tag_of` gives the id that some words stand for. A tag is for the dice just before it."""
    text = " ".join(str(raw)[:_LONGEST_TEXT].split())
    for sign, forms in _SIGNS.items():
        text = re.sub(forms, sign, text, flags=re.IGNORECASE)
    if re.fullmatch(r"[0-9]+ ?- ?[0-9]+", text):
        raise SheetError(Problem("bad-dice.range", raw))
    text, at, whole, latest = _SPACED.sub("", text), 0, DiceCode(), DiceCode()
    try:
        while at == 0 or at < len(text):
            found = _TERM.match(text, at)
            if found is None or (at and not found[1]) or len(str(raw)) > _LONGEST_TEXT:
                raise SheetError(Problem(_why_unread(text), raw))
            term = _term(raw, *found.group(2, 3, 4)) if found[3] else int(found[5])
            whole, latest = (whole + latest, DiceCode()) if found[3] else (whole, latest)
            latest, at = latest - term if found[1] == "-" else latest + term, found.end()
            if words := found[6].strip(" (),."):
                if tag_of is None or not words[0].isalpha() or not words[1:]:
                    raise SheetError(Problem(_why_unread(text), raw))
                latest = latest.tagged(tag_of(words))
            if words or ")" in found[6]:
                whole, latest = whole + latest, DiceCode()
        whole += latest
    except RuleError:
        raise _too_large(raw) from None
    if whole.count > limits.MOST_DICE:
        raise _too_large(raw)
    return whole


def spellings_of_a_tag(words: str) -> Iterator[str]:
    """As in `fire damage`, `de dano de fogo` and `рубящего урона`."""
    yield words
    yield (bare := " ".join(_AROUND_A_TAG.sub("", words).split()))
    if (stem := re.sub("[ое]го$", "", bare)) != bare:
        yield from (stem + ending for ending in ("ий", "ый", "ой", "ее", "ое"))


def _why_unread(text: str) -> str:
    is_two_rolls = re.search(rf"[^-+ ] *(?:[(/]| or | ou | или ) *{DICE_TERM}", text)
    return "bad-dice.two" if is_two_rolls else "bad-dice.unread"


def _too_large(raw: object) -> SheetError:
    details = {"limit": limits.LARGEST_ROLL, "parts": limits.MOST_PARTS_OF_DICE}
    return SheetError(Problem("bad-dice.large", raw, details))


def _term(raw: object, number: str | None, die: str, mark: str | None) -> DiceCode:
    faces = NAMED_DICE.get(die.upper(), ())
    if die.startswith("["):
        faces = tuple(sorted(map(int, die[1:-1].split(","))))
    sides = len(faces) or (100 if die == "%" else int(die))
    if not sides:
        raise SheetError(Problem("bad-dice.no-sides", raw))
    if sides > limits.MOST_SIDES:
        raise _too_large(raw)
    return DiceCode((Part(1, sides, faces, bool(mark)),)) * int(number or 1)


@lru_cache(maxsize=1024)
def dice_code(text: str) -> DiceCode:
    """As `str` of one gives it, for generated code."""
    return read_dice(text, str)
