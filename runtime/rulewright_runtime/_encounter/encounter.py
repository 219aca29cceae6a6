"""A fight that a program or a person takes part in."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from .._core.actions import Maneuver, given_inputs
from .._core.errors import IllegalMove, Problem, RuleError, SheetError
from .._core.events import Event, plain
from .._core.fight import Fight
from .._core.form import read_mapping, read_whole
from .._core.game import Game
from .._core.legality import legal
from .._core.limits import DEFAULT_ROUNDS, MOST_ROUNDS
from .._core.lookahead import Lookahead
from .._core.pieces import Combatant
from .._core.tactics import answer_by_tactics, choose_by_tactics
from .._core.turns import Clock, Outcome
from .checkpoints import Checkpoint
from .lookup import find_action, find_combatant, read_path
from .prompts import Move, Prompt, input_prompts, move_of, prompt_of
from .recorder import Entry, Recorder, Waiting, answer_from, maneuver_from
from .saved_sheets import sheets_of
from .setup import check_scenario_shape, set_up

_MOST_WAYS_LISTED = 200
# An undo that goes back further than these replays the whole fight.
_MOST_CHECKPOINTS = 8


@dataclass
class Wiring:
    """What the compiler's logs, scripts and narration plug into."""

    entries: Sequence[Entry] = ()
    on_entry: Callable[[Entry], None] = lambda _: None
    # Each event comes with its number, since a fight that is run again repeats them.
    on_event: Callable[[int, Event], None] = lambda _number, _event: None
    opening: Callable[[Clock], None] = lambda _: None
    # False to stop where the entries do.
    goes_on: bool = True


