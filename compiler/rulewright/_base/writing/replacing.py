"""Puts files in place whole, whatever fails or is killed. Only the guard calls for it."""

from __future__ import annotations

import json
import os
import re
import shutil
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from ..diagnostics import ContentError
from ..file_names import is_inside
from .locks import turn_in
from .refusals import writing_to

_DRAFT = ".rulewright-{}.draft"
_PLAN = ".rulewright-save.json"
# A draft this old was left by a process that was killed.
_SECONDS_OF_A_DRAFT = 600
# On Windows, a virus scanner or an indexer holds a file for a moment after it is written.
PAUSES = (0.02, 0.05, 0.1, 0.3, 0.5, 1.0)


def replace_whole(files: Mapping[Path, bytes], together_in: Path | None = None) -> None:
    """Every file is written aside before any takes its place, so a failure leaves the old ones.

    Files that are no use apart name the folder that holds them all. If the process is killed
    between two of them, `finish_save` does the rest.
    """
    drafts = {path: path.parent / _DRAFT.format(os.urandom(8).hex()) for path in files}
    try:
        for path, draft in drafts.items():
            with writing_to(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(files[path])
            with suppress(OSError):
                shutil.copymode(path, draft)
        if together_in is not None and len(drafts) > 1:
            _put_in_place_by_plan(drafts, together_in.resolve())
        else:
            _put_in_place(drafts)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _rename(draft: Path, path: Path) -> None:
    for pause in PAUSES:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def _put_in_place(drafts: Mapping[Path, Path]) -> None:
    """All or none: Windows refuses to replace a file that is open, as a PDF often is."""
    replaced: dict[Path, bytes | None] = {}
    try:
        for path, draft in drafts.items():
            with writing_to(path):
                old = path.read_bytes() if len(drafts) > 1 and path.is_file() else None
                _rename(draft, path)
            replaced[path] = old
    except (ContentError, KeyboardInterrupt):
        for path, old in reversed(replaced.items()):
            with suppress(OSError):
                if old is None:
                    path.unlink()
                else:
                    drafts[path].write_bytes(old)
                    _rename(drafts[path], path)
        raise


def _digest(path: Path) -> str | None:
    return sha256(path.read_bytes()).hexdigest() if path.is_file() else None


def _put_in_place_by_plan(drafts: Mapping[Path, Path], folder: Path) -> None:
    with turn_in(folder), writing_to(folder):
        plan = [
            [path.relative_to(folder).as_posix(), draft.name, _digest(path)]
            for path, draft in drafts.items()
        ]
        replace_whole({folder / _PLAN: json.dumps(plan).encode()})
        try:
            _put_in_place(drafts)
        finally:
            (folder / _PLAN).unlink()


def finish_save(folder: Path) -> None:
    """A file that was edited since stays. The plan is as untrusted as the rest of the folder."""
    if not os.path.isfile(plan := folder / _PLAN):
        return
    with suppress(ContentError, OSError, ValueError, TypeError, RecursionError), turn_in(folder):
        for name, draft_name, digest in json.loads(plan.read_bytes()):
            path = folder / name
            draft = path.with_name(draft_name)
            is_ours = is_inside(name) and path.resolve().is_relative_to(folder.resolve())
            is_ours = is_ours and path.suffix.lower() in (".yaml", ".yml", ".md")
            is_draft = re.fullmatch(_DRAFT.format("[0-9a-f]+"), draft_name) and draft.is_file()
            if is_ours and is_draft and not draft.is_symlink() and _digest(path) == digest:
                _rename(draft, path)
        plan.unlink()


def clear_drafts(folders: Iterable[Path], seconds_old: float = _SECONDS_OF_A_DRAFT) -> None:
    for folder in folders:
        with suppress(OSError):
            for draft in folder.glob(_DRAFT.format("*")):
                if not seconds_old or time.time() - draft.stat().st_mtime > seconds_old:
                    draft.unlink()
