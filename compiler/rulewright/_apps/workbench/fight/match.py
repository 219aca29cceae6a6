"""The fight on the workbench's table: its record, and what can be done with that."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from typing import Any

from rulewright_runtime import Encounter, IllegalMove
from rulewright_runtime.tooling import (
    Clock,
    Driver,
    Entry,
    Fight,
    Maneuver,
    Recorder,
    Waiting,
    set_up,
)

from ...._base.data import catalog
from .pacing import Opening, Paced
from .preferences import Preferences, read_preferences
from .ruleset import Ruleset
from .typed_dice import read_roll

Data = dict[str, Any]


@dataclass(frozen=True)
class Start:
    """What a fight begins from. One that carries on another has its `opening` and its `past`."""

    scenario: Mapping[str, Any]
    seed: int
    opening: Opening | None = None
    past: list[Data] = field(default_factory=list)

    def open(self, clock: Clock) -> None:
        if self.opening is not None:
            self.opening(clock)


class Match:
    """It keeps the rules that it began with. A change that is refused leaves it as it was."""

    def __init__(
        self,
        ruleset: Ruleset,
        start: Start,
        preferences: Preferences,
        entries: Sequence[Entry] = (),
        gone_back_to: int | None = None,
    ) -> None:
        self.ruleset, self.start, self.preferences = ruleset, start, preferences
        # Typed rolls that have been taken back. They are offered again.
        self.set_aside: list[Entry] = []
        # The entries that were dropped to go back to a chance, for as long as it is not taken.
        self._left_behind: list[Entry] = []
        self._replay(entries, gone_back_to)

    def _replay(self, entries: Sequence[Entry], gone_back_to: int | None = None) -> None:
        start = self.start
        self.encounter = Paced(
            self.ruleset,
            start.scenario,
            start.seed,
            self.preferences,
            entries,
            start.open,
            gone_back_to,
        )

    def as_data(self) -> Data:
        return {
            "start": vars(self.start)
            | {"opening": self.start.opening and asdict(self.start.opening)},
            "preferences": asdict(self.preferences),
            "entries": self.entries,
            "gone_back_to": self.encounter.gone_back_to,
            "set_aside": self.set_aside,
            "left_behind": self._left_behind,
        }

    @classmethod
    def from_data(cls, ruleset: Ruleset, data: Data) -> Match:
        opening = data["start"]["opening"]
        start = Start(**data["start"] | {"opening": opening and Opening(**opening)})
        preferences = read_preferences(data["preferences"])
        match = cls(ruleset, start, preferences, data["entries"], data["gone_back_to"])
        match.set_aside, match._left_behind = list(data["set_aside"]), list(data["left_behind"])
        return match

    # Reading

    @property
    def fight(self) -> Fight:
        return self.encounter._fight

    @property
    def entries(self) -> list[Entry]:
        return list(self.encounter._entries)

    @property
    def has_decisions(self) -> bool:
        return any(entry.get("by_hand") for entry in self.entries)

    @property
    def can_undo(self) -> bool:
        return self.has_decisions or self.encounter.gone_back_to is not None

    @property
    def exchanges(self) -> list[str]:
        """The maneuvers that are over, as the account announced them."""
        told = [event.text for event in self.encounter.events if event.kind == "maneuver"]
        is_under_way = any(
            isinstance(one, Maneuver) and not one.moments for one in self.fight.chain
        )
        return told[:-1] if is_under_way else told

    @property
    def is_between_maneuvers(self) -> bool:
        return (
            (prompt := self.encounter.prompt) is not None
            and prompt.kind == "turn"
            and not self.fight.chain
        )

    @contextmanager
    def rerun(self, through: Callable[[Driver], Driver] = lambda one: one) -> Iterator[Clock]:
        """A clock for playing the record again, apart. The block is left where the record ends."""
        recorder = Recorder(self.entries, self.start.seed, lambda _: False, False, None)
        fight = recorder.fight = Fight(self.ruleset.game, through(recorder))
        fight.ponder(lambda: set_up(fight, self.start.scenario))
        # A ruling can cut an action short only in a fight that is told.
        clock, fight.listener = Clock(fight), lambda _: None
        clock.is_overruled = recorder.is_overruled
        self.start.open(clock)
        with suppress(Waiting):
            yield clock

    # Other rules

    def retell(self, ruleset: Ruleset) -> None:
        """By the same rules, perhaps in another language."""
        self.ruleset = ruleset
        self._replay(self.entries, self.encounter.gone_back_to)

    def again(self, ruleset: Ruleset, start: Start) -> Match:
        match = Match(ruleset, start, self.preferences)
        match.set_aside = [*_typed(self.entries), *self.set_aside]
        return match

    def carried_on(self, ruleset: Ruleset, past: list[Data]) -> Match:
        """From this very turn, by other rules. What has happened is not played again."""
        fight, clock = self.fight, self.encounter._clock
        order, acted, resuming = (
            [one.name for one in some if one in fight.combatants]
            for some in (fight.order, clock.have_acted, fight.resuming)
        )
        opening = Opening(fight.round, fight.active.name, clock.is_resumed, order, acted, resuming)
        # The same dice would come again with the same seed.
        start = Start(self.encounter.sheets(), self.start.seed + len(self.entries), opening, past)
        return Match(ruleset, start, self.preferences)

    # Playing

    @contextmanager
    def _changing(self) -> Iterator[None]:
        entries, preferences, stop = self.entries, self.preferences, self.encounter.gone_back_to
        try:
            yield
        except Exception:
            self.preferences = preferences
            self._replay(entries, stop)
            raise
        typed = _typed(self.entries)
        dropped = [one for one in _typed(entries) if one not in typed]
        self.set_aside = [one for one in (*dropped, *self.set_aside) if one not in typed]

    def decide(self, decision: Callable[[Encounter], None]) -> None:
        with self._changing():
            decision(self.encounter)
        self._left_behind = []

    def prefer(self, preferences: Preferences) -> None:
        with self._changing():
            is_handed_over = preferences.players != self.preferences.players
            self.preferences = preferences
            self._replay(self.entries, None if is_handed_over else self.encounter.gone_back_to)

    def undo(self) -> None:
        encounter = self.encounter
        with self._changing():
            stop, last = encounter.gone_back_to, self.entries[-1:]
            if stop is None or any(one["at"] >= stop for one in last):
                encounter.undo()
            else:
                self._replay([*self.entries, *self._left_behind])
        self._left_behind = []

    def go_back_to(self, at: int) -> None:
        """To a chance to react that has come since a person last decided anything."""
        chance = next((one for one in self.encounter.chances if one.at == at), None)
        if chance is None:
            raise IllegalMove(catalog("workbench_fight")("reactions.gone"))
        earlier = self._left_behind if self.encounter.gone_back_to is not None else []
        left_behind = [*self.entries[chance.entries :], *earlier]
        with self._changing():
            self.encounter.go_back_to(chance)
        self._left_behind = left_behind

    def _roll_at_hand(self) -> list[Any]:
        """Says which roll this is, in a way that outlasts a change to what leads up to it."""
        dice = self.encounter._expect("dice", "faces").dice
        assert dice is not None
        return [self.fight.round, dice.who, dice.number, dice.die]

    @property
    def typed_before(self) -> Entry | None:
        """For the roll that is being waited for."""
        roll = self._roll_at_hand()
        return next((one for one in self.set_aside if one["typed_for"] == roll), None)

    def roll(self, text: str | None) -> None:
        """None has the engine roll."""
        waiting, number = self.encounter._expect("dice", "faces"), len(self.entries)
        assert waiting.dice is not None
        takes_a_total = waiting.kind == "dice" and waiting.dice.total_is_enough
        rolled = None if text is None else read_roll(text, waiting.dice, takes_a_total)
        roll, offered = self._roll_at_hand(), self.typed_before
        self.decide(lambda encounter: encounter.roll(rolled))
        if offered in self.set_aside:
            self.set_aside.remove(offered)
        if text is not None:
            self.encounter._entries[number] |= {"typed": text, "typed_for": roll}

    def leave_to_tactics(self, whole_round: bool) -> None:
        """Tactics take the next decision, or finish the round. One undo takes it all back."""
        encounter, kept, first_round = self.encounter, len(self.entries), self.fight.round
        with self._changing():
            wanted = (one for one in encounter.pressing if one.habit in one.pressing)
            if (chance := next(wanted, None)) and encounter.gone_back_to is None:
                encounter.go_back_to(chance)
            encounter.hurries_through = first_round if whole_round else -1
            encounter.auto()
            while not whole_round and self._is_idle(kept) and self.fight.round == first_round:
                encounter.auto()
            encounter.hurries_through, encounter.gone_back_to = -1, None
        for entry in encounter._entries[kept + 1 :]:
            entry.pop("by_hand", None)

    def _is_idle(self, since: int) -> bool:
        prompt = self.encounter.prompt
        is_watched = not self.preferences.players and prompt is not None and prompt.kind != "dice"
        return is_watched and not any(entry.get("do") for entry in self.entries[since:])


def _typed(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if "typed" in entry]
