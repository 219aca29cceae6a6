"""A pack, and how it is read from the texts of its files, wherever they came from."""

from __future__ import annotations

import re
from collections.abc import Callable
from collections.abc import Mapping as AnyMapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from rulewright_runtime.tooling import reader_language

from .._base.data import BUNDLED_PACKS, EARLIER_EDITIONS, FORMAT
from .._base.diagnostics import Diagnostic, Report
from .._base.file_names import is_portable, twins
from .._base.source import Source, Span
from .._base.writing.cache import Shelf
from .assets import Fetcher
from .decoding import decode
from .markdown import Block
from .nodes import MOST_NODES, Mapping, Scalar, entries, size_of
from .schema import NodePath, validate
from .yaml_reader import has_too_many_values, parse

MANIFESTS = ("pack.yaml", "pack.yml")
MOST_PACKS = 50
MOST_FILES = 2_000
LARGEST_ASSET = 16_000_000
LARGEST_RULES = 8_000_000
_SHELF = Shelf("read", 1000)
_SHORTEST_KEPT = 1000


@dataclass
class File:
    source: Source
    top: Mapping
    # The parts whose shape is wrong: a section, or one entry of it.
    faulty: set[NodePath] = field(default_factory=set)
    # Empty unless it is still to be kept there.
    key_in_cache: str = field(default="", compare=False, repr=False)

    def sound(self, key: str) -> bool:
        return not any(path[:1] == (key,) for path in self.faulty)


@dataclass
class Pack:
    id: str
    manifest: Mapping
    files: list[File]
    folder: Path | None = None
    # False when a file could not be read, so that any name might be missing for that reason.
    is_whole: bool = True
    bundle: Path | None = None
    # The spreadsheets, chapters, pictures and fonts that its files name, by their paths inside it.
    assets: dict[str, bytes] = field(default_factory=dict)
    # Those of them that are chapters, as they were read.
    chapters: dict[Source, tuple[Block, ...]] = field(default_factory=dict)

    @property
    def place(self) -> Path | None:
        return self.folder or self.bundle

    @property
    def is_bundled(self) -> bool:
        return self.place is not None and comes_with_rulewright(self.place)

    @property
    def bases(self) -> list[str]:
        return [name for name, _ in entries(self.manifest.get("extends"))]

    def is_same_as(self, other: Pack) -> bool:
        return (self.texts, self.assets) == (other.texts, other.assets)

    @property
    def version(self) -> str:
        return str(self.manifest.get("version", "0"))

    @property
    def language(self) -> str:
        return str(self.manifest.get("language", "en"))

    @property
    def texts(self) -> dict[str, str]:
        return {file.source.inside: file.source.text for file in self.files}


def comes_with_rulewright(place: Path) -> bool:
    return place.resolve().parent in (BUNDLED_PACKS.resolve(), EARLIER_EDITIONS.resolve())


def topmost(packs: list[Pack]) -> list[Pack]:
    """Those that none of the others extends."""
    return [pack for pack in packs if not any(pack.id in other.bases for other in packs)]


def with_bases_in(packs: list[Pack], top: Pack) -> list[Pack]:
    """Of packs that come bases first: this one, after those that it extends at any depth."""
    wanted = {top.id}
    for pack in reversed(packs):
        wanted.update(pack.bases if pack.id in wanted else ())
    return [pack for pack in packs if pack.id in wanted]


def _is_of_another_format(top: Mapping) -> bool:
    version = top.get("format")
    is_number = isinstance(version, Scalar) and re.fullmatch(r"[0-9]+(\.[0-9]+)*", version)
    return bool(is_number) and not re.fullmatch(rf"0*{FORMAT}(\.0+)*", str(version))


def language_declared(manifest: bytes | None) -> str:
    """It is wanted before any file is decoded in earnest, this one included."""
    text = manifest and decode(manifest, "", Report())
    top = parse(Source("", text), Report()) if text else None
    return str(top.get("language", "")) if top else ""


def read_file(source: Source, schema: str, report: Report) -> File | None:
    """A file that this process has read before is not read again. Nodes are never changed."""
    key = source.path, source.text, source.pack, source.inside
    file, diagnostics = _read_before(*key, schema, reader_language.get())
    report.extend(diagnostics)
    return file


