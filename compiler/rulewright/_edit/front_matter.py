"""What a pack says of itself: its title, introduction, credits and id."""

from __future__ import annotations

from typing import Any

from .._load.nodes import Scalar, listed
from .data import ABSENT, data_of
from .homebrew import Rewrite
from .project import Project

TEXTS = ("name", "text", "credits")


def manifest_name(project: Project) -> str:
    return project.packs[-1].manifest.span.source.inside


def front_text(project: Project, key: str, language: str) -> str:
    """In this language if it has that, and else as it was written."""
    pack = project.packs[-1]
    if key not in pack.manifest:
        return ""
    versions = project.stack.glossary.versions(pack.manifest[key], "pack")
    found = versions.get(language) or versions.get(pack.language) or [*versions.values(), ""][0]
    return str(found).strip()


def set_front_text(project: Project, key: str, text: str, language: str) -> None:
    """What it says in other languages stays."""
    pack = project.packs[-1]
    old = data_of(pack.manifest.get(key))
    versions = old if isinstance(old, dict) else {pack.language: old}
    versions = {code: one for code, one in (versions | {language: text.strip()}).items() if one}
    new: Any = versions[pack.language] if [*versions] == [pack.language] else versions
    project.rewrite([(manifest_name(project), (key,), data_of(new) or ABSENT)])


def set_id(project: Project, name: str) -> None:
    """Its scenarios go on naming it."""
    pack = project.packs[-1]
    rewrites: list[Rewrite] = [(manifest_name(project), ("id",), name)]
    for file in (one for one in pack.files if pack.id in listed(one.top.get("pack"))):
        named = file.top["pack"]
        names = [name if one == pack.id else data_of(one) for one in listed(named)]
        rewrites.append(
            (file.source.inside, ("pack",), name if isinstance(named, Scalar) else names)
        )
    project.rewrite(rewrites)
