"""Every way that one run can go. Runs that come to a step in the same state go on as one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from rulewright_runtime.tooling import Action, Maneuver

from ..allowance import spend
from .chains import resting_places
from .likeness import Likeness, Narrowing
from .machine import Machine
from .needs import EVERYTHING, NOTHING, Course, Need, Needs, Site

T = TypeVar("T")
# Some results, each with its weight among them.
Weighed = list[tuple[Any, int]]
# Where a step has seen more states than this, their open numbers are what keeps them apart.
_MOST_STATES_LEFT_OPEN = 48
_COST_OF_A_MEETING = 30
# That of a trigger in which nothing matters.
_IDLE = Course()


def each_way(
    machine: Machine, attempt: Callable[[], Weighed]
) -> Iterator[tuple[Weighed, int, int]]:
    """Runs it once for each way that its dice can go: what it gives, and the chance of that."""
    waiting: list[tuple[tuple[int, ...], int, int]] = [((), 1, 1)]
    (path, ways, out_of), depth = waiting[0], 0

    def pick(weights: Sequence[int]) -> int:
        nonlocal depth, path, ways, out_of
        depth += 1
        if depth <= len(path):
            return path[depth - 1]
        out_of *= sum(weights)
        for number in range(1, len(weights)):
            waiting.append(((*path, number), ways * weights[number], out_of))
        path, ways = (*path, 0), ways * weights[0]
        return 0

    machine.pick = pick
    while waiting:
        (path, ways, out_of), depth = waiting.pop(), 0
        yield attempt(), ways, out_of


class _Met(Exception):
    """The run has come to a state that is, or will be, gone on from."""


class _Route(NamedTuple):
    """How to get back to a point in the run, and the chance of it from the last meeting place."""

    start: int = 0
    chance: Fraction = Fraction(1)
    picks: tuple[int, ...] = ()
    # How many steps it has passed, and what was done to its draws at some of them.
    steps: int = 0
    narrowings: tuple[tuple[int, Narrowing], ...] = ()


class _Entry(NamedTuple):
    """Runs that entered an action by the same `way` were alike then in all that cannot be seen."""

    course: Course | None
    way: Any
    first_roll: int


class Guide:
    """Follows the runs from one state. The fight tells it of each call, roll and loop."""

    def __init__(self, machine: Machine, needs: Needs, end: Need) -> None:
        """`end` is what is needed once the action that the run is of is over."""
        self._machine, self._fight, self._needs, self._end = machine, machine.fight, needs, end
        self._places: dict[Any, int] = {}
        self._states_at: Counter[Any] = Counter()
        self._edges: dict[int, dict[int, Fraction]] = {0: {}}
        self._waiting = [_Route()]
        self._begin(_Route())

    def _begin(self, route: _Route) -> None:
        self._route, self._narrowings = route, dict(route.narrowings)
        self._picks = self._steps = 0
        self._entries: dict[Action, _Entry] = {}
        self._loops: list[tuple[Any, ...]] = []

    def results(self, attempt: Callable[[], Weighed]) -> Iterator[tuple[Any, Fraction]]:
        ends: dict[Any, int] = {}
        self._machine.pick, self._fight.guide = self._pick, self
        try:
            while self._waiting:
                self._begin(self._waiting.pop())
                try:
                    found = attempt()
                except _Met:
                    continue
                share = self._route.chance / sum(weight for _, weight in found)
                for result, weight in found:
                    self._lead(ends.setdefault(result, ~len(ends)), share * weight)
        finally:
            self._fight.guide = None
        chances = resting_places(self._edges, 0)
        return ((result, chances[number]) for result, number in ends.items())

    def _lead(self, target: int, chance: Fraction) -> None:
        spend(5)
        row = self._edges[self._route.start]
        row[target] = row[target] + chance if target in row else chance

    def _pick(self, weights: Sequence[int]) -> int:
        route, self._picks = self._route, self._picks + 1
        if self._picks <= len(route.picks):
            return route.picks[self._picks - 1]
        share = route.chance / sum(weights)
        self._route, *others = (
            route._replace(chance=share * weight, picks=(*route.picks, n), steps=self._steps)
            for n, weight in enumerate(weights)
        )
        self._waiting += others
        return 0

    # What the fight tells

    def entering(self, action: Action) -> None:
        if not isinstance(action, Maneuver):
            matters = self._host_matters(action.trigger)
            self._enter(action, self._needs.of_triggers(action.id) if matters else _IDLE)

    def calling(self, action: Action, place: str) -> None:
        if action.caller is not None:
            site = self._site(action.caller, place)
            self._pass(action.caller, place, site, action)
            end = site.of_the_callee if site.matters else NOTHING
        elif action.trigger is not None:
            end = Need(None) if self._host_matters(action.trigger) else NOTHING
        else:
            end = self._end
        is_known = action.id in self._needs.rules.actions
        self._enter(action, self._needs.of_action(action.id, end) if is_known else None)

    def rolling(self, action: Action, place: str) -> bool:
        """Whether the roll matters."""
        self._pass(action, place, site := self._site(action, place))
        return site.matters

    def looping(self, action: Action, place: str, entries: tuple[T, ...]) -> Iterator[T]:
        site, loops = self._site(action, place), self._loops
        loops.append(entries)
        try:
            for done in range(len(entries) + 1):
                loops[-1] = entries[done:]
                self._pass(action, place, site)
                yield from entries[done : done + 1]
        finally:
            loops.pop()

    def _enter(self, action: Action, course: Course | None) -> None:
        route = self._route
        narrowings = tuple(one for one in route.narrowings if one[0] <= self._steps)
        way = route.picks[: self._picks], narrowings, len(self._entries)
        self._entries[action] = _Entry(course, way, self._fight.draws.rolls)

    def _host_matters(self, host: Action) -> bool:
        course = self._entries[host].course if host in self._entries else None
        is_chosen = isinstance(host, Maneuver) and host.origin is host
        if course is None or (is_chosen and self._needs.listens_to_maneuvers):
            return True
        return any(course.moments.values())

    def _site(self, action: Action, place: str) -> Site:
        course = self._entries[action].course if action in self._entries else None
        if course is _IDLE:
            return Site(False, NOTHING, False)
        return (course and course.sites.get(place)) or Site(True, EVERYTHING, False)

    def _pass(self, action: Action, place: str, site: Site, callee: Action | None = None) -> None:
        self._steps += 1
        if self._steps <= self._route.steps:
            self._narrow(self._narrowings.get(self._steps, ()))
        elif site.matters and site.may_meet and self._has_diverged(self._entries[action]):
            self._meet(action, place, site, callee)

    def _has_diverged(self, entry: _Entry) -> bool:
        """Until the dice have had a say in an action, only one run is in it."""
        return self._picks > len(entry.way[0]) or self._fight.draws.rolls > entry.first_roll

    def _narrow(self, narrowing: Narrowing) -> None:
        for number, outcomes in narrowing:
            self._fight.draws.made[number].outcomes = outcomes

    def _meet(self, action: Action, place: str, site: Site, callee: Action | None) -> None:
        entry, fight, route = self._entries[action], self._fight, self._route
        likeness = Likeness(fight.draws, entry.first_roll)
        likeness.see_the_one_under_way(action, list(site.before.own))
        likeness.see([callee, self._loops, getattr(fight.driver, "progress", ())])
        likeness.see(self._machine.camera.take_only(site.before.fight))
        step = entry.way, place, len(self._loops and self._loops[-1])
        cases = list(likeness.cases(self._states_at[step] >= _MOST_STATES_LEFT_OPEN))
        share, fresh = route.chance / sum(weight for *_, weight in cases), []
        for key, narrowing, weight in cases:
            spend(_COST_OF_A_MEETING + len(key[1]) // 4)
            if (target := self._places.get((step, key))) is None:
                target = self._places[step, key] = len(self._edges)
                self._edges[target] = {}
                self._states_at[step] += 1
                narrowings = (*route.narrowings, (self._steps, narrowing))
                fresh.append(_Route(target, Fraction(1), route.picks, self._steps, narrowings))
            self._lead(target, share * weight)
        if not fresh:
            raise _Met
        self._route = fresh.pop()
        self._waiting += fresh
        self._narrow(self._route.narrowings[-1][1])
