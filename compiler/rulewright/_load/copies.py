"""The copies of a pack that can be found by its id, in the order in which they count."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from .._base.data import BUNDLED_PACKS, EARLIER_EDITIONS
from .._base.diagnostics import Report
from .._base.source import Source
from .bundles import is_bundle, read_bundle
from .decoding import read_text
from .folders import bundled_ids, manifest_of
from .versions import edition_of, numbers_of
from .yaml_reader import parse

# Where a pack keeps its own copies of the packs that it extends.
BASES = "bases"


class Copy(NamedTuple):
    """`place` is a folder or a bundle. A bundle may only carry it, as a base of another."""

    id: str
    version: str
    place: Path
    is_carried: bool = False


def listing(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except (OSError, ValueError):
        return []


def around(folder: Path | None) -> list[Path]:
    """Where the bases of the pack in this folder may be, besides among the bundled packs."""
    if folder is None:
        return []
    own = [x for x in listing(folder / BASES) if not (x.is_symlink() or x.parent.is_symlink())]
    return own + listing(folder.resolve().parent)


def copy_in(folder: Path) -> Copy | None:
    manifest = manifest_of(folder)
    text = manifest and read_text(manifest, "", Report())
    declared = _declared(text) if text else None
    return Copy(*declared, folder) if declared else None


@lru_cache(maxsize=1024)
def _declared(manifest: str) -> tuple[str, str] | None:
    top = parse(Source("", manifest), Report())
    return None if top is None else (str(top.get("id")), str(top.get("version", "0")))


def bundled_copies(name: str) -> list[Copy]:
    """The editions that come with Rulewright, the newest first."""
    if name not in bundled_ids() or (newest := copy_in(BUNDLED_PACKS / name)) is None:
        return []
    kept = ((path.stem.rpartition("-"), path) for path in listing(EARLIER_EDITIONS))
    earlier = [Copy(name, version, path) for (pack, _, version), path in kept if pack == name]
    return [newest, *sorted(earlier, key=lambda one: numbers_of(one.version), reverse=True)]


def copies_of(name: str, places: Sequence[Path]) -> Iterator[Copy]:
    """A folder that is called by the id comes first, and of others side by side, the newest."""
    parents = list(dict.fromkeys(one.parent for one in places))
    found = [copy for one in places if (copy := copy_in(one)) and copy.id == name]
    found.sort(key=lambda one: numbers_of(one.version), reverse=True)
    yield from sorted(found, key=lambda x: (x.place.name != name, parents.index(x.place.parent)))
    yield from bundled_copies(name)
    for path in filter(is_bundle, places):
        packs = read_bundle(path, Report()) or []
        yield from (
            Copy(name, x.version, path, len(packs) > 1 and x is not packs[-1])
            for x in packs
            if x.id == name
        )


def newer_edition(name: str, version: str, places: Sequence[Path]) -> Copy | None:
    """The first copy of the newest edition, if that is not this version's own."""
    newest = max(copies_of(name, places), key=lambda one: edition_of(one.version), default=None)
    return newest if newest and edition_of(newest.version) > edition_of(version) else None
