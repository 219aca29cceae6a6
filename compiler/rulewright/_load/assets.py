"""The files besides YAML that a pack names: spreadsheets, chapters, pictures and fonts."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from .._base.diagnostics import Report
from .._base.file_names import is_hidden, is_inside
from .._base.source import Source
from .decoding import decode
from .markdown import Block, blocks_of, pictures_in
from .nodes import Mapping, Scalar, entries, listed

LARGEST_PACK = 64_000_000
SHEET_KEYS = ("items", "creatures", "creature_items", "creature_traits")
# Nothing else travels with a pack, so unpacking one never leaves a program on the disk.
_SHEETS, _PICTURES = (".csv", ".tsv", ".txt", ".xlsx"), (".png", ".jpg", ".jpeg", ".jfif")
_FONTS, _CHAPTERS = (".ttf", ".otf", ".ttc"), (".md",)
_REFUSALS = {_SHEETS: "spreadsheet.unreadable", _PICTURES: "picture.format", _FONTS: "font.format"}


def asset_path(name: Scalar) -> str:
    """The path in the pack of a file that is named from the folder of the file that names it."""
    written = name.partition("#")[0].strip().replace("\\", "/")
    return posixpath.normpath(PurePosixPath(name.span.source.inside).parent / written)


def is_a_picture(path: str) -> bool:
    return path.lower().endswith(_PICTURES)


def is_a_spreadsheet(path: str) -> bool:
    return path.lower().endswith(_SHEETS)


def is_a_chapter(path: str) -> bool:
    return path.lower().endswith(_CHAPTERS)


def chapter_path(name: Scalar, yaml: Collection[str]) -> str | None:
    """The Markdown file that an entry of `chapters` would be. `yaml` has the pack's own texts."""
    if not is_a_chapter(name) and not {f"{name}.yaml", f"{name}.yml"}.isdisjoint(yaml):
        return None
    path = asset_path(name if is_a_chapter(name) else Scalar.at(f"{name}.md", name.span))
    return path if _is_its_own(path) and is_a_chapter(path) else None


class Fetcher:
    def __init__(self, fetch: Callable[[str], bytes | None], report: Report, language: str) -> None:
        self._fetch, self._report, self._language = fetch, report, language
        self.assets: dict[str, bytes] = {}
        self.chapters: dict[Source, tuple[Block, ...]] = {}

    def fetch_for(
        self, top: Mapping, is_sound: Callable[[str], bool], yaml: Collection[str]
    ) -> None:
        """All that one file names. `yaml` has the paths of the pack's own texts."""
        book, chapter = (dict(entries(top.get(key))) for key in ("book", "chapter"))
        for name in (top.get(key) for key in SHEET_KEYS if is_sound(key)):
            self._take(name, _SHEETS)
        for _, table in entries(top.get("tables")):
            self._take(dict(entries(table)).get("rows"), _SHEETS)
        for name in (chapter.get("picture"), book.get("cover")):
            self._take(name, _PICTURES)
        for name in (one for _, files in entries(book.get("fonts")) for one in listed(files)):
            self._take(name, _FONTS)
        for name in listed(top.get("chapters")) if is_sound("chapters") else ():
            if is_a_chapter(name):
                self._take_chapter(name)
            elif (path := chapter_path(name, yaml)) and self._fetch(path) is not None:
                self._take_chapter(Scalar.at(f"{name}.md", name.span))

    def _take(self, name: Any, endings: tuple[str, ...]) -> bytes | None:
        """Gives it, the first time."""
        if not isinstance(name, Scalar) or name.is_null or asset_path(name) in self.assets:
            return None
        if not _is_its_own(path := asset_path(name)) or "://" in name:
            self._report.error("outside-pack.path", name.span)
        elif (raw := self._fetch(path)) is None:
            self._report.error("unreadable.missing", name.span, name=path)
        elif not path.lower().endswith(endings):
            self._report.error(_REFUSALS[endings], name.span, name=name)
        elif len(raw) + sum(map(len, self.assets.values())) > LARGEST_PACK:
            self._report.error("limit-pack-size", name.span, limit=LARGEST_PACK)
        else:
            self.assets[path] = raw
            return raw
        return None

    def _take_chapter(self, name: Scalar) -> None:
        manifest, inside = name.span.source, asset_path(name)
        shown = manifest.path.removesuffix(manifest.inside) + inside
        raw = self._take(name, _CHAPTERS)
        if (
            raw is not None
            and (text := decode(raw, shown, self._report, self._language)) is not None
        ):
            source = replace(manifest, path=shown, text=text, inside=inside)
            self.chapters[source] = blocks_of(source, self._report)
            for picture in pictures_in(self.chapters[source]):
                self._take(picture, _PICTURES)


def _is_its_own(path: str) -> bool:
    return is_inside(path) and not is_hidden(path)
