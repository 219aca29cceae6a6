"""How a write that fails is reported."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..diagnostics import ContentError, diagnose, span_of


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turns what the system refuses into a diagnostic."""
    try:
        yield
    except OSError as error:
        reason = error.strerror or error
        raise ContentError([diagnose("unwritable.file", span_of(path), reason=reason)]) from error
