"""Which file a new rule goes into, so that it prints among its kin."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Any

from .._load.declarations import Declaration
from .project import Project


def create_beside(
    project: Project, section: str, name: str, body: Any, kin: Iterable[Declaration]
) -> None:
    """A homebrew gets a file that joins the chapter of its base's."""
    files = Counter(one.id.span.source for one in kin if not one.id.span.source.cells)
    home = max(files, key=files.__getitem__, default=None)
    if home is None or home.inside.startswith("pack."):
        project.create(section, name, body)
        return
    with project.draft.editing():
        if home.inside not in project.texts:
            joined = f"{home.pack}/{PurePosixPath(home.inside).with_suffix('')}"
            project.rewrite([(home.inside, ("chapter", "joins"), joined)])
        project.create(section, name, body, home.inside)
