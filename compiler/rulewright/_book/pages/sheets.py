"""A character sheet, whatever fills it in. An empty text is a place to write."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple


class Blank(NamedTuple):
    label: str
    text: str
    is_a_line: bool = False


class Group(NamedTuple):
    title: str
    blanks: list[Blank]


class Track(NamedTuple):
    """A resource. `boxes` is 0 where a number is easier to keep than ticks."""

    label: str
    text: str
    boxes: int
    ticked: int
    # A tick is a point that is lost, and not one that is gained.
    counts_down: bool = False


class Tick(NamedTuple):
    label: str
    is_ticked: bool


class Matrix(NamedTuple):
    """Stats that are by one choice. Each row is a stat's name, and its text for each member."""

    title: str
    members: list[str]
    rows: list[list[str]]


class ItemLine(NamedTuple):
    name: str
    cells: list[str]
    qualities: str


class ItemTable(NamedTuple):
    """Of one sort of item, such as weapons."""

    headings: list[str]
    lines: list[ItemLine]


@dataclass(frozen=True)
class Sheet:
    name: str
    heading: list[Blank]
    groups: list[Group]
    tracks: list[Track]
    ticks: list[Tick]
    item_tables: list[ItemTable]
    matrices: list[Matrix]
