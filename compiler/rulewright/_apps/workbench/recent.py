"""The packs that were opened lately. The list is kept with the cache, and may be lost with it."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path

from ..._base.diagnostics import ContentError
from ..._base.writing.cache import cache_folder
from ..._base.writing.guard import write
from ..._load.folders import manifest_of

_MOST_KEPT = 8


def _file() -> Path:
    return cache_folder() / "recent.json"


def recent() -> list[Path]:
    try:
        return [path for path in map(Path, json.loads(_file().read_bytes())) if manifest_of(path)]
    except (OSError, ValueError, TypeError):
        return []


def remember(folder: Path) -> None:
    folders = list(dict.fromkeys([folder, *recent()]))[:_MOST_KEPT]
    with suppress(ContentError):
        write({_file(): json.dumps(list(map(str, folders)))}, force=True)
