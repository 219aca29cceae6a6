"""A build's folder. Its record says which files are a build's own, and as it left them.

The record is written first and under a lock, so the next build can finish one that was killed.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..diagnostics import Report, span_of
from ..file_names import is_portable, shown_path
from .guard import check_free, forget, write
from .locks import turn_in
from .refusals import writing_to
from .replacing import clear_drafts
from .stamps import digest

RECORD = "rulewright-build.json"
# Where files go that a record without digests lists, since they may have been edited.
_SET_ASIDE = "earlier-build"
# Each kind of output's files: their contents by their names.
Outputs = Mapping[str, Mapping[str, str | bytes]]


@dataclass
class Record:
    # By kind and name: the digests that a file may have. It has two while it is being replaced.
    files: dict[str, dict[str, str]] = field(default_factory=dict)
    # By kind: what it takes to make it again.
    recipes: dict[str, dict[str, Any]] = field(default_factory=dict)

    @property
    def digests(self) -> dict[str, str]:
        return {name: known for files in self.files.values() for name, known in files.items()}

    @property
    def text(self) -> str:
        record = {"format": 1, "files": self.files, "recipes": self.recipes}
        return json.dumps(record, indent=2, ensure_ascii=False, sort_keys=True) + "\n"


def _digest_of(path: Path) -> str | None:
    try:
        return digest(path.read_bytes()) if path.is_file() and not path.is_symlink() else None
    except OSError:
        return None


def record_in(folder: Path) -> Record:
    """Names that could lead out of the folder are ignored."""
    try:
        written = json.loads((folder / RECORD).read_bytes() if _digest_of(folder / RECORD) else "")
        files = {
            kind: {
                name: str(names[name]) if isinstance(names, dict) else ""
                for name in names
                if re.fullmatch(r"(html/)?\w[^/]*", name) and is_portable(name)
            }
            for kind, names in written["files"].items()
            if kind.isascii()
        }
        return Record(files, {kind: dict(one) for kind, one in written.get("recipes", {}).items()})
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return Record()


class Build:
    """What it takes to bring a folder to these outputs. Other kinds that are there stay."""

    def __init__(self, folder: Path, outputs: Outputs, recipes: dict[str, dict[str, Any]]) -> None:
        self._folder, self._outputs, self._recipes = folder, outputs, recipes

    def _survey(self) -> None:
        folder, before = self._folder, record_in(self._folder)
        made = {
            kind: {name: digest(content) for name, content in files.items()}
            for kind, files in self._outputs.items()
        }
        after = Record(before.files | made, before.recipes | self._recipes)
        self._before, self._after, self._known = before, after, before.digests
        self._changed = {
            folder / name: content
            for kind, files in self._outputs.items()
            for name, content in files.items()
            if _digest_of(folder / name) != made[kind][name]
        }
        gone = (folder / name for name in sorted(self._known.keys() - after.digests.keys()))
        self._gone = list(filter(os.path.exists, gone))

    def check(self, report: Report) -> None:
        self._survey()
        for path in (*self._changed, *self._gone):
            report.error("stale.file", span_of(path))
        report.raise_errors()

    def write(self, report: Report, force: bool = False) -> None:
        report.raise_errors()
        with writing_to(self._folder):
            self._folder.mkdir(parents=True, exist_ok=True)
        with turn_in(self._folder):
            self._survey()
            self._replace(report, force)

    def _name(self, path: Path) -> str:
        return path.relative_to(self._folder).as_posix()

    def _objection(self, path: Path) -> str | None:
        if (name := self._name(path)) not in self._known:
            return None if name == RECORD else "unwritable.foreign"
        known = self._known[name].split()
        return "unwritable.edited" if known and _digest_of(path) not in known else None

    def _replace(self, report: Report, force: bool) -> None:
        folder, touched = self._folder, [*self._changed, *self._gone]
        for inner in {path.parent for path in touched} - {folder}:
            if inner.is_symlink():
                report.error("unwritable.not-a-file", span_of(inner))
        report.raise_errors()
        check_free(touched, self._objection, force)
        clear_drafts((one for one in (folder, folder / "html") if not one.is_symlink()), 0)
        if not force:
            self._set_aside(touched, report)
        if touched:
            # The record goes first, with old and new, so that the next build can finish this one.
            write({folder / RECORD: self._interim().text, **self._changed}, self._objection, force)
        for path in self._gone:
            forget(path)
        if record_in(folder) != self._after:
            write({folder / RECORD: self._after.text}, self._objection)

    def _set_aside(self, touched: list[Path], report: Report) -> None:
        aside = self._folder / _SET_ASIDE
        unsure = [one for one in touched if self._known.get(self._name(one)) == ""]
        if unsure := list(filter(_digest_of, unsure)):
            if aside.is_symlink() or (aside / "html").is_symlink():
                report.error("unwritable.not-a-file", span_of(aside))
                report.raise_errors()
            write({aside / self._name(path): path.read_bytes() for path in unsure})
            report.warning("stale.set-aside", span_of(self._folder), name=shown_path(aside))

    def _interim(self) -> Record:
        files = {kind: dict(names) for kind, names in self._before.files.items()}
        for kind in self._outputs:
            for name, new in self._after.files[kind].items():
                files.setdefault(kind, {})[name] = f"{_digest_of(self._folder / name)} {new}"
        return Record(files, self._before.recipes)
