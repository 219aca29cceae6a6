"""The columns of a spreadsheet whose owner is at hand to say what each one is."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rulewright_runtime.tooling import fold, nearest, spellings

from .._base.diagnostics import Report
from .._base.source import Source
from .._load.cells import is_blank
from .._load.grids import Grid
from .._load.headings import LEFT_OUT, Headings, Record, Row
from .._load.nodes import Scalar


class Column(NamedTuple):
    number: int
    heading: Scalar
    # Its first cell.
    sample: str
    key: str
    # Its heading did not say what it is, and nobody has since.
    is_doubtful: bool


class Columns(Headings):
    """`picked` has the keys of some columns, by their numbers from 0. No heading is an error."""

    def __init__(
        self,
        known: Mapping[str, Sequence[str]],
        naming: Sequence[str],
        chosen: Mapping[str, Any],
        report: Report,
        picked: Mapping[int, str],
    ) -> None:
        super().__init__(known, naming, chosen, report)
        self._picked = {n: key for n, key in picked.items() if key in (*self._known, LEFT_OUT)}
        self.columns: list[Column] = []

    @property
    def keys(self) -> list[str]:
        """All that a column can be."""
        return list(dict.fromkeys([*self._naming[::-1], *self._own]))

    @property
    def names_its_rows(self) -> bool:
        return any(one.key in self._naming for one in self.columns)

    @property
    def knows_a_heading(self) -> bool:
        return bool(self._score([one.heading for one in self.columns]))

    def _top_of(self, grid: Grid) -> int | None:
        if (top := super()._top_of(grid)) is not None or not any(map(any, grid)):
            return top
        # A lone cell is a title.
        return next((n for n, row in enumerate(grid) if sum(map(bool, row)) > 1), 0)

    def records(self, grid: Grid, source: Source) -> list[Record]:
        grid = [row for row in grid if any(row)] if not self.fit(grid) else list(grid)
        if (top := self._top_of(grid)) is not None:
            # So that a column with no heading can be given a meaning too.
            missing = max(map(len, grid)) - len(grid[top])
            grid[top] = grid[top] + [Scalar.at("", grid[top][-1].span)] * missing
        return super().records(grid, source)

    def _keys(self, header: Row, below: list[Row]) -> list[str]:
        report, self._report = self._report, Report()
        guessed, self._report = super()._keys(header, below), report
        keys, taken = list[str](), {*self._picked.values()}
        is_headed = [self._meaning(cell) in self._known for cell in header]
        for number, (cell, guess) in enumerate(zip(header, guessed, strict=True)):
            if (key := self._picked.get(number)) is None:
                key = guess if guess in self._known else self._nearest(cell, guessed)
                key = LEFT_OUT if key in taken else key
            taken.add(key)
            keys.append(key)
            cells = (one for row in below for one in row[number : number + 1] if not is_blank(one))
            if (sample := next(cells, "")) or cell:
                is_meant_out = cell.startswith("#") or self._meaning(cell) == LEFT_OUT
                is_plain = is_meant_out or not sample or (is_headed[number] and key == guess)
                is_doubtful = not (is_plain or number in self._picked)
                self.columns.append(Column(number, cell, sample, key, is_doubtful))
        return keys

    def _nearest(self, heading: str, taken: list[str]) -> str:
        free = [key for key in self._own if key not in taken]
        meant = {fold(name): key for key in free for name in spellings([key], self._own)}
        is_meant_out = not heading or heading[0] == "#" or self._meaning(heading) == LEFT_OUT
        found = None if is_meant_out else nearest(heading, meant)
        return meant[found] if found else LEFT_OUT
