"""Tells when files fail only because they name no edition, and the newest is not theirs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from .._base.diagnostics import ContentError, Diagnostic, Report, diagnose
from .._base.source import Source, Span
from .._load.copies import bundled_copies
from .._load.finding import find_pack, read_place
from .._load.nodes import entries
from .._load.packs import File, comes_with_rulewright
from .._load.versions import edition_of, fits
from .._pipeline.compiling import compile_packs
from .examples.checking import ExampleChecker
from .examples.scenarios import examples_of, packs_named_by, read_scenario
from .examples.suites import Suite, is_about, is_scenario_path
from .fights.setup import Setup


def cures_for(targets: Sequence[str]) -> Iterator[Diagnostic]:
    """For the packs and scenario files of a command that has failed."""
    yield from _cures([name for name in targets if not is_scenario_path(name)], Path(), None)
    for path in map(Path, filter(is_scenario_path, targets)):
        try:
            file = read_scenario(path, Report())
            yield from _cures(packs_named_by(file, path, Report()), path.parent, file)
        except ContentError:
            continue


def _cures(names: list[str], beside: Path, file: File | None) -> list[Diagnostic]:
    left_open = [*_left_open(names, beside)]
    if not left_open or (file is None and len(names) == 1 and names[0] in dict(left_open)):
        return []
    before = {str(name): edition_of(bundled_copies(name)[1].version) for name, _ in left_open}
    instead = [name for name in names if name not in before]
    instead += [f"{name}@{edition}" for name, edition in before.items()]
    if not _work(instead, beside, file) or _work(names, beside, file):
        return []
    return [
        diagnose(
            f"version.open-{how}",
            getattr(name, "span", Span(Source(name))),
            pack=name,
            edition=before[name],
        )
        for name, how in left_open
    ]


def _left_open(names: list[str], beside: Path) -> Iterator[tuple[str, str]]:
    """The ids, named or extended, that would take either of a bundled pack's last two editions."""
    for name in names:
        if (place := find_pack(name, beside, Report())) is None:
            continue
        if comes_with_rulewright(place):
            yield from [(name, "name")] * (len(bundled_copies(name)) > 1)
            continue
        for pack in (place.is_dir() and read_place(place, Report(), skims=True)) or ():
            for base, wanted in entries(pack.manifest.get("extends")):
                if sum(fits(one.version, wanted) for one in bundled_copies(base)[:2]) == 2:
                    yield base, "range"


def _work(names: list[str], beside: Path, scenario: File | None) -> bool:
    try:
        compiled = compile_packs(names, report := Report(), beside=beside)
        own = (pack for pack in compiled.packs if not pack.is_bundled)
        files = [file for pack in own for file in pack.files if is_about(file, pack)]
        checker = ExampleChecker(compiled.rules)
        for file in (files := [scenario] if scenario else files):
            checker.check_file(file, report)
        report.raise_errors()
        if scenario and entries(scenario.top.get("combatants")):
            Setup(compiled, scenario, 0).start(goes_on=False)
    except ContentError:
        return False
    examples = [one for file in files for one in examples_of(file)]
    return not any(result.errors for result in Suite(compiled, set(), examples).results())
