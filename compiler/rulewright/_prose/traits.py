"""A trait as one creature has it: with its figures, and without what those leave out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial, reduce
from typing import Any

from .._model import expressions as e
from .._model import rules as r
from .._model import steps as s
from .._model.folding import fold
from .._model.types import FLAG, UNROLLED, WHOLE, Type
from .._model.walking import rewritten
from .effects import StepSpeaker
from .entries import Wording
from .planning import substituted
from .text import Clause, capitalized, flattened

# What a referee needs to know of a maneuver, besides its steps.
_OF_A_MANEUVER = ("cost", "limit", "when")
_MOST_MANEUVERS_TOLD = 3


def trait_words(wording: Wording, trait: r.Effect, level: Any, figures: Mapping[str, Any]) -> str:
    """Among `figures`, an item is given by what it is called."""
    say, span = wording.say, trait.head.span

    def constant(value: Any, kind: Type) -> e.Expr:
        if isinstance(value, tuple):
            return e.ListOf(kind, span, tuple(constant(one, kind.entry or kind) for one in value))
        return e.Constant(kind if value is None else kind.required, span, value)

    given = {("level", trait.level): constant(level, UNROLLED if trait.level_is_dice else WHOLE)}
    for one in trait.carries:
        if (one.type.entry or one.type).base in ("item", "combatant") and figures[one.name]:
            say = say.calling(("carried", one.name), say.noun(figures[one.name]))
        else:
            given["carried", one.name] = constant(figures[one.name], one.type)
    own = rewritten(substituted(trait, given), _simplified)
    say.notes.clear()
    clauses = (
        StepSpeaker(say).effect(own)
        if own.head.wording is None
        else [Clause(say.text(substituted(own.head.wording, given)))]
    )
    said = list(map(_run_on, clauses))
    granted = [one for one in wording.rules.only_for(trait.head.key) if one.head.kind == "maneuver"]
    if len(granted) <= _MOST_MANEUVERS_TOLD:
        said += (_maneuver_words(wording, one, trait) for one in granted)
    said = said or [one.line for one in wording.granted(trait.head)]
    text = say.text(substituted(trait.head.text, given)).split()
    return " ".join([*said, *text] if trait.head.is_automated else [*text, *said])


def _run_on(clause: Clause) -> str:
    """As one sentence, in which the steps have no capitals."""
    if not clause.inner or clause.grid:
        return flattened(clause)
    steps = [_uncapitalized(_run_on(one), getattr(one.line, "clause", "")) for one in clause.inner]
    return " ".join([clause.line, *(one.removesuffix(".") + ";" for one in steps[:-1]), steps[-1]])


def _uncapitalized(sentence: str, clause: str) -> str:
    return clause[0] + sentence[1:] if clause[:1].islower() else sentence


def _maneuver_words(wording: Wording, maneuver: r.Rule, trait: r.Effect) -> str:
    entry, name = wording.entry(maneuver), wording.say.rule(*maneuver.head.key)
    has_a_range = any(one.within for one in getattr(maneuver, "inputs", ()))
    keys = (*_OF_A_MANEUVER, *["inputs"] * has_a_range)
    details = "; ".join(one.text for one in entry.facts if one.key in keys)
    rules = " ".join(map(flattened, entry.mechanics))
    key = "block.own" if maneuver.head.name == trait.head.name else "block.granted"
    return capitalized(wording.words(key, name=name, details=details, rules=rules))


def _is_empty(listed: e.Expr) -> bool:
    listed = listed.source if isinstance(listed, e.Each) else listed
    return isinstance(listed, e.ListOf) and not listed.entries


def _simplified(node: Any) -> Any:
    match node:
        case e.Needed(operand=e.Constant() | e.ListOf()):
            return node.operand
        case e.Binary(operator="in" | "not in") if _is_empty(node.right):
            return e.Constant(FLAG, node.span, node.operator == "not in")
        case e.Function(name="any" | "all") if _is_empty(node.arguments[0]):
            return e.Constant(FLAG, node.span, node.name == "all")
        case e.Function(name="any", arguments=(e.Each(source=e.ListOf(), test=None) as each,)):
            assert isinstance(each.source, e.ListOf)
            cases = (
                substituted(each.element, {("local", each.variable): x})
                for x in each.source.entries
            )
            return reduce(partial(e.Binary, FLAG, node.span, "or"), cases)
        case e.Binary(operator="and" | "or"):
            for one, other in ((node.left, node.right), (node.right, node.left)):
                if (known := fold(one)) is not None:
                    return other if known == (node.operator == "and") else one
        case e.Conditional() if (known := fold(node.test)) is not None:
            return node.then if known else node.otherwise
        case s.Chosen(which=e.Constant(value=name)):
            return next((one for one in node.cases if one.condition == name), node)
        case r.Effect():
            parts = {key: _kept(getattr(node, key)) for key in ("modifiers", "bans", "triggers")}
            return replace(node, **parts)
        case r.Trigger() | s.Repeat() | s.ForEach() | s.Afterwards():
            return replace(node, steps=_kept(node.steps))
        case s.Adjust():
            return replace(node, modifiers=_kept(node.modifiers))
        case s.Branch():
            return replace(node, then=_kept(node.then), otherwise=_kept(node.otherwise))
    return node


def _kept(parts: tuple[Any, ...]) -> Any:
    """Those that can apply, less any test that always holds."""
    verdicts = ((one, None if one.test is None else fold(one.test)) for one in parts)
    return tuple(
        replace(x, test=None) if known else x for x, known in verdicts if known is not False
    )
