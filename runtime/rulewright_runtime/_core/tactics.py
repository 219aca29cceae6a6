"""Fighting without a person: seeded dice, and a pack's tactics or chance for the choices."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from typing import Any

from .actions import Action, Maneuver
from .dice import Dice
from .legality import legal, new_draft, surely_unaffordable
from .pieces import Combatant
from .questions import Question


@dataclass(frozen=True)
class Habit:
    """One line of tactics. `inputs` is given a draft of the maneuver; the others, a legal one."""

    maneuver: str
    inputs: Callable[[Any], Mapping[str, Any]] | None = None
    # The part of its condition that needs no input, so that it can be tried first.
    worth_trying: Callable[[Any], bool] | None = None
    wanted: Callable[[Any], bool] | None = None
    score: Callable[[Any], Any] | None = None


@dataclass(frozen=True)
class Tactics:
    habits: Sequence[Habit]
    answers: Mapping[str, Callable[[Question], Any]] = field(default_factory=dict)
    _among: dict[Any, Any] = field(default_factory=dict, compare=False, repr=False)

    def among(self, kinds: tuple[type[Maneuver], ...]) -> list[tuple[Habit, type[Maneuver], Any]]:
        """The habits for these maneuvers, each with what decides whether it can be afforded."""
        if (found := self._among.get(kinds)) is None:
            offered = {kind.id: kind for kind in kinds}
            pairs = ((one, offered[one.maneuver]) for one in self.habits if one.maneuver in offered)
            found = self._among[kinds] = [(h, kind, (kind.prices, kind.costs)) for h, kind in pairs]
        return found


class SeededDice:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)

    def roll(self, dice: Dice) -> Sequence[int] | int:
        # Only random() is promised to give the same numbers in every version of Python.
        draw = self.random.random
        return [int(draw() * dice.sides) + 1 for _ in range(dice.number)]

    def faces(self, dice: Dice, total: int) -> Sequence[int]:
        raise AssertionError("seeded dice always show their faces")


def _tactics_of(combatant: Combatant | None) -> Tactics | None:
    return None if combatant is None else combatant.fight.game.tactics.get(combatant.tactics)


def answer_by_tactics(question: Question) -> Any:
    tactics = _tactics_of(question.who)
    if tactics is not None and question.name in tactics.answers:
        answer = tactics.answers[question.name](question)
        if answer in question.answers:
            return answer
    return question.fallback


def choose_by_tactics(
    actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
) -> Maneuver | None:
    """The first habit that applies. A pack with no tactics takes what it can pay for."""
    fight = actor.fight
    fight.known = {}
    try:
        return _first_habit(actor, kinds, trigger)
    finally:
        fight.known = None


def _first_habit(
    actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
) -> Maneuver | None:
    tactics = _tactics_of(actor)
    if tactics is None:
        for kind in kinds if trigger is None else ():
            if all(kind.costs) and (found := next(legal(kind, actor), None)) is not None:
                return found
        return None
    is_beyond_means: dict[Any, bool] = {}
    for habit, kind, cost in tactics.among(tuple(kinds)):
        if cost not in is_beyond_means:
            is_beyond_means[cost] = surely_unaffordable(kind, actor)
        if is_beyond_means[cost]:
            continue
        draft = new_draft(kind, actor, trigger)
        if habit.worth_trying is not None and not habit.worth_trying(draft):
            continue
        given = None if habit.inputs is None else habit.inputs(draft)
        ways = filter(habit.wanted, legal(kind, actor, trigger, given))
        best = next(ways, None) if habit.score is None else max(ways, key=habit.score, default=None)
        if best is not None:
            return best
    return None


class TacticsDriver(SeededDice):
    def answer(self, question: Question) -> Any:
        return answer_by_tactics(question)

    def choose(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
    ) -> Maneuver | None:
        return choose_by_tactics(actor, kinds, trigger)


class RandomDriver(SeededDice):
    """Makes any legal choice, to shake faults out of a pack."""

    _WAYS_CONSIDERED = 12

    def answer(self, question: Question) -> Any:
        return self.random.choice(question.answers)

    def choose(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
    ) -> Maneuver | None:
        if self.random.random() < (0.05 if trigger is None else 0.6):
            return None
        for kind in self.random.sample(kinds, len(kinds)):
            ways = list(islice(legal(kind, actor, trigger, every_way=True), self._WAYS_CONSIDERED))
            if ways:
                return self.random.choice(ways)
        return None
