"""A whole search, and what it found: measured afresh, by the very tactics that it prints."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from ..._load.nodes import Scalar
from ..._load.packs import Pack
from ..._lower.probes import Probes
from ..._model.rules import RuleKey
from ..._pipeline.compiling import Playable
from ..._prose.text import capitalized, flattened, unlinked, words_of
from ..contests.arena import Arena, Bout, Contest, Runner, in_parts
from ..contests.series import Series, difference, wins_of
from ..examples.probing import Probe
from ..odds.inquiry import Inquiry
from ..odds.statistics import Estimate
from ..odds.sweeps import with_plays, with_sections
from ..plays import Play
from .racing import Search, until

# When scouting and searching must end, as shares of the time. The rest is for measuring.
_SCOUTING, _SEARCHING = 0.1, 0.75
_FEWEST_FIGHTS, _MOST_FIGHTS, _FIGHTS_WATCHED, _MOST_RULES_NAMED = 200, 4000, 30, 8
_LEANED_ON = ("maneuver", "intention", "condition", "quality", "trait", "passive")


@dataclass
class Finding:
    """With no gain, it has only the figures of `before`, and what was not tried."""

    before: Estimate
    after: Estimate
    fights: int
    # Those that were never legal in the fights of the search, by name.
    never_legal: list[str]
    gain: Estimate | None = None
    tactics: dict[str, Any] = field(default_factory=dict)
    # The tactics that each sheet must name, and the sentences of each of those.
    sheets: dict[str, str] = field(default_factory=dict)
    sentences: dict[str, list[str]] = field(default_factory=dict)
    # What the side then uses; and by name, the rules that come into play as they did not before.
    maneuvers: list[str] = field(default_factory=list)
    leans_on: dict[RuleKey, str] = field(default_factory=dict)


class Hunt:
    def __init__(self, contest: Contest, inquiry: Inquiry, side: Scalar | None, seed: int) -> None:
        """For the first side, if none is named. Nobody looks ahead in its fights."""
        self._contest, self._inquiry, self._seed = contest, inquiry.without_lookahead(), seed
        self._case, sides = contest.add(self._inquiry), inquiry.sides
        self._side = sides[inquiry.sheets_of(side)[0]] if side else next(iter(sides.values()))
        self._sheets = [name for name in sides if sides[name] == self._side]
        self.search = Search(contest, self._case, inquiry.playable.rules, self._side, seed)
        self.is_searching = True
        self.finding: Finding | None = None

    def go(
        self, run: Runner, packs: list[Pack], seconds: float, is_stopped: Callable[[], bool]
    ) -> Iterator[None]:
        """Gives way often. Once `is_stopped`, it measures its best so far."""
        search, start = self.search, time.monotonic()

        def past(share: float) -> Callable[[], bool]:
            return lambda: is_stopped() or time.monotonic() - start > share * seconds

        yield from until(past(_SCOUTING), search.scout())
        yield from until(past(_SEARCHING), search.improve(run))
        self.is_searching = False
        pace = search.fights / (time.monotonic() - start)
        fights = min(max(int(pace * seconds / 60), _FEWEST_FIGHTS), _MOST_FIGHTS)
        yield from search.prune(run, min(fights, 400))
        yield from self._measure(packs, fights)

    def _series(self, contest: Contest, case: int, fights: int, series: Series) -> Iterator[None]:
        for played in contest.run_here(in_parts(Bout(case, self._seed, range(fights)), 25)):
            series.add(played)
            yield

    def _measure(self, packs: list[Pack], fights: int) -> Iterator[None]:
        inquiry, wins, (before, after) = self._inquiry, wins_of(self._side), (Series(), Series())
        game, play = inquiry.playable.game, self.search.best
        yield from self._series(self._contest, self._case, fights, before)
        arena = self._contest.arena(self._case)
        own = [one for one in arena.fight.combatants if one.side == self._side]
        unseen = (x for name, x in game.maneuvers.items() if name not in self.search.seen.legal)
        never_legal = [x.name for x in unseen if any(one.has_any(x.only_with) for one in own)]
        found = Finding(before.mean(wins), before.mean(wins), fights, sorted(never_legal))
        if play != Play():
            tactics, case = with_plays(inquiry, dict.fromkeys(self._sheets, play), "found")
            compiled = with_sections(packs, inquiry.playable.rules.language, {"tactics": tactics})
            number = (contest := Contest()).add(case := replace(case, playable=compiled))
            yield from self._series(contest, number, fights, after)
            if (gain := difference(wins, [(1, after), (-1, before)])).low > 0:
                found.after, found.gain, found.tactics = after.mean(wins), gain, tactics
                found.sheets = {one: case.tactics_of(one) for one in self._sheets}
                found.sentences = {
                    name: _sentences(compiled, name) for name in found.sheets.values()
                }
                found.maneuvers = after.totals.used_by(self._side)
                found.leans_on = self._leaned_on(compiled, contest, number)
        self.finding = found

    def _leaned_on(self, compiled: Playable, contest: Contest, case: int) -> dict[RuleKey, str]:
        """Those with a part that works in most fights with the play, and seldom without."""
        heads = {key: rule.head for key, rule in compiled.rules.by_key.items()}
        wanted = {key for key, head in heads.items() if key[0] in _LEANED_ON and not head.is_hidden}
        probes, probe = Probes(wanted), Probe()
        game = compiled.instrumented(probes=probes, probe=probe)
        rule_of: dict[object, RuleKey] = {number: x.rule for x, number in probes.sites.items()}
        counts = Counter[object]()
        for sign, one in ((1, contest.cases[case]), (-2, self._contest.cases[self._case])):
            arena = Arena(game, compiled.reach, one)
            for number in range(_FIGHTS_WATCHED):
                probe.sites.clear()
                probe.rules.clear()
                arena.play(Bout(case, self._seed, range(number, number + 1)))
                counts.update(dict.fromkeys([*probe.sites, *probe.rules], sign))
        parts = [part for part, times in counts.most_common() if times > _FIGHTS_WATCHED / 2]
        keys = [key for key in heads if key in wanted & {rule_of.get(x, x) for x in parts}]
        keys.sort(key=lambda key: _LEANED_ON.index(key[0]))
        return {key: capitalized(words_of(heads[key].name)) for key in keys[:_MOST_RULES_NAMED]}


def _sentences(compiled: Playable, tactics: str) -> list[str]:
    entry = compiled.wording().fresh_entry(compiled.rules.by_key["tactics", tactics])
    return [unlinked(flattened(one)) for one in entry.mechanics]
