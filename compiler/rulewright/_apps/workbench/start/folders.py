"""The folders around the workbench: names that are free, and homebrews that are there already."""

from __future__ import annotations

import os
from itertools import count
from pathlib import Path

from ...._base.diagnostics import Report
from ...._load.finding import ids_in
from ...._load.folders import read_pack
from ..recent import recent


def is_taken(folder: Path) -> bool:
    """Whatever YAML is in a folder already would become part of a new pack."""
    try:
        return any(not path.name.startswith(".") for path in folder.iterdir())
    except (OSError, ValueError):
        return os.path.lexists(folder)


def free_name(name: str) -> str:
    names = (f"{name}{f'_{number}' * (number > 1)}" for number in count(1))
    return next(one for one in names if not is_taken(Path(one)))


def homebrews_of(game: str) -> list[Path]:
    """Those opened lately, and then those in the folder where the workbench was started."""
    folders = dict.fromkeys([*recent(), *ids_in(Path.cwd())])
    packs = {one: read_pack(one, Report(), skims=True) for one in folders if one.is_dir()}
    return [folder for folder, pack in packs.items() if pack and game in pack.bases]
