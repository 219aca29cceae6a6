"""Fighting without a person: seeded dice, and a pack's tactics or chance for the choices."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import islice
from operator import itemgetter
from random import Random
from typing import Any, ParamSpec

from .actions import Action, Maneuver
from .dice import Dice
from .errors import RuleError
from .game import Habit, Tactics
from .legality import legal
from .pieces import Combatant
from .questions import Question

P = ParamSpec("P")
Scored = list[tuple[Any, Maneuver]]


def best(moves: Scored) -> Maneuver | None:
    """The first of those with the highest score."""
    return max(moves, key=itemgetter(0))[1] if moves else None


def may_hold(test: Callable[P, bool], *inputs: P.args, **named: P.kwargs) -> bool:
    """For a habit's test, before its maneuver is known to be legal. It may rely on that."""
    try:
        return test(*inputs, **named)
    except RuleError:
        return True


class SeededDice:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)

    def roll(self, dice: Dice) -> Sequence[int] | int:
        # Only random() is promised to give the same numbers in every version of Python.
        return dice.drawn(self.random.random)

    def faces(self, dice: Dice, total: int) -> Sequence[int]:
        raise AssertionError("seeded dice always show their faces")


def answer_by_tactics(question: Question) -> Any:
    who = question.who
    tactics = None if who is None else who.fight.game.tactics.get(who.tactics)
    if tactics is not None and question.name in tactics.answers:
        answer = tactics.answers[question.name](question)
        if answer in question.answers:
            return answer
    return question.fallback


def choose_by_tactics(
    actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
) -> Maneuver | None:
    """The first habit that applies. A pack with no tactics takes what it can pay for."""
    if trigger is not None:
        reactions: Sequence[Habit] = actor.habits_among(kinds)
        for habit in reactions:
            if (found := habit(actor, trigger)) is not None:
                return found
        return None
    tactics: Tactics | None = actor.fight.game.tactics.get(actor.tactics)
    if tactics is None:
        return next((found for one in kinds if all(one.costs) for found in legal(one, actor)), None)
    for habits in () if actor.is_out else tactics.on_turn:
        if (found := habits(actor)) is not None:
            return found
    return None


class TacticsDriver(SeededDice):
    answer = staticmethod(answer_by_tactics)
    choose = staticmethod(choose_by_tactics)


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