class Encounter:
    """A fight. It runs by tactics and seeded dice until it ends, or needs one of `players`.

    `scenario` has the shape of a scenario file. `players` are the sides whose decisions come to the
    caller, or "all"; with any, so do the narrator's. Every decision can be undone, since the fight
    is run again from its record, since the start of the turn.
    """

    def __init__(
        self,
        game: Game,
        scenario: Mapping[str, Any],
        *,
        seed: int = 0,
        players: Collection[str] | str = (),
        hand_dice: bool = False,
        _wiring: Wiring | None = None,
    ) -> None:
        self._game, self._scenario, self._seed = game, check_scenario_shape(scenario), seed
        self._players = {players} if isinstance(players, str) else set(players)
        self._hand_dice = hand_dice
        self._max_rounds = read_whole(scenario.get("max_rounds", DEFAULT_ROUNDS))
        if not 1 <= self._max_rounds <= MOST_ROUNDS:
            raise SheetError(
                Problem("limit-rounds", scenario["max_rounds"], {"limit": MOST_ROUNDS})
            )
        self._wiring = _wiring or Wiring()
        self._entries = list(self._wiring.entries)
        self._events: list[Event] = []
        self._waiting: Waiting | None = None
        self._prompt: Prompt | None = None
        self._outcome: Outcome | None = None
        self._checkpoints: deque[Checkpoint] = deque(maxlen=_MOST_CHECKPOINTS)
        self._run()

    # Reading

    @property
    def prompt(self) -> Prompt | None:
        """The decision that the fight is waiting for; None once it is over."""
        if self._prompt is None and (waiting := self._waiting) is not None:
            self._prompt = self._fight.consult(lambda: prompt_of(self._fight, waiting))
        return self._prompt

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome

    @property
    def events(self) -> Sequence[Event]:
        """Everything that has happened, less what has been undone."""
        return tuple(self._events)

    def get(self, path: str) -> Any:
        """The value at a path such as `ana.at` or `ana.sword.stuck`, as JSON holds it."""
        return plain(self._fight.consult(lambda: read_path(self._fight, path)))

    def sheets(self) -> dict[str, Any]:
        """A scenario that starts where this fight stands."""
        last_round = {"max_rounds": self._max_rounds} if "max_rounds" in self._scenario else {}
        ground = {
            x: plain(self._scenario[x]) for x in ("terrain", "lookahead") if x in self._scenario
        }
        return ground | self._fight.consult(lambda: sheets_of(self._fight)) | last_round

    def legal(self, maneuver: str | None = None) -> list[Move]:
        """Legal maneuvers or reactions, with their inputs. Places are a sample, not all."""
        waiting = self._waiting
        if waiting is None or waiting.who is None:
            return []
        kinds = [kind for kind in waiting.kinds if maneuver in (None, kind.id)]
        ways = (
            islice(legal(kind, waiting.who, waiting.trigger, every_way=True), _MOST_WAYS_LISTED)
            for kind in kinds
        )
        return self._fight.consult(lambda: [move_of(way) for some in ways for way in some])

    def inputs(self, maneuver: str, given: Mapping[str, Any] | None = None) -> list[Prompt]:
        """The inputs still to choose, each with the answers that keep the maneuver legal."""
        self._maneuver_entry(maneuver, given, False)
        waiting, kind = self._expect("turn", "reaction"), self._game.maneuvers[maneuver]
        return self._fight.consult(lambda: input_prompts(waiting, kind, given))

    def why_not(self, maneuver: str, inputs: Mapping[str, Any] | None = None) -> str | None:
        """Why it would be refused now, in the game's words; None when it is legal."""
        try:
            self._maneuver_entry(maneuver, inputs, False)
        except IllegalMove as refusal:
            return str(refusal)
        return None

    # Deciding

    def act(
        self, maneuver: str, inputs: Mapping[str, Any] | None = None, *, allow: bool = False
    ) -> None:
        """Takes a maneuver or reaction. With `allow`, the referee waives whatever forbids it."""
        self._decide(self._maneuver_entry(maneuver, inputs, allow))

    def decline(self) -> None:
        """Ends the turn, or lets the moment pass without a reaction."""
        self._expect("turn", "reaction")
        self._decide({"do": None})

    def answer(self, value: Any) -> None:
        question = self._expect("question").question
        assert question is not None
        self._decide({"answer": plain(answer_from(self._fight, question, value))})

    def roll(self, dice: Sequence[int] | int | None = None) -> None:
        """Gives the faces of dice rolled by hand, or their total. None has the engine roll them."""
        waiting, phrases = self._expect("dice", "faces"), self._fight.phrases
        wanted = waiting.dice
        assert wanted is not None
        details = {"count": wanted.number, "sides": wanted.die, "keep": wanted.keep}
        dice = [dice] if isinstance(dice, int) and wanted.number == 1 else dice
        if isinstance(dice, Sequence) and not wanted.fits(dice):
            raise IllegalMove(phrases("refusal.dice", **details))
        if not isinstance(dice, Sequence):
            if waiting.kind == "faces" or (dice is not None and not wanted.total_is_enough):
                raise IllegalMove(phrases("refusal.faces-needed"))
            if dice is not None and not wanted.can_total(dice):
                raise IllegalMove(phrases("refusal.total", total=dice, **details))
            self._decide({"roll": dice})
        elif waiting.kind == "dice":
            self._decide({"roll": list(dice)})
        elif wanted.total_of(dice) == waiting.total:
            self._decide({"faces": list(dice), "of": waiting.at})
        else:
            raise IllegalMove(phrases("refusal.faces", total=waiting.total))

    def auto(self) -> None:
        """Leaves this one decision to the combatant's tactics, or this roll to the engine."""
        waiting = self._expect("turn", "reaction", "question", "dice")
        if (question := waiting.question) is not None:
            self.answer(plain(self._fight.consult(lambda: answer_by_tactics(question))))
        elif waiting.dice is not None:
            self.roll()
        else:
            actor = waiting.who
            assert actor is not None
            chosen = self._fight.consult(
                lambda: choose_by_tactics(actor, waiting.kinds, waiting.trigger)
            )
            if chosen is None:
                self.decline()
            else:
                self.act(chosen.id, plain(given_inputs(chosen)))

    def mute(self, who: str, *reactions: str, on: bool = True) -> None:
        """Stops, or starts again, asking a combatant about these reactions."""
        find_combatant(self._fight, who)
        ids = [find_action(self._fight, reaction).id for reaction in reactions]
        self._rule({"mute": ids, "who": who, "on": on})

    def undo(self) -> None:
        """Takes back the latest decision or ruling, and all that followed from it."""
        made = [number for number, entry in enumerate(self._entries) if entry.get("by_hand")]
        if not made:
            raise IllegalMove(self._fight.phrases("refusal.nothing-to-undo"))
        self._wiring.on_entry({"undo": made[-1]})
        del self._entries[made[-1] :]
        self._run()

    # The referee

    def set(self, path: str, value: Any) -> None:
        """Sets a stat, resource, condition, quality, position or Intention."""
        self._rule({"set": path, "to": plain(value)})

    def add(self, name: str, sheet: Mapping[str, Any]) -> None:
        """Brings in a combatant. It goes through the fight's start, and acts last this round."""
        self._rule({"add": name, "sheet": plain(dict(read_mapping(sheet)))})

    def remove(self, name: str) -> None:
        self._rule({"remove": name})

    # Running

    def _expect(self, *kinds: str) -> Waiting:
        if self._waiting is None or self._waiting.kind not in kinds:
            raise IllegalMove(
                self._fight.phrases("refusal.not-waiting" if self._waiting else "refusal.over")
            )
        return self._waiting

    def _maneuver_entry(self, name: str, inputs: Mapping[str, Any] | None, allow: bool) -> Entry:
        waiting = self._expect("turn", "reaction")
        entry, actor = {"do": name, "with": inputs, "allowed": allow}, waiting.who
        assert actor is not None
        chosen = self._fight.consult(
            lambda: maneuver_from(entry, actor, waiting.kinds, waiting.trigger)
        )
        return {"do": name, "with": plain(given_inputs(chosen))} | (
            {"allowed": True} if chosen.waived else {}
        )

    def _rule(self, entry: Entry) -> None:
        self._expect("turn", "reaction", "question", "dice")
        self._decide(entry if "mute" in entry else {**entry, "with_rules": True})

    def _decide(self, entry: Entry) -> None:
        """Nothing is kept of a decision that turns out to be impossible."""
        assert self._waiting is not None
        kept = len(self._entries)
        self._record({"at": self._waiting.at, **entry, "by_hand": True})
        try:
            self._run()
        except (IllegalMove, SheetError, RuleError):
            self._wiring.on_entry({"undo": kept})
            del self._entries[kept:]
            self._run()
            raise

    def _record(self, entry: Entry) -> None:
        self._wiring.on_entry(entry)
        self._entries.append(entry)

    def _is_player(self, who: Combatant | None) -> bool:
        return bool(self._players) and (
            who is None or not self._players.isdisjoint(("all", who.side))
        )

    def _hear(self, event: Event) -> None:
        self._events.append(event)
        self._wiring.on_event(len(self._events), event)

    def _run(self) -> None:
        self._waiting, self._prompt, self._outcome = None, None, None
        try:
            clock = self._go_back() or self._begin()
            self._outcome = clock.run(self._max_rounds)
        except Waiting as waiting:
            self._waiting = waiting
        except RuleError as error:
            self._blame_the_waiver(error)
            raise
        self._fight.listener = None

    def _blame_the_waiver(self, error: RuleError) -> None:
        """A rule's steps rely on its requirements, so they may find nothing to work on."""
        innermost = next((x for x in reversed(self._fight.chain) if isinstance(x, Maneuver)), None)
        if innermost and innermost.waived and not error.code.startswith(("limit", "log")):
            reason = vars(innermost)["_refused_for"]
            raise IllegalMove(self._fight.phrases("refusal.not-even-allowed", reason=reason))

    def _new_recorder(self) -> Recorder:
        record = self._record if self._wiring.goes_on else None
        return Recorder(self._entries, self._seed, self._is_player, self._hand_dice, record)

    def _begin(self) -> Clock:
        recorder = self._new_recorder()
        fight = self._fight = recorder.fight = Fight(self._game, recorder)
        self._events, self._recorder = [], recorder
        fight.ponder(lambda: set_up(fight, self._scenario))
        sides = {combatant.side for combatant in fight.combatants}
        has_newcomers = any("add" in entry for entry in self._entries)
        if not has_newcomers and (unknown := self._players - sides - {"all"}):
            raise SheetError(Problem("unknown-name.side", min(unknown), known=sides))
        fight.listener = self._hear
        clock = self._clock = Clock(fight)
        clock.is_overruled = recorder.is_overruled
        if self._players:
            clock.between_turns = self._keep_a_checkpoint
        if any(fight.efforts.values()):
            ahead = Lookahead(clock, recorder, self._seed, self._max_rounds)
            recorder.computer_choice, recorder.computer_answer = (
                ahead.best_choice,
                ahead.best_answer,
            )
        self._wiring.opening(clock)
        return clock

    def _keep_a_checkpoint(self) -> None:
        entries = len(self._entries) if (number := self._recorder.next_entry) is None else number
        self._checkpoints.append(
            Checkpoint(self._clock, self._recorder, entries, len(self._events))
        )

    def _go_back(self) -> Clock | None:
        """To the latest checkpoint that the record still leads through, if there is one."""
        while self._checkpoints:
            last = self._checkpoints.pop()
            # The faces of a roll may be asked for turns after its total was given.
            rolls = (entry["of"] for entry in self._entries[last.entries :] if "faces" in entry)
            if last.entries < len(self._entries) and all(one > last.request for one in rolls):
                last.restore()
                last.recorder.replay(self._entries, last.entries)
                del self._events[last.events :]
                return last.clock
        return None
