"""How a fight might go on from a decision, played by the real rules with dice of its own.

A fight is nested calls, so it cannot be copied halfway through a maneuver. It is put back to where
it was last at rest, and what has happened since is played again.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .actions import Action, Maneuver
from .common_dice import CommonDice
from .dice import Dice
from .errors import RuleError
from .fight import Fight
from .legality import legal
from .pieces import Combatant
from .questions import Question
from .saved_state import SavedState
from .tactics import answer_by_tactics, choose_by_tactics
from .turns import Clock

# The maneuvers that a combatant with no tactics takes, the most wanted first.
Order = tuple[type[Maneuver], ...]
# What a driver was asked for, as the name of its method, and what it gave.
Happening = tuple[str, Any]
_ROUNDS_AHEAD = 20


class Move(NamedTuple):
    """A maneuver that can be made again in another future."""

    kind: type[Maneuver]
    given: tuple[tuple[str, Any], ...]

    def made(self, actor: Combatant, trigger: Action | None) -> Maneuver:
        maneuver = self.kind(actor, None, (), trigger, **dict(self.given))
        maneuver.origin = maneuver
        return maneuver


def move_of(maneuver: Maneuver | None) -> Move | None:
    return None if maneuver is None else Move(type(maneuver), tuple(maneuver.given.items()))


def choose_in_order(
    order: Order, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
) -> Maneuver | None:
    return next((way for one in order if one in kinds for way in legal(one, actor, trigger)), None)


class Lost(Exception):
    """The past did not come out the same, as after a ruling or a roll known by its total."""


class _Imagined(CommonDice):
    def __init__(
        self, fight: Fight, seed: str, past: Sequence[Happening], orders: Mapping[Combatant, Order]
    ) -> None:
        super().__init__(fight, seed)
        self._past, self._orders = list(reversed(past)), orders

    def _again(self, asked: str) -> Any:
        what, given = self._past.pop()
        if what != asked or (asked == "roll" and isinstance(given, int)):
            raise Lost
        return given

    def roll(self, dice: Dice) -> Sequence[int]:
        faces: Sequence[int] = self._again("roll") if self._past else super().roll(dice)
        return faces

    def answer(self, question: Question) -> Any:
        return self._again("answer") if self._past else answer_by_tactics(question)

    def choose(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
    ) -> Maneuver | None:
        if self._past:
            move: Move | None = self._again("choose")
            return move.made(actor, trigger) if move else None
        if (order := self._orders.get(actor)) is not None:
            return choose_in_order(order, actor, kinds, trigger)
        return choose_by_tactics(actor, kinds, trigger)


class Futures(NamedTuple):
    """Of one side. Each leaves the fight in its own end, so the caller must put it back."""

    clock: Clock
    rest: SavedState
    side: str
    last_round: int

    def worth(
        self, past: Sequence[Happening], orders: Mapping[Combatant, Order], seed: str
    ) -> float:
        """From 0 to 1. It is nearly all winning; harm and speed tell equal endings apart."""
        self.rest.restore()
        clock, fight = self.clock, self.clock.fight
        fight.driver = _Imagined(fight, seed, past, orders)
        fight.listener = fight.on_tally = None
        fight.pondering, first_round = 0, fight.round
        clock.between_turns = clock.at_rest = _nothing
        try:
            if fight.round == 0:
                clock.start_fight()
            clock.play_out(min(self.last_round, first_round + _ROUNDS_AHEAD))
        except RuleError:
            return 0
        lead = lead_of(fight, self.side)
        if clock.is_over() or fight.round >= self.last_round:
            ending = {self.side: 1, None: 0.25}.get(clock.winner(), 0)
        else:
            ending = 0.4 + 0.4 * lead
        haste = (ending - 0.5) * (1 - (fight.round - first_round) / _ROUNDS_AHEAD)
        return 0.03 + 0.94 * ending + 0.02 * lead + 0.02 * haste


def lead_of(fight: Fight, side: str) -> float:
    """How much more worn the others are than this side, from -1 to 1."""
    own, others = list[float](), list[float]()
    for one in fight.combatants:
        (own if one.side == side else others).append(_wear(one))
    return sum(others) / max(len(others), 1) - sum(own) / max(len(own), 1)


def _nothing() -> None:
    pass


def _wear(who: Combatant) -> float:
    """How far its most worn resource is from where it starts, from 0 to 1."""
    if who.is_out:
        return 1
    game, worn = who.fight.game, [0.0]
    for name in game.lasting:
        fresh, top = who.fight.fresh_value(who, name), game.maxima.get(name)
        worn.append(abs(who.stat(name) - fresh) / max(fresh, top(who) if top else 0, 1))
    return min(max(worn), 1)
