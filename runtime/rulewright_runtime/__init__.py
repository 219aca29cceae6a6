"""Runs fights by the rules that Rulewright has built. It needs only the standard library."""

from ._core.errors import IllegalMove, RuleError, SheetError
from ._core.events import Event
from ._core.game import Game
from ._core.narration import narrate
from ._core.turns import Outcome
from ._encounter.encounter import Encounter
from ._encounter.prompts import Move, Prompt

__all__ = [
    "Encounter",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "Outcome",
    "Prompt",
    "RuleError",
    "SheetError",
    "narrate",
]
