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
    begin_in(draft := Draft(None), bases, language)
    return draft


def begin_in(draft: Draft, bases: list[Pack], language: str) -> None:
    """For a draft that has no edits."""
    names = stand_in_names(bases, language)
    manifest = catalog("cli", language)(
        "new.manifest",
        format=FORMAT,
        id=names["id"],
        name=yaml_scalar(names["name"]),
        language=language,
        extends=yaml_inline({pack.id: range_around(pack.version) for pack in topmost(bases)}),
    )
    draft.saved = {"pack.yaml": manifest}
    draft.put(draft.saved)


def stand_in_names(bases: list[Pack], language: str) -> dict[str, str]:
    """Its id and title, until its author or its folder gives it others."""
    name = id_for(Path(topmost(bases)[-1].id), [pack.id for pack in bases])
    return {"id": name, "name": catalog("book", language)("book.house_rules")}


def first_files(texts: Texts, bases: list[Pack], folder: Path) -> dict[str, str | bytes]:
    """What its first save writes. The folder gives the id and title that its author has not."""
    # Any YAML that is there already would become part of the pack.
    if os.path.lexists(folder) and (not folder.is_dir() or _has_files(folder)):
        span = span_of(manifest_of(folder) or folder)
        raise ContentError([diagnose("unwritable.folder-in-use", span)])
    names = {
        "id": id_for(folder, [pack.id for pack in bases]),
        "name": data_of(folder.name.replace("_", " ")),
    }
    data = read_data(texts["pack.yaml"])
    unchosen = (
        stand_in_names(bases, data["language"]).items() & {x: str(data[x]) for x in names}.items()
    )
    manifest = spliced(texts["pack.yaml"], data | {key: names[key] for key, _ in unchosen})
    return {**with_schemas({**texts, "pack.yaml": manifest}), **bases_to_carry(bases, folder)}


def _has_files(folder: Path) -> bool:
    try:
        return any(not path.name.startswith(".") for path in folder.iterdir())
    except OSError:
        return True
