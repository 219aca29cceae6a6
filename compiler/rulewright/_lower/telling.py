"""What an account says of a roll without being asked: what it was for, and what came of it."""

from __future__ import annotations

from .._base.source import Span
from .._model import expressions as e
from .._model import steps as s
from .._model.rules import Action, Rules
from .._model.walking import find, names_read


def purposes_in(rules: Rules, action: Action) -> tuple[tuple[str, str], ...]:
    """A lone roll needs no name but its rule's."""
    found = []
    for step in find(s.Step, action.steps):
        verb = step.verb
        if isinstance(verb, s.Roll):
            found.append((step.span.place, verb.named.label))
        elif isinstance(verb, s.Do) and verb.result and isinstance(verb.action, str):
            callee = rules.actions[verb.action]
            rolls = [] if callee.head.host else find(s.Roll, callee.steps)
            found += [(step.span.place, verb.result.label)] * (len(rolls) == 1)
    return tuple(found) if found[1:] else ()


def with_outcomes_told(steps: tuple[s.Step, ...]) -> tuple[s.Step, ...]:
    """A grade or a row that is read off a roll is told, unless the rule says so itself."""
    rolls = {one.named.name for one in find(s.Roll, steps)}
    said = names_read(find(s.Say, steps), "own")
    told: list[s.Step] = []
    for step in steps:
        told.append(step)
        if isinstance(let := step.verb, s.Let) and let.named.type.base == "choice":
            named = let.named
            if named.name not in said and not rolls.isdisjoint(names_read(let.sum, "own")):
                label, nowhere = (
                    named.label[:1].upper() + named.label[1:],
                    Span(step.span.source, 0),
                )
                text = (
                    f"{label}: ",
                    e.Name(named.type, nowhere, "own", named.name, named.label),
                    ".",
                )
                told += [s.Step(s.Say(text), None, None, nowhere)] * (step.test is None)
    return tuple(told)
