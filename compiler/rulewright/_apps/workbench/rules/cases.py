"""Looks for an exchange in which a rule applies, by watching that rule alone as exchanges run."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from rulewright_runtime.tooling import (
    Clock,
    Fight,
    RuleError,
    SheetError,
    TacticsDriver,
    narrate,
    set_up,
)

from ...._base.diagnostics import ContentError
from ...._load.nodes import listed
from ...._lower.probes import NO_SITE, Probes
from ...._model.rules import RuleKey
from ...._pipeline.compiling import Compiled
from ...._play.balance.bench import Bench
from ...._play.examples.probing import Probe
from ...._play.examples.script import Script
from ...._play.odds.machine import Plan
from .circumstances import bearers_of, suggested_by
from .matchups import SIDES, Matchup, choices_for, suggested, ways_to_stand

_SEEDS, _MOST_TRIES, _MOST_WEAPONS, _FEW = 8, 200, 30, 4
_BORNE = ("condition", "trait", "intention")
_DISTANCES = (2, 4, 12)
# These only show that a formula was worked out, and not that the rule did anything.
_IN_PASSING = ("true", "false", "value", "operator", "negation")


class Exchange(NamedTuple):
    """How many of the rule's sentences came into play, and how near the others came."""

    reached: int
    approached: int
    account: list[str]


class Finder:
    def __init__(
        self, compiled: Compiled, key: RuleKey, names: list[str], watch: Callable[[], None]
    ) -> None:
        """`names` are those of the attacker and the target."""
        self._compiled, self._key, self._names, self._watch = compiled, key, names, watch
        self._own = [x for x, one in compiled.rules.by_key.items() if key in (x, one.head.host)]
        probes, self._probe, self._bench = Probes(self._own), Probe(), Bench(compiled)
        self._game = compiled.instrumented(probes=probes, probe=self._probe)
        self._sentences = {n for site, n in probes.sites.items() if site.kind not in _IN_PASSING}
        self._tried: set[int] = set()
        self.can_tell = bool(probes.sites)

    def exchange(self, matchup: Matchup, seeds: int = _SEEDS) -> Exchange | None:
        """The one of a few that shows most of the rule. None if the rules allow none."""
        self._watch()
        with suppress(SheetError):
            for attack in ways_to_stand(self._bench, matchup):
                plan = self._bench.plan(attack, *self._names)
                if first := self._run(plan, 0):
                    runs = filter(None, (self._run(plan, seed) for seed in range(1, seeds)))
                    return max([first, *runs], key=lambda one: one[:2])
        return None

    def _run(self, plan: Plan, seed: int) -> Exchange | None:
        fight, account, probe = Fight(self._game, TacticsDriver(seed)), [], self._probe
        try:
            probe.sites.clear()
            probe.rules.clear()
            set_up(fight, plan.table)
            fight.listener = lambda event: account.append(narrate(event))
            Script(Clock(fight), self._compiled.rules, fight.driver).play(listed(plan.steps))
        except (ContentError, RuleError, SheetError):
            self._tried |= probe.sites
            return None
        probe.sites.discard(NO_SITE)
        reached = (
            len(probe.sites & self._sentences)
            if self._sentences
            else bool(probe.rules & {*self._own} or probe.sites)
        )
        return Exchange(reached, len(probe.sites), account)

    def best_from(self, usual: Matchup) -> Matchup:
        """An effect needs a bearer, who may be on either side."""
        rules, kind = self._compiled.rules, self._key[0]
        starts = (
            [usual.giving(*one) for one in bearers_of(rules, self._key)] if kind in _BORNE else []
        )
        starts = [*starts[::-1], *(replace(x, is_played_out=True) for x in starts)] or [usual]
        if kind == "maneuver" and usual.attack == self._key[1]:
            # Whom it asks for may be no victim, but a mount or a friend.
            plain = suggested(self._compiled, ("", "")).attack
            starts.append(replace(usual, attack=plain, opening=usual.attack))
        if kind == "quality":
            usual = (
                usual
                if usual.weapon
                else replace(usual, weapon=suggested(self._compiled, ("", "")).weapon).giving(
                    *next(bearers_of(rules, self._key))
                )
            )
            starts = [usual, replace(usual, is_target_armed=True)]
        return self._improved(max(starts, key=self._score))

    def _improved(self, matchup: Matchup) -> Matchup:
        """Takes any one change that shows more of the rule, until none does."""
        best, tries = self._score(matchup), 0
        while self.can_tell and best[0] < max(len(self._sentences), 1):
            for other in self._changes_to(matchup, is_thorough=best[0] <= 0):
                if (tries := tries + 1) > _MOST_TRIES:
                    return matchup
                if (score := self._score(other)) > best:
                    matchup, best = other, score
                    break
            else:
                break
        return self._plainest(matchup, best[0])

    def _score(self, matchup: Matchup) -> tuple[int, int]:
        """Where it is refused, getting further through its requirements counts."""
        self._tried.clear()
        return found[:2] if (found := self.exchange(matchup)) else (-1, len(self._tried))

    def _plainest(self, matchup: Matchup, reached: int) -> Matchup:
        """Without what brought the rule no more into play."""
        for one in (x for x in matchup.given if x[1].rpartition(".")[2] != self._key[1]):
            without = replace(matchup, given=tuple(x for x in matchup.given if x != one))
            matchup = without if self._score(without)[0] >= reached else matchup
        return matchup

    def _changes_to(self, matchup: Matchup, is_thorough: bool) -> Iterator[Matchup]:
        """First what the rule itself reads. Other maneuvers and weapons are the last resort."""
        rules, choices = self._compiled.rules, choices_for(self._compiled)
        if matchup.attack != self._key[1] and (is_thorough or matchup.opening):
            yield from (replace(matchup, attack=one) for one in list(choices["attack"])[:_FEW])
        if matchup.opening:
            yield replace(matchup, is_target_armed=True)
            yield from (replace(matchup, opener=x) for x in SIDES if x != matchup.opener)
        hinted = (one for one in suggested_by(rules, self._own) if one not in matchup.given)
        yield from (matchup.giving(*one) for one in hinted)
        if not is_thorough:
            return
        yield replace(matchup, is_played_out=True)
        yield replace(matchup, is_target_armed=True)
        yield from (replace(matchup, distance=one) for one in _DISTANCES)
        for part in ("attack", "answer", "weapon", "opening"):
            if getattr(matchup, part) != self._key[1]:
                yield from (
                    matchup.having({part: one}) for one in list(choices[part])[:_MOST_WEAPONS]
                )
