"""The statements that work out a named number, and the pass that puts them in their order."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from graphlib import TopologicalSorter

from rulewright_runtime.tooling import DiceCode

from .._model import expressions as e
from .._model.folding import fold
from .._model.steps import OPERATIONS, Modifier, Named, Sum
from .._model.types import UNROLLED
from . import program as p
from .formulas import lower
from .scope import Scope

_OPERATORS = {"set": "", "add": "+", "subtract": "-", "multiply": "*"}
_BOUNDS = {"at_least": "max", "at_most": "min"}
_TALLY, _DROPPED = p.Variable("tally"), p.Variable("dropped")
# Of one operation: standing modifiers, then those passed to a call, then the number's own limit.
_STANDING, _PASSED, _LIMIT = range(3)


@dataclass
class Change:
    operation: str
    body: list[p.Statement]
    effect: str = ""
    overrides: tuple[str, ...] = ()
    source: int = _STANDING


@dataclass
class Changes(p.Pending):
    changes: list[Change]


def order_modifiers(program: p.Program) -> None:
    for function in program.all_functions:
        p.replace_pending(function.body, _in_published_order)


def _in_published_order(pending: p.Pending) -> list[p.Statement]:
    assert isinstance(pending, Changes)
    # A `set` that overrides another comes after it, and so has the last word.
    gives_way: dict[str, list[str]] = {}
    for one in (one for one in pending.changes if one.operation == "set"):
        gives_way.setdefault(one.effect, []).extend(one.overrides)
    sets = list(TopologicalSorter(gives_way).static_order()) if gives_way else []

    def rank(one: Change) -> tuple[int, int, int]:
        among_sets = sets.index(one.effect) if one.operation == "set" else 0
        return OPERATIONS.index(one.operation), one.source, among_sets

    return [line for one in sorted(pending.changes, key=rank) for line in one.body]


def _addends(expr: e.Expr, sign: str) -> Iterator[tuple[str, e.Expr]]:
    flipped = "subtract" if sign == "add" else "add"
    if isinstance(expr, e.Binary) and expr.operator in ("+", "-"):
        yield from _addends(expr.left, sign)
        yield from _addends(expr.right, sign if expr.operator == "+" else flipped)
    elif isinstance(expr, e.Unary):
        yield from _addends(expr.operand, flipped)
    else:
        yield sign, expr


class Workings:
    """`target` holds the number."""

    def __init__(self, scope: Scope, named: Named, target: p.Expr) -> None:
        self._scope, self._named, self._target = scope, named, target
        is_a_number = named.type.is_number and not named.type.optional
        self._labels = scope.lowering.labels if is_a_number else None

    def _tell(self, scope: Scope, operation: str, label: str = "") -> list[p.Statement]:
        said = self._target, scope.rule_name, p.Literal(operation), p.Literal(label)
        return [p.Run(p.method(_TALLY, "part", *said))] if self._labels else []

    def _tell_part(self, part: str | e.Expr | None) -> list[p.Statement]:
        return self._tell(self._scope, "add", self._labels(part)) if self._labels else []

    def _apply(
        self, scope: Scope, operation: str, amount: e.Expr, note: str = ""
    ) -> list[p.Statement]:
        if operation == "add" and isinstance(amount, e.Unary):
            operation, amount = "subtract", amount.operand
        target, value = self._target, lower(scope, amount)
        if operation in _BOUNDS:
            return [p.Assign(target, p.call(_BOUNDS[operation], target, value))]
        is_of_fractions = operation != "set" and amount.type.base == "fraction"
        may_grow = (operation == "multiply" or is_of_fractions) and fold(amount) is None
        bound = [p.Run(p.call("rt.bounded", target))] if may_grow else []
        return [p.Assign(target, value, _OPERATORS[operation], note=note), *bound]

    def modify(self, scope: Scope, modifier: Modifier) -> list[p.Statement]:
        if modifier.operation == "drop":
            return [p.Assign(p.op("[]", _DROPPED, lower(scope, modifier.amount)), scope.rule_name)]
        applied = self._apply(scope, modifier.operation, modifier.amount)
        return applied + self._tell(scope, modifier.operation)

    def passed(self, operation: str) -> Change:
        given = [p.Literal(self._named.hook), p.Literal(operation), self._target]
        adjusted = p.method(p.SELF, "adjusted", *given, *[_TALLY] * bool(self._labels))
        body = p.If(p.Field(p.SELF, "mods"), [p.Assign(self._target, adjusted)])
        return Change(operation, [body], source=_PASSED)

    def limits(self, total: Sum | None) -> Iterator[Change]:
        can_be_lifted = self._named.hook in self._scope.index.read_unlimited
        for operation, limit in zip(
            _BOUNDS, (total.least, total.most) if total else (), strict=False
        ):
            if limit is not None:
                body = self._apply(self._scope, operation, limit) + self._tell(
                    self._scope, operation
                )
                is_limited = [p.op("not", p.Variable("unlimited_"))] * can_be_lifted
                yield Change(operation, p.guarded(is_limited, body), source=_LIMIT)

    def start(
        self, total: Sum | None, drops: list[p.Statement], droppable: set[str], are_passed: bool
    ) -> list[p.Statement]:
        """`drops` note the terms that standing modifiers drop, of those that are `droppable`."""
        scope, named = self._scope, self._named
        body: list[p.Statement] = []
        if self._labels:
            who = scope.roles.get("self") or scope.roles.get("actor") or p.Field(p.SELF, "actor")
            about = p.Literal(named.hook or named.name), p.Literal(named.label), scope.rule_name
            body.append(p.Assign(_TALLY, p.call("rt.Tally", who, *about)))
        if total is None:
            return body + self._tell_part(None)
        if not named.terms and not self._labels:
            return self._apply(scope, "set", total.terms[0][1])
        dropped: p.Expr = p.call("dict[str, str]")
        if are_passed:
            dropped, droppable = p.method(p.SELF, "dropped", p.Literal(named.hook)), {*named.terms}
        elif named.hook in scope.index.read_without:
            given = p.op("or", p.Variable("without_"), p.mapping({}))
            dropped, droppable = p.call("dict", given), {*named.terms}
        body += [*[p.Assign(_DROPPED, dropped)] * bool(droppable), *drops]
        body.append(p.Assign(self._target, p.Literal(DiceCode() if named.type == UNROLLED else 0)))
        for term, expr in total.terms:
            body += self._term(term, expr, term in droppable) if term else self._parts(expr, "add")
        return body

    def _term(self, term: str, expr: e.Expr, is_droppable: bool) -> list[p.Statement]:
        added, name = self._apply(self._scope, "add", expr, term), p.Literal(term)
        if not self._labels:
            return p.guarded([p.op("not in", name, _DROPPED)] * is_droppable, added)
        undone = p.Assign(self._target, p.method(_TALLY, "drop", p.op("[]", _DROPPED, name)))
        return [
            *added,
            *self._tell_part(term),
            *[p.If(p.op("in", name, _DROPPED), [undone])] * is_droppable,
        ]

    def _parts(self, expr: e.Expr, whole_sign: str) -> list[p.Statement]:
        body: list[p.Statement] = []
        for sign, one in _addends(expr, whole_sign):
            if isinstance(one, e.Conditional):
                ways = self._parts(one.then, sign), self._parts(one.otherwise, sign)
                body.append(p.If(lower(self._scope, one.test), *ways))
            else:
                body += self._apply(self._scope, sign, one) + self._tell_part(one)
        return body

    def finish(self, is_telling: bool) -> list[p.Statement]:
        return [p.Run(p.method(_TALLY, "done", p.Literal(is_telling)))] if self._labels else []
