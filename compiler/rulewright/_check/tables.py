"""Tables: their columns, their cells, and that their ranges leave no gap and no overlap."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from .._load.declarations import Declaration
from .._load.nodes import Scalar, entries
from .._load.pasted import SIGNS
from .._model import types as t
from .._model.rules import Row, Table
from .._model.steps import Named
from .context import Checker, Scope
from .formulas import formula
from .labels import check_id, label_in, notation_in
from .members import column_type
from .params import scope_of
from .stats import local_name
from .texts import head_of

_NUMBER = r"([-+]?[0-9]{1,18})"
_OR = "(?:or|and|ou|e|или|и)"
_LESS = "(?:less|fewer|lower|under|below|menos|menor|abaixo|меньше|менее|ниже)"
_MORE = "(?:more|higher|greater|over|above|up|mais|maior|acima|больше|более|выше)"
# Each way of writing a range, and its least and most from the numbers in it.
_RANGES: dict[str, Callable[..., tuple[int | None, int | None]]] = {
    r"(?:from|de|от)? ?N ?(?:-|to|a|até|до|\.{2,3}|…) ?N": lambda least, most: (least, most),
    rf"(?:up to|at most|até|до|<=) ?N|N {_OR} {_LESS}": lambda n: (None, n),
    rf"(?:>=|at least|от) ?N|N ?(?:\+|{_OR} {_MORE})": lambda n: (n, None),
    "< ?N": lambda n: (None, n - 1),
    "> ?N": lambda n: (n + 1, None),
}


def check_table(checker: Checker, rule: Declaration) -> Table:
    body, scope = rule.body, scope_of(checker, rule)
    if "key" in body:
        check_id(checker, body["key"], hides_roles=True)
        key = Named(
            str(body["key"]), label_in(checker, body, body["key"], rule, "key_name"), t.WHOLE
        )
        scope = scope.plus({key.name: local_name(key, rule)})
    else:
        key = Named("row", label_in(checker, body, "", rule, "key_name"), t.choice(str(rule.id)))
    columns = []
    for name, column in entries(body["columns"]):
        check_id(checker, name)
        if name == "name":
            checker.error("bad-id.reserved", name.span, name=name)
        label, notation = label_in(checker, column, name, rule), notation_in(checker, column, rule)
        columns.append(Named(str(name), label, column_type(checker, column), notation=notation))
    rows = [_row(checker, rule, *entry, columns, scope) for entry in entries(body["rows"])]
    if "key" in body:
        rows = _in_order(
            checker, _with_hundred([row for row in rows if (row.least, row.most) != (None, None)])
        )
    return Table(head_of(checker, rule), key, tuple(columns), tuple(rows))


def _row(
    checker: Checker, rule: Declaration, name: Scalar, body: Any, columns: list[Named], scope: Scope
) -> Row:
    cells, declared = {}, rule.body["columns"]
    written: dict[Any, Any] = checker.renames.keyed(body, declared)
    unknown = [key for key in written if key not in declared and key != "name"]
    for key in unknown:
        checker.error("unknown-name.column", key.span, name=key, table=rule.id, known=declared)
    for column in columns:
        shared = (
            declared[column.name].get("formula")
            if isinstance(declared[column.name], dict)
            else None
        )
        if (cell := written.get(column.name, shared)) is not None:
            cells[column.name] = formula(checker, cell, scope, column.type)
        elif not unknown:
            checker.error("table.cell", name.span, column=column.name)
    if "key" not in rule.body:
        return Row(str(name), label_in(checker, body, name, rule), None, None, cells, name.span)
    label, typed = label_in(checker, body, "", rule), _as_printed(checker, name)
    return Row("", label, *_range(checker, name), cells, name.span, typed)


def _as_printed(checker: Checker, name: Scalar) -> str:
    """Words in another language than the book's, and a formula's signs, are said afresh."""
    is_foreign = checker.stack.glossary.language_of(name) != checker.language
    if re.search(r"[<>]|\.\.", name) or (is_foreign and any(map(str.isalpha, name))):
        return ""
    return re.sub(r"(?<![0-9])(?<![0-9] )-", "−", name)


def _range(checker: Checker, name: Scalar) -> tuple[int | None, int | None]:
    text = name.lower().translate(str.maketrans(SIGNS))
    # On percentile dice, a range that ends at 00 ends at 100.
    text = re.sub(r"^(0*[1-9][0-9]*[^0-9]+)(00+)$", r"\g<1>1\2", text)
    numbers = re.split(rf" ?[,;] ?(?:{_OR} )?| {_OR} ", text)
    if all(re.fullmatch(_NUMBER, one) for one in numbers):
        if all(int(high) == int(low) + 1 for low, high in pairwise(numbers)):
            return int(numbers[0]), int(numbers[-1])
        checker.error("table.scattered", name.span, name=name)
        return None, None
    for pattern, bounds in _RANGES.items():
        if found := re.fullmatch(pattern.replace("N", _NUMBER), text):
            least, most = bounds(*map(int, filter(None, found.groups())))
            if least is None or most is None or least <= most:
                return least, most
    checker.error("table.range", name.span, name=name)
    return None, None


def _with_hundred(rows: list[Row]) -> list[Row]:
    """A last row `00`, after one that ends at 99."""
    if rows[1:] and re.fullmatch("00+", rows[-1].typed):
        top = 10 ** len(rows[-1].typed)
        if rows[-2].most == top - 1:
            return [*rows[:-1], replace(rows[-1], least=top, most=top)]
    return rows


def _are_digits_of_dice(rows: list[Row]) -> bool:
    """As in a d66 table, where one die gives the tens and another the units."""
    ends = [str(end) for row in rows for end in (row.least, row.most)]
    return len(set(map(len, ends))) == 1 and all(re.fullmatch("[1-6]{2,3}", end) for end in ends)


def _follows_on_dice(low: int, high: int) -> bool:
    return not any(re.fullmatch("[1-6]+", str(between)) for between in range(low + 1, high))


def _in_order(checker: Checker, rows: list[Row]) -> list[Row]:
    are_digits = _are_digits_of_dice(rows)
    rows.sort(key=lambda row: (row.least is not None, row.least or 0))
    for low, high in pairwise(rows):
        if low.most is None or high.least is None or high.least <= low.most:
            shared = high.most if high.least is None else high.least
            checker.error("table.overlap", high.span, number=shared, also=[low.span])
        elif are_digits and _follows_on_dice(low.most, high.least):
            continue
        elif high.least > low.most + 1:
            checker.error("table.gap", high.span, number=low.most + 1, also=[low.span])
    return rows
