"""The survey as one HTML page, and what differs between two surveys."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from markupsafe import Markup

from .._base.data import catalog
from .._model.rules import Rules
from .._play.balance.survey import Figure, Survey
from .._play.odds.charts import bar_chart, line_chart
from .._play.odds.showing import decimal
from .._prose.text import words_of
from .pages.templating import environment, static


def render_report(survey: Survey, rules: Rules, harm: str) -> str:
    words, maneuvers, qualities = (
        catalog("book", rules.language),
        survey.maneuvers,
        survey.qualities,
    )

    def figure(value: Figure) -> str:
        return "—" if value is None else decimal(value, 2, rules.language)

    lines = [
        (name, [None if n is None else float(n) for n in maneuvers.row(key)])
        for key, name in maneuvers.rows.items()
    ]
    lines.sort(key=lambda line: -sum(filter(None, line[1])))
    worths = [
        (name, qualities.cells[key, "best"] or qualities.cells[key, "held"])
        for key, name in qualities.rows.items()
    ]
    bars = sorted(((name, float(n), figure(n)) for name, n in worths if n), key=lambda bar: -bar[1])
    page: str = (
        environment(True, figure=figure)
        .get_template("balance.html.jinja")
        .render(
            survey=survey,
            words=words,
            title=words("balance.title", name=words_of(rules.name)),
            harm=harm,
            style=Markup(f":root {{ --accent: {rules.layout.colour}; }}\n{static('balance.css')}"),
            lines=Markup(
                line_chart(words("balance.harm"), survey.defense, list(maneuvers.columns), lines)
            ),
            bars=Markup(bar_chart(words("balance.worth"), bars)) if bars else "",
        )
    )
    return page


def survey_data(survey: Survey) -> dict[str, Any]:
    tables = {
        table: {
            row: {
                c: None if (n := matrix.cells[row, c]) is None else str(n) for c in matrix.columns
            }
            for row in matrix.rows
        }
        for table, matrix in survey.matrices.items()
    }
    return tables | {"never_best": {key: list(found) for key, found in survey.never_best.items()}}


class Shift(NamedTuple):
    """A row's mean over the columns that both surveys have. None where it has no figure."""

    table: str
    id: str
    name: str
    old: Figure
    new: Figure


def shifts(before: Survey, after: Survey) -> Iterator[Shift]:
    for table, new in after.matrices.items():
        old = before.matrices[table]
        columns = [column for column in new.columns if column in old.columns]
        for row, name in (old.rows | new.rows).items():
            was, now = ([one.cells.get((row, column)) for column in columns] for one in (old, new))
            if was != now:
                yield Shift(table, row, name, _mean(was), _mean(now))


def _mean(figures: list[Figure]) -> Figure:
    known = [one for one in figures if one is not None]
    return sum(known[1:], known[0]) / len(known) if known else None
