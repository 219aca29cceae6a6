"""odds."""

from __future__ import annotations

import csv
import os
import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from io import StringIO
from pathlib import Path
from typing import Any

import click

from rulewright_runtime.tooling import DEFAULT_ROUNDS

from ..._base.diagnostics import Report
from ..._base.writing.guard import check_free, write
from ..._base.writing.stamps import Stamp
from ..._check.dice import looks_like_dice
from ..._edit.exporting import as_csv
from ..._load.finding import load_packs
from ..._load.nodes import Scalar, listed
from ..._load.packs import Pack
from ..._play.allowance import FOR_ODDS, Allowance, Stopwatch
from ..._play.examples.scenarios import packs_named_by
from ..._play.fights.setup import Setup, from_scenario
from ..._play.odds.bare import odds_of_dice
from ..._play.odds.charts import bar_chart, line_chart
from ..._play.odds.exact import TOLERANCE, Odds
from ..._play.odds.inquiry import Inquiry, swept
from ..._play.odds.queries import typed
from ..._play.odds.showing import (
    decimal,
    in_order,
    is_yes_or_no,
    label,
    percent,
    signed,
    with_short_tails,
)
from ..._play.odds.statistics import share
from ..._play.odds.sweeps import Axis, PackFinder, sweep
from .common import Output, aligned, command, force_option, path_type
from .speech import words

_WIDEST_BAR, _LONGEST_FRACTION, _MOST_COLUMNS = 36, 24, 8

_CHART = Stamp("a chart of odds")
_LAST_HEADINGS = ["chance", "fraction", "exact"]

Rows = list[tuple[tuple[Scalar, ...], Odds]]


@command("odds")
@click.argument("file", metavar="FILE|DICE")
@click.option("--of", "expression", metavar="EXPRESSION", help=words("option.of"))
@click.option("--rounds", type=click.IntRange(1, 10_000), metavar="N", help=words("option.rounds"))
@click.option("--vary", multiple=True, metavar="PATH=VALUES", help=words("option.vary"))
@click.option("--csv", "csv_path", type=path_type, metavar="FILE", help=words("option.csv"))
@click.option("--svg", "svg_path", type=path_type, metavar="FILE", help=words("option.svg"))
@click.option("--estimate", type=click.IntRange(1), metavar="RUNS", help=words("option.estimate"))
@click.option("--seed", type=int, default=0, help=words("option.seed"))
@click.option("--seconds", type=click.FloatRange(0), metavar="N", help=words("option.seconds"))
@click.option(
    "--tolerance",
    type=click.FloatRange(1e-20, 0.5),
    default=TOLERANCE,
    metavar="CHANCE",
    help=words("option.tolerance"),
)
@force_option
def odds(
    output: Output,
    file: str,
    expression: str | None,
    rounds: int | None,
    vary: tuple[str, ...],
    csv_path: Path | None,
    svg_path: Path | None,
    estimate: int | None,
    seed: int,
    seconds: float | None,
    tolerance: float,
    force: bool,
) -> None:
    def objection(path: Path) -> str | None:
        return (_not_a_table_of_odds if path == csv_path else _CHART.objection)(path)

    if csv_path and svg_path and csv_path.resolve() == svg_path.resolve():
        raise click.UsageError(words("odds.one_file"))
    check_free(filter(None, (csv_path, svg_path)), objection, force)
    axes = list(map(axis, vary))
    paths = [path for path, _ in axes]

    def allowance() -> Allowance:
        return Allowance(FOR_ODDS) if seconds is None else Stopwatch(seconds)

    def odds_of(case: Inquiry) -> Odds:
        if estimate:
            return case.estimate(estimate, seed, tolerance)
        return case.exact(allowance(), tolerance)

    if _is_dice(file):
        if vary or rounds or estimate or expression not in (None, "winner"):
            raise click.UsageError(words("odds.only_dice"))
        expression = file.strip()
        rows: Rows = [((), odds_of_dice(typed(expression, "DICE"), allowance()))]
    else:
        setup = from_scenario(path := Path(file), seed, output.spoken, output.report)
        # Another maneuver, reaction, answer or pack in one exchange is judged by its harm.
        is_an_exchange = any("do" in step for step in listed(setup.scenario.top.get("steps")))
        is_compared = any(x.split(".")[0] in ("do", "reaction", "answers", "pack") for x in paths)
        expression = expression or ("harm_done" if is_an_exchange and is_compared else "winner")
        inquiry = Inquiry.about(setup.compiled, setup.scenario, typed(expression, "--of"), rounds)
        rows = [
            (values, odds_of(case))
            for values, case in sweep(inquiry, axes, pack_finder(setup, path))
        ]
        output.report.extend(inquiry.warnings)
    title = (
        words("odds.estimate", of=expression, runs=estimate)
        if estimate
        else words("odds.exact", of=expression)
    )
    output.document |= {"of": expression, "exact": not estimate}
    output.say(title)
    if axes:
        output.document["rows"] = [
            {"values": dict(zip(paths, values, strict=True)), **_as_json(one)}
            for values, one in rows
        ]
        output.say(aligned(_table(paths, rows)))
    else:
        output.document |= _as_json(rows[0][1])
        output.say(bars_of(rows[0][1]))
    if unresolved := max(one.unresolved for _, one in rows):
        key = "odds.undecided" if estimate else "odds.unresolved"
        output.say(words(key, chance=f"{float(unresolved):.3g}", limit=DEFAULT_ROUNDS))
    files: dict[Path, str | bytes] = {}
    if csv_path is not None:
        files[csv_path] = as_csv(list(_records(paths, rows, expression)))
    if svg_path is not None:
        files[svg_path] = _CHART.on_markup(_chart(title, paths, rows))
    write(files, objection, force)


