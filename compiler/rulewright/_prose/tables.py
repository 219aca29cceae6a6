"""A table as a grid of words."""

from __future__ import annotations

from rulewright_runtime.tooling import one_sign

from .._model import rules as r
from .._model.steps import Named
from .names import number_words
from .speaker import Speaker
from .text import Grid, capitalized, words_of


def grid_of(say: Speaker, table: r.Table) -> Grid:
    headings = (table.key.label, *(column.label for column in table.columns))
    rows = (
        (_row_label(say, row), *(_cell(say, table, row, column) for column in table.columns))
        for row in table.rows
    )
    return Grid(tuple(capitalized(words_of(heading)) for heading in headings), tuple(rows))


def _row_label(say: Speaker, row: r.Row) -> str:
    if row.id:
        return capitalized(words_of(row.label))
    shape = (
        "up_to"
        if row.least is None
        else "open"
        if row.most is None
        else "one"
        if row.least == row.most
        else "span"
    )
    said = words_of(row.typed) or say.words(
        f"range.{shape}", least=number_words(row.least or 0), most=number_words(row.most or 0)
    )
    return say.words("step.detailed", what=said, details=words_of(row.label)) if row.label else said


def _cell(say: Speaker, table: r.Table, row: r.Row, column: Named) -> str:
    known = {table.key.name: row.least} if row.least is not None and row.least == row.most else {}
    value = say.known(row.cells[column.name], known)
    if value is None:
        return say.closed(say(row.cells[column.name]), False)
    notation = words_of(column.notation or "{n}")
    return one_sign(notation.replace("{n}", say.value(value, column.type)))
