"""An encounter that stops only where the people at the table want it to.

A chance to react is noted and passed over. If one matters, the fight runs on until something more
would be rolled or decided, and is then run again to stop at the last that does. So one question
covers all that everyone could do about a maneuver, and an earlier chance is taken by going back.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rulewright_runtime import Encounter, IllegalMove, RuleError, SheetError
from rulewright_runtime.tooling import (
    Action,
    Clock,
    Combatant,
    Entry,
    Maneuver,
    Recorder,
    Waiting,
    Wiring,
    choose_by_tactics,
    legal,
)

from .preferences import EVERY, MATTERS, TACTICS, Preferences
from .reactions import Chance, moment_of
from .ruleset import Ruleset

REFUSALS = (IllegalMove, SheetError, RuleError)


@dataclass(frozen=True)
class Opening:
    """The turn at which a fight takes over from an earlier one."""

    round: int
    active: str
    is_resumed: bool
    order: list[str]
    acted: list[str]
    resuming: list[str]

    def __call__(self, clock: Clock) -> None:
        fight, by_name = clock.fight, {one.name: one for one in clock.fight.combatants}
        fight.round, fight.active = self.round, by_name[self.active]
        fight.starting = fight.combatants
        fight.order = tuple(by_name[name] for name in self.order)
        fight.resuming = [by_name[name] for name in self.resuming]
        clock.have_acted = {by_name[name] for name in self.acted}
        clock.is_in_round, clock.is_resumed = True, self.is_resumed


def horizon_of(entries: Sequence[Entry]) -> int:
    """The request up to which a person has had the last word. Typing dice is not a word."""
    for entry in reversed(entries):
        if entry.get("by_hand") and not entry.keys() & {"roll", "faces"}:
            return int(entry["at"]) - ("with_rules" in entry)
    return 0


class _Pacer(Recorder):
    def __init__(self, paced: Paced) -> None:
        self._paced = paced
        super().__init__(paced._entries, paced._seed, paced._is_player, False, paced._record)

    def replay(self, entries: list[Entry], start: int) -> None:
        super().replay(entries, start)
        self._all, self._horizon = entries, horizon_of(entries)
        self._turned_down = {one for entry in entries for one in entry.get("turns_down", ())}
        # Every chance since the horizon; and those of them that are still to be asked about.
        self.chances: list[Chance] = []
        self.pressing: list[Chance] = []
        # The request and the count of entries with which the fight came to its end.
        self.ending = 0, 0

    @property
    def _entries_so_far(self) -> int:
        return len(self._all) if (number := self.next_entry) is None else number

    def is_overruled(self) -> bool:
        self.ending = self.request, self._entries_so_far
        return super().is_overruled()

    def _is_rolled_by_hand(self, roller: Combatant | None) -> bool:
        return roller is not None and roller.side in self._paced.preferences.typed_dice

    def _write(self, **entry: Any) -> None:
        self._stop_for_the_pressing()
        super()._write(**entry)

    def _stop_for_the_pressing(self) -> None:
        if self.pressing and self.request > (self._paced.stop or 0):
            raise Waiting("pressing", self.request)

    def choose(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
    ) -> Maneuver | None:
        chosen = super().choose(actor, kinds, trigger)
        if trigger is not None and chosen is None and self.request > self._horizon:
            self._note(actor, kinds, trigger)
        return chosen

    def _by_person(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
    ) -> Maneuver | None:
        preferences = self._paced.preferences
        if trigger is None:
            return super()._by_person(actor, kinds, trigger)
        if self.request == self._paced.stop:
            self._note(actor, kinds, trigger)
            raise Waiting("reaction", self.request, actor, tuple(kinds), trigger)
        if not preferences.players or preferences.policy_of(actor.name) == TACTICS:
            return self._by_tactics(actor, kinds, trigger)
        return None

    def _note(self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action) -> None:
        fight, preferences = self.fight, self._paced.preferences
        if not preferences.plays(actor.side) or actor not in fight.combatants or actor.is_out:
            return
        chance = fight.consult(lambda: self._chance(actor, kinds, trigger))
        if chance is None:
            return
        if chance.pressing and self.pressing and chance.occasion is not self.pressing[0].occasion:
            self._stop_for_the_pressing()
        self.chances.append(chance)
        if chance.pressing:
            self.pressing.append(chance)
            if preferences.policy_of(actor.name) == EVERY:
                self._stop_for_the_pressing()

    def _chance(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action
    ) -> Chance | None:
        open_ = tuple(one for one in kinds if any(legal(one, actor, trigger, every_way=True)))
        if not open_:
            return None
        preferences, urgency = self._paced.preferences, self._paced.ruleset.urgency
        policy, habit = preferences.policy_of(actor.name), choose_by_tactics(actor, kinds, trigger)
        pressing, reminders = [], []
        # A chance that the record has already gone past is no longer asked about.
        for kind in open_ if self.is_caught_up and policy in (EVERY, MATTERS) else ():
            is_a_habit = type(habit) is kind
            spell = "" if policy == EVERY else urgency.why_ask(kind, actor, trigger, is_a_habit)
            reminder = f"{actor.name} {kind.id} {spell}"
            is_muted = kind.id in preferences.muted.get(actor.name, ())
            if spell is not None and not is_muted and reminder not in self._turned_down:
                pressing.append(kind.id)
                reminders += [reminder] * bool(spell)
        return Chance(
            self.request,
            self._entries_so_far,
            actor.name,
            moment_of(trigger, open_),
            trigger.origin or trigger,
            open_,
            tuple(pressing),
            habit.id if habit else None,
            tuple(reminders),
        )


class Paced(Encounter):
    """With no players, it still stops before each maneuver, so that it can be watched."""

    _recorder: _Pacer
    # Nothing stops a watched fight until this round is over.
    hurries_through = -1

    def __init__(
        self,
        ruleset: Ruleset,
        scenario: Mapping[str, Any],
        seed: int,
        preferences: Preferences,
        entries: Sequence[Entry],
        opening: Callable[[Clock], None],
        gone_back_to: int | None,
    ) -> None:
        self.ruleset, self.preferences = ruleset, preferences
        # The chance that a person has gone back to; and the one at which this run stops.
        self.gone_back_to = self.stop = gone_back_to
        wiring = Wiring(entries, opening=opening)
        super().__init__(ruleset.game, scenario, seed=seed, _wiring=wiring)

    @property
    def chances(self) -> list[Chance]:
        return self._recorder.chances

    @property
    def pressing(self) -> list[Chance]:
        return self._recorder.pressing

    def go_back_to(self, chance: Chance) -> None:
        del self._entries[chance.entries :]
        self.gone_back_to = chance.at
        self._run()

    def _new_recorder(self) -> Recorder:
        return _Pacer(self)

    def _is_player(self, who: Combatant | None) -> bool:
        if self.preferences.players:
            return who is None or self.preferences.plays(who.side)
        fight = self._fight
        is_between_maneuvers = who is not None and who is fight.active and not fight.chain
        return is_between_maneuvers and fight.round > self.hurries_through

    def _begin(self) -> Clock:
        self._checkpoints.clear()
        clock = super()._begin()
        clock.between_turns = self._keep_a_checkpoint
        return clock

    def _go_back(self) -> Clock | None:
        """Far enough to come by every chance that is still open."""
        horizon = horizon_of(self._entries)
        while self._checkpoints and self._checkpoints[-1].request > horizon:
            self._checkpoints.pop()
        return super()._go_back()

    def _run(self) -> None:
        self.stop = self.gone_back_to
        try:
            super()._run()
        except REFUSALS:
            # A reaction may yet prevent whatever has gone wrong.
            if self.stop is not None or not hasattr(self, "_recorder") or not self.pressing:
                raise
        if self._waiting is None or (self._waiting.kind, self._waiting.at) != (
            "reaction",
            self.stop,
        ):
            # A ruling may have done away with the chance that was gone back to.
            self.gone_back_to = self.stop = None
        if self.stop is None and self.pressing:
            self.stop = self.pressing[-1].at
            super()._run()

    def _decide(self, entry: Entry) -> None:
        if entry == {"do": None} and (some := [x for one in self.pressing for x in one.reminders]):
            entry = {**entry, "turns_down": some}
        if "with_rules" not in entry:
            self.gone_back_to = None
        super()._decide(entry)

    def _rule(self, entry: Entry) -> None:
        """Once the fight is over, a ruling comes just before its end, and may put that off."""
        if self.outcome is not None:
            request, entries = self._recorder.ending
            del self._entries[entries:]
            self._waiting, entry = Waiting("turn", request + 1), {**entry, "at_the_end": True}
        super()._rule(entry)
