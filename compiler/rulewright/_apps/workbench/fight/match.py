"""The fight on the workbench's table: its record, and the rules that it is played by."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rulewright_runtime import Encounter, Game, IllegalMove, RuleError, SheetError
from rulewright_runtime.tooling import Clock, Combatant, Entry, Fight, Maneuver, Wiring

REFUSALS = (IllegalMove, SheetError, RuleError)


class _Paced(Encounter):
    """With no players, it still stops before each maneuver, so that it can be watched."""

    sides: Sequence[str]
    # Nothing stops a watched fight until this round is over.
    hurries_through = -1

    def __init__(self, game: Game, match: Match, entries: Sequence[Entry]) -> None:
        self.sides = match.players
        super().__init__(
            game, match.scenario, seed=match.seed, _wiring=Wiring(entries, opening=match.opening)
        )

    def _is_player(self, who: Combatant | None) -> bool:
        if self.sides:
            return who is None or "all" in self.sides or who.side in self.sides
        fight = self._fight
        is_between_maneuvers = who is not None and who is fight.active and not fight.chain
        return is_between_maneuvers and fight.round > self.hurries_through


class Match:
    """It keeps the rules that it began with. `past` is the account of one that it carries on."""

    def __init__(
        self,
        game: Game,
        scenario: Mapping[str, Any],
        seed: int,
        players: Sequence[str],
        opening: Callable[[Clock], None] = lambda _: None,
        past: Sequence[Any] = (),
    ) -> None:
        self.opening, self.past = opening, past
        self.game, self.scenario, self.seed, self.players = game, scenario, seed, list(players)
        self.encounter = _Paced(game, self, [])

    @property
    def fight(self) -> Fight:
        return self.encounter._fight

    @property
    def entries(self) -> list[Entry]:
        return list(self.encounter._entries)

    @property
    def can_undo(self) -> bool:
        return any(entry.get("by_hand") for entry in self.entries)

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

    def retell(self, game: Game) -> None:
        """By the same rules, perhaps in another language."""
        self.game, self.encounter = game, _Paced(game, self, self.entries)

    def carried_on(self, game: Game, past: list[Any]) -> Match:
        """From this very turn, by other rules. What has happened is not played again."""
        fight, clock = self.fight, self.encounter._clock
        number, active, is_resumed = fight.round, fight.active.name, clock.is_resumed
        order, acted, resuming = (
            [one.name for one in some if one in fight.combatants]
            for some in (fight.order, clock.have_acted, fight.resuming)
        )

        def opening(new: Clock) -> None:
            on, by_name = new.fight, {one.name: one for one in new.fight.combatants}
            on.round, on.active, on.starting = number, by_name[active], on.combatants
            on.order = tuple(by_name[name] for name in order)
            on.resuming = [by_name[name] for name in resuming]
            new.have_acted = {by_name[name] for name in acted}
            new.is_in_round, new.is_resumed = True, is_resumed

        # The same dice would come again with the same seed.
        seed = self.seed + len(self.entries)
        return Match(game, self.encounter.sheets(), seed, self.players, opening, past)

    def decide(self, decision: Callable[[Encounter], None]) -> None:
        decision(self.encounter)

    def hand_to(self, players: Sequence[str]) -> None:
        former, self.players = self.players, list(players)
        try:
            self.encounter = _Paced(self.game, self, self.entries)
        except REFUSALS:
            self.players = former
            raise

    def watch(self, whole_round: bool) -> None:
        """Tactics take the next maneuver, or finish the round. One undo takes it all back."""
        encounter, kept = self.encounter, len(self.entries)
        encounter.hurries_through = self.fight.round if whole_round else -1
        try:
            encounter.auto()
            first_round = self.fight.round
            while not whole_round and self._is_idle(kept) and self.fight.round == first_round:
                encounter.auto()
        except REFUSALS:
            self.encounter = _Paced(self.game, self, self.entries[:kept])
            raise
        encounter.hurries_through = -1
        for entry in encounter._entries[kept + 1 :]:
            entry.pop("by_hand", None)

    def _is_idle(self, since: int) -> bool:
        is_watched = not self.players and self.encounter.outcome is None
        return is_watched and not any(entry.get("do") for entry in self.entries[since:])
