"""Modifiers: which named number each one hooks, and what it does to it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from .._load.nodes import Scalar, listed
from .._load.pasted import MINUSES
from .._model import types as t
from .._model.expressions import Constant, Expr
from .._model.rules import Value
from .._model.steps import OPERATIONS, Modifier, Named, Operation
from .context import Checker, Frame, Scope
from .dice import rolled_at_once
from .formulas import formula, infer
from .texts import wording
from .typing_rules import coerce


@dataclass(frozen=True)
class Hook:
    """A named number, and the procedure or value that it belongs to."""

    named: Named
    host: Frame | Value

    @property
    def target(self) -> Named:
        """A modifier of a roll changes its dice."""
        is_a_roll = isinstance(self.host, Frame) and self.named.name in self.host.open_rolls
        return replace(self.named, type=t.UNROLLED) if is_a_roll else self.named

    @property
    def may_roll(self) -> bool:
        """Values and inputs are also worked out where nothing is done, as to see what is legal."""
        host = self.host
        return isinstance(host, Frame) and self.named.name in list(host.named)[host.input_count :]

    @property
    def position(self) -> int:
        """How many of its procedure's names are known when it is worked out."""
        assert isinstance(self.host, Frame)
        return max(list(self.host.named).index(self.named.name), self.host.input_count)


def find_hook(checker: Checker, key: Scalar, within: Frame | None = None) -> Hook | None:
    """`procedure.name` or a value's id; in a call, a bare name of the callee's too."""
    host, dot, name = key.rpartition(".")
    typed, frame = Scalar.at(name, key.part(len(host + dot), len(name))), within
    if dot:
        written = Scalar.at(host, key.part(0, len(host)))
        host = checker.look_up("unknown-name.action", written, checker.action_ids)
        if host not in checker.action_ids or (frame := checker.frame(host, key.span)) is None:
            return None
    values = checker.sections["values"]
    name = checker.renames.current(typed, values if frame is None else frame.named)
    if frame is None and name in values:
        value = checker.rule(values[name], key.span)
        return Hook(value.named, value) if isinstance(value, Value) else None
    if frame is not None and name in frame.named and frame.named[name].hook:
        return Hook(frame.named[name], frame)
    if frame is not None and frame.named:
        known = [one.name for one in frame.named.values() if one.hook]
        checker.error("unknown-name.hook", typed.span, name=name, host=frame.id, known=known)
    elif name in checker.sections["stats"] or name in checker.sections["resources"]:
        checker.error("unknown-name.stat-as-hook", key.span, name=name)
    else:
        hooks = [one.hook for other in checker.frames.values() for one in other.named.values()]
        known = [*filter(None, hooks), *(() if within else checker.sections["values"])]
        checker.error("unknown-name.any-hook", key.span, name=key, known=known)
    return None


def written_modifiers(checker: Checker, node: Any) -> Iterator[Any]:
    """Each modifier under one hook, with `+2` spelt out as `{add: +2}`, and a flag as set."""
    for written in listed(node):
        if isinstance(written, dict):
            if any(operation in written for operation in OPERATIONS):
                yield written
            else:
                checker.error("missing-key.operation", written.span)  # type: ignore[attr-defined]
        elif written[:1] and written[0] in "+-" + MINUSES:
            yield {"add": written}
        elif written.lower() in ("true", "false"):
            yield {"set": written}
        else:
            checker.error("syntax.unsigned", written.span, found=written)


def check_modifier(
    checker: Checker,
    hook: Hook,
    written: Any,
    scope: Scope,
    test: Expr | None,
    role: Expr | None,
) -> Iterator[Modifier]:
    overrides = effect_ids(checker, written.get("overrides"))
    words, target = wording(checker, written, scope), hook.target
    for operation in OPERATIONS:
        for amount in _amounts(checker, hook, operation, written.get(operation), scope):
            span = written[operation].span
            yield Modifier(target, operation, amount, test, role, overrides, words, span)
            # One sentence covers every operation of the modifier.
            words = words and ()


def _amounts(
    checker: Checker, hook: Hook, operation: Operation, node: Any, scope: Scope
) -> Iterator[Expr]:
    target, kind = hook.target, hook.target.type
    if node is None:
        return
    if operation == "drop":
        for term in listed(node):
            name = (
                term
                if kind.is_invalid
                else checker.look_up("unknown-name.term", term, target.terms)
            )
            yield Constant(t.choice(""), term.span, str(name))
    elif kind == t.UNROLLED and operation in ("add", "multiply"):
        yield formula(checker, node, scope, kind if operation == "add" else t.WHOLE)
    elif operation == "add" and kind.is_number and not kind.optional:
        amount = infer(checker, node, scope, kind)
        if amount.type != t.UNROLLED:
            yield coerce(checker, amount, kind)
        elif hook.may_roll:
            yield rolled_at_once(amount)
        else:
            checker.error("type.dice-on-a-value", node.span, name=target.name)
    elif operation == "multiply" and kind == t.WHOLE:
        factor = infer(checker, node, scope, kind)
        # Rounding the factor, which is the usual cure, would make a half into nothing.
        if factor.type.base == "fraction":
            checker.error("fraction.factor", node.span, name=target.name)
        else:
            yield coerce(checker, factor, kind)
    elif operation == "set" or kind.is_invalid or (kind.is_number and not kind.optional):
        yield formula(checker, node, scope, kind)
    else:
        checker.error("type.only-set", node.span, name=target.name, found=checker.describe(kind))


def effect_ids(checker: Checker, node: Any) -> tuple[str, ...]:
    sections = ("qualities", "conditions", "traits", "intentions", "passives")
    known = [name for section in sections for name in checker.sections[section]] if node else []
    return tuple(str(checker.look_up("unknown-name.rule", name, known)) for name in listed(node))
