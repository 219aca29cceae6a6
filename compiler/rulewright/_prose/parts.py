"""One part of a rule in words, apart from its entry."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, TypeVar

from .._model import rules as r
from .._model import steps as s
from .._model.walking import rewritten
from .entries import Wording
from .modifiers import passed_modifiers
from .planning import with_one_test
from .text import Clause, words_of

Part = s.Step | s.Modifier | r.Trigger | r.Ban | r.Requirement | r.Possibility | r.Habit | str
R = TypeVar("R", bound=r.Rule)


def clauses_of(
    wording: Wording, rule: r.Rule, part: Part, within: r.Trigger | None = None
) -> tuple[Clause, ...]:
    """`within` is the trigger that a step belongs to."""
    steps = wording.steps.for_part(within) if within else wording.steps
    match part:
        case s.Step():
            return steps.clauses((part,))
        case s.Modifier(role=None):
            return (
                Clause(
                    steps.sentence(passed_modifiers(steps.say, (replace(part, wording=None),))[0])
                ),
            )
        case r.Requirement() | r.Possibility():
            return (Clause(wording.say.closed(wording.facts.requirement(part), False)),)
        case r.Habit() | str():
            return (wording.habit(part),)
    assert isinstance(rule, r.Effect)
    alone = replace(
        rule,
        modifiers=(part,) if isinstance(part, s.Modifier) else (),
        bans=(part,) if isinstance(part, r.Ban) else (),
        triggers=(part,) if isinstance(part, r.Trigger) else (),
    )
    return tuple(wording.steps.effect(alone))


def as_generated(rule: R) -> R:
    """With none of its author's words for the mechanics, and none of its narration."""

    def unworded(node: Any) -> Any:
        changed: dict[str, Any] = {"wording": None} if "wording" in vars(node) else {}
        for key in ("steps", "then", "otherwise"):
            if isinstance(block := vars(node).get(key), tuple):
                changed[key] = tuple(one for one in block if not isinstance(one.verb, s.Say))
        return with_one_test(replace(node, **changed))

    if not rule.head.is_automated or isinstance(rule, r.Block | r.Table | r.Choice):
        return rule
    return replace(rewritten(rule, unworded), head=replace(rule.head, wording=None, stat_line=()))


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
