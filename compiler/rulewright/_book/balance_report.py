"""The balance report as one HTML page, and what differs between two surveys."""

from __future__ import annotations

import re
import shlex
from base64 import b64encode
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from .._base.data import catalog
from .._base.yaml_text import yaml_inline
from .._pipeline.compiling import Compiled
from .._play.balance.casting import Scene
from .._play.balance.survey import Figure, Matrix, Survey
from .._play.odds.charts import bar_chart, line_chart
from .._play.odds.measures import balance_settings
from .._play.odds.showing import decimal
from .._prose.text import words_of
from .balance_answers import Line, Section
from .pages.templating import environment, static


def scenario_text(scene: Scene, packs: Sequence[str]) -> str:
    sheets = (f"  {name}: {yaml_inline(one)}\n" for name, one in scene.table["combatants"].items())
    pack = yaml_inline(packs if packs[1:] else packs[0])
    return f"pack: {pack}\nmax_rounds: {scene.max_rounds}\ncombatants:\n{''.join(sheets)}"


def command_of(line: Line) -> str:
    """In the double quotes that every shell takes."""
    assert line.scene is not None
    flags = (
        f'"{x}"' if re.fullmatch(r"[\w =>]* [\w =>]*", x) else shlex.quote(x) for x in line.flags
    )
    return f"rulewright sim {shlex.quote(line.scene.name)}.yaml {' '.join(flags)}"


def answers_data(sections: Sequence[Section], packs: Sequence[str]) -> list[dict[str, Any]]:
    def data(line: Line) -> dict[str, Any]:
        scene = line.scene
        return {
            "text": line.text,
            "figure": line.figure and line.figure._asdict(),
            "figure_in_words": line.figure_in_words,
            "file": scene and f"{scene.name}.yaml",
            "scenario": scene and scenario_text(scene, packs),
            "command": scene and command_of(line),
        }

    return [vars(one) | {"lines": list(map(data, one.lines))} for one in sections]


def _harm_in_words(compiled: Compiled) -> str:
    words, fields = catalog("balance"), compiled.game.form.fields
    formula = str(balance_settings(compiled).get("harm", ""))
    signs = {
        name: sign for sign, name in re.findall(r"(-?)[\w. *]*?target\.(\w+)(?! *\*)", formula)
    }
    parts = [
        words(
            "harm.lost" if signs.get(x) else "harm.gained" if signs else "harm.changed",
            name=fields[x].label,
        )
        for x in (signs or compiled.game.lasting)
        if x in fields
    ]
    return words("harm.is", parts=words.join(parts)) if parts else ""


def _best_first(matrix: Matrix) -> Matrix:
    rows = sorted(matrix.rows.items(), key=lambda row: -sum(filter(None, matrix.row(row[0]))))
    return matrix._replace(rows=dict(rows))


def _charts(survey: Survey) -> dict[str, Any]:
    words, maneuvers, qualities = catalog("book"), _best_first(survey.maneuvers), survey.qualities
    # Those with the same figures share a line, or one would hide the others.
    alike: dict[tuple[Figure, ...], list[str]] = {}
    for key, name in maneuvers.rows.items():
        alike.setdefault(tuple(maneuvers.row(key)), []).append(name)
    lines = [
        (
            names[0] + f" +{len(names) - 1}" * bool(names[1:]),
            [x if x is None else float(x) for x in row],
        )
        for row, names in alike.items()
    ]
    worths = [
        (x, qualities.cells[k, "best"] or qualities.cells[k, "held"])
        for k, x in qualities.rows.items()
    ]
    bars = sorted(((x, float(n), decimal(n)) for x, n in worths if n), key=lambda bar: -bar[1])
    return {
        "weapons": _best_first(survey.weapons),
        "maneuvers": maneuvers,
        "qualities": _best_first(qualities),
        "alike": [words.join(names) for names in alike.values() if names[1:]],
        "lines": Markup(
            line_chart(words("balance.harm"), survey.defense, list(maneuvers.columns), lines)
        ),
        "bars": Markup(bar_chart(words("balance.worth"), bars)) if bars else "",
    }


def render_report(compiled: Compiled, answers: list[dict[str, Any]], survey: Survey | None) -> str:
    """With no survey, it has no tables of single attacks."""
    rules, words = compiled.rules, catalog("book")
    filters: dict[str, Any] = {
        "figure": lambda value: "—" if value is None else decimal(value),
        "as_a_file": lambda text: f"data:text/yaml;base64,{b64encode(text.encode()).decode()}",
    }
    page: str = (
        environment(True, **filters)
        .get_template("balance.html.jinja")
        .render(
            survey=survey,
            answers=answers,
            words=words,
            say=catalog("balance"),
            title=words("balance.title", name=words_of(rules.name)),
            harm=_harm_in_words(compiled),
            style=Markup(f":root {{ --accent: {rules.layout.colour}; }}\n{static('balance.css')}"),
            **(_charts(survey) if survey else {}),
        )
    )
    return page


def survey_data(survey: Survey | None) -> dict[str, Any]:
    if survey is None:
        return {key: {} for key in ("weapons", "maneuvers", "qualities", "never_best")}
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
