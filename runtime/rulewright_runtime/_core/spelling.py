"""Names as people type them, and as Python needs them."""

from __future__ import annotations

import keyword
import re
import unicodedata
from bisect import bisect
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Any

# Attributes of the runtime's own classes. A pack's name that collides gets a trailing underscore,
# which no id may have. Built packs depend on this list, so the classes must stay inside it.
RUNTIME_ATTRIBUTES = frozenset(
    """
    actor adjust adjusted aimed_at allies at call caller cancelled carried conditions cost costs
    defaults dice_level draft dropped effect effects enemies fight finish fire given habits_among
    habits_dropped
    halted hands has_any held id inputs intention is_out is_over is_reaction item items later level
    lies_at memos mods moments name occasion only_with origin others owner paid prepare prices
    qualities rank reactions responds_to run run_passed side spent stat tactics trait_figure
    trait_level traits trigger type waived why_not
    """.split()  # noqa: SIM905
)
# Names that generated classes use, and that an attribute would hide inside its class.
_ANNOTATION_NAMES = frozenset(
    {"bool", "int", "str", "tuple", "rt", "sheets", "Fraction", "property"}
)
# Among more names than this, a suggestion is looked for in the alphabet around what was typed.
_MOST_NAMES_COMPARED = 400


@lru_cache(maxsize=4096)
def attribute_name(name: str) -> str:
    """The Python attribute that holds a stat or a procedure's named value."""
    taken = name in RUNTIME_ATTRIBUTES or name in _ANNOTATION_NAMES or keyword.iskeyword(name)
    return f"{name.replace('.', '__')}_" if taken or "." in name else name


@lru_cache(maxsize=16384)
def fold(name: str) -> str:
    """A name without its case, accents and separators."""
    letters = unicodedata.normalize("NFKD", _letters(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def words_in(name: str) -> list[str]:
    """Those that an id is made of."""
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower())


def identify(typed: Any, known: Collection[str], other_names: Mapping[str, Sequence[str]]) -> Any:
    """The one id that a person means by this; else just what was typed."""
    if not isinstance(typed, str) or typed in known:
        return typed
    wanted = fold(typed)
    names = [(one, one) for one in known if fold(one) == wanted]
    if not any(_letters(name) == _letters(typed) for name, _ in names):
        others = ((name, one) for one in known for name in other_names.get(one, ()))
        names += [pair for pair in others if fold(pair[0]) == wanted]
    fitting = [pair for pair in names if _may_be_typed_as(pair[0], typed)]
    exact = [pair for pair in fitting if _letters(pair[0]) == _letters(typed)] or fitting
    found = {one for name, one in exact if name == one} or {one for _, one in exact}
    return str(found.pop()) if len(found) == 1 else typed


def identify_key(
    typed: Any, known: Collection[str], other_names: Mapping[str, Sequence[str]]
) -> Any:
    """For a stat, a param or the like. Its id is often its name with the accents left off."""
    if (name := identify(typed, known, other_names)) in known or not isinstance(typed, str):
        return name
    return name if (name := identify(fold(typed), known, other_names)) in known else typed


@lru_cache(maxsize=16384)
def _letters(name: str) -> str:
    """A name without its case and separators."""
    words = "_".join(name.casefold().replace("-", " ").replace("–", " ").split())
    return unicodedata.normalize("NFKC", words)


def _may_be_typed_as(name: str, typed: str) -> bool:
    """Of two that fold alike. A missing accent is forgiven; an added one makes another word."""
    pairs = zip(_letters(name), _letters(typed), strict=False)
    return typed.isascii() or all(own == one or one == fold(one) for own, one in pairs)


def spellings(known: Iterable[str], other_names: Mapping[str, Sequence[str]]) -> list[str]:
    return [name for one in known for name in (one, *other_names.get(one, ()))]


def nearest(name: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_folded = {fold(candidate): str(candidate) for candidate in sorted(known, reverse=True)}
    typed = fold(name[:80])
    if len(by_folded) > _MOST_NAMES_COMPARED:
        ordered, half = sorted(by_folded), _MOST_NAMES_COMPARED // 2
        start = max(bisect(ordered, typed) - half, 0)
        by_folded = {one: by_folded[one] for one in ordered[start : start + 2 * half]}
    # In a short name, one slip is too large a share for difflib.
    slips = [one for one in by_folded if len(typed) > 2 and _one_slip_apart(typed, one)]
    matches = get_close_matches(typed, slips or by_folded, n=1, cutoff=0 if slips else 0.68)
    return by_folded[matches[0]] if matches else None


def suggestion(name: str, known: Iterable[str]) -> str | None:
    """The nearest; or else the first that it is the initials of, as `hp` is of `hit_points`."""
    known, typed = sorted(known), name.casefold()
    spelt_out = (x for x in known if "".join(word[0] for word in words_in(x)) == typed)
    return nearest(name, known) or next(spelt_out if 1 < len(typed) < 4 else iter(()), None)


def _one_slip_apart(one: str, other: str) -> bool:
    """At most one letter is added, missing or wrong, or two neighbours are swapped."""
    same = sum(1 for _ in takewhile(bool, map(str.__eq__, one, other)))
    a, b = one[same:], other[same:]
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])
