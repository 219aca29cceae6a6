"""Everything that generated code may use, and nothing else. It imports this as `rt`.

None of it is promised to other programs: see `INTERFACE`.
"""

from ._core.actions import (
    Action,
    Definition,
    Input,
    Maneuver,
    Mod,
    Prices,
    Ruling,
    Trigger,
    not_yet,
)
from ._core.bounds import bounded
from ._core.dice import Roll
from ._core.fight import Fight
from ._core.form import Field, Form, Kind, Trait
from ._core.game import Game, Value, check_built_for
from ._core.geometry import Position, away, distance, toward
from ._core.narration import show
from ._core.operations import (
    call_chosen,
    carried,
    chosen,
    chosen_stat,
    counted,
    divide,
    divisor,
    first,
    joined,
    need,
    no_drops,
    no_row,
    numbers,
    present,
    remembered,
    why_not_chosen,
    without,
)
from ._core.pieces import Combatant, Effect, Item, Scene
from ._core.questions import Question
from ._core.tactics import Habit, Tactics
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
    "Habit",
    "Input",
    "Item",
    "Kind",
    "Maneuver",
    "Mod",
    "Position",
    "Prices",
    "Question",
    "Roll",
    "Ruling",
    "Scene",
    "Tactics",
    "Tally",
    "Trait",
    "Trigger",
    "Value",
    "away",
    "bounded",
    "call_chosen",
    "carried",
    "check_built_for",
    "chosen",
    "chosen_stat",
    "counted",
    "distance",
    "divide",
    "divisor",
    "first",
    "joined",
    "need",
    "no_drops",
    "no_row",
    "not_yet",
    "numbers",
    "present",
    "remembered",
    "show",
    "toward",
    "why_not_chosen",
    "without",
]
