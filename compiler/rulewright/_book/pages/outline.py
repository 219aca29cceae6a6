"""Mechanics as indented lines, for Markdown and for the terminal."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ..._prose.text import Clause, Entry, Grid

Words = Callable[[str], str]
Table = Callable[[Grid], list[str]]


def whole_of(entry: Entry) -> Clause:
    """Its mechanics as one clause. A lone step needs no number."""
    if len(entry.mechanics) == 1:
        return entry.mechanics[0]
    return Clause("", entry.mechanics, None, 1 if entry.are_steps else None)


def outline(clause: Clause, words: Words, table: Table) -> list[str]:
    return [*[words(clause.line)] * bool(clause.line), *_under(clause, words, table)]


def _under(clause: Clause, words: Words, table: Table) -> Iterator[str]:
    for number, one in enumerate(clause.inner, clause.counts_from or 0):
        mark = "- " if clause.counts_from is None else f"{number}. "
        yield mark + words(one.line)
        yield from (line and " " * len(mark) + line for line in _under(one, words, table))
    yield from ["", *table(clause.grid), ""] if clause.grid else []
