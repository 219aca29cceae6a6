"""A spreadsheet with nothing but the cells that the rules read, each still in its place."""

from __future__ import annotations

import csv
import datetime
import re
from collections.abc import Iterable
from io import BytesIO, StringIO

from rulewright_runtime.tooling import printable

from .bundles import zipped
from .cells import is_open_to_change
from .nodes import Scalar

_DATE = datetime.datetime(2000, 1, 1)


def extract_of(raw: bytes, cells: Iterable[Scalar]) -> bytes:
    """The same cells give the same bytes."""
    sheets: dict[str, dict[str, Scalar]] = {}
    for cell in cells:
        title, _, name = cell.span.cell.rpartition("!")
        sheets.setdefault(title, {})[name] = cell
    return _workbook(sheets) if raw.startswith(b"PK") else _csv(sheets.get("", {}))


def _as_text(cell: Scalar) -> str:
    """Reading took off the apostrophe that kept a formula from running."""
    return "'" + cell if cell[:1] in "'=+@-" and is_open_to_change(cell) else str(cell)


def _csv(cells: dict[str, Scalar]) -> bytes:
    from openpyxl.utils import coordinate_to_tuple

    rows: list[list[str]] = []
    for (row, column), cell in sorted((coordinate_to_tuple(k), v) for k, v in cells.items()):
        rows += [[] for _ in range(row - len(rows))]
        rows[-1] += [*[""] * (column - 1 - len(rows[-1])), _as_text(cell)]
    width, text = max(map(len, rows), default=0), StringIO()
    csv.writer(text, delimiter=";").writerows(row + [""] * (width - len(row)) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _workbook(sheets: dict[str, dict[str, Scalar]]) -> bytes:
    from zipfile import ZipFile

    from openpyxl import Workbook
    from openpyxl.writer.excel import ExcelWriter

    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator, book.properties.created, book.properties.modified = "", _DATE, _DATE
    for title, cells in sheets.items() or [("-", {})]:
        sheet = book.create_sheet(re.sub(r"[][\\*?:/]", " ", title))
        for name, cell in cells.items():
            if cell.style == "number":
                sheet[name] = int(cell) if cell.lstrip("-").isdigit() else float(cell)
            else:
                sheet[name] = printable(_as_text(cell))
                sheet[name].data_type, sheet[name].number_format = "s", "@"
    ExcelWriter(book, ZipFile(saved := BytesIO(), "w")).save()
    with ZipFile(saved) as archive:
        return zipped({name: archive.read(name) for name in archive.namelist()})