def _is_dice(argument: str) -> bool:
    is_a_file = os.path.lexists(argument) or re.search(r"\.[a-z]+$", argument, re.IGNORECASE)
    return not is_a_file and looks_like_dice(re.sub("k[hl]?", " ", argument))


def _not_a_table_of_odds(path: Path) -> str | None:
    """CSV has no place for a stamp. An edit shows in a row that this would not have written."""
    try:
        header, *rows = csv.reader(StringIO(path.read_text("utf-8-sig")))
        is_ours = header[-3:] == _LAST_HEADINGS and all(
            len(row) == len(header)
            and row[-3] == f"{float(Fraction(row[-2])):.12g}"
            and row[-1] in ("true", "false")
            for row in rows
        )
    except (ValueError, ArithmeticError, csv.Error):
        is_ours = False
    return None if is_ours else "unwritable.exists"


def axis(written: str) -> Axis:
    if written.count("=") != 1:
        raise click.BadParameter(words("odds.vary"), param_hint="--vary")
    path, values = typed(written, "--vary").split_at("=")
    return path, swept(values)


def pack_finder(setup: Setup, file: Path) -> PackFinder:
    """A pack that is typed in a command is found from the current folder. `+` stacks them."""

    @cache
    def find(typed_name: Scalar | None) -> list[Pack]:
        names = (
            typed_name.split_at("+")
            if typed_name
            else packs_named_by(setup.scenario, file, Report())
        )
        packs = load_packs([*names], Path() if typed_name else file.parent, report := Report())
        report.raise_errors()
        assert packs is not None
        return packs

    return find


def _as_json(odds: Odds) -> dict[str, Any]:
    chances = {label(one): str(odds.distribution[one]) for one in in_order(odds.distribution)}
    mean = None if odds.mean is None else str(odds.mean)
    return {
        "distribution": chances,
        "unresolved": str(odds.unresolved),
        "mean": mean,
        "runs": odds.samples,
    }


