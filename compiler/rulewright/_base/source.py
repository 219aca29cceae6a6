"""Files, and places in them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple


@dataclass(frozen=True, eq=False)
class Source:
    """`path` is what a user is shown. `pack` and `inside` say where it sits in its pack."""

    path: str
    text: str = field(default="", repr=False)
    pack: str = ""
    inside: str = ""
    # For a spreadsheet: the name of the cell that starts at each line and column.
    cells: Mapping[tuple[int, int], str] = field(default_factory=dict, repr=False)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @property
    def portable_name(self) -> str:
        """The same on every machine, so fit for generated files."""
        return f"{self.pack}/{self.inside}" if self.pack else self.path


class Span(NamedTuple):
    """Lines and columns count from 1."""

    source: Source
    line: int = 1
    column: int = 1
    length: int = 1

    def __reduce__(self) -> tuple[Any, ...]:
        """The cache holds one for each node, and this way no Python code runs to read it."""
        return tuple.__new__, (Span, tuple(self))

    @property
    def place(self) -> str:
        return f"{self.source.portable_name}:{self.line}:{self.column}"

    @property
    def shown(self) -> str:
        return f"{self.source.path}:{self.line}:{self.column}"

    @property
    def cell(self) -> str:
        cells = self.source.cells
        places = ((self.line, column) for column in range(self.column if cells else 0, 0, -1))
        return next((cells[at] for at in places if at in cells), "")

    def holds(self, other: Span) -> bool:
        is_on_line = other.source is self.source and other.line == self.line
        return is_on_line and self.column <= other.column < self.column + self.length

    def through(self, end: Span) -> Span:
        if end.line != self.line or end.column < self.column:
            return self
        return Span(self.source, self.line, self.column, end.column + end.length - self.column)
