"""One writer at a time. The system frees the lock of a process that is killed."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..diagnostics import ContentError, diagnose, span_of
from .refusals import writing_to

SECONDS_OF_PATIENCE = 10.0


@contextmanager
def _holding(lock: Path, seconds: float, refusal: str, place: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    with writing_to(place):
        if lock.is_symlink():
            lock.unlink()
        try:
            held = FileLock(lock, timeout=seconds).acquire()
        except Timeout:
            raise ContentError([diagnose(refusal, span_of(place))]) from None
    with held:
        try:
            yield
        finally:
            # It would be litter in a user's folder. Windows deletes it on release.
            with suppress(OSError):
                lock.unlink()


@contextmanager
def turn_in(folder: Path) -> Iterator[None]:
    """Waits for whoever else is writing there."""
    with _holding(folder / ".rulewright.lock", SECONDS_OF_PATIENCE, "unwritable.busy", folder):
        yield


@contextmanager
def sole_use_of(file: Path) -> Iterator[None]:
    """Refuses at once if another has it."""
    real = file.resolve()
    with _holding(real.with_name(f".{real.name}.lock"), 0, "unwritable.in-use", file):
        yield
