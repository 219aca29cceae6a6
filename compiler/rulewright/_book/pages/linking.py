"""Links the names of rules in an author's own sentences, and drops links that lead nowhere."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..._model.rules import Head, RuleKey
from ..._prose.text import Clause, Entry, Fact, Grid, link, runs, words_of

# A one-word name of any other kind is too often just a word.
_KINDS_WITH_PLAIN_NAMES = ("condition", "resource")
_LOOKED_UP_IN_PLAY = ("condition", "quality", "maneuver", "item", "table")
_FIGURES = ("stats", "computed")
# Facts that list the members of a choice, which may be spelt like rules.
_LISTS = ("type", "allows")
# What follows a word that only starts a longer name, as in "Damage Bonus" or "Ring of Steel".
_MORE_OF_A_NAME = re.compile(r" (?:\w{2} )?(\w)")
_WORD = re.compile(r"\w+(?:-\w+)*")


class Linker:
    def __init__(self, heads: Sequence[Head]) -> None:
        self._printed = {head.key for head in heads}
        terms = [head for head in heads if _is_a_term(head)]
        uses = Counter(head.name for head in terms)
        self._keys: dict[str, RuleKey] = {}
        # For each first word, the lengths of the names that start with it, longest first.
        self._lengths: dict[str, dict[int, None]] = {}
        for head in sorted(terms, key=lambda head: -len(head.name)):
            if uses[head.name] == 1 and (first := _WORD.match(head.name)):
                self._keys.setdefault(name := words_of(head.name), head.key)
                self._lengths.setdefault(first[0], {})[len(name)] = None

    def entry(self, entry: Entry) -> Entry:
        seen = {entry.key}

        def clause(one: Clause) -> Clause:
            line = self._line(one.line, seen)
            return Clause(line, tuple(map(clause, one.inner)), one.grid and self.grid(one.grid))

        def fact(one: Fact) -> Fact:
            if entry.key[0] == "creature" and one.key in _FIGURES:
                return one._replace(text=self._line(_sparsely(one.text), None))
            return one._replace(text=self._line(one.text, None if one.key in _LISTS else seen))

        return replace(
            entry,
            facts=tuple(map(fact, entry.facts)),
            prose=tuple(self._line(line, seen) for line in entry.prose),
            mechanics=tuple(map(clause, entry.mechanics)),
            grid=entry.grid and self.grid(entry.grid),
            block=tuple(
                one._replace(text=self._line(_sparsely(one.text), None)) for one in entry.block
            ),
            rulings=tuple(self._line(line, seen) for line in entry.rulings),
        )

    def lines(self, lines: Iterable[str], adds: bool = True) -> tuple[str, ...]:
        seen: set[RuleKey] | None = set() if adds else None
        return tuple(self._line(line, seen) for line in lines)

    def grid(self, grid: Grid) -> Grid:
        rows = tuple(self.lines(row, adds=False) for row in grid.rows)
        return replace(grid, headings=self.lines(grid.headings, adds=False), rows=rows)

    def _line(self, line: str, seen: set[RuleKey] | None) -> str:
        """A name gains a link unless its rule is among those `seen` already."""
        parts = []
        for text, key in runs(line):
            if key is None:
                parts.append(text if seen is None else self._linked(text, seen))
            else:
                parts.append(link(key, text) if key in self._printed else text)
                if seen is not None:
                    seen.add(key)
        return "".join(parts)

    def _linked(self, text: str, seen: set[RuleKey]) -> str:
        parts, done, passed = [], 0, 0
        for word in _WORD.finditer(text):
            for length in self._lengths.get(word[0], ()) if word.start() >= passed else ():
                name = text[word.start() : (end := word.start() + length)]
                key = self._keys.get(name) if end <= len(text) else None
                if key and not text[end : end + 1].isalnum():
                    passed = end
                    if key not in seen and _is_meant(name, text[: word.start()], text[end:]):
                        parts += [text[done : word.start()], link(key, name)]
                        seen.add(key)
                        done = end
                    break
        return "".join([*parts, text[done:]])


def _sparsely(line: str) -> str:
    """A stat block is dense, so it links only to what a referee would look up."""
    return "".join(
        link(key, x) if key and key[0] in _LOOKED_UP_IN_PLAY else x for x, key in runs(line)
    )


def _is_a_term(head: Head) -> bool:
    is_distinct = head.name[:1].isupper() or " " in head.name
    return head.kind != "tactics" and (is_distinct or head.kind in _KINDS_WITH_PLAIN_NAMES)


def _is_meant(name: str, before: str, after: str) -> bool:
    """One word with a capital may just be starting a sentence, or a longer name."""
    if " " in name or not name[:1].isupper():
        return True
    more = _MORE_OF_A_NAME.match(after)
    return before.rstrip()[-1:] not in ".!?" and not (more and more[1].isupper())
