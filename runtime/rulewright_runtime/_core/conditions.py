"""Conditions: giving them, what they include, and their ends."""

from __future__ import annotations

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from . import limits
from .actions import Action, Change
from .bounds import bounded
from .dice_codes import DiceCode
from .events import Event
from .game import Game
from .pieces import (
    A_CONDITION,
    GAINS,
    INCLUDED_IN,
    IS_OUT,
    LOSES,
    ROUNDS,
    START_OF_TURN,
    Combatant,
    Effect,
    Expiry,
)
from .table import Table


def in_rounds(count: int) -> str:
    """The moment at which someone's turn starts for the last of so many times."""
    count = min(max(operator.index(count), 0), limits.MOST_ROUNDS)
    return START_OF_TURN if count == 1 else f"{count} {ROUNDS}"


def rounds_in(moment: str) -> int | None:
    return int(moment.partition(" ")[0]) if moment[:1].isdigit() else None


def _has_come(expiry: Expiry) -> bool:
    moment, who = expiry
    if who is not None and moment.startswith(f"{LOSES} "):
        return moment.partition(" ")[2] not in who.conditions
    return who is not None and (who.is_out if moment == IS_OUT else rounds_in(moment) == 0)


class Conditions(Table, ABC):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        # For each moment, all who may have a condition that ends at it.
        self.awaiting: dict[Expiry, frozenset[Combatant]] = {}
        self.listener: Callable[[Event], None] | None = None
        self._known_out: set[Combatant] = set()

    @abstractmethod
    def report(self, kind: str, /, **data: Any) -> None: ...

    @abstractmethod
    def changed(self, what: str) -> None: ...

    def open(self, moment: str, action: Action) -> None:
        if (listeners := self.game.moments.get(moment)) is not None:
            listeners(action)

    def is_immune(self, bearer: Combatant, condition: str) -> bool:
        why_not = self.game.why_not_gaining
        return bool(why_not and self.ponder(why_not, Change(bearer, condition=condition)))

    def give(
        self,
        bearer: Combatant,
        condition: str,
        level: int | DiceCode = 1,
        until: tuple[Expiry, ...] = (),
        carries: Mapping[str, Any] | None = None,
    ) -> None:
        if not level or (isinstance(level, int) and level < 0) or any(map(_has_come, until)):
            return
        if self.game.why_not_gaining and self.is_immune(bearer, condition):
            self.report("immune", who=bearer, condition=condition)
        else:
            self.put_on(bearer, Effect(condition, level, carries or {}, until))

    def put_on(self, bearer: Combatant, effect: Effect) -> None:
        condition, until = effect.id, effect.until
        trait, earlier = self.game.form.conditions[condition], bearer.conditions.get(condition, ())
        is_gained = not earlier and condition in self.game.followed
        is_news = self.listener and (trait.stacks or bearer.level(condition) != effect.level)
        if earlier and effect.is_included:
            # It never takes the place of a giving with a level of its own.
            is_news, givings = False, (effect, *earlier)
        elif earlier and not trait.stacks:
            # An earlier giving is kept only in case it outlasts this one.
            lasting = (x for x in earlier if (until and x.until != until) or x.is_included)
            givings = (*lasting, effect)
        else:
            givings = (*earlier, effect)
        bearer.conditions[condition] = bounded(givings)
        self.await_ends(bearer, until)
        self.forget(bearer, condition)
        if is_news and not trait.quiet:
            self.report("give", who=bearer, condition=condition, level=bearer.level(condition))
        self.changed(condition)
        if is_gained:
            for inner in self.included_in(bearer, condition):
                self.put_on(bearer, inner)
            self._open_the_change(GAINS, bearer, effect)

    def included_in(self, bearer: Combatant, condition: str) -> Iterator[Effect]:
        for name in self.game.form.conditions[condition].includes:
            if condition in bearer.conditions and not self.is_immune(bearer, name):
                carries = dict.fromkeys(self.game.form.conditions[name].carries)
                yield Effect(name, 1, carries, ((f"{INCLUDED_IN} {condition}", bearer),))

    def _open_the_change(self, verb: str, bearer: Combatant, giving: Effect) -> None:
        self.count_step()
        for what in (giving.id, A_CONDITION):
            self.open(f"{verb} {what}", Change(bearer, condition=giving.id, giving=giving))

    def remove(
        self, bearer: Combatant, condition: str, which: Callable[[Effect], bool] | None = None
    ) -> None:
        """What another condition includes stays for as long as that does."""
        if condition in bearer.conditions:
            self._end(bearer, condition, lambda x: not x.is_included and (not which or which(x)))

    def _end(self, bearer: Combatant, condition: str, which: Callable[[Effect], bool]) -> None:
        if (givings := bearer.conditions.get(condition)) is None:
            return
        if left := tuple([one for one in givings if not which(one)]):
            bearer.conditions[condition] = left
        else:
            del bearer.conditions[condition]
        self.forget(bearer, condition)
        if not (left or self.game.form.conditions[condition].quiet or bearer in self._known_out):
            self.report("remove", who=bearer, condition=condition)
        self.changed(condition)
        if not left and condition in self.game.followed:
            self.expire(f"{INCLUDED_IN} {condition}", bearer)
            self.expire(f"{LOSES} {condition}", bearer)
            self._open_the_change(LOSES, bearer, givings[-1])

    def expire(self, moment: str, who: Combatant | None) -> None:
        """Ends the conditions that last until this moment, as it happens to this combatant."""
        own, anyones = (moment, who), (moment, None)
        if own not in self.awaiting and anyones not in self.awaiting:
            return
        bearers = {*self.awaiting.pop(own, ()), *self.awaiting.pop(anyones, ())}
        # What the end of one sets off may give another, which waits for the next such moment.
        ending = [
            (bearer, effect)
            for bearer in filter(bearers.__contains__, self.combatants)
            for effects in bearer.conditions.values()
            for effect in effects
            if own in effect.until or anyones in effect.until
        ]
        if len(ending) > 1 and self.game.followed:
            ending.sort(key=lambda one: (self.combatants.index(one[0]), one[1].id))
        ended = {effect for _, effect in ending}
        for bearer, condition in dict.fromkeys([(one, effect.id) for one, effect in ending]):
            self._end(bearer, condition, ended.__contains__)

    def await_ends(self, bearer: Combatant, until: tuple[Expiry, ...]) -> None:
        """Whoever puts a condition on a combatant, or changes when it ends, calls this."""
        for expiry in until:
            expiry = (ROUNDS, expiry[1]) if expiry[0][0].isdigit() else expiry
            self.awaiting[expiry] = self.awaiting.get(expiry, frozenset()) | {bearer}

    def bring_nearer(self, waiting: Expiry, nearer: Callable[[str], str]) -> None:
        """Each end that is filed under this one gets the moment that `nearer` makes of its own."""
        for bearer in self.awaiting.pop(waiting, ()):
            for effect in (one for effects in bearer.conditions.values() for one in effects):
                until = ((nearer(x) if who is waiting[1] else x, who) for x, who in effect.until)
                effect.until = tuple(until)
                self.await_ends(bearer, effect.until)
