"""Long work says how far it has got. Whether anyone is shown that is up to the application."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")

# It is given the task's name, its parts and how many they are, and passes the parts on.
tracker: ContextVar[Callable[[str, Iterable[Any], int], Iterable[Any]] | None] = ContextVar(
    "tracker", default=None
)


def tracked(task: str, parts: Iterable[T], count: int | None = None) -> Iterable[T]:
    """`task` is a key of `progress` in the command line's catalog."""
    if (track := tracker.get()) is None:
        return parts
    return track(task, parts, len(parts) if count is None else count)  # type: ignore[arg-type]
