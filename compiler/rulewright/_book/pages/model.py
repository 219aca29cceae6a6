"""The book, whatever its format: chapters of entries, tables and examples; and its appendices."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from rulewright_runtime.tooling import Phrases, fold

from ..._model.layout import Layout, Picture
from ..._model.rules import RuleKey
from ..._prose.text import Entry, Grid


class ListedRow(NamedTuple):
    key: RuleKey
    cells: tuple[str, ...]
    notes: str


class Figure(NamedTuple):
    """Of a creature, in the table that finds it."""

    text: str
    order: float | None


@dataclass(frozen=True)
class Listing:
    """Rules that print a row each. With no headings, each is a name and its notes."""

    headings: tuple[str, ...]
    rows: tuple[ListedRow, ...]
    # What its rows have in common, and what they are called together.
    title: str = ""
    shared: str = ""

    @property
    def is_only_names(self) -> bool:
        return not any(row.cells or row.notes for row in self.rows)


@dataclass(frozen=True)
class WorkedExample:
    """What comes of running the rules: the account of one run, or a table of chances."""

    title: str
    prose: tuple[str, ...]
    # Each line of its run, with how deep inside other lines it is.
    account: tuple[tuple[int, str], ...]
    grid: Grid | None = None


@dataclass(frozen=True)
class Chapter:
    title: str
    prose: tuple[str, ...]
    picture: Picture | None
    parts: tuple[Entry | Listing | WorkedExample, ...]


class Credit(NamedTuple):
    title: str
    prose: tuple[str, ...]


@dataclass(frozen=True)
class Book:
    title: str
    subtitle: str
    version: str
    prose: tuple[str, ...]
    chapters: tuple[Chapter, ...]
    # Every rule that prints, in order, those in listings included.
    entries: tuple[Entry, ...]
    # Those of the layout's appendices that have something in them, and `removed`.
    appendices: tuple[str, ...]
    intentions: Grid | None
    removed: tuple[str, ...]
    credits: tuple[Credit, ...]
    layout: Layout
    words: Phrases
    # The headings of the table that finds creatures, and its rows by their ids.
    finder: tuple[list[str], dict[str, list[Figure]]]

    @cached_property
    def by_key(self) -> dict[RuleKey, Entry]:
        return {entry.key: entry for entry in self.entries}

    @cached_property
    def index(self) -> list[tuple[str, list[Entry]]]:
        """The entries under each letter."""
        ordered = sorted(self.entries, key=lambda entry: (fold(entry.title), entry.key))
        by_letter = groupby(ordered, lambda entry: fold(entry.title)[:1].upper())
        return [(letter, list(entries)) for letter, entries in by_letter]

    @cached_property
    def pictures(self) -> dict[Picture, str]:
        """Each picture's file name. A pack has no say in it."""
        every = (self.layout.cover, *(chapter.picture for chapter in self.chapters))
        found = dict.fromkeys(picture for picture in every if picture)
        return {one: f"picture-{number}.{one.format}" for number, one in enumerate(found, 1)}

    @property
    def picture_files(self) -> dict[str, bytes]:
        return {name: picture.data for picture, name in self.pictures.items()}


def anchor(key: RuleKey) -> str:
    return f"{key[0]}-{key[1]}"
