"""Checked steps, and the modifiers that they and effects carry."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from .._base.source import Span
from .expressions import Expr, Member, Name, Template
from .types import Type

Operation = Literal["set", "drop", "add", "multiply", "at_least", "at_most"]
# The one order in which modifiers apply.
OPERATIONS: tuple[Operation, ...] = ("set", "drop", "add", "multiply", "at_least", "at_most")


@dataclass(frozen=True)
class Named:
    """An input or named value of a procedure, or a value. `hook` is how modifiers refer to it."""

    name: str
    label: str
    type: Type
    hook: str = ""
    notation: str = ""
    terms: tuple[str, ...] = ()


@dataclass(frozen=True)
class Modifier:
    """`amount` is a constant naming the term, for a drop. `role` is None in a call's modifier."""

    target: Named
    operation: Operation
    amount: Expr
    test: Expr | None
    role: Expr | None
    overrides: tuple[str, ...]
    wording: Template | None
    span: Span = field(compare=False)


@dataclass(frozen=True)
class Sum:
    """A formula, or named terms to add up; and its limits. A lone formula has no term name."""

    terms: tuple[tuple[str, Expr], ...]
    least: Expr | None = None
    most: Expr | None = None


@dataclass(frozen=True)
class Expiry:
    """`whose` is None for a moment that happens to nobody in particular."""

    moment: str
    whose: Expr | None
    # For one that counts rounds.
    count: Expr | None = None


@dataclass(frozen=True)
class Let:
    named: Named
    sum: Sum


@dataclass(frozen=True)
class Reroll:
    """The dice that show so much or less; or else those of whose face, `it`, a test holds."""

    showing: Expr | None
    where: Expr | None
    up_to: Expr | None


@dataclass(frozen=True)
class Roll:
    """With no `sides`, `count` is the dice themselves, or a roll that has been made."""

    named: Named
    by: Expr
    count: Expr
    sides: Expr | None
    keep: Expr | None
    lowest: Expr | None
    reroll: Reroll | None
    explode: Expr | None
    has_own_label: bool


@dataclass(frozen=True)
class Ask:
    """`who` is None for the narrator."""

    named: Named
    text: Template
    who: Expr | None
    default: Expr
    among: Expr | None
    least: Expr | None
    most: Expr | None


@dataclass(frozen=True)
class Assign:
    """`change` adds the amount; `set` replaces the value with it."""

    target: Name | Member
    amount: Expr
    adds: bool


@dataclass(frozen=True)
class Give:
    condition: str
    to: Expr
    level: Expr | None
    until: tuple[Expiry, ...]
    carries: tuple[tuple[str, Expr], ...]
    # It is one of the cases of a `Chosen`.
    is_chosen: bool = False


@dataclass(frozen=True)
class Remove:
    condition: str
    bearer: Expr
    where: Expr | None


@dataclass(frozen=True)
class Move:
    what: Expr
    to: Expr
    # For a combatant: `walk`, `push` or `jump`.
    how: str = ""


@dataclass(frozen=True)
class Do:
    """`action` is an id, or a formula that names a maneuver when the step runs."""

    action: str | Expr
    by: Expr
    inputs: tuple[tuple[str, Expr], ...]
    modifiers: tuple[Modifier, ...]
    result: Named | None
    passes_trigger: bool = False
    # The caller's own steps, for moments of the callee.
    during: tuple[tuple[str, tuple[Step, ...]], ...] = ()


@dataclass(frozen=True)
class Branch:
    test: Expr
    then: tuple[Step, ...]
    otherwise: tuple[Step, ...]


@dataclass(frozen=True)
class Repeat:
    times: Expr
    counter: Named | None
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class ForEach:
    entry: Named
    source: Expr
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Rung:
    least: int
    steps: tuple[Step, ...]
    span: Span = field(compare=False)


@dataclass(frozen=True)
class Ladder:
    number: Expr
    cumulative: bool
    rungs: tuple[Rung, ...]


@dataclass(frozen=True)
class Moment:
    id: str
    label: str


@dataclass(frozen=True)
class Cancel:
    action: Expr


@dataclass(frozen=True)
class StopIf:
    test: Expr


@dataclass(frozen=True)
class Adjust:
    action: Expr
    modifiers: tuple[Modifier, ...]


@dataclass(frozen=True)
class Afterwards:
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Say:
    text: Template


@dataclass(frozen=True)
class Resume:
    who: Expr


@dataclass(frozen=True)
class Measure:
    """Of the variable `it`, after the `call` if there is one. With no `score`, lots are drawn."""

    test: Expr | None
    call: Do | None
    score: Expr | None


@dataclass(frozen=True)
class Rank:
    """Raises `stat` for the better of those who are tied with `who`, until none is tied."""

    stat: str
    who: Expr
    measures: tuple[Measure, ...]
    # What a die that draws lots is called.
    label: str


@dataclass(frozen=True)
class Trade:
    """`question` asks how much of `place` is given up."""

    place: Name | Member
    question: Ask
    rungs: tuple[Rung, ...]


@dataclass(frozen=True)
class Chosen:
    """Gives or removes the condition that a formula names. There is a case for each that it may."""

    which: Expr
    held: Named
    cases: tuple[Give | Remove, ...]


@dataclass(frozen=True)
class Outcome:
    """What a row of a table does. If it is `barred`, the account says why in its place."""

    told: Template
    barred: tuple[tuple[Expr, Template], ...]
    steps: tuple[Step, ...]


# What the runtime carries out.
Primitive = (
    Let
    | Roll
    | Ask
    | Assign
    | Give
    | Remove
    | Move
    | Do
    | Branch
    | ForEach
    | Ladder
    | Moment
    | Cancel
    | StopIf
    | Adjust
    | Afterwards
    | Say
    | Resume
    | Rank
)
# What `shorthand.py` spells out in those.
Shorthand = Repeat | Trade | Chosen | Outcome
Verb = Primitive | Shorthand


@dataclass(frozen=True)
class Step:
    """What every step has, around what its verb does."""

    verb: Verb
    test: Expr | None
    wording: Template | None
    span: Span = field(compare=False)
