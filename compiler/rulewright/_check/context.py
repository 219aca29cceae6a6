"""What the checker knows about the whole stack while it checks one rule."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from rulewright_runtime.tooling import Form

from .._base.data import catalog
from .._base.diagnostics import Report
from .._base.source import Span
from .._load.declarations import Declaration
from .._load.nodes import Scalar
from .._load.stacking import Stack
from .._model.expressions import Constant, Expr, Param
from .._model.rules import Rule
from .._model.steps import Named
from .._model.types import ANY_CONDITION, INVALID, MANEUVER_TYPE, Type
from .syntax import Syntax

DEEPEST_DEPENDENCY = 24


@dataclass
class Frame:
    """The names of one procedure, maneuver or trigger, as others may read and modify them."""

    id: str
    named: dict[str, Named] = field(default_factory=dict)
    input_count: int = 0
    # For each moment, how many of the names have a value when it opens.
    moments: dict[str, int] = field(default_factory=dict)
    # What it calls, at any depth; `*` when that is decided as it runs.
    calls: set[str] = field(default_factory=set)
    # The rolls whose dice other rules may modify.
    open_rolls: set[str] = field(default_factory=set)
    is_maneuver: bool = False
    trigger_type: Type | None = None


@dataclass(frozen=True)
class Scope:
    """The names that a formula may use."""

    rule: Declaration
    names: Mapping[str, Expr] = field(default_factory=dict)
    # In a value, its owner's stats need no dot.
    implicit_owner: Expr | None = None
    # Names that exist, but have no value yet at this point.
    too_early: frozenset[str] = frozenset()
    # How many of the trigger's names have a value; None when all do.
    trigger_knows: int | None = None

    def plus(self, names: Mapping[str, Expr]) -> Scope:
        return replace(self, names={**self.names, **names})


class Reading(NamedTuple):
    syntax: Syntax
    scope: Scope
    hint: Type | None
    expr: Expr


class Checker:
    def __init__(
        self,
        stack: Stack,
        language: str,
        report: Report,
        by_section: Mapping[str, Callable[[Checker, Declaration], Rule]],
    ) -> None:
        self.stack, self.language, self.report = stack, language, report
        self.renames = stack.renames
        # With the rules that others declare in passing, which no file or change knows of.
        self.sections = {name: dict(rules) for name, rules in stack.sections.items()}
        self.words = catalog("book", language)
        self.choices: dict[str, dict[str, str]] = {}
        self.ordered: set[str] = set()
        # Choices whose declaration is wrong, so that any member may be theirs.
        self.unsure_choices: set[str] = set()
        # For combatants, items, the scene and the options: the rule behind each name after a dot.
        self.members: dict[str, dict[str, Declaration]] = {
            owner: {} for owner in ("combatant", "item", "scene", "options", "unsure")
        }
        self.frames: dict[str, Frame] = {}
        self.questions: dict[str, Type] = {}
        # For a derived rule and a condition of its parent, the id of its own version.
        self.variants: dict[tuple[tuple[str, str], str], Scalar] = {}
        self.rule_labels: dict[tuple[str, str], str] = {}
        self.params: dict[tuple[str, str], dict[str, Param]] = {}
        # Checks that must wait until every procedure is known.
        self.deferred: list[Callable[[], object]] = []
        self.checked: dict[tuple[str, str], Rule] = {}
        # Where a trial notes what each part of a formula was read as.
        self.readings: list[Reading] | None = None
        self._by_section = by_section
        self._under_way: list[Declaration] = []
        # For each rule, the length of the longest chain of rules that it depends on.
        self._depths: dict[tuple[str, str], int] = {}

    def error(self, key: str, span: Span, /, **details: Any) -> Expr:
        """Reports it, and gives a formula that lets checking go on."""
        if self.stack.is_whole or not key.startswith("unknown"):
            self.report.error(key, span, **details)
        return invalid(span)

    def look_up(self, key: str, typed: Scalar, known: Collection[str], /, **details: Any) -> Scalar:
        """The name that it has today. One that is not known is reported, and given back."""
        if (name := self.renames.current(typed, known)) not in known:
            self.error(key, typed.span, name=typed, known=known, **details)
        return name

    def rule(self, declaration: Declaration, used_at: Span | None = None) -> Rule | None:
        """Checks a rule the first time that it is needed. None when it cannot be known."""
        key = declaration.kind, str(declaration.id)
        span = used_at or declaration.id.span
        if key in self.checked or not declaration.is_sound:
            self._note_depth(key, span)
            return self.checked.get(key)
        if any(one is declaration for one in self._under_way):
            start = next(n for n, one in enumerate(self._under_way) if one is declaration)
            chain = " → ".join(one.id for one in (*self._under_way[start:], declaration))
            self.error("circular.rules", span, chain=chain)
            return None
        if len(self._under_way) >= DEEPEST_DEPENDENCY:
            self.error("limit-dependencies", span, limit=DEEPEST_DEPENDENCY)
            return None
        self._under_way.append(declaration)
        self.checked[key] = self._by_section[declaration.section](self, declaration)
        self._under_way.pop()
        self._note_depth(key, span)
        return self.checked[key]

    def _note_depth(self, used: tuple[str, str], span: Span) -> None:
        """So that the limit holds in whatever order the rules are written."""
        if not self._under_way:
            return
        user, depth = self._under_way[-1], self._depths.get(used, 1) + 1
        if depth > DEEPEST_DEPENDENCY:
            self.error("limit-dependencies", span, limit=DEEPEST_DEPENDENCY)
        elif depth > self._depths.get(key := (user.kind, str(user.id)), 1):
            self._depths[key] = depth

    @cached_property
    def tag_choices(self) -> list[str]:
        own = (*self.sections["choices"], *self.sections["tables"])
        return sorted(str(name) for name in own if name in self.choices and name != MANEUVER_TYPE)

    @cached_property
    def form_so_far(self) -> Form:
        """Enough to read a plain value, once the choices are declared."""
        # A size or a grade is no kind of dice.
        kinds = (self.choices[name] for name in self.tag_choices if name not in self.ordered)
        tags = {member: label for members in kinds for member, label in members.items()}
        return Form({}, {}, {}, self.choices, (), (), {}, {}, self.stack.other_names, tags=tags)

    @property
    def action_ids(self) -> list[str]:
        return [*self.sections["procedures"], *self.sections["maneuvers"]]

    def action_declaration(self, name: str) -> Declaration | None:
        return self.sections["procedures"].get(name) or self.sections["maneuvers"].get(name)

    def frame(self, name: str, used_at: Span) -> Frame | None:
        declaration = self.action_declaration(name)
        if declaration is not None and self.rule(declaration, used_at) is None:
            return None
        return self.frames.get(name)

    def describe(self, kind: Type) -> str:
        """A type, as an error message names it."""
        phrases = catalog("diagnostics")
        entry = "" if kind.entry is None else self.describe(kind.entry)
        key = "empty_list" if kind.base == "list" and not entry else kind.base
        name = "condition" if kind.name == ANY_CONDITION else kind.name
        words = phrases(f"type.{key}", name=name, entry=entry)
        return phrases("type.optional", type=words) if kind.optional else words


def invalid(span: Span) -> Expr:
    return Constant(INVALID, span, None)


def has_one_of(checker: Checker, body: Any, companions: Mapping[str, tuple[str, ...]]) -> bool:
    """Whether it has exactly one of two keys, and none of the keys that go with the other."""
    one, other = companions
    if (one in body) == (other in body):
        checker.error("missing-key.either", body.span, one=one, other=other)
        return False
    absent = other if one in body else one
    strays = [key for key in companions[absent] if key in body]
    for key in strays:
        checker.error("misplaced.companion", body.key(key).span, name=key, key=absent)
    return not strays
