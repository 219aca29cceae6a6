"""What a pack says about its book."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from .._base.source import Source, Span
from .expressions import Template

# The icons of the types of maneuver for which a pack chooses none.
SHAPES = ("diamond", "circle", "triangle", "square", "hexagon", "star")


@dataclass(frozen=True)
class Picture:
    data: bytes = field(repr=False)
    # `png` or `jpg`, by its content.
    format: str
    caption: str
    span: Span = field(compare=False)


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
    paper: str = "a4"
    colour: str = "#7a2318"
    low_ink: bool = False
    cover: Picture | None = None
    # Types of maneuver, each with its icon.
    icons: tuple[tuple[str, str], ...] = ()
    appendices: tuple[str, ...] = ("intentions", "rulings", "credits", "index")
    # None where the pack leaves the choice to us.
    screen: tuple[tuple[str, str], ...] | None = None
    sheet: tuple[str, ...] | None = None
    stat_block: tuple[BlockPart, ...] | None = None
    filters: tuple[str, ...] | None = None
    examples: tuple[PrintedExample, ...] = ()
    chances: tuple[ChanceTable, ...] = ()
