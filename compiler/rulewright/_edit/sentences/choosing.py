"""Finds among a part's offers those that some words mean, and that would be sound."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from rulewright_runtime.tooling import fold, words_in

from ..._base.data import catalog
from ..._prose.text import capitalized, unlinked
from ..data import Path
from .editing import Editing
from .outline import mechanics_of
from .parts import Line, Offer, line_at
from .spare_names import names_given, tidied, words_used

# How many offers are worded in one call, so that no call keeps an edit waiting.
_AT_A_TIME = 100
_LONGEST_LABEL = 260
# In letters: two words are taken for one if they differ only in so short an ending.
_ENDING, _SHORTEST_STEM = 3, 4


def number_in(query: str) -> int | None:
    found = re.search(r"(?<![\w])[0-9]{1,4}(?![0-9])", query)
    return int(found[0]) if found else None


def _words(text: str) -> list[str]:
    """With the sign of a figure, but not its size."""
    signed = (
        re.sub(r"([+−-])\s?[0-9X]+", lambda x: " plus0 " if x[1] == "+" else " minus0 ", text)
        if re.search(r"(?<!\w)[+−-]\s?[0-9X]", text)
        else text
    )
    return [fold(word) for word in words_in(re.sub(r"(?<![^\W\d])(?<!s)[0-9]+", " ", signed))]


def _as_printed(query: str) -> str:
    """ "5 or more" is "at least 5", and would otherwise find "more than 5"."""
    words = catalog("workbench_rules")
    for key in ("at_least", "at_most", "minus"):
        printed, *others = words(f"same.{key}").split(", ")
        query = re.sub(rf"\b({'|'.join(others)})\b ?", f"{printed} ", query, flags=re.I)
    return query


def _is_a_form_of(typed: str, word: str) -> bool:
    stem = max(_SHORTEST_STEM, min(len(typed), len(word)) - _ENDING + 1, len(typed) - _ENDING)
    return word.startswith(typed) or (len(typed) >= stem and word.startswith(typed[:stem]))


class Choice:
    def __init__(self, editing: Editing, offer: Offer, worded: dict[str, str]) -> None:
        self._editing, self.offer, self._worded = editing, offer, worded

    @cached_property
    def is_sound(self) -> bool:
        """And changes something."""
        if self.offer.body is None:
            return True
        body = self.offer.body()
        return body != self._editing.roomy.body and self._editing.could_be(body)

    @cached_property
    def label(self) -> str:
        if (label := self.offer.label) is not None:
            return unlinked(label if isinstance(label, str) else label())
        assert self.offer.body is not None
        body, at = _just_enough(self.offer.body(), self.offer.at)
        if (key := repr((body, at, self._editing.at(("name",))))) not in self._worded:
            line = (tried := self._editing.if_sound(body)) and line_at(mechanics_of(tried), at)
            self._worded[key] = unlinked(whole(line)) if line else ""
        return self._worded[key]

    @cached_property
    def group(self) -> str:
        group = self.offer.group
        return capitalized(unlinked(group if isinstance(group, str) else group()))

    @cached_property
    def words(self) -> tuple[list[str], list[str]]:
        return _words(self.label), _words(self.offer.keywords)

    def misses(self, typed: list[str]) -> tuple[float, int]:
        """How badly it fits, and how many other words it has."""
        own, others = self.words
        if self.offer.more and typed[: len(own)] == own:
            return -1, len(own)
        costs = (
            0
            if one in own
            else 0.1
            if any(_is_a_form_of(one, x) for x in own)
            else 0.4
            if any(_is_a_form_of(one, x) for x in others)
            else 1
            if len(one) > _ENDING
            else 0.3
            for one in typed
        )
        return sum(costs), len(own)


def left_over(choice: Choice, query: str) -> str:
    """Of "if the attack hits, it falls", what the list after "If…" is to look for."""
    own = choice.words[0]
    is_led_by_it = choice.offer.more and _words(query)[: len(own)] == own
    return " ".join(query.partition(",")[0].split()[len(own) :]) if is_led_by_it else ""


def _just_enough(body: Any, at: Path) -> tuple[Any, Path]:
    """Of a rule, what it takes to word one line. Hundreds are worded for one list."""
    needed = ("params", "inputs", "level", "level_type", "carries", "when", "as", "if", "of")
    if at[0] in ("modify", "triggers", "forbid", "includes", "immune"):
        return {key: body[key] for key in (*needed, at[0]) if key in body}, at
    if at[0] != "steps":
        return body, at
    *before, own = body["steps"][: int(at[1]) + 1]
    kept, words = [own], words_used(own)
    for step in reversed(before):
        if not words.isdisjoint(names_given(step)) or "slots" in step:
            kept, words = [step, *kept], words | words_used(step)
    lean = {key: body[key] for key in (*needed, "cost") if key in body}
    return lean | {"steps": kept}, ("steps", len(kept) - 1, *at[2:])


def whole(line: Line) -> str:
    """With the sentence that it leads into, if there is just one."""
    inner = [one for block in line.blocks() for one in block.lines]
    return " ".join([line.say(), *map(whole, inner if not inner[1:] else ())])


class Menu:
    def __init__(self, editing: Editing, offers: Iterator[Offer], known: dict[str, str]) -> None:
        """`known` has the sentences that earlier lists of this rule have worded."""
        ranked = sorted(offers, key=lambda one: one.rank)
        self.choices, self._known = [Choice(editing, x, known) for x in ranked], known
        self._worded = 0

    @property
    def is_worded(self) -> bool:
        return self._worded >= len(self.choices)

    def word_more(self) -> None:
        cost = 0.0
        while cost < _AT_A_TIME and not self.is_worded:
            count, _ = len(self._known), self.choices[self._worded].words
            self._worded, cost = self._worded + 1, cost + (len(self._known) - count or 0.2)

    @property
    def groups(self) -> list[str]:
        return list(
            dict.fromkeys(
                filter(None, (one.group for one in self.choices[: self._worded] if one.label))
            )
        )

    def found(self, query: str, group: str = "") -> Iterator[tuple[int, Choice]]:
        """The best first, each with its place among all."""
        typed = _words(_as_printed(query))
        among = [
            (place, one)
            for place, one in enumerate(self.choices[: self._worded])
            if 0 < len(one.label) <= _LONGEST_LABEL and group in ("", one.group)
        ]
        if typed:
            fits = {place: one.misses(typed) for place, one in among}
            among = [pair for pair in among if fits[pair[0]][0] < max(1, len(typed) / 2)]
            among.sort(key=lambda pair: (round(fits[pair[0]][0], 1), fits[pair[0]][1] // 3))
        seen = set()
        for place, one in among:
            if one.label not in seen and one.is_sound:
                seen.add(one.label)
                yield place, one


def finished(editing: Editing, body: Any) -> Editing:
    """The rule as it is to be written, with no name to spare."""
    tried = editing.as_if(body)
    if tried.trial.errors:
        return tried
    tidy = tidied(editing.compiled, editing.body, editing.rule, body, tried.rule)
    level = tidy.get("level")
    if level in words_used(editing.body, ("level",)) - words_used(tidy, ("level",)):
        flat = {key: one for key, one in tidy.items() if key != "level"}
        tidy = flat if editing.could_be(flat) else tidy
    return tried if tidy == body else editing.if_sound(tidy) or tried
