"""Which row of a spreadsheet is its header, what each column means, and which rows are entries."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from rulewright_runtime.tooling import fold, identify_key, nearest, spellings

from .._base.diagnostics import Report
from .._base.source import Source, Span
from .cells import SPOILT, is_blank, is_number, is_remark
from .grids import Grid
from .nodes import Scalar, listed
from .patterns import Pattern, is_a_pattern, split

# A row, by the ids of its columns.
Record = dict[Scalar, Scalar]
Row = list[Scalar]
_MOST_ROWS_ABOVE = 100
# The key of a column that is left out.
LEFT_OUT = "#"
_SEVERAL = "{"
_UNIT = re.compile(r"\s*[(\[][^()\[\]]*[)\]]$|, \w{1,3}\.?$")


class Headings:
    """`known` has each column's id, with its other names. `naming` are those that name a row.
    `chosen` is what the pack says that some headings mean, or None for those to leave out."""

    def __init__(
        self,
        known: Mapping[str, Sequence[str]],
        naming: Sequence[str],
        chosen: Mapping[str, Any],
        report: Report,
    ) -> None:
        self._known, self._naming, self._report = known, naming, report
        self._chosen = {fold(x): meant for x, meant in chosen.items() if not is_a_pattern(meant)}
        # A column that holds several things goes by its own heading, after a mark that no id has.
        self._patterns = {
            _SEVERAL + fold(heading): list(map(Pattern, listed(meant)))
            for heading, meant in chosen.items()
            if is_a_pattern(meant)
        }
        self._own = known
        self._known = {
            **known,
            **{key: () for key in self._patterns if self._is_of_this_sheet(key)},
        }
        self._meanings: dict[str, str] = {}
        self.cells_read: list[Scalar] = []

    def _id(self, name: str) -> str:
        return str(identify_key(name, self._own, self._own))

    def _is_of_this_sheet(self, key: str) -> bool:
        return any(self._id(x) in self._own for one in self._patterns[key] for x in one.names)

    def _meaning(self, cell: str) -> str:
        if cell not in self._meanings:
            typed = " ".join(cell.strip(":* ").split())
            if (several := _SEVERAL + fold(typed)) in self._known:
                return several
            if (chosen := self._chosen.get(fold(typed), typed)) is None:
                return LEFT_OUT
            bare = _UNIT.sub("", chosen)
            # Of a stat that is by a choice, what follows is a member, and no unit.
            whole = identify_key(bare, self._known, self._known)
            bare = chosen if any(key.startswith(f"{whole}.") for key in self._known) else bare
            tried = (str(chosen), bare, re.sub(r"(?<=[a-zа-я])(?=[A-ZА-Я])", " ", bare))
            found = (identify_key(one, self._known, self._known) for one in tried)
            self._meanings[cell] = next((one for one in found if one in self._known), chosen)
        return self._meanings[cell]

    def _score(self, row: Row) -> int:
        return len({self._meaning(cell) for cell in row if cell} & self._known.keys())

    def fit(self, grid: Grid) -> int:
        return max(map(self._score, grid[:_MOST_ROWS_ABOVE]), default=0)

    def _top_of(self, grid: Grid) -> int | None:
        if not (best := self.fit(grid)):
            return None
        # A title may happen to be a heading, but it is not as wide as the header.
        tops = [n for n, row in enumerate(grid[:_MOST_ROWS_ABOVE]) if self._score(row) == best]
        return tops[0] if best > 1 else max(tops, key=lambda n: sum(map(bool, grid[n])))

    def records(self, grid: Grid, source: Source) -> list[Record]:
        if (top := self._top_of(grid)) is None:
            first = next((cell.span for row in grid for cell in row if cell), Span(source))
            self._report.error("spreadsheet.no-header", first, known=self._own)
            return []
        header, errors_before = grid[top], self._report.errors
        header_spelt = _spelt(header)
        below = [row for row in grid[top + 1 :] if _spelt(row) != header_spelt]
        keys = self._keys(header, below)
        if self._report.errors > errors_before:
            return []
        rows = [row for row in below if _is_entry(row, keys)]
        self._refuse_entries_above(grid[:top], header, keys, rows)
        records = [record for row in rows if (record := self._record(row, keys))]
        self.cells_read += [
            cell for cell, key in zip(header, keys, strict=True) if cell and key in self._known
        ]
        self.cells_read += [cell for record in records for cell in record.values()]
        return records

    def _keys(self, header: Row, below: list[Row]) -> list[str]:
        keys = [LEFT_OUT if cell.startswith("#") else self._meaning(cell) for cell in header]
        is_named = any(key in keys for key in self._naming)
        for number, (cell, key) in enumerate(zip(header, keys, strict=True)):
            if key in self._known and key in keys[:number]:
                also = [header[keys.index(key)].span]
                self._report.error("duplicate.key", cell.span, name=cell, also=also)
            for pattern in self._patterns.get(key, ()):
                for name in (
                    x for x in pattern.names or [pattern.written] if self._id(x) not in self._own
                ):
                    details = {"name": name, "known": self._own, "other_names": self._own}
                    self._report.error("spreadsheet.heading", pattern.written.span, **details)
            if key in self._known or key == LEFT_OUT:
                continue
            filled = (one for row in below for one in row[number : number + 1] if not is_blank(one))
            cells = [one for one in filled if not is_remark(one)]
            has_numbers = sum(map(is_number, cells)) * 2 >= len(cells) > 0
            is_a_slip = key and nearest(key, spellings(self._own, self._own)) is not None
            may_name = self._naming[-1] != "name" or not has_numbers
            if cells and may_name and not is_named and not is_a_slip:
                keys[number], is_named = self._naming[-1], True
            elif isinstance(key, Scalar) or (key and (has_numbers or is_a_slip)):
                details = {"name": key, "known": self._own, "other_names": self._own}
                self._report.error(
                    "spreadsheet.heading", getattr(key, "span", cell.span), **details
                )
            elif key:
                self._report.warning("spreadsheet.left-out", cell.span, name=cell)
                keys[number] = LEFT_OUT
        return keys

    def _refuse_entries_above(
        self, above: Grid, header: Row, keys: list[str], rows: list[Row]
    ) -> None:
        """Sorting a sheet with its header can leave the header in the middle."""
        patterns = {_pattern_of(row) for row in rows[:1000]} if above else set()
        is_next_to_header, line = True, header[0].span.line
        for row in reversed(above):
            cells = {key: one for key, one in zip_longest(keys, row) if one and not is_blank(one)}
            is_next_to_header &= bool(cells) and row[0].span.line >= line - 1
            line = row[0].span.line if row else line
            names = [cells[key] for key in self._naming if key in cells]
            if not names or names[0].endswith(":") or len(cells) < 2 or not all(cells):
                continue
            has_figures = any(is_number(cells[key]) for key in cells.keys() & self._known.keys())
            looks_like_one = _pattern_of(row) in patterns
            if not _is_entry(row, keys):
                continue
            if is_next_to_header and (has_figures or looks_like_one):
                self._report.error("spreadsheet.above", names[0].span)
            elif has_figures and looks_like_one:
                # Sorting leaves no empty row between, so this is more likely a title.
                self._report.warning("spreadsheet.above", names[0].span)

    def _record(self, row: Row, keys: list[str]) -> Record:
        record: Record = {}
        for cell, key in zip_longest(row, keys[: len(row)]):
            if is_blank(cell) or key == LEFT_OUT:
                continue
            if not key:
                self._report.error("spreadsheet.no-heading", cell.span, found=cell)
            for name, part in self._parts(key, cell).items() if key else ():
                if name in record:
                    self._report.error(
                        "duplicate.key", cell.span, name=name, also=[record[name].span]
                    )
                record[Scalar.at(name, cell.span)] = part
        return record

    def _parts(self, key: str, cell: Scalar) -> dict[Any, Scalar]:
        # Whoever reads the cell says what has become of one that is now a date or a failure.
        if (patterns := self._patterns.get(key)) is None or cell.style in SPOILT:
            return {self._id(patterns[0].names[0]) if patterns else key: cell}
        if (parts := split(patterns, cell)) is None:
            ways = ", ".join(f"`{one.written}`" for one in patterns)
            self._report.error("spreadsheet.pattern", cell.span, found=cell, ways=ways)
        return {self._id(name): part for name, part in (parts or {}).items()}


def _spelt(row: Row) -> list[str]:
    return [fold(cell) for cell in row if cell]


def _is_entry(row: Row, keys: list[str]) -> bool:
    """What a column that is left out holds, even a `#`, says nothing about the row."""
    kept = (cell for cell, key in zip_longest(row, keys[: len(row)]) if key != LEFT_OUT)
    first = next((cell for cell in kept if not is_blank(cell)), None)
    return first is not None and not is_remark(first)


def _pattern_of(row: Row) -> tuple[tuple[int, bool], ...]:
    """Which of its cells are filled, and which of those are numbers."""
    return tuple((number, is_number(cell)) for number, cell in enumerate(row) if cell)
