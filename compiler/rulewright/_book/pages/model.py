"""The book, whatever its format: chapters of articles, passages, tables and examples."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rulewright_runtime.tooling import Phrases

from ..._model.layout import Layout, Picture
from ..._model.rules import RuleKey
from ..._prose.text import Clause, Entry, Grid
from .alphabet import by_letter


@dataclass(frozen=True)
class Passage:
    """A `heading`, `paragraph`, `note`, `list`, `table`, `marks` or `picture`; or a `sidebar`, a
    `gallery` or a `rule` of others. A list is the clauses that its own clause leads into."""

    kind: str
    clause: Clause = Clause("")  # noqa: RUF009
    inner: tuple[Passage, ...] = ()
    picture: Picture | None = None
    # Of a heading: 1 is the next below a chapter's.
    level: int = 1
    # The rule that is printed here.
    rule: RuleKey | None = None


def paragraph(line: str) -> Passage:
    return Passage("paragraph", Clause(line))


@dataclass(frozen=True)
class Article:
    """A rule under a heading. `tags` need no label, and `more` is all else that resolves it."""

    entry: Entry
    tags: tuple[str, ...] = ()
    more: tuple[Passage, ...] = ()
    # For a card: what other entries print, and it has if there is room.
    borrowed: tuple[Passage, ...] = ()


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
    # What its rows are called together, and what they have in common.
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


Part = Article | Passage | Listing | WorkedExample


@dataclass(frozen=True)
class Chapter:
    """One that Rulewright makes has a `role`, such as `turn` or `glossary`, and no number."""

    title: str
    prose: tuple[str, ...]
    picture: Picture | None
    parts: tuple[Part, ...]
    role: str = ""

    @property
    def keys(self) -> list[RuleKey]:
        """Of the rules that print in it."""
        return [key for part in self.parts for key in keys_in(part)]


def passages_in(parts: Iterable[Part]) -> Iterator[Passage]:
    for part in parts:
        yield from [part] if isinstance(part, Passage) else ()
        yield from passages_in(getattr(part, "more", ()) or getattr(part, "inner", ()))


def keys_in(part: Part) -> list[RuleKey]:
    if isinstance(part, Listing):
        return [row.key for row in part.rows]
    own = [part.entry.key] if isinstance(part, Article) else []
    return own + [one.rule for one in passages_in([part]) if one.rule]


class PagePlan(NamedTuple):
    """Lengths are in millimetres."""

    margins: dict[str, float]
    columns: int
    gutter: float
    # The width of a column.
    room: float
    # In points.
    type_size: float


class Credit(NamedTuple):
    title: str
    prose: tuple[str, ...]


class Term(NamedTuple):
    """In the glossary."""

    name: str
    meaning: str
    rule: RuleKey


@dataclass(frozen=True)
class Book:
    title: str
    subtitle: str
    version: str
    prose: tuple[str, ...]
    # The turn and the sample round; then the pack's own.
    opening: tuple[Chapter, ...]
    chapters: tuple[Chapter, ...]
    # Every rule that prints, in order, wherever it does.
    entries: tuple[Entry, ...]
    # Those of the layout's appendices that have something in them, and `removed`.
    appendices: tuple[str, ...]
    intentions: Grid | None
    options: tuple[Passage, ...]
    removed: tuple[str, ...]
    credits: tuple[Credit, ...]
    glossary: tuple[Term, ...]
    layout: Layout
    words: Phrases
    # The headings of the table that finds creatures, and its rows by their ids.
    finder: tuple[list[str], dict[str, list[Figure]]]
    # Any rule with all that resolves it, for where there is no turning to another page.
    card_of: Callable[[RuleKey], Article]
    # What else a reader may call each rule.
    other_names: Mapping[RuleKey, tuple[str, ...]]

    @cached_property
    def by_key(self) -> dict[RuleKey, Entry]:
        return {entry.key: entry for entry in self.entries}

    @cached_property
    def chapter_of(self) -> dict[RuleKey, str]:
        titles = {key: chapter.title for chapter in self.chapters for key in chapter.keys}
        return dict.fromkeys(self.by_key, self.words("book.options")) | titles

    @cached_property
    def index(self) -> list[tuple[str, list[Entry]]]:
        return by_letter(self.entries, lambda entry: entry.title)

    @cached_property
    def pictures(self) -> dict[Picture, str]:
        """Each picture's file name. A pack has no say in it."""
        every = [self.layout.cover]
        for chapter in self.chapters:
            every += [chapter.picture, *(one.picture for one in passages_in(chapter.parts))]
        found = dict.fromkeys(picture for picture in every if picture)
        return {one: f"picture-{number}.{one.format}" for number, one in enumerate(found, 1)}

    @property
    def picture_files(self) -> dict[str, bytes]:
        return {name: picture.data for picture, name in self.pictures.items()}


def anchor(key: RuleKey) -> str:
    return f"{key[0]}-{key[1]}"
