"""Keeps compiled packs between runs. Whatever goes wrong here costs only time."""

from __future__ import annotations

import os
import pickle
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import rulewright_runtime
from rulewright_runtime.tooling import reader_language

from .._base.data import SCHEMAS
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
    if skimmed and not skimming.errors and (entry := _read(_key_for(skimmed, language))):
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
    with suppress(RecursionError):
        _SHELF.keep(
            _key_for(compiled.packs, language), pickle.dumps(entry, pickle.HIGHEST_PROTOCOL)
        )
    return compiled


def _has_assets(pack: Pack, assets: dict[str, bytes]) -> bool:
    if pack.folder is None:
        return pack.assets == assets
    try:
        paths = {name: as_on_disk(pack.folder, name) for name in assets}
        return all(path and path.read_bytes() == assets[name] for name, path in paths.items())
    except OSError:
        return False


@cache
def _compiler_digest() -> str:
    """Its own files stand for its version, so that a checkout that is being edited is safe too."""
    digest = sha256(sys.version.encode())
    for folder in (Path(__file__).parents[1], Path(rulewright_runtime.__file__).parent, SCHEMAS):
        for parent, _, names in sorted(os.walk(folder)):
            for name in sorted(names):
                if name.endswith((".py", ".jinja", ".toml", ".json")):
                    digest.update(Path(parent, name).read_bytes())
    return digest.hexdigest()


def _key_for(packs: list[Pack], language: str | None) -> str:
    texts = [[(one.source.path, one.source.text) for one in pack.files] for pack in packs]
    return ascii((_compiler_digest(), language, reader_language.get(), texts))


def _read(key: str) -> Any:
    with suppress(Exception):
        return pickle.loads(_SHELF.get(key) or b"")
    return None
