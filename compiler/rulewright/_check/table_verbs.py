"""A table as a verb: it is rolled on, looked up or picked from, and its rows take effect.

What it adds to its rows' own steps is written nowhere, and so has no mutants.
"""

from __future__ import annotations

from dataclasses import replace
from functools import reduce
from typing import Any

from .._load.declarations import Declaration
from .._load.nodes import entries, listed
from .._load.tables import parts_of_a_row
from .._model import expressions as e
from .._model import steps as s
from .._model import types as t
from .._model.expressions import Expr, Template
from .._model.rules import Requirement, Row, Table
from .formulas import formula, optional_formula
from .steps import Steps
from .texts import template, wording

# The input of a menu that says how many may be picked.
PICKS = "picks"


class TableVerb:
    def __init__(self, steps: Steps, rule: Declaration, table: Table) -> None:
        self._checking, self._checker, self._body, self._table = (
            steps,
            steps.checker,
            rule.body,
            table,
        )
        self._nowhere = rule.id.span._replace(length=0)
        self._written = {name.span: row for name, row in entries(rule.body["rows"])}
        self._written |= {
            x["on"].span: row
            for row in self._written.values()
            if "on" in (x := parts_of_a_row(rule.body, row))
        }
        self.requires: list[tuple[int, Requirement]] = []

    def _figure(self, value: Any, kind: t.Type = t.WHOLE) -> Expr:
        return e.Constant(kind, self._nowhere, value)

    def _op(self, operator: str, left: Expr, right: Expr, kind: t.Type = t.FLAG) -> Expr:
        return e.Binary(kind, self._nowhere, operator, left, right)

    def _all(self, tests: list[Expr]) -> Expr:
        return reduce(lambda a, b: self._op("and", a, b), tests or [self._figure(True, t.FLAG)])

    def _step(self, verb: s.Verb, test: Expr | None = None) -> s.Step:
        return s.Step(verb, test, None, self._nowhere)

    def _let(self, named: s.Named, value: Expr, *ends: Expr | None) -> tuple[s.Step, e.Name]:
        """Other rules may modify it, unless its name is none that they could write."""
        name = self._checking.add(named, self._nowhere)
        named = self._checking.frame.named[named.name]
        return self._step(s.Let(named, s.Sum((("", value),), *ends))), name

    def steps(self) -> tuple[s.Step, ...]:
        if self._table.is_menu:
            return self._picking()
        table = self._table
        first, key = self._rolling() if "roll" in self._body else ([], self._input(table.key.name))
        held, row = self._let(s.Named("row_", "", key.type), key)
        return *first, *self._cells(key), held, *self._outcomes(row)

    def _input(self, name: str) -> Expr:
        return replace(self._checking.scope.names[name], span=self._nowhere)

    def _rolling(self) -> tuple[list[s.Step], Expr]:
        checking, table, written = self._checking, self._table, self._body["roll"]
        dice = formula(self._checker, written, checking.scope, t.UNROLLED)
        rolled = checking.add(named := s.Named("dice_", table.head.name, t.DICE), self._nowhere)
        roll = s.Roll(named, checking.doer, dice, None, None, None, None, None, True)
        total = e.Member(t.WHOLE, self._nowhere, rolled, "built_in", "total", "")
        ends = [[row.least for row in table.rows], [row.most for row in table.rows]]
        least, most = (
            None if None in numbers or not numbers else self._figure(end(numbers))  # type: ignore[type-var]
            for numbers, end in zip(ends, (min, max), strict=True)
        )
        is_numbered = table.key.type == t.WHOLE
        number = (
            table.key if is_numbered else s.Named("roll", self._checker.words("head.roll"), t.WHOLE)
        )
        noted, key = self._let(number, total, least, most)
        steps = [s.Step(roll, None, None, written.span), noted]
        if is_numbered or not table.rows:
            return steps, key
        *higher, lowest = sorted(table.rows, key=lambda row: (row.least is None, -(row.least or 0)))
        found = self._figure(lowest.id, table.key.type)
        for row in reversed(higher):
            is_reached = self._op(">=", key, self._figure(row.least))
            found = e.Conditional(
                found.type, self._nowhere, is_reached, self._figure(row.id, found.type), found
            )
        noted, key = self._let(self._row_named(), found)
        return [*steps, noted], key

    def _row_named(self) -> s.Named:
        key = self._table.key
        return replace(key, label=self._table.entry_label)

    def _cells(self, key: Expr) -> list[s.Step]:
        table, where = self._table, self._table.head.span
        if table.across is None:
            cells = [(x, e.Cell(x.type, where, table.head.id, key, x.name)) for x in table.columns]
        else:
            kind = table.columns[0].type if table.columns else t.INVALID
            across = self._input(table.across.name)
            named = s.Named("cell", self._checker.words("head.cell"), kind)
            cells = [(named, e.Cell(kind, where, table.head.id, key, "", across))]
        return [self._let(named, cell)[0] for named, cell in cells]

    def _picking(self) -> tuple[s.Step, ...]:
        table, words, kind = self._table, self._checker.words, self._table.key.type
        nothing = e.ListOf(t.list_of(kind), self._nowhere, ())
        start, left = self._let(s.Named("left_", "", t.WHOLE), self._input(PICKS))
        listing, picked = self._let(s.Named("picked", words("head.picked"), nothing.type), nothing)
        offers = (self._offer(number, row, left, picked) for number, row in enumerate(table.rows))
        offered = e.ListOf(nothing.type, self._nowhere, tuple(offers))
        offering, among = self._let(s.Named("offered_", "", nothing.type), offered)
        question = s.Named(table.head.id, table.head.name, kind.or_none)
        answer = self._checking.add(question, self._nowhere, is_open=False)
        self._checker.questions.setdefault(question.name, question.type)
        usual = e.Function(question.type, self._nowhere, "first", (among,))
        text = (words("table.which", table=table.head.name),)
        ask = s.Ask(question, text, self._checking.doer, usual, among, None, None)
        row = e.Needed(kind, self._nowhere, answer, question.name)
        steps = (
            offering,
            self._step(ask),
            self._step(s.StopIf(self._op("==", answer, self._figure(None, t.NONE)))),
            self._step(s.Assign(left, e.Unary(t.WHOLE, self._nowhere, "-", self._cost(row)), True)),
            self._step(
                s.Assign(
                    picked,
                    self._op("+", picked, replace(nothing, entries=(row,)), nothing.type),
                    False,
                )
            ),
            *self._cells(row),
            *self._outcomes(row),
        )
        # A row may cost nothing.
        most = self._op("+", left, self._figure(len(table.rows)), t.WHOLE)
        return start, listing, self._step(s.Repeat(most, None, steps))

    def _cost(self, row: Expr) -> Expr:
        table = self._table
        return (
            e.Cell(t.WHOLE, self._nowhere, table.head.id, row, table.cost)
            if table.cost
            else self._figure(1)
        )

    def _offer(self, number: int, row: Row, left: Expr, picked: Expr) -> Expr:
        itself = self._figure(row.id, self._table.key.type)
        tests = [self._op(">=", left, self._cost(itself))]
        tests += [] if row.repeats else [self._op("not in", itself, picked)]
        tests += [e.Unary(t.FLAG, self._nowhere, "not", x) for x, _ in self._barred(number, row)]
        return e.Conditional(
            itself.type.or_none, self._nowhere, self._all(tests), itself, self._figure(None, t.NONE)
        )

    def _barred(self, number: int, row: Row) -> tuple[tuple[Expr, Template], ...]:
        """Each test that keeps it from taking effect, and what the account then says."""
        checker, scope, found = self._checker, self._checking.scope, []
        for written in listed(self._parts(row).get("requires")):
            if "that" not in written or written.keys() & {"can", "by", "with"}:
                checker.error("missing-key.plain", written.span, name="that")
                continue
            that = formula(checker, written["that"], scope, t.FLAG)
            test = optional_formula(checker, written, "if", scope, t.FLAG)
            reason = template(checker, written["else"], scope) if "else" in written else ()
            words = wording(checker, written, scope)
            self.requires.append((number, Requirement(that, test, reason, words, that.span)))
            fails = self._all([*filter(None, [test]), e.Unary(t.FLAG, self._nowhere, "not", that)])
            found.append((fails, reason or (checker.words("table.no_effect"),)))
        return tuple(found)

    def _parts(self, row: Row) -> dict[Any, Any]:
        return parts_of_a_row(self._body, self._written[row.span])

    def _outcomes(self, key: Expr) -> list[s.Step]:
        table, steps = self._table, []
        for number, row in enumerate(table.rows):
            barred = () if table.is_menu else self._barred(number, row)
            effects = self._checking.block_apart(self._parts(row).get("steps"))
            outcome = s.Outcome(self._told(row, key), barred, effects)
            steps.append(s.Step(outcome, self._is(row, key), None, row.span._replace(length=0)))
        return steps

    def _is(self, row: Row, key: Expr) -> Expr:
        if row.id:
            return self._op("==", key, self._figure(row.id, key.type))
        ends = ((">=", row.least), ("<=", row.most))
        return self._all(
            [self._op(x, key, self._figure(end)) for x, end in ends if end is not None]
        )

    def _told(self, row: Row, key: Expr) -> Template:
        """Its name, or else the first thing in it that has one. The answer to a menu names it."""
        table = self._table
        texts = [x for x in row.cells.values() if isinstance(x, e.Constant) and x.type == t.TEXT]
        named = (x for x in row.cells.values() if x.type.base == "choice" and table.across is None)
        said: list[Template] = [(row.label,)] if row.label else [(x,) for x in list(named)[:1]]
        said = [*said[: not table.is_menu], row.text, *((str(x.value),) for x in texts if x.value)]
        if table.across is not None:
            names = self._checking.scope.names
            said.append((names[table.across.name], ", ", names["cell"]))
        parts: list[str | Expr] = []
        for one in filter(None, said):
            is_ended = isinstance(one[-1], str) and one[-1].endswith((".", "!", "?", "…"))
            parts += [
                " ",
                *(x.replace("\n", " ") if isinstance(x, str) else x for x in one),
                "." * (not is_ended),
            ]
        if table.is_menu:
            return tuple(parts)
        number = () if row.id else (" (", key, ")")
        return table.head.name, *number, ":" if parts else ".", *parts
