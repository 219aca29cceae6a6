"""Where the table is kept between runs of the server. Nothing else here knows of files."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path

from ...._base.diagnostics import ContentError
from ...._base.writing.guard import forget, write
from ...._base.writing.stamps import digest
from ...._edit.project import Project


class Store:
    """Texts by name, for one pack. They follow a new homebrew to the folder that it is saved in."""

    def __init__(self, project: Project, opened_as: str) -> None:
        self._project, self._opened_as = project, os.path.abspath(opened_as)
        self._last: dict[str, Path] = {}

    @property
    def key(self) -> str:
        """When it changes, everything has to be written again."""
        folder = self._project.folder
        return digest(os.path.realpath(folder) if folder else self._opened_as)

    def _file(self, name: str) -> Path:
        home = os.environ.get("RULEWRIGHT_CACHE") or user_state_path("rulewright", appauthor=False)
        return Path(home, f"{self.key}.{name}.json")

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
