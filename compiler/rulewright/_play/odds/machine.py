"""A scenario as a machine: from any state, one run leads to the next, forking at the dice.

A run is one step of the script, one maneuver, or the clock's way to the next maneuver.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

from rulewright_runtime.tooling import (
    MOST_ROUNDS,
    Action,
    Clock,
    Game,
    Maneuver,
    Problem,
    SheetError,
    attribute_name,
    check_scenario_shape,
    pieces,
    read_whole,
    set_up,
)

from ..._base.diagnostics import ContentError, Diagnostic
from ..._load import nodes
from ..._model.reach import Reach
from ..examples.scenarios import wants_refusal
from ..examples.script import Script
from ..examples.usage import Refusal, Usage
from .chance import ChanceFight, SampledFight
from .draws import Pick
from .exact_fight import ExactFight
from .notes import Notebook
from .snapshots import Camera, Snapshot
from .uncertain import settled


@dataclass(frozen=True)
class Plan:
    """What is played: the steps, and then tactics for so many rounds in all (None: to the end)."""

    table: Mapping[str, Any]
    steps: Sequence[nodes.Mapping] = ()
    rounds: int | None = 0


def max_rounds_of(top: Mapping[str, Any]) -> int | None:
    if "max_rounds" not in top:
        return None
    if not 1 <= (most := read_whole(top["max_rounds"])) <= MOST_ROUNDS:
        raise SheetError(Problem("limit-rounds", top["max_rounds"], {"limit": MOST_ROUNDS}))
    return most


def _can_be_noted(game: Game, stat: str) -> bool:
    """A steady value is worked out at any change, and so cannot wait for a run to need it."""
    readers = game.readers(attribute_name(stat))
    return readers is None or not readers.steady


class State(NamedTuple):
    snapshot: Snapshot
    # How many of the steps have been played; one more once the fight has started.
    done: int = 0
    # The maneuver that has been chosen, and its inputs.
    chosen: tuple[type[Maneuver], tuple[tuple[str, Any], ...]] | None = None
    # What is wanted of the last `do`.
    noted: Any = None
    is_final: bool = False


class Machine:
    def __init__(
        self,
        game: Game,
        reach: Reach,
        plan: Plan,
        counts_rounds: bool = False,
        is_sampled: bool = False,
    ) -> None:
        self.pick: Pick = lambda _: 0
        self.note: Callable[[Action | None], Any] = lambda _: None
        kind = SampledFight if is_sampled else ExactFight
        self.fight: ChanceFight = kind(game, lambda weights: self.pick(weights))
        self.clock, self.plan = Clock(self.fight), plan
        set_up(self.fight, check_scenario_shape(plan.table))
        self._script = Script(self.clock, None, self.fight.driver)
        self._steps = [step for step in plan.steps if not wants_refusal(step)]
        self._usage = list(map(Usage, self._steps))
        self._last_do = max((n for n, step in enumerate(self._steps) if "do" in step), default=-1)
        changing = None if any("set" in step for step in plan.steps) else reach.changing
        noted = {one for one in reach.noted if is_sampled and changing and _can_be_noted(game, one)}
        is_exact = changing is not None and not is_sampled
        # A question that reads one of these empties it.
        self.only_for_the_order = reach.only_for_the_order if is_exact else frozenset()
        self.notebook = Notebook(self.fight, noted)
        keeps_round = reach.reads_round or counts_rounds or bool(plan.rounds)
        self._stops_at_rounds = keeps_round or is_sampled
        self.camera = Camera(self.clock, changing and changing - noted, keeps_round)
        self.start = State(self.camera.take())
        # The state that the fight is in, if it is in a known one.
        self._current: State | None = self.start
        self.rounds_begun = 0
        # Known only where each fight is played whole.
        self.first_side: str | None = None
        # For each step that has been tried: why it was refused, or None once it has been allowed.
        self._refusals: dict[int, ContentError | None] = {}

    def run(self, state: State) -> State:
        self.fight.start_a_run()
        if state is not self._current:
            self.camera.restore(state.snapshot)
        self._current = None
        self.fight.count_afresh()
        if state.is_final:
            return state
        fight, clock, (_, done, chosen, noted, _) = self.fight, self.clock, state
        first_round, last_round = fight.round, self.plan.rounds
        if (maneuver := self._chosen(state)) is not None:
            chosen = None
            fight.perform(maneuver)
        elif done < len(self._steps):
            result = self._play(done)
            noted, done = self.note(result) if done == self._last_do else noted, done + 1
        elif done == len(self._steps):
            done += 1
            if fight.round == 0 and last_round != 0:
                clock.start_fight()
                self._forget_what_only_ordered()
        elif (next_one := self._advance()) is not None:
            chosen = type(next_one), settled(tuple(next_one.given.items()))
        self.rounds_begun = fight.round - first_round
        if last_round == 0:
            is_final = done >= len(self._steps)
        else:
            is_final = done > len(self._steps) and not chosen and self._has_ended()
        noted = noted if is_final or noted is None else settled(noted)
        self._current = State(self.camera.take(), done, chosen, noted, is_final)
        return self._current

    def _forget_what_only_ordered(self) -> None:
        if self.only_for_the_order:
            self.clock.settle_the_order()
            self.clock.keeps_the_order = True
            for who, name in product(self.fight.combatants, self.only_for_the_order):
                vars(who)[attribute_name(name)] = self.fight.fresh_value(who, name)
                self.fight.forget(who, attribute_name(name))

    def play_out(self, state: State, draw: Callable[[], float], most_rounds: int) -> State | None:
        """From a state after the steps to the end, with plain dice and no state noted on the way.
        None if it would begin more rounds than that."""
        self.fight.start_a_run()
        if state is not self._current:
            self.camera.restore(state.snapshot)
        fight, clock, self._current = self.fight, self.clock, None
        first_round, fight.dice.draw = fight.round, draw
        maneuver = self._chosen(state)
        try:
            if state.done == len(self._steps) and fight.round == 0:
                clock.start_fight()
            while fight.round - first_round <= most_rounds:
                fight.count_afresh()
                if maneuver is not None:
                    fight.perform(maneuver)
                elif self._has_ended():
                    self.rounds_begun = fight.round - first_round
                    self._current = state._replace(
                        snapshot=self.camera.take(), chosen=None, is_final=True
                    )
                    return self._current
                maneuver = clock.advance()
            return None
        finally:
            fight.dice.draw = None

    def _chosen(self, state: State) -> Maneuver | None:
        if state.chosen is None:
            return None
        maneuver = state.chosen[0](self.fight.active, **dict(state.chosen[1]))
        maneuver.origin = maneuver
        return maneuver

    def _has_ended(self) -> bool:
        last_round, clock = self.plan.rounds, self.clock
        is_late = last_round is not None and self.fight.round >= last_round
        return (is_late and not clock.is_in_round) or clock.is_over()

    def is_past_the_steps(self, state: State) -> bool:
        return state.done >= len(self._steps) and self.plan.rounds != 0

    def has_started(self, state: State) -> bool:
        return state.done > len(self._steps)

    def _advance(self) -> Maneuver | None:
        """The end of a round is a state only where rounds are counted, or where nobody acts."""
        return self.clock.advance() or (None if self._stops_at_rounds else self.clock.advance())

    def has_an_aftermath(self, state: State) -> bool:
        """Rules run as the fight ends, and that is best worked out once for each way to end."""
        is_played = self.plan.rounds != 0 and state.noted is None
        return is_played and pieces.END_OF_FIGHT in self.fight.game.moments

    def end_fight(self) -> None:
        self._current, self.fight.active = None, None
        self.clock.end_fight()

    def _play(self, number: int) -> Action | None:
        """A step that is refused in only some outcomes is passed over in those."""
        try:
            result = self._script.play_loosely(self._usage[number])
        except Refusal as refusal:
            self._refusals.setdefault(number, refusal)
            return None
        self._refusals[number] = None
        return result

    def check_steps(self) -> list[Diagnostic]:
        """Raises what a fight would for a step, reaction or answer that no outcome so far has
        allowed. Gives the warnings."""
        for _, refusal in sorted(self._refusals.items()):
            if refusal is not None:
                raise refusal
        return [one for number in sorted(self._refusals) for one in self._usage[number].check()]

    def has_used_its_steps(self) -> bool:
        try:
            return not self.check_steps()
        except ContentError:
            return False

    def is_its_last_do(self, state: State) -> bool:
        """Whether the run from here is of the step whose `result` is asked of, and of no more."""
        is_it = state.chosen is None and state.done == self._last_do
        return is_it and "auto" not in self._steps[state.done]

    def ends_after(self, state: State) -> bool:
        return self.plan.rounds == 0 and state.done + 1 == len(self._steps)

    def states_in(self, state: State) -> list[tuple[State, int]]:
        """A run may end in many states at once, each with its weight."""
        fight = self.fight
        if not (isinstance(fight, ExactFight) and fight.has_open_stats):
            return [(state, 1)]
        self._current = None
        return [(state._replace(snapshot=self.camera.take()), n) for n in fight.each_way()]
