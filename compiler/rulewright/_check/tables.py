"""Tables: their keys, their columns and their cells."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from rulewright_runtime.tooling import DiceCode, nearest

from .._load.declarations import Declaration
from .._load.nodes import Scalar, Sequence, entries, is_true
from .._load.tables import OF_A_ROW, is_a_verb, parts_of_a_row
from .._model import types as t
from .._model.dice import totals_of
from .._model.expressions import Constant, Expr
from .._model.folding import fold
from .._model.rules import Row, Table
from .._model.steps import Named
from .bare_names import GLOBALS
from .context import Checker, Scope
from .dice import looks_like_dice, read_code
from .formulas import formula
from .labels import check_id, in_language, is_text, label_for, label_in, notation_in
from .members import across_of, column_type, columns_in, key_of
from .params import scope_of
from .ranges import in_order, with_range
from .stats import local_name
from .texts import head_of, prose


def check_table(checker: Checker, rule: Declaration) -> Table:
    return _Table(checker, rule).check()


class _Table:
    def __init__(self, checker: Checker, rule: Declaration) -> None:
        self.checker, self.rule, self.body = checker, rule, rule.body
        self.declared, self.key = columns_in(checker, rule), self._key()
        is_named = "key" in self.body or self.key.type == t.WHOLE
        names = {self.key.name: local_name(self.key, rule)} if is_named else {}
        self.scope: Scope = scope_of(checker, rule).plus(names)

    def _key(self) -> Named:
        checker, body, rule = self.checker, self.body, self.rule
        kind = key_of(checker, rule)
        if "key" in body:
            check_id(checker, body["key"], hides_roles=True)
            return Named(
                str(body["key"]), label_in(checker, body, body["key"], rule, "key_name"), kind
            )
        label = label_in(checker, body, "", rule, "key_name")
        return (
            Named("roll", label or checker.words("head.roll"), kind)
            if kind == t.WHOLE
            else Named("row", label, kind)
        )

    def check(self) -> Table:
        checker, body, rule = self.checker, self.body, self.rule
        across, headings = self._across()
        columns = [
            self._column(name, column, bool(across)) for name, column in self.declared.items()
        ]
        rows = [self._row(name, row, columns) for name, row in entries(body["rows"])]
        dice = self._dice()
        totals = None if dice is None else totals_of(dice)
        if dice is not None and totals is None:
            checker.error("limit-table-dice", body["roll"].span)
        elif self.key.type == t.WHOLE:
            rows = in_order(checker, rows, totals)
        elif "roll" in body:
            hundred = {row.id: row for row in in_order(checker, rows, totals)}
            rows = [hundred.get(row.id, row) for row in rows]
        if self.key.type.name not in ("", rule.id):
            self._check_members(self.key.type.name, [row.id for row in rows], body.key("rows"))
        is_menu = is_true(body.get("menu"))
        for key in ("key", "roll", "across") if is_menu else ():
            if key in body:
                checker.error("misplaced.on-a-menu", body.key(key).span, name=key)
        if headings:
            columns = [
                replace(one, name=row.id or f"from_{n}")
                for n, (one, row) in enumerate(zip(columns, headings, strict=True))
            ]
            names = dict(zip(self.declared, (one.name for one in columns), strict=True))
            rows = [replace(row, cells={names[k]: x for k, x in row.cells.items()}) for row in rows]
        return Table(
            head_of(checker, rule),
            self.key,
            tuple(columns),
            tuple(rows),
            across,
            tuple(headings),
            dice,
            is_menu,
            self._cost(columns),
            rule.id in checker.ordered,
        )

    def _cost(self, columns: list[Named]) -> str:
        if (written := self.body.get("cost")) is None:
            return ""
        if not is_true(self.body.get("menu")):
            self.checker.error(
                "misplaced.companion", self.body.key("cost").span, name="cost", key="menu"
            )
        numbers = [one.name for one in columns if one.type == t.WHOLE]
        return str(
            self.checker.look_up("unknown-name.column", written, numbers, table=self.rule.id)
        )

    def _dice(self) -> DiceCode | None:
        """Its `roll` is checked with its inputs, but may well need none of them."""
        written = self.body.get("roll")
        if not isinstance(written, Scalar):
            return None
        inputs = (name for name, _ in entries(self.body.get("inputs")))
        if {*re.findall(r"\w+", written)} & {"actor", "origin", *inputs}:
            return None
        known = fold(formula(self.checker, written, scope_of(self.checker, self.rule), t.UNROLLED))
        return known if isinstance(known, DiceCode) else None

    def _across(self) -> tuple[Named | None, list[Row]]:
        checker, body, rule = self.checker, self.body, self.rule
        if "across" not in body:
            if (
                not self.declared
                and not is_a_verb(body)
                and not any(row for _, row in entries(body["rows"]))
            ):
                checker.error("missing-key.plain", rule.id.span, name="columns")
            if isinstance(body.get("columns"), list) or "type" in body:
                checker.error("missing-key.plain", rule.id.span, name="across")
            return None, []
        kind, name = across_of(checker, rule), body["across"]
        check_id(checker, name, hides_roles=True)
        across = Named(str(name), label_for(checker, name, rule), kind)
        if not self.declared:
            checker.error("missing-key.plain", name.span, name="columns")
        kinds = [column_type(checker, column) for column in self.declared.values()]
        if len(set(kinds)) > 1:
            checker.error("table.one-type", body.key("columns").span)
        headings = [Row("", "", None, None, {}, one.span) for one in self.declared]
        if kind == t.WHOLE:
            headings = [
                with_range(checker, *pair) for pair in zip(headings, self.declared, strict=True)
            ]
            in_order(checker, list(headings))
            return across, headings
        members = [self._member(kind.name, one) for one in self.declared]
        self._check_members(kind.name, members, name)
        labels = checker.choices[kind.name]
        return across, [
            replace(row, id=x, label=labels.get(x, x))
            for row, x in zip(headings, members, strict=True)
        ]

    def _member(self, choice: str, name: Scalar) -> str:
        members = self.checker.choices[choice]
        return str(self.checker.look_up("unknown-choice.named", name, members, choice=choice))

    def _check_members(self, choice: str, given: list[str], at: Scalar) -> None:
        members = self.checker.choices[choice]
        if {*given} <= {*members} and (missing := [one for one in members if one not in given]):
            self.checker.error("table.member", at.span, name=missing[0], choice=choice)

    def _column(self, name: Scalar, column: Any, is_picked: bool) -> Named:
        checker, rule = self.checker, self.rule
        if not is_picked:
            check_id(checker, name)
        if name == "name":
            checker.error("bad-id.reserved", name.span, name=name)
        label = "" if is_picked else label_in(checker, column, name, rule)
        notation = notation_in(checker, column, rule) or notation_in(checker, self.body, rule)
        return Named(str(name), label, column_type(checker, column), notation=notation)

    def _row(self, name: Scalar, body: Any, columns: list[Named]) -> Row:
        checker, rule, kind = self.checker, self.rule, self.key.type
        own = parts_of_a_row(self.body, body)
        text = prose(checker, own, "text", scope_of(checker, rule))
        cells, repeats = self._cells(name, body, columns), is_true(own.get("repeats"))
        row = Row(
            "", label_in(checker, body, "", rule), None, None, cells, name.span, "", text, repeats
        )
        for key, needs in (("on", "roll"), ("repeats", "menu")):
            if key in own and (needs not in self.body or kind == t.WHOLE):
                checker.error("misplaced.companion", body.key(key).span, name=key, key=needs)
        if kind == t.WHOLE:
            return with_range(checker, row, name)
        member = self._member(kind.name, name)
        row = replace(row, id=member, label=row.label or checker.choices[kind.name].get(member, ""))
        if "roll" in self.body and "on" not in own:
            checker.error("missing-key.plain", name.span, name="on")
        return with_range(checker, row, own["on"]) if "on" in own else row

    def _cells(self, name: Scalar, body: Any, columns: list[Named]) -> dict[str, Expr]:
        checker, declared = self.checker, self.declared
        if isinstance(body, Sequence) and len(body) != len(declared):
            checker.error("table.cells", body.span, found=len(body), wanted=", ".join(declared))
            return {}
        written: dict[Any, Any] = checker.renames.keyed(body, declared)
        if isinstance(body, Sequence):
            written = dict(zip(declared, body, strict=True))
        unknown = [key for key in written if key not in (*declared, "name", *OF_A_ROW)]
        for key in unknown:
            known = [*declared] if nearest(key, OF_A_ROW) is None else [*declared, *OF_A_ROW]
            checker.error(
                "unknown-name.column", key.span, name=key, table=self.rule.id, known=known
            )
        cells: dict[str, Expr] = {}
        for column, details in zip(columns, declared.values(), strict=True):
            shared = details.get("formula") if isinstance(details, dict) else None
            if (cell := written.get(column.name, shared)) is not None:
                cells[column.name] = self._cell(cell, column.type, cells)
            elif column.type == t.TEXT:
                cells[column.name] = Constant(t.TEXT, name.span, "")
            elif not unknown:
                checker.error("table.cell", name.span, column=column.name)
        return cells

    def _cell(self, cell: Any, kind: t.Type, earlier: dict[str, Expr]) -> Expr:
        """Its formula may read the numbers in the row's `earlier` cells."""
        checker = self.checker
        if kind.base == "text" and is_text(cell):
            return Constant(
                kind, cell.span, " ".join(in_language(checker, cell, self.rule).split())
            )
        if kind == t.UNROLLED and isinstance(cell, Scalar) and self._is_plain_dice(cell):
            code = read_code(checker, cell)
            return Constant(t.INVALID if code is None else kind, cell.span, code)
        taken = {*self.scope.names, *checker.members["scene"], *GLOBALS}
        known = {k: x for k, x in earlier.items() if x.type.is_number and k not in taken}
        return formula(checker, cell, self.scope.plus(known), kind)

    def _is_plain_dice(self, cell: Scalar) -> bool:
        """Typed as on a sheet, where a tag may go by its name in any language."""
        names = {*self.scope.names, *self.checker.members["scene"], "options", "scene"}
        is_a_formula = not names.isdisjoint(re.findall(r"\w+", cell)) or re.search(
            r"\w[(.]\w", cell
        )
        is_a_range = re.fullmatch("[0-9]+ ?[-–] ?[0-9]+", cell) is not None
        return (is_a_range or looks_like_dice(cell)) and not is_a_formula
