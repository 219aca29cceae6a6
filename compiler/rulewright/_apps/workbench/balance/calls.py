"""The calls of the Balance view. Each job shows what it has so far."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from threading import Event

from rulewright_runtime.tooling import reader_language

from ...._base.data import catalog
from ...._book.balance_answers import Answers
from ...._book.balance_report import answers_data, render_report
from ...._book.search_report import chance_in_words, told
from ...._play.balance.study import Study
from ...._play.balance.survey import survey_of
from ...._play.contests.arena import Contest
from ...._play.contests.comparing import Comparison
from ...._play.contests.homebrew import without_homebrew
from ...._play.odds.inquiry import Inquiry
from ...._play.odds.queries import typed
from ...._play.search.finding import Hunt
from ..desk import Desk
from ..fight.sheets import as_a_file
from ..fight.table import Table
from ..jobs import Download, Job, Refused
from ..routing import Call, Json
from .things import fights_in, things_in, with_thing

_SECONDS_BETWEEN_SHOWINGS, _MOST_SECONDS, _SEED = 0.4, 3600, 0
_MEASURES = ("winner", "harm_done", "harm_taken", "rounds")


def _open(desk: Desk, _: Json) -> Json:
    compiled, project = desk.compiled(), desk.project
    setup = Table.on(desk).setup or {}
    set_up = setup["scenario"] if setup.get("is_edited") else None
    before = project.before(reader_language.get())
    has_changes = before is not None and before.rules.definitions != compiled.rules.definitions

    def work(_: Job) -> Json:
        things = things_in(compiled, has_changes)
        return {"fights": fights_in(compiled, set_up), "things": things, "measures": _MEASURES}

    return desk.jobs.start(work)


def _showing(
    job: Job,
    work: Iterable[object],
    progress: Callable[[], tuple[int, int]],
    so_far: Callable[[], object],
) -> None:
    shown = 0.0
    for _ in work:
        is_due = time.monotonic() - shown > _SECONDS_BETWEEN_SHOWINGS
        job.progress(*progress(), so_far=so_far() if is_due else None)
        shown = time.monotonic() if is_due else shown


def _compare(desk: Desk, asked: Json) -> Json:
    now, side, of = desk.compiled(), str(asked["side"]), _MEASURES[_MEASURES.index(asked["of"])]
    rules = {"now": now, "before": desk.project.before(reader_language.get()) or now}

    def work(job: Job) -> Json:
        contest = Contest()
        cases = [with_thing(rules, asked["scenario"], side, one, of) for one in asked["things"][:2]]
        numbers, plays = [contest.add(case) for case, _ in cases], [play for _, play in cases]
        compared = Comparison(contest, numbers, _SEED, side=side, plays=plays)

        def figures() -> Json:
            compared.work_out_differences()
            rows = [(x.series.mean(compared.measure, x.z), len(x.series)) for x in compared.rows]
            found = compared.rows[1].difference
            return {
                "rows": [
                    x._asdict() | {"fights": n} if x.high < float("inf") else None for x, n in rows
                ],
                # No difference would say nothing of these.
                "unused": [
                    now.game.actions[one["value"]].name
                    for one, play in zip(asked["things"], plays, strict=False)
                    if play
                    and not any(x.series.totals.uses[side, one["value"]] for x in compared.rows)
                ],
                "difference": found and found._asdict(),
            }

        _showing(job, compared.play(contest.run_here), lambda: (0, 0), figures)
        return figures()

    return desk.jobs.start(work)


def _clock(seconds: float) -> Callable[[], tuple[int, int]]:
    start = time.monotonic()
    return lambda: (int(min(time.monotonic() - start, seconds) * 10), int(seconds * 10))


def _stopper(desk: Desk, asked: Json) -> tuple[Event, float]:
    stop = desk.kept["balance.stop"] = Event()
    return stop, min(max(float(asked["seconds"]), 0), _MOST_SECONDS)


def _search(desk: Desk, asked: Json) -> Json:
    compiled, kept, (stop, seconds) = desk.compiled(), desk.kept, _stopper(desk, asked)

    def work(job: Job) -> Json:
        contest = Contest()
        inquiry = Inquiry.about(compiled, as_a_file(asked["scenario"]), typed("winner", "--of"))
        hunt = Hunt(contest, inquiry, typed(str(asked["side"]), "--side"), _SEED)

        def so_far() -> Json:
            wins = hunt.search.wins
            return {"tried": len(hunt.search.tried), "wins": wins and chance_in_words(wins, 0)}

        _showing(
            job,
            hunt.go(contest.run_here, compiled.packs, seconds, stop.is_set),
            _clock(seconds),
            so_far,
        )
        kept["balance.found"] = hunt.finding
        return told(hunt)._asdict()

    return desk.jobs.start(work)


def _adopt(desk: Desk, _: Json) -> Json:
    found, project = desk.kept["balance.found"], desk.project
    with project.draft.editing():
        for name, body in found.tactics.items():
            project.create("tactics", name, body)
    return {"id": next(iter(found.tactics)), "state": desk.state()}


def _report(desk: Desk, asked: Json) -> Json:
    compiled, kept, (stop, seconds) = desk.compiled(), desk.kept, _stopper(desk, asked)
    folder, base = desk.project.folder, compiled.packs[0].id

    def work(job: Job) -> Json:
        start, clock, contest = time.monotonic(), _clock(seconds), Contest()
        study = Study(contest, compiled, without_homebrew(compiled), seconds, _SEED)
        names = [folder.name if folder else compiled.rules.id if study.base else base]

        def answers() -> list[Json]:
            return answers_data(Answers(study, names).sections(), names)

        _showing(job, study.go(contest.run_here, start, stop.is_set), clock, answers)
        kept["balance.report"] = compiled, (found := answers())
        return {"answers": found}

    return desk.jobs.start(work)


def _page(desk: Desk, _: Json) -> Json:
    if "balance.report" not in desk.kept:
        raise Refused(catalog("workbench")("misunderstood"))
    compiled, answers = desk.kept["balance.report"]

    def work(_: Job) -> Download:
        page = render_report(compiled, answers, survey_of(compiled))
        return Download(f"{compiled.rules.id}-balance.html", page.encode())

    return desk.jobs.start(work)


CALLS = [
    Call("balance.open", _open),
    Call("balance.compare", _compare),
    Call("balance.search", _search),
    Call("balance.adopt", _adopt),
    Call("balance.report", _report),
    Call("balance.page", _page),
    Call("balance.stop", lambda desk, _: desk.kept["balance.stop"].set(), locks=False),
]
