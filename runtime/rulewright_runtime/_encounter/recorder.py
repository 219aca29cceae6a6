"""The driver behind an encounter: it replays what is on record, then records what is new.

Each request for dice or a choice has a number, and each entry says `at` which one it was made.
Reactions that nobody was asked about, or that tactics declined, leave no entry.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .._core.actions import Action, Maneuver, given_inputs
from .._core.dice import Dice
from .._core.errors import IllegalMove, RuleError
from .._core.events import plain
from .._core.fight import CutShort, Fight
from .._core.legality import attempts, first_legal, legal
from .._core.narration import show
from .._core.pieces import Combatant
from .._core.questions import Question
from .._core.tactics import SeededDice, answer_by_tactics, choose_by_tactics
from .lookup import find_action, read_in_fight, read_inputs
from .referee import apply_ruling

Entry = dict[str, Any]


@dataclass
class Waiting(Exception):
    """Unwinds the fight to hand a request to a person. The fight's state stays as it was."""

    kind: str
    at: int
    who: Combatant | None = None
    kinds: Sequence[type[Maneuver]] = ()
    trigger: Action | None = None
    question: Question | None = None
    dice: Dice | None = None
    total: int = 0


def maneuver_from(
    entry: Mapping[str, Any],
    actor: Combatant,
    kinds: Sequence[type[Maneuver]],
    trigger: Action | None,
) -> Maneuver:
    fight, kind = actor.fight, find_action(actor.fight, entry["do"])
    given = read_inputs(kind, actor, entry.get("with"))
    reason = "not-offered" if trigger is not None else "only-a-reaction"
    found: Maneuver | str = fight.phrases(
        f"refusal.{reason if issubclass(kind, Maneuver) else 'not-a-maneuver'}"
    )
    if issubclass(kind, Maneuver) and kind in kinds:
        found = first_legal(kind, actor, trigger, given)
        if not isinstance(found, str):
            return found
        if not entry.get("allowed"):
            raise IllegalMove(found)
        waived = next(attempts(kind, actor, trigger, given, allowed_anyway=True))
        if isinstance(waived, Maneuver):
            vars(waived)["_refused_for"] = found
        found = waived if isinstance(waived, Maneuver) else fight.tell(waived)
    if isinstance(found, str):
        raise IllegalMove(fight.phrases("refusal.named", name=kind.name, reason=found))
    return found


def describe_answers(fight: Fight, question: Question) -> str:
    answers = question.answers
    if isinstance(answers, range):
        return fight.phrases("refusal.range", least=answers[0], most=answers[-1])
    return fight.phrases.join(
        (
            str(plain(one)).lower() if one in (None, True, False) else str(plain(one))
            for one in answers
        ),
        "or",
    )


def answer_from(fight: Fight, question: Question, raw: object) -> Any:
    answer = read_in_fight(fight, question.kind, raw, question.who)
    if answer not in question.answers:
        details = {"value": show(fight, answer), "answers": describe_answers(fight, question)}
        raise IllegalMove(fight.phrases("refusal.answer", **details))
    return answer


