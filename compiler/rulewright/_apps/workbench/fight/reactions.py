"""Which chances to react are worth stopping a fight for."""

from __future__ import annotations

from dataclasses import dataclass

from rulewright_runtime.tooling import Action, Combatant, Maneuver, pieces

from ...._base.data import catalog
from ...._model import rules as model
from ...._model.expressions import Member
from ...._model.steps import Afterwards, Do
from ...._model.types import DURING_MANEUVER
from ...._model.walking import find, names_read

_OF_THE_CLOCK = {
    pieces.START_OF_TURN,
    pieces.END_OF_TURN,
    pieces.START_OF_ROUND,
    pieces.END_OF_ROUND,
}
# These come round all the time, whatever is going on.
_ROUTINE = {*_OF_THE_CLOCK, "before maneuver", DURING_MANEUVER, "after maneuver"}


@dataclass(frozen=True)
class Chance:
    """A moment at which someone could react."""

    # Its request, and how many entries of the record come before that.
    at: int
    entries: int
    who: str
    moment: str
    # What it is part of: a maneuver, or a moment of the clock.
    occasion: Action
    legal: tuple[type[Maneuver], ...]
    # The ids of those that matter; and of the one that tactics would take.
    pressing: tuple[str, ...]
    habit: str | None
    # What is not asked about again for a while, once this chance has been turned down.
    reminders: tuple[str, ...]


def _answers_its_trigger(reaction: model.Action) -> bool:
    steps = reaction.steps
    is_handed_on = any(call.passes_trigger for call in find(Do, steps))
    return is_handed_on or "trigger" in names_read(steps, "role") or bool(find(Afterwards, steps))


def _phase(maneuver: Maneuver) -> str:
    # An action is given the place of its call as its steps begin.
    return "after" if maneuver.is_over else "during" if "_called_at" in vars(maneuver) else "before"


def _is_aimed_at(maneuver: Maneuver, who: Combatant) -> bool:
    given = (one if isinstance(one, tuple) else (one,) for one in maneuver.given.values())
    return any(who in some for some in given)


def _is_about_reactions(reaction: model.Action) -> bool:
    return any(one.name == "responds_to" for one in find(Member, reaction))


class Urgency:
    def __init__(self, rules: model.Rules) -> None:
        reactions = {name: one for name, one in rules.actions.items() if one.moments}
        self._answering = {name for name, one in reactions.items() if _answers_its_trigger(one)}
        self._about_reactions = {
            name for name, one in reactions.items() if _is_about_reactions(one)
        }
        self._conditional = {name for name, one in reactions.items() if one.requires}

    def why_ask(
        self, kind: type[Maneuver], who: Combatant, trigger: Action, is_a_habit: bool
    ) -> str | None:
        """None if a legal reaction does not matter here. Otherwise the spell of time in which
        turning it down once is enough, which is empty where each chance is worth a question."""
        fight, is_of_the_clock = who.fight, not trigger.name
        is_routine = is_of_the_clock or (
            trigger is trigger.origin and _ROUTINE.issuperset(kind.moments)
        )
        if not is_routine or _ROUTINE.isdisjoint(kind.moments):
            return ""
        if is_of_the_clock and kind.id in self._conditional:
            return ""
        if kind.id in self._answering and isinstance(trigger, Maneuver):
            is_a_threat = trigger.actor.side != who.side and not trigger.is_over
            answered = trigger.responds_to if kind.id in self._about_reactions else None
            if is_a_threat and (_is_aimed_at(trigger, who) or (answered and answered.actor is who)):
                return ""
            # Where tactics know the reaction, they are the better judge of a passer-by.
            is_passing = is_a_threat and _phase(trigger) == "during"
            if is_a_habit or (is_passing and not who.habits_among((kind,))):
                return f"{is_a_habit} {fight.round} {trigger.actor.name}"
        return f"round {fight.round}" if is_a_habit else None


def moment_of(trigger: Action, kinds: tuple[type[Maneuver], ...]) -> str:
    """In words, such as "Before ana's Punch"."""
    words, origin = catalog("workbench_fight"), trigger.origin or trigger
    if origin.name:
        phase = _phase(trigger) if isinstance(trigger, Maneuver) else "during"
        return words(f"moment.{phase}", actor=origin.actor.name, name=origin.name)
    possible = _OF_THE_CLOCK.intersection(*(kind.moments for kind in kinds))
    key = possible.pop().replace(" ", "_") if len(possible) == 1 else "other"
    return words(f"moment.{key}", actor=trigger.actor.name)
