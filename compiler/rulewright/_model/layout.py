"""What a pack says about its book."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from .._base.source import Source, Span
from .expressions import Template
from .paper import Paper

# The icons of the types of maneuver for which a pack chooses none.
SHAPES = ("diamond", "circle", "triangle", "square", "hexagon", "star")
# A rule's key; the span of an example or of a table of chances; or a file, with all that is in it.
Printed = tuple[str, str] | Span | Source


@dataclass(frozen=True)
class Picture:
    data: bytes = field(repr=False)
    # `png` or `jpg`, by its content.
    format: str
    caption: str
    span: Span = field(compare=False)


@dataclass(frozen=True)
class Font:
    data: bytes = field(repr=False)
    span: Span = field(compare=False)


class Words(NamedTuple):
    """A stretch of a written chapter. A link with no text goes by its rule's name."""

    text: Template
    is_emphatic: bool = False
    is_strong: bool = False
    rule: tuple[str, str] | None = None


@dataclass(frozen=True)
class Written:
    """A block of a written chapter: a `heading`, `paragraph`, `picture` or `placed`; or one that
    holds others: `bullets` or `numbers` of each `item`, a `table` of each `row`, a `sidebar`."""

    kind: str
    span: Span = field(compare=False)
    words: tuple[Words, ...] = ()
    inner: tuple[Written, ...] = ()
    # The level of a heading, or the first number of a list.
    number: int = 0
    picture: Picture | None = None
    placed: Printed | None = None


def blocks_in(blocks: tuple[Written, ...]) -> Iterator[Written]:
    for block in blocks:
        yield block
        yield from blocks_in(block.inner)


@dataclass(frozen=True)
class Chapter:
    source: Source
    name: str
    text: Template
    # Its file, and the spreadsheets that the file names.
    files: tuple[str, ...]
    picture: Picture | None = None
    # The file whose chapter it prints in, if not in its own.
    joins: Source | None = None
    # Those of a Markdown file.
    blocks: tuple[Written, ...] = ()
    # It is a homebrew's file that asks for no chapter, so its rules go beside their kin.
    is_loose: bool = False

    @property
    def pictures(self) -> list[Picture]:
        every = (self.picture, *(one.picture for one in blocks_in(self.blocks)))
        return [one for one in every if one]


@dataclass(frozen=True)
class Credit:
    name: str
    version: str
    text: Template


@dataclass(frozen=True)
class PrintedExample:
    """`span` is that of its name, by which it is found to be run."""

    span: Span
    name: str
    text: Template
    # The names of its combatants and of their items, each with its label.
    labels: tuple[tuple[str, str], ...]
    is_for_players: bool = True


@dataclass(frozen=True)
class ChanceTable:
    """`span` is that of its name, by which it is found to be worked out."""

    span: Span
    name: str
    text: Template
    row_label: str
    # How the values of its rows, and of its columns, are written.
    notations: tuple[str, str]


class Slot(NamedTuple):
    """In a line of a stat block: the stat, resource or value that goes there."""

    id: str


# Words, slots, and the parts that print only if their own slots are filled.
Line = tuple["str | Slot | Line", ...]


@dataclass(frozen=True)
class BlockPart:
    """Its `kind` is subtitle, line, heading, grid, traits or items."""

    kind: str
    label: str = ""
    lines: tuple[Line, ...] = ()
    # A grid's choice, or the flag of the items that are listed.
    of: str = ""
    rows: tuple[str, ...] = ()


def slots_in(line: Line) -> Iterator[Slot]:
    for part in line:
        if isinstance(part, Slot):
            yield part
        elif not isinstance(part, str):
            yield from slots_in(part)


@dataclass(frozen=True)
class Layout:
    paper: Paper = Paper()  # noqa: RUF009
    # Where the size, the margins or the columns were last set.
    span: Span | None = field(default=None, compare=False)
    theme: str = "classic"
    # None where they go by the size of the paper. Lengths are in millimetres.
    columns: int | None = None
    margins: tuple[tuple[str, float], ...] = ()
    type_size: float | None = None
    bleed: float = 0
    spine: float | None = None
    # For `text` and for `headings`, the files of one family.
    fonts: tuple[tuple[str, tuple[Font, ...]], ...] = ()
    colour: str = "#7a2318"
    low_ink: bool = False
    cover: Picture | None = None
    # Types of maneuver, each with its icon.
    icons: tuple[tuple[str, str], ...] = ()
    appendices: tuple[str, ...] = ("options", "rulings", "credits", "glossary", "index")
    # The rules and the files that only the narrator's edition has.
    narrator: tuple[Printed, ...] = ()
    # Each of these rules prints inside the entry of the other, or with None in one of its own.
    under: tuple[tuple[tuple[str, str], tuple[str, str] | None], ...] = ()
    # The names and the creatures of those who fight the sample round.
    sample: tuple[tuple[str, str], ...] | None = None
    # None where the pack leaves the choice to us.
    turn: tuple[tuple[str, str], ...] | None = None
    screen: tuple[tuple[str, str], ...] | None = None
    sheet: tuple[str, ...] | None = None
    stat_block: tuple[BlockPart, ...] | None = None
    filters: tuple[str, ...] | None = None
    examples: tuple[PrintedExample, ...] = ()
    chances: tuple[ChanceTable, ...] = ()
