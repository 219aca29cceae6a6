"""Finds packs, and puts each after the packs that it extends."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from .._base.data import BUNDLED_PACKS
from .._base.diagnostics import Report
from .._base.file_names import is_on_the_network
from .._base.source import Source, Span
from .bundles import is_bundle, read_bundle
from .copies import Copy, around, bundled_copies, copies_of, copy_in, listing
from .folders import bundled_ids, manifest_of, read_pack, spelt_as_on_disk
from .nodes import Scalar, entries
from .packs import MANIFESTS, MOST_PACKS, Pack
from .versions import fits, is_a_version, range_of

# Each try knows more of the ranges that a base must fit.
_MOST_TRIES = 5


def find_pack(name: str, beside: Path, report: Report) -> Path | None:
    """A folder with a pack.yaml or a bundle, if there is one; else the bundled pack of that id;
    or for `id@range`, the first of that id whose version fits."""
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
    if "@" in path.name[1:] and not os.path.exists(path):
        return _in_a_version(name, beside, report)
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


def _packs_in(folder: Path) -> list[Path]:
    return [path for path in listing(folder) if manifest_of(path)]


def _in_a_version(name: str, beside: Path, report: Report) -> Path | None:
    """As for a bare id, only a folder that is called by it comes before a bundled pack."""
    path, _, wanted = name.replace("\\", "/").rpartition("@")
    folder, pack = (beside / path).parent, (beside / path).name
    copies = [one for one in copies_of(pack, listing(folder)) if not one.is_carried]
    copies.sort(key=lambda one: one.place.name != pack)
    if found := next((one.place for one in copies if fits(one.version, wanted)), None):
        return found
    span = getattr(name, "span", Span(Source(name)))
    if range_of(wanted) is None:
        report.error("version.range", span, name=wanted)
    elif copies:
        versions = ", ".join(dict.fromkeys(one.version for one in copies))
        report.error("version.none", span, pack=pack, wanted=wanted, found=versions)
    else:
        known = [*bundled_ids(), *filter(None, ids_in(folder).values())]
        report.error("unknown-pack.name", span, name=pack, known=known)
    return None


def read_place(place: Path, report: Report, skims: bool = False) -> list[Pack] | None:
    """The pack in a folder, or all of those in a bundle."""
    if is_bundle(place):
        return read_bundle(place, report)
    pack = read_pack(place, report, skims)
    return None if pack is None else [pack]


def is_as_bundled(pack: Pack) -> bool:
    if pack.is_bundled or pack.id not in bundled_ids():
        return pack.is_bundled
    twins = (one.place for one in bundled_copies(pack.id) if one.version == pack.version)
    return any(x.is_same_as(pack) for place in twins for x in read_place(place, Report()) or ())


def ids_in(parent: Path) -> dict[Path, str | None]:
    """The packs in these folders are found as bases by every pack beside them."""
    return {one: copy.id if (copy := copy_in(one)) else None for one in _packs_in(parent)}


class _Resolver:
    """`ranges` are all that earlier tries have seen asked of each pack that did not fit."""

    def __init__(self, given: list[Pack], skims: bool, ranges: dict[str, set[str]]) -> None:
        self._skims, self._ranges = skims, ranges
        self._given = {pack.id: pack for pack in given}
        self._known = dict(self._given)
        self._asked: dict[str, list[Scalar]] = {}
        self._missing: set[str] = set()
        self.report = Report()
        self.ordered: dict[str, Pack] = {}
        self.failed = self.may_do_better = False

    def add(self, pack: Pack, chain: tuple[str, ...] = ()) -> None:
        if pack.id in self.ordered:
            return
        chain = (*chain, pack.id)
        for name, versions in sorted(entries(pack.manifest.get("extends"))):
            shown_chain = " → ".join((*chain, name))
            if len({*self._known, *self._missing, name}) > MOST_PACKS:
                self.report.error("limit-packs", name.span, limit=MOST_PACKS)
                self.failed = True
                break
            self._asked.setdefault(name, []).append(versions)
            if name in chain:
                self.report.error("circular.packs", name.span, chain=shown_chain)
            elif (base := self._find(name, pack, shown_chain)) and self._fits(base, versions):
                self.add(base, chain)
                continue
            self.failed = True
        self.ordered[pack.id] = pack

    def _find(self, name: Scalar, pack: Pack, chain: str) -> Pack | None:
        if name in self._known or name in self._missing:
            return self._known.get(name)
        places, own = around(pack.folder), self._asked[name][-1]
        for wanted in ({own, *self._ranges.get(name, ())}, {own}, set()):
            for copy in copies_of(name, places):
                # One whose version is unreadable may well be the one meant, and is reported.
                if not is_a_version(copy.version) or all(fits(copy.version, x) for x in wanted):
                    found = self._read(copy, places)
                    return found and self._known.setdefault(name, found)
        self._missing.add(name)
        known = [*bundled_ids(), *(one.id for one in map(copy_in, places) if one)]
        self.report.error("unknown-pack.base", name.span, name=name, chain=chain, known=known)
        return None

    def _read(self, copy: Copy, places: list[Path]) -> Pack | None:
        if not copy.place.is_dir():
            packs = {pack.id: pack for pack in read_bundle(copy.place, Report()) or ()}
            self._known = packs | self._known
            return packs.get(copy.id)
        found = read_pack(copy.place, self.report, self._skims)
        if found is None or copy.place.name == copy.id:
            return found
        # Of copies side by side, only one that is called by its id is plainly the one meant.
        beside = (copy_in(x) for x in places if x.parent == copy.place.parent and x != copy.place)
        twins = (read_pack(x.place, Report()) for x in beside if x and x[:2] == copy[:2])
        return found if _by_id([found, *filter(None, twins)], self.report) else None

    def _fits(self, base: Pack, versions: Scalar) -> bool:
        if range_of(str(versions)) is None:
            self.report.error("version.range", versions.span, name=versions)
            return False
        if not _has_valid_version(base, self.report) or fits(base.version, versions):
            return True
        asked, seen = self._asked[base.id], self._ranges.setdefault(base.id, set())
        self.may_do_better |= base.id not in self._given and not seen.issuperset(asked)
        seen.update(asked)
        details = {"pack": base.id, "found": base.version, "wanted": versions}
        others = [x for x in asked if base.id not in self._given and fits(base.version, x)]
        if others:
            details |= {"other": others[0].span.source.pack, "theirs": others[0]}
        key = "version.clash" if others else "version.wrong"
        self.report.error(key, versions.span, also=[one.span for one in others[:1]], **details)
        return False


def _has_valid_version(pack: Pack, report: Report) -> bool:
    if not (is_valid := is_a_version(pack.version)):
        report.error("version.invalid", pack.manifest["version"].span, name=pack.version)
    return is_valid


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
    ranges: dict[str, set[str]] = {}
    for _ in range(_MOST_TRIES):
        resolver = _Resolver(list(by_id.values()), skims, ranges)
        for name in sorted(by_id):
            resolver.add(by_id[name])
        if not resolver.may_do_better:
            break
    report.extend(resolver.report.diagnostics)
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
