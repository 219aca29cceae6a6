"""The sheets of an .xlsx file, each as the cells that hold something."""

from __future__ import annotations

import datetime
import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from .decoding import cleaned

# Excel's built-in formats for dates in East Asia and Thailand, which openpyxl does not know.
_ASIAN_DATES = frozenset({*range(27, 37), *range(50, 59), *range(71, 82)})
_FORMULA = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}f"
_BREAKS = re.compile("\r\n|[\r\x0b\x0c]")
# Cells with a border or a colour and nothing else cost time too, though less.
_EMPTY_CELLS_IN_A_CELL = 4

# By row and column: a cell's text, and its style as `Scalar` has it.
Sheet = dict[int, dict[int, tuple[str, str]]]


def is_strict(parts: dict[str, bytes]) -> bool:
    return b"purl.oclc.org/ooxml" in parts.get("xl/workbook.xml", b"")


class Workbook:
    """Raises OverflowError past `most_cells`, and whatever openpyxl does for a damaged file."""

    def __init__(self, raw: bytes, parts: dict[str, bytes], most_cells: int) -> None:
        from openpyxl import load_workbook

        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            self._book: Any = load_workbook(BytesIO(raw), read_only=True, data_only=True)
        self._parts, self._cells_left = parts, float(most_cells)
        self._sheets: dict[str, Any] = {cleaned(one.title): one for one in self._book.worksheets}
        self.titles = list(self._sheets)
        self.visible = [name for name, one in self._sheets.items() if one.sheet_state == "visible"]
        # A program that cannot calculate saves each formula as 0, and asks for this.
        asking = rb"""fullCalcOnLoad=["'](1|true)"""
        self._is_uncalculated = bool(re.search(asking, parts.get("xl/workbook.xml", b"")))

    def _spend(self, cells: float) -> None:
        self._cells_left -= cells
        if self._cells_left < 0:
            raise OverflowError

    def sheet(self, title: str) -> Sheet:
        xml = self._parts[self._sheets[title]._worksheet_path]
        sheet: Sheet = {}
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            for number, cells in self._rows(title, xml):
                row = {cell["column"]: held for cell in cells if any(held := self._held(cell))}
                self._spend(max(row, default=0) + (len(cells) - len(row)) / _EMPTY_CELLS_IN_A_CELL)
                if row:
                    sheet[number] = row
        self._fill_merged(sheet, xml)
        return sheet

    def _rows(self, title: str, xml: bytes) -> Iterator[tuple[int, list[dict[str, Any]]]]:
        """openpyxl's own rows are padded out to the farthest border, and hide the formulas."""
        from openpyxl.worksheet._reader import WorkSheetParser

        class Parser(WorkSheetParser):
            def parse_cell(self, element: Any) -> Any:
                has_formula = element.find(_FORMULA) is not None
                return super().parse_cell(element) | {"has_formula": has_formula}

        book, texts = self._book, self._sheets[title]._shared_strings
        asian = {n for n, style in enumerate(book._cell_styles) if style.numFmtId in _ASIAN_DATES}
        return Parser(BytesIO(xml), texts, True, book.epoch, {*book._date_formats, *asian}).parse()

    def _held(self, cell: dict[str, Any]) -> tuple[str, str]:
        from openpyxl.utils.escape import unescape

        value = cell["value"]
        if cell["has_formula"]:
            if value is None:
                return "", "" if cell["data_type"] == "str" else "uncomputed"
            if self._is_uncalculated and value in (0, "0"):
                return "0", "uncalculated"
        if isinstance(value, bool):
            return str(value).lower(), ""
        if isinstance(value, int | float):
            return f"{value:.15g}".replace("e", "E") if value % 1 else str(int(value)), "number"
        is_date = isinstance(value, datetime.date | datetime.time | datetime.timedelta)
        text = unescape(str(value or "")).encode(errors="replace").decode()
        return cleaned(_BREAKS.sub("\n", text)), "date" * is_date

    def _fill_merged(self, sheet: Sheet, xml: bytes) -> None:
        """A cell that is merged down several rows is the value of each."""
        from openpyxl.utils import range_boundaries

        for extent in re.findall(rb'mergeCell ref="([A-Z]+[0-9]+:[A-Z]+[0-9]+)"', xml):
            column, first, _, last = (bound or 1 for bound in range_boundaries(extent.decode()))
            if (held := sheet.get(first, {}).get(column)) is None:
                continue
            for number in range(first + 1, min(last, next(reversed(sheet))) + 1):
                self._spend(column if number in sheet else 1)
                if number in sheet:
                    sheet[number][column] = held
