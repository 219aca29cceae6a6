"""Loads packs and opens fights. The names here are the whole of the Python API."""

from rulewright_runtime import (
    Encounter,
    Event,
    Game,
    IllegalMove,
    Move,
    Outcome,
    Prompt,
    RuleError,
    SheetError,
    narrate,
)

from ._apps.api import check, load, open_fight, resume
from ._base.diagnostics import ContentError, Diagnostic

__all__ = [
    "ContentError",
    "Diagnostic",
    "Encounter",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "Outcome",
    "Prompt",
    "RuleError",
    "SheetError",
    "check",
    "load",
    "narrate",
    "open_fight",
    "resume",
]
