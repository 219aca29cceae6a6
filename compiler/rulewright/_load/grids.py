"""A CSV file or a sheet of an .xlsx file as rows of cells, each of which knows its place."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from io import StringIO
from typing import Any

from rulewright_runtime.tooling import identify

from .._base.diagnostics import Report
from .._base.source import Source, Span
from .bundles import unzipped
from .cells import is_open_to_change
from .decoding import as_typed, cleaned, decode
from .nodes import Scalar
from .workbooks import Sheet, Workbook, is_strict

MOST_CELLS = 500_000
# Excel allows 31 letters, and a second sheet of one name takes a number.
LONGEST_TITLE = 29
Grid = list[list[Scalar]]
_MOST_ROWS = 1_048_576
# These break a line inside a cell, and end no row.
_BREAKS_IN_A_CELL = str.maketrans(dict.fromkeys("\x85\u2028\u2029", "\x0b"))
# Excel's own files from before 2007, and those with a password.
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"


def cell_name(row: int, column: int) -> str:
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row}"


def sheet_titles(raw: bytes) -> list[str]:
    """Those that are not hidden. Whatever is no sound workbook has none."""
    # `read_grid` says what is wrong with it.
    with suppress(Exception):
        if raw.startswith(b"PK") and (parts := unzipped(raw, Span(Source("")), Report())):
            return Workbook(raw, parts, MOST_CELLS).visible
    return []


def read_grid(
    raw: bytes,
    source: Source,
    named: Scalar,
    title: str,
    fit: Callable[[Grid], int],
    language: str,
    report: Report,
) -> Grid | None:
    """`fit` scores a way of reading it, which settles the delimiter; and the sheet, if none is
    named and none has this title."""
    if raw.startswith(_OLD_WORKBOOK):
        report.error("spreadsheet.unreadable", Span(source))
        return None
    if raw.startswith(b"PK"):
        return _from_workbook(raw, source, named, title, fit, report)
    if decode(raw, source.path, report, language) is None:
        return None
    text = cleaned(as_typed(raw, language).translate(_BREAKS_IN_A_CELL))
    if sum(map(text.count, ",;\t|\n")) > MOST_CELLS:
        report.error("limit-cells", Span(source), limit=MOST_CELLS)
        return None
    marks = [mark for mark in ",;\t|" if mark == "," or mark in text]
    readings = [_from_csv(replace(source, text=text, cells={}), mark) for mark in marks]
    grid, broken = max(readings, key=lambda reading: _header_of(reading[0], fit))
    if broken is not None:
        report.error("spreadsheet.quote", broken)
        return None
    if grid is readings[0][0] and (row := _split_by_a_comma(grid, fit)):
        report.error("spreadsheet.long-row", row[0].span)
        return None
    return grid


def _header_of(grid: Grid, fit: Callable[[Grid], int]) -> tuple[int, int]:
    """How well it fits; and its width, which tells when only one column has a heading."""
    return max(((fit([row]), len(row)) for row in grid[:100]), default=(0, 0))


def _split_by_a_comma(grid: Grid, fit: Callable[[Grid], int]) -> list[Scalar] | None:
    """`1,5` or `Cruel, Heavy` with no quotes shifts the cells after it, and empty ones hide it."""
    top = max(range(len(grid[:100])), key=lambda number: fit([grid[number]]), default=0)
    rows = [row for row in grid[top + 1 :] if any(row) and not row[0].startswith("#")]
    long = [row for row in rows if len(row) > len(grid[top]) and not any(row[len(grid[top]) :])]
    for row in long if len(long) < len(rows) else ():
        if re.search("[0-9],[0-9]|, ", row[0].span.source.lines[row[0].span.line - 1]):
            return row
    return None


def _from_csv(source: Source, delimiter: str) -> tuple[Grid, Span | None]:
    """The rows, and the place where a quote is left open, if one is."""
    grid: Grid = []
    names: Any = source.cells
    reader = csv.reader(StringIO(source.text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for texts in reader:
            row, at, start = [], line, 0
            for column, text in enumerate(texts, 1):
                first, written = text.partition("\n")[0].partition('"')[0], source.lines[at - 1]
                start = max(written.find(first, start), start)
                row.append(Scalar.at(text, Span(source, at, start + 1, len(text) or 1), ""))
                names[at, start + 1] = cell_name(len(grid) + 1, column)
                if "\n" in text:
                    at, start = min(at + text.count("\n"), len(source.lines)), 0
                start += len(text.rpartition("\n")[2]) + 1
            if reader.line_num > line and not _closes_its_quotes(
                source.lines[line - 1 : reader.line_num], delimiter
            ):
                return grid, Span(source, line)
            grid.append([_tidy(cell) for cell in row])
            line = reader.line_num + 1
    except csv.Error:
        return grid, Span(source, line)
    return grid, None


def _closes_its_quotes(lines: list[str], delimiter: str) -> bool:
    """A cell of several lines must end at its quote, or it has swallowed the rows after it."""
    text = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', "\n".join(lines))
    try:
        list(csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _tidy(cell: Scalar) -> Scalar:
    text = cell.replace("\x0b", "\n").strip()
    # A leading apostrophe is how a spreadsheet is told that what follows is only text.
    text = text[1:] if text[:1] == "'" and is_open_to_change(text[1:]) else text
    return Scalar.at(re.sub(r'^="([^"]*)"$', r"\1", text), cell.span, cell.style)


def _from_workbook(
    raw: bytes,
    source: Source,
    named: Scalar,
    usual: str,
    fit: Callable[[Grid], int],
    report: Report,
) -> Grid | None:
    wanted = named.partition("#")[2].strip()
    try:
        if (parts := unzipped(raw, Span(source), report)) is None:
            return None
        if is_strict(parts):
            report.error("spreadsheet.strict", Span(source))
            return None
        book = Workbook(raw, parts, MOST_CELLS)
        # A hidden sheet counts only when it is named.
        known = book.titles if wanted else book.visible
        title = identify(wanted or usual[:LONGEST_TITLE], known, {})
        titles = [title] if title in known else [] if wanted else known
        grids = [_laid_out(book.sheet(title), source, title) for title in titles]
    except OverflowError:
        report.error("limit-cells", Span(source), limit=MOST_CELLS)
        return None
    except Exception:
        # openpyxl raises whatever its XML parser or its own look-ups happen to.
        report.error("spreadsheet.unreadable", Span(source))
        return None
    if len(grids := list(filter(fit, grids)) or grids[:1]) != 1:
        key = "spreadsheet.no-sheet" if wanted else "spreadsheet.which-sheet"
        report.error(key, named.span, name=wanted, file=named, known=known or book.titles)
        return None
    return grids[0]


def _laid_out(sheet: Sheet, source: Source, title: str) -> Grid:
    """A sheet has no lines to quote in a message, so each row is made into one."""
    if not all(0 < number <= _MOST_ROWS for number in sheet):
        raise OverflowError
    rows = {
        number: [row.get(column, ("", "")) for column in range(1, max(row) + 1)]
        for number, row in sorted(sheet.items())
    }
    lines = [""] * max(rows, default=0)
    for number, row in rows.items():
        lines[number - 1] = " | ".join(text for text, _ in row).replace("\n", " ")
    names: dict[tuple[int, int], str] = {}
    source = replace(source, text="\n".join(lines), cells=names)

    def cells(number: int) -> Iterator[Scalar]:
        start = 1
        for column, (text, style) in enumerate(rows[number], 1):
            names[number, start] = f"{title}!{cell_name(number, column)}"
            yield _tidy(Scalar.at(text, Span(source, number, start, len(text) or 1), style))
            start += len(text) + 3

    return [list(cells(number)) for number in rows]
