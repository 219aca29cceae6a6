"""Where a formula or a step is being lowered, and what the names there stand for."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from .._base.source import Span
from .._model import expressions as e
from .._model.index import Index
from .._model.rules import Ban, Requirement, RuleKey, Rules
from .._model.steps import Ask
from . import program as p

# The words for a part of an explained number: a term, a formula, or else an input as given.
Labels = Callable[[str | e.Expr | None], str]
# The words in play of a rule's requirement, ban, question or `only_with`, where it has none.
Spoken = Callable[[RuleKey, Requirement | Ban | Ask | tuple[RuleKey, ...]], str]


@dataclass(frozen=True)
class Lowering:
    """What the whole program shares."""

    rules: Rules
    index: Index
    is_marked: bool = False
    # Only where numbers are to be explained.
    labels: Labels | None = None
    spoken: Spoken = lambda *_: ""

    @cached_property
    def input_hooks(self) -> frozenset[str]:
        return frozenset(x.named.hook for one in self.rules.actions.values() for x in one.inputs)


@dataclass(frozen=True)
class Scope:
    lowering: Lowering
    rule: RuleKey
    fight: p.Expr
    roles: Mapping[str, p.Expr] = field(default_factory=dict)
    # The action whose inputs and named values a formula's own names are; or what each stands for.
    action: p.Expr | dict[str, p.Expr] = field(default_factory=lambda: p.SELF)
    # False for advice and for narration, which have no mutants.
    may_be_marked: bool = True
    # What the formula has already found not to be none.
    present: tuple[e.Expr, ...] = ()

    @property
    def rules(self) -> Rules:
        return self.lowering.rules

    @property
    def index(self) -> Index:
        return self.lowering.index

    @property
    def is_marked(self) -> bool:
        return self.may_be_marked and self.lowering.is_marked

    @property
    def rule_name(self) -> p.Literal:
        return p.Literal(self.rules.by_key[self.rule].head.name)

    @property
    def unmarked(self) -> Scope:
        return replace(self, may_be_marked=False) if self.is_marked else self

    def plus(self, **roles: p.Expr) -> Scope:
        return replace(self, roles={**self.roles, **roles})

    def mark(
        self,
        kind: str,
        span: Span | None,
        inner: p.Expr,
        detail: object = None,
        rule: RuleKey | None = None,
    ) -> p.Expr:
        # What a shorthand has supplied was written nowhere.
        is_written = span is None or span.length > 0
        return (
            p.Marked(kind, rule or self.rule, span, inner, detail)
            if self.is_marked and is_written
            else inner
        )

    def unless_left_out(self, kind: str, span: Span) -> list[p.Expr]:
        """A test that is false for the mutant that lacks this step, modifier, trigger or ban."""
        return [self.mark("kept", span, p.NONE, kind)] if self.is_marked and span.length else []

    def reached(
        self, span: Span | None = None, kind: str = "", rule: RuleKey | None = None
    ) -> list[p.Statement]:
        return [p.Run(self.mark("reached", span, p.NONE, kind, rule))] if self.is_marked else []


def of_an_action(lowering: Lowering, rule: RuleKey) -> Scope:
    roles = {key: p.Field(p.SELF, key) for key in ("actor", "origin", "trigger")}
    return Scope(lowering, rule, p.Field(p.SELF, "fight"), {**roles, "hooked": p.SELF})


def place_of(span: Span) -> p.Literal:
    return p.Literal(span.place)
