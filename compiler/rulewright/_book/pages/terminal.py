"""One entry as plain text: the book's words, with no markup."""

from __future__ import annotations

import textwrap

from rulewright_runtime.tooling import Phrases

from ..._prose.text import BlockLine, Entry, Grid, capitalized, unlinked
from .outline import outline, whole_of

_TERMINAL_WIDTH = 96


def render_entry(entry: Entry, words: Phrases, wraps: bool = True) -> str:
    groups = [
        [
            f"{capitalized(entry.title)} ({entry.kind})",
            *(f"{name}: {value}" for _, name, value in entry.facts),
        ],
        [line for one in entry.block for line in _block_lines(one)],
        *([paragraph] for paragraph in entry.prose),
        outline(whole_of(entry), unlinked, _aligned),
        _aligned(entry.grid) if entry.grid else [],
        [f"{words('book.ruling')}: {ruling}" for ruling in entry.rulings],
    ]
    shown = _wrapped if wraps else unlinked
    return "\n\n".join("\n".join(map(shown, group)).rstrip() for group in groups if group)


def _block_lines(line: BlockLine) -> list[str]:
    if line.grid:
        return _aligned(line.grid)
    if line.kind == "heading":
        return ["", line.label.upper()]
    marks = {"subtitle": "", "fact": ": ", "feature": ". "}
    return [line.label + marks[line.kind] + line.text]


def _wrapped(line: str) -> str:
    line = unlinked(line)
    indent = " " * (len(line) - len(line.lstrip()) + 3)
    return textwrap.fill(line, _TERMINAL_WIDTH, subsequent_indent=indent, break_on_hyphens=False)


def _aligned(grid: Grid) -> list[str]:
    rows = [list(map(unlinked, row)) for row in (grid.headings, *grid.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in rows
    ]
