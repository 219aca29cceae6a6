"""The pipeline: packs are loaded, stacked and checked; and the result can be made to run."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from rulewright_runtime.tooling import Game

from .._base.diagnostics import ContentError, Report
from .._base.source import Source, Span
from .._base.writing.cache import Shelf
from .._check.check import check_stack, checker_for
from .._check.context import Checker
from .._check.seals.verdict import Verdict
from .._load.finding import load_packs
from .._load.packs import Pack, keep_files
from .._load.removals import blamed_on_removals
from .._load.stacking import stack_packs
from .._model.index import Index
from .._model.reach import Reach, reach_of
from .._model.rules import RuleKey, Rules
from .._prose.entries import Wording
from .._prose.text import Entry
from .._python.importing import compiled_code, import_game
from .stale_words import Stale, stale_words

if TYPE_CHECKING:
    from .._lower.probes import Probes

_SHELF = Shelf("code", 300)
_SHORTEST_KEPT = 8000


@dataclass
class Playable:
    """All that a fight needs of a stack of packs."""

    packs: list[Pack]
    rules: Rules
    sources: list[Source]

    @cached_property
    def _entries(self) -> dict[RuleKey, Entry]:
        return {}

    @cached_property
    def index(self) -> Index:
        return Index(self.rules)

    def wording(self) -> Wording:
        """A new one, since two threads cannot use the same. They share their finished entries."""
        return Wording(self.rules, self.index, self._entries)

    @cached_property
    def package(self) -> dict[str, str]:
        from .._python.package import generate_package

        return generate_package(self.wording())

    @cached_property
    def code(self) -> dict[str, bytes]:
        return {name: _bytecode(name, text) for name, text in self.package.items()}

    @cached_property
    def game(self) -> Game:
        return import_game(self.code)

    @cached_property
    def reach(self) -> Reach:
        return reach_of(self.rules)

    def instrumented(
        self, explains: bool = False, probes: Probes | None = None, probe: object = None
    ) -> Game:
        # Imported here, since `check` and `list` need no templates.
        from .._python.package import generate_package

        package = generate_package(self.wording(), probes, explains)
        return import_game({name: _bytecode(name, text) for name, text in package.items()}, probe)


def _bytecode(name: str, text: str) -> bytes:
    """Most modules come out the same after an edit, so the long ones are kept between runs."""
    is_kept, key = len(text) >= _SHORTEST_KEPT, f"{sys.flags.optimize} {name} {text}"
    if is_kept and (kept := _SHELF.load(key)):
        return bytes(kept)
    code = compiled_code({name: text})[name]
    if is_kept:
        _SHELF.store(key, code)
    return code


class Compiled(Playable):
    def __init__(self, checker: Checker, rules: Rules, verdict: Verdict) -> None:
        stack = checker.stack
        files = [file.source for pack in stack.packs for file in pack.files]
        sources = dict.fromkeys([*files, *(rule.id.span.source for rule in stack.rules)])
        super().__init__(stack.packs, rules, list(sources))
        self.stack, self.checker, self.verdict = stack, checker, verdict

    @cached_property
    def stale(self) -> list[Stale]:
        """The words whose seals are broken, in the language of its first reader."""
        return stale_words(self.verdict, self.wording()) if self.verdict.stale else []


def check_packs(packs: list[Pack] | None, language: str | None, report: Report) -> Compiled:
    """Raises ContentError with everything that is wrong; leaves warnings in the report."""
    if packs is None:
        raise ContentError(report.diagnostics)
    found, rules = Report(), None
    # What could not be read is a reason for the checker to hold back some of its errors.
    found.errors = report.errors
    try:
        stack = stack_packs(packs, found)
        verdict = Verdict(stack, found)
        stack.lapse(verdict.lapses)
        rules = check_stack(checker := checker_for(stack, language, found))
        report.extend([*stack.renames.warnings(), *blamed_on_removals(stack, found.diagnostics)])
    except RecursionError:
        report.error("limit-recursion", Span(packs[-1].manifest.span.source))
    except ContentError as error:
        report.extend(error.diagnostics)
    keep_files(packs)
    if rules is None or report.errors:
        raise ContentError(report.diagnostics)
    return Compiled(checker, rules, verdict)


def compile_packs(
    names: Sequence[str], report: Report, language: str | None = None, beside: Path = Path()
) -> Compiled:
    return check_packs(load_packs(names, beside, report), language, report)
