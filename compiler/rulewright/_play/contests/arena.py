"""Fights by number. Fight 7 of a seed has the same dice whatever the rules and the play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NamedTuple, cast

from rulewright_runtime.tooling import (
    DEFAULT_ROUNDS,
    CommonDice,
    Fight,
    Game,
    Lookahead,
    RuleError,
    SavedState,
    lead_of,
    reader_language,
    speaking,
)

from ..._base.diagnostics import Diagnostic, diagnosing
from ..._base.source import Source, Span
from ..._model.reach import Reach
from ..._pipeline.compiling import Playable
from ..._python.importing import compiled_code, import_game
from ..odds.chance import Deed
from ..odds.inquiry import Inquiry
from ..odds.machine import Machine, Plan, State
from ..odds.queries import Query
from ..odds.sampling import Cut
from ..odds.uncertain import settled
from ..plays import Play


class Rulebook(NamedTuple):
    """Its code is source, since a worker may run another Python."""

    code: dict[str, str]
    reach: Reach
    sources: list[Source]


class Case(NamedTuple):
    rulebook: int
    plan: Plan
    max_rounds: int | None
    query: Query | None
    span: Span


class Bout(NamedTuple):
    """Some fights of a case."""

    case: int
    seed: object
    numbers: range
    # A side, and how it plays.
    play: tuple[str, Play] | None = None
    # For a play that nobody has vouched for: it may break a limit, and is cut short at this round.
    tried_until: int | None = None


class Result(NamedTuple):
    # A side, None for a draw, or a `Cut`.
    winner: Any
    rounds: int
    value: Any = None
    # The side that went first; and how much more worn the others ended than the one with a play.
    first: str = ""
    lead: float = 0


class Played(NamedTuple):
    bout: Bout
    # None if the play broke a limit.
    results: list[Result] | None
    deeds: Counter[Deed]


# Plays bouts, and gives each as it ends, in any order.
Runner = Callable[[Sequence[Bout]], Iterator[Played]]


class Arena(Machine):
    def __init__(self, game: Game, reach: Reach, case: Case) -> None:
        super().__init__(game, reach, case.plan, True, True)
        self._case = case
        self._read = case.query.attach(self) if case.query else None
        self._opening = SavedState(self.clock)
        self.dice_of: Callable[[Fight, str], CommonDice] = CommonDice

    def restart(self) -> None:
        self._opening.restore()

    def take_up(self, side: str, play: Play) -> list[tuple[Any, str]]:
        """Gives each of that side with the tactics that it is to have."""
        self.restart()
        game, members = self.fight.game, [one for one in self.fight.combatants if one.side == side]
        for own in {one.tactics for one in members}:
            cast(dict[str, Any], game.tactics)[f"over {own}"] = play.as_tactics(game, own)
        return [(one, f"over {one.tactics}") for one in members]

    def play(self, bout: Bout) -> Played:
        tactics, deeds = self.take_up(*bout.play) if bout.play else [], Counter[Deed]()
        results = []
        for number in bout.numbers:
            self.restart()
            for who, name in tactics:
                who.tactics = name
            try:
                results.append(self._fight_out(bout, f"{bout.seed} {number}"))
            except RuleError:
                if bout.tried_until is None:
                    raise
                return Played(bout, None, deeds)
            deeds.update(self.fight.deeds)
        return Played(bout, results, deeds)

    def _fight_out(self, bout: Bout, seed: str) -> Result:
        fight, clock, max_rounds = self.fight, self.clock, self._case.max_rounds
        last_round = min(max_rounds or DEFAULT_ROUNDS, bout.tried_until or 10**9)
        fight.dice.draw, noted = Random(seed).random, None
        for number in range(len(self._steps)):
            result = self._play(number)
            noted = self.note(result) if number == self._last_do else noted
        fight.driver = dice = self.dice_of(fight, seed)
        if any(fight.efforts.values()):
            ahead = Lookahead(clock, dice, seed, last_round)
            vars(dice).update(choose=ahead.best_choice, answer=ahead.best_answer)
        if fight.round == 0:
            clock.start_fight()
        if not clock.is_in_round and not clock.is_over():
            clock.start_round()
        standing = (one for one in (fight.active, *fight.order) if one and not one.is_out)
        self.first_side = next((one.side for one in standing), "")
        clock.play_out(last_round)
        lead = lead_of(fight, bout.play[0]) if bout.play and bout.tried_until else 0
        if not clock.is_over() and last_round != max_rounds:
            return Result(Cut.UNDECIDED, last_round, None, self.first_side, lead)
        winner, rounds = clock.winner(), fight.round
        value = settled(self._read(State((), noted=noted))) if self._read else None
        return Result(winner, rounds, value, self.first_side, lead)


def _open_to_plays(game: Game) -> Game:
    return replace(game, tactics=dict(game.tactics))


@dataclass
class Contest:
    """The cases that some bouts are of. It is all that a worker needs."""

    is_sent_away: bool = False
    rulebooks: list[Rulebook] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)
    language: str = field(default_factory=reader_language.get)

    def __post_init__(self) -> None:
        self._playables: list[Playable] = []
        self._games: dict[int, Game] = {}
        self._arenas: dict[int, Arena] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Contest, (True, self.rulebooks, self.cases, self.language)

    def add(self, inquiry: Inquiry) -> int:
        """Gives the case's number. A wrong sheet is reported here, before any worker starts."""
        playable = inquiry.playable
        book = next((n for n, one in enumerate(self._playables) if one is playable), None)
        if book is None:
            self._games[book := len(self._playables)] = _open_to_plays(playable.game)
            self._playables.append(playable)
            code = playable.package if self.is_sent_away else {}
            self.rulebooks.append(Rulebook(code, playable.reach, playable.sources))
        with inquiry.diagnosing():
            plan = Plan(inquiry.table, inquiry.scenario.steps, None)
            query = None if inquiry.of == "winner" else inquiry.query
            case = Case(book, plan, inquiry.max_rounds, query, inquiry.scenario.span)
            self._arenas[len(self.cases)] = Arena(self._games[book], playable.reach, case)
        self.cases.append(case)
        return len(self.cases) - 1

    def arena(self, number: int) -> Arena:
        if number not in self._arenas:
            book = self.cases[number].rulebook
            if book not in self._games:
                self._games[book] = _open_to_plays(
                    import_game(compiled_code(self.rulebooks[book].code))
                )
            reach = self.rulebooks[book].reach
            self._arenas[number] = Arena(self._games[book], reach, self.cases[number])
        return self._arenas[number]

    def worker(self) -> Contest:
        return self

    def play(self, bout: Bout) -> Played:
        case = self.cases[bout.case]
        with speaking(self.language), diagnosing(self.rulebooks[case.rulebook].sources, case.span):
            return self.arena(bout.case).play(bout)

    def run_here(self, bouts: Sequence[Bout]) -> Iterator[Played]:
        return map(self.play, bouts)

    def sides(self, case: int) -> list[str]:
        self.arena(case).restart()
        return list(dict.fromkeys(one.side for one in self.arena(case).fight.combatants))


def in_parts(bout: Bout, size: int) -> list[Bout]:
    numbers = bout.numbers
    return [bout._replace(numbers=numbers[n : n + size]) for n in range(0, len(numbers), size)]


def check_steps(contest: Contest, case: int) -> list[Diagnostic]:
    """As the machine's, after enough fights to have met even a rare reaction."""
    arena = contest.arena(case)
    for start in range(0, 1000 * bool(arena.plan.steps), 10):
        contest.play(Bout(case, "steps", range(start, start + 10)))
        if arena.has_used_its_steps():
            break
    return arena.check_steps()
