"""The modifiers, bans and triggers of an effect, as sentences."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from .._model import rules as r
from .._model.expressions import Expr, Name
from .._model.index import Index
from .._model.steps import Modifier
from .._model.types import ANY_MANEUVER, SHEET
from .formulas import Speaker
from .modifiers import change_words
from .steps import StepSpeaker
from .text import Clause, words_of


def effect_clauses(say: Speaker, index: Index, effect: r.Effect) -> Iterator[Clause]:
    parts: list[Modifier | r.Ban | r.Trigger] = [
        *effect.modifiers,
        *effect.bans,
        *effect.triggers,
    ]
    for part in parts:
        assert part.role is not None
        steps = StepSpeaker(replace(say, you=part.role), index)
        if part.wording is not None:
            yield from [Clause(steps.say.text(part.wording))] if part.wording else []
        elif isinstance(part, Modifier):
            yield Clause(steps.sentence(_modifier(say, effect, part, steps), part.test))
        elif isinstance(part, r.Ban):
            if part.what in (ANY_MANEUVER, SHEET):
                is_total = part.what == ANY_MANEUVER and part.test is None
                ban = say.words("ban.any_maneuver" if is_total else f"ban.{part.what}")
            else:
                ban = say.words("ban.action", action=say.action(part.what))
            yield Clause(steps.sentence(_as_role(say, effect, part.role, ban), part.test))
        elif inner := steps.clauses(part.steps):
            when = _as_role(say, effect, part.role, _when(part, steps))
            if part.test is not None:
                when = say.words("entry.trigger_if", when=when, test=steps.say(part.test))
            yield Clause(steps.sentence(when, leads_on=True), inner)


def _when(trigger: r.Trigger, steps: StepSpeaker) -> str:
    key = f"moment.{trigger.moment.replace(' ', '_')}_you"
    is_yours = getattr(trigger.role, "name", "") == "actor"
    words = steps.say.words
    return words(key) if is_yours and key in words else steps.moment(trigger.moment)


def _as_role(say: Speaker, effect: r.Effect, role: Expr, clause: str) -> str:
    """Says whose rule counts, unless that goes without saying."""
    name, base = getattr(role, "name", ""), (role.type.entry or role.type).base
    if name in ("actor", "self", "owner") or (isinstance(role, Name) and name == "combatants"):
        return clause
    key = "item" if base == "item" else "among" if role.type.base == "list" else "combatant"
    return say.words(f"entry.as_{key}", clause=clause, role=say(role))


def _modifier(say: Speaker, effect: r.Effect, modifier: Modifier, steps: StepSpeaker) -> str:
    assert modifier.role is not None
    host, is_in_action, _ = modifier.target.hook.partition(".")
    if is_in_action:
        change = change_words(steps.say, modifier, words_of(modifier.target.label))
        clause = say.words("entry.in_action", change=change, action=say.action(host))
    else:
        clause = change_words(
            steps.say,
            replace(modifier, target=replace(modifier.target, notation="")),
            say.rule("value", host),
        )
    return _as_role(say, effect, modifier.role, clause)
