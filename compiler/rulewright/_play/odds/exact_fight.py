"""A fight for exact odds: what it stores may stay open, and a guide may follow its steps."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from rulewright_runtime.tooling import Action, Combatant, DiceCode, Game, Piece, Roll, bounded

from .chance import ChanceFight
from .draws import Pick, spread
from .uncertain import Uncertain, settled

T = TypeVar("T")


class ExactFight(ChanceFight):
    """A loss of so many points needs no run for each number of points. Its run ends in them all."""

    def __init__(self, game: Game, pick: Pick) -> None:
        super().__init__(game, pick, may_join=True)
        self._open: dict[tuple[Piece, str], None] = {}

    def _may_stay_open(self, name: str, attribute: str) -> bool:
        """A steady value is worked out at any change, and only that of who is out is a flag."""
        readers = self.game.readers(attribute)
        is_read_at_once = readers and any(key != "is_out" for key, _ in readers.steady)
        is_whole = self.game.form.fields[name].kind == ("whole", "", False, False)
        return is_whole and not is_read_at_once and name not in self.game.maxima_read

    def put(self, piece: Piece, name: str, value: Any) -> None:
        attribute, maximum, least, most = self._slots[name]
        is_open = type(value) is Uncertain and self._may_stay_open(name, attribute)
        if not is_open and type(piece.__dict__[attribute]) is not Uncertain:
            return super().put(piece, name, value)
        if maximum is not None:
            top = settled(self.ponder(maximum, piece))
            most = top if most is None else min(top, most)
        if is_open:
            value = value.held_between(least, most)
            self._open[piece, attribute] = None
        else:
            value = value if most is None else min(value, most)
            value = bounded(value if least is None else max(value, least))
        piece.__dict__[attribute] = value
        self.forget(piece, attribute)

    @property
    def has_open_stats(self) -> bool:
        return bool(self._open)

    def each_way(self) -> Iterator[int]:
        """Puts the fight in each state that it may be in, and gives the weight of that."""
        places = list(self._open)
        for values, weight in spread([piece.__dict__[name] for piece, name in places]):
            for (piece, name), value in zip(places, values, strict=True):
                piece.__dict__[name] = bounded(value)
            yield weight

    def start_a_run(self) -> None:
        """Nothing of the last run is left, in a stat or in what a piece remembers."""
        places, self._open = self._open, {}
        for piece, name in places:
            if type(value := piece.__dict__[name]) is Uncertain:
                piece.__dict__[name] = value.one_of()
        if any(draw.was_a_key for draw in self.draws.made):
            self.forget_all()
        for piece, name in places:
            self.forget(piece, name)
        super().start_a_run()

    def enter(self, action: Action) -> None:
        super().enter(action)
        if self.guide is not None:
            self.guide.entering(action)

    def counted(self, action: Action, place: str, entries: Iterable[T]) -> Iterator[T]:
        if self.guide is not None:
            entries = self.guide.looping(action, place, tuple(entries))
        return super().counted(action, place, entries)

    def roll(self, action: Action, who: Combatant, place: str, *dice: Any, **how: Any) -> Roll:
        with self._falling(action, place):
            return super().roll(action, who, place, *dice, **how)

    def throw(
        self,
        action: Action,
        who: Combatant,
        place: str,
        dice: DiceCode | Roll,
        *more: Any,
        **how: Any,
    ) -> Roll:
        with self._falling(action, place):
            return super().throw(action, who, place, dice, *more, **how)

    @contextmanager
    def _falling(self, action: Action, place: str) -> Iterator[None]:
        """Dice that cannot affect the question fall in just one way."""
        if self.guide is not None and not self.guide.rolling(action, place):
            self.dice.draw = float
        try:
            yield
        finally:
            self.dice.draw = None
