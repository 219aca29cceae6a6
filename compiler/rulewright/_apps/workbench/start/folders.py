"""The folders around the workbench: names that are free, and homebrews that are there already."""

from __future__ import annotations

import os
from itertools import count
from pathlib import Path

from ...._base.diagnostics import Report
from ...._edit.starting import would_stand_in
from ...._load.copies import listing
from ...._load.finding import ids_in
from ...._load.folders import manifest_of, read_pack
from ...._load.packs import Pack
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


def folder_for(pack: Pack, folder: Path) -> Path:
    """A level down, where the packs beside it would take it for their base of the same id."""
    return folder / pack.id if would_stand_in(pack, folder) else folder


def packs_under(home: Path) -> list[Path]:
    """At either of the levels that `folder_for` gives."""
    outer = (one for one in listing(home) if one.is_dir())
    return [x for one in outer for x in ([one] if manifest_of(one) else ids_in(one))]


def homebrews_of(game: str) -> list[Path]:
    """Those opened lately, and then those in the folder where the workbench was started."""
    folders = dict.fromkeys([*recent(), *ids_in(Path.cwd())])
    packs = {one: read_pack(one, Report(), skims=True) for one in folders if one.is_dir()}
    return [folder for folder, pack in packs.items() if pack and game in pack.bases]
