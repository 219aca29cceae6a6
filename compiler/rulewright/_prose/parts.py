"""One part of a rule in words, apart from its entry."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, TypeVar

from .._model import rules as r
from .._model import steps as s
from .._model.walking import rewritten
from .effects import effect_clauses
from .entries import Wording
from .modifiers import passed_modifiers
from .steps import StepSpeaker
from .text import Clause, words_of

Part = s.Step | s.Modifier | r.Trigger | r.Ban | r.Requirement | r.Possibility | r.Habit | str
R = TypeVar("R", bound=r.Rule)


def clauses_of(
    wording: Wording, rule: r.Rule, part: Part, within: r.Trigger | None = None
) -> tuple[Clause, ...]:
    """`within` is the trigger that a step belongs to."""
    steps = StepSpeaker(replace(wording.say, you=within.role if within else None), wording.index)
    match part:
        case s.Step():
            return steps.clauses((part,))
        case s.Modifier(role=None):
            return (Clause(steps.sentence(passed_modifiers(steps.say, (part,)))),)
        case r.Requirement() | r.Possibility():
            return (Clause(wording.requirement(part)),)
        case r.Habit() | str():
            return (wording.habit(part),)
    assert isinstance(rule, r.Effect)
    alone = replace(
        rule,
        modifiers=(part,) if isinstance(part, s.Modifier) else (),
        bans=(part,) if isinstance(part, r.Ban) else (),
        triggers=(part,) if isinstance(part, r.Trigger) else (),
    )
    return tuple(effect_clauses(wording.say, wording.index, alone))


def as_generated(rule: R) -> R:
    """With none of its author's words for the mechanics, and none of its narration."""

    def unworded(node: Any) -> Any:
        changed: dict[str, Any] = {"wording": None} if "wording" in vars(node) else {}
        for key in ("steps", "then", "otherwise"):
            if isinstance(block := vars(node).get(key), tuple):
                changed[key] = tuple(one for one in block if not isinstance(one.verb, s.Say))
        return _with_one_test(replace(node, **changed))

    if not rule.head.is_automated or isinstance(rule, r.Block | r.Table | r.Choice):
        return rule
    return replace(rewritten(rule, unworded), head=replace(rule.head, wording=None, stat_line=()))


def _with_one_test(node: Any) -> Any:
    """`if` with a `then` of one step is that step with an `if`."""
    verb = getattr(node, "verb", None)
    if isinstance(verb, s.Branch) and not verb.otherwise and len(verb.then) == 1:
        (only,) = verb.then
        if only.test is None and not isinstance(only.verb, s.Branch):
            return replace(only, test=verb.test)
    return node


def unprinted_of(wording: Wording, part: Part) -> list[str]:
    """What its sentence takes for granted."""
    words, rules = wording.words, wording.rules
    said = []
    for key in ("before", "after", "overrides"):
        ids = getattr(part, key, ())
        names = [words_of(one.head.name) for one in rules.effects if one.head.id in ids]
        said += [words(f"diff.{key}", rules=words.join(names))] if names else []
    if isinstance(call := getattr(part, "verb", getattr(part, "call", None)), s.Do):
        given = sorted((rules.label(key), wording.say(one)) for key, one in call.inputs)
        said += [words("step.detail", name=words_of(name), value=one) for name, one in given]
    return said
