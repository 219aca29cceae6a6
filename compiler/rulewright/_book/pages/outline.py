"""Mechanics as indented lines, for Markdown and for the terminal."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ..._prose.text import Clause, Entry, Grid

Words = Callable[[str], str]
Table = Callable[[Grid], list[str]]


def outline(entry: Entry, words: Words, table: Table) -> list[str]:
    if entry.is_one_sentence:
        return [words(entry.mechanics[0].line)]
    return list(_listed(entry.mechanics, entry.are_steps, words, table))


def _listed(
    clauses: tuple[Clause, ...], numbered: bool, words: Words, table: Table
) -> Iterator[str]:
    for number, clause in enumerate(clauses, 1):
        mark = f"{number}. " if numbered else "- "
        yield mark + words(clause.line)
        inner = [
            *_listed(clause.inner, False, words, table),
            *(["", *table(clause.grid), ""] if clause.grid else []),
        ]
        yield from (line and " " * len(mark) + line for line in inner)
