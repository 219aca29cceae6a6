"""The functions of the Python API. Each imports its stages itself, to keep start-up short."""

from __future__ import annotations

import os
from collections.abc import Collection
from pathlib import Path

from rulewright_runtime import Encounter, Game
from rulewright_runtime.tooling import speaking

from .._base.data import LANGUAGES
from .._base.diagnostics import ContentError, Diagnostic, Report

Place = str | os.PathLike[str]


def _names(packs: tuple[Place, ...]) -> list[str]:
    if not packs:
        raise ValueError("give at least one pack")
    return [os.fspath(pack) for pack in packs]


def _known(language: str | None) -> str | None:
    if language is not None and language not in LANGUAGES:
        raise ValueError(f"language must be one of {', '.join(LANGUAGES)}")
    return language


def _sides(players: Collection[str] | str) -> list[str]:
    return [players] if isinstance(players, str) else list(players)


def check(*packs: Place, language: str | None = None) -> list[Diagnostic]:
    """Every error and warning in a stack of packs."""
    from .._play.examples.suites import check_with_examples

    report = Report()
    try:
        with speaking(_known(language)):
            check_with_examples(_names(packs), report)
    except ContentError as error:
        report.extend(error.diagnostics)
    return report.diagnostics


def load(*packs: Place, language: str | None = None, explain: bool = False) -> Game:
    """Compiles a stack of packs in memory. With `explain`, its fights report each number."""
    from .._pipeline.compiling import compile_packs

    compiled = compile_packs(_names(packs), Report(), _known(language))
    return compiled.instrumented(explains=explain)


def open_fight(
    scenario: Place,
    *,
    seed: int = 0,
    players: Collection[str] | str = (),
    hand_dice: bool = False,
    explain: bool = False,
    language: str | None = None,
    log: Place | None = None,
    force: bool = False,
) -> Encounter:
    """Starts the fight in a scenario file. A `log` is written as it goes; `force` lets it
    replace one that holds another fight."""
    from .._play.fights.logs import Log
    from .._play.fights.setup import from_scenario

    setup = from_scenario(Path(scenario), seed, _known(language), Report())
    setup.players, setup.hand_dice = _sides(players), hand_dice
    if log is None:
        return setup.start(explain)
    with (kept := Log.create(Path(log), setup, force)).held():
        return setup.start(explain, kept)


def resume(
    log: Place, *, players: Collection[str] | str | None = None, explain: bool = False
) -> Encounter:
    """Carries on with a logged fight, by the rules in the log, and with its players by default."""
    from .._play.fights.logs import Log

    setup = (kept := Log(Path(log))).reopen(Report())
    setup.players = setup.players if players is None else _sides(players)
    return setup.start(explain, kept)
