"""Keeps compiled packs between runs. Whatever goes wrong here costs only time."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from rulewright_runtime.tooling import reader_language

from .._base.diagnostics import Report
from .._base.writing.cache import Shelf
from .._load.finding import load_packs
from .._load.folders import as_on_disk
from .._load.packs import Pack
from .compiling import Playable, compile_packs

_SHELF = Shelf("compiled", 40)


def playable(
    names: Sequence[str], report: Report, language: str | None = None, beside: Path = Path()
) -> Playable:
    """As `compile_packs`. The packs are always found and read afresh; only the work is saved."""
    skimmed = load_packs(names, beside, skimming := Report(), skims=True)
    if skimmed and not skimming.errors and (entry := _SHELF.load(_key_for(skimmed, language))):
        rules, sources, code, assets, warnings = entry
        if all(map(_has_assets, skimmed, assets)):
            for pack, own in zip(skimmed, assets, strict=True):
                pack.assets = own
            report.extend(warnings)
            found = Playable(skimmed, rules, sources)
            found.code = code
            return found
    compiled = compile_packs(names, own_report := Report(), language, beside)
    report.extend(warnings := own_report.diagnostics)
    assets = [pack.assets for pack in compiled.packs]
    entry = compiled.rules, compiled.sources, compiled.code, assets, warnings
    # Under the texts that were compiled, in case a file was saved in the meantime.
    _SHELF.store(_key_for(compiled.packs, language), entry)
    return compiled


def _has_assets(pack: Pack, assets: dict[str, bytes]) -> bool:
    if pack.folder is None:
        return pack.assets == assets
    try:
        paths = {name: as_on_disk(pack.folder, name) for name in assets}
        return all(path and path.read_bytes() == assets[name] for name, path in paths.items())
    except OSError:
        return False


def _key_for(packs: list[Pack], language: str | None) -> str:
    texts = [[(one.source.path, one.source.text) for one in pack.files] for pack in packs]
    return ascii((language, reader_language.get(), texts))
