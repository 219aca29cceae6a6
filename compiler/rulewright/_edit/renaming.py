"""Changes the id of a rule, or of a name in one. References follow, and the old id still works."""

from __future__ import annotations

import re
from collections.abc import Iterable

from .._base.diagnostics import ContentError, Diagnostic, Report
from .._base.source import Source
from .._load.nodes import Mapping
from .._play.examples.checking import ExampleChecker
from .._play.examples.suites import is_about
from .data import ABSENT, Path, part_at, refusal
from .project import Project


def can_be_renamed(project: Project, path: Path) -> bool:
    """A base's ids are not a homebrew's to change."""
    rule = project.stack.sections[str(path[0])][str(path[1])]
    return project.home_of(rule) is not None and project.get(path, ABSENT) is not ABSENT


def change_id(project: Project, path: Path, new: str, language: str) -> None:
    """One edit of the draft. `path` ends with the old id."""
    old, before = str(path[-1]), project.checked(language)
    if before.compiled is None:
        raise ContentError(before.diagnostics)
    if not can_be_renamed(project, path):
        raise refusal("foreign-id", path)
    holder = (
        part_at(project.stack.sections[str(path[0])][str(path[1])].body, path[2:-1])
        if path[2:]
        else project.stack.sections[str(path[0])]
    )
    if new in holder or {old, new} & before.compiled.rules.renamed.keys():
        raise refusal("taken", new)
    key = holder.key(old) if isinstance(holder, Mapping) else holder[old].id
    manifest = project.packs[-1].manifest.span.source.inside
    with project.draft.editing():
        source = key.span.source
        project.draft.put(
            project.texts | {source.inside: respelt(source, [key.span[1:]], {old: new})}
        )
        project.rewrite([(manifest, ("renamed", old), new)])
        project.draft.put(project.texts | _followed(project, {old: new}, language))
        if not any(re.search(rf"\b{old}\b", text) for text in project.draft.saved.values()):
            project.rewrite([(manifest, ("renamed", old), ABSENT)])
        if (after := project.checked(language)).compiled is None:
            raise ContentError(after.diagnostics)


def _followed(project: Project, names: dict[str, str], language: str) -> dict[str, str]:
    """The draft's texts, with the new id wherever the checker had to follow the old one."""
    checked, own = project.checked(language), project.packs[-1]
    if checked.compiled is None:
        raise ContentError(checked.diagnostics)
    checker, report = ExampleChecker(checked.compiled.rules), Report()
    for file in (one for one in own.files if is_about(one, own)):
        checker.check_file(file, report)
    found = [*checked.diagnostics, *report.diagnostics]
    sources = {
        x._span.source
        for x in found
        if x._span.source.pack == own.id and x._span.source.inside in project.texts
    }
    return {one.inside: respelt(one, former_ids_in(one, found), names) for one in sources}


def former_ids_in(source: Source, found: Iterable[Diagnostic]) -> set[tuple[int, ...]]:
    return {x._span[1:] for x in found if x.code == "renamed" and x._span.source is source}


def respelt(source: Source, places: Iterable[tuple[int, ...]], names: dict[str, str]) -> str:
    """Its text, with the new ids at these lines, columns and lengths."""
    lines = list(source.lines)
    for line, column, length in sorted(places, reverse=True):
        text, start = lines[line - 1], column - 1
        now = re.sub(r"\w+", lambda word: names.get(word[0], word[0]), text[start : start + length])
        lines[line - 1] = text[:start] + now + text[start + length :]
    return "\n".join(lines)
