"""Checked formulas. Every name is resolved and every node has its type."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from rulewright_runtime.tooling import DiceCode

from .._base.source import Span
from .types import Type

Literally = int | Fraction | bool | str | DiceCode | None


@dataclass(frozen=True)
class _Node:
    type: Type
    span: Span = field(compare=False, repr=False)


@dataclass(frozen=True)
class Constant(_Node):
    value: Literally


@dataclass(frozen=True)
class Param(_Node):
    """Its span is where the param is declared."""

    kind: str
    rule: str
    name: str
    value: int | Fraction | bool | DiceCode


# Where a name's value is kept:
#   own      an input or named value of the action whose steps these are
#   hooked   one of the action or value that an effect modifies, forbids or is triggered by
#   local    a variable of a formula: an input of a value, a table's key, or a `for`
#   role     actor, bearer, item, self, trigger and the like
#   level    the level of the effect whose rule this is
#   carried  something that the effect carries
Storage = Literal["own", "hooked", "local", "role", "level", "carried"]


@dataclass(frozen=True)
class Name(_Node):
    storage: Storage
    name: str
    label: str


# What follows the dot:
#   stat        a stat, resource or option        maximum   a resource's maximum
#   built_in    something that the runtime knows  named     an action's input or named value
#   has, level  a condition or quality            givings   each giving of a condition
#   carried     what a giving carries             latest    the same, of a condition's latest giving
Access = Literal[
    "stat", "maximum", "built_in", "named", "has", "level", "givings", "carried", "latest"
]


@dataclass(frozen=True)
class Member(_Node):
    owner: Expr
    access: Access
    name: str
    label: str
    condition: str = ""
    # Which one, of a stat that is by a choice. Without it, such a stat is the list of them all.
    index: Expr | None = None


@dataclass(frozen=True)
class ChosenStat(_Node):
    """`actor[ability]`"""

    owner: Expr
    which: Expr


@dataclass(frozen=True)
class ValueOf(_Node):
    owner: Expr
    name: str
    arguments: tuple[Expr, ...] = ()
    without: tuple[str, ...] = ()
    unlimited: bool = False


@dataclass(frozen=True)
class Cell(_Node):
    table: str
    key: Expr
    column: str
    # In a table with two keys, it picks the column.
    across: Expr | None = None


@dataclass(frozen=True)
class Unary(_Node):
    operator: Literal["-", "not"]
    operand: Expr


@dataclass(frozen=True)
class Binary(_Node):
    """Its span is that of its operator."""

    operator: str
    left: Expr
    right: Expr


@dataclass(frozen=True)
class Conditional(_Node):
    test: Expr
    then: Expr
    otherwise: Expr


@dataclass(frozen=True)
class Function(_Node):
    name: str
    arguments: tuple[Expr, ...]


@dataclass(frozen=True)
class ListOf(_Node):
    entries: tuple[Expr, ...]


@dataclass(frozen=True)
class Each(_Node):
    """`element for variable in source if test by order`"""

    element: Expr
    variable: str
    source: Expr
    test: Expr | None
    order: Expr | None


@dataclass(frozen=True)
class Needed(_Node):
    """An optional value where one is required: the fight stops with its place if it is none."""

    operand: Expr
    written: str


Expr = (
    Constant
    | Param
    | Name
    | Member
    | ChosenStat
    | ValueOf
    | Cell
    | Unary
    | Binary
    | Conditional
    | Function
    | ListOf
    | Each
    | Needed
)

# Functions that no author writes: a number as dice, dice as the number that they roll, dice with a
# tag, and the part of a roll that has a tag.
AS_DICE, ROLLED, WITH_TAG, PART = "as dice", "rolled", "with tag", "part"
OF_DICE = (AS_DICE, ROLLED, WITH_TAG, PART, "dice", "doubled", "stepped")
# Of an ordered choice: how many members come before one, and the member that so many come before.
PLACE, AT_PLACE = "place", "at place"

# Those that the terrain answers. A value of the game's may have one of the later names.
AREAS = ("burst", "cone", "line")
OF_TERRAIN = ("distance", "toward", "away", "way", "sees", *AREAS)

OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "in": "not in"}
OPPOSITES |= {opposite: operator for operator, opposite in OPPOSITES.items()}

# Text with formulas in it.
Template = tuple[str | Expr, ...]


@dataclass(frozen=True)
class Blank:
    """`{target:genitive}`, or `{target:you=fall|falls}`"""

    filling: Expr
    form: str


@dataclass(frozen=True)
class OptionalPart:
    """It prints when a call gives the inputs that are in it."""

    parts: tuple[str | Expr | Blank, ...]


# How the use of a rule reads inside another's sentence.
Phrase = tuple[str | Expr | Blank | OptionalPart, ...]
