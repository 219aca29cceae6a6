"""One generated module: what it has imported so far, and how it spells things."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from typing import assert_never

from .._lower.probes import NoProbes
from .._model.index import Index
from .._model.rules import Rules
from .._model.types import ANY_MANEUVER, RULING, Type
from .._prose.entries import Wording
from .names import Names

CLASS_OF_FRAME = {ANY_MANEUVER: "rt.Maneuver", RULING: "rt.Ruling"}


def quoted(text: str) -> str:
    """The only way in which a pack's text reaches Python."""
    escaped = (
        "\\" + one if one in '"\\' else one if one.isprintable() else ascii(one)[1:-1]
        for one in text
    )
    return f'"{"".join(escaped)}"'


def tuple_of(entries: Iterable[str]) -> str:
    listed = list(entries)
    return f"({listed[0]},)" if len(listed) == 1 else f"({', '.join(listed)})"


class Lines:
    """Statements, indented as they are added."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self._depth = 0

    def add(self, line: str) -> None:
        self.lines.append("    " * self._depth + line)

    @contextmanager
    def block(self, header: str, comment: str = "") -> Iterator[None]:
        self.add(f"{header}:" + (f"  # {comment}" if comment else ""))
        self._depth += 1
        before = len(self.lines)
        yield
        if len(self.lines) == before:
            self.add("pass")
        self._depth -= 1


@dataclass(frozen=True)
class Build:
    """What every module of one package shares."""

    rules: Rules
    index: Index
    names: Names
    wording: Wording
    probes: NoProbes
    explains: bool


@dataclass
class Module:
    build: Build
    name: str
    siblings: set[str] = field(default_factory=set)
    standard: set[str] = field(default_factory=set)
    # How many of its formulas' parts work out another rule: a value, a cell or a maximum.
    lookups: int = 0

    def sibling(self, module: str, name: str) -> str:
        if module == self.name:
            return name
        self.siblings.add(module)
        return f"{module}.{name}"

    def class_of(self, kind: str, name: str, class_name: str = "") -> str:
        names = self.build.names
        home = names.modules[self.build.rules.by_key[kind, name].head.span.source]
        return self.sibling(home, class_name or names.classes[kind, name])

    def action_class(self, name: str) -> str:
        return self.class_of(*self.build.rules.actions[name].head.key)

    def literal(self, value: object) -> str:
        match value:
            case str():
                return quoted(value)
            case Fraction():
                self.standard.add("fractions")
                return f"Fraction({value.numerator}, {value.denominator})"
            case tuple() if hasattr(value, "_fields"):
                return f"rt.{type(value).__name__}({', '.join(map(self.literal, value))})"
            case tuple():
                return tuple_of(map(self.literal, value))
            case list():
                return f"[{', '.join(map(self.literal, value))}]"
            case dict():
                pairs = (f"{quoted(key)}: {self.literal(one)}" for key, one in value.items())
                return f"{{{', '.join(pairs)}}}"
        return repr(value)

    def annotation(self, kind: Type) -> str:
        return self._plain_annotation(kind) + " | None" * kind.optional

    def _plain_annotation(self, kind: Type) -> str:
        match kind.base:
            case "whole" | "flag" | "choice":
                return {"whole": "int", "flag": "bool", "choice": "str"}[kind.base]
            case "fraction":
                self.standard.add("fractions")
                return "int | Fraction"
            case "combatant" | "item" | "scene":
                return self.sibling("sheets", kind.base.capitalize())
            case "position" | "effect":
                return f"rt.{kind.base.capitalize()}"
            case "dice":
                return "rt.Roll"
            case "list":
                return (
                    "tuple[()]"
                    if kind.entry is None
                    else f"tuple[{self.annotation(kind.entry)}, ...]"
                )
            case "action" if kind.name in self.build.rules.actions:
                return self.action_class(kind.name)
            case "action":
                return CLASS_OF_FRAME.get(kind.name, "rt.Action")
            case "none" | "invalid":
                return "None"
            case _:
                assert_never(kind.base)
