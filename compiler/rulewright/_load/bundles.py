"""A bundle: one zip file with a pack and the packs that it extends, a folder for each."""

from __future__ import annotations

import json
import zlib
from io import BytesIO
from pathlib import Path

from .._base.data import FORMAT
from .._base.diagnostics import Report
from .._base.file_names import is_hidden, is_inside, shown_path
from .._base.source import Source, Span
from .assets import LARGEST_PACK
from .decoding import LARGEST_FILE, decode, read_bytes
from .packs import (
    LARGEST_RULES,
    MANIFESTS,
    MOST_FILES,
    MOST_PACKS,
    Pack,
    language_declared,
    pack_from_texts,
)

_CONTENTS = "rulewright-bundle.json"
# Every entry has one date, so that the same packs give the same bytes.
_DATE = (1980, 1, 1, 0, 0, 0)


def files_of(pack: Pack) -> dict[str, bytes]:
    return {name: text.encode() for name, text in pack.texts.items()} | pack.assets


def bundle_of(packs: list[Pack], deflates: bool = True) -> bytes:
    contents = {"format": FORMAT, "packs": [pack.id for pack in packs]}
    files = {_CONTENTS: json.dumps(contents, indent=2).encode()}
    for pack in packs:
        files |= {f"{pack.id}/{name}": raw for name, raw in sorted(files_of(pack).items())}
    return zipped(files, deflates)


def zipped(files: dict[str, bytes], deflates: bool = True) -> bytes:
    import zipfile

    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, raw in files.items():
            entry = zipfile.ZipInfo(name, _DATE)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, raw, zipfile.ZIP_DEFLATED if deflates else zipfile.ZIP_STORED)
    return buffer.getvalue()


def is_bundle(path: Path) -> bool:
    """By its first bytes, whatever it is called."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            start = file.read(30 + len(_CONTENTS))
    except (OSError, ValueError):
        return False
    return _starts_a_bundle(start)


def _starts_a_bundle(raw: bytes) -> bool:
    return raw.startswith(b"PK") and raw.startswith(_CONTENTS.encode(), 30)


def unzipped(raw: bytes, span: Span, report: Report) -> dict[str, bytes] | None:
    """Every file of a zip, within the limits. Raises ValueError if it is damaged."""
    import zipfile

    try:
        with zipfile.ZipFile(BytesIO(raw)) as archive:
            listed = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
            if len(listed) > MOST_FILES:
                report.error("limit-files", span, limit=MOST_FILES)
                return None
            if sum(entry.file_size for entry in listed) > LARGEST_PACK:
                report.error("limit-unpacked", span, limit=LARGEST_PACK)
                return None
            # Other methods would unpack past the size that an entry declares.
            if any(one.compress_type not in (0, zipfile.ZIP_DEFLATED) for one in listed):
                raise ValueError
            return {one.filename: archive.open(one).read(one.file_size + 1) for one in listed}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError) as error:
        raise ValueError from error


def read_bundle(path: Path, report: Report) -> list[Pack] | None:
    """Its packs, bases first."""
    raw = read_bytes(path, shown_path(path), report, LARGEST_PACK)
    packs = None if raw is None else packs_in_bundle(raw, shown_path(path), report)
    for pack in packs or ():
        pack.bundle = path
    return packs


def packs_in_bundle(raw: bytes, shown: str, report: Report) -> list[Pack] | None:
    span = Span(Source(shown))
    if not _starts_a_bundle(raw):
        report.error("bundle.not-one", span)
        return None
    try:
        if (files := unzipped(raw, span, report)) is None:
            return None
        contents = json.loads(files[_CONTENTS])
        if contents["format"] != FORMAT:
            report.error("format", span, found=contents["format"], newest=FORMAT)
            return None
        names = list(dict.fromkeys(contents["packs"]))
        if not all(map(is_inside, files)) or not 0 < len(names) <= len(files):
            raise ValueError
        if len(names) > MOST_PACKS:
            report.error("limit-packs", span, limit=MOST_PACKS)
            return None
        errors_before = report.errors
        packs = [_pack(name, files, shown, report) for name in names]
        if report.errors == errors_before and [one and one.id for one in packs] != names:
            raise ValueError
    except (ValueError, KeyError, TypeError, RecursionError):
        report.error("bundle.damaged", span)
        return None
    return [pack for pack in packs if pack] if report.errors == errors_before else None


def _pack(name: str, files: dict[str, bytes], shown: str, report: Report) -> Pack | None:
    own = {
        path.removeprefix(name + "/"): raw
        for path, raw in files.items()
        if path.startswith(name + "/") and not is_hidden(path)
    }
    texts, language = {}, language_declared(own.get(MANIFESTS[0]) or own.get(MANIFESTS[1]))
    paths = [path for path in own if path.lower().endswith((".yaml", ".yml"))]
    if sum(len(own[path]) for path in paths) > LARGEST_RULES:
        report.error("limit-pack-size", Span(Source(f"{shown}/{name}")), limit=LARGEST_RULES)
        return None
    for path in paths:
        place = f"{shown}/{name}/{path}"
        if len(own[path]) > LARGEST_FILE:
            report.error("limit-file-size", Span(Source(place)), limit=LARGEST_FILE)
        elif (text := decode(own[path], place, report, language)) is not None:
            texts[path] = text
    return pack_from_texts(texts, f"{shown}/{name}", report, own.get)
