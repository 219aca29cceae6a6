"""How a write that fails is reported."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .._diagnostics import ContentError, diagnose
from .._file_names import shown_path
from .._source import Source, Span


def at(path: Path) -> Span:
    return Span(Source(shown_path(path)))


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turns what the system refuses into a diagnostic."""
    try:
        yield
    except OSError as error:
        reason = error.strerror or error
        raise ContentError([diagnose("unwritable.file", at(path), reason=reason)]) from error
