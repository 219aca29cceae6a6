"""A rule needs what its first call needs, so that no attack has to restate reach."""

from __future__ import annotations

from dataclasses import replace

from .expressions import Name
from .rules import Action, Rules
from .shorthand import primitives
from .steps import Assign, Do, Move, Rank, StopIf
from .walking import names_read, walk


def lending_call(rules: Rules, action: Action) -> Do | None:
    """The first call, as far as it is known before any step has run.

    There is none when it may be skipped, or when an earlier step may change what it needs.
    """
    inputs = {one.named.name for one in action.inputs}

    def is_known(node: object) -> bool:
        return names_read(node, "own") <= inputs

    for step, call in primitives(action.steps):
        if isinstance(call, Do):
            callee = rules.actions[call.action].inputs if isinstance(call.action, str) else ()
            defaulted = {one.named.name for one in callee if one.default is not None}
            needed = [value for name, value in call.inputs if name not in defaulted]
            if step.test is not None or not is_known([call.action, call.by, needed]):
                return None
            return replace(
                call,
                inputs=tuple(pair for pair in call.inputs if is_known(pair[1])),
                modifiers=tuple(filter(is_known, call.modifiers)),
                result=None,
                during=(),
            )
        for node in walk(step):
            changes_the_fight = isinstance(node, Assign) and not isinstance(node.target, Name)
            if changes_the_fight or isinstance(node, Do | Move | Rank | StopIf):
                return None
    return None
