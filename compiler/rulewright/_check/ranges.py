"""The numbers that pick a row of a table, and that they leave no gap and no overlap."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import pairwise

from .._load.nodes import Scalar
from .._load.pasted import SIGNS
from .._model.rules import Row
from .context import Checker

_NUMBER = r"([-+]?[0-9]{1,18})"
_OR = "(?:or|and|ou|e|или|и)"
_LESS = "(?:less|fewer|lower|under|below|menos|menor|abaixo|меньше|менее|ниже)"
_MORE = "(?:more|higher|greater|over|above|up|mais|maior|acima|больше|более|выше)"
# Each way of writing a range, and its least and most from the numbers in it.
_RANGES: dict[str, Callable[..., tuple[int | None, int | None]]] = {
    r"(?:from|de|от)? ?N ?(?:-|to|a|até|до|\.{2,3}|…) ?N": lambda least, most: (least, most),
    rf"(?:up to|at most|até|до|<=) ?N|N {_OR} {_LESS}": lambda n: (None, n),
    rf"(?:>=|at least|от) ?N|N ?(?:\+|{_OR} {_MORE})": lambda n: (n, None),
    "< ?N": lambda n: (None, n - 1),
    "> ?N": lambda n: (n + 1, None),
}


def with_range(checker: Checker, row: Row, written: Scalar) -> Row:
    least, most = _range(checker, written)
    return replace(
        row, least=least, most=most, typed=_as_printed(checker, written), span=written.span
    )


def in_order(checker: Checker, rows: list[Row], totals: Collection[int] | None = None) -> list[Row]:
    """With the `totals` that can be rolled, only those need a row."""
    rows = _with_hundred([row for row in rows if (row.least, row.most) != (None, None)])
    are_digits = _are_digits_of_dice(rows)
    rows.sort(key=lambda row: (row.least is not None, row.least or 0))
    for low, high in pairwise(rows):
        if low.most is None or high.least is None or high.least <= low.most:
            shared = high.most if high.least is None else high.least
            checker.error("table.overlap", high.span, number=shared, also=[low.span])
        elif totals is not None:
            if missed := [total for total in totals if low.most < total < high.least]:
                checker.error("table.unrolled", high.span, number=missed[0], also=[low.span])
        elif high.least > low.most + 1 and not (
            are_digits and _follows_on_dice(low.most, high.least)
        ):
            checker.error("table.gap", high.span, number=low.most + 1, also=[low.span])
    if totals and rows:
        least, most = rows[0].least, rows[-1].most
        if least is not None and min(totals) < least:
            checker.error("table.unrolled", rows[0].span, number=min(totals))
        if most is not None and (above := [total for total in totals if total > most]):
            checker.error("table.unrolled", rows[-1].span, number=above[0])
    return rows


def _as_printed(checker: Checker, name: Scalar) -> str:
    """Words in another language than the book's, and a formula's signs, are said afresh."""
    is_foreign = checker.stack.glossary.language_of(name) != checker.language
    if re.search(r"[<>]|\.\.", name) or (is_foreign and any(map(str.isalpha, name))):
        return ""
    return re.sub(r"(?<![0-9])(?<![0-9] )-", "−", name)


def _range(checker: Checker, name: Scalar) -> tuple[int | None, int | None]:
    if (bounds := bounds_of(name)) is None:
        is_a_list = all(re.fullmatch(_NUMBER, one) for one in _listed(_plain(name)))
        checker.error("table.scattered" if is_a_list else "table.range", name.span, name=name)
    return bounds or (None, None)


def _plain(name: str) -> str:
    text = name.lower().translate(str.maketrans(SIGNS))
    # On percentile dice, a range that ends at 00 ends at 100.
    return re.sub(r"^(0*[1-9][0-9]*[^0-9]+)(00+)$", r"\g<1>1\2", text)


def _listed(text: str) -> list[str]:
    return re.split(rf" ?[,;] ?(?:{_OR} )?| {_OR} ", text)


def bounds_of(name: str) -> tuple[int | None, int | None] | None:
    """The least and the most of a range as people write one. None for what is no range."""
    numbers = _listed(text := _plain(name))
    if all(re.fullmatch(_NUMBER, one) for one in numbers):
        is_a_run = all(int(high) == int(low) + 1 for low, high in pairwise(numbers))
        return (int(numbers[0]), int(numbers[-1])) if is_a_run else None
    for pattern, bounds in _RANGES.items():
        if found := re.fullmatch(pattern.replace("N", _NUMBER), text):
            least, most = bounds(*map(int, filter(None, found.groups())))
            if least is None or most is None or least <= most:
                return least, most
    return None


def _with_hundred(rows: list[Row]) -> list[Row]:
    """A last row `00`, after one that ends at 99."""
    if rows[1:] and re.fullmatch("00+", rows[-1].typed):
        top = 10 ** len(rows[-1].typed)
        if rows[-2].most == top - 1:
            return [*rows[:-1], replace(rows[-1], least=top, most=top)]
    return rows


def _are_digits_of_dice(rows: list[Row]) -> bool:
    """As in a d66 table, where one die gives the tens and another the units."""
    ends = [str(end) for row in rows for end in (row.least, row.most)]
    return len(set(map(len, ends))) == 1 and all(re.fullmatch("[1-6]{2,3}", end) for end in ends)


def _follows_on_dice(low: int, high: int) -> bool:
    return not any(re.fullmatch("[1-6]+", str(between)) for between in range(low + 1, high))
