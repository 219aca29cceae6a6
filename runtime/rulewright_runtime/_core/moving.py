"""Getting about: ways, what happens along them, and who stands in an area."""

from __future__ import annotations

from abc import ABC
from typing import Any

from .actions import Action, Passing
from .bounds import bounded
from .conditions import Conditions
from .game import Game
from .geometry import Position, distance
from .pieces import ENTERING_REACH, LEAVING_REACH, ON_THE_WAY, PASSING_BY, Combatant
from .terrain import NOBODY, Area, Crowd, Path, Terrain, last_stop

# The length of the way to a place that cannot be reached.
NO_WAY = 1_000_000


class Moving(Conditions, ABC):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.terrain = Terrain()
        # The game's form, with the names of this terrain's places.
        self.form = game.form
        self.distance = distance
        # The steps of a walk, which are told as one until something happens on the way.
        self.untold_steps: tuple[Combatant, list[Position], int] | None = None

    @staticmethod
    def settled(value: Any) -> Any:
        """What is stored for it. Exact odds have numbers that stand for many."""
        return value

    def lay_out(self, terrain: Terrain) -> None:
        self.terrain, terrain.pay = terrain, self.count_work
        self.form = self.game.form.with_places(terrain.places)
        if terrain.has_paths:
            self.distance = lambda start, end: terrain.distance(*self.settled((start, end)))

    def crowd_for(self, walker: Combatant) -> Crowd:
        terrain = self.terrain
        if terrain.passes == "anyone" and not terrain.square:
            return NOBODY
        others = [one for one in walker.others if not one.is_out and one.at.z == walker.at.z]
        self.count_work(len(others))
        taken = frozenset([terrain.cell(one.at) for one in others])
        if terrain.passes != "allies":
            return Crowd(taken, taken if terrain.passes == "nobody" else frozenset())
        foes = [one for one in others if one.side != walker.side]
        return Crowd(taken, frozenset([terrain.cell(one.at) for one in foes]))

    # What formulas ask

    @property
    def in_zones(self) -> bool:
        return self.terrain.has_paths and not self.terrain.square

    def toward(
        self, start: Position, goal: Position, length: int, walker: Combatant | None = None
    ) -> Position:
        terrain = self.terrain
        if not terrain.has_paths:
            return terrain.toward(start, goal, length)
        start, goal, length = self.settled((start, goal, length))
        if walker is None:
            return terrain.toward(start, goal, length)
        return terrain.approach(start, goal, length, self.crowd_for(walker))

    def away(
        self, start: Position, threat: Position, length: int, walker: Combatant | None = None
    ) -> Position:
        terrain = self.terrain
        if not terrain.has_paths:
            return terrain.away(start, threat, length)
        start, threat, length = self.settled((start, threat, length))
        if walker is None:
            return terrain.away(start, threat, length)
        return terrain.retreat(start, threat, length, self.crowd_for(walker))

    def route(self, start: Position, goal: Position, walker: Combatant | None) -> Path | None:
        crowd = self.crowd_for(walker) if walker else NOBODY
        return self.terrain.path(self.settled(start), self.settled(goal), crowd)

    def way(self, start: Position, goal: Position, walker: Combatant | None = None) -> int:
        if not self.terrain.has_paths:
            return distance(start, goal)
        path = self.route(start, goal, walker)
        return NO_WAY if path is None else path[-1].length

    def why_no_way(self, walker: Combatant, goal: Position) -> str:
        """Why a walk may not end there: the last word of a refusal's key."""
        terrain = self.terrain
        if not terrain.has_paths or (goal := self.settled(goal)) == walker.at:
            return ""
        if closed := terrain.why_closed(goal):
            return closed
        if not terrain.is_a_stop(goal):
            return "between"
        if goal.z == walker.at.z and terrain.cell(goal) in self.crowd_for(walker).taken:
            return "taken"
        return "no-way" if self.route(walker.at, goal, walker) is None else ""

    def can_walk(self, walker: Combatant, goal: Position, length: int | None = None) -> bool:
        if self.why_no_way(walker, goal):
            return False
        return length is None or self.way(walker.at, goal, walker) <= length

    def sees(self, start: Position, end: Position) -> bool:
        return not self.terrain.has_paths or self.terrain.sees(*self.settled((start, end)))

    def caught(
        self, shape: str, origin: Position, aim: Position, size: int, spared: Any = None
    ) -> tuple[Any, ...]:
        """Everyone in an area, in the fight or out of it."""
        area, covers = Area(shape, *self.settled((origin, aim, size))), self.terrain.covers
        everyone = self.through(self.combatants)
        found = tuple([one for one in everyone if one is not spared and covers(area, one.at)])
        if self.listener is not None and not self.pondering:
            self.report("area", shape=shape, origin=origin, aim=aim, size=size, caught=found)
        return found

    # Steps

    def move(self, combatant: Combatant, to: Position) -> None:
        """Whatever lies between."""
        if (to := self.terrain.named(self.settled(to))) != combatant.at:
            if self.terrain.why_closed(to):
                return self.report("no_way", who=combatant, to=to)
            far, combatant.at = self.distance(combatant.at, to), bounded(to)
            self.report("move", who=combatant, to=to, distance=far)
            self.changed("at")

    def push(self, action: Action, combatant: Combatant, to: Position) -> None:
        """Straight, until a wall or a third party is in the way. One may carry another along."""
        terrain, to = self.terrain, self.settled(to)
        if terrain.has_paths and to != action.actor.at:
            taken = self.crowd_for(combatant).taken
            crowd = Crowd(taken, taken - {terrain.cell(action.actor.at)})
            line = terrain.straight(combatant.at, to, crowd)
            to = last_stop(terrain, combatant.at, line, NO_WAY, crowd)
        self.move(combatant, to)

    def walk(self, action: Action, walker: Combatant, to: Position) -> None:
        if not self.terrain.has_paths:
            return self.move(walker, to)
        if (to := self.terrain.named(self.settled(to))) == walker.at:
            return
        if (path := self.route(walker.at, to, walker)) is None:
            return self.report("no_way", who=walker, to=to)
        is_watched = not self.game.moments.keys().isdisjoint(ON_THE_WAY)
        watchers = walker.enemies if is_watched else ()
        at_first = near = self._in_reach_of(watchers, walker.at)
        so_far = 0
        for place, length in path:
            soon = self._in_reach_of(watchers, place)
            for watcher in (one for one in near if one not in soon):
                moments = (LEAVING_REACH,) if watcher in at_first else (PASSING_BY, LEAVING_REACH)
                if any(self._is_halted(one, action, walker, watcher) for one in moments):
                    return self.tell_the_steps()
            self._step(walker, place, length - so_far)
            for watcher in (one for one in soon if one not in near):
                if self._is_halted(ENTERING_REACH, action, walker, watcher):
                    return self.tell_the_steps()
            near, so_far = soon, length
        self.tell_the_steps()

    def _in_reach_of(self, watchers: tuple[Combatant, ...], place: Position) -> list[Combatant]:
        terrain, reach = self.terrain, self.game.reach
        return [
            one
            for one in self.through(watchers)
            if terrain.distance(one.at, place)
            <= (self.ponder(reach, one) if reach else terrain.square)
            and terrain.sees(one.at, place)
        ]

    def _is_halted(
        self, moment: str, action: Action, walker: Combatant, watcher: Combatant
    ) -> bool:
        if moment not in self.game.moments or watcher.is_out or watcher not in self.combatants:
            return False
        here, was_out = walker.at, walker.is_out
        self.open(moment, passing := Passing(walker, action, watcher=watcher))
        for steps in passing.later:
            steps()
        is_down = walker not in self.combatants or walker.is_out > was_out
        return passing.halted or action.cancelled or is_down or walker.at != here

    def _step(self, walker: Combatant, to: Position, length: int) -> None:
        if self.listener is not None:
            _, places, so_far = self.untold_steps or (walker, [walker.at], 0)
            self.untold_steps = walker, [*places, to], so_far + length
        walker.at = to
        self.changed("at")

    def tell_the_steps(self) -> None:
        if self.untold_steps is not None:
            (walker, places, length), self.untold_steps = self.untold_steps, None
            self.report("move", who=walker, to=places[-1], distance=length, path=places)
