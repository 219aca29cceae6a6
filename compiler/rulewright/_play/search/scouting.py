"""What comes up for a side in a scenario, found by playing it partly at random."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from random import Random
from typing import Any

from rulewright_runtime.tooling import (
    Action,
    Combatant,
    CommonDice,
    Fight,
    Maneuver,
    Question,
    answer_by_tactics,
    choose_by_tactics,
    legal,
)

from ..contests.arena import Bout, Contest

_WAYS_CONSIDERED, _MOST_MANEUVERS = 8, 10


@dataclass
class Sightings:
    # The maneuvers that were ever legal; and while it kept to its tactics, legal and used.
    legal: dict[str, None] = field(default_factory=dict)
    usually_legal: set[str] = field(default_factory=set)
    used: dict[str, None] = field(default_factory=dict)
    # A maneuver, and one that became legal right after it.
    openings: dict[tuple[str, str], None] = field(default_factory=dict)
    # Conditions of `actor` or `target`: those usually met, and others, with the maneuver before.
    usual_marks: set[tuple[str, str]] = field(default_factory=set)
    marks: dict[tuple[str, tuple[str, str]], None] = field(default_factory=dict)
    answers: dict[tuple[str, Any], None] = field(default_factory=dict)
    # By stat or condition, of `actor` or of an enemy as `target`.
    values: dict[tuple[str, str], set[int]] = field(default_factory=lambda: defaultdict(set))
    longest: int = 0
    is_a_crowd: bool = False


class _Scout(CommonDice):
    def __init__(
        self,
        seen: Sightings,
        side: str,
        stats: Sequence[str],
        daring: float,
        fight: Fight,
        seed: str,
    ) -> None:
        super().__init__(fight, seed)
        self._seen, self._side, self._stats, self._daring = seen, side, stats, daring
        self.random = Random(seed)
        self._last: dict[Combatant, tuple[str, set[str]]] = {}
        self._marks: dict[Combatant, set[tuple[str, str]]] = {}
        self._taken = 0

    def answer(self, question: Question) -> Any:
        if question.who is not None and question.who.side == self._side and question.answers[1:]:
            kind, named = question.kind.base, question.answers[:12]
            ways = (
                ("least", "most")
                if kind == "whole"
                else named
                if kind in ("flag", "choice")
                else ()
            )
            self._seen.answers |= {(question.name, x): None for x in ways if x is not None}
        return answer_by_tactics(question)

    def choose(
        self, actor: Combatant, kinds: Sequence[type[Maneuver]], trigger: Action | None
    ) -> Maneuver | None:
        usual, seen = choose_by_tactics(actor, kinds, trigger), self._seen
        if actor.side != self._side:
            self._taken *= trigger is not None
            return usual
        ways = self._fight.consult(
            lambda: {
                x.id: some
                for x in kinds
                if (some := [*islice(legal(x, actor, trigger), _WAYS_CONSIDERED)])
            }
        )
        seen.is_a_crowd |= len(actor.enemies) > 1
        seen.legal |= dict.fromkeys(ways)
        if not self._daring:
            seen.usually_legal |= ways.keys()
            seen.used |= {usual.id: None} if usual else {}
        last, before = self._last.get(actor, ("", set()))
        if last:
            seen.openings |= {(last, x): None for x in ways if x not in before | seen.usually_legal}
        self._note_values(actor, last)
        chosen, daring = usual, self._daring / (1 if trigger is None else 4)
        if ways and self._taken < _MOST_MANEUVERS and self.random.random() < daring:
            chosen, self._taken = (
                self.random.choice(ways[self.random.choice([*ways])]),
                self._taken + 1,
            )
        if chosen is not None:
            self._last[actor] = chosen.id, {*ways} | (before if trigger else set())
        return chosen

    def _note_values(self, actor: Combatant, last_maneuver: str) -> None:
        conditions, seen = self._fight.game.form.conditions, self._seen
        marks = set[tuple[str, str]]()
        for role, who in (("actor", actor), *(("target", one) for one in actor.enemies[:1])):
            for name in self._stats:
                seen.values[role, name].add(who.stat(name))
            for name in (one for one in who.conditions if not conditions[one].level_is_dice):
                seen.values[role, name] |= {0, who.level(name)}
                marks.add((role, name))
        if not self._daring:
            seen.usual_marks |= marks
        elif last_maneuver:
            new = marks - self._marks[actor] - seen.usual_marks
            seen.marks |= {(last_maneuver, one): None for one in sorted(new)}
        self._marks[actor] = marks


def scout(contest: Contest, bout: Bout, seen: Sightings, side: str, daring: float) -> None:
    """`daring` is how often the side takes any legal maneuver in place of its usual one."""
    arena = contest.arena(bout.case)
    fields, changing = (
        arena.fight.game.form.fields_of("combatant"),
        contest.rulebooks[contest.cases[bout.case].rulebook].reach.changing,
    )
    stats = [
        name
        for name, spec in fields.items()
        if spec.kind.base == "whole"
        and not (spec.kind.optional or spec.kind.is_list or "." in name)
        if changing is None or name in changing
    ]
    arena.dice_of = partial(_Scout, seen, side, stats, daring)
    try:
        results = contest.play(bout).results or ()
    finally:
        arena.dice_of = CommonDice
    seen.longest = max([seen.longest, *(one.rounds for one in results if not daring)])
