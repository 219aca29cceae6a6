"""Works out the book's tables of chances."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from .._base.diagnostics import ContentError, Report
from .._base.progress import tracked
from .._load.nodes import Scalar, listed
from .._model.layout import ChanceTable
from .._pipeline.compiling import Compiled
from .._play.allowance import BookAllowance
from .._play.examples.scenarios import Example, table_of
from .._play.odds.inquiry import Inquiry, swept
from .._play.odds.showing import decimal, is_yes_or_no, percent
from .._prose.text import Grid, capitalized, words_of


def chances_of(
    compiled: Compiled, report: Report, allowance: BookAllowance
) -> dict[ChanceTable, Grid]:
    """A base's table that a homebrew has broken is left out. Any other fault is an error."""
    wanted, grids = {one.span: one for one in compiled.rules.layout.chances}, {}
    extended = {name for pack in compiled.packs for name in pack.bases}
    for file in (file for pack in compiled.packs for file in pack.files):
        for body in listed(file.top.get("chances")):
            table = wanted[body["name"].span]
            try:
                grids[table] = _grid(compiled, table, body, allowance)
            except ContentError:
                allowance.check(table.span)
                if file.source.pack not in extended:
                    raise
                report.warning("print.example", table.span)
    return grids


def _grid(compiled: Compiled, table: ChanceTable, body: Any, allowance: BookAllowance) -> Grid:
    scenario = Example("", table.span, table_of(body), None, listed(body["steps"]))
    inquiry, rows, columns = Inquiry(compiled, scenario, body["of"]), body["rows"], body["columns"]
    down, across = swept(rows["values"]), swept(columns["values"])

    def written(value: str, axis: int) -> str:
        return words_of(table.notations[axis].replace("{n}", value.replace("-", "−")))

    def cell(case: Inquiry) -> str:
        odds = case.exact(allowance)
        language = compiled.rules.language
        if is_yes_or_no(odds) and odds.is_settled:
            return percent(odds.distribution.get(True, 0), 0, language)
        return "—" if odds.mean is None else decimal(odds.mean, 1, language)

    def at(case: Inquiry, axis: Any, name: str, value: Scalar) -> Inquiry:
        case = replace(case, named={**case.named, name: value})
        return case.varied(axis["vary"], value) if "vary" in axis else case

    lines = []
    for value in tracked("chances", down):
        row = at(inquiry, rows, "row", value)
        lines.append((written(value, 0), *(cell(at(row, columns, "column", n)) for n in across)))
    headings = (capitalized(words_of(table.row_label)), *(written(one, 1) for one in across))
    return Grid(headings, tuple(lines))
