"""Files as the editor has them: an open text stands in for what is saved."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from ..._base.diagnostics import Report
from ..._base.file_names import shown_path
from ..._base.source import Source
from ..._load.decoding import cleaned, read_bytes, read_text
from ..._load.finding import find_pack, read_place, with_bases
from ..._load.folders import (
    as_on_disk,
    is_another_pack,
    language_of,
    manifest_of,
    spelt_as_on_disk,
    yaml_files,
)
from ..._load.packs import (
    LARGEST_ASSET,
    MANIFESTS,
    MOST_FILES,
    File,
    Pack,
    pack_from_texts,
    read_file,
)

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


class Drafts:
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
    def _edited(self) -> dict[Path, list[Path]]:
        """The files that differ from what is saved, by the folder of their pack."""
        edited: dict[Path, list[Path]] = {}
        for path, text in self.texts.items():
            if (folder := pack_of(path)) and text != read_text(
                path, "", Report(), language_of(folder)
            ):
                edited.setdefault(folder, []).append(path)
        return edited

    def _read(self, place: Path, report: Report) -> list[Pack] | None:
        if (folder := real_path(place)) not in self._edited:
            return read_place(folder, report)
        texts, is_whole, language = {}, True, language_of(folder)
        for path in {*islice(yaml_files(folder, report), MOST_FILES), *self._edited[folder]}:
            text = self.texts.get(path)
            if text is None:
                text = read_text(path, shown_path(path), report, language)
            is_whole = is_whole and text is not None
            if text is not None:
                inside = cleaned(path.relative_to(folder).as_posix())
                texts[inside.lower() if inside.lower() in MANIFESTS else inside] = text

        def fetch(inside: str) -> bytes | None:
            path = as_on_disk(folder, inside)
            if path is None or not real_path(path).is_relative_to(folder):
                return None
            return read_bytes(path, shown_path(path), report, LARGEST_ASSET)

        if (pack := pack_from_texts(texts, shown_path(folder), report, fetch)) is None:
            return None
        return [replace(pack, folder=folder, is_whole=pack.is_whole and is_whole)]
