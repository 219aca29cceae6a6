"""Keeps what a rule works out within the limits."""

from __future__ import annotations

from typing import Any, TypeVar

from . import limits
from .errors import RuleError
from .geometry import Position

T = TypeVar("T")
_HUGE = 10**limits.MOST_DIGITS


def bounded(value: T) -> T:
    """Stops a number or list that feeds on itself before it takes all the time or memory."""
    size: Any = value
    kind = type(value)
    if (kind is int and -_HUGE < size < _HUGE) or kind is bool:
        return value
    if kind is tuple and len(size) <= limits.MOST_LIST_ENTRIES:
        return value
    if isinstance(value, tuple):
        if len(value) > limits.MOST_LIST_ENTRIES:
            raise RuleError("limit-list", limit=limits.MOST_LIST_ENTRIES)
        size = max(map(abs, value)) if isinstance(value, Position) else 0
    if hasattr(size, "denominator") and max(abs(size), size.denominator) >= _HUGE:
        raise RuleError("limit-digits", limit=limits.MOST_DIGITS)
    return value
