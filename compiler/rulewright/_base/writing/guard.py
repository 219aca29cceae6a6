"""The one guard: a file is replaced only by a writer that shows why it may be."""

from __future__ import annotations

import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from ..diagnostics import ContentError, diagnose, span_of
from ..file_names import shown_path, twins
from ..source import Source, Span
from .refusals import writing_to
from .replacing import clear_drafts, replace_whole

# Given a file that is in the way: the key of the diagnostic that refuses it, or None if it may go.
Objection = Callable[[Path], str | None]


def never_replaced(_: Path) -> str:
    return "unwritable.exists"


def as_bytes(content: str | bytes) -> bytes:
    return content if isinstance(content, bytes) else content.encode(errors="replace")


def check_free(paths: Iterable[Path], objection: Objection, force: bool = False) -> None:
    """A command that takes long asks before it starts, too."""
    refusals = []
    for path in filter(os.path.lexists, paths):
        with writing_to(path):
            if not os.path.isfile(path):
                refusals.append(diagnose("unwritable.not-a-file", span_of(path)))
            elif not force and path.stat().st_size and (key := objection(path)):
                refusals.append(diagnose(key, span_of(path), name=shown_path(path)))
    if refusals:
        raise ContentError(refusals[:20])


def write(
    files: Mapping[Path, str | bytes],
    objection: Objection = never_replaced,
    force: bool = False,
    together_in: Path | None = None,
) -> None:
    """All the files or none, in their order. One that is there just so already is left alone,
    so a command that was killed can be given again. `together_in` is as for `replace_whole`."""
    if pair := twins({shown_path(path): content for path, content in files.items()}):
        raise ContentError([diagnose("file-name.twins", Span(Source(pair[1])), name=pair[0])])
    raw = {path: as_bytes(content) for path, content in files.items()}
    changed = {path: content for path, content in raw.items() if not _holds(path, content)}
    check_free(changed, objection, force)
    clear_drafts({path.parent for path in files})
    replace_whole(changed, together_in)


def _holds(path: Path, content: bytes) -> bool:
    with writing_to(path):
        is_as_long = os.path.isfile(path) and path.stat().st_size == len(content)
        return is_as_long and path.read_bytes() == content


def forget(path: Path) -> None:
    """Deletes one of Rulewright's own files."""
    with writing_to(path):
        path.unlink(missing_ok=True)


def forget_folder(folder: Path) -> None:
    """Deletes a pack that its user has asked to be rid of."""
    with writing_to(folder):
        shutil.rmtree(folder)


def append(path: Path, line: str, size: int) -> int:
    """Only to a file that is as this writer left it, at `size` bytes. Gives the new size."""
    with writing_to(path):
        if path.stat().st_size != size:
            raise ContentError([diagnose("unwritable.in-use", span_of(path))])
        with path.open("ab") as file:
            return size + file.write(line.encode())


@contextmanager
def scratch_folder(files: Mapping[str, bytes]) -> Iterator[Path]:
    with writing_to(Path(gettempdir())), TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        write({Path(folder, name): content for name, content in files.items()})
        yield Path(folder)