@lru_cache(maxsize=512)
def _read_before(
    path: str, text: str, pack: str, inside: str, schema: str, _language: str
) -> tuple[File | None, list[Diagnostic]]:
    """Of a file with nothing to report, the nodes are kept between runs too."""
    source, report = Source(path, text, pack, inside), Report()
    is_kept, key = len(text) >= _SHORTEST_KEPT, f"{schema} {text}"
    if is_kept and (file := _SHELF.load(key)):
        # The same text may have been read at another place.
        vars(file.source).update(vars(source))
        return file, []
    file = _read(source, schema, report)
    if is_kept and file and not report.diagnostics:
        file.key_in_cache = key
    return file, report.diagnostics


def keep_files(packs: list[Pack]) -> None:
    """After a check, when their nodes also hold what it has worked out from each alone."""
    for file in (file for pack in packs for file in pack.files if file.key_in_cache):
        key, file.key_in_cache = file.key_in_cache, ""
        _SHELF.store(key, file)


def _read(source: Source, schema: str, report: Report) -> File | None:
    top = parse(source, report)
    if top is None:
        return None
    if _is_of_another_format(top):
        report.error("format", top["format"].span, found=top["format"], newest=FORMAT)
        return None
    return File(source, top, validate(top, schema, report))


def pack_from_texts(
    texts: AnyMapping[str, str],
    shown: str,
    report: Report,
    fetch: Callable[[str], bytes | None] = lambda _: None,
    skims: bool = False,
) -> Pack | None:
    """A pack from its files' texts, by their paths inside it. `fetch` gives any other file.

    A pack that is skimmed has its manifest and its texts, but its other files seem empty.
    """
    name = next((name for name in MANIFESTS if name in texts), None)
    if name is None:
        return None
    # Sources carry the pack's id, so it is found before the manifest is read in earnest.
    glance = parse(Source(name, texts[name]), Report())
    source = Source("", "", str(glance.get("id", "")) if glance else "")
    if glance and _is_of_another_format(glance):
        # Its other files could only be misread.
        texts = {name: texts[name]}
    if not skims and len(texts) > 1 and has_too_many_values(texts.values()):
        largest = max(texts, key=lambda inside: len(texts[inside]))
        report.error("limit-nodes.pack", Span(Source(f"{shown}/{largest}")), limit=MOST_NODES)
        return None
    files: dict[str, File | None] = {}
    size = 0
    for inside, text in sorted(texts.items()):
        own = replace(source, path=f"{shown}/{inside}".removeprefix("./"), text=text, inside=inside)
        if skims and inside != name:
            files[inside] = File(own, Mapping.at(Span(own)))
        else:
            files[inside] = read_file(own, "pack" if inside == name else "rules", report)
        # One that could not be read has taken its time all the same.
        size += size_of(file.top) if (file := files[inside]) else len(text) // 4
        if size > MOST_NODES:
            if file is not None or not report.errors:
                report.error("limit-nodes.pack", Span(own), limit=MOST_NODES)
            return None
    manifest = files[name]
    if manifest is None or () in manifest.faulty or not manifest.sound("id"):
        return None
    if "id" not in manifest.top:
        return None
    if not re.fullmatch(r"\w[\w-]{0,63}", manifest.top["id"]):
        report.error("bad-id.pack", manifest.top["id"].span, name=manifest.top["id"])
        return None
    sound = Mapping.at(
        manifest.top.span, (kv for kv in entries(manifest.top) if manifest.sound(kv[0]))
    )
    read = [file for file in files.values() if file is not None]
    pack = Pack(source.pack, sound, read)
    errors_before, fetcher = report.errors, Fetcher(fetch, report, pack.language)
    for file in read:
        fetcher.fetch_for(file.top, file.sound, texts)
    pack.assets, pack.chapters = fetcher.assets, fetcher.chapters
    are_assets_there = report.errors == errors_before
    _check_names(pack, {**texts, **pack.assets}, shown, report)
    pack.is_whole = len(read) == len(files) and manifest.sound("extends") and are_assets_there
    return pack


def _check_names(pack: Pack, files: dict[str, object], shown: str, report: Report) -> None:
    def at(inside: str) -> Span:
        return Span(Source(f"{shown}/{inside}".removeprefix("./")))

    if not is_portable(pack.id):
        report.error("file-name.reserved", pack.manifest["id"].span, name=pack.id)
    for name in (name for name in files if not is_portable(name)):
        report.error("file-name.reserved", at(name), name=name)
    if pair := twins(files):
        report.error("file-name.twins", at(pair[1]), name=pair[0])
