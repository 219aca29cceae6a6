"""Everything that generated code may use, and nothing else. It imports this as `rt`.

None of it is promised to other programs: see `INTERFACE`.
"""

from typing import TYPE_CHECKING

from ._core.actions import (
    Action,
    Change,
    Definition,
    Fixed,
    Input,
    Maneuver,
    Mod,
    Passing,
    Prices,
    Ruling,
    Text,
    Trigger,
    not_yet,
)
from ._core.bounds import bounded
from ._core.conditions import in_rounds
from ._core.dice import Roll
from ._core.dice_codes import DiceCode, dice_of
from ._core.dice_notation import dice_code
from ._core.fight import Fight
from ._core.form import Field, Form, Kind, Trait
from ._core.game import Game, Tactics, Value, check_built_for
from ._core.geometry import Position
from ._core.legality import if_legal, legal_ways, nearest_first
from ._core.memory import Kept, Reads, method, recalled
from ._core.narration import OneOf
from ._core.operations import (
    call_chosen,
    chosen,
    divide,
    divisor,
    first,
    floor_of,
    joined,
    missing,
    need,
    no_row,
    nth,
    numbers,
    present,
    sifted,
    tally,
    why_not_chosen,
    without,
)
from ._core.pieces import Combatant, Effect, Item, Scene
from ._core.questions import Question
from ._core.tactics import Scored, best, may_hold
from ._core.tally import Tally
from ._core.ties import Lots, break_ties

__all__ = [
    "Action",
    "Change",
    "Combatant",
    "Definition",
    "DiceCode",
    "Effect",
    "Field",
    "Fight",
    "Fixed",
    "Form",
    "Game",
    "Input",
    "Item",
    "Kept",
    "Kind",
    "Lots",
    "Maneuver",
    "Mod",
    "OneOf",
    "Passing",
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
    "best",
    "bounded",
    "break_ties",
    "call_chosen",
    "check_built_for",
    "chosen",
    "dice_code",
    "dice_of",
    "divide",
    "divisor",
    "first",
    "floor_of",
    "if_legal",
    "in_rounds",
    "joined",
    "legal_ways",
    "may_hold",
    "method",
    "missing",
    "nearest_first",
    "need",
    "no_row",
    "not_yet",
    "nth",
    "numbers",
    "present",
    "recalled",
    "sifted",
    "tally",
    "why_not_chosen",
    "without",
]

if not TYPE_CHECKING:

    def __getattr__(name):
        """The first release's packages do not say which runtime they were built for."""
        if not name.startswith("_"):
            check_built_for(1)
        raise AttributeError(name)
