"""The turn on one page: who goes first, what a turn gives, and what that can be spent on."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from ..._model.folding import fold
from ..._model.rules import Action, Effect, Price, RuleKey
from ..._model.types import ANY_MANEUVER, MANEUVER_TYPE
from ..._prose.entries import Wording
from ..._prose.text import Clause, Entry, Grid, capitalized, emphatic, link, words_of
from .articles import length_of, run_in
from .model import Chapter, Passage, paragraph
from .summaries import slots_of

# In letters.
_LONGEST_SUMMARY = 500


class TurnPage:
    def __init__(self, wording: Wording, printed: Mapping[RuleKey, Entry]) -> None:
        self._wording, self._rules, self._words = wording, wording.rules, wording.words
        self._printed, slots = printed, slots_of(wording.rules)
        self._slots = [
            one.head.id
            for one in self._rules.in_order()
            if one.head.kind == "resource" and one.head.id in slots
        ]

    def chapter(self, intentions: Grid | None) -> Chapter | None:
        if not (maneuvers := list(self._maneuvers())):
            return None
        parts = [*self._rules_deciding("order"), *self._what_a_turn_gives()]
        parts += [x for key in self._chosen() for x in self._summary(key)]
        parts += self._rules_deciding("out")
        if intentions:
            parts += [self._heading("intentions"), Passage("marks", Clause("", grid=intentions))]
        parts += [self._heading("maneuvers"), *maneuvers]
        return Chapter(self._words("book.turn"), (), None, tuple(parts), "turn")

    def _heading(self, key: str) -> Passage:
        return Passage("heading", Clause(self._words(f"book.{key}")))

    def _summary(self, key: RuleKey) -> list[Passage]:
        """Of a long rule, only its text."""
        if (entry := self._printed.get(key)) is None:
            return []
        if entry.prose and length_of(entry) > _LONGEST_SUMMARY:
            entry = replace(entry, facts=(), mechanics=(), grid=None)
        return [run_in(entry, link(key, entry.title))]

    def _rules_deciding(self, what: str) -> list[Passage]:
        keys = (one.head.key for one in self._rules.values.values() if one.decides == what)
        return [
            x
            for key in keys
            if key not in (self._rules.layout.turn or ())
            for x in self._summary(key)
        ]

    def _chosen(self) -> tuple[RuleKey, ...]:
        """By default, the limits on maneuvers that are written beside what pays for them."""
        if self._rules.layout.turn is not None:
            return self._rules.layout.turn
        files = [self._rules.stats[name].head.span.source for name in self._slots]
        return tuple(
            one.head.key
            for one in self._rules.in_order()
            if isinstance(one, Effect) and one.head.kind == "passive"
            if one.head.span.source in files and any(x.what == ANY_MANEUVER for x in one.bans)
        )

    def _what_a_turn_gives(self) -> Iterator[Passage]:
        keys = [("resource", name) for name in self._slots]
        entries = [
            self._printed.get(key) or self._wording.entry(self._rules.by_key[key]) for key in keys
        ]
        for when, alike in groupby(
            entries, lambda one: "".join(x.text for x in one.facts if x.key == "reset")
        ):
            yield paragraph(self._words("turn.renewed", when=when))
            yield Passage("list", Clause("", tuple(map(self._slot, alike))))

    def _slot(self, entry: Entry) -> Clause:
        stat = self._rules.stats[entry.key[1]]
        amount = (
            self._wording.say.closed(self._wording.say(stat.start), False) if stat.start else "1"
        )
        name = (
            link(entry.key, capitalized(entry.title))
            if entry.key in self._printed
            else capitalized(entry.title)
        )
        title = name if amount == "1" else self._words("turn.amount", name=name, amount=amount)
        facts = tuple(one for one in entry.facts if one.key == "stand_in")
        return run_in(replace(entry, facts=facts), title).inner[0].clause

    def _maneuvers(self) -> Iterator[Passage]:
        """A list for each type, with those of one cost together."""
        types = {**self._rules.choices.get(MANEUVER_TYPE, {})}
        types[""] = self._words("book.other_maneuvers") * bool(types)
        found: dict[str, dict[tuple[int, str], list[str]]] = {name: {} for name in types}
        for key, entry in self._printed.items():
            if isinstance(rule := self._rules.by_key[key], Action) and key[0] == "maneuver":
                found[rule.type].setdefault(self._cost(rule), []).append(link(key, entry.title))
        for name, by_cost in found.items():
            lines = (
                Clause(f"{emphatic(capitalized(cost) + ':')} {', '.join(names)}.")
                for (_, cost), names in sorted(by_cost.items())
            )
            if by_cost and types[name]:
                yield Passage("heading", Clause(capitalized(words_of(types[name]))), level=2)
            yield from [Passage("list", Clause("", tuple(lines)))] if by_cost else ()

    def _cost(self, maneuver: Action) -> tuple[int, str]:
        """In what a turn gives, after its place among other costs."""
        prices = [one for one in maneuver.prices if any(x in self._slots for x, _ in one.amounts)]
        if not (ways := [[x for x, _ in one.amounts if x in self._slots] for one in prices]):
            has_a_price = any(
                x != maneuver.limit for one in maneuver.prices for x, _ in one.amounts
            )
            return 3 * len(self._slots), self._words(
                "turn.other_cost" if has_a_price else "turn.free"
            )
        said = [
            " + ".join(self._amount(one, x) for x in way)
            for one, way in zip(prices, ways, strict=True)
        ]
        others = (x for one in maneuver.prices if one not in prices for x in one.amounts[:1])
        said += (
            words_of(self._rules.stats[name].head.name)
            for name, _ in others
            if name != maneuver.limit
        )
        is_mixed = len(ways) > 1 or len(ways[0]) > 1
        rank = self._slots.index(ways[0][0]) + len(self._slots) * is_mixed
        return rank, self._words.join(dict.fromkeys(said), "or")

    def _amount(self, price: Price, slot: str) -> str:
        name, amount = words_of(self._rules.stats[slot].head.name), fold(dict(price.amounts)[slot])
        is_counted = amount is not None and slot in self._wording.index.spent_in_numbers
        return self._words("entry.amount", amount=amount, what=name) if is_counted else name
