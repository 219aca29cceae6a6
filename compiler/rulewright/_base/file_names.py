"""Names and paths of files that mean the same on Windows, macOS and Linux."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from pathvalidate import is_valid_filename


def is_portable(path: str) -> bool:
    """Whether every system can make a file at this relative path."""
    parts = path.encode(errors="replace").decode().split("/")
    return all(part.strip(".") and is_valid_filename(part.lstrip(), "universal") for part in parts)


def is_on_the_network(path: str) -> bool:
    """Merely to look at `\\\\host\\folder`, Windows signs in to that host."""
    return path.replace("\\", "/").startswith(("//", "/??/"))


def twins(files: Mapping[str, object]) -> tuple[str, str] | None:
    """Two different files that would be one where case makes no difference."""
    seen: dict[str, str] = {}
    for name, content in files.items():
        first = seen.setdefault(unicodedata.normalize("NFC", name).lower(), name)
        if files[first] != content:
            return first, name
    return None


def shown_path(path: Path) -> str:
    resolved = Path(os.path.abspath(path))
    if resolved.is_relative_to(Path.cwd()):
        return resolved.relative_to(Path.cwd()).as_posix()
    return str(resolved)


def way_between(folder: Path, place: Path) -> str:
    try:
        return Path(os.path.relpath(place, folder)).as_posix()
    except ValueError:
        # On Windows, there is no way from one drive to another.
        return place.resolve().as_posix()


def is_inside(path: str) -> bool:
    """Whether a relative path stays in its folder, on any system."""
    parts = path.split("/")
    return all(part.strip(". ") and not re.search(r"[\\:\x00-\x1f]", part) for part in parts)


def is_hidden(path: str) -> bool:
    """Such files belong to other programs, and are no part of a pack."""
    return "/." in f"/{path}"
