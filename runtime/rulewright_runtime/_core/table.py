"""What is on the table in one fight, what is known about it, and how much work it has taken."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from . import limits
from .actions import Action
from .errors import RuleError
from .game import Game
from .phrases import Phrases, runtime_phrases
from .pieces import Combatant, Item, Piece

T = TypeVar("T")


class Table:
    def __init__(self, game: Game) -> None:
        self.game = game
        # For each remembered value, the pieces that may have it.
        self.keepers: dict[str, set[Piece]] = defaultdict(set)
        self.scene: Any = game.scene(self, "scene")
        # Whoever changes one of these two calls `forget_all`.
        self.combatants: tuple[Any, ...] = ()
        self.items: tuple[Any, ...] = ()
        self.order: tuple[Any, ...] = ()
        self.first_items: dict[str, tuple[Item, ...]] = {}
        # The stat block that each combatant or item started `from`.
        self.blocks: dict[Piece, str] = {}
        self._round = 0
        self._active: Any = None
        # Above zero while the rules are only consulted, so that nothing is explained or counted.
        self.pondering = 0
        self.steps_this_turn = self.work = self._earlier_work = 0
        self.chain: list[Action] = []

    @cached_property
    def phrases(self) -> Phrases:
        return runtime_phrases(self.game.language)

    @property
    def round(self) -> int:
        return self._round

    @round.setter
    def round(self, number: int) -> None:
        self._round = number
        self.forget(self.scene, "round")

    @property
    def active(self) -> Any:
        return self._active

    @active.setter
    def active(self, combatant: Combatant | None) -> None:
        self._active = combatant
        self.forget(self.scene, "active")

    @property
    def loose_items(self) -> tuple[Any, ...]:
        return tuple([item for item in self.items if item.owner is None])

    # Remembered values

    def forget(self, piece: Piece, changed: str) -> None:
        """Drops every value that may have read this stat, condition or the like of this piece."""
        if not self.keepers or (readers := self.game.readers(changed)) is None:
            return
        own, carried, anyones, steady = readers
        standing = self._steady_values(piece, steady) if steady else ()
        if own:
            known = piece.__dict__
            for key in known.keys() & own:
                del known[key]
        if carried and (carrier := piece.__dict__.get("owner")) is not None:
            known = carrier.__dict__
            for key in known.keys() & carried:
                del known[key]
        if anyones:
            for key in self.keepers.keys() & anyones:
                for keeper in self.keepers.pop(key):
                    keeper.__dict__.pop(key, None)
        for keeper, key, was in standing:
            # Halfway through a change it may have no answer. Whoever reads it next is told so.
            try:
                has_changed = getattr(keeper, key) != was
            except RuleError:
                has_changed = True
            if has_changed:
                self.forget(keeper, key)

    def _steady_values(
        self, piece: Piece, steady: list[tuple[str, int]]
    ) -> list[tuple[Any, str, Any]]:
        within = (piece,), (piece.__dict__.get("owner") or piece,), self.combatants
        return [
            (one, key, one.__dict__[key])
            for key, reach in steady
            for one in within[reach]
            if key in one.__dict__
        ]

    def forget_all(self) -> None:
        while self.keepers:
            key, keepers = self.keepers.popitem()
            for keeper in keepers:
                keeper.__dict__.pop(key, None)

    # Limits

    def ponder(self, consult: Callable[..., T], *given: Any) -> T:
        self.pondering += 1
        try:
            return consult(*given)
        finally:
            self.pondering -= 1

    def consult(self, question: Callable[[], T]) -> T:
        """For a person. It brings no limit of the turn nearer, and has more room in a crowd."""
        counted, crowds = (self.steps_this_turn, self.work), len(self.combatants) // limits.A_CROWD
        self.steps_this_turn = -crowds * limits.MOST_STEPS_IN_A_TURN
        self.work = -crowds * limits.MOST_WORK_IN_A_TURN
        try:
            return self.ponder(question)
        finally:
            self.steps_this_turn, self.work = counted

    @property
    def work_done(self) -> int:
        """The operations, calls and passes of loops of all its turns."""
        return self._earlier_work + self.work + self.steps_this_turn

    def count_afresh(self) -> None:
        self._earlier_work += self.work + self.steps_this_turn
        self.steps_this_turn = self.work = 0

    def count_step(self) -> None:
        self.steps_this_turn += 1
        if self.steps_this_turn > limits.MOST_STEPS_IN_A_TURN:
            raise RuleError("limit-steps", limit=limits.MOST_STEPS_IN_A_TURN)

    def count_work(self, amount: int = 1) -> None:
        self.work += amount
        if self.work > limits.MOST_WORK_IN_A_TURN:
            raise RuleError("limit-work", limit=limits.MOST_WORK_IN_A_TURN)

    def through(self, entries: tuple[T, ...]) -> tuple[T, ...]:
        """The list that a formula is about to go through."""
        self.work += len(entries)
        if self.work > limits.MOST_WORK_IN_A_TURN:
            self.count_work()
        return entries

    def enter(self, action: Action) -> None:
        self.count_step()
        self.chain.append(action)
        if len(self.chain) > limits.DEEPEST_CHAIN:
            chain = " → ".join(f"{one.name} ({one.actor.name})" for one in self.chain[-6:])
            raise RuleError("limit-depth", limit=limits.DEEPEST_CHAIN, chain=chain, rule=action.id)
