"""A table as a grid of words."""

from __future__ import annotations

from fractions import Fraction

from rulewright_runtime.tooling import one_sign

from .._model import rules as r
from .._model.dice import totals_of
from .._model.steps import Named, Outcome
from .._model.walking import find
from .effects import StepSpeaker
from .names import decimal_words, number_words
from .speaker import Speaker
from .stat_lines import StatLines
from .text import Grid, capitalized, flattened, words_of


def grid_of(steps: StepSpeaker, facts: StatLines, table: r.Table) -> Grid:
    say, rows = steps.say, table.rows
    effects = _effects(steps, facts, table)
    is_rolled = any(row.id and (row.least, row.most) != (None, None) for row in rows)
    if is_rolled:
        ranks = sorted(
            range(len(rows)), key=lambda n: (rows[n].least is not None, rows[n].least or 0)
        )
        rows, effects = tuple(rows[n] for n in ranks), [effects[n] for n in ranks]
    columns: list[tuple[str, list[str]]] = []
    if is_rolled:
        columns.append((say.words("head.roll"), [_numbers(say, row) for row in rows]))
    corner = table.entry_label if is_rolled else table.key.label
    if table.across is not None:
        corner = say.words("table.corner", rows=corner, columns=table.across.label).strip(" /")
    columns.append((corner, [_row_label(say, row, not any(effects)) for row in rows]))
    if table.dice is not None:
        columns.append((say.words("table.chance"), [_chance(say, table, row) for row in rows]))
    headings = [_row_label(say, one, False) for one in table.headings] or [
        x.label for x in table.columns
    ]
    for heading, column in zip(headings, table.columns, strict=True):
        columns.append((heading, [_cell(say, table, row, column) for row in rows]))
    if any(effects):
        named = (
            (f"{capitalized(words_of(x.label))}. " if x.label and not x.id else "") for x in rows
        )
        said = [
            f"{name}{effect}".strip() or "—" for name, effect in zip(named, effects, strict=True)
        ]
        columns.append((say.words("step.effect"), said))
    lines = zip(*(cells for _, cells in columns), strict=True)
    return Grid(tuple(capitalized(words_of(heading)) for heading, _ in columns), tuple(lines))


def _effects(steps: StepSpeaker, facts: StatLines, table: r.Table) -> list[str]:
    """For each row: its description, what it requires, and what it does."""
    say, verb = steps.say, steps.say.rules.actions.get(table.head.id)
    verb = verb if verb is not None and verb.head.host is not None else None
    outcomes, found = find(Outcome, verb)[: len(table.rows)], []
    for number, row in enumerate(table.rows):
        said = [" ".join(say.text(row.text).split())]
        if verb is not None:
            needs = [facts.requirement(one) for at, one in verb.row_requires if at == number]
            done = steps.whole(outcomes[number].steps, (one.named for one in verb.inputs))
            if needs and done and not table.is_menu:
                done = tuple(steps.leading(say.words("step.if", test=say.words.join(needs)), done))
                needs = []
            said += map(flattened, done)
            if needs:
                key = "table.pick_if" if table.is_menu else "table.only_if"
                said.append(steps.sentence(say.words(key, test=say.words.join(needs))))
        said += [steps.sentence(say.words("table.repeats"))] * row.repeats
        found.append(" ".join(filter(None, said)))
    return found


def _chance(say: Speaker, table: r.Table, row: r.Row) -> str:
    assert table.dice is not None
    totals, language = totals_of(table.dice) or {}, say.rules.language
    share = Fraction(100 * sum(n for x, n in totals.items() if row.covers(x)), sum(totals.values()))
    if 0 < share < Fraction(1, 20):
        return f"<{decimal_words(Fraction(1, 10), language)}%"
    return f"{decimal_words(Fraction(round(share * 10), 10), language)}%" if share else "—"


def _row_label(say: Speaker, row: r.Row, with_its_name: bool) -> str:
    if row.id:
        return capitalized(words_of(row.label))
    said, name = _numbers(say, row), words_of(row.label) * with_its_name
    return say.words("step.detailed", what=said, details=name) if name else said


def _numbers(say: Speaker, row: r.Row) -> str:
    shape = (
        "up_to"
        if row.least is None
        else "open"
        if row.most is None
        else "one"
        if row.least == row.most
        else "span"
    )
    return words_of(row.typed) or say.words(
        f"range.{shape}", least=number_words(row.least or 0), most=number_words(row.most or 0)
    )


def _cell(say: Speaker, table: r.Table, row: r.Row, column: Named) -> str:
    known = (
        {table.key.name: row.least}
        if row.least is not None and row.least == row.most and not row.id
        else {}
    )
    value = say.known(row.cells[column.name], known)
    if value is None:
        return say.closed(say(row.cells[column.name]), False)
    notation = words_of(column.notation or "{n}")
    return one_sign(notation.replace("{n}", say.value(value, column.type)))