class Recorder:
    fight: Fight

    def __init__(
        self,
        entries: list[Entry],
        seed: int,
        is_person: Callable[[Combatant | None], bool],
        rolls_by_hand: bool,
        record: Callable[[Entry], None] | None,
    ) -> None:
        """With no `record`, it stops where the entries do."""
        self.dice, self._is_person, self._rolls_by_hand = SeededDice(seed), is_person, rolls_by_hand
        self._record = record
        # Who decides for those whom no person plays.
        self.computer_choice: Callable[..., Maneuver | None] = choose_by_tactics
        self.computer_answer: Callable[[Question], Any] = answer_by_tactics
        self._totals: dict[int, int] = {}
        self.muted: set[tuple[str, str]] = set()
        self.request = 0
        self.replay(entries, 0)

    def replay(self, entries: list[Entry], start: int) -> None:
        rest = list(enumerate(entries[start:], start))
        self._numbers = [number for number, entry in rest if "faces" not in entry]
        self._entries = [entries[number] for number in self._numbers]
        self._faces = {entry["of"]: entry["faces"] for _, entry in rest if "faces" in entry}
        self.used = 0

    @property
    def next_entry(self) -> int | None:
        """Its number in the whole record; None once all have been replayed."""
        return None if self.is_caught_up else self._numbers[self.used]

    @property
    def is_caught_up(self) -> bool:
        return self.used == len(self._entries)

    def _mismatch(self) -> RuleError:
        return RuleError("log-mismatch", number=max(self.used, 1))

    def apply_rulings(self) -> None:
        """Raises CutShort if they leave the request with nothing to be about."""
        self.request += 1
        fight = self.fight
        while not self.is_caught_up and (entry := self._entries[self.used])["at"] == self.request:
            if not entry.keys() & {"set", "add", "remove", "mute"}:
                return
            self.used += 1
            if "mute" not in entry:
                self._apply(entry)
            elif entry["on"]:
                self.muted.update((entry["who"], one) for one in entry["mute"])
            else:
                self.muted.difference_update((entry["who"], one) for one in entry["mute"])
            for action in filter(fight.needs_the_gone, fight.under_way if fight.gone else ()):
                raise CutShort(action)

    def is_overruled(self) -> bool:
        """Applies the rulings that were made once the fight was over, if they come next."""
        if self.is_caught_up or not self._entries[self.used].get("at_the_end"):
            return False
        if self._entries[self.used]["at"] != self.request + 1:
            raise self._mismatch()
        self.apply_rulings()
        return True

    def _apply(self, ruling: Entry) -> None:
        """What follows from it is played out in earnest, with requests of its own."""
        fight, request = self.fight, self.request
        interrupted = fight.pondering, fight.driver
        fight.pondering, fight.driver = 0, self
        try:
            apply_ruling(fight, ruling)
        finally:
            fight.pondering, fight.driver = interrupted
        self.request += self.request != request

    def _recorded(self, key: str) -> Entry | None:
        if self.is_caught_up:
            return None
        entry = self._entries[self.used]
        if entry["at"] > self.request and key == "do":
            return {"do": None}
        self.used += 1
        if entry["at"] != self.request or key not in entry:
            raise self._mismatch()
        return entry

    def _write(self, **entry: Any) -> None:
        if self._record is None:
            raise Waiting("end of record", self.request)
        self._record({"at": self.request, **entry})

    def roll(self, dice: Dice) -> Sequence[int] | int:
        self.apply_rulings()
        # Drawn even when they are not used, so that later dice are the same after an undo.
        drawn = self.dice.roll(dice)
        if (entry := self._recorded("roll")) is None:
            roller = next((one for one in self.fight.combatants if one.name == dice.who), None)
            if self._is_rolled_by_hand(roller):
                raise Waiting("dice", self.request, roller, dice=dice)
            self._write(roll=drawn)
            return drawn
        rolled: Sequence[int] | int | None = self._faces.get(self.request, entry["roll"])
        if rolled is None:
            return drawn
        if isinstance(rolled, int) and dice.total_is_enough and dice.can_total(rolled):
            self._totals[id(dice)] = self.request
        elif isinstance(rolled, int) or not dice.fits(rolled):
            raise self._mismatch()
        return rolled

    def _is_rolled_by_hand(self, roller: Combatant | None) -> bool:
        return self._rolls_by_hand and self._is_person(roller)

    def faces(self, dice: Dice, total: int) -> Sequence[int]:
        raise Waiting("faces", self._totals[id(dice)], dice=dice, total=total)

    def answer(self, question: Question) -> Any:
        if len(question.answers) == 1:
            return question.answers[0]
        self.apply_rulings()
        if self.fight.gone and question.among:
            question = self.fight.without_the_gone(question)
            if len(question.answers) < 2:
                return next(iter(question.answers), None)
        if (entry := self._recorded("answer")) is not None:
            return answer_from(self.fight, question, entry["answer"])
        if self._is_person(question.who):
            raise Waiting("question", self.request, question.who, question=question)
        answer = (self.computer_answer if self._record else answer_by_tactics)(question)
        self._write(answer=plain(answer))
        return answer

    def choose(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
    ) -> Maneuver | None:
        self.apply_rulings()
        if (entry := self._recorded("do")) is not None:
            if entry.get("allowed"):
                self.fight.report(
                    "referee_allow", who=actor, name=find_action(self.fight, entry["do"]).name
                )
            return None if entry["do"] is None else maneuver_from(entry, actor, kinds, trigger)
        everyone = self.fight.combatants
        if actor not in everyone or actor.is_out:
            return None
        if trigger is None and all(one.side == actor.side or one.is_out for one in everyone):
            return None
        choose = self._by_person if self._is_person(actor) else self._by_tactics
        return choose(actor, kinds, trigger)

    def _by_person(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
    ) -> Maneuver | None:
        wanted = (kind for kind in kinds if (actor.name, kind.id) not in self.muted)
        ways = (way for kind in wanted for way in legal(kind, actor, trigger, every_way=True))
        if trigger is None or self.fight.consult(lambda: any(ways)):
            raise Waiting(
                "reaction" if trigger else "turn", self.request, actor, tuple(kinds), trigger
            )
        return None

    def _by_tactics(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
    ) -> Maneuver | None:
        # A record that has ended is not carried on by tactics.
        chosen = self.computer_choice(actor, kinds, trigger) if self._record else None
        if chosen is not None:
            self._write(do=chosen.id, **{"with": plain(given_inputs(chosen))})
        elif trigger is None:
            self._write(do=None)
        return chosen
