"""Moves a homebrew or a scenario to the newest editions of its packs, whole or not at all."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from .._base.diagnostics import ContentError, Diagnostic, Report
from .._base.file_names import way_between
from .._base.source import Source, Span
from .._base.writing.guard import write
from .._load.copies import Copy, around, listing, newer_edition
from .._load.decoding import as_typed
from .._load.finding import find_pack, read_place
from .._load.folders import bundled_ids
from .._load.nodes import Scalar, entries
from .._load.packs import File, read_file
from .._load.versions import edition_of
from .._pipeline.compiling import Compiled, compile_packs
from .._play.examples.checking import ExampleChecker
from .._play.examples.scenarios import examples_of, names_in, read_scenario
from .._play.examples.suites import Suite, is_about
from .._play.fights.setup import Setup
from .carrying import Carrier
from .data import read_data
from .draft import typed_like
from .homebrew import Homebrew
from .project import Project
from .renaming import former_ids_in, respelt
from .splicing import spliced
from .starting import range_around

# `Carrier` says the same as these, and what stands there now.
_OF_CHANGES = ("unknown-path", "base-moved")


class Step(NamedTuple):
    pack: str
    old: str
    new: str


def steps_ahead(project: Project) -> list[Step]:
    """Those of its own bases that have a newer edition."""
    if project.folder is None:
        return []
    *bases, pack = project.packs
    places = around(project.folder)
    newer = ((x, newer_edition(x.id, x.version, places)) for x in bases if x.id in pack.bases)
    return [Step(base.id, base.version, copy.version) for base, copy in newer if copy]


def upgrade_homebrew(project: Project) -> list[Step]:
    """One edit of the draft. Raises ContentError with all that does not carry over."""
    if not (steps := steps_ahead(project)):
        return []
    before, trial, report = _compiled(project), project.scratch(), Report()
    manifest = project.packs[-1].manifest.span.source.inside
    trial.rewrite([(manifest, ("extends", x.pack), range_around(x.new)) for x in steps])
    new = Homebrew(trial.packs)
    rewrites = Carrier(Homebrew(project.packs), new, report).rewrites()
    _refuse_reused_ids(_own_files(before), before, new, report)
    trial.rewrite(rewrites)
    if report.errors:
        lost = {(one.file, one.line) for one in report.diagnostics}
        # What is wrong with its own rules is shown in the same run.
        own = {file.source.path for file in trial.packs[-1].files}
        others = (x for x in trial.checked().diagnostics if x.severity == "error" and x.file in own)
        report.extend(
            x for x in others if x.code not in _OF_CHANGES and (x.file, x.line) not in lost
        )
        report.raise_errors()
    after = _compiled(trial)
    found = [*trial.checked().diagnostics, *_checked_scripts(after, _own_files(after))]
    sources = (file.source for file in after.packs[-1].files)
    trial.draft.put(
        trial.texts
        | {x.inside: with_todays_ids(x, found, after) for x in sources if x.inside in trial.texts}
    )
    _refuse_new_failures(before, _compiled(trial))
    with project.draft.editing():
        project.draft.put(trial.texts)
    return steps


def _compiled(project: Project) -> Compiled:
    if (checked := project.checked()).compiled is None:
        raise ContentError(checked.diagnostics)
    return checked.compiled


def _own_files(compiled: Compiled) -> list[File]:
    return [file for file in compiled.packs[-1].files if is_about(file, compiled.packs[-1])]


def _checked_scripts(compiled: Compiled, files: Iterable[File]) -> list[Diagnostic]:
    checker, report = ExampleChecker(compiled.rules), Report()
    for file in files:
        checker.check_file(file, report)
    report.raise_errors()
    return report.diagnostics


def _refuse_reused_ids(files: list[File], old: Compiled, new: Homebrew, report: Report) -> None:
    """A former id is not followed where it is still known, so it would mean the other rule."""
    known = {rule.id for rule in new.unchanged.rules if rule.pack != old.packs[-1].id}
    renamed = {k: x for k, x in new.unchanged.renames.new.items() if k not in old.rules.renamed}
    for source in (file.source for file in files):
        for number, line in enumerate(source.lines, 1):
            for word in re.finditer(r"\w+", line.partition(" #")[0]):
                if word[0] in renamed and word[0] in known:
                    span = Span(source, number, word.start() + 1, len(word[0]))
                    report.error("upgrade.reused", span, name=word[0], new=renamed[word[0]])


def with_todays_ids(source: Source, found: Iterable[Diagnostic], compiled: Compiled) -> str:
    """Its text, with the id of today wherever a former one was followed."""
    return respelt(source, former_ids_in(source, found), dict(compiled.rules.renamed))


def _failures(compiled: Compiled, files: Iterable[File]) -> list[list[Diagnostic]]:
    examples = [one for file in files for one in examples_of(file)]
    return [result.errors for result in Suite(compiled, set(), examples).run()]


def _refuse_new_failures(before: Compiled, after: Compiled) -> None:
    then, now = (_failures(one, _own_files(one)) for one in (before, after))
    if broken := [x for old, new in zip(then, now, strict=True) if not old for x in new]:
        raise ContentError(broken)


def _newer_name(name: Scalar, beside: Path, report: Report) -> tuple[str, Step] | None:
    place = find_pack(name, beside, report)
    packs = place and read_place(place, report, skims=True)
    if not (place and packs):
        raise ContentError(report.diagnostics)
    pack, (stem, at, _) = packs[-1], name.rpartition("@")
    is_by_its_id = bool(at and not (beside / name).exists()) or name in bundled_ids()
    folder = (beside / (stem or name)).parent if is_by_its_id else place.resolve().parent
    copy: Copy | None = newer_edition(pack.id, pack.version, listing(folder))
    if copy is None or copy.is_carried:
        return None
    by_id = f"{stem or name}@{edition_of(copy.version)}"
    step = Step(pack.id, pack.version, copy.version)
    return by_id if is_by_its_id else way_between(beside, copy.place), step


def upgrade_scenario(path: Path, report: Report) -> list[Step]:
    """Writes it, if its sheets can still be seated and what it expects still holds."""
    file = read_scenario(path, report)
    written = names_in(file, path.parent)
    newer = [_newer_name(name, path.parent, report) for name in written]
    if not any(newer):
        return []
    names = [one[0] if one else str(name) for one, name in zip(newer, written, strict=True)]
    source, data = file.source, read_data(file.source.text, file.source.path)
    data["pack"] = names if isinstance(data["pack"], list) else names[0]
    compiled = compile_packs(names, report, beside=path.parent)

    def as_a_file(text: str) -> File:
        if (found := read_file(Source(source.path, text), "scenario", report)) is None:
            raise ContentError(report.diagnostics)
        return found

    file = as_a_file(spliced(source.text, data, source.path))
    file = as_a_file(with_todays_ids(file.source, _checked_scripts(compiled, [file]), compiled))
    if failures := [one for errors in _failures(compiled, [file]) for one in errors]:
        raise ContentError(failures)
    if entries(file.top.get("combatants")):
        Setup(compiled, file, 0).start(goes_on=False)
    write({path: typed_like(as_typed(path.read_bytes(), ""), file.source.text)}, force=True)
    return [one[1] for one in newer if one]
