"""balance, and the part of `diff` that compares two packs' odds."""

from __future__ import annotations

import time
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from pathlib import Path
from typing import Any

import click

from ..._base.diagnostics import Report
from ..._base.file_names import shown_path
from ..._base.progress import tracker
from ..._base.writing.guard import check_free, write
from ..._base.writing.stamps import Stamp
from ..._book.balance_answers import Answers
from ..._book.balance_report import Shift, answers_data, render_report, shifts, survey_data
from ..._pipeline.compiling import Compiled, compile_packs
from ..._play.balance.bench import Bench
from ..._play.balance.study import Study
from ..._play.balance.survey import Survey, Surveyor, survey_of
from ..._play.contests.arena import Contest
from ..._play.contests.homebrew import without_homebrew
from .common import Output, command, force_option, packs_argument, path_type
from .speech import words
from .workers import Workers, seconds_option, timed, until_stopped, workers_options

_SECONDS_BETWEEN_WRITINGS = 10
_FIRST_TOLD, _LAST_TOLD = ("first", "length"), ("homebrew", "dominates", "worthless")


@command("balance")
@packs_argument
@click.option("-o", "--output", "file", type=path_type, metavar="FILE", help=words("option.report"))
@seconds_option
@click.option("--seed", type=int, default=0, help=words("option.seed"))
@workers_options
@force_option
def balance(
    output: Output,
    packs: tuple[str, ...],
    file: Path | None,
    seconds: float,
    seed: int,
    jobs: int | None,
    scheduler: str | None,
    force: bool,
) -> None:
    start, workers = time.monotonic(), Workers(jobs, scheduler)
    compiled = compile_packs(packs, output.report, output.spoken)
    name, contest = compiled.rules.id, Contest(workers.are_others)
    path, stamp = file or Path(f"{name}-balance.html"), Stamp(f"balance of {name}")
    check_free([path], stamp.objection, force)
    study = Study(contest, compiled, without_homebrew(compiled), seconds, seed)

    def publish(survey: Survey | None, told: tuple[str, ...] = ()) -> list[dict[str, Any]]:
        answers = answers_data(Answers(study, packs).sections(), packs)
        write(
            {path: stamp.on_markup(render_report(compiled, answers, survey))},
            stamp.objection,
            force,
        )
        for one in (one for one in answers if one["id"] in told):
            output.say("\n".join([one["title"], *(f"  {x['text']}" for x in one["lines"]), ""]))
        return answers

    with workers.playing(contest, contest.play) as run, until_stopped() as is_stopped:
        pool, survey, written = ThreadPoolExecutor(1), None, start
        for _ in timed("fights", study.go(run, start, is_stopped), seconds):
            if survey is None and study.has_its_first_figures:
                publish(None, _FIRST_TOLD)
                output.say(words("balance.begun", file=shown_path(path)) + "\n")
                # This process has little else to do. A thread must not share its compiled rules.
                survey = pool.submit(copy_context().run, _survey, packs, output.spoken)
            elif survey and time.monotonic() - written > _SECONDS_BETWEEN_WRITINGS:
                written, _ = time.monotonic(), publish(survey.result() if survey.done() else None)
    tables = survey.result() if survey else survey_of(compiled)
    answers = publish(tables, _LAST_TOLD)
    output.document |= {"file": shown_path(path), "answers": answers, **survey_data(tables)}
    output.say(words("balance.done", file=shown_path(path)))


def _survey(packs: tuple[str, ...], language: str | None) -> Survey | None:
    tracker.set(None)
    return survey_of(compile_packs(packs, Report(), language))


def shifts_between(before: Compiled, after: Compiled) -> list[Shift]:
    first = Surveyor(Bench(before))
    return list(shifts(first.survey(), Surveyor(Bench(after), like=first).survey()))
