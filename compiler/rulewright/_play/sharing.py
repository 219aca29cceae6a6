"""Packs as they leave the machine, in a bundle or a log: what the rules read, and nothing else."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from .._base.diagnostics import Report
from .._load.assets import is_a_picture, is_a_spreadsheet
from .._load.extracts import extract_of
from .._load.nodes import Scalar, entries
from .._load.packs import MANIFESTS, File, Pack, pack_from_texts
from .._load.stacking import stack_packs
from .._load.yaml_reader import parse
from .examples.scenarios import TABLE_KEYS, examples_of

_OF_A_SCENARIO = {*TABLE_KEYS, "format", "pack", "steps", "max_rounds"}
# Enough to tell a picture's format by.
_PICTURE_SIGNATURE = 8


def _has_rules(file: File) -> bool:
    if file.source.inside in MANIFESTS:
        return True
    # The file of a skimmed pack seems empty.
    top = file.top or parse(file.source, Report()) or file.top
    # A mapping under `options` declares one; a plain value only sets it.
    declares = any(not isinstance(one, Scalar) for _, one in entries(top.get("options")))
    return declares or bool(top.keys() - _OF_A_SCENARIO - {"options", "examples"})


def _cut(packs: list[Pack], is_wanted: Callable[[Pack, File], bool]) -> list[Pack]:
    sheets = {(one.id, name) for one in packs for name in one.assets if is_a_spreadsheet(name)}
    read = stack_packs(list(map(_unskimmed, packs)), Report()).cells_read if sheets else {}
    return [
        replace(
            pack,
            files=[file for file in pack.files if is_wanted(pack, file)],
            assets={
                name: extract_of(raw, read.get((pack.id, name), []))
                if (pack.id, name) in sheets
                else raw
                for name, raw in pack.assets.items()
            },
        )
        for pack in packs
    ]


def _unskimmed(pack: Pack) -> Pack:
    return pack_from_texts(pack.texts, "", Report(), pack.assets.get) or pack


def for_a_bundle(packs: list[Pack]) -> list[Pack]:
    """With their worked examples. A pack that comes with Rulewright has no secrets."""
    return _cut(
        packs, lambda pack, file: pack.is_bundled or _has_rules(file) or _has_examples(file)
    )


def _has_examples(file: File) -> bool:
    return next(examples_of(file), None) is not None


def for_a_log(packs: list[Pack]) -> list[Pack]:
    """A fight runs no example, and shows no picture or chapter."""
    cut = _cut(packs, lambda _, file: _has_rules(file))
    for pack in cut:
        pack.assets |= {
            name: raw[: _PICTURE_SIGNATURE * is_a_picture(name)]
            for name, raw in pack.assets.items()
            if not is_a_spreadsheet(name)
        }
        if pack.chapters:
            # What only a chapter names is gone with its words.
            pack.assets = _unskimmed(pack).assets
    return cut
