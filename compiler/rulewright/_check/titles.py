"""What a pack says of itself: its title, unit, terrain and grammar."""

from __future__ import annotations

from typing import Any

from rulewright_runtime.tooling import SheetError, read_terrain

from .._base.diagnostics import from_problem
from .._load.declarations import Declaration, label_of
from .._load.nodes import Mapping, entries, plain
from .._load.packs import Pack
from .._model.expressions import Template
from .context import Checker, Scope
from .labels import label_in
from .texts import prose


def as_rule(pack: Pack) -> Declaration:
    return Declaration("pack", pack.manifest["id"], Mapping.at(pack.manifest.span))


def title_of(checker: Checker, pack: Pack) -> str:
    if "name" in pack.manifest:
        return label_in(checker, pack.manifest, "", as_rule(pack))
    return label_of(pack.id)


def unit_of(checker: Checker) -> str:
    packs = [pack for pack in checker.stack.packs if "unit" in pack.manifest]
    return label_in(checker, packs[-1].manifest, "", as_rule(packs[-1]), "unit") if packs else ""


def terrain_of(checker: Checker) -> tuple[Any, ...]:
    manifests = (pack.manifest for pack in checker.stack.packs)
    layers = [one["terrain"] for one in manifests if "terrain" in one]
    try:
        read_terrain(*layers)
    except SheetError as error:
        checker.report.add(from_problem(error.problems[0], layers[-1].span))
    return tuple(map(plain, layers))


def grammar_of(checker: Checker) -> dict[str, dict[str, str]]:
    """A later pack has the last word."""
    files = (file for pack in checker.stack.packs for file in pack.files if file.sound("words"))
    return {
        " ".join(name.lower().split()): {
            str(key): " ".join(one.split()) for key, one in entries(forms)
        }
        for file in files
        for name, forms in entries(file.top.get("words"))
    }


def prose_of(checker: Checker, pack: Pack, body: Any, key: str) -> Template:
    return prose(checker, body, key, Scope(as_rule(pack)))
