"""The files that the editor has open, and the packs that they make with what is saved."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from ..._base.diagnostics import Report
from ..._base.file_names import shown_path
from ..._base.source import Source
from ..._edit.draft import Draft, Texts
from ..._load.decoding import cleaned
from ..._load.finding import find_pack, read_place, with_bases
from ..._load.folders import is_another_pack, manifest_of, name_inside, spelt_as_on_disk
from ..._load.packs import MANIFESTS, File, Pack, read_file

_SCENARIO = re.compile(r"^(pack|combatants) *:", re.MULTILINE)


def real_path(path: str | Path) -> Path:
    """The one spelling of a path, by which files are told apart."""
    return Path(os.path.realpath(spelt_as_on_disk(Path(os.path.abspath(path)))))


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def pack_of(path: Path) -> Path | None:
    """The folder of the pack that reads this file."""
    if not (folders := list(filter(manifest_of, path.parents))):
        return None
    folder = next(filter(is_another_pack, folders[:-1]), folders[-1])
    is_hidden = any(part[0] == "." for part in path.relative_to(folder).parts)
    return None if is_hidden or not is_yaml(path) else folder


def schema_of(path: Path) -> str:
    if (folder := pack_of(path)) is None:
        return "scenario"
    return "pack" if path.parent == folder and path.name.lower() in MANIFESTS else "rules"


class OpenFiles:
    def __init__(self, texts: Mapping[Path, str]) -> None:
        self.texts = {path: cleaned(text) for path, text in texts.items()}

    def is_ours(self, path: Path) -> bool:
        """An editor sends every YAML file, and most of the world's are not rules."""
        is_scenario = is_yaml(path) and _SCENARIO.search(self.texts.get(path, ""))
        return bool(is_scenario or pack_of(path))

    def file(self, path: Path, report: Report) -> File | None:
        return read_file(Source(shown_path(path), self.texts[path]), schema_of(path), report)

    def packs(self, names: Sequence[str], beside: Path, report: Report) -> list[Pack] | None:
        """These packs and all that they extend, bases first."""
        places = [find_pack(name, beside, report) for name in names]
        groups = [self._read(place, report) for place in places if place]
        if not all(groups) or len(groups) < len(names):
            return None
        given = [pack for group in groups for pack in group or ()]
        others = self._edited.keys() - {real_path(place) for place in places if place}
        for base in (with_bases(given, Report()) or ()) if others else ():
            if base.folder and real_path(base.folder) in others:
                if (edited := self._read(base.folder, report)) is None:
                    return None
                given += edited
        return with_bases(given, report)

    @cached_property
    def _edited(self) -> dict[Path, Draft]:
        """The packs that differ from what is saved, by their folders."""
        typed: dict[Path, Texts] = {}
        for path, text in self.texts.items():
            if folder := pack_of(path):
                typed.setdefault(folder, {})[name_inside(folder, path)] = text
        drafts = {folder: Draft(folder, texts) for folder, texts in typed.items()}
        return {folder: draft for folder, draft in drafts.items() if draft.unsaved}

    def _read(self, place: Path, report: Report) -> list[Pack] | None:
        if (folder := real_path(place)) not in self._edited:
            return read_place(folder, report)
        pack = self._edited[folder].pack(report)
        return None if pack is None else [pack]
