"""Finds packs, and puts each after the packs that it extends."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from .._base.data import BUNDLED_PACKS
from .._base.diagnostics import Report
from .._base.file_names import is_on_the_network
from .._base.source import Source, Span
from .bundles import is_bundle, read_bundle
from .decoding import read_text
from .folders import bundled_ids, manifest_of, read_pack, spelt_as_on_disk
from .nodes import Scalar, entries
from .packs import MANIFESTS, MOST_PACKS, Pack
from .pasted import SIGNS
from .yaml_reader import parse

# Where a pack keeps its own copies of the packs that it extends.
BASES = "bases"


def find_pack(name: str, beside: Path, report: Report) -> Path | None:
    """A folder with a pack.yaml or a bundle, if there is one; else the bundled pack of that id."""
    if isinstance(name, Scalar) and is_on_the_network(name):
        report.error("outside-pack.path", name.span)
        return None
    path = beside / name.replace("\\", "/")
    if name not in bundled_ids():
        path = spelt_as_on_disk(path)
    if path.name.lower() in MANIFESTS and os.path.isfile(path):
        return path.parent
    if manifest_of(path) or is_bundle(path):
        return path
    if name in bundled_ids():
        return BUNDLED_PACKS / name
    span = getattr(name, "span", Span(Source(name)))
    if os.path.exists(misnamed := path / "pack.yaml.txt"):
        report.error("misnamed", Span(Source(str(misnamed))), name="pack.yaml")
    elif os.path.isfile(path) and path.suffix.lower() in (".yaml", ".yml"):
        report.error("unknown-pack.file", span, name=name)
    elif os.path.exists(path):
        report.error("unknown-pack.no-manifest", span, name=name)
    else:
        nearby = [str(Path(name).parent / one.name) for one in _packs_in(path.parent)]
        report.error("unknown-pack.name", span, name=name, known=[*bundled_ids(), *nearby])
    return None


def _listing(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except (OSError, ValueError):
        return []


def _packs_in(folder: Path) -> list[Path]:
    return [path for path in _listing(folder) if manifest_of(path)]


def read_place(place: Path, report: Report, skims: bool = False) -> list[Pack] | None:
    """The pack in a folder, or all of those in a bundle."""
    if is_bundle(place):
        return read_bundle(place, report)
    pack = read_pack(place, report, skims)
    return None if pack is None else [pack]


def is_as_bundled(pack: Pack) -> bool:
    if pack.is_bundled or pack.id not in bundled_ids():
        return pack.is_bundled
    bundled = read_pack(BUNDLED_PACKS / pack.id, Report())
    return bundled is not None and bundled.is_same_as(pack)


def ids_in(parent: Path) -> dict[Path, str | None]:
    """The packs in these folders are found as bases by every pack beside them."""
    return {folder: _declared_id(folder) for folder in _packs_in(parent)}


def _declared_id(folder: Path) -> str | None:
    manifest = manifest_of(folder)
    text = manifest and read_text(manifest, "", Report())
    return _id_in(text) if text else None


@lru_cache(maxsize=1024)
def _id_in(manifest: str) -> str | None:
    top = parse(Source("", manifest), Report())
    return None if top is None else str(top.get("id"))


class _Resolver:
    def __init__(self, given: list[Pack], report: Report, skims: bool) -> None:
        self._skims = skims
        self._known = {pack.id: pack for pack in given}
        self._missing: set[str] = set()
        self._report = report
        self.ordered: dict[str, Pack] = {}
        self.failed = False

    def add(self, pack: Pack, chain: tuple[str, ...] = ()) -> None:
        if pack.id in self.ordered:
            return
        chain = (*chain, pack.id)
        for name, versions in sorted(entries(pack.manifest.get("extends"))):
            shown_chain = " → ".join((*chain, name))
            if len({*self._known, *self._missing, name}) > MOST_PACKS:
                self._report.error("limit-packs", name.span, limit=MOST_PACKS)
                self.failed = True
                break
            if name in chain:
                self._report.error("circular.packs", name.span, chain=shown_chain)
            elif (base := self._find(name, pack, shown_chain)) and self._fits(base, versions):
                self.add(base, chain)
                continue
            self.failed = True
        self.ordered[pack.id] = pack

    def _find(self, name: Scalar, pack: Pack, chain: str) -> Pack | None:
        if name in self._known or name in self._missing:
            return self._known.get(name)
        around = _listing(pack.folder / BASES) if pack.folder else []
        around = [path for path in around if not path.is_symlink() and not path.parent.is_symlink()]
        around += _listing(pack.folder.resolve().parent) if pack.folder else []
        nearby = sorted(filter(manifest_of, around), key=lambda folder: folder.name != name)
        ids = {folder: _declared_id(folder) for folder in nearby}
        folders = {ids[folder]: folder for folder in reversed(nearby)}
        folder = folders.get(name) or (BUNDLED_PACKS / name if name in bundled_ids() else None)
        if folder is not None:
            found = read_pack(folder, self._report, self._skims)
            # Of copies side by side, only one that is called by its id is plainly the one meant.
            twins = [one for one in nearby if ids[one] == name and one.parent == folder.parent]
            if found and folder.name != name and twins[1:]:
                others = (read_pack(one, Report()) for one in twins[1:])
                found = found if _by_id([found, *filter(None, others)], self._report) else None
        elif (found := self._in_a_bundle(name, filter(is_bundle, around))) is None:
            self._missing.add(name)
            known = [*bundled_ids(), *filter(None, folders)]
            self._report.error("unknown-pack.base", name.span, name=name, chain=chain, known=known)
        return found and self._known.setdefault(name, found)

    def _in_a_bundle(self, name: str, bundles: Iterable[Path]) -> Pack | None:
        for path in bundles:
            packs = {pack.id: pack for pack in read_bundle(path, Report()) or ()}
            if name in packs:
                self._known = packs | self._known
                return packs[name]
        return None

    def _fits(self, base: Pack, versions: Scalar) -> bool:
        from packaging.specifiers import InvalidSpecifier, SpecifierSet

        wanted = "" if versions.is_null or versions == "*" else str(versions)
        wanted = re.sub(r"(?<=[0-9]) +(?=[<>!])", ",", wanted.translate(str.maketrans(SIGNS)))
        wanted = re.sub(r"^([0-9.]+?)(\.[x*])+$", r"\1", wanted)
        try:
            specifier = SpecifierSet(f"=={wanted}.*" if wanted[:1].isdigit() else wanted)
        except InvalidSpecifier:
            self._report.error("version.range", versions.span, name=versions)
            return False
        if _has_valid_version(base, self._report) and not specifier.contains(base.version, True):
            self._report.error(
                "version.wrong", versions.span, pack=base.id, found=base.version, wanted=versions
            )
            return False
        return True


def _has_valid_version(pack: Pack, report: Report) -> bool:
    if re.fullmatch(
        r"[0-9]{1,9}(\.[0-9]{1,9})*(-?(a|b|rc|alpha|beta|dev)\.?[0-9]*)?", pack.version
    ):
        return True
    report.error("version.invalid", pack.manifest["version"].span, name=pack.version)
    return False


def _by_id(packs: Iterable[Pack], report: Report) -> dict[str, Pack] | None:
    by_id: dict[str, Pack] = {}
    for pack in packs:
        _has_valid_version(pack, report)
        if not (twin := by_id.setdefault(pack.id, pack)).is_same_as(pack):
            spans = pack.manifest["id"].span, twin.manifest["id"].span
            report.error("duplicate.pack", spans[0], name=pack.id, also=spans[1:])
            return None
    return by_id


def with_bases(given: list[Pack], report: Report, skims: bool = False) -> list[Pack] | None:
    """The packs and all that they extend, bases first, whatever order they were given in."""
    if (by_id := _by_id(given, report)) is None:
        return None
    resolver = _Resolver(list(by_id.values()), report, skims)
    for name in sorted(by_id):
        resolver.add(by_id[name])
    return None if resolver.failed else list(resolver.ordered.values())


def load_packs(
    names: Sequence[str], beside: Path, report: Report, skims: bool = False
) -> list[Pack] | None:
    places = [find_pack(name, beside, report) for name in names]
    groups = [group for place in places if place and (group := read_place(place, report, skims))]
    if len(groups) < len(names):
        return None
    given: list[Pack] = []
    carried: list[Pack] = []
    for group in groups:
        for pack in group:
            (carried if any(pack.id in other.bases for other in group) else given).append(pack)
    # A pack that is named takes the place of a bundle's copy of it.
    named = {pack.id for pack in given}
    return with_bases(given + [pack for pack in carried if pack.id not in named], report, skims)
