"""Everything that generated code may use, and nothing else. It imports this as `rt`.

None of it is promised to other programs: see `INTERFACE`.
"""

from typing import TYPE_CHECKING

from ._core.actions import (
    Action,
    Definition,
    Input,
    Maneuver,
    Mod,
    Prices,
    Ruling,
    Text,
    Trigger,
    not_yet,
)
from ._core.bounds import bounded
from ._core.dice import Roll
from ._core.fight import Fight
from ._core.form import Field, Form, Kind, Trait
from ._core.game import Game, Tactics, Value, check_built_for
from ._core.geometry import Position, away, distance, toward
from ._core.legality import drafts, if_legal
from ._core.memory import Kept, Reads, method, recalled, unless_hopeless
from ._core.narration import show
from ._core.operations import (
    call_chosen,
    chosen,
    counted,
    divide,
    divisor,
    first,
    joined,
    need,
    no_row,
    numbers,
    present,
    why_not_chosen,
    without,
)
from ._core.pieces import Combatant, Effect, Item, Scene
from ._core.questions import Question
from ._core.tactics import Scored, best
from ._core.tally import Tally

__all__ = [
    "Action",
    "Combatant",
    "Definition",
    "Effect",
    "Field",
    "Fight",
    "Form",
    "Game",
    "Input",
    "Item",
    "Kept",
    "Kind",
    "Maneuver",
    "Mod",
    "Position",
    "Prices",
    "Question",
    "Reads",
    "Roll",
    "Ruling",
    "Scene",
    "Scored",
    "Tactics",
    "Tally",
    "Text",
    "Trait",
    "Trigger",
    "Value",
    "away",
    "best",
    "bounded",
    "call_chosen",
    "check_built_for",
    "chosen",
    "counted",
    "distance",
    "divide",
    "divisor",
    "drafts",
    "first",
    "if_legal",
    "joined",
    "method",
    "need",
    "no_row",
    "not_yet",
    "numbers",
    "present",
    "recalled",
    "show",
    "toward",
    "unless_hopeless",
    "why_not_chosen",
    "without",
]

if not TYPE_CHECKING:

    def __getattr__(name):
        """The first release's packages do not say which runtime they were built for."""
        if not name.startswith("_"):
            check_built_for(1)
        raise AttributeError(name)
