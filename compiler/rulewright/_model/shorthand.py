"""Steps that only stand for others. The book words them as written; all else reads these."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from . import expressions as e
from . import steps as s
from .types import FLAG, WHOLE, list_of

_UNNAMED = s.Named("", "", WHOLE)


def meaning_of(step: s.Step, verb: s.Shorthand) -> tuple[s.Step, ...]:
    """Without the step's own `if`, which is put around these."""
    # A figure that is written nowhere has no mutant.
    nowhere = step.span._replace(length=0)
    match verb:
        case s.Repeat():
            ends = e.Constant(WHOLE, nowhere, 1), verb.times
            counts = e.Function(list_of(WHOLE), step.span, "numbers", ends)
            return (
                s.Step(
                    s.ForEach(verb.counter or _UNNAMED, counts, verb.steps), None, None, step.span
                ),
            )
        case s.Trade():
            named = verb.question.named
            amount = e.Name(WHOLE, step.span, "own", named.name, named.label)
            loss = s.Assign(verb.place, e.Unary(WHOLE, step.span, "-", amount), adds=True)
            bought = [s.Ladder(amount, False, verb.rungs)] if verb.rungs else []
            verbs: list[s.Verb] = [verb.question, loss, *bought]
            return tuple(s.Step(one, None, None, step.span) for one in verbs)
        case s.Chosen():
            kind = verb.held.type
            held = e.Name(kind, nowhere, "own", verb.held.name, "")
            cases = (
                (one, e.Binary(FLAG, nowhere, "==", held, e.Constant(kind, nowhere, one.condition)))
                for one in verb.cases
            )
            noted = s.Step(s.Let(verb.held, s.Sum((("", verb.which),))), None, None, step.span)
            return noted, *(s.Step(one, test, None, step.span) for one, test in cases)
        case s.Outcome():
            steps = verb.steps
            for test, reason in reversed(verb.barred):
                refusal = s.Step(s.Say(reason), None, None, nowhere)
                steps = (s.Step(s.Branch(test, (refusal,), steps), None, None, nowhere),)
            told = [s.Step(s.Say(verb.told), None, None, nowhere)] if verb.told else []
            return *told, *steps
        case _:
            assert_never(verb)


def primitives(steps: tuple[s.Step, ...]) -> Iterator[tuple[s.Step, s.Primitive]]:
    """Each step with its verb, once the shorthand among them is spelt out."""
    for step in steps:
        if not isinstance(step.verb, s.Shorthand):
            yield step, step.verb
        elif step.test is None:
            yield from primitives(meaning_of(step, step.verb))
        else:
            guarded = s.Branch(step.test, meaning_of(step, step.verb), ())
            yield replace(step, verb=guarded, test=None), guarded
