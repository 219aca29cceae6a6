"""Coverage and mutation: what the examples reach, and which changes they would notice."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from fractions import Fraction
from typing import Any

from ..._base.progress import tracked
from ..._base.source import Source
from ..._load.assets import is_a_spreadsheet
from ..._lower.probes import SWAPS, Probes, Site
from ..._model.expressions import Member
from ..._model.folding import OPERATORS
from ..._model.layout import slots_in
from ..._model.rules import Head, RuleKey, Tactics
from ..._model.types import MANEUVER_TYPE, Type
from ..._model.walking import find, walk
from ..._pipeline.compiling import Compiled
from .running import run_example
from .scenarios import Example

# As in folding, except where generated code differs: `and` and `or` are given thunks.
_OPERATIONS: Mapping[str, Callable[..., Any]] = {
    **OPERATORS,
    "/": lambda dividend, divisor: Fraction(dividend) / divisor,
    "and": lambda left, right: left() and right(),
    "or": lambda left, right: left() or right(),
    "min": lambda *values: min(values[0], default=0) if len(values) == 1 else min(values),
    "max": lambda *values: max(values[0], default=0) if len(values) == 1 else max(values),
    "any": any,
    "all": all,
}


class Probe:
    """What probed code calls. `mutant` is the number of the one site that is switched on."""

    def __init__(self) -> None:
        self.mutant = -1
        self.sites: set[int] = set()
        self.rules: set[RuleKey] = set()

    def _is_mutant(self, site: int) -> bool:
        self.sites.add(site)
        return site == self.mutant

    def shift(self, site: int, value: Any, by: int) -> Any:
        return value + by if self._is_mutant(site) else value

    def flip(self, site: int, value: bool) -> bool:
        return value != self._is_mutant(site)

    def apply(self, site: int, name: str, *operands: Any) -> Any:
        return _OPERATIONS[SWAPS[name] if self._is_mutant(site) else name](*operands)

    def keeps(self, site: int, rule: RuleKey) -> bool:
        self.rules.add(rule)
        return not self._is_mutant(site)

    def branch(self, if_true: int, if_false: int, test: bool) -> bool:
        self.sites.add(if_true if test else if_false)
        return test

    def reach(self, site: int) -> None:
        self.sites.add(site)

    def see(self, rule: RuleKey, value: Any, only_if_true: bool = False) -> Any:
        if value or not only_if_true:
            self.rules.add(rule)
        return value

    def see_named(self, kind: str, name: str) -> str:
        self.rules.add((kind, name))
        return name


class Survey:
    """Runs passing examples on probed rules, and judges the rules of some files by them."""

    def __init__(
        self, compiled: Compiled, examples: list[Example], judged: Collection[Source]
    ) -> None:
        self._compiled, self._judged, self._probe = compiled, judged, Probe()
        probes = Probes()
        self._game = compiled.instrumented(probes=probes, probe=self._probe)
        self._sites = {
            number: site for site, number in probes.sites.items() if site.span.source in judged
        }
        self._reaching: dict[int, list[Example]] = {}
        for example in examples:
            self._probe.sites.clear()
            self._probe.rules |= run_example(compiled, self._game, example).data_used
            for site in self._probe.sites:
                self._reaching.setdefault(site, []).append(example)
        self._reached = set(self._probe.rules)

    def uncovered_rules(self) -> list[Head]:
        rules = self._compiled.rules.by_key
        reached = set(self._reached)
        for tactics in (
            one for one in self._compiled.rules.tactics if one.head.key in self._reached
        ):
            followed = self._compiled.rules.followed(tactics)
            reached |= {one.head.key for one in followed if isinstance(one, Tactics)}
        # A table that is rolled on or picked from runs as a procedure of its own.
        reached |= {("table", name) for kind, name in self._reached if kind == "procedure"}
        # A list of names has nothing to run: it counts when a rule that ran uses it.
        for key in self._reached & set(rules):
            for node in walk(rules[key]):
                kind = getattr(node, "type", None)
                if isinstance(kind, Type):
                    reached.add(("choice", (kind.entry or kind).name))
                elif kind:
                    reached.add(("choice", MANEUVER_TYPE))
        reached |= self._only_printed()
        return [
            rule.head
            for key, rule in rules.items()
            if key not in reached and rule.head.span.source in self._judged
            if not is_a_spreadsheet(rule.head.span.source.inside)
        ]

    def _only_printed(self) -> set[RuleKey]:
        """The narrator's traits, and the stats that only a stat block reads."""
        rules = self._compiled.rules
        lines = (line for part in rules.layout.stat_block or () for line in part.lines)
        read = {one.name for one in find(Member, list(rules.by_key.values()))}
        shown = {("stat", x.id) for line in lines for x in slots_in(line) if x.id not in read}
        heads = (one.head for one in rules.effects)
        return shown | {one.key for one in heads if one.kind == "trait" and not one.is_automated}

    def untaken_branches(self) -> list[Site]:
        return _by_place(
            site
            for number, site in self._sites.items()
            if site.is_branch and number not in self._reaching
        )

    @property
    def mutants(self) -> dict[int, Site]:
        return {number: site for number, site in self._sites.items() if not site.is_branch}

    def survivors(self) -> list[Site]:
        return _by_place(self._surviving())

    def _surviving(self) -> Iterator[Site]:
        for number, site in tracked("mutants", self.mutants.items()):
            self._probe.mutant = number
            # The examples beside a rule are the likeliest to notice, so they go first.
            stem = site.span.source.path.rsplit(".", 1)[0]
            reaching = sorted(
                self._reaching.get(number, ()),
                key=lambda one: not one.span.source.path.startswith(stem),
            )
            if not any(map(self._notices, reaching)):
                yield site
        self._probe.mutant = -1

    def _notices(self, example: Example) -> bool:
        try:
            return bool(run_example(self._compiled, self._game, example).errors)
        except (ArithmeticError, TypeError, AttributeError):
            # A mutant was never type-checked, so it may break outright.
            return True


def _by_place(sites: Iterator[Site]) -> list[Site]:
    return sorted(
        sites, key=lambda site: (site.span.source.path, site.span.line, site.span.column, site.kind)
    )
