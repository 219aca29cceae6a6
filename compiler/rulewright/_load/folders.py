"""Packs on the disk: which folder is one, and which files belong to it."""

from __future__ import annotations

import os
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from .._base.data import BUNDLED_PACKS
from .._base.diagnostics import Report, span_of
from .._base.file_names import shown_path
from .._base.source import Source
from .._base.writing.replacing import finish_save
from .assets import chapter_path
from .decoding import cleaned, decode, read_bytes, read_text
from .nodes import Scalar, listed
from .packs import (
    LARGEST_ASSET,
    LARGEST_RULES,
    MANIFESTS,
    MOST_FILES,
    Pack,
    language_declared,
    pack_from_texts,
)
from .yaml_reader import parse


def bundled_ids() -> list[str]:
    return sorted(folder.name for folder in BUNDLED_PACKS.iterdir() if manifest_of(folder))


def manifest_of(folder: Path) -> Path | None:
    found = (as_on_disk(folder, name) for name in MANIFESTS)
    return next((path for path in found if path and os.path.isfile(path)), None)


def language_of(folder: Path | None) -> str:
    manifest = folder and manifest_of(folder)
    return language_declared(read_bytes(manifest, "", Report()) if manifest else None)


def enclosing_pack(file: Path) -> Path | None:
    return next(
        (folder for folder in Path(os.path.realpath(file)).parents if manifest_of(folder)), None
    )


def is_another_pack(folder: Path) -> bool:
    """A `pack.yaml` with no id is just a file, such as the translation of the real one."""
    if (manifest := manifest_of(folder)) is None:
        return False
    text = read_text(manifest, "", Report())
    top = parse(Source("", text), Report()) if text else None
    return top is None or "id" in top


def yaml_files(folder: Path, report: Report) -> Iterator[Path]:
    root = folder.resolve()
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(
            name for name in folders if name[0] != "." and not is_another_pack(Path(parent, name))
        )
        for name in sorted((*names, *folders)):
            path = Path(parent, name)
            is_yaml = name.lower().endswith((".yaml", ".yml")) and name[0] != "." and name in names
            if name.lower().endswith((".yaml.txt", ".yml.txt")):
                report.error("misnamed", span_of(path), name=name[:-4])
            if not is_yaml and name not in folders:
                continue
            if Path(os.path.realpath(path)).is_relative_to(root):
                yield from [path] * is_yaml
            else:
                report.error("outside-pack.link", span_of(path))


def as_on_disk(folder: Path, inside: str) -> Path | None:
    """Case and composed accents make no difference, as on the systems where most packs are made."""
    for part in inside.split("/"):
        try:
            names = [part] if os.path.lexists(folder / part) else sorted(os.listdir(folder))
        except (OSError, ValueError):
            return None
        found = [name for name in names if cleaned(name).casefold() == cleaned(part).casefold()]
        if not found:
            return None
        folder /= found[0]
    return folder


def spelt_as_on_disk(path: Path) -> Path:
    return as_on_disk(Path(path.anchor), "/".join(path.parts[bool(path.anchor) :])) or path


def name_inside(folder: Path, path: Path) -> str:
    inside = cleaned(path.relative_to(folder).as_posix())
    return inside.lower() if inside.lower() in MANIFESTS else inside


class OnDisk(NamedTuple):
    raw: bytes
    # None if it cannot be read.
    text: str | None


def read_files(
    folder: Path, report: Report, unheeded: Container[str] = ()
) -> dict[str, OnDisk] | None:
    """A pack's YAML files; None past a limit. What is wrong with the `unheeded` is not told."""
    finish_save(folder)
    files: dict[str, OnDisk] = {}
    size, language = 0, language_of(folder)
    for number, path in enumerate(yaml_files(folder, report)):
        if number >= MOST_FILES:
            report.error("limit-files", span_of(folder), limit=MOST_FILES)
            return None
        inside, shown = name_inside(folder, path), shown_path(path)
        faults = Report() if inside in unheeded else report
        raw = read_bytes(path, shown, faults)
        text = None if raw is None else decode(raw, shown, faults, language)
        if files.setdefault(inside, OnDisk(raw or b"", text)).text != text:
            report.error("file-name.twins", span_of(path), name=inside)
        if (size := size + len(text or "")) > LARGEST_RULES:
            report.error("limit-pack-size", span_of(folder), limit=LARGEST_RULES)
            return None
    return files


def chapters_listed(texts: Mapping[str, str | None]) -> list[str]:
    """The Markdown files that the manifest among these may be naming."""
    manifest = next((text for name in MANIFESTS if (text := texts.get(name))), "")
    top = parse(Source("", manifest), Report()) if "chapters" in manifest else None
    names = (one for one in listed(top.get("chapters") if top else None) if isinstance(one, Scalar))
    return [path for name in names if (path := chapter_path(name, texts))][:MOST_FILES]


def read_chapters(folder: Path, names: Iterable[str]) -> dict[str, OnDisk]:
    """Those that are there, inside the folder. Their faults are told when the pack is read."""
    files: dict[str, OnDisk] = {}
    size = 0
    for name in names:
        if size <= LARGEST_RULES and (raw := _asset(folder, name, Report())) is not None:
            files[name] = OnDisk(raw, decode(raw, name, Report(), language_of(folder)))
            size += len(raw)
    return files


def _asset(folder: Path, inside: str, report: Report) -> bytes | None:
    if (path := as_on_disk(folder, inside)) is None:
        return None
    if Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
        return read_bytes(path, shown_path(path), report, LARGEST_ASSET)
    report.error("outside-pack.link", span_of(path))
    return None


def read_pack(folder: Path, report: Report, skims: bool = False) -> Pack | None:
    if (files := read_files(folder, report)) is None:
        return None
    return pack_in(folder, {name: file.text for name, file in files.items()}, report, skims)


def pack_in(
    folder: Path,
    files: Mapping[str, str | None],
    report: Report,
    skims: bool = False,
    unsaved: Mapping[str, bytes] | None = None,
) -> Pack | None:
    """From these texts, with the folder's other files or else the `unsaved`. None is unread."""

    def fetch(inside: str) -> bytes | None:
        return unsaved[inside] if unsaved and inside in unsaved else _asset(folder, inside, report)

    texts = {name: text for name, text in files.items() if text is not None}
    pack = pack_from_texts(texts, shown_path(folder), report, fetch, skims)
    all_read = len(texts) == len(files)
    return pack and replace(pack, folder=folder, is_whole=pack.is_whole and all_read)
