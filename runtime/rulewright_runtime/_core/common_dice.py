"""Dice that fall alike in two fights of one seed, even after the fights have parted ways."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from .dice import Dice
from .fight import Fight
from .tactics import TacticsDriver

# Each roll uses up at least so many numbers, so that one more die does not shift the next roll.
_ROOM = 8


class CommonDice(TacticsDriver):
    """Each combatant has a stream of its own for each round. Choices are by tactics."""

    def __init__(self, fight: Fight, seed: str) -> None:
        self._fight, self._seed = fight, seed
        self._streams: dict[tuple[str, int], Random] = {}

    def roll(self, dice: Dice) -> Sequence[int]:
        if (stream := self._streams.get(key := (dice.who, self._fight.round))) is None:
            stream = self._streams[key] = Random(f"{self._seed} {key[1]} {key[0]}")
        faces = dice.drawn(stream.random)
        for _ in range(_ROOM - dice.number):
            stream.random()
        return faces
