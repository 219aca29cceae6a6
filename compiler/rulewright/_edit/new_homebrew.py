"""A homebrew that the workbench begins over a game that it cannot edit, until it has a folder."""

from __future__ import annotations

import os
from pathlib import Path

from .._base.data import FORMAT, catalog
from .._base.diagnostics import ContentError, diagnose, span_of
from .._base.yaml_text import yaml_inline, yaml_scalar
from .._load.folders import manifest_of
from .._load.packs import Pack, topmost
from .data import data_of, read_data
from .draft import Draft, Texts
from .splicing import spliced
from .starting import bases_to_carry, id_for, range_around, with_schemas


def draft_over(bases: list[Pack], language: str) -> Draft:
    tops = topmost(bases)
    name = id_for(Path(tops[-1].id), [pack.id for pack in bases])
    manifest = catalog("cli", language)(
        "new.manifest",
        format=FORMAT,
        id=name,
        name=yaml_scalar(name.replace("_", " ")),
        language=language,
        extends=yaml_inline({pack.id: range_around(pack.version) for pack in tops}),
    )
    draft = Draft(None)
    draft.texts = draft.saved = {"pack.yaml": manifest}
    return draft


def first_files(texts: Texts, bases: list[Pack], folder: Path) -> dict[str, str | bytes]:
    """What its first save writes. It takes its id and name from the folder."""
    # Any YAML that is there already would become part of the pack.
    if os.path.lexists(folder) and (not folder.is_dir() or _has_files(folder)):
        span = span_of(manifest_of(folder) or folder)
        raise ContentError([diagnose("unwritable.folder-in-use", span)])
    names = {
        "id": id_for(folder, [pack.id for pack in bases]),
        "name": data_of(folder.name.replace("_", " ")),
    }
    manifest = spliced(texts["pack.yaml"], read_data(texts["pack.yaml"]) | names)
    return {**with_schemas({**texts, "pack.yaml": manifest}), **bases_to_carry(bases, folder)}


def _has_files(folder: Path) -> bool:
    try:
        return any(not path.name.startswith(".") for path in folder.iterdir())
    except OSError:
        return True
