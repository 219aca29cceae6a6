"""A player that needs no habits: it tries each choice in many futures, and takes the best.

It knows the rules, the sheets and what has happened, and expects everyone to keep to their tactics.
The dice of its futures have nothing to do with those that the fight will roll.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import islice, permutations
from math import ceil, log2, sqrt
from random import Random
from statistics import fmean, pstdev
from typing import Any, TypeVar

from .actions import Action, Maneuver
from .dice import Dice
from .fight import Driver
from .futures import Futures, Happening, Lost, Move, Order, choose_in_order, move_of
from .legality import legal
from .pieces import Combatant
from .questions import Question
from .saved_state import SavedState
from .tactics import answer_by_tactics, choose_by_tactics
from .turns import Clock

T = TypeVar("T")
_WAYS_OF_A_MANEUVER, _MOST_ANSWERS, _MOST_ORDERS = 6, 8, 40
# Past these, it could only be going round in circles.
_MOST_MANEUVERS_WEIGHED = 12


class Lookahead:
    """It stands between a fight and its driver, to see all that happens."""

    def __init__(self, clock: Clock, inner: Driver, seed: object, last_round: int) -> None:
        self._clock, self._fight, self._inner = clock, clock.fight, inner
        self._seed, self._last_round = seed, last_round
        self._orders: dict[Combatant, Order] = {}
        self._declined: set[object] = set()
        clock.at_rest, clock.fight.driver = self._note_the_rest, self
        self._rest: SavedState | None = None
        self._past: list[Happening] = []

    def _note_the_rest(self) -> None:
        self._rest, self._past = SavedState(self._clock), []
        self._declined.clear()

    def _noted(self, what: str, given: T) -> T:
        self._past.append((what, given))
        return given

    def roll(self, dice: Dice) -> Sequence[int] | int:
        return self._noted("roll", self._inner.roll(dice))

    def faces(self, dice: Dice, total: int) -> Sequence[int]:
        return self._inner.faces(dice, total)

    def answer(self, question: Question) -> Any:
        return self._noted("answer", self._inner.answer(question))

    def choose(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
    ) -> Maneuver | None:
        chosen = self._inner.choose(actor, kinds, trigger)
        self._noted("choose", move_of(chosen))
        return chosen

    # What the driver asks in place of tactics

    def _effort_of(self, who: Combatant | None) -> int:
        efforts = self._fight.efforts
        return 0 if who is None else efforts.get(who.name, efforts.get(who.side, 0))

    def best_answer(self, question: Question) -> Any:
        usual, answers = answer_by_tactics(question), question.answers
        if not self._effort_of(question.who):
            return usual
        spread = [*answers[:: len(answers) // _MOST_ANSWERS + 1], answers[-1]]
        return self._best(question.who, "answer", [*dict.fromkeys([usual, *spread])])

    def best_choice(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
    ) -> Maneuver | None:
        if not self._effort_of(actor) or self._clock.maneuvers > _MOST_MANEUVERS_WEIGHED:
            return choose_by_tactics(actor, kinds, trigger)
        if trigger is None:
            # A ruling may have come since.
            self._note_the_rest()
            if not self._has_tactics(actor) and not self._clock.maneuvers:
                self._orders[actor] = self._best_order(actor)
        order = self._orders.get(actor)
        usual = move_of(
            choose_by_tactics(actor, kinds, trigger)
            if order is None
            else choose_in_order(order, actor, kinds, trigger)
        )
        moves = tuple(dict.fromkeys([usual, None, *self._moves(actor, kinds, trigger)]))
        # A maneuver may offer the same reactions at each of its moments.
        if (actor, moves) in self._declined:
            return None
        if (move := self._best(actor, "choose", moves)) is None:
            self._declined.add((actor, moves))
        return move.made(actor, trigger) if move else None

    def _has_tactics(self, who: Combatant) -> bool:
        return who.tactics in self._fight.game.tactics

    def _moves(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
    ) -> list[Move | None]:
        """Each maneuver's likeliest way, and as many other ways as the effort has room for."""

        def ways(kind: type[Maneuver]) -> list[Move | None]:
            usual = [*islice(legal(kind, actor, trigger), _WAYS_OF_A_MANEUVER)]
            every = legal(kind, actor, trigger, every_way=True)
            return [*dict.fromkeys(map(move_of, [*usual, *islice(every, _WAYS_OF_A_MANEUVER)]))]

        found = self._fight.consult(lambda: list(filter(None, map(ways, kinds))))
        others = [way for some in found for way in some[1:]]
        room = min(max(self._effort_of(actor) // 8 - len(found), 0), len(others))
        return [*(some[0] for some in found), *self._random().sample(others, room)]

    def _best_order(self, actor: Combatant) -> Order:
        """With no tactics to follow in its futures, it keeps an order of maneuvers for them."""
        game = self._fight.game
        paid = [one for one in game.maneuvers.values() if all(one.costs) or one.moments]
        now = self._orders.get(actor, tuple(one for one in paid if not one.moments))
        paid = [one for one in paid if actor.has_any(one.only_with)]
        pairs = list(permutations(paid[:_MOST_ORDERS], 2))
        room = min(max(self._effort_of(actor) // 8 - len(paid), 0), len(pairs))
        fronts = [*((one,) for one in paid), *self._random().sample(pairs, room)]
        changed = [tuple(dict.fromkeys([*front, *now])) for front in fronts]
        changed += [tuple(x for x in now if x is not one) for one in now]
        orders = list(dict.fromkeys([now, *changed]))
        return self._race(actor, orders, lambda one: ([], self._orders | {actor: one}))

    def _best(self, who: Combatant, what: str, options: Sequence[T]) -> T:
        past = self._past
        return self._race(who, options, lambda one: ([*past, (what, one)], self._orders))

    def _random(self) -> Random:
        """The same at the same point of the same fight, however it was come to."""
        fight, clock = self._fight, self._clock
        point = fight.round, len(clock.have_acted), clock.maneuvers, len(self._past)
        return Random(f"ahead {self._seed} {point}")

    def _race(
        self,
        who: Combatant,
        options: Sequence[T],
        future_of: Callable[[T], tuple[list[Happening], dict[Combatant, Order]]],
    ) -> T:
        """The worse half drops out at each stage. The first is the usual one, and stays in."""
        if len(options) < 2 or self._rest is None:
            return options[0]
        futures = Futures(self._clock, self._rest, who.side, self._last_round)
        stages, seed = ceil(log2(len(options))), self._random().random()
        worths: list[list[float]] = [[] for _ in options]
        rivals, effort, present = (
            list(range(1, len(options))),
            self._effort_of(who),
            SavedState(self._clock),
        )
        try:
            for _ in range(stages):
                done = len(worths[0])
                more = range(done, done + max(effort // stages // (len(rivals) + 1), 1))
                for number in (0, *rivals):
                    future = future_of(options[number])
                    worths[number] += [futures.worth(*future, f"{seed} {n}") for n in more]
                rivals.sort(key=lambda number: -sum(worths[number]))
                del rivals[ceil(len(rivals) / 2) :]
        except Lost:
            return options[0]
        finally:
            present.restore()
        gains = [ours - usual for ours, usual in zip(worths[rivals[0]], worths[0], strict=True)]
        # The best of many owes something to luck, and a pack's tactics are seldom foolish.
        doubt = log2(len(options) - 1) / 4 + self._has_tactics(who) / 2
        is_better = fmean(gains) > doubt * pstdev(gains) / sqrt(len(gains))
        return options[rivals[0] if is_better else 0]
