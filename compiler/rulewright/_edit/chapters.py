"""The chapters of a pack's book: their order, and those that are written in Markdown."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from pathlib import PurePosixPath
from typing import NamedTuple

from rulewright_runtime.tooling import words_in

from .._base.file_names import is_portable
from .._base.source import Source
from .._load.assets import chapter_path, is_a_chapter
from .._load.folders import as_on_disk
from .._load.nodes import Scalar, entries, listed
from .._model.rules import Rules
from .data import ABSENT, data_of, refusal
from .front_matter import manifest_name
from .homebrew import Rewrite
from .project import Project

_LONGEST_STEM = 40


class Place(NamedTuple):
    """A chapter's file. `base` is empty for the pack's own, whose id may change."""

    base: str
    file: str

    @property
    def stem(self) -> str:
        return str(PurePosixPath(self.file).with_suffix(""))


def place_of(source: Source, rules: Rules) -> Place:
    return Place("" if source.pack == rules.packs[-1] else source.pack, source.inside)


def written_chapters(project: Project) -> list[str]:
    """The files of the pack's own, even while it has errors."""
    pack = project.packs[-1]
    paths = (chapter_path(name, pack.texts) for name in _listed(project))
    return [path for path in dict.fromkeys(paths) if path is not None and path in project.texts]


def _listed(project: Project) -> list[Scalar]:
    return listed(project.packs[-1].manifest.get("chapters"))


def write_chapter(project: Project, file: str, text: str) -> None:
    if file not in written_chapters(project):
        raise refusal("nowhere", file)
    with project.draft.editing():
        project.draft.put(project.texts | {file: as_a_chapter(text)})


def as_a_chapter(typed: str) -> str:
    """As it would read back from its file."""
    return f"{data_of(typed)}\n"


def add_chapter(project: Project, title: str, rules: Rules | None, order: Sequence[Place]) -> str:
    """After those in `order`, if the `rules` are sound. Gives its file."""
    title = " ".join(title.split())
    file = _free_file(project, "_".join(words_in(title))[:_LONGEST_STEM].strip("_"))
    with project.draft.editing():
        names = _naming(project, rules, [*order, Place("", file)]) if rules else None
        project.draft.put(project.texts | {file: as_a_chapter(f"# {title}")})
        _list(project, names or [*map(str, _listed(project)), file])
    return file


def _free_file(project: Project, stem: str) -> str:
    """Its stem must not hide another file's, since `chapters` and `joins` go by stems."""
    stem = stem if stem and is_portable(f"{stem}.md") else "chapter"
    names = [*project.texts, *(x for pack in project.packs for x in (*pack.texts, *pack.assets))]
    taken, folder = {Place("", name).stem.casefold() for name in names}, project.folder
    stems = (f"{stem}{f'_{number}' * (number > 1)}" for number in count(1))
    files = (f"{one}.md" for one in stems if one.casefold() not in taken)
    return next(file for file in files if not (folder and as_on_disk(folder, file)))


def remove_chapter(project: Project, file: str) -> None:
    """A file that has been saved stays in the folder, where it is no part of the pack."""
    if file not in written_chapters(project):
        raise refusal("nowhere", file)
    pack, draft = project.packs[-1], project.draft
    secrets = listed(dict(entries(pack.manifest.get("book"))).get("narrator"))

    def others(names: list[Scalar]) -> list[str]:
        return [str(one) for one in names if chapter_path(one, pack.texts) != file]

    rewrites: list[Rewrite] = []
    if file in secrets:
        rest = [str(one) for one in secrets if one != file]
        rewrites.append((manifest_name(project), ("book", "narrator"), rest or ABSENT))
    with draft.editing():
        _list(project, others(_listed(project)), *rewrites)
        texts = {name: text for name, text in project.texts.items() if name != file}
        draft.put(texts | {name: text for name, text in draft.saved.items() if name == file})


def set_order(project: Project, rules: Rules, order: Sequence[Place]) -> None:
    _list(project, _naming(project, rules, order))


def _list(project: Project, names: list[str], *more: Rewrite) -> None:
    project.rewrite([(manifest_name(project), ("chapters",), names or ABSENT), *more])


def _naming(project: Project, rules: Rules, order: Sequence[Place]) -> list[str]:
    """The entries of `chapters` that give this order. One that is there keeps its spelling."""
    chapters = {place_of(one.source, rules): one for one in rules.chapters}
    by_name = {
        f"{folder}{name}": place
        for place in sorted(chapters, key=lambda one: not one.base)
        for folder in ("", f"{place.base or rules.packs[-1]}/")
        for name in (place.file, place.stem)
    }
    spelt = {by_name.get(name, Place("", name)): str(name) for name in _listed(project)}

    def name_of(place: Place) -> str:
        if place.base:
            return f"{place.base}/{place.stem}"
        # To list a homebrew's loose file by its stem would take its rules from their kin.
        return place.file if is_a_chapter(place.file) or chapters[place].is_loose else place.stem

    before = project.before(rules.language) if len(project.packs) > 1 else None
    inherited = (
        [Place(x.source.pack, x.source.inside) for x in before.rules.chapters] if before else []
    )
    moved = _less_what_stays(list(order), [one for one in inherited if one in order])
    # Those that are listed and have no page of their own, such as one that another places.
    unseen = [one for one in spelt if one not in order]
    return [spelt.get(one) or name_of(one) for one in (*moved, *unseen)]


def _less_what_stays(order: list[Place], inherited: list[Place]) -> list[Place]:
    """A homebrew names as few of its bases' files as it can, since those may be renamed."""
    while inherited and order[0] == inherited[0]:
        order, inherited = order[1:], inherited[1:]
    while inherited[1:] and order[-1] == inherited[-1]:
        order, inherited = order[:-1], inherited[:-1]
    return order
