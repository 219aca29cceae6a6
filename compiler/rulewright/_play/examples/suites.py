"""Gathers the examples that `test` is asked to run, grouped by the rules that they run on."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..._base.diagnostics import Report
from ..._base.file_names import is_on_the_network
from ..._load.bundles import is_bundle
from ..._load.finding import find_pack
from ..._load.nodes import listed
from ..._load.packs import MANIFESTS, File, Pack
from ..._pipeline.compiling import Compiled, check_packs, compile_packs
from .checking import ExampleChecker
from .running import Result, run_example
from .scenarios import Example, examples_of, names_in, packs_named_by, read_scenario


@dataclass
class Suite:
    compiled: Compiled
    # The ids of the packs that were asked for, as opposed to those that they extend.
    packs: set[str]
    examples: list[Example] = field(default_factory=list)
    # The packs whose examples run as well, to show what these packs change.
    bases: list[Pack] = field(default_factory=list)

    def run_bases(self, matching: str = "") -> Iterator[Result]:
        """Those that fail here, and that pass on the base alone, are what has changed."""
        for base in self.bases:
            files = [file for file in base.files if is_about(file, base)]
            examples = [example for file in files for example in examples_of(file)]
            if not examples:
                continue
            # An example may quote a reason, in its own pack's language.
            compiled = self.compiled
            if compiled.rules.language != base.language:
                compiled = check_packs(compiled.packs, base.language, Report())
            results = Suite(compiled, set(), examples).run(matching=matching)
            yield from (result for result in results if not result.errors)
            if failing := [result for result in results if result.errors]:
                kin = {base.id, *compiled.stack.ancestry[base.id]}
                alone = check_packs([p for p in compiled.packs if p.id in kin], None, Report())
                before = Suite(alone, set(), [result.example for result in failing]).run()
                yield from (
                    now for now, then in zip(failing, before, strict=True) if not then.errors
                )

    def run(self, narrated: bool = False, matching: str = "") -> list[Result]:
        return list(self.results(narrated, matching))

    def results(self, narrated: bool = False, matching: str = "") -> Iterator[Result]:
        checker = ExampleChecker(self.compiled.rules)
        for example in self.examples:
            if matching.casefold() not in example.name.casefold():
                continue
            report = Report()
            checker.check(example, report)
            if report.errors:
                yield Result(example, report.diagnostics)
            else:
                yield run_example(self.compiled, self.compiled.game, example, narrated)


class Suites:
    def __init__(self, report: Report) -> None:
        self._report = report
        self.by_folders: dict[frozenset[Path], Suite] = {}

    def of(self, names: Sequence[str], beside: Path = Path()) -> Suite:
        found = [find_pack(name, beside, self._report) for name in names]
        self._report.raise_errors()
        folders = frozenset(folder.resolve() for folder in found if folder)
        if folders not in self.by_folders:
            compiled = compile_packs(names, self._report, beside=beside)
            # A base that is named beside its homebrew is still its base.
            ids = {p.id for p in compiled.packs} - {b for p in compiled.packs for b in p.bases}
            self.by_folders[folders] = Suite(compiled, ids)
        return self.by_folders[folders]

    def own_files(self, suite: Suite) -> list[tuple[Suite, File]]:
        """The files of its packs, each with the suite of the rules that it runs on."""
        found = []
        for pack in (one for one in suite.compiled.packs if one.id in suite.packs):
            for file in pack.files:
                if is_about(file, pack):
                    found.append((suite, file))
                elif pack.folder is not None:
                    beside = (pack.folder / file.source.inside).parent
                    found.append((self.of(names_in(file, beside), beside), file))
        return found


def is_about(file: File, pack: Pack) -> bool:
    """A file that names no pack but its own runs on the whole stack."""
    root = pack.folder.resolve() if pack.folder else Path(pack.id).resolve()
    beside = (root / file.source.inside).parent
    names = listed(file.top.get("pack"))
    if any(is_on_the_network(name) or "\0" in name for name in names):
        return False
    return all(name == pack.id or (beside / name).resolve() == root for name in names)


def is_scenario_path(name: str) -> bool:
    path = Path(name)
    return (
        path.suffix.lower() in (".yaml", ".yml")
        and path.name.lower() not in MANIFESTS
        and not os.path.isdir(path)
        and not is_bundle(path)
    )


def gather(targets: Sequence[str], report: Report) -> list[Suite]:
    suites = Suites(report)
    if packs := [name for name in targets if not is_scenario_path(name)]:
        main = suites.of(packs)
        main.bases = [pack for pack in main.compiled.packs if pack.id not in main.packs]
        for suite, file in suites.own_files(main):
            suite.examples += examples_of(file)
    for path in map(Path, filter(is_scenario_path, targets)):
        file = read_scenario(path, report)
        examples = list(examples_of(file))
        if not examples:
            report.error("example.none", file.top.span)
        suites.of(packs_named_by(file, path, report), path.parent).examples += examples
    report.raise_errors()
    return list(suites.by_folders.values())


def check_with_examples(names: Sequence[str], report: Report) -> Compiled:
    """Checks the packs, and then the sheets and scripts in their files."""
    suites = Suites(report)
    main = suites.of(names)
    checkers: dict[int, ExampleChecker] = {}
    for suite, file in suites.own_files(main):
        if id(suite) not in checkers:
            checkers[id(suite)] = ExampleChecker(suite.compiled.rules)
        checkers[id(suite)].check_file(file, report)
    report.extend(one.diagnostic for one in main.compiled.stale)
    report.raise_errors()
    return main.compiled
