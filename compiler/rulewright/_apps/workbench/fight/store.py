"""Where the table is kept between runs of the server. Nothing else here knows of files."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from ...._base.diagnostics import ContentError
from ...._base.writing.guard import forget, write
from ...._edit.project import Project
from ..unsaved import kept_file


class Store:
    """Texts by name, for one pack. They follow a new homebrew to the folder that it is saved in."""

    def __init__(self, project: Project, opened_as: str) -> None:
        self._project, self._opened_as = project, os.path.abspath(opened_as)
        self._last: dict[str, Path] = {}

    @property
    def key(self) -> str:
        """When it changes, everything has to be written again."""
        return self._file("").name

    def _file(self, name: str) -> Path:
        return kept_file(self._project.folder, self._opened_as, name)

    def read(self, name: str) -> str | None:
        try:
            text = self._file(name).read_text("utf-8", "replace")
        except OSError:
            return None
        self._last[name] = self._file(name)
        return text

    def write(self, name: str, text: str) -> bool:
        """False if it could not be kept."""
        file = self._file(name)
        try:
            write({file: text}, force=True)
        except ContentError:
            return False
        if (former := self._last.get(name, file)) != file:
            with suppress(ContentError):
                forget(former)
        self._last[name] = file
        return True
