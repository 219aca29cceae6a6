"""Plays race on common dice, and a winner must then beat the best so far on new ones."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import ceil
from random import Random
from statistics import fmean

from ..._model.rules import Rules
from ..contests.arena import Bout, Contest, Result, Runner, in_parts
from ..contests.series import Series, difference, wins_of
from ..odds.statistics import Estimate
from ..plays import Play
from .ideas import Ideas, lighter
from .scouting import Sightings, scout

# How many fights each play has had by the end of a stage, and what share of the plays goes on.
_STAGES = ((12, 1 / 3), (36, 1 / 3), (100, 1 / 4), (300, 0))
_IN_A_RACE, _FIGHTS_OF_A_TEST, _SCOUTING = 150, 400, 40
_MOST_FRUITLESS_RACES, _NEARLY_ALWAYS = 24, 0.995


class Search:
    """Each of its long methods gives way after every bout, so that its caller may stop it."""

    def __init__(self, contest: Contest, case: int, rules: Rules, side: str, seed: int) -> None:
        self._contest, self._case, self._rules, self.side = contest, case, rules, side
        self._seeds = (f"search {seed} {number}" for number in count())
        self._random, self.seen = Random(seed), Sightings()
        self.best, self.tried, self.fights = Play(), set[Play](), 0
        # Of the best play, in the test that it passed. It flatters the play a little.
        self.wins: Estimate | None = None

    @property
    def last_round(self) -> int:
        """Many plays only stall, and would take most of the time."""
        return max(3 * self.seen.longest, 20)

    def scout(self) -> Iterator[None]:
        seed = next(self._seeds)
        for number in range(_SCOUTING):
            daring = 0 if number < 4 else (0.3, 0.6, 0.9)[number % 3]
            until = max(self.seen.longest, 10) if daring else 100
            bout = Bout(self._case, seed, range(number, number + 1), tried_until=until)
            scout(self._contest, bout, self.seen, self.side, daring)
            yield

    def _play(
        self, run: Runner, plays: dict[Play, Series], seed: str, fights: int
    ) -> Iterator[None]:
        bouts = [
            part
            for play, series in plays.items()
            for part in in_parts(
                Bout(
                    self._case, seed, range(len(series), fights), (self.side, play), self.last_round
                ),
                25,
            )
        ]
        for played in run(bouts):
            assert played.bout.play is not None
            plays[played.bout.play[1]].add(played)
            self.fights += len(played.bout.numbers)
            yield

    def _score(self, result: Result) -> float:
        """Harm done shows the way where every play loses, or every one wins."""
        return float(result.winner == self.side) + result.lead / 10

    def _race(
        self, run: Runner, plays: Sequence[Play], scale: int, ranking: list[Play]
    ) -> Iterator[None]:
        """Fills in the ranking, the best first. One that plays just as another does drops out."""
        seed, racing = next(self._seeds), {one: Series() for one in (self.best, *plays)}
        self.tried.update(plays)
        for fights, share in _STAGES:
            yield from self._play(run, racing, seed, fights * scale)
            sound = sorted((x for x in racing if not racing[x].is_broken), key=_size)
            sound.sort(key=lambda one: one != self.best)
            unlike = {
                (*racing[x].results, *sorted(racing[x].totals.uses.items(), key=str)): x
                for x in sound[::-1]
            }
            rivals = [one for one in sound if one in unlike.values() and one != self.best]
            rivals.sort(key=lambda one: -fmean(map(self._score, racing[one].results)))
            ranking[:] = dict.fromkeys([*rivals, *ranking])
            racing = {x: racing[x] for x in (self.best, *rivals[: ceil(len(rivals) * share)])}
            if len(racing) < 2:
                return

    def _challenge(self, run: Runner, play: Play, scale: int) -> Iterator[None]:
        both = {play: Series(), self.best: Series()}
        yield from self._play(run, both, next(self._seeds), _FIGHTS_OF_A_TEST * scale)
        ours, theirs = both.values()
        if not ours.is_broken and difference(self._score, [(1, ours), (-1, theirs)]).low > 0:
            self.best, theirs = play, ours
        self.wins = theirs.mean(wins_of(self.side))

    def improve(self, run: Runner) -> Iterator[None]:
        ideas = Ideas(
            self._contest.arena(self._case).fight.game, self._rules, self.seen, self._random
        )
        runners_up, fruitless = list[Play](), 0
        while ideas.promising and fruitless < _MOST_FRUITLESS_RACES:
            best, ranking, scale = self.best, list[Play](), 1 + fruitless // 6
            if fruitless:
                parents = [best] * 4 + runners_up
                plays = [ideas.changed(self._random.choice(parents)) for _ in range(_IN_A_RACE)]
            else:
                plays = [*ideas.single_changes(best), *ideas.likely_pairs(best, _IN_A_RACE)]
            yield from self._race(
                run, [x for x in dict.fromkeys(plays) if x != best], scale, ranking
            )
            if not fruitless:
                added = [x.first[0] for x in ranking if x.first and x.first[1:] == best.first]
                ideas.promising = list(dict.fromkeys([*added, *ideas.promising]))
            if ranking:
                yield from self._challenge(run, ranking[0], scale)
            runners_up, fruitless = ranking[:4], 0 if self.best != best else fruitless + 1
            if self.wins and self.wins.value >= _NEARLY_ALWAYS:
                return

    def prune(self, run: Runner, fights: int) -> Iterator[None]:
        """Drops each part that the play does about as well without."""
        while parts := lighter(self.best):
            plays, wins = {one: Series() for one in (self.best, *parts)}, wins_of(self.side)
            yield from self._play(run, plays, next(self._seeds), fights)
            losses = {
                one: difference(wins, [(1, plays[self.best]), (-1, plays[one])], z=1)
                for one in parts
                if not plays[one].is_broken
            }
            idlest = min(losses, key=lambda one: losses[one].value, default=None)
            if idlest is None or losses[idlest].low > 0:
                return
            self.best = idlest


def _size(play: Play) -> int:
    return sum(map(len, play)) + sum(
        bool(x.test) + bool(x.best) + len(x.given) for x in play.habits
    )


def until(is_time: Callable[[], bool], work: Iterator[None]) -> Iterator[None]:
    for _ in work:
        yield
        if is_time():
            return
