"""Breaks a tie in the order of turns."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from .actions import Action
from .fight import Fight


class Lots(NamedTuple):
    """The last resort. The tied join a line one by one, each at a place that a die gives."""

    label: str
    place: str
    takes_part: Callable[[Any], Any]

    def _drawn(self, fight: Fight, who: Any, sides: int) -> int:
        return fight.roll(Action(who), who, self.place, 1, sides, label=self.label).total

    def places(self, fight: Fight, tied: list[Any], stat: str) -> list[int]:
        lines: dict[int, list[Any]] = {}
        drawing = [one for one in tied if self.takes_part(one)]
        for one in drawing:
            line = lines.setdefault(one.stat(stat), [])
            at = self._drawn(fight, one, len(line) + 1) if line else 1
            line.insert(at - 1, one)
        return [lines[one.stat(stat)].index(one) + 1 if one in drawing else 0 for one in tied]


def _is_a_ranking(places: list[int]) -> bool:
    """Each is the number of those below it."""
    return all(place == sum(other < place for other in places) for place in places)


def break_ties(who: Any, stat: str, *measures: Callable[[Any], Any] | Lots) -> None:
    """By each measure in turn, the stat of each of the tied goes up by the rivals that it beats."""
    fight: Fight = who.fight
    rank = fight.game.turn_rank
    fight.count_work(len(fight.combatants))
    own = fight.ponder(rank, who)
    tied = fight.ponder(lambda: [one for one in fight.combatants if rank(one) == own])
    if tied[1:] and isinstance(own, tuple | list):
        level = fight.ponder(lambda: [x for x in fight.combatants if rank(x)[:-1] == own[:-1]])
        # One who comes late to a settled tie must meet all of it, and not just the last.
        if not _is_a_ranking([one.stat(stat) for one in level]):
            tied = level
            for one in level:
                fight.put(one, stat, 0)
    for measure in measures:
        if not tied[1:]:
            return
        fight.count_work(len(tied) ** 2)
        ranks = [one.stat(stat) for one in tied]
        tied = [one for one in tied if ranks.count(one.stat(stat)) > 1]
        scores = (
            measure.places(fight, tied, stat)
            if isinstance(measure, Lots)
            else list(map(measure, tied))
        )
        standing = [(one.stat(stat), score) for one, score in zip(tied, scores, strict=True)]
        for one, (level, score) in zip(tied, standing, strict=True):
            beaten = sum(1 for other, less in standing if other == level and less < score)
            fight.put(one, stat, level + beaten)
