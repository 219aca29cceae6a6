"""Starts a fight from a scenario file, or from what a log holds."""

from __future__ import annotations

from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

from rulewright_runtime import Encounter, Event, IllegalMove
from rulewright_runtime.tooling import Clock, Entry, Wiring

from ..._base.diagnostics import ContentError, Diagnostic, Report, diagnose, diagnosing
from ..._base.source import Source, Span
from ..._load.nodes import listed
from ..._load.packs import File
from ..._pipeline.caching import playable
from ..._pipeline.compiling import Playable
from ..examples.checking import ExampleChecker
from ..examples.scenarios import packs_named_by, read_scenario, table_of
from ..examples.script import Script


class Journal(Protocol):
    def begin(self) -> None: ...

    def add(self, entry: Entry) -> None: ...


@dataclass
class Setup:
    """All that decides a fight, apart from the people in it."""

    compiled: Playable
    scenario: File
    seed: int
    players: Collection[str] = ()
    hand_dice: bool = False
    entries: list[Entry] = field(default_factory=list)
    # Where the packs of a log were, by id.
    folders: dict[str, Path] = field(default_factory=dict)
    # That of the scenario's file.
    name: str = ""
    # If not, a resource meets its lowered maximum only when it next changes, as in the oldest logs.
    watches_maxima: bool = True
    # Of the scenario's steps, once they have been played.
    warnings: list[Diagnostic] = field(default_factory=list)

    def diagnosing(self) -> AbstractContextManager[None]:
        return diagnosing(self.compiled.sources, self.scenario.top.span)

    def start(
        self,
        explains: bool = False,
        log: Journal | None = None,
        on_event: Callable[[int, Event], None] = lambda _number, _event: None,
        goes_on: bool = True,
    ) -> Encounter:
        top, compiled = self.scenario.top, self.compiled

        def opening(clock: Clock) -> None:
            script = Script(clock, compiled.rules, clock.fight.driver)
            script.play(listed(top.get("steps")))
            self.warnings = script.warnings

        game = compiled.instrumented(explains=True) if explains else compiled.game
        on_entry = (lambda _: None) if log is None else log.add
        with self.diagnosing():
            try:
                encounter = Encounter(
                    game if self.watches_maxima else replace(game, maxima_read=()),
                    table_of(top) | {key: top[key] for key in ("max_rounds",) if key in top},
                    seed=self.seed,
                    players=self.players,
                    hand_dice=self.hand_dice,
                    _wiring=Wiring(self.entries, on_entry, on_event, opening, goes_on),
                )
            except (IllegalMove, KeyError, TypeError, AttributeError) as error:
                if not self.entries:
                    raise
                span = Span(Source(self.scenario.source.path))
                raise ContentError([diagnose("log.damaged", span)]) from error
        if log is not None:
            log.begin()
        return encounter


def from_scenario(path: Path, seed: int, language: str | None, report: Report) -> Setup:
    file = read_scenario(path, report)
    compiled = playable(packs_named_by(file, path, report), report, language, path.parent)
    ExampleChecker(compiled.rules).check_file(file, report)
    report.raise_errors()
    return Setup(compiled, file, seed, name=path.name)
