"""A way to play, laid over a combatant's own tactics: as data, as it runs, and as a pack writes it.

A search tries thousands, so they run without being compiled. Both forms must choose alike.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from rulewright_runtime.tooling import (
    Action,
    Combatant,
    Game,
    Maneuver,
    Question,
    Tactics,
    attribute_name,
    legal_ways,
)

_COMPARISONS = {"==": operator.eq, "!=": operator.ne, "<=": operator.le, ">": operator.gt}


def _written(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


class Test(NamedTuple):
    """`path` is `round`, or has `actor`, `target` or `trigger` and then one name."""

    path: tuple[str, ...]
    comparison: str
    value: Any

    @property
    def formula(self) -> str:
        path = ".".join(self.path)
        if isinstance(self.value, bool):
            return path if self.value else f"not {path}"
        return f"{path} {self.comparison} {self.value}"

    def holds(self, way: Maneuver) -> bool:
        actor, name = way.actor, self.path[-1]
        found, wanted = None, self.value
        whose = way.aimed_at if self.path[0] == "target" else actor
        if self.path == ("round",):
            found = actor.fight.round
        elif self.path[0] == "trigger":
            found = getattr(way.trigger, name)
            wanted = actor if name == "actor" else wanted
        elif name in actor.fight.game.form.conditions:
            found = name in whose.conditions if isinstance(wanted, bool) else whose.level(name)
        else:
            found = whose.stat(name)
        return bool(_COMPARISONS[self.comparison](found, wanted))


class Preference(NamedTuple):
    """Of an input's values, the one that is highest: by a stat, by itself, or far from enemies."""

    input: str
    stat: str = ""
    sign: int = 1
    is_a_place: bool = False

    @property
    def formula(self) -> str:
        if self.is_a_place:
            return f"min(distance({self.input}, one) for one in actor.enemies)"
        return "-" * (self.sign < 0) + ".".join(filter(None, (self.input, self.stat)))

    def score(self, way: Maneuver) -> Any:
        value, far = getattr(way, attribute_name(self.input)), way.fight.distance
        if self.is_a_place:
            return min((far(value, one.at) for one in way.actor.enemies), default=0)
        return self.sign * (value.stat(self.stat) if self.stat else value)


class Habit(NamedTuple):
    maneuver: str
    given: tuple[tuple[str, Any], ...] = ()
    test: Test | None = None
    best: Preference | None = None

    def as_written(self) -> dict[str, Any]:
        parts = {
            "do": self.maneuver,
            "with": {name: _written(value) for name, value in self.given},
            "if": self.test and self.test.formula,
            "best": self.best and self.best.formula,
        }
        return {key: part for key, part in parts.items() if part}

    def choose(self, actor: Combatant, trigger: Action | None = None) -> Maneuver | None:
        kind = actor.fight.game.maneuvers[self.maneuver]
        if actor.is_out or not actor.has_any(kind.only_with):
            return None
        ways = legal_ways(kind, actor, trigger, dict(self.given))
        ways = filter(self.test.holds, ways) if self.test else ways
        return max(ways, key=self.best.score, default=None) if self.best else next(ways, None)


class Play(NamedTuple):
    # The habits that come before the combatant's own, and after them.
    first: tuple[Habit, ...] = ()
    last: tuple[Habit, ...] = ()
    never: tuple[str, ...] = ()
    # Each is `least`, `most`, or the answer itself.
    answers: tuple[tuple[str, Any], ...] = ()

    @property
    def habits(self) -> tuple[Habit, ...]:
        return (*self.first, *self.last)

    def _first_and_last(self, game: Game, own: str) -> tuple[list[Habit], list[Habit]]:
        """With no tactics of its own, a combatant takes whatever it can pay for."""
        usual = [Habit(one.id) for one in game.turn_maneuvers if all(one.costs)]
        return [*self.first, *usual * (own not in game.tactics)], [*self.last]

    def as_written(self, game: Game, own: str) -> dict[str, Any]:
        first, last = ([x.as_written() for x in one] for one in self._first_and_last(game, own))
        parts = {
            "answers": {name: _written(answer) for name, answer in self.answers},
            "never": list(self.never),
        }
        habits = [*first, *[{"follow": own}] * (own in game.tactics), *last]
        return {"habits": habits} | {key: part for key, part in parts.items() if part}

    def as_tactics(self, game: Game, own: str) -> Tactics:
        usual, (first, last) = (
            game.tactics.get(own, Tactics((), (), {})),
            self._first_and_last(game, own),
        )

        def on_turn(habits: list[Habit]) -> list[Callable[[Any], Maneuver | None]]:
            return [x.choose for x in habits if not game.maneuvers[x.maneuver].moments]

        def reactions(habits: list[Habit]) -> list[tuple[str, Any]]:
            return [(x.maneuver, x.choose) for x in habits if game.maneuvers[x.maneuver].moments]

        return Tactics(
            (*on_turn(first), *usual.on_turn, *on_turn(last)),
            (*reactions(first), *usual.reactions, *reactions(last)),
            {**usual.answers, **{name: partial(_answer, one) for name, one in self.answers}},
            {*usual.never} - {one.maneuver for one in self.habits} | {*self.never},
        )


def _answer(wanted: Any, question: Question) -> Any:
    is_an_end = question.kind.base == "whole" and wanted in ("least", "most")
    return getattr(question, wanted) if is_an_end else wanted


# Ways to add a maneuver to a combatant's habits, and the one way to take it out.
TIMINGS = ("always", "early", "spare")
USES = (*TIMINGS, "never")


def with_use(play: Play, use: str, maneuver: str) -> Play:
    """At every chance, in the first round, or when no other habit applies; or not at all."""
    if use == "never":
        return play._replace(never=(*play.never, maneuver))
    if use == "spare":
        return play._replace(last=(*play.last, Habit(maneuver)))
    test = Test(("round",), "==", 1) if use == "early" else None
    return play._replace(first=(*play.first, Habit(maneuver, test=test)))
