"""Odds as text: their values in order, and their figures."""

from __future__ import annotations

from fractions import Fraction
from itertools import accumulate, takewhile
from typing import Any

from rulewright_runtime.tooling import reader_language

from ..._base.catalogs import locale_of
from ..examples.expecting import shown
from .exact import Odds

_THIN, _SHORTEST_TAIL = Fraction(1, 100), 5


def label(value: Any) -> str:
    return str(value) if isinstance(value, str) else shown(value)


def in_order(values: Any) -> list[Any]:
    return sorted(
        values, key=lambda v: (0, v, "") if isinstance(v, int | Fraction) else (1, 0, label(v))
    )


def decimal(number: float | Fraction, places: int = 2, language: str | None = None) -> str:
    from babel.numbers import format_decimal

    rounded = f"{float(number):.{places}f}"
    rounded = rounded.lstrip("-") if float(rounded) == 0 else rounded
    pattern, locale = f"{0:.{places}f}", locale_of(language or reader_language.get())
    return format_decimal(rounded, pattern, locale).replace("-", "−")


def signed(number: float | Fraction, places: int = 2, language: str | None = None) -> str:
    return "+" * (round(float(number), places) > 0) + decimal(number, places, language)


def percent(chance: float | Fraction, places: int = 2, language: str | None = None) -> str:
    """What is possible never reads as 0%, nor what is uncertain as 100%."""
    grain = 10**-places
    if 0 < 100 * chance < grain / 2:
        return f"<{decimal(grain, places, language)}%"
    if 0 < 100 * (1 - chance) <= grain / 2:
        return f">{decimal(100 - grain, places, language)}%"
    return f"{decimal(100 * chance, places, language)}%"


def with_short_tails(odds: Odds) -> list[tuple[str, Fraction]]:
    """Each value's label and chance. A long run of unlikely numbers at either end is one row."""
    rows = [(label(one), odds.distribution[one]) for one in in_order(odds.distribution)]
    longest = max(_SHORTEST_TAIL, len(rows) // 4)
    for sign in "≥≤" if odds.is_of_numbers else ():
        sums = list(takewhile(_THIN.__gt__, accumulate(chance for _, chance in reversed(rows))))
        if len(sums) >= longest:
            rows[-len(sums) :] = [(f"{sign} {rows[-len(sums)][0]}", sums[-1])]
        rows.reverse()
    return rows


def is_yes_or_no(odds: Odds) -> bool:
    return all(isinstance(value, bool) for value in odds.distribution)
