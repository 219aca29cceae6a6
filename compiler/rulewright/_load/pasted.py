"""Marks that a word processor puts in place of YAML's own: curly quotes, and dashes for lists."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable

# Each swap is a place in the text and what to put there, which has the same length.
Swap = tuple[int, str]

MINUSES = "−–—‒"
# The signs of a formula, as they are typeset.
SIGNS = {
    typeset: sign
    for sign, forms in {
        "-": MINUSES,
        "*": "×·⋅∙∗",
        "/": "÷⁄∕",
        ">=": "≥⩾",
        "<=": "≤⩽",
        "!=": "≠",
    }.items()
    for typeset in forms
}

_QUOTED = re.compile(
    r"(?:^ *|[:–—•-] +|[\[{,] *)([“„”‘’][^“„”\n]{0,2000}?[”“’]|«[^«»\n]{0,2000}»)"
    r"(?= *(?:$|[,:\]}#]))",
    re.MULTILINE,
)
_DASH = re.compile(r"^ *([–—−•]) ", re.MULTILINE)


def likely_swaps(text: str) -> list[Swap]:
    if text.isascii():
        return []
    swaps = [(found.start(1), "-") for found in _DASH.finditer(text)]
    for found in _QUOTED.finditer(text):
        inner = found[1][1:-1]
        is_pair = (found[1][0] in "‘’") == (found[1][-1] == "’")
        mark = "'" if "'" not in inner else '"' if not re.search(r'["\\]', inner) else ""
        if mark and is_pair:
            swaps.append((found.start(1), mark + inner + mark))
    return sorted(swaps)


def swapped(text: str, swaps: list[Swap]) -> str:
    letters = list(text) if swaps else []
    for start, new in swaps:
        letters[start : start + len(new)] = new
    return "".join(letters) or text


def outside_texts(swaps: list[Swap], scalars: Iterable[tuple[int, int]]) -> list[Swap]:
    """Without those that fell inside some longer text, where the marks are its punctuation."""
    extents = sorted(scalars)
    starts = [start for start, _ in extents]

    def is_inside(place: int) -> bool:
        start, end = extents[bisect_right(starts, place) - 1] if extents else (0, 0)
        return start < place < end

    return [swap for swap in swaps if not is_inside(swap[0])]
