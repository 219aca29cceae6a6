"""The lowered program: classes of functions over the runtime, with no rule left to interpret."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, is_dataclass
from typing import Any

from .._base.source import Span
from .._model.rules import RuleKey
from .._model.types import Type


@dataclass
class Literal:
    value: object


@dataclass
class Variable:
    """The lowering's own names never clash with those that `is_authors`."""

    name: str
    is_authors: bool = False


@dataclass
class Library:
    """A name of the runtime's, as `rt.need`, or of Python's."""

    name: str


@dataclass
class Member:
    """A rule's class, that of its nth trigger, or something of the class."""

    rule: RuleKey
    name: str = ""
    is_param: bool = False
    trigger: int = 0


@dataclass
class Field:
    """`reads` are the stats, conditions, values and the like of `owner` that it depends on."""

    owner: Expr
    name: str
    reads: tuple[str, ...] = ()
    # For a name whose step may not have run.
    may_fail: bool = False


@dataclass
class Operation:
    """Python's operators; `if` has then, test and otherwise; `[]` has a mapping and a key."""

    operator: str
    operands: Sequence[Expr]


@dataclass
class Call:
    function: Expr
    arguments: Sequence[Expr] = ()
    keywords: Sequence[tuple[str, Expr]] = ()


@dataclass
class Display:
    """`()`, `[]`, or `{}`, whose entries are `:` operations."""

    brackets: str
    entries: Sequence[Expr]


@dataclass
class Each:
    element: Expr
    variable: Variable
    source: Expr
    test: Expr | None = None


@dataclass
class Lambda:
    parameter: Variable | None
    body: Expr


@dataclass
class Marked:
    """A place that coverage or a mutant cares about. The probing pass takes the mark away."""

    kind: str
    rule: RuleKey
    span: Span | None
    inner: Expr
    detail: Any = None


Expr = (
    Literal
    | Variable
    | Library
    | Member
    | Field
    | Operation
    | Call
    | Display
    | Each
    | Lambda
    | Marked
)


@dataclass
class Assign:
    target: Expr
    value: Expr
    operator: str = ""
    note: str = ""


@dataclass
class Run:
    """`keyword` is `return`, `yield` or `raise`; or nothing, for what is run for its effect."""

    value: Expr | None
    keyword: str = ""
    note: str = ""


@dataclass
class If:
    test: Expr
    body: list[Statement]
    otherwise: list[Statement] = field(default_factory=list)
    note: str = ""


@dataclass
class For:
    variable: Variable
    source: Expr
    body: list[Statement]
    note: str = ""


@dataclass
class Function:
    """One whose first parameter is not `self` belongs to its class, and to no instance."""

    name: str
    parameters: list[Parameter]
    result: Type | str
    body: list[Statement]


@dataclass
class Pending:
    """A statement that a pass has yet to put others in place of."""


Statement = Assign | Run | If | For | Function | Pending


@dataclass
class Parameter:
    variable: Variable
    type: Type | str | None = None
    default: Expr | None = None


@dataclass
class ByRow:
    """The type of a table's column."""

    entry: Type


@dataclass
class Attribute:
    name: str
    value: Expr | None
    type: Type | ByRow | str | None = None


@dataclass
class Class:
    name: Member | str
    base: str
    # In groups, as they are printed.
    attributes: list[list[Attribute]] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)


@dataclass
class Program:
    classes: dict[RuleKey, list[Class]]
    # What combatants, items and the scene hold, and the runtime's description of that.
    pieces: list[Class]
    form: Expr
    # The moments and bans that the runtime opens itself, and all that it is handed.
    functions: list[Function]
    game: Expr

    @property
    def all_classes(self) -> Iterator[Class]:
        return (one for classes in self.classes.values() for one in classes)

    @property
    def all_functions(self) -> list[Function]:
        return [*(one for made in self.all_classes for one in made.functions), *self.functions]


# The class of `sheets` that says which scene a fight of this game has.
FIGHT = "sheets.Fight"
SELF, NONE = Variable("self"), Literal(None)


def call(name: str, /, *arguments: Expr, **keywords: Expr | None) -> Call:
    return Call(Library(name), arguments, _given(keywords))


def method(owner: Expr, name: str, /, *arguments: Expr, **keywords: Expr | None) -> Call:
    return Call(Field(owner, name), arguments, _given(keywords))


def _given(keywords: dict[str, Expr | None]) -> list[tuple[str, Expr]]:
    return [(key, one) for key, one in keywords.items() if one is not None]


def op(operator: str, *operands: Expr) -> Operation:
    return Operation(operator, operands)


def tuple_of(*entries: Expr) -> Display:
    return Display("()", entries)


def mapping(entries: dict[str, Expr]) -> Display:
    return Display("{}", [op(":", Literal(key), one) for key, one in entries.items()])


def all_of(tests: Sequence[Expr]) -> Expr:
    return tests[0] if len(tests) == 1 else Operation("and", tests)


def guarded(tests: Sequence[Expr], body: list[Statement]) -> list[Statement]:
    return [If(all_of(tests), body)] if tests and body else body


def replace_pending(body: list[Statement], instead: Callable[[Pending], list[Statement]]) -> None:
    """In place, at every depth."""
    for at in range(len(body) - 1, -1, -1):
        if isinstance(one := body[at], Pending):
            body[at : at + 1] = instead(one)
        elif isinstance(one, If | For | Function):
            replace_pending(one.body, instead)
            replace_pending(one.otherwise if isinstance(one, If) else [], instead)


def nodes_of(root: object) -> Iterator[Any]:
    """Every statement and expression at or under this one."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if isinstance(node, list | tuple):
            waiting += node
        elif node.__class__.__module__ == __name__:
            yield node
            if not isinstance(node, Literal | Variable | Member | Library):
                waiting += vars(node).values()


def listing(node: object, indent: str = "") -> str:
    """Any part of a program as text, for debugging."""
    if isinstance(node, Type):
        return f"<{node.name or node.base}>"
    if isinstance(node, Span):
        return node.place
    if isinstance(node, list | tuple):
        opening, parts, closing = "[", [("", one) for one in node], "]"
    elif is_dataclass(node) and not isinstance(node, Literal):
        given = [(key, one) for key, one in vars(node).items() if one]
        parts = [(f"{key}=" * (at > 1), one) for at, (key, one) in enumerate(given)]
        opening, closing = f"({type(node).__name__} ", ")"
    else:
        return repr(getattr(node, "value", node))
    said = [label + listing(one, indent + "  ") for label, one in parts]
    is_short = len(indent) + sum(map(len, said)) < 80
    return opening + (" " if is_short else f"\n{indent}  ").join(said) + closing
