"""Keeps a draft's unsaved edits outside its pack, so that they outlast the server."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path

from ..._base.diagnostics import ContentError
from ..._base.writing.guard import forget, write
from ..._base.writing.stamps import digest
from ..._edit.project import Project


def kept_folder() -> Path:
    named = os.environ.get("RULEWRIGHT_CACHE")
    return Path(named or user_state_path("rulewright", appauthor=False))


def kept_file(folder: Path | None, opened_as: str, name: str) -> Path:
    """Where something about a pack is kept between runs. It follows a homebrew that is saved."""
    key = digest(os.path.realpath(folder) if folder else opened_as)
    return kept_folder() / f"{key}.{name}.json"


class Unsaved:
    def __init__(self, project: Project, opened_as: str) -> None:
        self._project, self._opened_as = project, os.path.abspath(opened_as)
        self._kept_in: Path | None = None
        self._revision = -1

    @property
    def _file(self) -> Path:
        return kept_file(self._project.folder, self._opened_as, "unsaved")

    def restore(self) -> bool:
        with suppress(OSError, ValueError):
            edits = json.loads(self._file.read_bytes())
            self._project.draft.restore(
                {name: (saved, text) for name, (saved, text) in edits.items()}
            )
            self._kept_in = self._file
        return bool(self._project.unsaved)

    def keep(self) -> bool:
        """False if they could not be kept."""
        if not (edits := self._project.draft.unsaved_edits):
            self.drop()
        elif self._revision != self._project.revision:
            with suppress(ContentError):
                write({self._file: json.dumps(edits)}, force=True)
                self._kept_in, self._revision = self._file, self._project.revision
        return not edits or self._revision == self._project.revision

    def drop(self) -> None:
        if self._kept_in is not None:
            with suppress(ContentError):
                forget(self._kept_in)
            self._kept_in, self._revision = None, -1
