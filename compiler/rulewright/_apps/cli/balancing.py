"""balance, and the part of `diff` that compares two packs' odds."""

from __future__ import annotations

from pathlib import Path

import click

from ..._base.file_names import shown_path
from ..._base.writing.guard import check_free, write
from ..._base.writing.stamps import Stamp
from ..._book.balance_report import Shift, render_report, shifts, survey_data
from ..._pipeline.compiling import Compiled, compile_packs
from ..._play.balance.bench import Bench
from ..._play.balance.survey import Surveyor
from .common import Output, command, force_option, packs_argument, path_type
from .speech import words


@command("balance")
@packs_argument
@click.option("-o", "--output", "file", type=path_type, metavar="FILE", help=words("option.report"))
@force_option
def balance(output: Output, packs: tuple[str, ...], file: Path | None, force: bool) -> None:
    bench = Bench(compile_packs(packs, output.report, output.spoken))
    rules = bench.rules
    file, stamp = file or Path(f"{rules.id}-balance.html"), Stamp(f"balance of {rules.id}")
    check_free([file], stamp.objection, force)
    survey = Surveyor(bench).survey()
    changes = " + ".join(
        f"|Δ {bench.compiled.game.form.fields[name].label}|" for name in bench.resources
    )
    page = render_report(survey, rules, bench.settings.get("harm", changes))
    write({file: stamp.on_markup(page)}, stamp.objection, force)
    output.document |= {"file": shown_path(file), **survey_data(survey)}
    output.say(words("balance.done", file=shown_path(file)))


def shifts_between(before: Compiled, after: Compiled) -> list[Shift]:
    first = Surveyor(Bench(before))
    return list(shifts(first.survey(), Surveyor(Bench(after), like=first).survey()))
