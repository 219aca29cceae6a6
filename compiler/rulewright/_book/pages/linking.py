"""Links from an author's own sentences to the rules that their logic uses."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ..._model.rules import Head, RuleKey
from ..._prose.text import Clause, Entry, Fact, Grid, link, runs, words_of

_LOOKED_UP_IN_PLAY = ("condition", "quality", "maneuver", "item", "table")
_FIGURES = ("stats", "computed")
# Facts that list the members of a choice, which may be spelt like rules.
_LISTS = ("type", "allows")
# In letters: how much of the end of a word may change with its case or number.
_ENDING, _SHORTEST_STEM = 2, 4


class Sought(NamedTuple):
    """What stands for each rule in a sentence, and the rules that have their link already."""

    patterns: dict[RuleKey, re.Pattern[str]]
    linked: set[RuleKey]


@lru_cache(maxsize=4096)
def _inflected(name: str, any_case: bool = True) -> re.Pattern[str]:
    def forms(word: str) -> str:
        if len(word) < _SHORTEST_STEM:
            return re.escape(word)
        stem = word[: max(len(word) - _ENDING, _SHORTEST_STEM - (not word.isascii()))]
        if word.isascii() and word[-1] not in "aeos":
            return f"{re.escape(word)}(?:e?s)?"
        rest = len(word) - len(stem)
        return rf"{re.escape(stem)}\w{{{max(rest - 1, 0)},{rest + _ENDING}}}"

    words = " ".join(map(forms, words_of(name).split()))
    return re.compile(rf"(?<![\w-]){words}(?![\w-])", re.IGNORECASE * any_case)


def notation_pattern(notations: Iterable[str]) -> re.Pattern[str]:
    marks = sorted({re.escape(one.partition("{n}")[2]) for one in notations}, key=len, reverse=True)
    return re.compile(rf"(?<!\w)[+−][0-9X]+(?:{'|'.join(marks)})(?!\w)")


class Linker:
    """`notations` are by the rule that says what they mean."""

    def __init__(
        self, printed: Mapping[RuleKey, Head], notations: Mapping[RuleKey, list[str]]
    ) -> None:
        self._printed = printed
        self._notations = {
            key: notation_pattern(one) for key, one in notations.items() if key in printed
        }
        uses = Counter(head.name for head in printed.values())
        titled = (x for x in printed.values() if x.name[:1].isupper() and uses[x.name] == 1)
        self._titled = {head.key: head.name for head in titled if head.kind != "creature"}

    def entry(self, entry: Entry, named: Collection[RuleKey]) -> Entry:
        """`named` are the rules that its logic names. Each gets a link, the first time."""
        names = {key: self._printed[key].name for key in named if key in self._printed}
        longest_first = sorted(names, key=lambda key: -len(names[key]))
        sought = Sought({key: _inflected(names[key]) for key in longest_first}, links_in(entry))
        notations = Sought(self._notations, {entry.key})

        def line(text: str) -> str:
            return self._line(self._line(text, sought), notations)

        def clause(one: Clause) -> Clause:
            return Clause(
                line(one.line), tuple(map(clause, one.inner)), one.grid and self.grid(one.grid)
            )

        def fact(one: Fact) -> Fact:
            if entry.key[0] == "creature" and one.key in _FIGURES:
                return one._replace(text=self.kept(_sparsely(one.text)))
            return one._replace(text=self.kept(one.text) if one.key in _LISTS else line(one.text))

        # The mechanics come first, since a word is likelier to mean the rule there.
        mechanics, facts = tuple(map(clause, entry.mechanics)), tuple(map(fact, entry.facts))
        return replace(
            entry,
            facts=facts,
            prose=tuple(
                self.kept(x) if mechanics and not _has_a_capital(x) else line(x)
                for x in entry.prose
            ),
            mechanics=mechanics,
            grid=entry.grid and self.grid(entry.grid),
            block=tuple(one._replace(text=self.kept(_sparsely(one.text))) for one in entry.block),
            rulings=tuple(map(self.kept, entry.rulings)),
        )

    def free_text(self, lines: Iterable[str]) -> tuple[str, ...]:
        """Where no logic says what is meant, only a name with its capital is taken for a rule."""
        lines = tuple(lines)
        whole = " ".join(lines)
        names = {
            key: name for key, name in self._titled.items() if name[: _SHORTEST_STEM - 1] in whole
        }
        patterns = {
            key: re.compile(rf"(?<=[^.!?] ){_inflected(names[key], False).pattern}")
            for key in sorted(names, key=lambda x: -len(names[x]))
        }
        sought = Sought(patterns, set())
        return tuple(self._line(line, sought) for line in lines)

    def grid(self, grid: Grid) -> Grid:
        rows = tuple(tuple(map(self.kept, row)) for row in grid.rows)
        return replace(grid, headings=tuple(map(self.kept, grid.headings)), rows=rows)

    def kept(self, line: str) -> str:
        """Without its links to rules that do not print."""
        return "".join(link(key, x) if key and key in self._printed else x for x, key in runs(line))

    def _line(self, line: str, sought: Sought) -> str:
        parts = []
        for text, linked in runs(line):
            done, taken = 0, dict[range, RuleKey]()
            # The longest names come first, and keep shorter ones from being found inside them.
            for key, pattern in () if linked else sought.patterns.items():
                for found in pattern.finditer(text):
                    if not any(x.start < found.end() and found.start() < x.stop for x in taken):
                        taken[range(*found.span())] = key
            for place in sorted(taken, key=lambda one: one.start):
                if taken[place] not in sought.linked:
                    sought.linked.add(taken[place])
                    parts += [
                        text[done : place.start],
                        link(taken[place], text[place.start : place.stop]),
                    ]
                    done = place.stop
            parts.append(link(linked, text) if linked else text[done:])
        line = "".join(parts)
        return self.kept(line)


def _has_a_capital(line: str) -> bool:
    """Past the start of a sentence, so that it may be naming a rule."""
    return any(found[1].isupper() for found in re.finditer(r"[^.!?] (\w)", line))


def links_in(entry: Entry) -> set[RuleKey]:
    def lines_of(clause: Clause) -> list[str]:
        cells = [cell for row in clause.grid.rows for cell in row] if clause.grid else []
        return [clause.line, *cells, *(x for one in clause.inner for x in lines_of(one))]

    lines = [*entry.prose, *(one.text for one in entry.facts)]
    lines += lines_of(Clause("", entry.mechanics, entry.grid))
    return {key for line in lines for _, key in runs(line) if key}


def _sparsely(line: str) -> str:
    """A stat block is dense, so it links only to what a referee would look up."""
    return "".join(
        link(key, x) if key and key[0] in _LOOKED_UP_IN_PLAY else x for x, key in runs(line)
    )
