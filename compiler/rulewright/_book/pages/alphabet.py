"""Names in the order of their alphabet, with numbers by their value."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from itertools import groupby
from typing import Any, TypeVar

from rulewright_runtime.tooling import fold

T = TypeVar("T")
_DIGITS = 12


@cache
def _collator() -> Any:
    from pyuca import Collator  # type: ignore[import-untyped]

    return Collator()


def order_of(name: str) -> tuple[int, ...]:
    padded = re.sub(r"[0-9]+", lambda number: number[0].zfill(_DIGITS), name)
    return tuple(_collator().sort_key(padded))


def _letter_of(name: str) -> str:
    """Á is filed under A, but Й is a letter of its own."""
    first = unicodedata.normalize("NFC", name)[:1].upper()
    plain = unicodedata.normalize("NFD", first)[:1]
    letter = plain if order_of(plain)[:1] == order_of(first)[:1] else first
    return letter if fold(letter).isalpha() else "#"


def by_letter(things: Iterable[T], name_of: Callable[[T], str]) -> list[tuple[str, list[T]]]:
    ordered = sorted(things, key=lambda one: order_of(name_of(one)))
    return [(x, list(some)) for x, some in groupby(ordered, lambda one: _letter_of(name_of(one)))]
