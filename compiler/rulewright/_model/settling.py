"""The rules as one table plays them: an option is its setting, and what that rules out is gone."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from . import expressions as e
from . import steps as s
from .folding import fold
from .rules import Ban, Effect, Possibility, Requirement, Rule, Rules, Trigger
from .types import FLAG
from .walking import rewritten, walk

_GUARDED = (s.Step, s.Modifier, Ban, Trigger, Requirement, Possibility)


def with_options_settled(rules: Rules) -> Rules:
    """An effect that has nothing left to do is hidden."""
    settings = {x.head.id: x.default for x in rules.stats.values() if x.head.kind == "option"}

    def is_an_option(node: Any) -> bool:
        return isinstance(node, e.Member) and node.access == "stat" and node.name in settings

    def settled(node: Any) -> Any:
        if is_an_option(node):
            return e.Constant(node.type, node.span, settings[node.name])
        return _simplified(node)

    def of_a_rule(rule: Rule) -> Rule:
        wording = rule.head.wording
        if not any(map(is_an_option, [*walk(rule), *walk(wording)])):
            return rule
        rule = rewritten(rule, settled)
        is_idle = isinstance(rule, Effect) and rule.head.kind == "passive" and len(walk(rule)) == 1
        hidden = is_idle or rule.head.is_hidden
        return replace(
            rule, head=replace(rule.head, wording=rewritten(wording, settled), is_hidden=hidden)
        )

    if not settings:
        return rules
    return replace(rules, by_key={key: of_a_rule(rule) for key, rule in rules.by_key.items()})


def _known(test: e.Expr | None) -> bool | None:
    """A param is left to be printed."""
    is_plain = test is not None and not any(isinstance(one, e.Param) for one in walk(test))
    return fold(test) if test and is_plain and test.type == FLAG else None


def _simplified(node: Any) -> Any:
    match node:
        case e.Conditional() if (holds := _known(node.test)) is not None:
            return node.then if holds else node.otherwise
        case e.Binary(operator="and" | "or"):
            for one, other in ((node.left, node.right), (node.right, node.left)):
                if (holds := _known(one)) is not None:
                    return other if holds == (node.operator == "and") else one
        case s.Branch() if (holds := _known(node.test)) is not None:
            steps = node.then if holds else node.otherwise
            node = s.Branch(e.Constant(FLAG, node.test.span, True), steps, ())
    if isinstance(node, _GUARDED) and _known(node.test):
        node = replace(node, test=None)
    blocks = {key: one for key, one in vars(node).items() if type(one) is tuple}
    return replace(
        node,
        **{key: tuple(x for part in one for x in _left_of(part)) for key, one in blocks.items()},
    )


def _left_of(part: Any) -> tuple[Any, ...]:
    if isinstance(part, _GUARDED) and _known(part.test) is False:
        return ()
    if isinstance(part, Requirement) and _known(part.that):
        return ()
    verb = (
        part.verb
        if isinstance(part, s.Step) and (part.test, part.wording) == (None, None)
        else None
    )
    return verb.then if isinstance(verb, s.Branch) and _known(verb.test) else (part,)