def _detail(odds: Odds, chance: Fraction) -> str:
    if odds.samples is None:
        return str(chance) if len(str(chance)) <= _LONGEST_FRACTION else ""
    _, low, high = share(int(chance * odds.samples), odds.samples)
    return words("sim.between", low=percent(low), high=percent(high))


def _bars(odds: Odds) -> list[tuple[str, Fraction]]:
    bars = with_short_tails(odds)
    return bars + [(words("odds.open"), odds.unresolved)] * (not odds.is_settled)


def bars_of(odds: Odds) -> str:
    chances = _bars(odds)
    tallest = max(chance for _, chance in chances)
    table = aligned([[name, percent(chance), _detail(odds, chance)] for name, chance in chances])
    width = max(map(len, table.split("\n")))
    lines = [
        f"{line:<{width}}  {'█' * round(_WIDEST_BAR * chance / tallest)}".rstrip()
        for line, (_, chance) in zip(table.split("\n"), chances, strict=False)
    ]
    if odds.mean is not None and not is_yes_or_no(odds):
        lines.append(words("odds.mean_is", mean=decimal(odds.mean)))
    elif odds.distribution and odds.is_of_numbers and not is_yes_or_no(odds):
        lines.append(words("odds.no_mean"))
    return "\n".join(lines)


def _columns(rows: Rows) -> tuple[list[Any], bool]:
    """The values that get a column each, and whether the mean does."""
    values = in_order({value for _, odds in rows for value in odds.distribution})
    if all(is_yes_or_no(odds) for _, odds in rows):
        return [True], False
    has_mean = all(odds.mean is not None for _, odds in rows)
    return [] if has_mean and len(values) > _MOST_COLUMNS else values, has_mean


def _table(paths: Sequence[str], rows: Rows) -> list[list[str]]:
    values, has_mean = _columns(rows)
    is_open = not all(odds.is_settled for _, odds in rows)
    return [
        [
            *paths,
            *map(label, values),
            *[words("odds.mean"), words("sim.difference")] * has_mean,
            *[words("odds.open")] * is_open,
        ],
        *(
            [
                *settings,
                *(percent(odds.distribution.get(value, 0)) for value in values),
                *[decimal(odds.mean or 0), signed((odds.mean or 0) - (rows[0][1].mean or 0))]
                * has_mean,
                *[percent(odds.unresolved)] * is_open,
            ]
            for settings, odds in rows
        ),
    ]


def _records(paths: Sequence[str], rows: Rows, expression: str) -> Iterator[list[str]]:
    yield [*paths, expression, *_LAST_HEADINGS]
    for settings, odds in rows:
        is_exact = str(odds.samples is None).lower()
        chances = [(label(one), odds.distribution[one]) for one in in_order(odds.distribution)]
        for value, chance in chances + [("unresolved", odds.unresolved)] * bool(odds.unresolved):
            yield [*settings, value, f"{float(chance):.12g}", str(chance), is_exact]


def _chart(title: str, paths: Sequence[str], rows: Rows) -> str:
    if not paths:
        return bar_chart(title, [(name, float(n), percent(n)) for name, n in _bars(rows[0][1])])
    values, has_mean = _columns(rows)
    lines: dict[str, list[float]] = {}
    for settings, odds in rows:
        others = [
            f"{path.rpartition('.')[2]} {one}"
            for path, one in zip(paths[1:], settings[1:], strict=True)
        ]
        shares = {f"{label(one)}, %": 100 * odds.distribution.get(one, 0) for one in values}
        if not all(one.is_settled for _, one in rows):
            shares[f"{words('odds.open')}, %"] = 100 * odds.unresolved
        for name, figure in ({words("odds.mean"): odds.mean or 0} if has_mean else shares).items():
            lines.setdefault(", ".join([*others, name]), []).append(float(figure))
    places = list(dict.fromkeys(str(settings[0]) for settings, _ in rows))
    return line_chart(title, paths[0], places, list(lines.items()))
